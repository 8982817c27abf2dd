suite: graphs/update
routines:
  # Fills 16 bytes, appends a digit to the first word, copies the 16 bytes after themselves and calls the host.
  pipeline(p, byte, digit, counter):
    - graph = graph_new()
    - filled = graph_fill(graph, NULL, 0, p, byte, 16)
    - appended = graph_digit(graph, [filled], 1, p, digit)
    - copied = graph_copy(graph, [appended], 1, p + 16, p, 16)
    - called = graph_call(graph, [copied], 1, counter)
    - graph
  rows(out, p, byte, columns):
    - graph = graph_new()
    - cuGraphAddMemsetNode(out, graph, NULL, 0, &{.dst = p, .pitch = 512, .value = byte, .elementSize = 1, .width = columns, .height = 2}, graph_context())
    - graph

cases:
  - name: updated-exec-equals-a-new-one
    about: After an update, fill, kernel, copy and host nodes do what a new instantiation of the same graph does.
    source: "Driver API: cuGraphExecUpdate"
    matrix:
      launched: [false, true]
    steps:
      - first = device_alloc(32)
      - second = device_alloc(32)
      - old_counter = callback()
      - new_counter = callback()
      - old = pipeline(first, 1, 2, old_counter)
      - fresh = pipeline(second, 3, 4, new_counter)
      - GraphInstantiateWithFlags(&exec, old, 0)
      - if: launched
        then: [graph_run(exec)]
      - poke(first, host_alloc(32), 32)
      - graph_run_once(fresh)
      - expected = peek(second, 32)
      - read(unsigned int, expected + 16) == 0x03030303 * 10 + 4
      - poke(second, host_alloc(32), 32)
      - GraphUpdate(exec, fresh)
      - graph_run(exec)
      - same_bytes(peek(second, 32), expected, 32)
      - repeats(peek(first, 32), 32, [0])
      - calls(new_counter) == 2
      - calls(old_counter) == launched
      - graph_dispose(old, exec)
      - cuGraphDestroy(fresh)

  - name: update-from-the-edited-source
    about: A change to the source graph reaches the executable graph at the update and not before.
    source: "Programming Guide: Updating Instantiated Graphs"
    steps:
      - word = device_alloc(4)
      - graph = graph_of_digit(word, 1)
      - exec = graph_exec(graph)
      - GraphSetKernel(graph_only_node(graph), "add", 2, 3, args(word, 10))
      - graph_run(exec)
      - word_at(word) == 1
      - GraphUpdate(exec, graph)
      - graph_run(exec)
      - word_at(word) == 61
      - graph_dispose(graph, exec)

  - name: updates-repeat-without-waiting
    about: Each launch runs with the update made just before it, even though the updating graph is gone.
    source: "Programming Guide: Whole Graph Update"
    steps:
      - word = device_alloc(4)
      - graph = graph_of_digit(word, 9)
      - exec = graph_exec(graph)
      - for: digit in 1..6
        do:
          - next = graph_of_digit(word, digit)
          - GraphUpdate(exec, next)
          - cuGraphDestroy(next)
          - GraphLaunch(exec, NULL)
      - cuStreamSynchronize(NULL)
      - word_at(word) == 12345
      - graph_dispose(graph, exec)

  - name: update-overrides-the-exec-setter
    about: Updating from the unchanged source graph undoes a change made to one node of the executable graph.
    source: "Driver API: cuGraphExecUpdate"
    steps:
      - word = device_alloc(4)
      - graph = graph_of_digit(word, 1)
      - exec = graph_exec(graph)
      - GraphExecSetKernel(exec, graph_only_node(graph), "append", 1, 1, args(word, 2))
      - graph_run(exec)
      - GraphUpdate(exec, graph)
      - graph_run(exec)
      - word_at(word) == 21
      - graph_dispose(graph, exec)

  - name: update-reaches-into-children
    about: An update changes the nodes of an embedded graph.
    source: "Driver API: cuGraphExecUpdate, cuGraphExecChildGraphNodeSetParams"
    steps:
      - word = device_alloc(4)
      - child = graph_of_digit(word, 1)
      - graph = graph_new()
      - cuGraphAddChildGraphNode(&node, graph, NULL, 0, child)
      - exec = graph_exec(graph)
      - cuGraphChildGraphNodeGetGraph(node, &embedded)
      - GraphSetKernel(graph_only_node(embedded), "append", 1, 1, args(word, 5))
      - GraphUpdate(exec, graph)
      - graph_run(exec)
      - word_at(word) == 5
      - graph_dispose(graph, exec)
      - cuGraphDestroy(child)

  - name: disabled-node-stays-disabled
    about: An update gives a disabled node new parameters without enabling it.
    source: "Programming Guide: Individual Node Enable"
    steps:
      - word = device_alloc(4)
      - graph = graph_of_digit(word, 1)
      - fresh = graph_of_digit(word, 2)
      - node = graph_only_node(graph)
      - exec = graph_exec(graph)
      - GraphNodeSetEnabled(exec, node, 0)
      - GraphUpdate(exec, fresh)
      - graph_run(exec)
      - word_at(word) == 0
      - cuGraphNodeSetEnabled(exec, node, 1)
      - graph_run(exec)
      - word_at(word) == 2
      - graph_dispose(graph, exec)
      - cuGraphDestroy(fresh)

  - name: extra-node-changes-the-topology
    about: A graph with one node more is refused with no node blamed, and the executable graph stays as it was.
    source: "Driver API: cuGraphExecUpdate"
    steps:
      - word = device_alloc(4)
      - graph = graph_of_digit(word, 1)
      - exec = graph_exec(graph)
      - longer = graph_of_digit(word, 2)
      - extra = graph_digit(longer, [graph_only_node(longer)], 1, word, 3)
      - reason = GraphUpdateRefusal(exec, longer, NULL)
      # The update call of CUDA 11 gives another reason than its manual does: see docs/findings.md.
      - when: runtime >= 12.0
        then: [reason == CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED]
        else: [observe(reason)]
      - graph_run(exec)
      - word_at(word) == 1
      - control = graph_of_digit(word, 4)
      - GraphUpdate(exec, control)
      - graph_run(exec)
      - word_at(word) == 14
      # For the update call of CUDA 11, a node that was deleted still counts as a change of topology.
      - when: runtime >= 12.0
        then:
          - cuGraphDestroyNode(extra)
          - GraphUpdate(exec, longer)
          - graph_run(exec)
          - word_at(word) == 142
      - graph_dispose(graph, exec)
      - cuGraphDestroy(longer)
      - cuGraphDestroy(control)

  - name: extra-edge-changes-the-topology
    about: A node that has gained a dependency is blamed for a change of topology.
    source: "Driver API: cuGraphExecUpdate"
    requires: [runtime >= 12.0]
    steps:
      - word = device_alloc(4)
      - graph = graph_new()
      - a = graph_digit(graph, NULL, 0, word, 1)
      - b = graph_digit(graph, [a], 1, word, 2)
      - c = graph_digit(graph, [b], 1, word, 3)
      - exec = graph_exec(graph)
      - GraphUpdate(exec, graph)
      - GraphLink(graph, [a], [c], 1)
      - GraphUpdateRefusal(exec, graph, c) == CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
      - graph_dispose(graph, exec)

  - name: moved-edge-is-blamed
    about: When a node depends on another node than before, the update names both ends of an edge that does not match.
    source: "Driver API: cuGraphExecUpdate"
    requires: [runtime >= 12.0, driver >= 12.0]
    matrix:
      update: [cuGraphExecUpdate, cudaGraphExecUpdate]
    steps:
      - word = device_alloc(4)
      - graph = graph_new()
      - a = graph_digit(graph, NULL, 0, word, 1)
      - b = graph_digit(graph, NULL, 0, word, 2)
      - both = graph_digit(graph, [a, b], 2, word, 3)
      - one = graph_digit(graph, [a], 1, word, 4)
      - exec = graph_exec(graph)
      - GraphUnlink(graph, [a], [one], 1)
      - GraphLink(graph, [b], [one], 1)
      - update(exec, graph, &info) == CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE
      - info.result == CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
      # Which edge is found not to match depends on the node that is paired first.
      - info.errorNode == one || info.errorNode == both
      - info.errorFromNode == b || info.errorNode == both && info.errorFromNode == a
      - graph_dispose(graph, exec)

  - name: new-node-type-is-blamed
    about: A host node in the place of a kernel node is refused and named.
    source: "Driver API: cuGraphExecUpdate"
    steps:
      - graph = graph_of_digit(device_alloc(4), 1)
      - exec = graph_exec(graph)
      - other = graph_new()
      - node = graph_call(other, NULL, 0, callback())
      - GraphUpdateRefusal(exec, other, node) == CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED
      - GraphUpdate(exec, graph)
      - graph_dispose(graph, exec)
      - cuGraphDestroy(other)

  - name: pitched-fill-cannot-be-resized
    about: A two-dimensional fill is refused for a new width, with its parameters as the reason.
    source: "Driver API: cuGraphExecUpdate"
    steps:
      - p = device_alloc(1 * KiB)
      - graph = rows(&original, p, 1, 16)
      - wider = rows(&node, p, 1, 32)
      - exec = graph_exec(graph)
      - GraphUpdateRefusal(exec, wider, node) == CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED
      - graph_run(exec)
      - repeats(peek(p + 512, 16), 16, [1])
      - repeats(peek(p + 528, 16), 16, [0])
      - graph_dispose(graph, exec)
      - cuGraphDestroy(wider)

  - name: priority-is-fixed-when-it-is-used
    about: A kernel's priority cannot be updated in a graph that was instantiated to use node priorities.
    source: "Driver API: cuGraphExecUpdate"
    requires: [stream_priorities, driver >= 12.0]
    steps:
      - cuCtxGetStreamPriorityRange(&least, &greatest)
      - graph = graph_of_digit(device_alloc(4), 1)
      - node = graph_only_node(graph)
      - GraphInstantiateWithFlags(&exec, graph, CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY)
      - GraphUpdate(exec, graph)
      - cuGraphKernelNodeSetAttribute(node, CU_LAUNCH_ATTRIBUTE_PRIORITY, &{.priority = greatest})
      - GraphUpdateRefusal(exec, graph, node) == CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED
      - graph_dispose(graph, exec)

  - name: kernel-cannot-become-cooperative
    about: An update that makes a kernel cooperative is refused, and the node is named.
    source: "Driver API: cuGraphExecUpdate"
    requires: [cooperative_launch]
    steps:
      - graph = graph_of_digit(device_alloc(4), 1)
      - node = graph_only_node(graph)
      - exec = graph_exec(graph)
      - GraphUpdate(exec, graph)
      - cuGraphKernelNodeSetAttribute(node, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, &{.cooperative = 1})
      - reason = GraphUpdateRefusal(exec, graph, node)
      - reason != CU_GRAPH_EXEC_UPDATE_SUCCESS
      - observe(reason)
      - graph_dispose(graph, exec)
