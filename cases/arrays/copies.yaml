# Arrays here hold 32-bit words. Offsets and widths are in bytes unless a call counts elements.
suite: arrays/copies
twins:
  HostToLine(line, at, from, n):
    driver: cuMemcpyHtoA(line, at, from, n)
    runtime: cudaMemcpyToArray(line, at, 0, from, n, cudaMemcpyHostToDevice)
  DeviceToLine(line, at, from, n):
    driver: cuMemcpyDtoA(line, at, from, n)
    runtime: cudaMemcpyToArray(line, at, 0, from, n, cudaMemcpyDeviceToDevice)
  LineToHost(to, line, at, n):
    driver: cuMemcpyAtoH(to, line, at, n)
    runtime: cudaMemcpyFromArray(to, line, at, 0, n, cudaMemcpyDeviceToHost)
  LineToDevice(to, line, at, n):
    driver: cuMemcpyAtoD(to, line, at, n)
    runtime: cudaMemcpyFromArray(to, line, at, 0, n, cudaMemcpyDeviceToDevice)
  LineToLine(to, to_at, from, from_at, n):
    driver: cuMemcpyAtoA(to, to_at, from, from_at, n)
    runtime: cudaMemcpyArrayToArray(to, to_at, 0, from, from_at, 0, n, cudaMemcpyDeviceToDevice)
  HostToLineAsync(line, at, from, n, stream):
    driver: cuMemcpyHtoAAsync(line, at, from, n, stream)
    runtime: cudaMemcpyToArrayAsync(line, at, 0, from, n, cudaMemcpyHostToDevice, stream)
  LineToHostAsync(to, line, at, n, stream):
    driver: cuMemcpyAtoHAsync(to, line, at, n, stream)
    runtime: cudaMemcpyFromArrayAsync(to, line, at, 0, n, cudaMemcpyDeviceToHost, stream)

  # 3 rows of 20 bytes, at (x, 2) in the array and 32 bytes apart on the host.
  RowsIn(plane, x, from):
    driver:
      - copy = rows_in(plane, x, from)
      - cuMemcpy2D(&copy)
    runtime: cudaMemcpy2DToArray(plane, x, 2, from, 32, 20, 3, cudaMemcpyHostToDevice)
  RowsInAsync(plane, x, from, stream):
    driver:
      - copy = rows_in(plane, x, from)
      - cuMemcpy2DAsync(&copy, stream)
    runtime: cudaMemcpy2DToArrayAsync(plane, x, 2, from, 32, 20, 3, cudaMemcpyHostToDevice, stream)
  RowsOut(to, plane, x):
    driver:
      - copy = rows_out(to, plane, x)
      - cuMemcpy2D(&copy)
    runtime: cudaMemcpy2DFromArray(to, 32, plane, x, 2, 20, 3, cudaMemcpyDeviceToHost)
  RowsOutAsync(to, plane, x, stream):
    driver:
      - copy = rows_out(to, plane, x)
      - cuMemcpy2DAsync(&copy, stream)
    runtime: cudaMemcpy2DFromArrayAsync(to, 32, plane, x, 2, 20, 3, cudaMemcpyDeviceToHost, stream)
  # The same rows, from (4, 1) in another array.
  RowsAcross(to, x, from):
    driver: cuMemcpy2D(&{.srcMemoryType = CU_MEMORYTYPE_ARRAY, .srcArray = from, .srcXInBytes = 4, .srcY = 1,
      .dstMemoryType = CU_MEMORYTYPE_ARRAY, .dstArray = to, .dstXInBytes = x, .dstY = 2, .WidthInBytes = 20, .Height = 3})
    runtime: cudaMemcpy2DArrayToArray(to, x, 2, from, 4, 1, 20, 3, cudaMemcpyDeviceToDevice)

  # 5 words by 3 rows by 2 slices, at word (3, 2, 1) of the array. The host has 4 rows of 32 bytes a slice.
  BoxIn(volume, from):
    driver: cuMemcpy3D(&{.srcMemoryType = CU_MEMORYTYPE_HOST, .srcHost = from, .srcPitch = 32, .srcHeight = 4,
      .dstMemoryType = CU_MEMORYTYPE_ARRAY, .dstArray = volume, .dstXInBytes = 12, .dstY = 2, .dstZ = 1, .WidthInBytes = 20, .Height = 3, .Depth = 2})
    runtime: cudaMemcpy3D(&{.srcPtr = {from, 32, 8, 4}, .dstArray = volume, .dstPos = {3, 2, 1}, .extent = {5, 3, 2}, .kind = cudaMemcpyHostToDevice})
  BoxOut(to, volume):
    driver: cuMemcpy3D(&{.dstMemoryType = CU_MEMORYTYPE_HOST, .dstHost = to, .dstPitch = 32, .dstHeight = 4,
      .srcMemoryType = CU_MEMORYTYPE_ARRAY, .srcArray = volume, .srcXInBytes = 12, .srcY = 2, .srcZ = 1, .WidthInBytes = 20, .Height = 3, .Depth = 2})
    runtime: cudaMemcpy3D(&{.dstPtr = {to, 32, 8, 4}, .srcArray = volume, .srcPos = {3, 2, 1}, .extent = {5, 3, 2}, .kind = cudaMemcpyDeviceToHost})
  # The same box, to the origin of another array.
  BoxAcross(to, from):
    driver: cuMemcpy3D(&{.dstMemoryType = CU_MEMORYTYPE_ARRAY, .dstArray = to,
      .srcMemoryType = CU_MEMORYTYPE_ARRAY, .srcArray = from, .srcXInBytes = 12, .srcY = 2, .srcZ = 1, .WidthInBytes = 20, .Height = 3, .Depth = 2})
    runtime: cudaMemcpy3D(&{.dstArray = to, .srcArray = from, .srcPos = {3, 2, 1}, .extent = {5, 3, 2}, .kind = cudaMemcpyDeviceToDevice})
routines:
  rows_in(plane, x, from):
    - CUDA_MEMCPY2D copy = {.srcMemoryType = CU_MEMORYTYPE_HOST, .srcHost = from, .srcPitch = 32,
        .dstMemoryType = CU_MEMORYTYPE_ARRAY, .dstArray = plane, .dstXInBytes = x, .dstY = 2, .WidthInBytes = 20, .Height = 3}
    - copy
  rows_out(to, plane, x):
    - CUDA_MEMCPY2D copy = {.dstMemoryType = CU_MEMORYTYPE_HOST, .dstHost = to, .dstPitch = 32,
        .srcMemoryType = CU_MEMORYTYPE_ARRAY, .srcArray = plane, .srcXInBytes = x, .srcY = 2, .WidthInBytes = 20, .Height = 3}
    - copy
  # A line is 64 words, a plane 16 by 6 and a volume 16 by 6 by 4.
  line_image(seed, at): buffer_image(256, seed, at, 0, 1, 100, 1, 1)
  plane_image(seed): buffer_image(384, seed, 2 * 64 + 12, 64, 6, 20, 3, 1)
  volume_image(seed): buffer_image(1536, seed, (6 + 2) * 64 + 12, 64, 6, 20, 3, 2)
  host_image(seed, d): buffer_image(256, seed, 0, 32, 4, 20, 3, d)
cases:
  - name: into-a-line
    about: A copy into a 1D array from host or device memory writes just its range.
    source: "Driver API: cuMemcpyHtoA, cuMemcpyDtoA; Runtime API: cudaMemcpyToArray"
    matrix:
      side: &sides
        host: {new: new_pageable_buffer, store: HostToLine, load: LineToHost}
        device: {new: new_guarded_buffer, store: DeviceToLine, load: LineToDevice}
    steps:
      - line = array_holding(patterned(256, 2), 64, 0, 0)
      - source = buffer_holding(side.new, line_image(1, 0), 256)
      - side.store(line, 12, source, 100)
      - array_equals(line, line_image(2, 12), 64, 0, 0)
      - cuArrayDestroy(line)

  - name: out-of-a-line
    about: A copy out of a 1D array to host or device memory reads just its range.
    source: "Driver API: cuMemcpyAtoH, cuMemcpyAtoD; Runtime API: cudaMemcpyFromArray"
    matrix:
      side: *sides
    steps:
      - line = array_holding(line_image(1, 12), 64, 0, 0)
      - target = buffer_holding(side.new, patterned(256, 2), 256)
      - side.load(target + 8, line, 12, 100)
      - cuStreamSynchronize(NULL)
      - buffer_equals(target, line_image(2, 8), 256)
      - cuArrayDestroy(line)

  - name: between-lines
    about: A copy between 1D arrays honours both offsets.
    source: "Driver API: cuMemcpyAtoA; Runtime API: cudaMemcpyArrayToArray"
    steps:
      - source = array_holding(line_image(1, 12), 64, 0, 0)
      - target = array_holding(patterned(256, 2), 64, 0, 0)
      - LineToLine(target, 40, source, 12, 100)
      - array_equals(target, line_image(2, 40), 64, 0, 0)
      - cuArrayDestroy(source)
      - cuArrayDestroy(target)

  - name: async-copy-into-a-line-waits
    about: An asynchronous copy into a 1D array happens only when its stream reaches it.
    source: "Driver API: cuMemcpyHtoAAsync; Runtime API: cudaMemcpyToArrayAsync"
    steps:
      - line = array_holding(patterned(256, 2), 64, 0, 0)
      - source = buffer_holding(new_pinned_buffer, line_image(1, 0), 256)
      - stream = buffer_stream()
      - gate = hold(stream)
      - HostToLineAsync(line, 12, source, 100, stream)
      - array_equals(line, patterned(256, 2), 64, 0, 0)
      - release(gate)
      - cuStreamSynchronize(stream)
      - array_equals(line, line_image(2, 12), 64, 0, 0)
      - cuStreamDestroy(stream)
      - cuMemFreeHost(source)
      - cuArrayDestroy(line)

  - name: async-copy-out-of-a-line-waits
    about: An asynchronous copy out of a 1D array happens only when its stream reaches it.
    source: "Driver API: cuMemcpyAtoHAsync; Runtime API: cudaMemcpyFromArrayAsync"
    steps:
      - line = array_holding(line_image(1, 12), 64, 0, 0)
      - target = buffer_holding(new_pinned_buffer, patterned(256, 2), 256)
      - stream = buffer_stream()
      - gate = hold(stream)
      - LineToHostAsync(target + 8, line, 12, 100, stream)
      - buffer_changes_on_release(stream, gate, target, 2, line_image(2, 8), 256)
      - cuStreamDestroy(stream)
      - cuMemFreeHost(target)
      - cuArrayDestroy(line)

  - name: copy-past-a-line-is-refused
    about: Every 1D array copy accepts a range that ends with the array and refuses one that goes further.
    basis: observed
    matrix:
      range: &ranges
        inside: {at: 156, x: 44, status: CUDA_SUCCESS}
        beyond: {at: 160, x: 48, status: CUDA_ERROR_INVALID_VALUE}
    steps:
      - host = host_alloc(256)
      - device = device_alloc(256)
      - line = array_holding(host, 64, 0, 0)
      - HostToLine(line, range.at, host, 100) == range.status
      - DeviceToLine(line, range.at, device, 100) == range.status
      - LineToHost(host, line, range.at, 100) == range.status
      - LineToDevice(device, line, range.at, 100) == range.status
      - LineToLine(line, range.at, line, 0, 100) == range.status
      - HostToLineAsync(line, range.at, host, 100, NULL) == range.status
      - LineToHostAsync(host, line, range.at, 100, NULL) == range.status
      - cuStreamSynchronize(NULL)
      - cuArrayDestroy(line)

  - name: flat-copy-runs-across-rows
    about: The runtime's flat copies treat a 2D array as its rows laid end to end.
    basis: observed
    steps:
      - plane = array_holding(patterned(384, 2), 16, 6, 0)
      - cudaMemcpyToArray(plane, 12, 1, patterned(200, 100), 200, cudaMemcpyHostToDevice)
      - array_equals(plane, buffer_image(384, 2, 64 + 12, 0, 1, 200, 1, 1), 16, 6, 0)
      - seen = host_alloc(200)
      - cudaMemcpyFromArray(seen, plane, 12, 1, 200, cudaMemcpyDeviceToHost)
      - has_pattern(seen, 200, 100)
      - cuArrayDestroy(plane)

  - name: rows-into-and-out-of-a-plane
    about: Pitched rows go into a rectangle of a 2D array and come out of it, sparing what lies around them.
    source: "Driver API: cuMemcpy2D; Runtime API: cudaMemcpy2DToArray, cudaMemcpy2DFromArray"
    steps:
      - plane = array_holding(patterned(384, 2), 16, 6, 0)
      - RowsIn(plane, 12, host_image(1, 1))
      - array_equals(plane, plane_image(2), 16, 6, 0)
      - seen = patterned(256, 3)
      - RowsOut(seen, plane, 12)
      - same_bytes(seen, host_image(3, 1), 256)
      - cuArrayDestroy(plane)

  - name: rows-between-planes
    about: A rectangle moves between 2D arrays of different sizes, from one origin to another.
    source: "Driver API: cuMemcpy2D; Runtime API: cudaMemcpy2DArrayToArray"
    steps:
      - source = array_holding(buffer_image(160, 1, 32 + 4, 32, 5, 20, 3, 1), 8, 5, 0)
      - target = array_holding(patterned(384, 2), 16, 6, 0)
      - RowsAcross(target, 12, source)
      - array_equals(target, plane_image(2), 16, 6, 0)
      - cuArrayDestroy(source)
      - cuArrayDestroy(target)

  - name: async-rows-wait-for-their-stream
    about: Asynchronous copies into and out of a 2D array happen in turn, when their stream reaches them.
    source: "Driver API: cuMemcpy2DAsync; Runtime API: cudaMemcpy2DToArrayAsync, cudaMemcpy2DFromArrayAsync"
    requires: [stream_overtaking]
    steps:
      - plane = array_holding(patterned(384, 2), 16, 6, 0)
      - source = buffer_holding(new_pinned_buffer, host_image(1, 1), 256)
      - target = buffer_holding(new_pinned_buffer, patterned(256, 3), 256)
      - stream = buffer_stream()
      - gate = hold(stream)
      - RowsInAsync(plane, 12, source, stream)
      # No later: a copy out of the array may have to wait for one that is queued on another stream.
      - array_equals(plane, patterned(384, 2), 16, 6, 0)
      - RowsOutAsync(target, plane, 12, stream)
      - buffer_changes_on_release(stream, gate, target, 3, host_image(3, 1), 256)
      - array_equals(plane, plane_image(2), 16, 6, 0)
      - cuStreamDestroy(stream)
      - cuMemFreeHost(source)
      - cuMemFreeHost(target)
      - cuArrayDestroy(plane)

  - name: rows-past-the-edge-are-refused
    about: Every 2D array copy accepts a rectangle that touches the array's edge and refuses one that crosses it.
    basis: observed
    matrix:
      range: *ranges
    steps:
      - host = host_alloc(384)
      - plane = array_holding(host, 16, 6, 0)
      - RowsIn(plane, range.x, host) == range.status
      - RowsOut(host, plane, range.x) == range.status
      - RowsAcross(plane, range.x, plane) == range.status
      - RowsInAsync(plane, range.x, host, NULL) == range.status
      - RowsOutAsync(host, plane, range.x, NULL) == range.status
      - cuStreamSynchronize(NULL)
      - cuArrayDestroy(plane)

  - name: box-into-and-out-of-a-volume
    about: A box goes into a 3D or layered array and out again, measured in bytes by the driver and elements by the runtime.
    source: "Driver API: cuMemcpy3D; Runtime API: cudaMemcpy3D"
    matrix:
      flags: [0, CUDA_ARRAY3D_LAYERED]
    steps:
      - ArrayOfWords(&volume, 16, 6, 4, flags)
      - array_store(volume, patterned(1536, 2), 64, 6, 4)
      - BoxIn(volume, host_image(1, 2))
      - array_equals(volume, volume_image(2), 16, 6, 4)
      - seen = patterned(256, 3)
      - BoxOut(seen, volume)
      - same_bytes(seen, host_image(3, 2), 256)
      - cuArrayDestroy(volume)

  - name: box-into-a-mipmap-level
    about: A box copied from one array into a level of a mipmapped array lands in that level.
    source: "Driver API: cuMemcpy3D, cuMipmappedArrayGetLevel; Runtime API: cudaMemcpy3D"
    steps:
      - source = array_holding(volume_image(1), 16, 6, 4)
      - MipmapOfWords(&pyramid, 16, 8, 4, 2, 0)
      - cuMipmappedArrayGetLevel(&level, pyramid, 1)
      - array_store(level, patterned(256, 2), 32, 4, 2)
      - BoxAcross(level, source)
      - array_equals(level, host_image(2, 2), 8, 4, 2)
      - cuMipmappedArrayDestroy(pyramid)
      - cuArrayDestroy(source)

  - name: box-needs-one-source-and-one-element-size
    about: The runtime refuses a 3D copy with two sources, or between arrays whose elements differ in size.
    source: "Runtime API: cudaMemcpy3D"
    steps:
      - host = host_alloc(1536)
      - source = array_holding(host, 16, 6, 4)
      - target = array_holding(host, 16, 6, 4)
      - cuArray3DCreate(&narrow, &{64, 6, 4, CU_AD_FORMAT_UNSIGNED_INT8, 1, 0})
      - cudaMemcpy3D(&{.srcArray = source, .srcPtr = {host, 64, 16, 6}, .dstArray = target, .extent = {4, 2, 2}, .kind = cudaMemcpyDefault}) != cudaSuccess
      - cudaMemcpy3D(&{.srcArray = source, .dstArray = narrow, .extent = {4, 2, 2}, .kind = cudaMemcpyDeviceToDevice}) != cudaSuccess
      - cudaMemcpy3D(&{.srcArray = source, .dstArray = target, .extent = {4, 2, 2}, .kind = cudaMemcpyDeviceToDevice})
      - cuStreamSynchronize(NULL)
      - cuArrayDestroy(source)
      - cuArrayDestroy(target)
      - cuArrayDestroy(narrow)
