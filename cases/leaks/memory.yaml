suite: leaks/memory
twins:
  Pitched(out):
    driver: cuMemAllocPitch(out, &pitch, 100, 4, 4)
    runtime: cudaMallocPitch(out, &pitch, 100, 4)
  AskPointer(p):
    driver:
      - unsigned int type = 0
      - status = cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, p)
      - cuPointerGetAttributes(1, [CU_POINTER_ATTRIBUTE_MEMORY_TYPE], [&type], p)
    runtime: cudaPointerGetAttributes(&found, p)
  AskPinned(p):
    driver: &ask_pinned
      - HostGetDevicePointer(&mapped, p, 0)
      - HostGetFlags(&flags, p)
    runtime: *ask_pinned
  Advise(p, n, stream):
    driver: &advise
      - requires: [runtime >= 13.0]
      - MemAdvise(p, n, CU_MEM_ADVISE_SET_READ_MOSTLY, {CU_MEM_LOCATION_TYPE_DEVICE, dev})
      - int advised = -1
      - MemRangeGetAttribute(&advised, 4, CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, p, n)
      - MemRangeGetAttributes([&advised], [4], [CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY], 1, p, n)
    runtime: *advise
  Prefetch(p, n, stream):
    driver: &prefetch
      - requires: [runtime >= 13.0, driver >= 13.0]
      - MemPrefetchAsync(p, n, {CU_MEM_LOCATION_TYPE_DEVICE, dev}, 0, stream)
      - MemPrefetchBatchAsync([p], [n], 1, [{CU_MEM_LOCATION_TYPE_DEVICE, dev}], [0], 1, 0, stream)
      - StreamAttachMemAsync(stream, p, 0, CU_MEM_ATTACH_GLOBAL)
      - cuStreamSynchronize(stream)
    runtime: *prefetch
  Discard(p, n, stream):
    driver: &discard
      - requires: [runtime >= 13.0, driver >= 13.0]
      - MemDiscardBatchAsync([p], [n], 1, 0, stream)
      - MemDiscardAndPrefetchBatchAsync([p], [n], 1, [{CU_MEM_LOCATION_TYPE_DEVICE, dev}], [0], 1, 0, stream)
      - cuStreamSynchronize(stream)
    runtime: *discard
cases:
  - name: small-buffer-is-freed
    about: A small buffer that is freed leaves nothing behind, whichever API allocates and frees it.
    source: "Driver API: cuMemFree, cuMemFreeHost; Runtime API: cudaFree, cudaFreeHost"
    matrix:
      kind:
        device: {make: "Malloc(&p, 1 * KiB)", free: Free, first: cuMemAlloc, last: cuMemFree}
        pitched: {make: Pitched(&p), free: Free, first: cuMemAlloc, last: cuMemFree}
        pinned: {make: "MallocHost(&p, 1 * KiB)", free: FreeHost, first: cuMemAllocHost, last: cuMemFreeHost}
    steps:
      # While another is alive, the driver keeps the block that they share.
      - kind.first(&neighbour, 1 * KiB)
      - no_leaks:
          - kind.make
          - kind.free(p)
      - kind.last(neighbour)

  - name: volume-is-freed
    about: A pitched volume that is freed leaves nothing behind.
    source: "Runtime API: cudaMalloc3D"
    steps:
      - cuMemAlloc(&neighbour, 1 * KiB)
      - no_leaks:
          - cudaMalloc3D(&volume, {100, 2, 2})
          - cudaFree(volume.ptr)
      - cuMemFree(neighbour)

  - name: whole-block-is-freed
    about: A buffer that has memory and mappings of its own gives them back when the other API frees it.
    source: "Driver API: cuMemFree, cuMemFreeHost; Runtime API: cudaFree, cudaFreeHost"
    matrix:
      kind:
        device-by-driver: {make: "cuMemAlloc(&p, 2 * MiB)", free: cudaFree}
        device-by-runtime: {make: "cudaMalloc(&p, 2 * MiB)", free: cuMemFree}
        pinned-by-driver: {make: "cuMemHostAlloc(&p, 64 * KiB, CU_MEMHOSTALLOC_WRITECOMBINED)", free: cudaFreeHost}
        pinned-by-runtime: {make: "cudaHostAlloc(&p, 64 * KiB, cudaHostAllocMapped)", free: cuMemFreeHost}
        managed-by-driver: {make: "cuMemAllocManaged(&p, 4 * KiB, CU_MEM_ATTACH_GLOBAL)", free: cudaFree, requires: managed_memory}
        managed-by-runtime: {make: "cudaMallocManaged(&p, 4 * KiB, cudaMemAttachGlobal)", free: cuMemFree, requires: managed_memory}
    steps:
      - no_leaks:
          - kind.make
          - kind.free(p)

  - name: range-is-unregistered
    about: Registering and unregistering a range leaves nothing behind.
    source: "Driver API: cuMemHostUnregister; Runtime API: cudaHostUnregister"
    requires: [host_register]
    steps:
      - p = host_alloc(4 * KiB)
      - no_leaks:
          - HostRegister(p, 4 * KiB, CU_MEMHOSTREGISTER_DEVICEMAP)
          - HostUnregister(p)
        rounds: 128

  - name: pointer-is-looked-up
    about: Asking what a pointer is leaves nothing behind, also if CUDA does not know it.
    source: "Driver API: cuPointerGetAttribute, cuPointerGetAttributes; Runtime API: cudaPointerGetAttributes"
    matrix:
      make: [device_alloc, host_alloc]
    steps:
      - p = make(64)
      - no_leaks: [AskPointer(p)]

  - name: allocation-is-described
    about: Asking for an allocation's range, and setting its attribute, leave nothing behind.
    source: "Driver API: cuMemGetAddressRange, cuPointerSetAttribute"
    steps:
      - cuMemAlloc(&p, 64)
      - unsigned int yes = 1
      - no_leaks:
          - cuMemGetAddressRange(&base, &size, p)
          - cuPointerSetAttribute(&yes, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, p)
      - cuMemFree(p)

  - name: pinned-buffer-is-described
    about: Asking for a pinned buffer's flags and device address leaves nothing behind.
    source: "Driver API: cuMemHostGetDevicePointer, cuMemHostGetFlags"
    steps:
      - p = new_pinned_buffer(64)
      - no_leaks: [AskPinned(p)]
      - cuMemFreeHost(p)

  - name: free-memory-is-asked
    about: Asking how much memory is free leaves nothing behind.
    source: "Driver API: cuMemGetInfo"
    steps:
      - no_leaks:
          - MemGetInfo(&unused, &total)

  - name: managed-range-is-steered
    about: Advice, prefetches and discards of one managed range leave nothing behind.
    source: "Programming Guide: Unified Memory"
    requires: [concurrent_managed_access]
    matrix:
      steer: [Advise, Prefetch, Discard]
    steps:
      - p = new_managed_buffer(2 * MiB)
      - stream = new_stream()
      - no_leaks:
          - steer(p, 2 * MiB, stream)
      - cuStreamDestroy(stream)
      - cuMemFree(p)

  - name: listener-is-unregistered
    about: A listener for memory notifications leaves nothing behind once it is unregistered.
    source: "Driver API: cuDeviceUnregisterAsyncNotification"
    matrix:
      api:
        driver: {add: cuDeviceRegisterAsyncNotification, remove: cuDeviceUnregisterAsyncNotification, listener: (CUasyncCallback)on_call}
        runtime: {add: cudaDeviceRegisterAsyncNotification, remove: cudaDeviceUnregisterAsyncNotification, listener: (cudaAsyncCallback)on_call}
    steps:
      - status = api.add(dev, api.listener, NULL, &first)
      - assume(status != CUDA_ERROR_NOT_SUPPORTED, "the device sends no notifications")
      - no_leaks:
          - api.add(dev, api.listener, NULL, &handle)
          - api.remove(dev, handle)
      - api.remove(dev, first)
