suite: copies/strided
twins:
  # The direction is inferred from the pointers.
  Copy2D(to, to_step, from, from_step, w, h):
    driver: cuMemcpy2DUnaligned(&{.srcMemoryType = CU_MEMORYTYPE_UNIFIED, .srcDevice = from, .srcPitch = from_step,
      .dstMemoryType = CU_MEMORYTYPE_UNIFIED, .dstDevice = to, .dstPitch = to_step, .WidthInBytes = w, .Height = h})
    runtime: cudaMemcpy2D(to, to_step, from, from_step, w, h, cudaMemcpyDefault)

  # The rest copy a box 37 bytes wide and 3 rows high. It starts at (5, 1) in a source with a pitch of
  # 512 and 5 rows a slice, and at (19, 2) in a target with a pitch of 1024 and 6 rows a slice. In three
  # dimensions it is 2 slices deep, and goes from slice 1 to slice 2.
  CopyRows(to, to_type, from, from_type, direction, w):
    driver:
      - copy = driver_rows(to, to_type, from, from_type, w)
      - cuMemcpy2D(&copy)
    runtime: cudaMemcpy2D(to + 2 * 1024 + 19, 1024, from + 512 + 5, 512, w, 3, direction)
  CopyRowsAsync(to, to_type, from, from_type, direction, w, stream):
    driver:
      - copy = driver_rows(to, to_type, from, from_type, w)
      - cuMemcpy2DAsync(&copy, stream)
    runtime: cudaMemcpy2DAsync(to + 2 * 1024 + 19, 1024, from + 512 + 5, 512, w, 3, direction, stream)
  CopyBox(to, to_type, from, from_type, direction, w):
    driver:
      - copy = driver_box(to, to_type, from, from_type, w)
      - cuMemcpy3D(&copy)
    runtime:
      - copy = runtime_box(to, from, direction, w)
      - cudaMemcpy3D(&copy)
  CopyBoxAsync(to, to_type, from, from_type, direction, w, stream):
    driver:
      - copy = driver_box(to, to_type, from, from_type, w)
      - cuMemcpy3DAsync(&copy, stream)
    runtime:
      - copy = runtime_box(to, from, direction, w)
      - cudaMemcpy3DAsync(&copy, stream)
  CopyPeerBox(to, from, w):
    driver:
      - copy = driver_peer_box(to, from, w)
      - cuMemcpy3DPeer(&copy)
    runtime:
      - copy = runtime_peer_box(to, from, w)
      - cudaMemcpy3DPeer(&copy)
  CopyPeerBoxAsync(to, from, w, stream):
    driver:
      - copy = driver_peer_box(to, from, w)
      - cuMemcpy3DPeerAsync(&copy, stream)
    runtime:
      - copy = runtime_peer_box(to, from, w)
      - cudaMemcpy3DPeerAsync(&copy, stream)
routines:
  driver_rows(to, to_type, from, from_type, w):
    - CUDA_MEMCPY2D copy = {.srcMemoryType = from_type, .srcHost = from, .srcDevice = from, .srcPitch = 512, .srcXInBytes = 5, .srcY = 1,
        .dstMemoryType = to_type, .dstHost = to, .dstDevice = to, .dstPitch = 1024, .dstXInBytes = 19, .dstY = 2, .WidthInBytes = w, .Height = 3}
    - copy
  driver_box(to, to_type, from, from_type, w):
    - CUDA_MEMCPY3D copy = {.WidthInBytes = w, .Height = 3, .Depth = 2,
        .srcMemoryType = from_type, .srcHost = from, .srcDevice = from, .srcPitch = 512, .srcHeight = 5, .srcXInBytes = 5, .srcY = 1, .srcZ = 1,
        .dstMemoryType = to_type, .dstHost = to, .dstDevice = to, .dstPitch = 1024, .dstHeight = 6, .dstXInBytes = 19, .dstY = 2, .dstZ = 2}
    - copy
  runtime_box(to, from, direction, w):
    - cudaMemcpy3DParms copy = {.srcPtr = {from, 512, 512, 5}, .srcPos = {5, 1, 1}, .dstPtr = {to, 1024, 1024, 6}, .dstPos = {19, 2, 2},
        .extent = {w, 3, 2}, .kind = direction}
    - copy
  driver_peer_box(to, from, w):
    - cuCtxGetCurrent(&context)
    - CUDA_MEMCPY3D_PEER copy = {.WidthInBytes = w, .Height = 3, .Depth = 2, .srcContext = context, .dstContext = context,
        .srcMemoryType = CU_MEMORYTYPE_DEVICE, .srcDevice = from, .srcPitch = 512, .srcHeight = 5, .srcXInBytes = 5, .srcY = 1, .srcZ = 1,
        .dstMemoryType = CU_MEMORYTYPE_DEVICE, .dstDevice = to, .dstPitch = 1024, .dstHeight = 6, .dstXInBytes = 19, .dstY = 2, .dstZ = 2}
    - copy
  runtime_peer_box(to, from, w):
    - cudaMemcpy3DPeerParms copy = {.srcPtr = {from, 512, 512, 5}, .srcPos = {5, 1, 1}, .srcDevice = dev,
        .dstPtr = {to, 1024, 1024, 6}, .dstPos = {19, 2, 2}, .dstDevice = dev, .extent = {w, 3, 2}}
    - copy
  # The source, and the target after the copy, for a box of 1 slice or 2. Each is 24 KiB.
  source_image(d): buffer_image(24 * KiB, 1, ((d - 1) * 5 + 1) * 512 + 5, 512, 5, 37, 3, d)
  target_image(d): buffer_image(24 * KiB, 2, ((d - 1) * 12 + 2) * 1024 + 19, 1024, 6, 37, 3, d)
cases:
  - name: box-lands-between-the-padding
    about: A 2D or 3D copy in each direction honours both pitches, slice heights and origins, and spares the padding.
    source: "Driver API: cuMemcpy2D, cuMemcpy3D; Runtime API: cudaMemcpy2D, cudaMemcpy3D"
    matrix:
      shape: &shapes
        rows: {copy: CopyRows, copy_async: CopyRowsAsync, depth: 1}
        box: {copy: CopyBox, copy_async: CopyBoxAsync, depth: 2}
      way:
        upload: {from: new_pageable_buffer, from_type: CU_MEMORYTYPE_HOST, to: new_guarded_buffer, to_type: CU_MEMORYTYPE_DEVICE, direction: cudaMemcpyHostToDevice}
        download: {from: new_guarded_buffer, from_type: CU_MEMORYTYPE_DEVICE, to: new_pageable_buffer, to_type: CU_MEMORYTYPE_HOST, direction: cudaMemcpyDeviceToHost}
        device: {from: new_guarded_buffer, from_type: CU_MEMORYTYPE_DEVICE, to: new_guarded_buffer, to_type: CU_MEMORYTYPE_DEVICE, direction: cudaMemcpyDeviceToDevice}
        host: {from: new_pageable_buffer, from_type: CU_MEMORYTYPE_HOST, to: new_pageable_buffer, to_type: CU_MEMORYTYPE_HOST, direction: cudaMemcpyHostToHost}
    steps:
      - source = buffer_holding(way.from, source_image(shape.depth), 24 * KiB)
      - target = buffer_holding(way.to, patterned(24 * KiB, 2), 24 * KiB)
      - shape.copy(target, way.to_type, source, way.from_type, way.direction, 37)
      - cuStreamSynchronize(NULL)
      - buffer_equals(target, target_image(shape.depth), 24 * KiB)

  - name: box-lands-in-every-kind
    about: A 2D or 3D copy that infers its direction writes its box into each kind of buffer.
    source: "Driver API: cuMemcpy2D, cuMemcpy3D; Runtime API: cudaMemcpy2D, cudaMemcpy3D"
    requires: [unified_addressing]
    matrix:
      shape: *shapes
      kind:
        pinned: {new: new_pinned_buffer, free: free_pinned_buffer}
        registered: {new: new_registered_buffer, free: free_registered_buffer}
        managed: {new: new_managed_buffer, free: free_managed_buffer}
        pool: {new: new_pool_buffer, free: free_pool_buffer}
        vmm: {new: new_vmm_buffer, free: free_vmm_buffer}
    steps:
      - source = buffer_holding(new_guarded_buffer, source_image(shape.depth), 24 * KiB)
      - target = buffer_holding(kind.new, patterned(24 * KiB, 2), 24 * KiB)
      - shape.copy(target, CU_MEMORYTYPE_UNIFIED, source, CU_MEMORYTYPE_UNIFIED, cudaMemcpyDefault, 37)
      - cuStreamSynchronize(NULL)
      - buffer_equals(target, target_image(shape.depth), 24 * KiB)
      - kind.free(target, 24 * KiB)

  - name: async-box-waits-for-its-stream
    about: An asynchronous 2D or 3D copy writes its box only when its stream reaches it.
    source: "Driver API: cuMemcpy2DAsync, cuMemcpy3DAsync; Runtime API: cudaMemcpy2DAsync, cudaMemcpy3DAsync"
    matrix:
      shape: *shapes
      to:
        device: {new: new_guarded_buffer, free: free_guarded_buffer, type: CU_MEMORYTYPE_DEVICE, direction: cudaMemcpyDeviceToDevice}
        pinned: {new: new_pinned_buffer, free: free_pinned_buffer, type: CU_MEMORYTYPE_HOST, direction: cudaMemcpyDeviceToHost}
    steps:
      - source = buffer_holding(new_guarded_buffer, source_image(shape.depth), 24 * KiB)
      - target = buffer_holding(to.new, patterned(24 * KiB, 2), 24 * KiB)
      - stream = buffer_stream()
      - gate = hold(stream)
      - shape.copy_async(target, to.type, source, CU_MEMORYTYPE_DEVICE, to.direction, 37, stream)
      - buffer_changes_on_release(stream, gate, target, 2, target_image(shape.depth), 24 * KiB)
      - cuStreamDestroy(stream)
      - to.free(target, 24 * KiB)

  - name: peer-box-on-one-device
    about: A 3D peer copy whose two sides are the same device is an ordinary box copy.
    source: "Driver API: cuMemcpy3DPeer; Runtime API: cudaMemcpy3DPeer"
    steps:
      - source = buffer_holding(new_guarded_buffer, source_image(2), 24 * KiB)
      - target = patterned_on_device(24 * KiB, 2)
      - CopyPeerBox(target, source, 37)
      - cuCtxSynchronize()
      - buffer_equals(target, target_image(2), 24 * KiB)

  - name: async-peer-box-waits-for-its-stream
    about: An asynchronous 3D peer copy writes its box only when its stream reaches it.
    source: "Driver API: cuMemcpy3DPeerAsync; Runtime API: cudaMemcpy3DPeerAsync"
    steps:
      - source = buffer_holding(new_guarded_buffer, source_image(2), 24 * KiB)
      - target = patterned_on_device(24 * KiB, 2)
      - stream = buffer_stream()
      - gate = hold(stream)
      - CopyPeerBoxAsync(target, source, 37, stream)
      - buffer_changes_on_release(stream, gate, target, 2, target_image(2), 24 * KiB)
      - cuStreamDestroy(stream)

  - name: box-wider-than-the-pitch-is-refused
    about: A 2D or 3D copy wider than its source's pitch is refused and writes nothing.
    basis: observed
    matrix:
      shape: *shapes
    steps:
      - source = device_alloc(24 * KiB)
      - target = patterned_on_device(24 * KiB, 2)
      - status = shape.copy(target, CU_MEMORYTYPE_DEVICE, source, CU_MEMORYTYPE_DEVICE, cudaMemcpyDeviceToDevice, 600)
      - status != CUDA_SUCCESS
      - observe(status)
      - shape.copy_async(target, CU_MEMORYTYPE_DEVICE, source, CU_MEMORYTYPE_DEVICE, cudaMemcpyDeviceToDevice, 600, NULL) != CUDA_SUCCESS
      - cuStreamSynchronize(NULL)
      - has_pattern(peek(target, 24 * KiB), 24 * KiB, 2)
      - shape.copy(target, CU_MEMORYTYPE_DEVICE, source, CU_MEMORYTYPE_DEVICE, cudaMemcpyDeviceToDevice, 500)
      - cuStreamSynchronize(NULL)

  - name: wide-peer-and-unaligned-copies-are-refused
    about: The peer and unaligned copies refuse a width beyond the pitch too.
    basis: observed
    steps:
      - source = device_alloc(24 * KiB)
      - target = device_alloc(24 * KiB)
      - CopyPeerBox(target, source, 600) != CUDA_SUCCESS
      - CopyPeerBoxAsync(target, source, 600, NULL) != CUDA_SUCCESS
      - copy = driver_rows(target, CU_MEMORYTYPE_DEVICE, source, CU_MEMORYTYPE_DEVICE, 600)
      - cuMemcpy2DUnaligned(&copy) != CUDA_SUCCESS
      - copy.WidthInBytes = 500
      - cuMemcpy2DUnaligned(&copy)
      - cuStreamSynchronize(NULL)

  - name: odd-pitches-on-the-device
    about: Rows move within the device between pitches that no allocator would choose.
    source: "Driver API: cuMemcpy2DUnaligned; Runtime API: cudaMemcpy2D"
    requires: [unified_addressing]
    steps:
      - source = buffer_holding(new_guarded_buffer, buffer_image(512, 1, 1, 41, 7, 37, 7, 1), 512)
      - target = patterned_on_device(512, 2)
      - Copy2D(target + 3, 53, source + 1, 41, 37, 7)
      - cuStreamSynchronize(NULL)
      - buffer_equals(target, buffer_image(512, 2, 3, 53, 7, 37, 7, 1), 512)

  - name: unaligned-copy-starts-at-its-offsets
    about: An unaligned copy reads and writes from the column and row that it is given on each side.
    source: "Driver API: cuMemcpy2DUnaligned"
    requires: [unified_addressing]
    steps:
      - source = buffer_holding(new_guarded_buffer, buffer_image(512, 1, 2 * 41 + 1, 41, 7, 37, 7, 1), 512)
      - target = patterned_on_device(512, 2)
      - box = box_copy(target, 53, 9, source, 41, 9, 37, 7, 1)
      - box.srcXInBytes = 1
      - box.srcY = 2
      - box.dstXInBytes = 3
      - box.dstY = 1
      - box_copy_2d_unaligned(box, NULL)
      - cuStreamSynchronize(NULL)
      - buffer_equals(target, buffer_image(512, 2, 53 + 3, 53, 7, 37, 7, 1), 512)

  - name: packed-matrix-through-a-pitched-allocation
    about: A packed 5 by 3 matrix of floats, in row- or column-major order, goes into a pitched allocation and comes back packed.
    source: "Driver API: cuMemAllocPitch, cuMemcpy2D; Runtime API: cudaMemcpy2D"
    requires: [unified_addressing]
    matrix:
      order:
        row-major: {line: 12, lines: 5}
        column-major: {line: 20, lines: 3}
    steps:
      - cudaMallocPitch(&p, &step, order.line, order.lines)
      - n = step * (order.lines - 1) + order.line
      - poke(p, patterned(n, 2), n)
      - packed = buffer_image(60, 1, 0, order.line, order.lines, order.line, order.lines, 1)
      - Copy2D(p, step, packed, order.line, order.line, order.lines)
      - cuStreamSynchronize(NULL)
      - buffer_equals(p, buffer_image(n, 2, 0, step, order.lines, order.line, order.lines, 1), n)
      - seen = host_alloc(64)
      - Copy2D(seen, order.line, p, step, order.line, order.lines)
      - same_bytes(seen, packed, 60) && repeats(seen + 60, 4, [0])
      - cuMemFree(p)

  - name: row-major-to-column-major
    about: Copies one element wide transpose a matrix from row-major to column-major order.
    source: "Driver API: cuMemcpy2DUnaligned; Runtime API: cudaMemcpy2D"
    requires: [unified_addressing]
    steps:
      - rows = patterned(60, 7)
      - source = buffer_holding(new_guarded_buffer, rows, 60)
      - target = device_alloc(60)
      - for: column in 0..3
        do:
          - Copy2D(target + column * 20, 4, source + column * 4, 12, 4, 5)
      - cuStreamSynchronize(NULL)
      - seen = peek(target, 60)
      - for: i in 0..15
        do:
          - same_bytes(seen + i % 3 * 20 + i / 3 * 4, rows + i * 4, 4)

  - name: empty-boxes-move-nothing
    about: A copy with no width or no rows succeeds and changes nothing.
    basis: observed
    requires: [unified_addressing]
    steps:
      - source = device_alloc(24 * KiB)
      - target = patterned_on_device(24 * KiB, 2)
      - Copy2D(target, 512, source, 512, 37, 0)
      - CopyBox(target, CU_MEMORYTYPE_DEVICE, source, CU_MEMORYTYPE_DEVICE, cudaMemcpyDeviceToDevice, 0)
      - cuStreamSynchronize(NULL)
      - has_pattern(peek(target, 24 * KiB), 24 * KiB, 2)
