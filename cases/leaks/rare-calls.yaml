# Calls that few programs repeat. Where a round only binds a status, the call is refused on some machines, which must not leak either.
suite: leaks/rare-calls
twins:
  Atomics():
    driver: &atomics
      - requires: [runtime >= 13.0, driver >= 13.0]
      - DeviceGetHostAtomicCapabilities(&with_host, [CU_ATOMIC_OPERATION_CAS], 1, dev)
      - DeviceGetP2PAtomicCapabilities(&with_itself, [CU_ATOMIC_OPERATION_CAS], 1, dev, dev) != CUDA_SUCCESS
    runtime: *atomics
  Logs():
    driver: &logs
      - requires: [runtime >= 13.0, driver >= 13.0]
      - char text[256]
      - size_t size = 256
      - LogsCurrent(&at, 0)
      - LogsDumpToMemory(&at, text, &size, 0)
      - LogsDumpToFile(&at, "/dev/null", 0)
    runtime: *logs
  Clusters(function, entry):
    driver:
      - CUlaunchConfig config = {2, 1, 1, 32, 1, 1, 0, NULL, [{.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {2, 1, 1}}], 1}
      - cuOccupancyMaxActiveClusters(&clusters, function, &config)
      - cuOccupancyMaxPotentialClusterSize(&size, function, &config)
    runtime:
      - cudaLaunchConfig_t config = {{2, 1, 1}, {32, 1, 1}, 0, NULL, [{.id = cudaLaunchAttributeClusterDimension, .val.clusterDim = {2, 1, 1}}], 1}
      - cudaOccupancyMaxActiveClusters(&clusters, entry, &config)
      - cudaOccupancyMaxPotentialClusterSize(&size, entry, &config)
routines:
  partitions():
    - requires: [runtime >= 12.4, driver >= 12.4]
    - cuDeviceGetDevResource(dev, &all, CU_DEV_RESOURCE_TYPE_SM)
    - unsigned int groups = 1
    - status = cuDevSmResourceSplitByCount(&share, &groups, &all, NULL, 0, 8)
    - cuStreamGetGreenCtx(NULL, &green)
  older_lookups():
    - requires: [runtime >= 12.5]
    # A driver that is older than the runtime refuses this lookup, which must leave nothing behind either.
    - status = cudaGetDriverEntryPoint("cuStreamQuery", &plain, cudaEnableDefault, NULL)
    - status == cudaSuccess || runtime_version > driver_version
    - last = cudaGetLastError()
    - cudaGetDriverEntryPointByVersion_ptsz("cuStreamQuery", &per_thread, 11030, cudaEnableDefault, NULL)
    - cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat).x == 32
cases:
  - name: device-is-asked
    about: Asking about atomics and partitions, reading the error log, and the older lookups leave nothing behind.
    source: "Driver API: cuDeviceGetHostAtomicCapabilities, cuDevSmResourceSplitByCount, cuLogsDumpToMemory; Runtime API: cudaGetDriverEntryPoint"
    matrix:
      ask: [Atomics, Logs, partitions, older_lookups]
    steps:
      - no_leaks: [ask()]

  - name: clusters-are-counted
    about: Working out how many clusters fit, and how large, leaves nothing behind.
    source: "Driver API: cuOccupancyMaxActiveClusters, cuOccupancyMaxPotentialClusterSize"
    requires: [CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH != 0, runtime >= 12.8]
    steps:
      - function = kernel("nothing")
      - entry = library_kernel("nothing")
      - no_leaks:
          - Clusters(function, entry)

  - name: tensor-map-is-encoded
    about: Encoding a tensor map, and giving it another address, leave nothing behind.
    source: "Driver API: cuTensorMapEncodeTiled, cuTensorMapEncodeIm2col, cuTensorMapReplaceAddress"
    requires: [driver >= 12.0, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED != 0]
    steps:
      - p = device_alloc(16 * KiB)
      - no_leaks:
          - cuTensorMapEncodeTiled(&map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 2, p, [32, 16], [256], [32, 8], [1, 1], CU_TENSOR_MAP_INTERLEAVE_NONE,
              CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
          - cuTensorMapReplaceAddress(&map, p + 256)
          - cuTensorMapEncodeIm2col(&columns, CU_TENSOR_MAP_DATA_TYPE_UINT32, 3, p, [32, 16, 2], [256, 8 * KiB], [0], [0], 8, 6, [1, 1, 1],
              CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)

  - name: deprecated-launch-has-finished
    about: The deprecated calls that set a function's shape and arguments and launch it leave nothing behind.
    source: "Driver API: cuFuncSetBlockShape, cuParamSetv, cuLaunchGrid"
    steps:
      - void *words = device_alloc(4)
      - cuModuleLoadData(&module, ptx_of("fill"))
      - cuModuleGetFunction(&function, module, "fill")
      - no_leaks:
          - cuFuncSetBlockShape(function, 1, 1, 1)
          - cuFuncSetSharedSize(function, 0)
          - cuParamSetv(function, 0, &words, 8)
          - cuParamSeti(function, 8, 1)
          - cuParamSetf(function, 12, 1.5f)
          - cuParamSetSize(function, 16)
          - cuLaunch(function)
          - cuLaunchGrid(function, 1, 1)
          - cuLaunchGridAsync(function, 1, 1, NULL)
      - cuModuleUnload(module)

  - name: multi-device-launch-has-finished
    about: The launch for several devices, given one, leaves nothing behind.
    source: "Driver API: cuLaunchCooperativeKernelMultiDevice"
    requires: [CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH != 0]
    steps:
      - stream = new_stream()
      - CUDA_LAUNCH_PARAMS launch = {kernel("nothing"), 1, 1, 1, 1, 1, 1, 0, stream}
      - no_leaks:
          - cuLaunchCooperativeKernelMultiDevice(&launch, 1, 0)
      - cuStreamDestroy(stream)

  - name: references-are-bound
    about: Finding and binding a module's texture and surface references leave nothing behind.
    source: "Driver API: cuModuleGetTexRef, cuTexRefSetAddress, cuSurfRefSetArray"
    ptx: |
      .version 6.0
      .target sm_50
      .address_size 64
      .global .texref source;
      .global .surfref target;
      .visible .entry transfer()
      {
          .reg .b32 %r, %g, %b, %a;
          mov.u32 %r, 0;
          tex.1d.v4.u32.s32 {%g, %b, %a, %r}, [source, {%r}];
          sust.b.2d.b32.zero [target, {%r, %r}], {%g};
          ret;
      }
    steps:
      - cuModuleLoadData(&module, ptx_of("transfer"))
      - cuMemAlloc(&words, 256)
      - cuArray3DCreate(&array, &{64, 1, 0, CU_AD_FORMAT_UNSIGNED_INT32, 1, CUDA_ARRAY3D_SURFACE_LDST})
      - no_leaks:
          - cuModuleGetTexRef(&texture, module, "source")
          - cuTexRefSetFormat(texture, CU_AD_FORMAT_UNSIGNED_INT32, 1)
          - cuTexRefSetAddress(&offset, texture, words, 256)
          - cuModuleGetSurfRef(&surface, module, "target")
          - cuSurfRefSetArray(surface, array, 0)
      - cuModuleUnload(module)
      - cuArrayDestroy(array)
      - cuMemFree(words)
