suite: devices/identity
cases:
  - name: both-apis-count-the-same-devices
    about: The two APIs count the same devices, and every ordinal below the count names one.
    source: "Driver API: cuDeviceGetCount, cuDeviceGet; Runtime API: cudaGetDeviceCount"
    steps:
      - cuDeviceGetCount(&count)
      - cudaGetDeviceCount(&same)
      - count == devices && same == count
      - for: i in 0..count
        do:
          - cuDeviceGet(&device, i)
          - cuDeviceGetAttribute(&bus, CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, device)
          - cudaDeviceGetAttribute(&same_bus, cudaDevAttrPciBusId, i)
          - bus == same_bus
      - cuDeviceGet(&none, count) != CUDA_SUCCESS

  - name: name-uuid-and-memory-agree
    about: The driver and the runtime's properties give one name, UUID and amount of memory.
    source: "Driver API: cuDeviceGetName, cuDeviceGetUuid, cuDeviceTotalMem; Runtime API: cudaGetDeviceProperties"
    steps:
      - cudaGetDeviceProperties(&properties, dev)
      - name = host_alloc(256)
      - cuDeviceGetName(name, 256, dev)
      - read(char, name) != 0
      - same_text(name, properties.name)
      - cuDeviceGetUuid_v2(&uuid, dev)
      - same_bytes(uuid.bytes, properties.uuid.bytes, 16)
      - cuDeviceTotalMem(&bytes, dev)
      - bytes > 0
      - bytes == properties.totalGlobalMem

  - name: long-name-is-cut-to-the-buffer
    about: A name that does not fit is shortened, and nothing is written past the length given.
    source: "Driver API: cuDeviceGetName"
    steps:
      - whole = host_alloc(256)
      - cuDeviceGetName(whole, 256, dev)
      - short_name = host_alloc(256)
      - fill(short_name, 256, [0x7e])
      - cuDeviceGetName(short_name, 4, dev)
      - same_bytes(short_name, whole, 3)
      - repeats(short_name + 4, 252, [0x7e])

  - name: bus-id-leads-back-to-the-device
    about: The bus id that one API prints is the other's too, and finds the same device.
    source: "Driver API: cuDeviceGetPCIBusId, cuDeviceGetByPCIBusId; Runtime API: cudaDeviceGetPCIBusId, cudaDeviceGetByPCIBusId"
    steps:
      - id = host_alloc(32)
      - same = host_alloc(32)
      - cuDeviceGetPCIBusId(id, 32, dev)
      - cudaDeviceGetPCIBusId(same, 13, dev)
      - same_text(id, same)
      - read(char, id + 10) == '.'
      - DeviceGetByPCIBusId(&found, id)
      - found == dev

  - name: device-is-chosen-by-its-own-properties
    about: Given a device's properties, the runtime chooses a device of at least that compute capability.
    source: "Runtime API: cudaChooseDevice"
    steps:
      - cudaGetDeviceProperties(&wanted, dev)
      - cudaChooseDevice(&chosen, &wanted)
      - chosen >= 0 && chosen < devices
      - cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, chosen)
      - major >= wanted.major

  - name: deprecated-queries-match-the-attributes
    about: The driver's old capability and property queries give the values of the attributes that replaced them.
    source: "Driver API: cuDeviceComputeCapability, cuDeviceGetProperties"
    steps:
      - cuDeviceComputeCapability(&major, &minor, dev)
      - major == attribute_of_device(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
      - minor == attribute_of_device(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)
      - cuDeviceGetProperties(&old, dev)
      - old.maxThreadsPerBlock == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)
      - old.maxThreadsDim[0] == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X)
      - old.maxThreadsDim[1] == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y)
      - old.maxThreadsDim[2] == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z)
      - old.maxGridSize[0] == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X)
      - old.maxGridSize[1] == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y)
      - old.maxGridSize[2] == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z)
      - old.memPitch == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_PITCH)
      - old.sharedMemPerBlock == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)
      - old.totalConstantMemory == attribute_of_device(CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY)
      - old.SIMDWidth == attribute_of_device(CU_DEVICE_ATTRIBUTE_WARP_SIZE)
      - old.regsPerBlock == attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK)
      - old.textureAlign == attribute_of_device(CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT)

  - name: kernel-sees-the-advertised-hardware
    about: The warp size that a kernel sees is the advertised one, and it has identifiers for at least the advertised multiprocessors.
    source: "PTX ISA: Special Registers"
    ptx: |
      .version 6.0
      .target sm_50
      .address_size 64
      .visible .entry hardware(.param .u64 out)
      {
          .reg .b32 %v;
          .reg .b64 %at;
          ld.param.u64 %at, [out];
          mov.u32 %v, WARP_SZ;
          st.u32 [%at], %v;
          mov.u32 %v, %nsmid;
          st.u32 [%at+4], %v;
          ret;
      }
    steps:
      - out = device_alloc(8)
      - run_function(kernel("hardware"), args(out))
      - DeviceGetAttribute(&warp, CU_DEVICE_ATTRIBUTE_WARP_SIZE, dev)
      - word_at(out) == warp
      - DeviceGetAttribute(&multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, dev)
      - multiprocessors >= 1 && word_at(out + 4) >= multiprocessors

  - name: linear-texture-width-agrees
    about: Both APIs give one largest width for a linear texture of each element size.
    source: "Driver API: cuDeviceGetTexture1DLinearMaxWidth; Runtime API: cudaDeviceGetTexture1DLinearMaxWidth"
    matrix:
      element:
        byte: {format: CU_AD_FORMAT_UNSIGNED_INT8, channels: 1, description: "&{8, 0, 0, 0, cudaChannelFormatKindUnsigned}"}
        float4: {format: CU_AD_FORMAT_FLOAT, channels: 4, description: "&{32, 32, 32, 32, cudaChannelFormatKindFloat}"}
    steps:
      - cuDeviceGetTexture1DLinearMaxWidth(&width, element.format, element.channels, dev)
      - cudaDeviceGetTexture1DLinearMaxWidth(&same, element.description, dev)
      - width > 0 && same == width
      - cuDeviceGetTexture1DLinearMaxWidth(&a, element.format, element.channels, devices) != CUDA_SUCCESS
      - cudaDeviceGetTexture1DLinearMaxWidth(&b, element.description, devices) != cudaSuccess

  - name: host-atomics-agree
    about: Both APIs report the same native host atomics, and refuse an empty list.
    source: "Driver API: cuDeviceGetHostAtomicCapabilities; Runtime API: cudaDeviceGetHostAtomicCapabilities"
    steps:
      - unsigned int by_driver[2] = [0x40000000, 0x40000000]
      - unsigned int by_runtime[2] = [0x20000000, 0x20000000]
      - cuDeviceGetHostAtomicCapabilities(by_driver, [CU_ATOMIC_OPERATION_INTEGER_ADD, CU_ATOMIC_OPERATION_CAS], 2, dev)
      - cudaDeviceGetHostAtomicCapabilities(by_runtime, [cudaAtomicOperationIntegerAdd, cudaAtomicOperationCAS], 2, dev)
      - by_driver[0] == by_runtime[0] && by_driver[1] == by_runtime[1]
      - observe(by_driver[0])
      - DeviceGetHostAtomicCapabilities(by_driver, [CU_ATOMIC_OPERATION_CAS], 0, dev) == CUDA_ERROR_INVALID_VALUE

  - name: multiprocessor-affinity-needs-mps
    about: Without MPS the device does not offer contexts limited to a number of multiprocessors.
    source: "Driver API: cuDeviceGetExecAffinitySupport, cuCtxCreate"
    requires: [CU_DEVICE_ATTRIBUTE_MPS_ENABLED == 0]
    steps:
      - cuDeviceGetExecAffinitySupport(&supported, CU_EXEC_AFFINITY_TYPE_SM_COUNT, dev)
      - supported == 0
      - cuDeviceGetExecAffinitySupport(&none, CU_EXEC_AFFINITY_TYPE_SM_COUNT, devices) != CUDA_SUCCESS
