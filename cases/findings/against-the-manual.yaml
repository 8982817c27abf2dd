# Places where NVIDIA's own stack does not do what its manual says; docs/findings.md has both sides.
# Each case checks what surrounds the point and observes the point itself. So a stack may go either
# way, and the gate lists a change. Those with `known_defects` assert what the manual says.
suite: findings/against-the-manual
twins:
  RemoveEdge(graph, from, to):
    driver: cuGraphRemoveDependencies(graph, [from], [to], NULL, 1)
    runtime: cudaGraphRemoveDependencies(graph, [from], [to], NULL, 1)
cases:
  - name: view-of-a-texture-without-one
    about: Asking for the view of a texture that has none is recorded, and leaves the texture whole.
    basis: observed
    source: "Driver API: cuTexObjectGetResourceViewDesc"
    steps:
      - cuArrayCreate(&image, &{4, 2, CU_AD_FORMAT_FLOAT, 1})
      - cuTexObjectCreate(&texture, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image}, &{}, NULL)
      - observe(cuTexObjectGetResourceViewDesc(&view, texture))
      - cuTexObjectGetResourceDesc(&resource, texture)
      - resource.res.array.hArray == image
      - cuTexObjectDestroy(texture)
      - cuArrayDestroy(image)

  - name: instantiating-a-graph-under-capture
    about: Whether a graph can be instantiated while it is captured into is recorded, and the capture goes on.
    basis: observed
    source: "Driver API: cuStreamBeginCaptureToGraph"
    requires: [runtime >= 12.3, driver >= 12.3]
    steps:
      - word = device_alloc(4)
      - stream = new_stream()
      - cuGraphCreate(&graph, 0)
      - StreamBeginCaptureToGraph(stream, graph, NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_RELAXED)
      - enqueue_digit(word, 1, stream)
      - status = GraphInstantiateWithFlags(&early, graph, 0)
      - observe(status)
      - cuStreamEndCapture(stream, &ended)
      - if: status == CUDA_SUCCESS
        then: [cuGraphExecDestroy(early)]
      - replay_capture(graph, stream)
      - word_at(word) == 1
      - cuGraphDestroy(graph)
      - cuStreamDestroy(stream)

  - name: removing-an-edge-without-its-data
    about: Whether an edge with data is removed by a call that gives none is recorded, and the graph agrees with the status.
    basis: observed
    source: "Driver API: cuGraphRemoveDependencies"
    requires: [runtime >= 13.0, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 9]
    steps:
      - graph = graph_new()
      - cuGraphAddKernelNode(&a, graph, NULL, 0, &{kernel("nothing"), 1, 1, 1, 1, 1, 1})
      - cuGraphAddKernelNode(&b, graph, NULL, 0, &{kernel("nothing"), 1, 1, 1, 1, 1, 1})
      - CUgraphEdgeData data = {.from_port = CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, .type = CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC}
      - cuGraphAddDependencies(graph, [a], [b], &data, 1)
      - status = RemoveEdge(graph, a, b)
      - observe(status)
      - graph_root_count(graph) == 1 + (status == CUDA_SUCCESS)
      - cuGraphDestroy(graph)

  - name: node-priority-flag-of-an-exec
    about: Whether an executable graph reports the node-priority flag is recorded, and it reports no other.
    basis: observed
    source: "Driver API: cuGraphExecGetFlags"
    steps:
      - graph = graph_of_digit(device_alloc(4), 1)
      - GraphInstantiateWithFlags(&exec, graph, CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY)
      - GraphExecGetFlags(exec, &flags)
      - observe(flags)
      - (flags & ~CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY) == 0
      - graph_dispose(graph, exec)

  - name: log-dump-into-a-tiny-buffer
    about: A dump stays inside a buffer that holds no whole message.
    source: "Driver API: cuLogsDumpToMemory"
    # The answer depends on how many messages the process has logged: see docs/findings.md.
    isolate: true
    known_defects:
      driver: "< 590"
      status: fail
      step: repeats(text + 4
      note: cuLogsDumpToMemory writes a whole message past the end of a small buffer.
    steps:
      - text = host_alloc(4 * KiB)
      - fill(text, 4 * KiB, [0x7e])
      - cuLogsCurrent(&at, 0)
      - cuDriverGetVersion(NULL) == CUDA_ERROR_INVALID_VALUE
      - size_t size = 4
      - status = LogsDumpToMemory(&at, text, &size, 0)
      - observe(status)
      - repeats(text + 4, 1 * KiB, [0x7e])

  - name: unknown-unified-function
    about: The status for a unified function that a library lacks is an error, and is recorded.
    basis: observed
    source: "Driver API: cuLibraryGetUnifiedFunction"
    steps:
      - cuLibraryLoadData(&library, ptx_of("add"), NULL, NULL, 0, NULL, NULL, 0)
      - status = LibraryGetUnifiedFunction(&function, library, "absent")
      - status != CUDA_SUCCESS
      - observe(status)
      - cuLibraryUnload(library)

  - name: active-clusters-without-a-cluster-size
    about: Both APIs give one status when asked for resident clusters with no cluster size, and it is recorded.
    basis: observed
    source: "Driver API: cuOccupancyMaxActiveClusters"
    requires: [CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH != 0, runtime >= 12.8]
    steps:
      - status = cuOccupancyMaxActiveClusters(&a, kernel("add"), &{64, 1, 1, 256, 1, 1})
      - observe(status)
      - cudaOccupancyMaxActiveClusters(&b, library_kernel("add"), &{{64, 1, 1}, {256, 1, 1}}) == status

  - name: pool-at-the-current-numa-node
    about: The pool of the calling thread's NUMA node cannot be looked up, and the status is recorded.
    basis: observed
    source: "Driver API: cuMemGetDefaultMemPool, cuMemGetMemPool"
    requires: [mempools, runtime >= 13.0]
    matrix:
      find: [MemGetDefaultMemPool, MemGetMemPool]
    steps:
      - find(&pool, &{.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = dev}, CU_MEM_ALLOCATION_TYPE_PINNED)
      - status = find(&refused, &{.type = CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT}, CU_MEM_ALLOCATION_TYPE_PINNED)
      - status != CUDA_SUCCESS
      - observe(status)

  - name: cache-reset-on-a-thread-without-a-context
    about: Whether the runtime's cache reset binds the primary context is recorded, and it works once that is bound.
    basis: observed
    source: "Runtime API: Interactions with the CUDA Driver API"
    requires: [CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE > 0]
    steps:
      - thread:
          - observe(cudaCtxResetPersistingL2Cache())
          - cudaSetDevice(dev)
          - cudaDeviceSynchronize()
          - cudaCtxResetPersistingL2Cache()

  - name: pool-use-after-a-synchronous-free
    about: After a synchronous free a pool gives the memory back, and no longer counts it as used.
    basis: observed
    source: "Driver API: cuMemFree, cuMemPoolGetAttribute"
    requires: [mempools]
    isolate: true
    known_defects:
      driver: "< 596"
      status: differs
      step: pool_used(pool)
      note: A pool's used counter does not drop after cuMemFree or cudaFree.
    steps:
      - pool = pool_on_device(0)
      - cuMemAllocFromPoolAsync(&p, 4 * KiB, pool, NULL)
      - cuStreamSynchronize(NULL)
      - Free(p)
      - cuMemPoolTrimTo(pool, 0)
      - pool_reserved(pool) == 0
      - pool_used(pool) == 0
      - cuMemPoolDestroy(pool)

  - name: border-colour-of-a-texture
    about: The description of a texture succeeds. Whether it has the border colour is recorded.
    source: "Driver API: cuTexObjectGetTextureDesc"
    steps:
      - cuArrayCreate(&image, &{4, 4, CU_AD_FORMAT_FLOAT, 1})
      - cuTexObjectCreate(&texture, &{.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = image},
          &{.addressMode = [CU_TR_ADDRESS_MODE_BORDER, CU_TR_ADDRESS_MODE_BORDER, CU_TR_ADDRESS_MODE_BORDER], .borderColor = [0.5f, 0.5f, 0.5f, 0.5f]}, NULL)
      - CUDA_TEXTURE_DESC got
      - cuTexObjectGetTextureDesc(&got, texture)
      - got.addressMode[0] == CU_TR_ADDRESS_MODE_BORDER
      - observe(got.borderColor[0] == 0.5f)
      - cuTexObjectDestroy(texture)
      - cuArrayDestroy(image)

  - name: allocation-on-the-legacy-stream
    about: Whether an allocation on the legacy stream makes one blocking stream wait for another is recorded, and the later work runs.
    basis: observed
    source: "Driver API: Stream synchronization behavior, cuMemAllocFromPoolAsync"
    requires: [mempools, stream_overtaking]
    steps:
      - word = device_alloc(4)
      - pool = pool_on_device(0)
      # After this one the pool has memory, and an allocation needs no work on the GPU.
      - cuMemAllocFromPoolAsync(&earlier, 32, pool, CU_STREAM_LEGACY)
      - cuStreamCreate(&first, CU_STREAM_DEFAULT)
      - cuStreamCreate(&second, CU_STREAM_DEFAULT)
      - enqueue_digit(word, 1, second)
      - cuCtxSynchronize()
      - gate = hold(first)
      - cuMemAllocFromPoolAsync(&between, 32, pool, CU_STREAM_LEGACY)
      - enqueue_digit(word, 2, second)
      - release_after(gate, 500)
      - cuStreamSynchronize(second)
      - observe(released(gate))
      - release(gate)
      - cuMemFreeAsync(earlier, CU_STREAM_LEGACY)
      - cuMemFreeAsync(between, CU_STREAM_LEGACY)
      - cuCtxSynchronize()
      - word_at(word) == 12
      - cuStreamDestroy(first)
      - cuStreamDestroy(second)
      - cuMemPoolDestroy(pool)
