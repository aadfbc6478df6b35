/* Graphs that are captured from streams. */
#include "api/common.h"

#include <pthread.h>

static hipStream_t begin(hipStreamCaptureMode mode) {
    hipStream_t stream = NULL;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipStreamBeginCapture(stream, mode));
    return stream;
}

/* Destroys the stream. */
static hipGraph_t end(hipStream_t stream, hipError_t expected) {
    hipGraph_t graph = NULL;
    EXPECT_EQ(hipStreamEndCapture(stream, &graph), expected);
    EXPECT_EQ(graph != NULL, expected == hipSuccess);
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_OK(hipStreamDestroy(stream));
    return graph;
}

/* Destroys the graph. */
static void run(hipGraph_t graph, int times) {
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
    for (int i = 0; i < times; i++) EXPECT_OK(hipGraphLaunch(exec, NULL));
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipGraphDestroy(graph));
    EXPECT_OK(hipDeviceSynchronize());
}

static void follow(hipStream_t later, hipStream_t earlier) {
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipEventRecord(event, earlier));
    EXPECT_OK(hipStreamWaitEvent(later, event, 0));
    EXPECT_OK(hipEventDestroy(event));
}

static hipStreamCaptureStatus status_of(hipStream_t stream) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusInvalidated;
    EXPECT_OK(hipStreamIsCapturing(stream, &status));
    return status;
}

static void count_call(void *count) { ++*(int *)count; }

TEST(capture_turns_forks_and_joins_into_edges) {
    int *values = device_ints(2), results[2] = {0}, calls = 0;
    hipStream_t side = NULL;
    EXPECT_OK(hipStreamCreate(&side));
    module_kernel("add");
    hipStream_t stream = begin(hipStreamCaptureModeGlobal);
    EXPECT_OK(hipMemsetD32Async(values + 1, 40, 1, stream));
    follow(side, stream);
    EXPECT_EQ(status_of(side), hipStreamCaptureStatusActive);
    EXPECT_OK(launch_add(values, 1, 1, stream));
    EXPECT_OK(launch_add(values + 1, 1, 2, side));
    follow(stream, side);
    EXPECT_OK(hipMemcpyAsync(results, values, sizeof results, hipMemcpyDeviceToHost, stream));
    EXPECT_OK(hipLaunchHostFunc(stream, count_call, &calls));
    hipGraph_t graph = end(stream, hipSuccess);
    EXPECT_EQ(status_of(side), hipStreamCaptureStatusNone);
    EXPECT(read_int(values) == 0 && calls == 0);
    size_t edges = 0;
    EXPECT_OK(hipGraphGetEdges(graph, NULL, NULL, &edges));
    EXPECT_EQ(edges, 5);
    run(graph, 3);
    EXPECT(results[0] == 3 && results[1] == 42 && calls == 3);
    EXPECT_OK(hipStreamDestroy(side));
}

TEST(capture_holds_allocations_and_graph_launches) {
    int *value = device_ints(1), *temporary = NULL;
    hipStream_t stream = begin(hipStreamCaptureModeGlobal);
    EXPECT_OK(launch_add(value, 1, 1, stream));
    hipGraph_t inner = end(stream, hipSuccess);
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, inner, 0));

    stream = begin(hipStreamCaptureModeGlobal);
    EXPECT_OK(hipMallocAsync((void **)&temporary, sizeof *temporary, stream));
    EXPECT_OK(hipMemsetD32Async(temporary, 8, 1, stream));
    EXPECT_OK(hipMemcpyAsync(value, temporary, sizeof *value, hipMemcpyDefault, stream));
    EXPECT_OK(hipFreeAsync(temporary, stream));
    EXPECT_OK(hipFreeAsync(NULL, stream));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipGraphDestroy(inner));
    run(end(stream, hipSuccess), 2);
    EXPECT_EQ(read_int(value), 9);
    EXPECT_EQ(hipFree(temporary), hipErrorInvalidValue);
}

TEST(capture_mixes_with_nodes_added_by_hand) {
    int *value = device_ints(1);
    hipStream_t stream = begin(hipStreamCaptureModeGlobal);
    EXPECT_OK(launch_add(value, 1, 1, stream));
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    hipGraph_t graph = NULL;
    const hipGraphNode_t *after = NULL;
    size_t count = 0;
    EXPECT_OK(hipStreamGetCaptureInfo_v2(stream, &status, NULL, &graph, &after, &count));
    EXPECT_EQ(hipGraphDestroy(graph), hipErrorIllegalState);
    hipGraphNode_t fill = NULL;
    EXPECT_OK(hipGraphAddMemsetNode(&fill, graph, after, count,
                                    &(hipMemsetParams){value, 4, 1, 0, 50, 1}));
    EXPECT_OK(
        hipStreamUpdateCaptureDependencies(stream, &fill, 1, hipStreamSetCaptureDependencies));
    EXPECT_OK(launch_add(value, 1, 2, stream));
    EXPECT_EQ(end(stream, hipSuccess), graph);
    run(graph, 1);
    EXPECT_EQ(read_int(value), 52);
}

static void ignore(hipStream_t stream, hipError_t status, void *argument) {
    (void)stream, (void)status, (void)argument;
}

static void expect_spoiled(hipStream_t stream, hipError_t actual, hipError_t expected) {
    EXPECT_EQ(actual, expected);
    EXPECT_EQ(status_of(stream), hipStreamCaptureStatusInvalidated);
    EXPECT_EQ(hipLaunchHostFunc(stream, count_call, NULL), hipErrorStreamCaptureInvalidated);
    end(stream, hipErrorStreamCaptureInvalidated);
}

TEST(capture_is_spoiled_by_calls_that_wait) {
    int *value = device_ints(1);
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreate(&event));
    hipStream_t stream = begin(hipStreamCaptureModeRelaxed);
    expect_spoiled(stream, hipStreamSynchronize(stream), hipErrorStreamCaptureUnsupported);
    stream = begin(hipStreamCaptureModeRelaxed);
    expect_spoiled(stream, hipDeviceSynchronize(), hipErrorStreamCaptureUnsupported);
    stream = begin(hipStreamCaptureModeRelaxed);
    expect_spoiled(stream, hipMemset(value, 0, 4), hipErrorStreamCaptureImplicit);
    stream = begin(hipStreamCaptureModeRelaxed);
    expect_spoiled(stream, hipStreamAddCallback(stream, ignore, NULL, 0),
                   hipErrorStreamCaptureUnsupported);
    stream = begin(hipStreamCaptureModeRelaxed);
    expect_spoiled(stream, hipStreamAddCallback(NULL, ignore, NULL, 0),
                   hipErrorStreamCaptureImplicit);
    stream = begin(hipStreamCaptureModeRelaxed);
    EXPECT_OK(hipEventRecord(event, stream));
    expect_spoiled(stream, hipEventQuery(event), hipErrorCapturedEvent);
    stream = begin(hipStreamCaptureModeThreadLocal);
    expect_spoiled(stream, hipStreamSynchronize(hipStreamPerThread),
                   hipErrorStreamCaptureUnsupported);
    stream = begin(hipStreamCaptureModeThreadLocal);
    expect_spoiled(stream, hipFree(value), hipErrorStreamCaptureUnsupported);
    EXPECT_OK(hipFree(value));
    EXPECT_OK(hipEventDestroy(event));
}

TEST(capture_forbids_settings_pools_and_event_queries_unless_it_is_relaxed) {
    hipMemPool_t pool = NULL;
    hipEvent_t event = NULL;
    void *managed = NULL;
    EXPECT_OK(hipDeviceGetDefaultMemPool(&pool, 0));
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipMallocManaged(&managed, 1, hipMemAttachGlobal));
    for (int call = 0; call < 10; call++) {
        bool relaxed = call % 2;
        hipStream_t stream =
            begin(relaxed ? hipStreamCaptureModeRelaxed : hipStreamCaptureModeGlobal);
        hipError_t status = hipSuccess;
        switch (call / 2) {
        case 0: status = hipEventQuery(event); break;
        case 1: status = hipDeviceSetMemPool(0, pool); break;
        case 2: status = hipDeviceSetCacheConfig(hipFuncCachePreferNone); break;
        case 3: status = hipDeviceSetSharedMemConfig(hipSharedMemBankSizeDefault); break;
        default: status = hipMemAdvise(managed, 1, hipMemAdviseSetReadMostly, 0);
        }
        if (!relaxed)
            expect_spoiled(stream, status, hipErrorStreamCaptureUnsupported);
        else if (EXPECT_OK(status))
            EXPECT_OK(hipGraphDestroy(end(stream, hipSuccess)));
    }
    EXPECT_OK(hipFree(managed));
    EXPECT_OK(hipEventDestroy(event));
}

static void *allocate_and_free(void *unused) {
    void *memory = unused;
    hipError_t status = hipMalloc(&memory, 4);
    return (void *)(uintptr_t)(status ? status : hipFree(memory));
}

static void *end_capture(void *stream) {
    hipGraph_t graph = NULL;
    return (void *)(uintptr_t)hipStreamEndCapture(stream, &graph);
}

static hipError_t in_another_thread(void *(*function)(void *), void *argument) {
    pthread_t thread;
    void *status = NULL;
    EXPECT_OK(pthread_create(&thread, NULL, function, argument));
    EXPECT_OK(pthread_join(thread, &status));
    return (hipError_t)(uintptr_t)status;
}

TEST(capture_modes_say_whose_calls_are_refused) {
    hipStream_t stream = begin(hipStreamCaptureModeGlobal);
    expect_spoiled(stream, in_another_thread(allocate_and_free, NULL),
                   hipErrorStreamCaptureUnsupported);

    stream = begin(hipStreamCaptureModeThreadLocal);
    EXPECT_OK(in_another_thread(allocate_and_free, NULL));
    EXPECT_EQ(in_another_thread(end_capture, stream), hipErrorStreamCaptureWrongThread);
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    EXPECT_OK(hipThreadExchangeStreamCaptureMode(&mode));
    EXPECT_OK(allocate_and_free(NULL));
    EXPECT_OK(hipThreadExchangeStreamCaptureMode(&mode));
    EXPECT_OK(hipGraphDestroy(end(stream, hipSuccess)));
}

TEST(capture_must_be_joined_and_ends_with_its_stream) {
    hipStream_t side = NULL;
    hipGraph_t graph = NULL;
    EXPECT_OK(hipStreamCreate(&side));
    EXPECT_EQ(hipStreamEndCapture(side, &graph), hipErrorIllegalState);
    hipStream_t stream = begin(hipStreamCaptureModeGlobal);
    follow(side, stream);
    EXPECT_OK(hipLaunchHostFunc(side, count_call, NULL));
    EXPECT_EQ(hipStreamBeginCapture(side, hipStreamCaptureModeGlobal), hipErrorIllegalState);
    EXPECT_EQ(hipStreamEndCapture(side, &graph), hipErrorStreamCaptureUnmatched);
    end(stream, hipErrorStreamCaptureUnjoined);

    stream = begin(hipStreamCaptureModeGlobal);
    follow(side, stream);
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_EQ(status_of(side), hipStreamCaptureStatusNone);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipStreamDestroy(side));
}

TEST(capture_into_a_child_ends_with_the_parent) {
    hipGraph_t parent = NULL, child = NULL;
    hipGraphNode_t node = NULL;
    hipStream_t stream = NULL;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipGraphCreate(&parent, 0));
    EXPECT_OK(hipGraphAddChildGraphNode(&node, parent, NULL, 0, parent));
    EXPECT_OK(hipGraphChildGraphNodeGetGraph(node, &child));
    EXPECT_OK(
        hipStreamBeginCaptureToGraph(stream, child, NULL, NULL, 0, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipGraphDestroy(parent));
    EXPECT_EQ(status_of(stream), hipStreamCaptureStatusNone);
    EXPECT_OK(hipStreamDestroy(stream));
}
