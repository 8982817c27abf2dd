suite: contexts/green
cases:
  - name: primary-context-has-every-multiprocessor
    about: The device and its primary context both hold all the multiprocessors that the device reports.
    basis: observed
    requires: [CU_DEVICE_ATTRIBUTE_MPS_ENABLED == 0]
    steps:
      - cuDeviceGetDevResource(dev, &of_device, CU_DEV_RESOURCE_TYPE_SM)
      - cuCtxGetDevResource(current_context(), &of_context, CU_DEV_RESOURCE_TYPE_SM)
      - of_device.type == CU_DEV_RESOURCE_TYPE_SM
      - of_device.sm.smCount == attribute_of_device(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)
      - of_context.sm.smCount == of_device.sm.smCount
      - cuDeviceGetDevResource(devices, &of_nothing, CU_DEV_RESOURCE_TYPE_SM) != CUDA_SUCCESS
      - cuCtxGetDevResource(current_context(), &of_no_type, (CUdevResourceType)99) != CUDA_SUCCESS

  - name: split-gives-equal-groups-and-a-remainder
    about: Splitting the multiprocessors gives equal groups of at least the size asked for, and loses none.
    source: "Driver API: cuDevSmResourceSplitByCount"
    requires: [CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 7, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT >= 32]
    steps:
      - cuDeviceGetDevResource(dev, &all, CU_DEV_RESOURCE_TYPE_SM)
      - CUdevResource groups[2]
      - unsigned int count = 2
      - cuDevSmResourceSplitByCount(groups, &count, &all, &rest, 0, 8)
      - count == 2
      - groups[0].sm.smCount >= 8
      - groups[1].sm.smCount == groups[0].sm.smCount
      - 2 * groups[0].sm.smCount + rest.sm.smCount == all.sm.smCount
      - unsigned int again = 1
      - CUdevResource part
      - cuDevSmResourceSplitByCount(&part, &again, &groups[0], NULL, 0, 2) != CUDA_SUCCESS

  - name: ignoring-coscheduling-gives-smaller-groups
    about: Without coscheduling, a GPU with clusters splits into more groups.
    source: "Driver API: cuDevSmResourceSplitByCount"
    requires: [CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 9, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT >= 32, driver >= 12.6]
    steps:
      - cuDeviceGetDevResource(dev, &all, CU_DEV_RESOURCE_TYPE_SM)
      - unsigned int coarse = 0
      - unsigned int fine = 0
      - cuDevSmResourceSplitByCount(NULL, &coarse, &all, NULL, 0, 2)
      - cuDevSmResourceSplitByCount(NULL, &fine, &all, NULL, CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, 2)
      - coarse > 0
      - fine > coarse

  - name: green-context-runs-ordered-work-on-its-share
    about: A green context holds the multiprocessors that it was given, owns its streams, and waits for and records events.
    source: "Driver API: Green Contexts"
    requires:
      - shared_gpu
      - CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 7
      - CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT >= 16
      - CU_DEVICE_ATTRIBUTE_MPS_ENABLED == 0
    steps:
      - word = device_alloc(4)
      - cuDeviceGetDevResource(dev, &all, CU_DEV_RESOURCE_TYPE_SM)
      - unsigned int count = 1
      - cuDevSmResourceSplitByCount(&share, &count, &all, NULL, 0, 8)
      - cuDevResourceGenerateDesc(&description, &share, 1)
      - cuGreenCtxCreate(&green, description, dev, CU_GREEN_CTX_DEFAULT_STREAM)
      - cuGreenCtxGetDevResource(green, &held, CU_DEV_RESOURCE_TYPE_SM)
      - held.type == CU_DEV_RESOURCE_TYPE_SM && held.sm.smCount == share.sm.smCount
      - cuCtxFromGreenCtx(&converted, green)
      - cuCtxGetDevResource(converted, &seen, CU_DEV_RESOURCE_TYPE_SM)
      - seen.sm.smCount == share.sm.smCount
      - when: runtime >= 13.0
        then:
          - cuGreenCtxGetId(green, &named)
          - cuCtxPushCurrent(converted)
          - cuGreenCtxGetId(NULL, &implicit)
          - cuCtxPopCurrent(&popped)
          - named == implicit
      - cuCtxGetStreamPriorityRange(&least, &greatest)
      - cuGreenCtxStreamCreate(&inside, green, CU_STREAM_NON_BLOCKING, greatest)
      - cudaStreamGetPriority(inside, &priority)
      - priority == greatest
      - cuStreamCreate(&outside, CU_STREAM_NON_BLOCKING)
      - cuStreamGetGreenCtx(inside, &owner)
      - owner == green
      - cuStreamGetGreenCtx(outside, &nobody)
      - nobody == NULL
      - cuEventCreate(&opened, CU_EVENT_DISABLE_TIMING)
      - cuEventCreate(&done, CU_EVENT_DISABLE_TIMING)
      # Once before the gate, so that whatever a fill needs is loaded.
      - cudaMemsetAsync(word, 1, 4, inside)
      - cuStreamSynchronize(inside)
      - gate = hold(outside)
      - cuEventRecord(opened, outside)
      - cuGreenCtxWaitEvent(green, opened)
      - cudaMemsetAsync(word, 2, 4, inside)
      - cuGreenCtxRecordEvent(green, done)
      - release_after(gate, 3)
      - cuEventSynchronize(done)
      - released(gate)
      - word_at(word) == 0x02020202
      - cuEventDestroy(done)
      - cuEventDestroy(opened)
      - cuStreamDestroy(outside)
      - cuStreamDestroy(inside)
      - cuGreenCtxDestroy(green)

  - name: every-query-describes-the-multiprocessors-alike
    about: A context has the device's type of resource, least partition and alignment, and a split keeps its type.
    basis: observed
    requires: [runtime >= 13.0, driver >= 13.0, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR >= 7, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT >= 32]
    steps:
      - cuDeviceGetDevResource(dev, &all, CU_DEV_RESOURCE_TYPE_SM)
      - cuCtxGetDevResource(current_context(), &held, CU_DEV_RESOURCE_TYPE_SM)
      - held.type == CU_DEV_RESOURCE_TYPE_SM
      - held.sm.minSmPartitionSize == all.sm.minSmPartitionSize && held.sm.smCoscheduledAlignment == all.sm.smCoscheduledAlignment
      - unsigned int count = 1
      - cuDevSmResourceSplitByCount(&group, &count, &all, &rest, 0, 8)
      - group.type == CU_DEV_RESOURCE_TYPE_SM && rest.type == CU_DEV_RESOURCE_TYPE_SM
