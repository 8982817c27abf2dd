# What `requires` and `when` can name. A stack has a capability if all of its requirements hold.
# Attributes are those of the device under test, read through the driver without a context.
# `wsl`, `gvisor`, `container`, `mig`, `vgpu` and `confidential` are capabilities too: the platforms that the harness detects.
# So is `linked_runtime`, which --runtime linked gives.

mempools: [CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED != 0]
# Pinned pools at a host NUMA node, and at the host as a whole.
host_numa_pools: [mempools, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED != 0]
host_pools: [mempools, CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED != 0]
# Pools that can be exported as POSIX file descriptors.
pool_ipc: [mempools, not wsl, CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES & 1]

managed_memory: [CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY != 0]
concurrent_managed_access: [managed_memory, CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS != 0]
managed_pools: [mempools, concurrent_managed_access, driver >= 13.0]
pageable_memory_access: [CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS != 0]
unified_addressing: [CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING != 0]
integrated: [CU_DEVICE_ATTRIBUTE_INTEGRATED != 0]

host_register: [CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED != 0]
read_only_host_register: [host_register, CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED != 0]
# The GPU reaches registered memory at the address that the CPU uses.
registered_at_host_address: [host_register, CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM != 0]

vmm: [CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED != 0]
vmm_posix: [vmm, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED != 0]
rdma: [CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED != 0]
vmm_rdma: [vmm, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED != 0]

ipc_events: [CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED != 0]
# cuIpcGetMemHandle has no attribute of its own, and integrated GPUs may lack it.
ipc_memory: [unified_addressing, ipc_events, not integrated]

stream_priorities: [CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED != 0]
concurrent_kernels: [CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS != 0]
# Before driver 12.0 these needed an option of the kernel module.
stream_memory_ops: [driver >= 12.0]
stream_memory_ops_64: [stream_memory_ops, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS != 0]
cooperative_launch: [CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH != 0]

# More than one process may have a context on the GPU.
shared_gpu: [CU_DEVICE_ATTRIBUTE_COMPUTE_MODE == 0]
multi_gpu: [devices >= 2]

# What the null stream means, which --default-stream decides.
legacy_default_stream: [default_stream == CU_STREAM_LEGACY]
