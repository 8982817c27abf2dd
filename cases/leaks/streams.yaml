suite: leaks/streams
# Twins inside a twin follow it, so a round that has one body for both sides costs two variants.
twins:
  Describe(stream, other):
    driver: &describe
      - StreamGetFlags(stream, &flags)
      - StreamGetPriority(stream, &priority)
      - when: [runtime >= 12.0, driver >= 12.0]
        then: ["StreamGetId(stream, &id)"]
      - when: [runtime >= 12.8, driver >= 12.8]
        then: ["StreamGetDevice(stream, &device)"]
      - cuStreamGetCtx(stream, &context)
    runtime: *describe
  Attributes(stream, other):
    driver: &attributes
      - StreamSetAttribute(stream, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &{.syncPolicy = CU_SYNC_POLICY_SPIN})
      - StreamGetAttribute(stream, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &value)
      - StreamCopyAttributes(other, stream)
    runtime: *attributes
  Poll(stream, other):
    driver: &poll
      - StreamQuery(stream)
      - StreamSynchronize(stream)
      - DeviceSynchronize()
    runtime: *poll
  RecordAndWait(event, stream, other):
    driver: &record_and_wait
      - EventRecord(event, stream)
      - StreamWaitEvent(other, event, 0)
      - EventRecordWithFlags(event, other, 0)
    runtime: *record_and_wait
  Time(start, end, stream):
    driver: &time
      - EventRecord(start, stream)
      - EventRecord(end, stream)
      - EventSynchronize(end)
    runtime: *time
  ReadEvents(start, end):
    driver: &read_events
      - EventQuery(end)
      - EventSynchronize(end)
      - EventElapsedTime(&milliseconds, start, end)
    runtime: *read_events
  PollBusy(stream, event):
    driver: &poll_busy
      - StreamQuery(stream) == CUDA_ERROR_NOT_READY
      - EventQuery(event) == CUDA_ERROR_NOT_READY
    runtime: *poll_busy
cases:
  - name: stream-is-made-and-destroyed
    about: A destroyed stream leaves nothing behind, whichever API makes and destroys it.
    source: "Driver API: cuStreamDestroy; Runtime API: cudaStreamDestroy"
    matrix:
      way:
        flags: {make: "StreamCreate(&stream, CU_STREAM_NON_BLOCKING)"}
        priority: {make: "StreamCreateWithPriority(&stream, 0, -1)"}
        plain: {make: cudaStreamCreate(&stream)}
    steps:
      - no_leaks:
          - way.make
          - StreamDestroy(stream)

  - name: stream-is-destroyed-with-work-queued
    about: A stream that is destroyed before its work has finished is released afterwards.
    source: "Driver API: cuStreamDestroy"
    steps:
      - word = device_alloc(4)
      - no_leaks:
          - stream = new_stream()
          - cuMemsetD32Async(word, 1, 1, stream)
          - StreamDestroy(stream)
          - cuCtxSynchronize()

  - name: stream-is-asked
    about: Reading, setting and polling a stream leave nothing behind.
    source: "Driver API: cuStreamQuery, cuStreamGetFlags, cuStreamSetAttribute"
    matrix:
      ask: [Describe, Attributes, Poll]
    steps:
      - stream = new_stream()
      - other = new_stream()
      - no_leaks:
          - ask(stream, other)
      - cuStreamDestroy(stream)
      - cuStreamDestroy(other)

  - name: event-is-made-and-destroyed
    about: A destroyed event leaves nothing behind, whichever API makes and destroys it.
    source: "Driver API: cuEventDestroy; Runtime API: cudaEventDestroy"
    matrix:
      way:
        untimed: {make: "EventCreate(&event, CU_EVENT_DISABLE_TIMING)"}
        plain: {make: cudaEventCreate(&event)}
    steps:
      - no_leaks:
          - way.make
          - EventDestroy(event)

  - name: event-is-destroyed-while-pending
    about: An event that is destroyed right after its record is released once the record has completed.
    source: "Driver API: cuEventDestroy"
    matrix:
      flags: [CU_EVENT_DEFAULT, CU_EVENT_BLOCKING_SYNC]
    steps:
      - stream = new_stream()
      - no_leaks:
          - cuEventCreate(&event, flags)
          - cuEventRecord(event, stream)
          - EventDestroy(event)
          - cuStreamSynchronize(stream)
      - cuStreamDestroy(stream)

  - name: event-is-recorded-and-awaited
    about: Recording one event again and again, and making another stream wait for it, leaves nothing behind.
    source: "Driver API: cuEventRecord, cuStreamWaitEvent"
    steps:
      - stream = new_stream()
      - other = new_stream()
      - event = new_event()
      - no_leaks:
          - RecordAndWait(event, stream, other)
      - cuEventDestroy(event)
      - cuStreamDestroy(stream)
      - cuStreamDestroy(other)

  - name: events-time-work
    about: Timing with a pair of events leaves nothing behind.
    source: "Driver API: cuEventElapsedTime"
    matrix:
      part:
        recording: {step: "Time(start, end, NULL)"}
        reading: {step: "ReadEvents(start, end)"}
    steps:
      - cuEventCreate(&start, 0)
      - cuEventCreate(&end, 0)
      - cuEventRecord(start, NULL)
      - cuEventRecord(end, NULL)
      - cuEventSynchronize(end)
      - no_leaks: [part.step]
      - cuEventDestroy(start)
      - cuEventDestroy(end)

  - name: context-records-and-awaits-an-event
    about: Recording a whole context in an event, and making it wait for one, leaves nothing behind.
    source: "Driver API: cuCtxRecordEvent, cuCtxWaitEvent"
    steps:
      - context = current_context()
      - event = new_event()
      - no_leaks:
          - cuCtxRecordEvent(context, event)
          - cuCtxWaitEvent(context, event)
      - cuEventDestroy(event)

  - name: busy-stream-is-polled
    about: Polling a stream and an event that are not ready leaves nothing behind.
    source: "Driver API: cuStreamQuery, cuEventQuery"
    steps:
      - stream = new_stream()
      - event = new_event()
      - gate = hold(stream)
      - cuEventRecord(event, stream)
      - no_leaks:
          - PollBusy(stream, event)
      - release(gate)
      - cuEventDestroy(event)
      - cuStreamDestroy(stream)

  - name: callback-has-run
    about: A host function or stream callback leaves nothing behind once it has run.
    source: "Driver API: cuLaunchHostFunc, cuStreamAddCallback"
    matrix:
      kind:
        function: {queue: "LaunchHostFunc(stream, on_call, counter)"}
        callback: {queue: "StreamAddCallback(stream, on_stream_call, counter, 0)"}
    steps:
      - stream = new_stream()
      - counter = callback()
      - no_leaks:
          - kind.queue
          - cuStreamSynchronize(stream)
      - calls(counter) > 0
      - cuStreamDestroy(stream)

  - name: memory-operations-have-run
    about: Writing and awaiting a value in stream order leaves nothing behind.
    source: "Driver API: Stream Memory Operations"
    requires: [stream_memory_ops_64]
    steps:
      - word = device_alloc(8)
      - stream = new_stream()
      # Any value is at least 0, so no wait can block.
      - no_leaks:
          - cuStreamWriteValue32_v2(stream, word, 1, 0)
          - cuStreamWriteValue64_v2(stream, word, 1, 0)
          - cuStreamWaitValue32_v2(stream, word, 0, CU_STREAM_WAIT_VALUE_GEQ)
          - cuStreamWaitValue64_v2(stream, word, 0, CU_STREAM_WAIT_VALUE_GEQ)
          - cuStreamBatchMemOp_v2(stream, 1, [{.writeValue = {.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32, .address = word, .value = 1}}], 0)
      - cuStreamDestroy(stream)
