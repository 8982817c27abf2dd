# A texture object gives back what it was made with, through either API. No kernel uses it.
suite: arrays/descriptions
twins:
  Sampler(out, pyramid, view):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, .res.mipmap.hMipmappedArray = pyramid}, &{
      .addressMode = [CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_MIRROR, CU_TR_ADDRESS_MODE_BORDER], .filterMode = CU_TR_FILTER_MODE_LINEAR,
      .flags = CU_TRSF_NORMALIZED_COORDINATES | CU_TRSF_SRGB | CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION, .maxAnisotropy = 4,
      .mipmapFilterMode = CU_TR_FILTER_MODE_LINEAR, .mipmapLevelBias = 0.5f, .minMipmapLevelClamp = 1.0f, .maxMipmapLevelClamp = 2.0f,
      .borderColor = [0.125f, 0.25f, 0.5f, 1.0f]}, view)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeMipmappedArray, .res.mipmap.mipmap = pyramid}, &{
      .addressMode = [cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder], .filterMode = cudaFilterModeLinear,
      .readMode = cudaReadModeNormalizedFloat, .normalizedCoords = 1, .sRGB = 1, .disableTrilinearOptimization = 1, .maxAnisotropy = 4,
      .mipmapFilterMode = cudaFilterModeLinear, .mipmapLevelBias = 0.5f, .minMipmapLevelClamp = 1.0f, .maxMipmapLevelClamp = 2.0f,
      .borderColor = [0.125f, 0.25f, 0.5f, 1.0f]}, view)
  Seamless(out, cube):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = cube},
      &{.flags = CU_TRSF_NORMALIZED_COORDINATES | CU_TRSF_SEAMLESS_CUBEMAP}, NULL)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeArray, .res.array.array = cube}, &{.normalizedCoords = 1, .seamlessCubemap = 1}, NULL)
  # Both have four channels of 16-bit floats.
  OverLine(out, p):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_LINEAR, .res.linear = {p, CU_AD_FORMAT_HALF, 4, 256}}, &{.flags = 0}, NULL)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeLinear, .res.linear = {p, {16, 16, 16, 16, cudaChannelFormatKindFloat}, 256}}, &{}, NULL)
  OverRows(out, p, step):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_PITCH2D, .res.pitch2D = {p, CU_AD_FORMAT_HALF, 4, 5, 3, step}}, &{.flags = 0}, NULL)
    runtime: cudaCreateTextureObject(out,
      &{.resType = cudaResourceTypePitch2D, .res.pitch2D = {p, {16, 16, 16, 16, cudaChannelFormatKindFloat}, 5, 3, step}}, &{}, NULL)
  ViewOf(out, texture):
    driver: cuTexObjectGetResourceViewDesc(out, texture)
    runtime: cudaGetTextureObjectResourceViewDesc(out, texture)
routines:
  # The two APIs name these fields alike. The border colour is not reported: see docs/findings.md.
  samples_as_made(got):
    - got.addressMode[0] == CU_TR_ADDRESS_MODE_CLAMP && got.addressMode[1] == CU_TR_ADDRESS_MODE_MIRROR && got.addressMode[2] == CU_TR_ADDRESS_MODE_BORDER
    - got.filterMode == CU_TR_FILTER_MODE_LINEAR && got.mipmapFilterMode == CU_TR_FILTER_MODE_LINEAR && got.maxAnisotropy == 4
    - got.mipmapLevelBias == 0.5f && got.minMipmapLevelClamp == 1.0f && got.maxMipmapLevelClamp == 2.0f
  is_four_halves(channel): channel.x == 16 && channel.y == 16 && channel.z == 16 && channel.w == 16 && channel.f == cudaChannelFormatKindFloat
cases:
  - name: sampling-comes-back
    about: A texture reports its three address modes, filters, anisotropy, level bias, clamps and flags, and its mipmapped array.
    source: "Driver API: cuTexObjectGetTextureDesc, cuTexObjectGetResourceDesc; Runtime API: cudaGetTextureObjectTextureDesc"
    steps:
      - cuMipmappedArrayCreate(&pyramid, &{8, 8, 8, CU_AD_FORMAT_UNSIGNED_INT8, 4, 0}, 3)
      - Sampler(&texture, pyramid, NULL)
      - cuTexObjectGetTextureDesc(&by_driver, texture)
      - samples_as_made(by_driver)
      - asked = CU_TRSF_NORMALIZED_COORDINATES | CU_TRSF_SRGB | CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION
      - (by_driver.flags & asked) == asked
      - cudaGetTextureObjectTextureDesc(&by_runtime, texture)
      - samples_as_made(by_runtime)
      - by_runtime.readMode == cudaReadModeNormalizedFloat && by_runtime.normalizedCoords != 0 && by_runtime.sRGB != 0
      - by_runtime.disableTrilinearOptimization != 0 && by_runtime.seamlessCubemap == 0
      - cuTexObjectGetResourceDesc(&resource, texture)
      - resource.res.mipmap.hMipmappedArray == pyramid
      - cudaGetTextureObjectResourceDesc(&same, texture)
      - same.res.mipmap.mipmap == pyramid
      - resource.flags == 0
      - when: runtime >= 13.0
        then: [same.flags == 0]
      - cuTexObjectDestroy(texture)
      - cuMipmappedArrayDestroy(pyramid)

  - name: cubemap-stays-seamless
    about: A cubemap's texture that is made seamless through one API is seamless to the other.
    source: "Driver API: cuTexObjectCreate, cuTexObjectGetTextureDesc; Runtime API: cudaCreateTextureObject"
    steps:
      - cuArray3DCreate(&cube, &{8, 8, 6, CU_AD_FORMAT_FLOAT, 1, CUDA_ARRAY3D_CUBEMAP})
      - Seamless(&texture, cube)
      - cuTexObjectGetTextureDesc(&by_driver, texture)
      - (by_driver.flags & CU_TRSF_SEAMLESS_CUBEMAP) != 0
      - cudaGetTextureObjectTextureDesc(&by_runtime, texture)
      - by_runtime.seamlessCubemap != 0
      - cuTexObjectDestroy(texture)
      - cuArrayDestroy(cube)

  - name: view-of-some-layers-comes-back
    about: A view of some levels and layers of a mipmapped array reports its format, its three sizes and both ranges.
    source: "Driver API: cuTexObjectGetResourceViewDesc; Runtime API: cudaGetTextureObjectResourceViewDesc"
    steps:
      - cuMipmappedArrayCreate(&pyramid, &{16, 8, 5, CU_AD_FORMAT_UNSIGNED_INT8, 4, CUDA_ARRAY3D_LAYERED}, 4)
      - Sampler(&texture, pyramid, &{CU_RES_VIEW_FORMAT_UINT_4X8, 16, 8, 5, 1, 3, 2, 4})
      - ViewOf(&view, texture)
      - view.format == CU_RES_VIEW_FORMAT_UINT_4X8 && view.width == 16 && view.height == 8 && view.depth == 5
      - view.firstMipmapLevel == 1 && view.lastMipmapLevel == 3 && view.firstLayer == 2 && view.lastLayer == 4
      - cuTexObjectDestroy(texture)
      - cuMipmappedArrayDestroy(pyramid)

  - name: plain-memory-keeps-its-format
    about: A texture over linear or pitched memory reports the format and channels of its elements, with its address and sizes.
    source: "Driver API: cuTexObjectGetResourceDesc; Runtime API: cudaGetTextureObjectResourceDesc"
    steps:
      - cuMemAllocPitch(&p, &step, 256, 3, 8)
      - OverLine(&line, p)
      - cuTexObjectGetResourceDesc(&a, line)
      - a.res.linear.devPtr == p && a.res.linear.sizeInBytes == 256
      - a.res.linear.format == CU_AD_FORMAT_HALF && a.res.linear.numChannels == 4
      - cudaGetTextureObjectResourceDesc(&b, line)
      - b.res.linear.devPtr == p && b.res.linear.sizeInBytes == 256
      - is_four_halves(b.res.linear.desc)
      - OverRows(&rows, p, step)
      - cuTexObjectGetResourceDesc(&c, rows)
      - c.res.pitch2D.devPtr == p && c.res.pitch2D.width == 5 && c.res.pitch2D.height == 3 && c.res.pitch2D.pitchInBytes == step
      - c.res.pitch2D.format == CU_AD_FORMAT_HALF && c.res.pitch2D.numChannels == 4
      - cudaGetTextureObjectResourceDesc(&d, rows)
      - d.res.pitch2D.devPtr == p && d.res.pitch2D.width == 5 && d.res.pitch2D.height == 3 && d.res.pitch2D.pitchInBytes == step
      - is_four_halves(d.res.pitch2D.desc)
      - cuTexObjectDestroy(line)
      - cuTexObjectDestroy(rows)
      - cuMemFree(p)
