suite: errors/log-file
cases:
  - name: message-reaches-the-file
    about: A dump to a file holds the message that a dump to memory gives.
    source: "Driver API: cuLogsDumpToFile, cuLogsDumpToMemory"
    steps:
      - cuLogsCurrent(&start, 0)
      - cuDriverGetVersion(NULL) == CUDA_ERROR_INVALID_VALUE
      - text = (char *)host_alloc(32 * KiB)
      - size_t size = 25600
      - at = start
      - cuLogsDumpToMemory(&at, text, &size, 0)
      - assume(size > 0, "the stack logged nothing")
      - path = scratch_file()
      - LogsDumpToFile(&start, path, 0)
      - file_contains(path, text)
      - start == at

  - name: dump-to-a-folder-is-refused
    about: A dump to a path that cannot be written is refused.
    basis: observed
    steps:
      - cuDriverGetVersion(NULL) == CUDA_ERROR_INVALID_VALUE
      - LogsDumpToFile(NULL, "/", 0) != CUDA_SUCCESS
