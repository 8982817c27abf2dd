suite: leaks/contexts
twins:
  Bind(context):
    driver:
      - cuCtxSetCurrent(context)
      - cuCtxPushCurrent(context)
      - cuCtxPopCurrent(&popped)
      - cuCtxGetCurrent(&current)
      - cuCtxGetDevice(&device)
    runtime:
      - cudaSetDevice(dev)
      - cudaGetDevice(&device)
      - cudaFree(NULL)
  AskContext(context):
    driver:
      - cuCtxGetFlags(&flags)
      - cuCtxGetLimit(&limit, CU_LIMIT_STACK_SIZE)
      - cuCtxGetCacheConfig(&cache)
      - cuCtxGetApiVersion(context, &version)
      - cuCtxGetStreamPriorityRange(&least, &greatest)
      - cuDevicePrimaryCtxGetState(dev, &primary_flags, &active)
      - when: [runtime >= 12.0, driver >= 12.0]
        then: ["cuCtxGetId(context, &id)"]
    runtime:
      - cudaGetDeviceFlags(&flags)
      - cudaDeviceGetLimit(&limit, cudaLimitStackSize)
      - cudaDeviceGetCacheConfig(&cache)
      - cudaDeviceGetStreamPriorityRange(&least, &greatest)
  AskDevice(context):
    driver:
      - cuInit(0)
      - cuDriverGetVersion(&version)
      - cuDeviceGetCount(&count)
      - cuDeviceGet(&device, dev)
      - cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, dev)
      - cuDeviceTotalMem(&bytes, dev)
      - cuDeviceGetUuid(&uuid, dev)
      - cuDeviceCanAccessPeer(&can, dev, dev)
    runtime:
      - cudaDriverGetVersion(&version)
      - cudaRuntimeGetVersion(&own_version)
      - cudaGetDeviceCount(&count)
      - cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, dev)
      - cudaDeviceCanAccessPeer(&can, dev, dev)
  NameDevice(context):
    driver:
      - char text[256]
      - cuDeviceGetName(text, 256, dev)
      - cuDeviceGetPCIBusId(text, 256, dev)
      - cuDeviceGetByPCIBusId(&device, text)
    runtime:
      - char text[256]
      - cudaDeviceGetPCIBusId(text, 256, dev)
      - cudaDeviceGetByPCIBusId(&device, text)
      - cudaGetDeviceProperties(&properties, dev)
  # Some of these are refused on some machines, which must not leak either.
  AskRarely(context):
    driver:
      - cuDeviceComputeCapability(&major, &minor, dev)
      - cuDeviceGetProperties(&properties, dev)
      - cuDeviceGetTexture1DLinearMaxWidth(&width, CU_AD_FORMAT_FLOAT, 1, dev)
      - cuCtxGetSharedMemConfig(&banks)
      - a = cuDeviceGetExecAffinitySupport(&supported, CU_EXEC_AFFINITY_TYPE_SM_COUNT, dev)
      - b = cuDeviceGetP2PAttribute(&rank, CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK, dev, dev)
    runtime:
      - cudaDeviceGetTexture1DLinearMaxWidth(&width, &{32, 0, 0, 0, cudaChannelFormatKindFloat}, dev)
      - cudaDeviceGetSharedMemConfig(&banks)
      - cudaChooseDevice(&chosen, &{.major = 1})
      - a = cudaDeviceGetP2PAttribute(&rank, cudaDevP2PAttrPerformanceRank, dev, dev)
  Flush(context):
    driver:
      - a = cuCtxResetPersistingL2Cache()
      - b = cuFlushGPUDirectRDMAWrites(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER)
      - cuCtxSynchronize()
    runtime:
      - a = cudaCtxResetPersistingL2Cache()
      - b = cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTargetCurrentDevice, cudaFlushGPUDirectRDMAWritesToOwner)
      - cudaDeviceSynchronize()
  LookUp(context):
    driver: &look_up FindEntryPoint("cuStreamQuery", &address, 11000, 0)
    runtime: *look_up
  # What a thread does in its short life. The last two give it a stream and an error of its own.
  Visit(context, word):
    driver:
      - cuCtxSetCurrent(context)
      - cuMemsetD8Async(word, 1, 4, CU_STREAM_PER_THREAD)
      - cuStreamSynchronize(CU_STREAM_PER_THREAD)
      - cuEventRecord(NULL, NULL) != CUDA_SUCCESS
    runtime:
      - cudaSetDevice(dev)
      - cudaMemsetAsync(word, 1, 4, cudaStreamPerThread)
      - cudaStreamSynchronize(cudaStreamPerThread)
      - cudaEventRecord(NULL, NULL) != cudaSuccess
routines:
  # The forms that take a context, and a green context's resources.
  newer_forms(context):
    - cuCtxGetDevice_v2(&device, context)
    - cuCtxSynchronize_v2(context)
    - cuStreamGetCtx_v2(NULL, &owner, &green)
    - cuDeviceGetDevResource(dev, &of_device, CU_DEV_RESOURCE_TYPE_SM)
    - cuCtxGetDevResource(context, &of_context, CU_DEV_RESOURCE_TYPE_SM)
  small_share():
    - cuDeviceGetDevResource(dev, &all, CU_DEV_RESOURCE_TYPE_SM)
    - unsigned int groups = 1
    - cuDevSmResourceSplitByCount(&share, &groups, &all, NULL, 0, 8)
    - cuDevResourceGenerateDesc(&description, &share, 1)
    - description
  short_lived_context():
    - create_context(&made, 0)
    - cuMemAlloc(&forgotten, 1 * KiB)
    - cuStreamCreate(&abandoned, 0)
    - cuCtxDestroy(made)
cases:
  - name: context-is-asked
    about: Binding a context, asking about it or its device, flushing it, and looking up a function leave nothing behind.
    source: "Programming Guide: Context, Driver Entry Point Access"
    matrix:
      ask: [Bind, AskContext, AskDevice, NameDevice, AskRarely, Flush, LookUp, newer_forms]
    steps:
      - context = current_context()
      - no_leaks: [ask(context)]

  - name: thread-has-ended
    about: A thread that has used CUDA and its own default stream leaves nothing behind when it ends.
    source: "Driver API: Stream synchronization behavior"
    steps:
      - context = current_context()
      - word = device_alloc(4)
      - no_leaks:
          - thread:
              - Visit(context, word)

  # These share a case because each would otherwise pay for a process.
  - name: context-has-ended
    about: Retaining and configuring a context leave nothing behind, and one that is destroyed or reset takes its objects with it.
    source: "Driver API: cuCtxDestroy, cuDevicePrimaryCtxRelease, cuGreenCtxDestroy; Runtime API: cudaDeviceReset"
    requires: [shared_gpu]
    timeout: 60
    # A context takes too long for many rounds. Without malloc's caches the heap's figure is exact after one.
    env: {GLIBC_TUNABLES: glibc.malloc.tcache_count=0}
    steps:
      - no_leaks:
          - cuDevicePrimaryCtxRetain(&primary, dev)
          - cuDevicePrimaryCtxRelease(dev)
          - cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_NONE)
          - cudaDeviceSetCacheConfig(cudaFuncCachePreferNone)
          - cuDevicePrimaryCtxSetFlags(dev, 0)
          - cudaSetDeviceFlags(0)
          - cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE)
          - cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeDefault)
      - home = current_context()
      - no_leaks:
          - cuCtxEnablePeerAccess(home, 0) != CUDA_SUCCESS
          - cuCtxDisablePeerAccess(home) != CUDA_SUCCESS
          - cudaDeviceEnablePeerAccess(dev, 0) != cudaSuccess
          - cudaDeviceDisablePeerAccess(dev) != cudaSuccess
          # It takes the context from this thread.
          - status = cudaSetValidDevices([dev], 1)
          - cuCtxSetCurrent(home)
      - no_leaks:
          - cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 1 * KiB)
          - cudaDeviceSetLimit(cudaLimitStackSize, 1 * KiB)
      - when: [mempools, runtime >= 13.0, driver >= 13.0]
        then:
          - cuDeviceGetDefaultMemPool(&pool, dev)
          - no_leaks:
              - cuMemSetMemPool(&{CU_MEM_LOCATION_TYPE_DEVICE, dev}, CU_MEM_ALLOCATION_TYPE_PINNED, pool)
              - cudaMemSetMemPool(&{cudaMemLocationTypeDevice, dev}, cudaMemAllocationTypePinned, pool)
              - cuCtxSetFlags(0)
              - cudaInitDevice(dev, 0, 0)
      - create_context(&created, 0)
      - no_leaks:
          - cuCtxAttach(&attached, 0)
          - cuCtxDetach(attached)
      - cuCtxDestroy(created)
      - short_lived_context()
      - no_leaks: [short_lived_context()]
        rounds: 2
      - no_leaks:
          - cudaDeviceReset()
          - cuDevicePrimaryCtxReset(dev)
          - cudaSetDevice(dev)
          - cudaMalloc(&forgotten, 1 * KiB)
        rounds: 2

  - name: green-context-is-used
    about: Asking about a green context, ordering it with events, and making and destroying its streams leave nothing behind.
    source: "Driver API: Green Contexts"
    requires: &green [shared_gpu, runtime >= 12.5, driver >= 12.5, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 7, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT >= 32]
    steps:
      - cuGreenCtxCreate(&green, small_share(), dev, CU_GREEN_CTX_DEFAULT_STREAM)
      - event = new_event()
      - no_leaks:
          - cuGreenCtxGetDevResource(green, &held, CU_DEV_RESOURCE_TYPE_SM)
          - cuCtxFromGreenCtx(&converted, green)
          - when: [runtime >= 13.0, driver >= 13.0]
            then: ["cuGreenCtxGetId(green, &id)"]
      - no_leaks:
          - cuGreenCtxRecordEvent(green, event)
          - cuGreenCtxWaitEvent(green, event)
      - no_leaks:
          - cuGreenCtxStreamCreate(&stream, green, CU_STREAM_NON_BLOCKING, 0)
          - cuStreamDestroy(stream)
      - cuEventDestroy(event)
      - cuGreenCtxDestroy(green)

  - name: green-context-is-destroyed
    about: A destroyed green context leaves nothing behind.
    source: "Driver API: cuGreenCtxDestroy"
    requires: *green
    known_defects:
      driver: "< 596"
      status: fail
      step: no_leaks
      note: Each green context that is made and destroyed keeps 4 MiB of device memory and 1.6 MB of host memory.
    steps:
      - description = small_share()
      - no_leaks:
          - cuGreenCtxCreate(&green, description, dev, CU_GREEN_CTX_DEFAULT_STREAM)
          - cuGreenCtxDestroy(green)
        rounds: 8
