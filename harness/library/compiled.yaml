# What nvcc's host code does: it registers a fat binary's kernels and variables with the runtime, and launches with <<<>>>.
routines:
  # The fat binaries of harness/images/program.cu, managed.cu, parameters.cu and tensor.cu.
  program_image():
    - requires: [driver >= 12.0, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 6]
    - file_bytes("images/program.fatbin")
  managed_image():
    - requires: [managed_memory, driver >= 12.0, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 6]
    - file_bytes("images/managed.fatbin")
  parameters_image():
    - requires: [driver >= 12.1, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 7]
    - file_bytes("images/parameters.fatbin")
  tensor_image():
    - requires: [driver >= 12.0, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED != 0]
    - file_bytes("images/tensor.fatbin")

  # Gives the handle of a fat binary. Register its contents, and then call __cudaRegisterFatBinaryEnd.
  register_binary(image):
    # The wrapper's magic number, with version 1 in the upper half; then the fat binary.
    - wrapper = (unsigned long long *)host_alloc(24)
    - wrapper[0] = 0x1466243b1
    - wrapper[1] = (unsigned long long)image
    - __cudaRegisterFatBinary(wrapper)
  # Gives the kernel's stub: the host address by which the runtime knows it.
  register_kernel(binary, name):
    - stub = host_alloc(1)
    - __cudaRegisterFunction(binary, stub, name, name, -1, NULL, NULL, NULL, NULL, NULL)
    - stub
  # Each gives the symbol of a __device__ or a __constant__ variable.
  register_device(binary, name, size):
    - symbol = host_alloc(size)
    - __cudaRegisterVar(binary, symbol, name, name, 0, size, 0, 0)
    - symbol
  register_constant(binary, name, size):
    - symbol = host_alloc(size)
    - __cudaRegisterVar(binary, symbol, name, name, 0, size, 1, 0)
    - symbol
  # Gives the place of the pointer through which host code reaches a __managed__ variable.
  register_managed(binary, name, size):
    - place = (void **)host_alloc(8)
    - __cudaRegisterManagedVar(binary, place, name, name, 0, size, 0, 0)
    - place
  # Gives that pointer, which is also the variable's symbol, as the host's first use does.
  # The static runtime sets no pointer for a fat binary that comes after its start, which no program of nvcc's has.
  use_managed(binary, place):
    - requires: [not linked_runtime]
    - __cudaInitModule(binary) != 0
    - place[0] != NULL
    - place[0]
  # What the program's end, or dlclose, does. Runtime 11.8 unloads the code only at its next call, which must not be another case's.
  unregister_binary(binary):
    - __cudaUnregisterFatBinary(binary)
    - cudaFree(NULL)
  # Registers a fat binary with one kernel. It binds the name given as `binary`, and gives the stub.
  compiled_kernel(binary, image, name):
    - binary = register_binary(image)
    - stub = register_kernel(binary, name)
    - __cudaRegisterFatBinaryEnd(binary)
    - stub

  # stub<<<grid, block, shared, stream>>>(arguments), as the nvcc of the runtime's version writes it. Gives the launch's status.
  chevrons(stub, grid, block, shared, stream, arguments):
    - when: runtime >= 13.0
      then:
        - chevrons_by_handle(stub, grid, block, shared, stream, arguments)
      else:
        - chevrons_by_stub(stub, grid, block, shared, stream, arguments)
  # The same, as nvcc writes it before 13.0.
  chevrons_by_stub(stub, grid, block, shared, stream, arguments):
    - __cudaPushCallConfiguration(grid, block, shared, stream) == 0
    - __cudaPopCallConfiguration(&its_grid, &its_block, &its_shared, &its_stream)
    - cudaLaunchKernel(stub, its_grid, its_block, arguments, its_shared, its_stream)
  # The same, as nvcc writes it from 13.0.
  chevrons_by_handle(stub, grid, block, shared, stream, arguments):
    - requires: [runtime >= 12.4]
    - __cudaPushCallConfiguration(grid, block, shared, stream) == 0
    - __cudaGetKernel(&handle, stub)
    - __cudaPopCallConfiguration(&its_grid, &its_block, &its_shared, &its_stream)
    - __cudaLaunchKernel(handle, its_grid, its_block, arguments, its_shared, its_stream)

  # The other ways to launch a stub, with the same parameters.
  stub_configured(stub, grid, block, shared, stream, arguments):
    - cudaLaunchKernelExC(&{grid, block, shared, stream, NULL, 0}, stub, arguments)
  stub_cooperative(stub, grid, block, shared, stream, arguments):
    - requires: [cooperative_launch]
    - cudaLaunchCooperativeKernel(stub, grid, block, arguments, shared, stream)
  stub_as_kernel(stub, grid, block, shared, stream, arguments):
    - requires: [runtime >= 12.8]
    - cudaGetKernel(&handle, stub)
    - cudaLaunchKernel(handle, grid, block, arguments, shared, stream)
  stub_through_driver(stub, grid, block, shared, stream, arguments):
    - dim3 blocks = grid
    - dim3 threads = block
    - cuLaunchKernel(function_of_stub(stub), blocks.x, blocks.y, blocks.z, threads.x, threads.y, threads.z, shared, stream, arguments, NULL)
  # This one also waits for the stream.
  stub_in_graph(stub, grid, block, shared, stream, arguments):
    - graph = graph_new()
    - cudaGraphAddKernelNode(&node, graph, NULL, 0, &{stub, grid, block, shared, arguments})
    - replay_capture(graph, stream)
    - cuGraphDestroy(graph)

  # Runs a stub as one block, and waits for it.
  run_stub(stub, threads, arguments):
    - chevrons(stub, {1, 1, 1}, {threads, 1, 1}, 0, NULL, arguments)
    - cudaStreamSynchronize(NULL)
  function_of_stub(stub):
    - cudaGetFuncBySymbol(&function, stub)
    - function
  # The 256 bytes that read_device, read_constant or read_managed finds in its variable.
  bytes_read_by(stub):
    - out = device_alloc(256)
    - run_stub(stub, 256, args(out))
    - peek(out, 256)
