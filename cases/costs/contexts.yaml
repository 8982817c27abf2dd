# The questions and settings that frameworks put around nearly every other call.
suite: costs/contexts
cases:
  - name: device
    about: Asking about the device, and waiting for it, cost what they did.
    basis: observed
    steps:
      - time: get the current device
        rounds: 1000
        do: CurrentDevice(&current)
      - time: get an attribute
        rounds: 1000
        do: DeviceGetAttribute(&count, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, dev)
      - time: get the version
        rounds: 1000
        do: DriverGetVersion(&version)
      - time: get the priority range
        rounds: 500
        do: StreamPriorityRange(&least, &greatest)
      - time: get the free memory
        rounds: 15
        do: MemGetInfo(&free, &total)
      - time: synchronize when idle
        rounds: 100
        do: DeviceSynchronize()
      - time: launch and synchronize
        rounds: 25
        do:
          - Launch("nothing", 1, 1, NULL, NULL)
          - DeviceSynchronize()

  - name: driver
    about: The driver's calls on the current context cost what they did.
    basis: observed
    steps:
      - context = current_context()
      - time: get
        rounds: 1000
        do: cuCtxGetCurrent(&got)
      - time: set
        rounds: 1000
        do: cuCtxSetCurrent(context)
      - time: push and pop
        rounds: 500
        do:
          - cuCtxPushCurrent(context)
          - cuCtxPopCurrent(&popped)
      - time: get the primary context's state
        rounds: 500
        do: cuDevicePrimaryCtxGetState(dev, &flags, &active)
      - time: get a limit
        rounds: 500
        do: cuCtxGetLimit(&limit, CU_LIMIT_STACK_SIZE)
      - time: count the devices
        rounds: 1000
        do: cuDeviceGetCount(&count)
      - time: get a device
        rounds: 1000
        do: cuDeviceGet(&device, dev)
      - time: initialize again
        rounds: 1000
        do: cuInit(0)
      - time: name an error
        rounds: 500
        do: cuGetErrorString(CUDA_ERROR_NOT_READY, &text)

  - name: runtime
    about: The runtime's calls on the current device and the last error cost what they did.
    basis: observed
    steps:
      - time: set the device
        rounds: 500
        do: cudaSetDevice(dev)
      - time: count the devices
        rounds: 1000
        do: cudaGetDeviceCount(&count)
      - time: get the properties
        rounds: 5
        do: cudaGetDeviceProperties(&properties, dev)
      - time: get the last error
        rounds: 1000
        do: cudaGetLastError()
      - time: peek at the last error
        rounds: 1000
        do: cudaPeekAtLastError()
      - time: name an error
        rounds: 500
        do: cudaGetErrorString(cudaErrorNotReady) != NULL
      - time: free nothing
        rounds: 500
        do: cudaFree(NULL)

  - name: named-context
    about: Waiting for an idle context that the call names costs what it did.
    basis: observed
    requires: [runtime >= 13.0, driver >= 13.0]
    steps:
      - context = current_context()
      - time: synchronize when idle
        rounds: 100
        do: cuCtxSynchronize_v2(context)
