# Tensor maps, checked by the kernels of harness/images/tensor.cu.
# The tensor has 2 slices of 16 rows of 128 bytes. Rows are 256 bytes apart, and slices 8 KiB.
suite: kernels/tensor-maps
routines:
  # In a large buffer, since some drivers give Blackwell a map that reads past a small one.
  new_tensor(seed):
    - p = device_alloc(256 * KiB)
    - poke(p, patterned(16 * KiB, seed), 16 * KiB)
    - p
  encode(map, type, size, p, box, steps, swizzle, outside):
    - cuTensorMapEncodeTiled(map, type, 3, p, [128 / size, 16, 2], [256, 8 * KiB], box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE, swizzle,
        CU_TENSOR_MAP_L2_PROMOTION_NONE, outside)
  encode_words(map, p, box):
    - encode(map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 4, p, box, [1, 1, 1], CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
  encode_columns(map, p):
    - cuTensorMapEncodeIm2col(map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 3, p, [32, 16, 2], [256, 8 * KiB], [0], [0], 8, 6, [1, 1, 1],
        CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
  run(name, arguments):
    - cuModuleLoadData(&module, tensor_image())
    - cuModuleGetFunction(&function, module, name)
    - run_function(function, arguments)
    - cuModuleUnload(module)
  loaded(name, map, x, y, z, n):
    - out = device_alloc(n)
    - run(name, args(map, x, y, z, out, n))
    - peek(out, n)
  encode_small(map, p):
    - cuTensorMapEncodeTiled(map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 2, p, [32, 16], [256], [32, 8], [1, 1], CU_TENSOR_MAP_INTERLEAVE_NONE,
        CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
cases:
  - name: kernel-loads-a-box
    about: A kernel gets the box that it asks for from a padded tensor, whatever the type of its elements.
    source: "Driver API: cuTensorMapEncodeTiled"
    matrix:
      element:
        uint8: {type: CU_TENSOR_MAP_DATA_TYPE_UINT8, size: 1}
        bfloat16: {type: CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, size: 2}
        float32: {type: CU_TENSOR_MAP_DATA_TYPE_FLOAT32, size: 4}
        int64: {type: CU_TENSOR_MAP_DATA_TYPE_INT64, size: 8}
    steps:
      - encode(&map, element.type, element.size, new_tensor(1), [32 / element.size, 4, 2], [1, 1, 1], CU_TENSOR_MAP_SWIZZLE_NONE,
          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
      - seen = loaded("load_box", map, 48 / element.size, 5, 0, 256)
      - for: row in 0..8
        do:
          - has_pattern(seen + 32 * row, 32, 1, row / 4 * 8 * KiB + (5 + row % 4) * 256 + 48)

  - name: element-stride-skips-rows
    about: With an element stride of 2 a box holds every second row.
    source: "Driver API: cuTensorMapEncodeTiled"
    steps:
      - encode(&map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 4, new_tensor(1), [8, 8, 1], [1, 2, 1], CU_TENSOR_MAP_SWIZZLE_NONE,
          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
      - seen = loaded("load_box", map, 0, 2, 1, 128)
      - for: row in 0..4
        do:
          - has_pattern(seen + 32 * row, 32, 1, 8 * KiB + (2 + 2 * row) * 256)

  - name: outside-is-filled
    about: What a box holds beyond the tensor's edges is zero, or on request a NaN, and never the padding.
    source: "Driver API: cuTensorMapEncodeTiled"
    matrix:
      outside:
        zero: {fill: CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, holds: word == 0}
        nan: {fill: CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, holds: (word & 0x7fffffff) > 0x7f800000}
    steps:
      - encode(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 4, new_tensor(1), [8, 2, 1], [1, 1, 1], CU_TENSOR_MAP_SWIZZLE_NONE, outside.fill)
      - seen = loaded("load_box", map, 28, 15, 0, 64)
      - has_pattern(seen, 16, 1, 15 * 256 + 112)
      - for: i in 4..16
        do:
          - word = read(unsigned int, seen + 4 * i)
          - outside.holds

  - name: swizzle-moves-the-chunks
    about: A swizzle puts each 16 bytes of a box at the place that its pattern gives.
    source: "Driver API: cuTensorMapEncodeTiled; Programming Guide: Shared-Memory Bank Swizzling"
    matrix:
      swizzle:
        32B: {mode: CU_TENSOR_MAP_SWIZZLE_32B, width: 32}
        64B: {mode: CU_TENSOR_MAP_SWIZZLE_64B, width: 64}
        128B: {mode: CU_TENSOR_MAP_SWIZZLE_128B, width: 128}
    steps:
      - encode(&map, CU_TENSOR_MAP_DATA_TYPE_UINT32, 4, new_tensor(1), [swizzle.width / 4, 8, 1], [1, 1, 1], swizzle.mode,
          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)
      - seen = loaded("load_box", map, 0, 0, 0, 8 * swizzle.width)
      - across = swizzle.width / 16
      - for: chunk in 0..8 * across
        do:
          - has_pattern(seen + 16 * (chunk ^ chunk / 8 % across), 16, 1, chunk / across * 256 + chunk % across * 16)

  - name: kernel-stores-a-box
    about: A stored box lands at its place, and what hangs over the tensor's edges is dropped.
    source: "Driver API: cuTensorMapEncodeTiled"
    steps:
      - p = new_tensor(1)
      - encode_words(&map, p, [8, 4, 1])
      - run("store_box", args(map, 28, 14, 1, buffer_holding(device_alloc, patterned(128, 2), 128), 128))
      - seen = peek(p, 16 * KiB)
      - for: row in 0..2
        do:
          - at = 8 * KiB + (14 + row) * 256 + 112
          - has_pattern(seen + at, 16, 2, 32 * row)
          - cuMemcpyHtoD(p + at, patterned(16 * KiB, 1) + at, 16)
      - cuStreamSynchronize(NULL)
      - has_pattern(peek(p, 16 * KiB), 16 * KiB, 1)

  - name: replaced-address-is-used
    about: A map whose address is replaced reads the same box of the other tensor, and refuses a misaligned address.
    source: "Driver API: cuTensorMapReplaceAddress"
    steps:
      - encode_words(&map, new_tensor(1), [8, 1, 1])
      - other = new_tensor(2)
      - has_pattern(loaded("load_box", map, 4, 3, 1, 32), 32, 1, 8 * KiB + 3 * 256 + 16)
      - cuTensorMapReplaceAddress(&map, other)
      - has_pattern(loaded("load_box", map, 4, 3, 1, 32), 32, 2, 8 * KiB + 3 * 256 + 16)
      - cuTensorMapReplaceAddress(&map, other + 8) == CUDA_ERROR_INVALID_VALUE

  - name: kernel-loads-a-column-of-pixels
    about: Through an im2col map a kernel gets the channels of consecutive pixels, which run on into the next image.
    source: "Driver API: cuTensorMapEncodeIm2col"
    steps:
      - encode_columns(&map, new_tensor(1))
      - seen = loaded("load_pixels", map, 8, 12, 0, 6 * 32)
      - for: pixel in 12..18
        do:
          - has_pattern(seen + 32 * (pixel - 12), 32, 1, pixel / 16 * 8 * KiB + pixel % 16 * 256 + 32)

  - name: broken-rule-is-refused
    about: A description that breaks one of the manual's rules gets no map, and the same one without that does.
    source: "Driver API: cuTensorMapEncodeTiled"
    requires: [CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED != 0]
    steps:
      - p = device_alloc(256 * KiB)
      - words = CU_TENSOR_MAP_DATA_TYPE_UINT32
      - plain = CU_TENSOR_MAP_SWIZZLE_NONE
      - zero = CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE
      - encode(&map, words, 4, p, [16, 4, 1], [1, 1, 1], plain, zero)
      - encode(&map, words, 4, p + 8, [16, 4, 1], [1, 1, 1], plain, zero) == CUDA_ERROR_INVALID_VALUE
      - encode(&map, words, 4, p, [15, 4, 1], [1, 1, 1], plain, zero) == CUDA_ERROR_INVALID_VALUE
      - encode(&map, words, 4, p, [16, 257, 1], [1, 1, 1], plain, zero) == CUDA_ERROR_INVALID_VALUE
      - encode(&map, words, 4, p, [16, 4, 0], [1, 1, 1], plain, zero) == CUDA_ERROR_INVALID_VALUE
      - encode(&map, words, 4, p, [16, 4, 1], [1, 9, 1], plain, zero) == CUDA_ERROR_INVALID_VALUE
      - encode(&map, words, 4, p, [16, 4, 1], [1, 1, 1], CU_TENSOR_MAP_SWIZZLE_32B, zero) == CUDA_ERROR_INVALID_VALUE
      - encode(&map, words, 4, p, [16, 4, 1], [1, 1, 1], plain, CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA) == CUDA_ERROR_INVALID_VALUE

  - name: map-depends-on-its-description-alone
    about: A map whose address is replaced equals one made for that address, and an im2col map is made or refused as a tiled one is.
    basis: observed
    requires: [CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED != 0]
    steps:
      - p = device_alloc(512 * KiB)
      - encode_words(&map, p, [8, 1, 1])
      - encode_words(&fresh, p + 256, [8, 1, 1])
      - cuTensorMapReplaceAddress(&map, p + 256)
      - same_bytes(&map, &fresh, 64)
      - encode_columns(&map, p)
      - map.opaque[0] != fresh.opaque[0]
      - encode_columns(&map, p + 8) == CUDA_ERROR_INVALID_VALUE

  - name: map-of-a-small-padded-tensor
    about: The bytes of the map of a padded tensor in a small allocation are recorded, and on Blackwell lack the bit that lets it read past the end.
    basis: observed
    # Reported in https://github.com/triton-lang/triton/issues/10442
    requires: [CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED != 0]
    steps:
      - cuMemAlloc(&p, 4 * KiB)
      - encode_small(&map, p)
      # The first word is the address. No kernel uses this map, so a wrong one cannot fault the GPU.
      - for: i in 1..8
        do:
          - observe(map.opaque[i])
      - when: CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 10
        then:
          - (map.opaque[1] >> 21 & 1) == 0
      - cuMemFree(p)
