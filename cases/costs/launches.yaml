# What it costs the host to launch work, and how long the shortest work takes to come back.
suite: costs/launches
twins:
  LaunchEx(name, queue, arguments, attributes, count):
    driver: cuLaunchKernelEx(&{1, 1, 1, 1, 1, 1, 0, queue, attributes, count}, kernel(name), arguments, NULL)
    runtime:
      - requires: [runtime >= 12.8]
      - cudaLaunchKernelExC(&{{1, 1, 1}, {1, 1, 1}, 0, queue, attributes, count}, library_kernel(name), arguments)
cases:
  - name: kernel
    about: A launch costs what it did, into each kind of stream.
    basis: observed
    matrix:
      into:
        created: {stream: own}
        default: {stream: NULL}
        per-thread: {stream: CU_STREAM_PER_THREAD}
    steps:
      - own = new_stream()
      - time: launch
        rounds: 100
        do: Launch("nothing", 1, 1, NULL, into.stream)
      - cuStreamSynchronize(into.stream)
      - time: launch and wait
        rounds: 25
        do:
          - Launch("nothing", 1, 1, NULL, into.stream)
          - StreamSynchronize(into.stream)
      - cuStreamDestroy(own)

  - name: forms
    about: Each form of launch costs what it did.
    basis: observed
    steps:
      - stream = new_stream()
      - words = device_alloc(4 * KiB)
      - time: with arguments
        rounds: 100
        do: Launch("fill", 4, 256, args(words, 1024, 7), stream)
      - cuStreamSynchronize(stream)
      - time: of a large grid
        rounds: 50
        do: Launch("nothing", 1024, 1024, NULL, stream)
      - cuStreamSynchronize(stream)
      - time: with shared memory
        rounds: 100
        do: LaunchPlain("nothing", 2, 2, 2, 8, 4, 2, 32 * KiB, stream, NULL)
      - cuStreamSynchronize(stream)
      - time: configured
        rounds: 100
        do: LaunchEx("nothing", stream, NULL, NULL, 0)
      - cuStreamSynchronize(stream)
      - time: with an attribute
        rounds: 100
        do: LaunchEx("nothing", stream, NULL, [{CU_LAUNCH_ATTRIBUTE_PRIORITY}], 1)
      - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)

  - name: cooperative
    about: A cooperative launch costs what it did.
    basis: observed
    steps:
      - stream = new_stream()
      - time: launch
        rounds: 50
        do: LaunchCooperative("nothing", 1, 1, 1, 1, 1, 1, 0, stream, NULL)
      - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)

  - name: behind-running-work
    about: Calls that must not wait for a busy stream cost what they did.
    basis: observed
    steps:
      - stream = new_stream()
      - event = new_event()
      - p = device_alloc(4 * KiB)
      - pinned = new_pinned_buffer(4 * KiB)
      - gate = hold(stream)
      - time: launch
        rounds: 50
        do: Launch("nothing", 1, 1, NULL, stream)
      - time: record
        rounds: 50
        do: EventRecord(event, stream)
      - time: query the event
        rounds: 200
        do: EventQuery(event) == CUDA_ERROR_NOT_READY
      - time: query the stream
        rounds: 200
        do: StreamQuery(stream) == CUDA_ERROR_NOT_READY
      - time: upload
        rounds: 25
        do: UploadAsync(p, pinned, 4 * KiB, stream)
      - time: fill
        rounds: 25
        do: MemsetAsync(p, 0, 4 * KiB, stream)
      - release(gate)
      - cuStreamSynchronize(stream)
      - free_pinned_buffer(pinned, 4 * KiB)
      - cuEventDestroy(event)
      - cuStreamDestroy(stream)

  - name: host-function
    about: Queuing a host function, and getting it called, cost what they did.
    basis: observed
    steps:
      - stream = new_stream()
      - counter = callback()
      # Most of this is the wait for a sleeping thread to wake, which differs between machines with one driver.
      - time: launch and wait
        rounds: 15
        factor: 3
        do:
          - LaunchHostFunc(stream, on_call, counter)
          - StreamSynchronize(stream)
      # Held, the stream does not call them while more are queued.
      - gate = hold(stream)
      - time: launch
        rounds: 25
        do: LaunchHostFunc(stream, on_call, counter)
      - time: add a callback
        rounds: 25
        do: StreamAddCallback(stream, on_stream_call, counter, 0)
      - release(gate)
      - cuStreamSynchronize(stream)
      - calls(counter) == 65
      - cuStreamDestroy(stream)

  - name: memory-operations
    about: Writing a word from a stream, and waiting for one, cost what they did.
    basis: observed
    requires: [stream_memory_ops]
    steps:
      - stream = new_stream()
      - word = device_alloc(4)
      - time: write
        rounds: 50
        do: cuStreamWriteValue32_v2(stream, word, 1, 0)
      - cuStreamSynchronize(stream)
      - word_at(word) == 1
      - time: wait
        rounds: 50
        do: cuStreamWaitValue32_v2(stream, word, 0, CU_STREAM_WAIT_VALUE_GEQ)
      - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)
