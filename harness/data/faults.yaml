# Exceptions to how `cuconform audit` derives faults and picks variants; see docs/audit.md.
#
# A fault is FUNCTION=EFFECT. Both are patterns as in areas.yaml; the function's is held against the symbol. An effect without its
# parameter, such as `short`, stands for any parameter or field.

# By name and type these look like faults of their kind, and are not.
not_derived:
  - reason: it counts things, not bytes
    faults: ["*Batch*=short:count", Mem*SetAccess=short:count, SetValidDevices=short, "MallocArray=short:width"]
  - reason: on Linux the field is 0 in every valid call
    faults: ["*=wrong:*LOD", "*=blank:*.win32*", "*=blank:prop.luid", "*=wrong:prop.luidDeviceNodeMask", "*=ignored:pResDesc.flags",
      "*=ignored:*.memcpy.flags", "*=ignored:*.memOp.flags", "Graph*BatchMemOp*=ignored:nodeParams.flags"]

# In an arbitrary variant these could make the GPU touch memory that is not there, or never finish. They are planted only in the
# listed `cases`, which must ask CUDA before they use the result, and in variants that call nothing of `unless_calls`. With none that
# reaches the function, the fault is withheld. The first entry that names a fault decides. A listed case must also be safe if a call
# that it expects to be refused is accepted.
hazards:
  - reason: a kernel could run past the end of a smaller array, or read through a texture that is described wrongly
    faults: ["*Array*Create=*:*.*", "Malloc*Array=*:*.*", "*ObjectCreate=*:*.*", "Create*Object=*:*.*"]
    unless_calls: &runs_kernels ["*Launch*", MemMapArrayAsync]
    # It only samples, outside the array.
    cases: [arrays/objects/border-has-four-channels]
  - reason: the GPU could touch memory that is closed to it
    faults: ["Mem*SetAccess=*:*.*", Mem*SetAccess=first, Mem*SetAccess=last, "MemMapArrayAsync=*:mapInfoList*"]
    cases: [vmm/access/every-mapping-starts-without-access, pools/kinds/host-pool-access-is-granted-and-revoked,
      pools/kinds/missing-device-has-no-access, vmm/access/access-needs-a-real-device, scale/combinations/each-access-descriptor-counts]
  - reason: a kernel could be given a tensor map that was never encoded
    faults: [TensorMap*=noop]
    unless_calls: *runs_kernels
  - reason: the GPU could run past the end of a short allocation
    faults: [MemAlloc*=short, Malloc*=short, MemHostAlloc=short, HostAlloc=short, "*HostRegister=short"]
    cases:
      - memory/allocation/device-memory-has-the-size-asked
      - memory/allocation/pinned-memory-has-the-size-asked
      - memory/allocation/pitch-covers-the-row
      - memory/allocation/volume-describes-itself
      - memory/kinds/every-kind-knows-its-base-and-size
      - pools/order/capture-records-allocation-and-free
      - pools/order/captured-allocation-is-not-charged-to-its-pool
  - reason: a kernel could use misaligned rows
    faults: [MemAllocPitch=wrong, MallocPitch=wrong]
    cases: [memory/allocation/pitch-covers-the-row, memory/allocation/both-apis-choose-one-pitch]
  - reason: the GPU could touch memory that is not registered
    faults: ["*HostRegister=noop"]
    cases: [memory/pinning/registration-comes-and-goes]
  - reason: the GPU could touch addresses that are unmapped or closed to it
    faults: [MemMap=noop, MemMap=short, MemSetAccess=noop, MemSetAccess=short, MemCreate=short, MemAddressReserve=short]
    cases: [vmm/access/every-mapping-starts-without-access]
  - reason: the GPU could touch an array that has no memory
    faults: [MemMapArrayAsync=noop]
    cases: [vmm/arrays/mapping-needs-a-tile-pool-and-one-device]
  - reason: the GPU could touch an array before it has memory
    faults: [MemMapArrayAsync=stream]
    cases: [vmm/arrays/sparse-tile-is-remapped-in-stream-order]
  - reason: the GPU could touch a pool that is closed to it
    faults: [MemPoolSetAccess=noop]
    cases: [pools/kinds/host-pool-access-is-granted-and-revoked, pools/kinds/missing-device-has-no-access]
  - reason: memory could be freed while queued work still needs it
    faults: ["*FreeAsync=stream"]
    cases: [pools/order/pending-free-is-not-given-to-another-stream, pools/order/capture-records-allocation-and-free]
  - reason: a kernel could touch a peer that is closed to it
    faults: ["*EnablePeerAccess=noop"]
    cases: [multi-gpu/access/context-is-not-its-own-peer]
  - reason: the GPU could touch a multicast mapping that has no memory
    faults: [MulticastBind*=noop, MulticastBind*=short]
  - reason: a while node whose condition has no default could loop for ever
    faults: [GraphConditionalHandleCreate=flags]
    cases: [graphs/conditionals/unknown-handle-flag-is-refused]
  - reason: a kernel could get a pointer argument that is incomplete
    faults: [ParamSetv=noop, ParamSetv=short, ParamSetSize=noop, ParamSetSize=short]
  - reason: a stream could wait for a value for ever
    faults: ["StreamBatchMemOp*=*:paramArray*", "GraphExecBatchMemOp*=*:*.*", "GraphExecNodeSetParams=*:*.memOp.*"]
    # These only write.
    cases: [scale/lists/batch-of-many-writes, streams/memory-ops/batch-writes-in-array-order, graphs/memory-operations/exec-takes-a-whole-batch,
      graphs/memory-operations/write-refuses-an-unknown-flag]
  - reason: a graph could use memory that it lacks, run out of order, or wait for a value for ever
    faults: ["*=*:*ependencies", "*=*:from", "*=*:edgeData*", "*=*:dependencyData*", "*=*:*.alloc.*", "*=*:*.memOp.*",
      "Graph*MemAlloc*=*:*.*", "Graph*MemAlloc*=first", "Graph*MemAlloc*=last", "Graph*BatchMemOp*=*:*.*"]
    unless_calls: [GraphLaunch]
    cases: [graphs/allocations/node-needs-real-devices-and-no-handle-type]
  - reason: a wrong answer could be handed on to a kernel
    faults: ["*=wrong:*.*", "*=blank", "*Get*=first", "*Get*=last", "*Enumerate*=first", "*Enumerate*=last"]
    unless_calls: *runs_kernels
    # These only compare it.
    cases: [graphs/kernel-nodes/attribute-round-trip, compiled/graphs/node-gives-its-launch-back, graphs/instantiate/cycle-is-blamed]
  - reason: a changed copy, fill or launch could meet memory that is not mapped, or leave something waiting for its result
    faults: ["*=ignored", "*=short:*.*", "*=first", "*=last"]
    unless_calls: [MemMap*, StreamWaitValue*, "*BatchMemOp*", GraphConditionalHandleCreate, "*LaunchCooperative*", TensorMap*,
      "*Alloc*Async", "Malloc*Async"]
    # In the first a kernel only reports its shape. The others launch nothing, and never touch a mapping.
    cases: [kernels/launch/kernel-sees-its-shape, vmm/access/access-needs-a-real-device,
      memory/locations/later-range-of-a-batch-is-checked, memory/locations/later-prefetch-of-a-batch-is-checked,
      graphs/whole-parameters/exec-copy-stays-linear]

# A fault is tried first on variants that call none of these, then on those of each list in turn: the later, the more a fault
# elsewhere could lead the GPU astray.
tried_later:
  - [Launch*, GraphLaunch]
  - [MemUnmap, MemMapArrayAsync, "*FreeAsync", "*HostUnregister", GraphAddMemAllocNode, GraphConditionalHandleCreate]
  - [StreamWaitValue*, StreamBatchMemOp, GraphNodeSetEnabled]

# Every function can leak from the heap. These can also leak in one of the other ways, picked by a hash of the symbol.
makes_or_ends_objects: ["*Create*", "*Destroy*", "*Alloc", "*Alloc*Async", MemAllocHost, MemAllocManaged, MemAllocPitch, Malloc*, "*Free",
  "*FreeAsync", "*FreeHost", Free*Array, "*Import*", IpcOpen*, IpcClose*, "*Host*egister", MemAddress*, MemMap, MemUnmap, MemRelease,
  GraphInstantiate*, GraphClone, "*LoadData*", "*Unload", StreamEndCapture, Launch*Kernel*, LaunchHostFunc, GraphLaunch, EventRecord]

# The calls that frameworks make all day. Only these are delayed: no suite could time every function.
hot: [LaunchKernel, LaunchKernelEx*, LaunchHostFunc, StreamCreate*, StreamDestroy, StreamSynchronize, StreamQuery, StreamWaitEvent,
  StreamIsCapturing, StreamGetCaptureInfo, StreamBeginCapture, StreamEndCapture, ThreadExchangeStreamCaptureMode, EventCreate*,
  EventDestroy, EventRecord*, EventQuery, EventSynchronize, EventElapsedTime, GraphLaunch, GraphInstantiate*, GraphExecUpdate,
  GraphExecDestroy, GraphAddKernelNode, GraphExecKernelNodeSetParams, MemAlloc, Malloc, MemFree, Free, MemHostAlloc, HostAlloc,
  "*FreeHost", "*Host*egister", Memcpy, MemcpyAsync, MemcpyHtoD*, MemcpyDtoH*, MemcpyDtoD*, MemsetD8Async, MemsetAsync,
  PointerGetAttribute*, MemGetInfo, "*Alloc*Async", Malloc*Async, "*FreeAsync", MemCreate, MemMap, MemSetAccess, MemUnmap, MemRelease,
  CtxGetCurrent, CtxSetCurrent, CtxSynchronize, DeviceSynchronize, GetDevice, SetDevice, GetLastError, DeviceGetAttribute]

# The starts of the ids of variants that only expect an error where CUDA cannot work. They are tried last, and their catches are in no score.
thin_evidence: [errors/not-started/]
