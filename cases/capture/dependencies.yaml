# A capturing stream's "tips" are the nodes that its next node will depend on.
suite: capture/dependencies
twins:
  UpdateTips(stream, nodes, count, flags):
    driver:
      - when: runtime >= 13.0
        then:
          - cuStreamUpdateCaptureDependencies(stream, nodes, NULL, count, flags)
        else:
          - cuStreamUpdateCaptureDependencies(stream, nodes, count, flags)
    runtime:
      - when: runtime >= 13.0
        then:
          - cudaStreamUpdateCaptureDependencies(stream, nodes, NULL, count, flags)
        else:
          - cudaStreamUpdateCaptureDependencies(stream, nodes, count, flags)
routines:
  # The graph that a stream is capturing into.
  graph_of(stream):
    - when: runtime >= 13.0
      then:
        - cuStreamGetCaptureInfo(stream, &status, NULL, &graph, NULL, NULL, NULL)
      else:
        - cuStreamGetCaptureInfo_v2(stream, &status, NULL, &graph, NULL, NULL)
    - graph
cases:
  - name: idle-stream-has-no-capture-info
    about: A stream that is not capturing says so.
    source: "Driver API: cuStreamGetCaptureInfo"
    steps:
      - stream = new_stream()
      - StreamCaptureInfo(stream, &status, NULL, NULL, NULL, NULL)
      - status == CU_STREAM_CAPTURE_STATUS_NONE
      - cuStreamDestroy(stream)

  - name: each-capture-has-its-own-id
    about: A capture has one id for both APIs, and the next capture of that stream has another.
    source: "Driver API: cuStreamGetCaptureInfo"
    steps:
      - word = device_alloc(4)
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - StreamCaptureInfo(stream, &status, &first, NULL, NULL, NULL)
      - status == CU_STREAM_CAPTURE_STATUS_ACTIVE
      - enqueue_digit(word, 1, stream)
      - StreamCaptureInfo(stream, &status, &again, NULL, NULL, NULL)
      - again == first
      - discard_capture(stream, 1)
      - cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL)
      - StreamCaptureInfo(stream, &next_status, &second, NULL, NULL, NULL)
      - second != first
      - discard_capture(stream, 0)
      - cuStreamDestroy(stream)

  - name: info-names-graph-and-tips
    about: Capture info gives the graph that the capture will return, and as tips no node at first and then the latest.
    source: "Driver API: cuStreamGetCaptureInfo"
    steps:
      - word = device_alloc(4)
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - StreamCaptureInfo(stream, &first_status, NULL, &growing, &no_tips, &none)
      - none == 0
      - enqueue_digit(word, 1, stream)
      - cuMemsetD8Async(word, 0, 4, stream)
      - StreamCaptureInfo(stream, &second_status, NULL, NULL, &tips, &count)
      - count == 1
      - cuGraphNodeGetType(tips[0], &type)
      - type == CU_GRAPH_NODE_TYPE_MEMSET
      - captured_node_count(growing) == 2
      - StreamEndCapture(stream, &graph)
      - graph == growing
      - cuGraphDestroy(graph)
      - cuStreamDestroy(stream)

  - name: node-is-spliced-into-a-capture
    about: A node added by hand behind the tips, and then made the tip, runs between captured work.
    source: "Driver API: cuStreamGetCaptureInfo, cuStreamUpdateCaptureDependencies"
    steps:
      - word = device_alloc(4)
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - enqueue_digit(word, 1, stream)
      - StreamCaptureInfo(stream, &status, NULL, &growing, &tips, &count)
      - cudaGraphAddMemsetNode(&node, growing, tips, count, &{.dst = word, .value = 5, .elementSize = 4, .width = 1, .height = 1})
      - UpdateTips(stream, [node], 1, CU_STREAM_SET_CAPTURE_DEPENDENCIES)
      - enqueue_digit(word, 2, stream)
      - cuStreamEndCapture(stream, &graph)
      - captured_edge_count(graph) == 2
      - replay_capture(graph, stream)
      - word_at(word) == 52
      - cuGraphDestroy(graph)
      - cuStreamDestroy(stream)

  - name: update-adds-or-replaces-tips
    about: Two nodes join the stream's tip or replace it, as the flags say, and the next node depends on the result.
    source: "Driver API: cuStreamUpdateCaptureDependencies"
    matrix:
      update:
        add: {flags: CU_STREAM_ADD_CAPTURE_DEPENDENCIES, tips: 3}
        set: {flags: CU_STREAM_SET_CAPTURE_DEPENDENCIES, tips: 2}
    steps:
      - word = device_alloc(4)
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - enqueue_digit(word, 1, stream)
      - growing = graph_of(stream)
      - cuGraphAddEmptyNode(&first, growing, NULL, 0)
      - cudaGraphAddEmptyNode(&second, growing, NULL, 0)
      - UpdateTips(stream, [first, second], 2, update.flags)
      - StreamCaptureInfo(stream, &status, NULL, NULL, &nodes, &count)
      - count == update.tips
      - enqueue_digit(word, 2, stream)
      - cuStreamEndCapture(stream, &graph)
      - captured_edge_count(graph) == update.tips
      - cuGraphDestroy(graph)
      - cuStreamDestroy(stream)

  - name: cleared-tips-start-a-new-root
    about: After the tips are set to none the next node is a root, and the work left behind does not count as unjoined.
    source: "Driver API: cuStreamUpdateCaptureDependencies"
    steps:
      - word = device_alloc(4)
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - enqueue_digit(word, 1, stream)
      - UpdateTips(stream, NULL, 0, CU_STREAM_SET_CAPTURE_DEPENDENCIES)
      - enqueue_digit(word, 2, stream)
      - StreamEndCapture(stream, &graph)
      - cuGraphGetRootNodes(graph, NULL, &roots)
      - roots == 2
      - cuGraphDestroy(graph)
      - cuStreamDestroy(stream)

  - name: update-needs-a-capture
    about: The tips of a stream can be updated only while it captures.
    source: "Driver API: cuStreamUpdateCaptureDependencies"
    steps:
      - stream = new_stream()
      - UpdateTips(stream, NULL, 0, CU_STREAM_SET_CAPTURE_DEPENDENCIES) == CUDA_ERROR_ILLEGAL_STATE
      - cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL)
      - UpdateTips(stream, NULL, 0, CU_STREAM_SET_CAPTURE_DEPENDENCIES)
      - discard_capture(stream, 0)
      - cuStreamDestroy(stream)

  - name: tips-keep-their-edge-data
    about: Edge data given with a tip is read back with it, and a query that would drop it is refused.
    source: "Driver API: cuStreamUpdateCaptureDependencies, cuStreamGetCaptureInfo"
    requires: [runtime >= 13.0, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 9]
    steps:
      - word = device_alloc(4)
      - stream = capturing_stream(CU_STREAM_CAPTURE_MODE_GLOBAL)
      - enqueue_digit(word, 1, stream)
      - node = sole_captured_node(graph_of(stream))
      - StreamUpdateCaptureDependencies(stream, [node],
          [{.from_port = CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, .type = CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC}],
          1, CU_STREAM_SET_CAPTURE_DEPENDENCIES)
      - StreamGetCaptureInfo(stream, &status, NULL, NULL, &tips, &edges, &count)
      - count == 1
      - tips[0] == node
      - edges[0].from_port == CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC
      - edges[0].type == CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC
      - StreamGetCaptureInfo(stream, &status, NULL, NULL, &lossy, NULL, &count) == CUDA_ERROR_LOSSY_QUERY
      - abandon_capture(stream)
      - cuStreamDestroy(stream)

  - name: capture-extends-a-given-graph
    about: A capture into an existing graph puts its work behind the given nodes and returns that graph.
    source: "Driver API: cuStreamBeginCaptureToGraph"
    requires: [runtime >= 12.3, driver >= 12.3]
    steps:
      - word = device_alloc(4)
      - stream = new_stream()
      - GraphCreate(&graph, 0)
      - cudaGraphAddMemsetNode(&first, graph, NULL, 0, &{.dst = word, .value = 5, .elementSize = 4, .width = 1, .height = 1})
      - cuGraphAddEmptyNode(&second, graph, NULL, 0)
      - StreamBeginCaptureToGraph(stream, graph, [first, second], NULL, 2, CU_STREAM_CAPTURE_MODE_GLOBAL)
      - enqueue_digit(word, 1, stream)
      - StreamEndCapture(stream, &ended)
      - ended == graph
      - captured_node_count(graph) == 3
      - captured_edge_count(graph) == 2
      - replay_capture(graph, stream)
      - word_at(word) == 51
      - cuGraphDestroy(graph)
      - cuStreamDestroy(stream)

  - name: capture-to-graph-keeps-its-mode
    about: A relaxed capture into an existing graph allows allocation.
    source: "Driver API: cuStreamBeginCaptureToGraph, cuThreadExchangeStreamCaptureMode"
    requires: [runtime >= 12.3, driver >= 12.3]
    steps:
      - stream = new_stream()
      - cuGraphCreate(&graph, 0)
      - StreamBeginCaptureToGraph(stream, graph, NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_RELAXED)
      - cudaMalloc(&p, 256)
      - cuMemsetD8Async(p, 1, 256, stream)
      - discard_capture(stream, 1)
      - cuMemFree(p)
      - cuStreamDestroy(stream)

  - name: legacy-stream-cannot-capture-to-a-graph
    about: A capture into an existing graph cannot begin on the legacy stream.
    source: "Driver API: cuStreamBeginCaptureToGraph"
    requires: [runtime >= 12.3, driver >= 12.3]
    steps:
      - cuGraphCreate(&graph, 0)
      - status = StreamBeginCaptureToGraph(CU_STREAM_LEGACY, graph, NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_RELAXED)
      - status != CUDA_SUCCESS
      - observe(status)
      - cuGraphDestroy(graph)

  - name: older-query-describes-the-capture-alike
    about: The query of programs built for CUDA 11 and 12 gives what the newer one does, and is refused for a closed legacy stream.
    source: "Driver API: cuStreamGetCaptureInfo"
    requires: [runtime >= 13.0, driver >= 13.0]
    steps:
      - word = device_alloc(4)
      - cuStreamCreate(&stream, CU_STREAM_DEFAULT)
      - cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_RELAXED)
      - cuMemsetD32Async(word, 1, 1, stream)
      - cuStreamGetCaptureInfo(stream, &status, &id, &graph, &tips, NULL, &count)
      - tip = tips[0]
      - cuStreamGetCaptureInfo_v2(stream, &old_status, &old_id, &old_graph, &old_tips, &old_count)
      - old_status == CU_STREAM_CAPTURE_STATUS_ACTIVE && old_id == id && old_graph == graph
      - old_count == 1 && old_tips[0] == tip
      - cuStreamGetCaptureInfo_v2(CU_STREAM_LEGACY, &unknown, NULL, NULL, NULL, NULL) == CUDA_ERROR_STREAM_CAPTURE_IMPLICIT
      - discard_capture(stream, 1)
      - cuStreamDestroy(stream)
