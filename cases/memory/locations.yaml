suite: memory/locations
cases:
  - name: missing-device-is-no-location
    about: Each call that takes a location refuses an ordinal past the last device, and takes the device under test.
    basis: observed
    requires: [runtime >= 13.0, driver >= 13.0]
    matrix:
      use:
        advise: {call: "MemAdvise(p, 4 * KiB, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, {CU_MEM_LOCATION_TYPE_DEVICE, id})"}
        prefetch: {call: "MemPrefetchAsync(p, 4 * KiB, {CU_MEM_LOCATION_TYPE_DEVICE, id}, 0, stream)"}
        prefetch-batch: {call: "MemPrefetchBatchAsync([p], [4 * KiB], 1, [{CU_MEM_LOCATION_TYPE_DEVICE, id}], [0], 1, 0, stream)"}
        discard-batch: {call: "MemDiscardAndPrefetchBatchAsync([p], [4 * KiB], 1, [{CU_MEM_LOCATION_TYPE_DEVICE, id}], [0], 1, 0, stream)"}
    steps:
      - requires: [concurrent_managed_access]
      - p = new_managed_buffer(4 * KiB)
      - stream = new_stream()
      - id = devices
      - use.call != CUDA_SUCCESS
      - id = dev
      - use.call == CUDA_SUCCESS
      - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)
      - cuMemFree(p)

  - name: missing-device-has-no-block-or-pool
    about: No block can be created on an ordinal past the last device, and that location has no default or current pool.
    basis: observed
    requires: [runtime >= 13.0, driver >= 13.0]
    matrix:
      use:
        block:
          call: cuMemCreate(&block, vmm_granule(0), &{.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE, devices}}, 0)
          requires: vmm
        default-pool: {call: "MemGetDefaultMemPool(&pool, &{CU_MEM_LOCATION_TYPE_DEVICE, devices}, CU_MEM_ALLOCATION_TYPE_PINNED)", requires: mempools}
        current-pool: {call: "MemGetMemPool(&pool, &{CU_MEM_LOCATION_TYPE_DEVICE, devices}, CU_MEM_ALLOCATION_TYPE_PINNED)", requires: mempools}
    steps:
      - use.call != CUDA_SUCCESS

  - name: later-range-of-a-batch-is-checked
    about: A batch of discards is refused if its second range is not managed memory.
    basis: observed
    requires: [runtime >= 13.0, driver >= 13.0, concurrent_managed_access]
    steps:
      - p = new_managed_buffer(4 * KiB)
      - other = device_alloc(4 * KiB)
      - stream = new_stream()
      - MemDiscardBatchAsync([p, other], [4 * KiB, 4 * KiB], 2, 0, stream) != CUDA_SUCCESS
      - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)
      - cuMemFree(p)

  - name: later-prefetch-of-a-batch-is-checked
    about: A batch of discards with prefetches is refused if its second range is not managed memory, or is to go to a missing device.
    basis: observed
    requires: [runtime >= 13.0, driver >= 13.0, concurrent_managed_access]
    steps:
      - p = new_managed_buffer(4 * KiB)
      - second = new_managed_buffer(4 * KiB)
      - other = device_alloc(4 * KiB)
      - stream = new_stream()
      - MemDiscardAndPrefetchBatchAsync([p, other], [4 * KiB, 4 * KiB], 2, [{CU_MEM_LOCATION_TYPE_DEVICE, dev}], [0], 1, 0, stream) != CUDA_SUCCESS
      - MemDiscardAndPrefetchBatchAsync([p, second], [4 * KiB, 4 * KiB], 2,
          [{CU_MEM_LOCATION_TYPE_DEVICE, dev}, {CU_MEM_LOCATION_TYPE_DEVICE, devices}], [0, 1], 2, 0, stream) != CUDA_SUCCESS
      - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)
      - cuMemFree(p)
      - cuMemFree(second)
