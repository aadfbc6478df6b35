/* Each case takes minutes if the cost of a call grows with the number of objects. */
#include "common.h"

enum { NODES = 200000, STREAMS = 50000 };

static hipGraphNode_t nodes[NODES];

static size_t node_count(hipGraph_t graph) {
    size_t count = 0;
    EXPECT_OK(hipGraphGetNodes(graph, NULL, &count));
    return count;
}

TEST(a_wide_graph_is_built_copied_launched_and_taken_apart) {
    hipGraph_t graph = new_graph(), clone = NULL;
    hipGraphNode_t root = add_empty(graph, NULL), end = NULL, faulty = NULL;
    for (size_t i = 0; i < NODES; i++) {
        nodes[i] = add_empty(graph, root);
        EXPECT_EQ(node_count(graph), i + 2);
    }
    EXPECT_OK(hipGraphAddEmptyNode(&end, graph, nodes, NODES));
    EXPECT_OK(hipGraphClone(&clone, graph));
    hipGraphExec_t exec = instantiate(graph);
    hipGraphExecUpdateResult result = hipGraphExecUpdateError;
    EXPECT_OK(hipGraphExecUpdate(exec, clone, &faulty, &result));
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    for (int i = 0; i < NODES; i += 2)
        EXPECT_OK(hipGraphRemoveDependencies(graph, &root, &nodes[i], 1));
    for (int i = 0; i < NODES; i++) EXPECT_OK(hipGraphDestroyNode(nodes[i]));
    EXPECT_EQ(node_count(graph), 2);
    destroy(exec, graph);
    EXPECT_OK(hipGraphDestroy(clone));
}

TEST(the_nodes_of_many_child_graphs_are_found) {
    int *value = device_ints(1);
    hipGraph_t graph = new_graph(), child = new_graph(), embedded = NULL;
    hipGraphNode_t node = NULL;
    add_fill(child, NULL, value, 1);
    for (int i = 0; i < NODES / 2; i++) {
        EXPECT_OK(hipGraphAddChildGraphNode(&node, graph, NULL, 0, child));
        EXPECT_OK(hipGraphChildGraphNodeGetGraph(node, &embedded));
        EXPECT_OK(hipGraphGetNodes(embedded, &nodes[i], &(size_t){1}));
    }
    hipGraphExec_t exec = instantiate(graph);
    for (int i = 0; i < NODES / 2; i++) EXPECT_OK(hipGraphNodeSetEnabled(exec, nodes[i], 0));
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    EXPECT_EQ(read_int(value), 0);
    destroy(exec, graph);
    EXPECT_OK(hipGraphDestroy(child));
    EXPECT_OK(hipFree(value));
}

static void count_call(void *calls) { ++*(int *)calls; }

TEST(a_graph_holds_many_user_objects) {
    int destroyed = 0;
    hipGraph_t graph = new_graph();
    for (int i = 0; i < 2 * NODES; i++) {
        hipUserObject_t object = NULL;
        EXPECT_OK(
            hipUserObjectCreate(&object, &destroyed, count_call, 1, hipUserObjectNoDestructorSync));
        EXPECT_OK(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
    }
    destroy(instantiate(graph), graph);
    EXPECT_EQ(destroyed, 2 * NODES);
}

TEST(a_capture_joins_many_branches_and_reuses_their_temporaries) {
    hipStream_t origin = new_stream(0), side = new_stream(0);
    hipEvent_t event = NULL;
    hipGraph_t graph = NULL;
    void *first = NULL, *temporary = NULL;
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipEventRecord(event, origin));
    EXPECT_OK(hipStreamWaitEvent(side, event, 0));
    for (int i = 0; i < NODES / 2; i++) {
        EXPECT_OK(hipMallocAsync(i ? &temporary : &first, 1 << 16, side));
        EXPECT_OK(hipFreeAsync(i ? temporary : first, side));
        EXPECT_OK(hipEventRecord(event, side));
        EXPECT_OK(hipStreamWaitEvent(origin, event, 0));
    }
    EXPECT_OK(hipStreamEndCapture(origin, &graph));
    EXPECT_EQ(temporary, first);
    EXPECT_EQ(node_count(graph), NODES);
    EXPECT_OK(hipGraphDestroy(graph));
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipStreamDestroy(origin));
    EXPECT_OK(hipStreamDestroy(side));
}

TEST(many_streams_that_nobody_waits_for_take_turns_with_the_null_stream) {
    static hipStream_t streams[STREAMS];
    const int count = is_cpu(0) ? STREAMS : 1000; /* the driver's streams are costly */
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreateWithFlags(&event, hipEventDisableTiming));
    for (int i = 0; i < count; i++) {
        streams[i] = new_stream(i % 2 ? hipStreamNonBlocking : hipStreamDefault);
        EXPECT_OK(hipEventRecord(event, streams[i]));
        for (int again = 0; again < 4; again++) EXPECT_OK(hipEventRecord(event, NULL));
    }
    for (int i = 0; i < count; i++) EXPECT_OK(hipStreamSynchronize(NULL));
    for (int i = 0; i < count; i++) EXPECT_OK(hipStreamDestroy(streams[i]));
    EXPECT_OK(hipEventDestroy(event));
}

TEST(many_pools_come_and_go) {
    static hipMemPool_t pools[STREAMS];
    hipMemPoolProps properties = {hipMemAllocationTypePinned,
                                  .location = {hipMemLocationTypeDevice, 0}};
    for (int i = 0; i < STREAMS; i++) EXPECT_OK(hipMemPoolCreate(&pools[i], &properties));
    for (int i = 0; i < STREAMS; i++) {
        void *address = NULL;
        EXPECT_OK(hipMallocFromPoolAsync(&address, 1, pools[i], NULL));
        EXPECT_OK(hipFreeAsync(address, NULL));
        EXPECT_OK(hipStreamSynchronize(NULL));
    }
    for (int i = 0; i < STREAMS; i++) EXPECT_OK(hipMemPoolDestroy(pools[i]));
}
