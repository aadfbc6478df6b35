/* Many threads, many objects and many launches. */
#include "common.h"

#include <malloc.h>
#include <pthread.h>

enum { THREADS = 64, ROUNDS = 20 };

static hipEvent_t common_event; /* of device 0 */
static int device_count;

static void count_call(void *calls) { ++*(atomic_int *)calls; }

/* Adds 3 through a graph, captured in a way that leaves the other threads alone. */
static void add_through_graph(int *values, hipStream_t stream) {
    hipStream_t recorder = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipStreamCreateWithFlags(&recorder, hipStreamNonBlocking));
    EXPECT_OK(hipStreamBeginCapture(recorder, hipStreamCaptureModeThreadLocal));
    EXPECT_OK(launch_add(values, 16, 3, recorder));
    EXPECT_OK(hipStreamEndCapture(recorder, &graph));
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
    EXPECT_OK(hipGraphDestroy(graph));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipStreamDestroy(recorder));
}

/* Adds 7 to fresh memory, on a way through three streams. */
static void do_round(int round, int device, atomic_int *calls) {
    hipStream_t stream = NULL;
    hipEvent_t event = NULL;
    void *values = NULL;
    EXPECT_OK(hipStreamCreateWithFlags(&stream, (unsigned)round % 2));
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(round % 4 ? hipMallocAsync(&values, 64, stream) : hipMalloc(&values, 64));
    EXPECT_OK(hipMemsetAsync(values, 0, 64, stream));
    EXPECT_OK(hipStreamWaitEvent(stream, common_event, 0));
    if (round % 3)
        EXPECT_OK(launch_add(values, 16, 3, stream));
    else
        add_through_graph(values, stream);
    EXPECT_OK(hipEventRecord(event, stream));
    if (device == 0) EXPECT_OK(hipEventRecord(common_event, stream));
    EXPECT_OK(hipStreamWaitEvent(hipStreamPerThread, event, 0));
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(launch_add(values, 16, 4, hipStreamPerThread));
    EXPECT_OK(hipLaunchHostFunc(hipStreamPerThread, count_call, calls));
    EXPECT_EQ(read_int((int *)values + 15), 7);
    EXPECT_OK(hipFreeAsync(values, stream));
    EXPECT_OK(hipStreamDestroy(stream));
}

static void *do_rounds(void *number) {
    int device = (int)(uintptr_t)number % device_count;
    atomic_int calls = 0;
    EXPECT_OK(hipSetDevice(device));
    for (int round = 0; round < ROUNDS; round++) do_round(round, device, &calls);
    /* Waiting for the whole device would spoil the captures of the other threads. */
    EXPECT_OK(hipStreamSynchronize(hipStreamPerThread));
    EXPECT_EQ(calls, ROUNDS);
    return NULL;
}

TEST(threads_mix_streams_events_allocations_and_launches) {
    pthread_t threads[THREADS];
    if (!EXPECT_OK(hipGetDeviceCount(&device_count))) return;
    EXPECT_OK(hipEventCreate(&common_event));
    for (uintptr_t i = 0; i < THREADS; i++)
        EXPECT_OK(pthread_create(&threads[i], NULL, do_rounds, (void *)i));
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    EXPECT_OK(hipEventDestroy(common_event));
}

static size_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* A leak of even one small block a step is several times the slack. */
static void expect_flat(hipError_t (*step)(int), int steps) {
    const size_t slack = 1 << 20;
    size_t before = 0;
    for (int i = 0; i < steps; i++) {
        if (!EXPECT_OK(step(i))) return;
        if (i % 1000 == 0) EXPECT_OK(hipDeviceSynchronize());
        if (i == 2000) before = heap_bytes();
    }
    EXPECT_OK(hipDeviceSynchronize());
    if (heap_bytes() > before + slack) FAIL("the heap grew by %zu bytes", heap_bytes() - before);
}

static hipFunction_t nothing;

static hipError_t launch_nothing(int step) {
    return hipModuleLaunchKernel(nothing, 1, 1, 1, 1, 1, 1, 0,
                                 step % 1000 < 990 ? NULL : hipStreamPerThread, NULL, NULL);
}

TEST(a_million_launches_leave_memory_flat) {
    nothing = module_kernel("nothing");
    expect_flat(launch_nothing, 1000000);
}

static hipError_t create_and_destroy(int step) {
    hipStream_t stream = NULL;
    hipEvent_t event = NULL;
    void *plain = NULL, *pooled = NULL;
    size_t bytes = 1 + (size_t)step % 5000;
    hipError_t status = hipStreamCreate(&stream);
    if (!status) status = hipEventCreate(&event);
    if (!status) status = hipMalloc(&plain, bytes);
    if (!status) status = hipMallocAsync(&pooled, bytes, stream);
    if (!status) status = hipEventRecord(event, stream);
    if (!status) status = hipFreeAsync(pooled, stream);
    if (!status) status = hipEventDestroy(event);
    if (!status) status = hipStreamDestroy(stream);
    return status ? status : hipFree(plain);
}

TEST(cycles_of_create_and_destroy_leave_memory_flat) { expect_flat(create_and_destroy, 100000); }

static hipError_t create_and_destroy_graph_and_texture(int step) {
    hipGraph_t graph = NULL;
    hipGraphNode_t node = NULL;
    hipGraphExec_t exec = NULL;
    hipTextureObject_t texture = NULL;
    hipResourceDesc resource = {.resType = hipResourceTypeArray};
    const hipChannelFormatDesc format = {.x = 32, .f = hipChannelFormatKindFloat};
    hipError_t status = hipGraphCreate(&graph, 0);
    if (!status) status = hipGraphAddEmptyNode(&node, graph, NULL, 0);
    if (!status) status = hipGraphInstantiateWithFlags(&exec, graph, 0);
    if (!status) status = hipGraphLaunch(exec, NULL);
    if (!status) status = hipGraphExecDestroy(exec);
    if (!status) status = hipGraphDestroy(graph);
    if (status || step % 4) return status;
    status = hipMallocArray(&resource.res.array.array, &format, 4, 4, 0);
    if (!status) status = hipCreateTextureObject(&texture, &resource, &(hipTextureDesc){0}, NULL);
    if (!status) status = hipDestroyTextureObject(texture);
    return status ? status : hipFreeArray(resource.res.array.array);
}

TEST(cycles_of_graphs_and_textures_leave_memory_flat) {
    expect_flat(create_and_destroy_graph_and_texture, 100000);
}

/* This would take minutes if a call's cost grew with the number of live objects. */
TEST(many_live_objects_do_not_get_in_the_way) {
    enum { ALLOCATIONS = 100000, STREAMS = 2000 };
    static void *addresses[ALLOCATIONS];
    static hipStream_t streams[STREAMS];
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreateWithFlags(&event, hipEventDisableTiming));
    for (int i = 0; i < STREAMS; i++) {
        EXPECT_OK(hipStreamCreate(&streams[i]));
        EXPECT_OK(hipEventRecord(event, streams[i])); /* work that the host never waits for */
    }
    EXPECT_OK(hipEventDestroy(event));
    for (int i = 0; i < ALLOCATIONS; i++) EXPECT_OK(hipMalloc(&addresses[i], sizeof(int)));
    for (int i = 0; i < ALLOCATIONS; i++) EXPECT_OK(hipMemsetD32(addresses[i], i, 1));
    for (int i = 0; i < ALLOCATIONS; i += 997) EXPECT_EQ(read_int(addresses[i]), i);
    for (int i = 0; i < ALLOCATIONS; i++) EXPECT_OK(hipFree(addresses[i]));
    for (int i = 0; i < STREAMS; i++) EXPECT_OK(hipStreamDestroy(streams[i]));
}
