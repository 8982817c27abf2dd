suite: leaks/vmm
cases:
  - name: reservation-is-freed
    about: An address range that is reserved and freed leaves nothing behind.
    source: "Driver API: cuMemAddressFree"
    requires: [vmm]
    steps:
      - n = vmm_granule(0)
      - no_leaks:
          - cuMemAddressReserve(&range, n, 0, 0, 0)
          - cuMemAddressFree(range, n)

  - name: block-is-released
    about: A block that was never mapped is freed when its handle is released.
    source: "Driver API: cuMemRelease"
    requires: [vmm]
    steps:
      - n = vmm_granule(0)
      - no_leaks:
          - cuMemRelease(vmm_block(n, 0))

  - name: released-block-is-unmapped
    about: A block whose handle is gone is freed when it is unmapped.
    source: "Driver API: cuMemRelease, cuMemUnmap"
    requires: [vmm]
    steps:
      - n = vmm_granule(0)
      - cuMemAddressReserve(&range, n, 0, 0, 0)
      - no_leaks:
          - block = vmm_block(n, 0)
          - vmm_map_at(range, n, block)
          - cuMemRelease(block)
          - cuMemUnmap(range, n)
      - cuMemAddressFree(range, n)

  - name: mapping-is-asked
    about: Asking about a mapping, and retaining and releasing its handle, leave nothing behind.
    source: "Driver API: cuMemRetainAllocationHandle, cuMemGetAccess"
    requires: [vmm]
    steps:
      - n = vmm_granule(0)
      - block = vmm_block(n, 0)
      - p = vmm_map(n, block)
      - no_leaks:
          - vmm_granule(0) == n
          - vmm_access(p, dev) == CU_MEM_ACCESS_FLAGS_PROT_READWRITE
          - cuMemRetainAllocationHandle(&again, p)
          - cuMemGetAllocationPropertiesFromHandle(&properties, again)
          - cuMemRelease(again)
      - vmm_unmap(p, n)
      - cuMemRelease(block)

  - name: imported-block-is-released
    about: Exporting a block, importing it, and giving up both descriptor and handle leave nothing behind.
    source: "Driver API: cuMemExportToShareableHandle, cuMemImportFromShareableHandle"
    requires: [vmm_posix]
    steps:
      - n = vmm_granule(CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
      - block = vmm_block(n, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
      - no_leaks:
          - int fd = -1
          - cuMemExportToShareableHandle(&fd, block, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0)
          - cuMemImportFromShareableHandle(&imported, (void *)fd, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
          - close_fd(fd)
          - cuMemRelease(imported)
        rounds: 128
      - cuMemRelease(block)

  - name: dma-buf-is-closed
    about: A dma-buf leaves nothing behind once its descriptor is closed.
    source: "Driver API: cuMemGetHandleForAddressRange"
    requires: [CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED != 0]
    steps:
      - cuMemAlloc(&p, 2 * MiB)
      - no_leaks:
          - int fd = -1
          - cuMemGetHandleForAddressRange(&fd, p, 2 * MiB, CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, 0)
          - close_fd(fd)
      - cuMemFree(p)
