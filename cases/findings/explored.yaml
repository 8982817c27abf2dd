# Defects that `cuconform explore` found in NVIDIA's drivers; see docs/findings.md.
suite: findings/explored
cases:
  - name: upload-waits-for-the-legacy-stream
    about: An upload from pinned memory reads it only after the work that the legacy stream's rules put before the upload.
    source: "Driver API: Stream synchronization behavior, cuMemcpyHtoDAsync"
    known_defects:
      driver: "< 596"
      status: fail
      step: word_at
      note: A small upload on a stream with no work of its own reads its source at once.
    matrix:
      order:
        legacy-first: {writer: CU_STREAM_LEGACY, uploader: stream}
        legacy-second: {writer: stream, uploader: CU_STREAM_LEGACY}
    steps:
      - word = device_alloc(4)
      - cuMemAllocHost(&pinned, 4)
      - fill(pinned, 4, [0])
      - cuStreamCreate(&stream, CU_STREAM_DEFAULT)
      - gate = hold(order.writer)
      - cuLaunchKernel(kernel("fill"), 1, 1, 1, 1, 1, 1, 0, order.writer, args(pinned, 1, 7), NULL)
      - cuMemcpyHtoDAsync(word, pinned, 4, order.uploader)
      - release(gate)
      - cuCtxSynchronize()
      - word_at(word) == 7
      - cuStreamDestroy(stream)
      - cuMemFreeHost(pinned)

  - name: event-ends-with-its-stream
    about: An event without timing is complete once the blocking stream that recorded it has been waited for.
    source: "Driver API: cuStreamSynchronize, cuEventRecord, cuEventQuery"
    known_defects:
      driver: "< 596"
      status: fail
      step: cuEventQuery
      note: An event without timing waits for the legacy stream's work, and the stream that recorded it does not.
    steps:
      - cuEventCreate(&event, CU_EVENT_DISABLE_TIMING)
      - cuStreamCreate(&stream, CU_STREAM_DEFAULT)
      - gate = hold(CU_STREAM_LEGACY)
      - cuEventRecord(event, stream)
      - release_after(gate, 200)
      - cuStreamSynchronize(stream)
      - cuEventQuery(event)
      - cuCtxSynchronize()
      - cuEventDestroy(event)
      - cuStreamDestroy(stream)

  # As it was found. It is disruptive because much the same steps have also faulted the GPU.
  - name: disabled-node-keeps-the-order
    about: A launch of a graph whose first node is disabled keeps its place among the launches and copies around it.
    source: "Driver API: cuGraphNodeSetEnabled, cuGraphLaunch"
    tags: [disruptive]
    requires: [driver >= 12.0, runtime >= 12.0, legacy_default_stream, CU_DEVICE_ATTRIBUTE_MPS_ENABLED == 0]
    known_defects:
      driver: "< 596"
      status: [fail, flaky]
      note: The order across a disabled memset node is lost. It is a race.
    steps:
      - for: round in 0..100
        do:
          - cuCtxGetCurrent(&context)
          - cuMemAlloc(&device1, 32)
          - cuMemsetD8(device1, 0xfb, 32)
          - cuMemAlloc(&device2, 32)
          - cuStreamCreate(&stream1, CU_STREAM_DEFAULT)
          - cuGraphCreate(&graph1, 0)
          - cuGraphAddMemsetNode(&node1, graph1, NULL, 0, &{.dst = device2 + 16, .value = 0xeb47e51f, .elementSize = 4, .width = 3, .height = 1}, context)
          - cuGraphAddMemsetNode(&node2, graph1, [node1], 1, &{.dst = device2 + 16, .value = 0x2c8bbf9f, .elementSize = 4, .width = 3, .height = 1}, context)
          - cuGraphAddKernelNode(&node3, graph1, [node2], 1, &{kernel("append"), 1, 1, 1, 1, 1, 1, 0, args(device1 + 28, 3)})
          - cuGraphInstantiateWithFlags(&exec1, graph1, 0)
          - cuGraphLaunch(exec1, stream1)
          - cuGraphLaunch(exec1, stream1)
          - cuGraphNodeSetEnabled(exec1, node1, 0)
          - cuGraphExecUpdate(exec1, graph1, &out1)
          - cuGraphLaunch(exec1, stream1)
          - unsigned char out2[32]
          - cuMemcpyDtoH(out2, device1, 32)
          - repeats(out2, 28, [0xfb])
          - repeats(out2 + 28, 4, [0xc5, 0x4d, 0x50, 0x50])
          - cuGraphExecDestroy(exec1)
          - cuGraphDestroy(graph1)
          - cuMemFree(device1)
          - cuMemFree(device2)
          - cuStreamDestroy(stream1)
