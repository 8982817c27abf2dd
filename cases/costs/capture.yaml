suite: costs/capture
cases:
  - name: life
    about: Beginning and ending a capture cost what they did.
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
            do: StreamBeginCapture(streams[i], CU_STREAM_CAPTURE_MODE_RELAXED)
          - time: end
            for: i in 0..10
            do: StreamEndCapture(streams[i], &graphs[i])
          - for: i in 0..10
            do: cuGraphDestroy(graphs[i])
      - for: i in 0..10
        do: cuStreamDestroy(streams[i])

  - name: status
    about: Asking whether a stream is capturing costs what it did, when it is and when it is not.
    basis: observed
    steps:
      - stream = new_stream()
      - CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_GLOBAL
      - time: exchange the mode
        rounds: 1000
        do: ThreadExchangeStreamCaptureMode(&mode)
      - time: is an idle stream capturing
        rounds: 500
        do: StreamIsCapturing(stream, &status)
      - time: information on an idle stream
        rounds: 500
        do: StreamCaptureInfo(stream, &status, &id, NULL, NULL, NULL)
      - cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL)
      - time: is it capturing
        rounds: 500
        do: StreamIsCapturing(stream, &status)
      - time: information
        rounds: 500
        do: StreamCaptureInfo(stream, &status, &id, NULL, NULL, NULL)
      - discard_capture(stream, 0)
      - cuStreamDestroy(stream)

  - name: work
    about: Capturing each kind of work costs what it did.
    basis: observed
    steps:
      - p = device_alloc(8 * KiB)
      - event = new_event()
      - side = new_stream()
      - stream = new_stream()
      # The first graph's nodes take new pages, and later ones reuse them.
      - for: batch in 0..3
        do:
          - cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL)
          - time: a launch
            rounds: 50
            do: Launch("nothing", 1, 1, NULL, stream)
          - time: a copy
            rounds: 25
            do: CopyOnDeviceAsync(p + 4 * KiB, p, 4 * KiB, stream)
          - time: a fill
            rounds: 25
            do: MemsetAsync(p, 0, 4 * KiB, stream)
          - time: a fork and a join
            rounds: 25
            do:
              - EventRecord(event, stream)
              - StreamWaitEvent(side, event, 0)
              - EventRecord(event, side)
              - StreamWaitEvent(stream, event, 0)
          - discard_capture(stream, 100)
      - cuEventDestroy(event)
      - cuStreamDestroy(side)
      - cuStreamDestroy(stream)

  - name: status-before-cuda-13
    about: The query that programs built for CUDA 11 and 12 put to a capturing stream costs what it did.
    basis: observed
    steps:
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - time: information
        rounds: 500
        do: cuStreamGetCaptureInfo_v2(stream, &status, &id, NULL, NULL, NULL)
      - discard_capture(stream, 0)
      - cuStreamDestroy(stream)
