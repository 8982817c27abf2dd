# Launches of kernels that were registered as nvcc's host code does it. Their source is harness/images/program.cu.
suite: compiled/launch
routines:
  per_thread_by_stub(stub, grid, block, shared, stream, arguments): cudaLaunchKernel_ptsz(stub, grid, block, arguments, shared, stream)
  per_thread_by_handle(stub, grid, block, shared, stream, arguments):
    - requires: [runtime >= 12.4]
    - __cudaGetKernel(&handle, stub)
    - __cudaLaunchKernel_ptsz(handle, grid, block, arguments, shared, stream)
  configuration_is(x, shared, stream):
    - __cudaPopCallConfiguration(&grid, &block, &bytes, &queue)
    - grid.x == x && grid.y == x + 1 && grid.z == x + 2
    - block.x == x + 3 && block.y == x + 4 && block.z == x + 5
    - bytes == shared
    - (cudaStream_t)queue == stream
  cluster_is(out, x, y, z):
    - word_at(out + 32) == x
    - word_at(out + 36) == y
    - word_at(out + 40) == z
cases:
  - name: kernel-sees-its-launch
    about: Each form of launch runs a registered kernel once in every thread, with the grid, block and shared memory asked for.
    source: "Programming Guide: Kernel Configuration; Runtime API: cudaLaunchKernel, cudaGetFuncBySymbol, cudaGraphAddKernelNode"
    matrix:
      launch: [chevrons_by_stub, chevrons_by_handle, stub_configured, stub_cooperative, stub_as_kernel, stub_through_driver, stub_in_graph,
        per_thread_by_stub, per_thread_by_handle]
    steps:
      - stub = compiled_kernel(binary, program_image(), "shape")
      - out = device_alloc(44)
      - launch(stub, {2, 3, 4}, {5, 6, 1}, 49, NULL, args(out))
      - cudaDeviceSynchronize()
      - launch_shape_is(out, 2, 3, 4, 5, 6, 1, 49)
      - word_at(out + 28) == 720
      - again = device_alloc(44)
      - launch(stub, {3, 1, 2}, {4, 2, 7}, 0, NULL, args(again))
      - cudaDeviceSynchronize()
      - launch_shape_is(again, 3, 1, 2, 4, 2, 7, 0)
      - unregister_binary(binary)

  - name: large-dimensions-arrive-whole
    about: A grid that is wider than 16 bits count, and the longest grid and block in each other dimension, reach the kernel.
    source: "Programming Guide: Features and Technical Specifications"
    matrix:
      size:
        x: {gx: 70001, gy: 1, gz: 1, bx: 1, by: 1, bz: 64}
        y: {gx: 1, gy: 65535, gz: 1, bx: 2, by: 1, bz: 1}
        z: {gx: 1, gy: 1, gz: 65535, bx: 1, by: 2, bz: 1}
        block-x: {gx: 2, gy: 1, gz: 1, bx: 1024, by: 1, bz: 1}
        block-y: {gx: 2, gy: 1, gz: 1, bx: 1, by: 1024, bz: 1}
    steps:
      - stub = compiled_kernel(binary, program_image(), "shape")
      - out = device_alloc(44)
      - chevrons(stub, {size.gx, size.gy, size.gz}, {size.bx, size.by, size.bz}, 0, NULL, args(out))
      - cudaStreamSynchronize(NULL)
      - launch_shape_is(out, size.gx, size.gy, size.gz, size.bx, size.by, size.bz, 0)
      - word_at(out + 28) == size.gx * size.gy * size.gz * size.bx * size.by * size.bz
      - unregister_binary(binary)

  - name: launch-waits-its-turn
    about: A launch returns at once, and runs after what its stream holds, with the arguments that it had at the call.
    source: "Programming Guide: Kernel Configuration, Launching Kernels in CUDA Streams"
    matrix:
      launch: [chevrons_by_stub, chevrons_by_handle, stub_configured, stub_cooperative, stub_as_kernel, per_thread_by_stub, per_thread_by_handle]
    steps:
      - stub = compiled_kernel(binary, program_image(), "append")
      - word = device_alloc(4)
      - stream = new_stream()
      - unsigned int digit = 1
      - launch(stub, {1, 1, 1}, {1, 1, 1}, 0, stream, [&word, &digit])
      - cudaStreamSynchronize(stream)
      - gate = hold(stream)
      - enqueue_digit(word, 2, stream)
      - digit = 3
      - launch(stub, {1, 1, 1}, {1, 1, 1}, 0, stream, [&word, &digit])
      - digit = 9
      - digits_after(gate, word) == 123
      - cuStreamDestroy(stream)
      - unregister_binary(binary)

  - name: per-thread-build-launches-on-its-own-stream
    about: In a program built for per-thread default streams, a launch that names no stream goes to the calling thread's.
    source: "Runtime API: Stream synchronization behavior"
    matrix:
      launch: [per_thread_by_stub, per_thread_by_handle]
    steps:
      - stub = compiled_kernel(binary, program_image(), "append")
      - word = device_alloc(4)
      - run_stub(stub, 1, args(word, 1))
      - cuStreamBeginCapture(CU_STREAM_PER_THREAD, CU_STREAM_CAPTURE_MODE_RELAXED)
      - launch(stub, {1, 1, 1}, {1, 1, 1}, 0, NULL, args(word, 2))
      - cuStreamEndCapture(CU_STREAM_PER_THREAD, &graph)
      - word_at(word) == 1
      - graph_run_once(graph)
      - word_at(word) == 12
      - cuGraphDestroy(graph)
      - unregister_binary(binary)

  - name: per-thread-build-is-told-of-a-refused-launch
    about: In a program built for per-thread default streams, a launch of too large a block is refused and runs nothing.
    source: "Runtime API: cudaLaunchKernel"
    steps:
      - stub = compiled_kernel(binary, program_image(), "append")
      - word = device_alloc(4)
      - threads = attribute_of_device(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK) + 1
      - cudaLaunchKernel_ptsz(stub, {1, 1, 1}, {threads, 1, 1}, args(word, 1), 0, NULL) != cudaSuccess
      - when: runtime >= 12.4
        then:
          - __cudaGetKernel(&handle, stub)
          - __cudaLaunchKernel_ptsz(handle, {1, 1, 1}, {threads, 1, 1}, args(word, 2), 0, NULL) != cudaSuccess
      - cudaDeviceSynchronize()
      - word_at(word) == 0
      - unregister_binary(binary)

  - name: launch-without-a-stream-uses-the-legacy-stream
    about: In an ordinary build, a launch that names no stream waits for the work of a blocking stream.
    source: "Runtime API: Stream synchronization behavior"
    requires: [legacy_default_stream]
    steps:
      - stub = compiled_kernel(binary, program_image(), "append")
      - word = device_alloc(4)
      - run_stub(stub, 1, args(word, 1))
      - cuStreamCreate(&stream, CU_STREAM_DEFAULT)
      - gate = hold(stream)
      - enqueue_digit(word, 2, stream)
      - chevrons(stub, {1, 1, 1}, {1, 1, 1}, 0, NULL, args(word, 3))
      - digits_after(gate, word) == 123
      - cuStreamDestroy(stream)
      - unregister_binary(binary)

  - name: configurations-nest
    about: A launch keeps its configuration while its arguments are evaluated, which may launch further kernels.
    source: "Programming Guide: Kernel Configuration"
    steps:
      - stream = new_stream()
      - for: i in 0..5
        do:
          - "__cudaPushCallConfiguration({i + 1, i + 2, i + 3}, {i + 4, i + 5, i + 6}, 100 + i, i % 2 ? stream : NULL) == 0"
      - for: i in 0..5
        do:
          - "configuration_is(5 - i, 104 - i, i % 2 ? stream : NULL)"
      - cuStreamDestroy(stream)

  - name: each-thread-has-its-own-configuration
    about: A launch that another thread begins meanwhile does not change this thread's configuration.
    source: "Programming Guide: Kernel Configuration"
    steps:
      - __cudaPushCallConfiguration({1, 2, 3}, {4, 5, 6}, 100, CU_STREAM_LEGACY) == 0
      - thread:
          - __cudaPushCallConfiguration({2, 3, 4}, {5, 6, 7}, 200, CU_STREAM_PER_THREAD) == 0
      - configuration_is(1, 100, CU_STREAM_LEGACY)
      - thread:
          - configuration_is(2, 200, CU_STREAM_PER_THREAD)

  - name: refused-launch-becomes-the-last-error
    about: A launch that the kernel's bounds or the device rule out runs nothing and leaves an error, and the next launch works.
    source: "Programming Guide: Error Checking in CUDA, Launch Bounds"
    matrix:
      asked:
        empty-grid: {blocks: 0, threads: 1, shared: 16}
        over-the-bound: {blocks: 1, threads: 129, shared: 16}
        shared-without-opting-in: {blocks: 1, threads: 1, shared: 48 * KiB}
    steps:
      - stub = compiled_kernel(binary, program_image(), "stage")
      - from = buffer_holding(device_alloc, patterned(16, 1), 16)
      - out = device_alloc(16)
      - status = chevrons(stub, {asked.blocks, 1, 1}, {asked.threads, 1, 1}, asked.shared, NULL, args(out, from, 16))
      - status != cudaSuccess
      - cudaGetLastError() == status
      - cudaDeviceSynchronize()
      - repeats(peek(out, 16), 16, [0])
      - chevrons(stub, {1, 1, 1}, {128, 1, 1}, 16, NULL, args(out, from, 16))
      - cudaGetLastError()
      - cudaDeviceSynchronize()
      - has_pattern(peek(out, 16), 16, 1)
      - unregister_binary(binary)

  - name: cluster-is-given-at-the-launch
    about: A registered kernel runs in clusters of the size that a launch attribute gives.
    source: "Programming Guide: Thread Block Clusters"
    requires: [CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH != 0]
    matrix:
      cluster:
        wide: {x: 4, y: 1, z: 1}
        deep: {x: 1, y: 3, z: 2}
    steps:
      - stub = compiled_kernel(binary, program_image(), "shape")
      - out = device_alloc(44)
      - cudaLaunchAttribute size = {.id = cudaLaunchAttributeClusterDimension, .val.clusterDim = {cluster.x, cluster.y, cluster.z}}
      - cudaLaunchKernelExC(&{{8, 3, 4}, {32, 1, 1}, 0, NULL, &size, 1}, stub, args(out))
      - cudaStreamSynchronize(NULL)
      - launch_shape_is(out, 8, 3, 4, 32, 1, 1, 0)
      - cluster_is(out, cluster.x, cluster.y, cluster.z)
      - unregister_binary(binary)

  - name: cluster-is-compiled-in
    about: A kernel with __cluster_dims__ runs in such clusters from an ordinary launch, and refuses a grid that they do not divide.
    source: "Programming Guide: Thread Block Clusters"
    requires: [CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH != 0]
    steps:
      - stub = compiled_kernel(binary, program_image(), "clustered_shape")
      - out = device_alloc(44)
      - chevrons(stub, {4, 5, 2}, {32, 1, 1}, 0, NULL, args(out)) != cudaSuccess
      - chevrons(stub, {4, 6, 2}, {32, 1, 1}, 0, NULL, args(out))
      - cudaStreamSynchronize(NULL)
      - word_at(out + 28) == 4 * 6 * 2 * 32
      - cluster_is(out, 2, 3, 1)
      - unregister_binary(binary)
