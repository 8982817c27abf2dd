# Each way to give a node its parameters passes on every field.
suite: graphs/whole-parameters
twins:
  # Each gives an executable graph, in which the node has the new parameters. `params` is a tagged union.
  Added(graph, node, params):
    driver: &added
      - requires: &tagged [runtime >= 12.2, driver >= 12.2]
      - cuGraphDestroyNode(node)
      - GraphAddAny(&made, graph, NULL, 0, params)
      - graph_exec(graph)
    runtime: *added
  Set(graph, node, params):
    driver: &set
      - requires: *tagged
      - GraphNodeSetParams(node, params)
      - graph_exec(graph)
    runtime: *set
  SetInExec(graph, node, params):
    driver: &set_in_exec
      - requires: *tagged
      - exec = graph_exec(graph)
      - GraphExecNodeSetParams(exec, node, params)
      - exec
    runtime: *set_in_exec

  TaggedShape(way, graph, node, out):
    driver: way(graph, node, &{.type = CU_GRAPH_NODE_TYPE_KERNEL, .kernel = {kernel("shape"), 2, 3, 4, 5, 6, 7, 96, args(out)}})
    runtime:
      - requires: [runtime >= 12.8]
      - way(graph, node, &{.type = cudaGraphNodeTypeKernel, .kernel = {.func = library_kernel("shape"), .gridDim = {2, 3, 4},
          .blockDim = {5, 6, 7}, .sharedMemBytes = 96, .kernelParams = args(out)}})
  SetShape(graph, node, out):
    driver:
      - cuGraphKernelNodeSetParams(node, &{kernel("shape"), 2, 3, 4, 5, 6, 7, 96, args(out)})
      - graph_exec(graph)
    runtime:
      - requires: [runtime >= 12.8]
      - cudaGraphKernelNodeSetParams(node, &{library_kernel("shape"), {2, 3, 4}, {5, 6, 7}, 96, args(out)})
      - graph_exec(graph)
  SetShapeInExec(graph, node, out):
    driver:
      - exec = graph_exec(graph)
      - cuGraphExecKernelNodeSetParams(exec, node, &{kernel("shape"), 2, 3, 4, 5, 6, 7, 96, args(out)})
      - exec
    runtime:
      - requires: [runtime >= 12.8]
      - exec = graph_exec(graph)
      - cudaGraphExecKernelNodeSetParams(exec, node, &{library_kernel("shape"), {2, 3, 4}, {5, 6, 7}, 96, args(out)})
      - exec

  TaggedCopy(way, graph, node, box):
    driver: way(graph, node, &{.type = CU_GRAPH_NODE_TYPE_MEMCPY, .memcpy = {.copyCtx = graph_context(), .copyParams = box}})
    runtime: way(graph, node, &{.type = cudaGraphNodeTypeMemcpy, .memcpy = {.copyParams = box_for_runtime(box)}})
  AddCopy(graph, node, box):
    driver:
      - cuGraphDestroyNode(node)
      - cuGraphAddMemcpyNode(&made, graph, NULL, 0, &box, graph_context())
      - graph_exec(graph)
    runtime:
      - cuGraphDestroyNode(node)
      - copy = box_for_runtime(box)
      - cudaGraphAddMemcpyNode(&made, graph, NULL, 0, &copy)
      - graph_exec(graph)
  SetCopy(graph, node, box):
    driver:
      - cuGraphMemcpyNodeSetParams(node, &box)
      - graph_exec(graph)
    runtime:
      - copy = box_for_runtime(box)
      - cudaGraphMemcpyNodeSetParams(node, &copy)
      - graph_exec(graph)
  # These two give the status.
  SetCopyInExec(exec, node, box):
    driver: cuGraphExecMemcpyNodeSetParams(exec, node, &box, graph_context())
    runtime:
      - copy = box_for_runtime(box)
      - cudaGraphExecMemcpyNodeSetParams(exec, node, &copy)
  SetTaggedCopyInExec(exec, node, box):
    driver:
      - requires: *tagged
      - cuGraphExecNodeSetParams(exec, node, &{.type = CU_GRAPH_NODE_TYPE_MEMCPY, .memcpy = {.copyCtx = graph_context(), .copyParams = box}})
    runtime:
      - requires: *tagged
      - cudaGraphExecNodeSetParams(exec, node, &{.type = cudaGraphNodeTypeMemcpy, .memcpy = {.copyParams = box_for_runtime(box)}})

  # Three rows, 64 bytes apart, of 5 elements of two bytes.
  TaggedFill(way, graph, node, p):
    driver: way(graph, node, &{.type = CU_GRAPH_NODE_TYPE_MEMSET, .memset = {p, 64, 0x0201, 2, 5, 3, graph_context()}})
    runtime: way(graph, node, &{.type = cudaGraphNodeTypeMemset, .memset = {p, 64, 0x0201, 2, 5, 3}})
  SetFillInExec(graph, node, p):
    driver: &set_fill_in_exec
      - exec = graph_exec(graph)
      - GraphExecSetFill(exec, node, &{p, 64, 0x0201, 2, 5, 3})
      - exec
    runtime: *set_fill_in_exec

cases:
  - name: kernel-gets-its-whole-shape
    about: A kernel sees all six dimensions and the shared memory that a setter or a tagged union gave its node.
    source: "Driver API: cuGraphKernelNodeSetParams, cuGraphExecKernelNodeSetParams, cuGraphAddNode, cuGraphNodeSetParams, cuGraphExecNodeSetParams"
    matrix:
      way:
        set: {exec: "SetShape(graph, node, out)"}
        exec-set: {exec: "SetShapeInExec(graph, node, out)"}
        add-tagged: {exec: "TaggedShape(Added, graph, node, out)"}
        set-tagged: {exec: "TaggedShape(Set, graph, node, out)"}
        exec-set-tagged: {exec: "TaggedShape(SetInExec, graph, node, out)"}
    steps:
      - out = device_alloc(28)
      - graph = graph_new()
      - node = graph_digit(graph, NULL, 0, out, 1)
      - exec = way.exec
      - graph_run(exec)
      - launch_shape_is(out, 2, 3, 4, 5, 6, 7, 96)
      - graph_dispose(graph, exec)

  - name: box-goes-from-origin-to-origin
    about: A copy node honours all three coordinates of both origins, however it got them.
    source: "Driver API: cuGraphAddMemcpyNode, cuGraphMemcpyNodeSetParams, cuGraphAddNode, cuGraphNodeSetParams, cuMemcpy3D"
    requires: [unified_addressing]
    matrix:
      way:
        add: {exec: "AddCopy(graph, node, box)"}
        set: {exec: "SetCopy(graph, node, box)"}
        add-tagged: {exec: "TaggedCopy(Added, graph, node, box)"}
        set-tagged: {exec: "TaggedCopy(Set, graph, node, box)"}
    steps:
      - from = buffer_holding(device_alloc, buffer_image(2 * KiB, 1, (2 * 6 + 2) * 16 + 3, 16, 6, 5, 3, 2), 2 * KiB)
      - to = patterned_on_device(2 * KiB, 2)
      - box = box_copy(to, 32, 7, from, 16, 6, 5, 3, 2)
      - box.srcXInBytes = 3
      - box.srcY = 2
      - box.srcZ = 2
      - box.dstXInBytes = 4
      - box.dstY = 3
      - box.dstZ = 3
      - graph = graph_new()
      - node = graph_copy(graph, NULL, 0, to, from, 8)
      - exec = way.exec
      - graph_run(exec)
      - buffer_equals(to, buffer_image(2 * KiB, 2, (3 * 7 + 3) * 32 + 4, 32, 7, 5, 3, 2), 2 * KiB)
      - graph_dispose(graph, exec)

  - name: exec-honours-or-refuses-offsets
    about: A linear copy in an executable graph that is given offsets either moves by them, or refuses them and stays as it was.
    source: "Driver API: cuGraphExecMemcpyNodeSetParams, cuGraphExecNodeSetParams"
    requires: [unified_addressing]
    matrix:
      way: [SetCopyInExec, SetTaggedCopyInExec]
    steps:
      - from = patterned_on_device(64, 1)
      - to = device_alloc(64)
      - box = box_copy(to, 32, 1, from, 32, 1, 8, 1, 1)
      - graph = graph_new()
      - cuGraphAddMemcpyNode(&node, graph, NULL, 0, &box, graph_context())
      - exec = graph_exec(graph)
      - box.srcXInBytes = 3
      - box.dstXInBytes = 4
      - moved = way(exec, node, box) == CUDA_SUCCESS
      - observe(moved)
      - graph_run(exec)
      - has_pattern(peek(to + 4 * moved, 8), 8, 1, 3 * moved)
      - graph_dispose(graph, exec)

  - name: exec-copy-stays-linear
    about: A linear copy in an executable graph cannot be given a second row or slice.
    source: "Driver API: cuGraphExecMemcpyNodeSetParams, cuGraphExecNodeSetParams"
    requires: [unified_addressing]
    matrix:
      way: [SetCopyInExec, SetTaggedCopyInExec]
    steps:
      - from = device_alloc(256)
      - to = device_alloc(256)
      - line = box_copy(to, 32, 2, from, 32, 2, 8, 1, 1)
      - graph = graph_new()
      - cuGraphAddMemcpyNode(&node, graph, NULL, 0, &line, graph_context())
      - exec = graph_exec(graph)
      - for: rows in 1..3
        do:
          - way(exec, node, box_copy(to, 32, 2, from, 32, 2, 8, rows, 3 - rows)) != CUDA_SUCCESS
      - graph_dispose(graph, exec)

  - name: pitched-fill-gets-a-new-value
    about: A pitched fill of wide elements keeps its shape when a setter gives it another address and value.
    source: "Driver API: cuGraphExecMemsetNodeSetParams, cuGraphNodeSetParams, cuGraphExecNodeSetParams"
    matrix:
      way:
        exec-set: {exec: "SetFillInExec(graph, node, p + 2)"}
        set-tagged: {exec: "TaggedFill(Set, graph, node, p + 2)"}
        exec-set-tagged: {exec: "TaggedFill(SetInExec, graph, node, p + 2)"}
    steps:
      - p = patterned_on_device(256, 2)
      - graph = graph_new()
      - cuGraphAddMemsetNode(&node, graph, NULL, 0, &{p, 64, 9, 2, 5, 3}, graph_context())
      - exec = way.exec
      - graph_run(exec)
      - buffer_equals(p, buffer_image_filled(256, 2, 2, 64, 3, 10, 3, 1, [1, 2]), 256)
      - graph_dispose(graph, exec)
