# The symbols that a program built for a per-thread default stream calls. For them NULL is that stream.
suite: costs/per-thread
twins:
  BeginCapture(stream):
    driver: cuStreamBeginCapture_v2_ptsz(stream, CU_STREAM_CAPTURE_MODE_RELAXED)
    runtime: cudaStreamBeginCapture_ptsz(stream, cudaStreamCaptureModeRelaxed)
cases:
  - name: stream
    about: Asking about the per-thread stream, and ordering it, cost what they did.
    basis: observed
    steps:
      - event = new_event()
      - time: query
        rounds: 200
        do: StreamQuery_ptsz(NULL)
      - time: synchronize
        rounds: 200
        do: StreamSynchronize_ptsz(NULL)
      - time: is it capturing
        rounds: 500
        do: StreamIsCapturing_ptsz(NULL, &status)
      - time: record
        rounds: 100
        do: EventRecord_ptsz(event, NULL)
      - cuEventSynchronize(event)
      - time: wait for a finished event
        rounds: 200
        do: StreamWaitEvent_ptsz(NULL, event, 0)
      - cuEventDestroy(event)

  - name: capture
    about: Beginning and ending a capture through these symbols cost what they did.
    basis: observed
    steps:
      - CUstream streams[10]
      - CUgraph graphs[10]
      - for: i in 0..10
        do: cuStreamCreate(&streams[i], CU_STREAM_NON_BLOCKING)
      - for: batch in 0..3
        do:
          - time: begin
            for: i in 0..10
            do: BeginCapture(streams[i])
          - time: end
            for: i in 0..10
            do: StreamEndCapture_ptsz(streams[i], &graphs[i])
          - for: i in 0..10
            do: cuGraphDestroy(graphs[i])
      - for: i in 0..10
        do: cuStreamDestroy(streams[i])

  - name: host-function
    about: Queuing a host function on the per-thread stream costs what it did.
    basis: observed
    steps:
      - counter = callback()
      - gate = hold(CU_STREAM_PER_THREAD)
      - time: launch
        rounds: 25
        do: LaunchHostFunc_ptsz(NULL, on_call, counter)
      - release(gate)
      - cuStreamSynchronize(CU_STREAM_PER_THREAD)
      - calls(counter) == 25

  - name: compiled-kernel
    about: Launching a compiled kernel on the per-thread stream costs what it did.
    basis: observed
    steps:
      - stub = compiled_kernel(binary, program_image(), "append")
      - arguments = args(device_alloc(4), 0)
      - run_stub(stub, 1, arguments)
      - time: launch
        rounds: 100
        do: cudaLaunchKernel_ptsz(stub, {1, 1, 1}, {1, 1, 1}, arguments, 0, NULL)
      - cudaDeviceSynchronize()
      - unregister_binary(binary)
