/* Streams, events and their handles. */
#include "common.h"

#include <pthread.h>

/* Whether work in `later` waits for earlier work in `earlier`. */
static void expect_order(hipStream_t earlier, hipStream_t later, bool waits) {
    struct gate gate;
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreate(&event));
    gate_close(&gate, earlier);
    EXPECT_OK(hipEventRecord(event, later));
    if (waits)
        EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    else
        EXPECT_OK(hipEventSynchronize(event));
    gate_open(&gate);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipEventQuery(event));
    EXPECT_OK(hipEventDestroy(event));
}

TEST(only_blocking_streams_take_turns_with_the_null_stream) {
    hipStream_t blocking = new_stream(hipStreamDefault),
                free_running = new_stream(hipStreamNonBlocking);
    for (int round = 0; round < 2; round++) {
        expect_order(NULL, blocking, true);
        expect_order(blocking, hipStreamLegacy, true);
        expect_order(hipStreamPerThread, NULL, true);
        expect_order(NULL, free_running, false);
        expect_order(free_running, NULL, false);
        expect_order(blocking, hipStreamPerThread, false);
    }
    struct gate gate;
    gate_close(&gate, blocking);
    EXPECT_EQ(hipStreamQuery(NULL), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipStreamSynchronize(NULL));
    EXPECT_OK(hipStreamQuery(blocking));
    EXPECT_OK(hipStreamDestroy(blocking));
    EXPECT_OK(hipStreamDestroy(free_running));
}

TEST(a_wait_holds_on_to_the_record_that_it_saw) {
    hipStream_t first = new_stream(hipStreamNonBlocking), second = new_stream(hipStreamNonBlocking);
    hipEvent_t event = NULL;
    struct gate gate;
    EXPECT_OK(hipEventCreateWithFlags(&event, hipEventDisableTiming));
    EXPECT_OK(hipStreamWaitEvent(second, event, 0));
    EXPECT_OK(hipStreamSynchronize(second));
    gate_close(&gate, first);
    EXPECT_OK(hipEventRecord(event, first));
    EXPECT_OK(hipStreamWaitEvent(second, event, 0));
    EXPECT_OK(hipEventRecord(event, NULL));
    EXPECT_OK(hipEventSynchronize(event));
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_EQ(hipStreamQuery(second), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipStreamDestroy(second));
    EXPECT_OK(hipStreamDestroy(first));
}

TEST(elapsed_time_needs_two_timed_events_that_were_reached) {
    hipEvent_t start = NULL, stop = NULL, untimed = NULL;
    struct gate gate;
    float milliseconds = -1;
    EXPECT_OK(hipEventCreate(&start));
    EXPECT_OK(hipEventCreate(&stop));
    EXPECT_OK(hipEventCreateWithFlags(&untimed, hipEventDisableTiming));
    EXPECT_OK(hipEventRecord(start, NULL));
    EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipErrorInvalidHandle);
    gate_close(&gate, NULL);
    EXPECT_OK(hipEventRecord(untimed, NULL));
    EXPECT_OK(hipEventRecord(stop, NULL));
    EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipEventSynchronize(stop));
    EXPECT_OK(hipEventElapsedTime(&milliseconds, start, stop));
    EXPECT(milliseconds > 0);
    EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, untimed), hipErrorInvalidHandle);
    EXPECT_OK(hipEventDestroy(start));
    EXPECT_OK(hipEventDestroy(stop));
    EXPECT_OK(hipEventDestroy(untimed));
}

static void append_one(void *digits) { *(int *)digits = *(int *)digits * 10 + 1; }

static void append_two(hipStream_t stream, hipError_t status, void *digits) {
    *(int *)digits = *(int *)digits * 10 + (stream && status == hipSuccess ? 2 : 9);
}

TEST(host_functions_run_in_order_before_their_stream_ends) {
    hipStream_t stream = new_stream(hipStreamDefault);
    int digits = 0;
    EXPECT_OK(hipLaunchHostFunc(stream, append_one, &digits));
    EXPECT_OK(hipStreamAddCallback(stream, append_two, &digits, 0));
    EXPECT_OK(hipLaunchHostFunc(stream, append_one, &digits));
    EXPECT_EQ(hipLaunchHostFunc(stream, NULL, NULL), hipErrorInvalidValue);
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_EQ(digits, 121);
}

TEST(priorities_are_clamped_to_their_range) {
    hipStream_t stream = NULL;
    int least = 0, greatest = 0, priority = 0;
    unsigned flags = 0;
    EXPECT_OK(hipDeviceGetStreamPriorityRange(&least, &greatest));
    EXPECT(greatest < least);
    EXPECT_OK(hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, -100));
    EXPECT_OK(hipStreamGetPriority(stream, &priority));
    EXPECT_EQ(priority, greatest);
    EXPECT_OK(hipStreamGetFlags(stream, &flags));
    EXPECT_EQ(flags, hipStreamNonBlocking);
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_EQ(hipStreamCreateWithFlags(&stream, 2), hipErrorInvalidValue);
}

TEST(a_stream_cannot_be_kept_to_some_multiprocessors) {
    uint32_t mask[128];
    hipStream_t stream = NULL;
    EXPECT_OK(hipExtStreamGetCUMask(NULL, 128, mask));
    EXPECT_OK(hipExtStreamCreateWithCUMask(&stream, 128, mask));
    EXPECT_OK(hipStreamDestroy(stream));
    mask[0] &= ~1U;
    if (mask[0]) EXPECT_EQ(hipExtStreamCreateWithCUMask(&stream, 128, mask), hipErrorNotSupported);
}

TEST(destroyed_and_made_up_handles_are_recognised) {
    hipStream_t dead = new_stream(0);
    hipEvent_t event = NULL;
    EXPECT_OK(hipStreamDestroy(dead));
    hipStream_t successor = new_stream(0);
    EXPECT_OK(hipEventCreate(&event));
    void *wrong[] = {dead, event, &event, (void *)3, (void *)UINTPTR_MAX, (char *)successor + 1};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        EXPECT_EQ(hipStreamSynchronize(wrong[i]), hipErrorContextIsDestroyed);
        EXPECT_EQ(hipStreamDestroy(wrong[i]), hipErrorContextIsDestroyed);
        EXPECT_EQ(hipEventRecord(event, wrong[i]), hipErrorContextIsDestroyed);
        EXPECT_EQ(hipMemPoolDestroy(wrong[i]), hipErrorInvalidValue);
        EXPECT_EQ(hipModuleUnload(wrong[i]), hipErrorNotFound);
        EXPECT_EQ(hipModuleLaunchKernel(wrong[i], 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL),
                  hipErrorInvalidHandle);
    }
    EXPECT_EQ(hipEventQuery((hipEvent_t)successor), hipErrorInvalidHandle);
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_EQ(hipEventDestroy(event), hipErrorContextIsDestroyed);
    EXPECT_EQ(hipStreamDestroy(NULL), hipErrorInvalidHandle);
    EXPECT_EQ(hipStreamDestroy(hipStreamPerThread), hipErrorInvalidHandle);
    EXPECT_OK(hipStreamDestroy(successor));
}

static void *use_own_stream(void *values) {
    EXPECT_OK(hipMemsetD32Async(values, 6, 1, hipStreamPerThread));
    return NULL;
}

TEST(a_thread_has_its_own_stream_and_finishes_it_when_it_ends) {
    int *pinned = NULL;
    struct gate gate;
    pthread_t thread;
    if (!EXPECT_OK(hipHostMalloc((void **)&pinned, sizeof *pinned, 0))) return;
    gate_close(&gate, hipStreamPerThread);
    pthread_create(&thread, NULL, use_own_stream, pinned);
    pthread_join(thread, NULL);
    EXPECT_EQ(*pinned, 6);
    gate_open(&gate);
    EXPECT_OK(hipHostFree(pinned));
}

TEST(a_stream_waits_for_a_value) {
    int can = 0, *words = device_ints(2);
    hipStream_t waiter = new_stream(hipStreamNonBlocking);
    EXPECT_OK(hipDeviceGetAttribute(&can, hipDeviceAttributeCanUseStreamWaitValue, 0));
    EXPECT_EQ(can, 1);
    EXPECT_OK(hipStreamWaitValue32(waiter, words, 3, hipStreamWaitValueGte, 0xff));
    EXPECT_OK(hipStreamWriteValue32(waiter, words + 1, 11, 0));
    EXPECT_OK(hipStreamWriteValue32(NULL, words, 0x102, 0));
    EXPECT_EQ(read_int(words + 1), 0);
    EXPECT_OK(launch_add(words, 1, 2, NULL));
    EXPECT_OK(hipStreamSynchronize(waiter));
    EXPECT_EQ(read_int(words + 1), 11);
    EXPECT_OK(hipStreamDestroy(waiter));
    EXPECT_OK(hipFree(words));
}

TEST(a_stream_waits_for_the_host_and_counts_in_signal_memory) {
    _Atomic uint64_t *signal = NULL;
    EXPECT_OK(hipExtMallocWithFlags((void **)&signal, sizeof *signal, hipMallocSignalMemory));
    *signal = 0;
    void *word = (void *)signal;
    EXPECT_OK(hipStreamWaitValue64(NULL, word, 100, hipStreamWaitValueEq, UINT64_MAX));
    EXPECT_OK(hipStreamWriteValue64(NULL, word, 30, hipExtStreamWriteValueIncrement));
    EXPECT_OK(hipStreamWriteValue32(NULL, word, 7, hipExtStreamWriteValueDecrement));
    EXPECT_EQ(hipStreamQuery(NULL), hipErrorNotReady);
    *signal = 100;
    EXPECT_OK(hipStreamSynchronize(NULL));
    EXPECT_EQ(*signal, 123);
    EXPECT_OK(hipFree(word));
}

TEST(a_batch_of_waits_and_writes_is_taken_as_a_whole) {
    int *words = device_ints(4);
    hipStream_t waiter = new_stream(hipStreamNonBlocking);
    hipStreamBatchMemOpParams batch[] = {
        {.waitValue = {hipStreamMemOpWaitValue32, words, .value = 7, hipStreamWaitValueEq}},
        {.writeValue = {hipStreamMemOpWriteValue64, words + 2, .value64 = UINT64_C(9) << 32}},
        {.writeValue = {hipStreamMemOpWriteValue32, NULL, .value = 1}}};
    EXPECT_EQ(hipStreamBatchMemOp(waiter, 3, batch, 0), hipErrorInvalidValue);
    EXPECT_OK(hipStreamQuery(waiter));
    EXPECT_OK(hipStreamBatchMemOp(waiter, 2, batch, 0));
    EXPECT_EQ(read_int(words + 3), 0);
    EXPECT_OK(hipMemsetD32(words, 7, 1));
    EXPECT_OK(hipStreamSynchronize(waiter));
    EXPECT_EQ(read_int(words + 3), 9);
    EXPECT_OK(hipStreamDestroy(waiter));
    EXPECT_OK(hipFree(words));
}

TEST(a_captured_write_of_a_value_is_a_node_that_can_be_changed) {
    int *word = device_ints(1);
    hipStream_t stream = new_stream(0);
    hipGraph_t graph = NULL;
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipStreamWriteValue32(stream, word, 5, 0));
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_EQ(read_int(word), 0);
    hipGraphExec_t exec = instantiate(graph);
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_EQ(read_int(word), 5);

    hipGraphNode_t node = NULL;
    hipBatchMemOpNodeParams parameters;
    EXPECT_OK(hipGraphGetNodes(graph, &node, &(size_t){1}));
    if (!EXPECT_OK(hipGraphBatchMemOpNodeGetParams(node, &parameters))) return;
    hipStreamBatchMemOpParams write = parameters.paramArray[0];
    write.writeValue.value++;
    parameters.paramArray = &write;
    EXPECT_OK(hipGraphExecBatchMemOpNodeSetParams(exec, node, &parameters));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_EQ(read_int(word), 6);
    destroy(exec, graph);
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_OK(hipFree(word));
}

TEST(a_streams_policy_is_kept_and_copied) {
    const hipStreamAttrID policy = hipStreamAttributeSynchronizationPolicy;
    hipStream_t first = new_stream(0), second = new_stream(0);
    hipStreamAttrValue value = {.syncPolicy = hipSyncPolicyYield};
    EXPECT_OK(hipStreamSetAttribute(first, policy, &value));
    EXPECT_OK(hipStreamGetAttribute(second, policy, &value));
    EXPECT_EQ(value.syncPolicy, hipSyncPolicyAuto);
    EXPECT_OK(hipStreamCopyAttributes(second, first));
    EXPECT_OK(hipStreamGetAttribute(second, policy, &value));
    EXPECT_EQ(value.syncPolicy, hipSyncPolicyYield);
    EXPECT_OK(hipStreamDestroy(first));
    EXPECT_OK(hipStreamDestroy(second));
}

static hipExecutionCtx_t new_context(hipStream_t *stream) {
    hipDevResource whole, groups[2], rest;
    hipDevResourceDesc_t descriptor = NULL;
    hipExecutionCtx_t context = NULL;
    unsigned count = 2;
    EXPECT_OK(hipDeviceGetDevResource(0, &whole, hipDevResourceTypeSm));
    EXPECT_OK(hipDevSmResourceSplitByCount(groups, &count, &whole, &rest, 0, 1));
    EXPECT(count == 1 && rest.type == hipDevResourceTypeInvalid);
    EXPECT_OK(hipDevResourceGenerateDesc(&descriptor, groups, count));
    EXPECT_OK(hipGreenCtxCreate(&context, descriptor, 0, 0));
    EXPECT_OK(hipExecutionCtxStreamCreate(stream, context, hipStreamNonBlocking, 0));
    return context;
}

TEST(an_execution_context_waits_and_is_waited_for_as_a_whole) {
    hipStream_t streams[2];
    hipExecutionCtx_t held = new_context(&streams[0]), other = new_context(&streams[1]);
    hipEvent_t event = NULL;
    struct gate gate;
    int *value = device_ints(1);
    EXPECT_OK(hipEventCreate(&event));
    gate_close(&gate, streams[0]);
    EXPECT_OK(hipMemsetD32Async(value, 40, 1, streams[0]));
    EXPECT_OK(hipExecutionCtxSynchronize(other));
    EXPECT_OK(hipExecutionCtxRecordEvent(held, event));
    EXPECT_OK(hipExecutionCtxWaitEvent(other, event));
    EXPECT_OK(launch_add(value, 1, 2, streams[1]));
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipExecutionCtxSynchronize(other));
    EXPECT_EQ(read_int(value), 42);
    for (int i = 0; i < 2; i++) EXPECT_OK(hipStreamDestroy(streams[i]));
    EXPECT_OK(hipExecutionCtxDestroy(held));
    EXPECT_OK(hipExecutionCtxDestroy(other));
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipFree(value));
}
