# Texture and surface objects: made by one API, used by a kernel, described and destroyed by either.
suite: arrays/objects
twins:
  # `scaled` is 1 for coordinates from 0 to 1, and `view` is a pointer or NULL. The border colour is 99.
  ArrayTexture(out, image, mode, filter, scaled, view):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image},
      &{.addressMode = [mode, mode, mode], .filterMode = filter, .flags = scaled * CU_TRSF_NORMALIZED_COORDINATES, .borderColor = [99.0f, 0.0f, 0.0f, 0.0f]}, view)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeArray, .res.array.array = image},
      &{.addressMode = [mode, mode, mode], .filterMode = filter, .normalizedCoords = scaled, .borderColor = [99.0f, 0.0f, 0.0f, 0.0f]}, view)
  BorderedTexture(out, image, mode, colour):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image},
      &{.addressMode = [mode, mode, mode], .flags = CU_TRSF_NORMALIZED_COORDINATES, .borderColor = colour}, NULL)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeArray, .res.array.array = image},
      &{.addressMode = [mode, mode, mode], .normalizedCoords = 1, .borderColor = colour}, NULL)
  # Bytes that read as floats from 0 to 1.
  UnitTexture(out, image):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image}, &{.flags = 0}, NULL)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeArray, .res.array.array = image}, &{.readMode = cudaReadModeNormalizedFloat}, NULL)
  MipmapTexture(out, pyramid, last, view):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, .res.mipmap.hMipmappedArray = pyramid},
      &{.flags = CU_TRSF_NORMALIZED_COORDINATES, .maxMipmapLevelClamp = last}, view)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeMipmappedArray, .res.mipmap.mipmap = pyramid},
      &{.normalizedCoords = 1, .maxMipmapLevelClamp = last}, view)
  LinearTexture(out, p, n):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_LINEAR, .res.linear = {p, CU_AD_FORMAT_FLOAT, 1, n}}, &{.flags = 0}, NULL)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypeLinear, .res.linear = {p, {32, 0, 0, 0, cudaChannelFormatKindFloat}, n}},
      &{.readMode = cudaReadModeElementType}, NULL)
  PitchedTexture(out, p, w, h, step):
    driver: cuTexObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_PITCH2D, .res.pitch2D = {p, CU_AD_FORMAT_FLOAT, 1, w, h, step}}, &{.flags = 0}, NULL)
    runtime: cudaCreateTextureObject(out, &{.resType = cudaResourceTypePitch2D, .res.pitch2D = {p, {32, 0, 0, 0, cudaChannelFormatKindFloat}, w, h, step}},
      &{.readMode = cudaReadModeElementType}, NULL)
  TextureDestroy(texture):
    driver: cuTexObjectDestroy(texture)
    runtime: cudaDestroyTextureObject(texture)
  TextureResource(out, texture):
    driver: cuTexObjectGetResourceDesc(out, texture)
    runtime: cudaGetTextureObjectResourceDesc(out, texture)
  TextureSampling(out, texture):
    driver: cuTexObjectGetTextureDesc(out, texture)
    runtime: cudaGetTextureObjectTextureDesc(out, texture)
  TextureView(out, texture):
    driver: cuTexObjectGetResourceViewDesc(out, texture)
    runtime: cudaGetTextureObjectResourceViewDesc(out, texture)
  SurfaceCreate(out, image):
    driver: cuSurfObjectCreate(out, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image})
    runtime: cudaCreateSurfaceObject(out, &{.resType = cudaResourceTypeArray, .res.array.array = image})
  SurfaceDestroy(surface):
    driver: cuSurfObjectDestroy(surface)
    runtime: cudaDestroySurfaceObject(surface)
  SurfaceResource(out, surface):
    driver: cuSurfObjectGetResourceDesc(out, surface)
    runtime: cudaGetSurfaceObjectResourceDesc(out, surface)
routines:
  # The floats first, first + 1, ... on the host.
  counting(first, count):
    - values = (float *)host_alloc(4 * count)
    - for: i in 0..count
      do:
        - values[i] = (float)(first + i)
    - values
  # A 4 by 2 array whose rows are 10 to 13 and 14 to 17.
  float_array():
    - cudaMallocArray(&image, &{32, 0, 0, 0, cudaChannelFormatKindFloat}, 4, 2, cudaArraySurfaceLoadStore)
    - array_store(image, counting(10, 8), 16, 2, 1)
    - image
  # 4 by 4, 2 by 2 and 1 by 1, counting from 100, 200 and 300.
  float_mipmap():
    - cuMipmappedArrayCreate(&pyramid, &{4, 4, 0, CU_AD_FORMAT_FLOAT, 1, 0}, 3)
    - for: i in 0..3
      do:
        - cuMipmappedArrayGetLevel(&level, pyramid, i)
        - array_store(level, counting(100 * (i + 1), 16), 16 >> i, 4 >> i, 1)
    - pyramid
  run_once(function, arguments):
    - cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL)
    - cuStreamSynchronize(NULL)
  sampled(texture, x, y, level):
    - out = device_alloc(4)
    - run_once(kernel("sample"), args(out, texture, x, y, level))
    - read(float, peek(out, 4))
cases:
  - name: texture-reads-its-array
    about: A kernel reads an array's elements through a texture, which either API can make and destroy.
    source: "C++ Programming Guide: Texture Object API, Texture Fetching; Runtime API: Interactions with the CUDA Driver API"
    ptx: &kernels |
      .version 6.0
      .target sm_35
      .address_size 64

      .visible .entry sample(.param .u64 out, .param .u64 texture, .param .f32 x, .param .f32 y, .param .f32 level)
      {
          .reg .f32 %x, %y, %level, %r, %g, %b, %a;
          .reg .b64 %out, %texture;
          ld.param.u64 %out, [out];
          ld.param.u64 %texture, [texture];
          ld.param.f32 %x, [x];
          ld.param.f32 %y, [y];
          ld.param.f32 %level, [level];
          tex.level.2d.v4.f32.f32 {%r, %g, %b, %a}, [%texture, {%x, %y}], %level;
          st.f32 [%out], %r;
          ret;
      }

      .visible .entry fetch(.param .u64 out, .param .u64 texture, .param .u32 index)
      {
          .reg .f32 %r, %g, %b, %a;
          .reg .b32 %index;
          .reg .b64 %out, %texture;
          ld.param.u64 %out, [out];
          ld.param.u64 %texture, [texture];
          ld.param.u32 %index, [index];
          tex.1d.v4.f32.s32 {%r, %g, %b, %a}, [%texture, {%index}];
          st.f32 [%out], %r;
          ret;
      }

      // Stores value at byte x of row y, and writes what was there before to out.
      .visible .entry swap(.param .u64 out, .param .u64 surface, .param .u32 x, .param .u32 y, .param .u32 value)
      {
          .reg .b32 %x, %y, %value, %old;
          .reg .b64 %out, %surface;
          ld.param.u64 %out, [out];
          ld.param.u64 %surface, [surface];
          ld.param.u32 %x, [x];
          ld.param.u32 %y, [y];
          ld.param.u32 %value, [value];
          suld.b.2d.b32.zero {%old}, [%surface, {%x, %y}];
          st.u32 [%out], %old;
          sust.b.2d.b32.zero [%surface, {%x, %y}], {%value};
          ret;
      }
    steps:
      - image = float_array()
      - ArrayTexture(&texture, image, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_FILTER_MODE_POINT, 0, NULL)
      - sampled(texture, 1.0f, 0.5f, 0.0f) == 11.0f
      - sampled(texture, 3.5f, 1.5f, 0.0f) == 17.0f
      - TextureDestroy(texture)
      - cuArrayDestroy(image)

  - name: linear-filter-blends-neighbours
    about: Halfway between two elements a filtered texture gives their mean.
    source: "C++ Programming Guide: Linear Filtering"
    ptx: *kernels
    steps:
      - image = float_array()
      - ArrayTexture(&texture, image, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_FILTER_MODE_LINEAR, 0, NULL)
      - sampled(texture, 1.0f, 0.5f, 0.0f) == 10.5f
      - sampled(texture, 0.5f, 1.0f, 0.0f) == 12.0f
      - cuTexObjectDestroy(texture)
      - cuArrayDestroy(image)

  - name: address-mode-decides-what-lies-outside
    about: Beyond its edge a texture repeats, stretches, mirrors or shows its border colour.
    source: "C++ Programming Guide: Texture Memory; Runtime API: cudaCreateTextureObject"
    ptx: *kernels
    matrix:
      outside:
        wrap: {mode: CU_TR_ADDRESS_MODE_WRAP, value: 11.0f}
        clamp: {mode: CU_TR_ADDRESS_MODE_CLAMP, value: 13.0f}
        mirror: {mode: CU_TR_ADDRESS_MODE_MIRROR, value: 12.0f}
        border: {mode: CU_TR_ADDRESS_MODE_BORDER, value: 99.0f}
    steps:
      - image = float_array()
      - ArrayTexture(&texture, image, outside.mode, CU_TR_FILTER_MODE_POINT, 1, NULL)
      - sampled(texture, 0.625f, 0.75f, 0.0f) == 16.0f
      - sampled(texture, 1.375f, 0.25f, 0.0f) == outside.value
      - cudaDestroyTextureObject(texture)
      - cuArrayDestroy(image)

  - name: border-has-four-channels
    about: Beyond its edge a texture of four channels shows each channel of its border colour.
    source: "Driver API: cuTexObjectCreate; Runtime API: cudaCreateTextureObject"
    ptx: |
      .version 6.0
      .target sm_35
      .address_size 64
      .visible .entry outside(.param .u64 out, .param .u64 texture)
      {
          .reg .f32 %x, %r, %g, %b, %a;
          .reg .b64 %out, %texture;
          ld.param.u64 %out, [out];
          ld.param.u64 %texture, [texture];
          mov.f32 %x, 2.0;
          tex.2d.v4.f32.f32 {%r, %g, %b, %a}, [%texture, {%x, %x}];
          st.v4.f32 [%out], {%r, %g, %b, %a};
          ret;
      }
    steps:
      - cuArrayCreate(&image, &{4, 2, CU_AD_FORMAT_FLOAT, 4})
      - out = device_alloc(16)
      - BorderedTexture(&texture, image, CU_TR_ADDRESS_MODE_BORDER, [1.0f, 2.0f, 3.0f, 4.0f])
      - run_once(kernel("outside"), args(out, texture))
      - same_bytes(peek(out, 16), counting(1, 4), 16)
      - cuTexObjectDestroy(texture)
      - cuArrayDestroy(image)

  - name: bytes-read-as-unit-floats
    about: A byte texture read as floats maps 255 to one, and both APIs report that read mode.
    source: "Driver API: cuTexObjectCreate; Runtime API: cudaCreateTextureObject"
    ptx: *kernels
    steps:
      - cuArrayCreate(&image, &{4, 2, CU_AD_FORMAT_UNSIGNED_INT8, 1})
      - bytes = host_alloc(8)
      - fill(bytes, 8, [0, 255])
      - array_store(image, bytes, 4, 2, 1)
      - UnitTexture(&texture, image)
      - sampled(texture, 1.5f, 0.5f, 0.0f) == 1.0f
      - cuTexObjectGetTextureDesc(&by_driver, texture)
      - (by_driver.flags & CU_TRSF_READ_AS_INTEGER) == 0
      - cudaGetTextureObjectTextureDesc(&by_runtime, texture)
      - by_runtime.readMode == cudaReadModeNormalizedFloat
      - cuTexObjectDestroy(texture)
      - cuArrayDestroy(image)

  - name: texture-over-linear-memory
    about: A texture over plain device memory fetches its last element, and both APIs describe that memory.
    source: "Driver API: cuTexObjectCreate, cuTexObjectGetResourceDesc; Runtime API: cudaGetTextureObjectResourceDesc"
    ptx: *kernels
    steps:
      - p = buffer_holding(new_device_buffer, counting(10, 8), 32)
      - out = device_alloc(4)
      - LinearTexture(&texture, p, 32)
      - run_once(kernel("fetch"), args(out, texture, 7))
      - read(float, peek(out, 4)) == 17.0f
      - TextureResource(&resource, texture)
      - resource.resType == CU_RESOURCE_TYPE_LINEAR
      - resource.res.linear.devPtr == p && resource.res.linear.sizeInBytes == 32
      - cuTexObjectDestroy(texture)
      - cuMemFree(p)

  - name: texture-over-pitched-memory
    about: A texture over a pitched allocation finds its rows a pitch apart, and both APIs describe that memory.
    source: "Driver API: cuTexObjectCreate, cuMemAllocPitch; Runtime API: cudaGetTextureObjectResourceDesc"
    ptx: *kernels
    steps:
      - cuMemAllocPitch(&p, &step, 16, 2, 4)
      - poke(p, counting(10, 4), 16)
      - poke(p + step, counting(20, 4), 16)
      - PitchedTexture(&texture, p, 4, 2, step)
      - sampled(texture, 3.5f, 1.5f, 0.0f) == 23.0f
      - TextureResource(&resource, texture)
      - resource.resType == CU_RESOURCE_TYPE_PITCH2D && resource.res.pitch2D.devPtr == p
      - resource.res.pitch2D.width == 4 && resource.res.pitch2D.height == 2 && resource.res.pitch2D.pitchInBytes == step
      - cuTexObjectDestroy(texture)
      - cuMemFree(p)

  - name: texture-picks-the-mipmap-level
    about: A kernel samples the level that it names, up to the texture's clamp.
    source: "Driver API: cuTexObjectCreate"
    ptx: *kernels
    steps:
      - pyramid = float_mipmap()
      - MipmapTexture(&texture, pyramid, 1.0f, NULL)
      - sampled(texture, 0.875f, 0.875f, 0.0f) == 115.0f
      - sampled(texture, 0.875f, 0.875f, 1.0f) == 203.0f
      - sampled(texture, 0.875f, 0.875f, 2.0f) == 203.0f
      - cudaGetTextureObjectResourceDesc(&resource, texture)
      - resource.resType == cudaResourceTypeMipmappedArray && resource.res.mipmap.mipmap == pyramid
      - cuTexObjectDestroy(texture)
      - cuMipmappedArrayDestroy(pyramid)

  - name: view-moves-the-first-level
    about: A resource view makes a later level the texture's first, and both APIs read the view back.
    source: "Driver API: cuTexObjectCreate, cuTexObjectGetResourceViewDesc"
    ptx: *kernels
    steps:
      - pyramid = float_mipmap()
      - MipmapTexture(&texture, pyramid, 1.0f, &{.format = CU_RES_VIEW_FORMAT_FLOAT_1X32, .width = 4, .height = 4, .firstMipmapLevel = 1, .lastMipmapLevel = 2})
      - sampled(texture, 0.875f, 0.875f, 0.0f) == 203.0f
      - TextureView(&view, texture)
      - view.format == CU_RES_VIEW_FORMAT_FLOAT_1X32 && view.width == 4 && view.height == 4
      - view.firstMipmapLevel == 1 && view.lastMipmapLevel == 2
      - cuTexObjectDestroy(texture)
      - cuMipmappedArrayDestroy(pyramid)

  - name: texture-describes-itself
    about: Both APIs read back a texture's array and how it is sampled.
    source: "Driver API: cuTexObjectGetResourceDesc, cuTexObjectGetTextureDesc"
    steps:
      - image = float_array()
      - ArrayTexture(&texture, image, CU_TR_ADDRESS_MODE_MIRROR, CU_TR_FILTER_MODE_LINEAR, 1, NULL)
      - cuTexObjectGetResourceDesc(&driver_resource, texture)
      - driver_resource.resType == CU_RESOURCE_TYPE_ARRAY && driver_resource.res.array.hArray == image
      - cudaGetTextureObjectResourceDesc(&runtime_resource, texture)
      - runtime_resource.resType == cudaResourceTypeArray && runtime_resource.res.array.array == image
      - cuTexObjectGetTextureDesc(&by_driver, texture)
      - by_driver.addressMode[1] == CU_TR_ADDRESS_MODE_MIRROR && by_driver.filterMode == CU_TR_FILTER_MODE_LINEAR
      - (by_driver.flags & CU_TRSF_NORMALIZED_COORDINATES) != 0
      - cudaGetTextureObjectTextureDesc(&by_runtime, texture)
      - by_runtime.addressMode[1] == cudaAddressModeMirror && by_runtime.filterMode == cudaFilterModeLinear
      - by_runtime.normalizedCoords != 0
      - TextureDestroy(texture)
      - cuArrayDestroy(image)

  - name: misaligned-texture-is-refused
    about: A texture cannot start a few bytes into an allocation.
    basis: observed
    steps:
      - p = new_device_buffer(1 * KiB)
      - LinearTexture(&refused, p + 4, 32) == CUDA_ERROR_INVALID_VALUE
      - LinearTexture(&texture, p, 32)
      - cuTexObjectDestroy(texture)
      - cuMemFree(p)

  - name: zero-is-no-object
    about: Zero is never a texture or surface object, so nothing describes it.
    basis: observed
    steps:
      - TextureResource(&resource, 0) != CUDA_SUCCESS
      - TextureSampling(&sampling, 0) != CUDA_SUCCESS
      - TextureView(&view, 0) != CUDA_SUCCESS
      - SurfaceResource(&surface_resource, 0) != CUDA_SUCCESS
      - image = float_array()
      - cuSurfObjectCreate(&surface, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image})
      - surface != 0
      - cuSurfObjectGetResourceDesc(&described, surface)
      - cuSurfObjectDestroy(surface)
      - cuArrayDestroy(image)

  - name: surface-reads-and-writes-its-array
    about: A kernel reads and replaces one element of an array through a surface, whichever API made each.
    source: "C++ Programming Guide: Surface Object API; Runtime API: Interactions with the CUDA Driver API"
    ptx: *kernels
    steps:
      - ArrayOfWords(&image, 16, 6, 0, CUDA_ARRAY3D_SURFACE_LDST)
      - array_store(image, patterned(384, 2), 64, 6, 1)
      - out = device_alloc(4)
      - SurfaceCreate(&surface, image)
      - run_once(kernel("swap"), args(out, surface, 12, 2, 0x04030201))
      - has_pattern(peek(out, 4), 4, 2, 2 * 64 + 12)
      - array_equals(image, buffer_image_filled(384, 2, 2 * 64 + 12, 0, 1, 4, 1, 1, [1, 2, 3, 4]), 16, 6, 0)
      - SurfaceDestroy(surface)
      - cuArrayDestroy(image)

  - name: texture-sees-an-earlier-surface-write
    about: What one kernel writes through a surface the next reads through a texture of the same array.
    source: "C++ Programming Guide: Read/Write Coherency"
    ptx: *kernels
    steps:
      - image = float_array()
      - SurfaceCreate(&surface, image)
      - ArrayTexture(&texture, image, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_FILTER_MODE_POINT, 0, NULL)
      - sampled(texture, 2.5f, 1.5f, 0.0f) == 16.0f
      - run_once(kernel("swap"), args(device_alloc(4), surface, 8, 1, 0x3fc00000))
      - sampled(texture, 2.5f, 1.5f, 0.0f) == 1.5f
      - cuTexObjectDestroy(texture)
      - cuSurfObjectDestroy(surface)
      - cuArrayDestroy(image)

  - name: surface-names-its-array
    about: Both APIs read back the array behind a surface, and the array outlives the surface.
    source: "Driver API: cuSurfObjectGetResourceDesc; Runtime API: cudaGetSurfaceObjectResourceDesc"
    steps:
      - image = float_array()
      - SurfaceCreate(&surface, image)
      - cuSurfObjectGetResourceDesc(&by_driver, surface)
      - by_driver.resType == CU_RESOURCE_TYPE_ARRAY && by_driver.res.array.hArray == image
      - cudaGetSurfaceObjectResourceDesc(&by_runtime, surface)
      - by_runtime.resType == cudaResourceTypeArray && by_runtime.res.array.array == image
      - by_driver.flags == 0
      - when: runtime >= 13.0
        then: [by_runtime.flags == 0]
      - SurfaceDestroy(surface)
      - array_equals(image, counting(10, 8), 4, 2, 0)
      - cuArrayDestroy(image)

  - name: surface-needs-an-array
    about: A surface cannot be made over linear memory.
    basis: observed
    steps:
      - p = new_device_buffer(1 * KiB)
      - cuSurfObjectCreate(&refused, &{.resType = CU_RESOURCE_TYPE_LINEAR, .res.linear = {p, CU_AD_FORMAT_FLOAT, 1, 32}}) != CUDA_SUCCESS
      - cudaCreateSurfaceObject(&refused_too, &{.resType = cudaResourceTypeLinear, .res.linear = {p, {32, 0, 0, 0, cudaChannelFormatKindFloat}, 32}}) != cudaSuccess
      - image = float_array()
      - SurfaceCreate(&surface, image)
      - cuSurfObjectDestroy(surface)
      - cuArrayDestroy(image)
      - cuMemFree(p)
