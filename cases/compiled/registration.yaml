# Fat binaries come and go with a program's libraries, and outlast its contexts.
suite: compiled/registration
routines:
  # Binds `binary` and `reader`, and gives the symbol of the variable that the kernel reads.
  load_program(binary, reader):
    - binary = register_binary(program_image())
    - reader = register_kernel(binary, "read_device")
    - symbol = register_device(binary, "device_bytes", 256)
    - __cudaRegisterFatBinaryEnd(binary)
    - symbol
  put_pattern(symbol, seed):
    - cudaMemcpyToSymbol(symbol, patterned(256, seed), 256, 0, cudaMemcpyHostToDevice)
    - cudaStreamSynchronize(NULL)
  # What the kernel reads. It uses no built-in that needs a context.
  read_by_runtime(reader):
    - seen = host_alloc(256)
    - cudaMalloc(&out, 256)
    - run_stub(reader, 256, args(out))
    - cudaMemcpy(seen, out, 256, cudaMemcpyDeviceToHost)
    - cudaFree(out)
    - seen
  has_first_value(reader): read(unsigned int, read_by_runtime(reader)) == 0x04030201
cases:
  - name: program-is-loaded-into-each-context
    about: Code that is registered before any other call starts no context. It runs, with fresh variables, in the primary context, in a created one and after a reset.
    source: "Programming Guide: Runtime Initialization, Memory Space Specifiers; Runtime API: cudaDeviceReset, Interactions with the CUDA Driver API"
    requires: [shared_gpu]
    context: none
    steps:
      - symbol = load_program(binary, reader)
      - cuInit(0)
      - primary_is_inactive()
      - has_first_value(reader)
      - put_pattern(symbol, 1)
      - function = function_of_stub(reader)
      - create_context(&context, 0)
      - has_first_value(reader)
      - function_of_stub(reader) != function
      - put_pattern(symbol, 2)
      - has_pattern(read_by_runtime(reader), 256, 2)
      - cuCtxPopCurrent(&popped)
      - has_pattern(read_by_runtime(reader), 256, 1)
      - cudaDeviceReset()
      - has_first_value(reader)
      - put_pattern(symbol, 3)
      - has_pattern(read_by_runtime(reader), 256, 3)
      - unregister_binary(binary)

  - name: fat-binaries-keep-apart
    about: Twenty fat binaries with the same names in them each have their own kernel and variable, also after others have gone.
    source: "Programming Guide: Separate Compilation of GPU Code; Runtime API: cudaMemcpyToSymbol"
    steps:
      - void **binaries[20]
      - void *readers[20]
      - void *symbols[20]
      - for: i in 0..20
        do:
          - symbols[i] = load_program(binaries[i], readers[i])
      - for: i in 0..20
        do:
          - put_pattern(symbols[i], i)
      - for: i in 0..10
        do:
          - unregister_binary(binaries[2 * i])
      - for: i in 0..10
        do:
          - has_pattern(bytes_read_by(readers[2 * i + 1]), 256, 2 * i + 1)
          - unregister_binary(binaries[2 * i + 1])

  # This and the next are about a runtime that outlives a library. A static one is part of the library.
  - name: unregistering-ends-the-variables
    about: Once its fat binary is unregistered, as by dlclose, a symbol is unknown, and its memory is freed.
    basis: observed
    requires: [not linked_runtime]
    steps:
      - symbol = load_program(binary, reader)
      - cudaGetSymbolAddress(&address, symbol)
      - address_is_allocated(address)
      - unregister_binary(binary)
      - cudaGetSymbolAddress(&none, symbol) == cudaErrorInvalidSymbol
      - "!address_is_allocated(address)"

  - name: addresses-serve-the-next-library
    about: A library that is loaded where another was gets its own kernel and variable at the same host addresses.
    source: "Runtime API: cudaLaunchKernel, cudaGetSymbolAddress"
    requires: [not linked_runtime]
    steps:
      - symbol = load_program(binary, reader)
      - put_pattern(symbol, 1)
      - has_pattern(bytes_read_by(reader), 256, 1)
      - unregister_binary(binary)
      - next = register_binary(program_image())
      - __cudaRegisterFunction(next, reader, "read_constant", "read_constant", -1, NULL, NULL, NULL, NULL, NULL)
      - __cudaRegisterVar(next, symbol, "constant_bytes", "constant_bytes", 0, 256, 1, 0)
      - __cudaRegisterFatBinaryEnd(next)
      - read(unsigned int, bytes_read_by(reader)) == 0x08070605
      - put_pattern(symbol, 2)
      - has_pattern(bytes_read_by(reader), 256, 2)
      - unregister_binary(next)

  - name: other-thread-uses-what-was-registered
    about: A thread with no context launches a kernel that another thread registered, and they share its variable.
    source: "Programming Guide: Runtime Initialization"
    steps:
      - symbol = load_program(binary, reader)
      - thread:
          - has_first_value(reader)
          - put_pattern(symbol, 1)
      - has_pattern(bytes_read_by(reader), 256, 1)
      - unregister_binary(binary)

  - name: code-for-another-gpu-harms-nothing-else
    about: A kernel with no code for this GPU says so when it is used, and the program's other kernels run.
    source: "Runtime API: cudaErrorNoKernelImageForDevice"
    requires: [CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 7]
    steps:
      - foreign = compiled_kernel(old, file_bytes("images/mark-sm60.fatbin"), "mark")
      - append = compiled_kernel(binary, program_image(), "append")
      - word = device_alloc(4)
      - cudaLaunchKernel(foreign, {1, 1, 1}, {1, 1, 1}, args(word), 0, NULL) == cudaErrorNoKernelImageForDevice
      - run_stub(append, 1, args(word, 3))
      - word_at(word) == 3
      - unregister_binary(binary)
      - unregister_binary(old)

  - name: each-runtime-has-its-own-registrations
    about: A second runtime runs what was registered with it, has its own variables, and hands the first a function through the driver.
    basis: observed
    steps:
      - symbol = load_program(binary, reader)
      - put_pattern(symbol, 1)
      - second_runtime:
          - their_symbol = load_program(their_binary, their_reader)
          - cudaGetSymbolAddress(&none, symbol) == cudaErrorInvalidSymbol
          - has_first_value(their_reader)
          - put_pattern(their_symbol, 2)
          - function = function_of_stub(their_reader)
      - has_pattern(bytes_read_by(reader), 256, 1)
      - unregister_binary(binary)
      - out = device_alloc(256)
      - cuLaunchKernel(function, 1, 1, 1, 256, 1, 1, 0, NULL, args(out), NULL)
      - cuStreamSynchronize(NULL)
      - has_pattern(peek(out, 256), 256, 2)
      - second_runtime:
          - unregister_binary(their_binary)
