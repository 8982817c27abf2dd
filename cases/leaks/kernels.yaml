suite: leaks/kernels
# The kernels are looked up before the rounds: `function` for the driver, and `entry` for the runtime.
twins:
  Plain(function, entry, arguments, stream):
    driver: cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, arguments, NULL)
    runtime: cudaLaunchKernel(entry, {1, 1, 1}, {1, 1, 1}, arguments, 0, stream)
  Configured(function, entry, arguments, stream):
    driver: cuLaunchKernelEx(&{1, 1, 1, 1, 1, 1, 0, stream, [{.id = CU_LAUNCH_ATTRIBUTE_PRIORITY}], 1}, function, arguments, NULL)
    runtime: cudaLaunchKernelExC(&{{1, 1, 1}, {1, 1, 1}, 0, stream, [{.id = cudaLaunchAttributePriority}], 1}, entry, arguments)
  Cooperative(function, entry, arguments, stream):
    driver:
      - requires: [cooperative_launch]
      - cuLaunchCooperativeKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, arguments)
    runtime:
      - requires: [cooperative_launch]
      - cudaLaunchCooperativeKernel(entry, {1, 1, 1}, {1, 1, 1}, arguments, 0, stream)
  Attributes(function, entry):
    driver:
      - cuFuncGetAttribute(&registers, CU_FUNC_ATTRIBUTE_NUM_REGS, function)
      - cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, -1)
      - cuFuncSetCacheConfig(function, CU_FUNC_CACHE_PREFER_NONE)
      - cuFuncGetModule(&module, function)
      - cuFuncGetName(&name, function)
      - cuFuncGetParamInfo(function, 0, &offset, &size)
      - cuFuncIsLoaded(&state, function)
      - cuFuncLoad(function)
    runtime:
      - cudaFuncGetAttributes(&all, entry)
      - cudaFuncSetAttribute(entry, cudaFuncAttributePreferredSharedMemoryCarveout, -1)
      - cudaKernelSetAttributeForDevice(entry, cudaFuncAttributePreferredSharedMemoryCarveout, -1, dev)
      - cudaFuncGetName(&name, entry)
      - cudaFuncGetParamInfo(entry, 0, &offset, &size)
  Occupancy(function, entry):
    driver:
      - cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function, 64, 0)
      - cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, function, 64, 0, 0)
      - cuOccupancyAvailableDynamicSMemPerBlock(&room, function, 1, 64)
      - cuOccupancyMaxPotentialBlockSize(&grid, &block, function, NULL, 0, 64)
      - cuOccupancyMaxPotentialBlockSizeWithFlags(&grid, &block, function, NULL, 0, 64, 0)
    runtime:
      - cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, entry, 64, 0)
      - cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, entry, 64, 0, 0)
      - cudaOccupancyAvailableDynamicSMemPerBlock(&room, entry, 1, 64)
  Search(library):
    driver: &search
      - LibraryGetKernel(&found, library, "touch")
      - LibraryGetKernelCount(&count, library)
      - LibraryEnumerateKernels(&listed, 1, library)
      - LibraryGetGlobal(&address, &size, library, "tally")
      - managed = LibraryGetManaged(&shared, &bytes, library, "absent")
      - unified = LibraryGetUnifiedFunction(&function, library, "absent")
    runtime: *search
routines:
  kernel_attributes(function, entry):
    - cuKernelGetAttribute(&registers, CU_FUNC_ATTRIBUTE_NUM_REGS, entry, dev)
    - cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, -1, entry, dev)
    - cuKernelSetCacheConfig(entry, CU_FUNC_CACHE_PREFER_NONE, dev)
    - cuKernelGetFunction(&loaded, entry)
    - cuKernelGetLibrary(&library, entry)
    - cuKernelGetName(&name, entry)
    - cuKernelGetParamInfo(entry, 0, &offset, &size)
    - cuLibraryGetModule(&module, library)
cases:
  - name: launch-has-finished
    about: A kernel launch of any form leaves nothing behind.
    source: "Driver API: cuLaunchKernel, cuLaunchKernelEx, cuLaunchCooperativeKernel; Runtime API: cudaLaunchKernel"
    requires: [runtime >= 12.8]
    matrix:
      launch: [Plain, Configured, Cooperative]
    steps:
      - function = kernel("add")
      - entry = library_kernel("add")
      - arguments = args(device_alloc(4), 1)
      - stream = new_stream()
      - no_leaks:
          - launch(function, entry, arguments, stream)
        rounds: 2048
      - cuStreamDestroy(stream)

  - name: launch-is-awaited
    about: Launching into a default stream and waiting for it leaves nothing behind.
    source: "Driver API: cuLaunchKernel, Stream synchronization behavior"
    matrix:
      stream: [NULL, CU_STREAM_PER_THREAD]
    steps:
      - function = kernel("nothing")
      - no_leaks:
          - cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, NULL, NULL)
          - StreamSynchronize(stream)

  - name: kernel-is-asked
    about: Reading and setting a kernel's attributes, and working out its occupancy, leave nothing behind.
    source: "Driver API: cuFuncGetAttribute, cuKernelGetAttribute, Occupancy"
    requires: [runtime >= 12.8]
    matrix:
      ask: [Attributes, Occupancy, kernel_attributes]
    steps:
      - function = kernel("add")
      - entry = library_kernel("add")
      - no_leaks:
          - ask(function, entry)

  - name: module-is-unloaded
    about: A module whose kernel has been looked up leaves nothing behind once it is unloaded.
    source: "Driver API: cuModuleUnload"
    ptx: &small |
      .version 6.0
      .target sm_50
      .address_size 64
      .visible .global .align 4 .u32 tally;
      .visible .entry touch()
      {
          red.global.add.u32 [tally], 1;
          ret;
      }
    matrix:
      way:
        plain: {load: "cuModuleLoadData(&module, text)"}
        options: {load: "cuModuleLoadDataEx(&module, text, 0, NULL, NULL)"}
    steps:
      - text = ptx_of("touch")
      - no_leaks:
          - way.load
          - cuModuleGetFunction(&function, module, "touch")
          - cuModuleUnload(module)

  - name: module-is-searched
    about: Looking up a module's kernels and variables leaves nothing behind.
    source: "Driver API: cuModuleGetFunction, cuModuleGetGlobal"
    ptx: *small
    steps:
      - cuModuleLoadData(&module, ptx_of("touch"))
      - no_leaks:
          - cuModuleGetFunction(&function, module, "touch")
          - cuModuleGetGlobal(&address, &size, module, "tally")
          - cuModuleGetLoadingMode(&mode)
          - when: [runtime >= 12.4, driver >= 12.4]
            then:
              - cuModuleGetFunctionCount(&count, module)
              - cuModuleEnumerateFunctions(&listed, 1, module)
      - cuModuleUnload(module)

  - name: library-is-unloaded
    about: A library that has been loaded into the context leaves nothing behind once the other API unloads it.
    source: "Driver API: cuLibraryUnload; Runtime API: cudaLibraryUnload"
    ptx: *small
    matrix:
      by:
        driver: {load: cuLibraryLoadData, unload: cudaLibraryUnload}
        runtime: {load: cudaLibraryLoadData, unload: cuLibraryUnload}
    steps:
      - text = ptx_of("touch")
      - no_leaks:
          - by.load(&library, text, NULL, NULL, 0, NULL, NULL, 0)
          - cuLibraryGetKernel(&entry, library, "touch")
          - cuKernelGetFunction(&function, entry)
          - by.unload(library)
        rounds: 128

  - name: library-is-searched
    about: Looking up a library's kernels and variables leaves nothing behind.
    source: "Driver API: Library Management"
    ptx: *small
    steps:
      - cuLibraryLoadData(&library, ptx_of("touch"), NULL, NULL, 0, NULL, NULL, 0)
      - no_leaks: [Search(library)]
      - cuLibraryUnload(library)

  - name: linker-is-destroyed
    about: A linker that has finished a link leaves nothing behind once it is destroyed.
    source: "Driver API: cuLinkDestroy"
    ptx: *small
    steps:
      - text = ptx_of("touch")
      - length = 0
      - for: i in 0..1 * KiB
        do:
          - if: length == i && text[i] != 0
            then: [length = i + 1]
      - no_leaks:
          - cuLinkCreate(0, NULL, NULL, &state)
          - cuLinkAddData(state, CU_JIT_INPUT_PTX, text, length + 1, "input", 0, NULL, NULL)
          - cuLinkComplete(state, &image, &size)
          - cuLinkDestroy(state)
        rounds: 16
