/* Graphs when memory runs out. A failed launch may have queued its first nodes, so each graph here
 * begins by setting what it then changes. */
#include "starved.h"

#include "harness/shell.h"

static void expect_form(hipGraph_t graph, size_t nodes, size_t edges) {
    size_t count = 0;
    EXPECT_OK(hipGraphGetNodes(graph, NULL, &count));
    EXPECT_EQ(count, nodes);
    EXPECT_OK(hipGraphGetEdges(graph, NULL, NULL, &count));
    EXPECT_EQ(count, edges);
}

static void launch(hipGraphExec_t exec, hipStream_t stream) {
    HIP(hipGraphLaunch(exec, stream));
    STARVED(hipStreamSynchronize(stream), 0);
}

/* A fill, then a child graph and a copy that both follow the fill. */
static void build_and_update(void) {
    int *values = device_ints(2), copied = 0, destroyed = 0;
    hipMemsetParams fill = {
        .dst = values, .elementSize = sizeof(int), .height = 1, .value = 3, .width = 2};
    hipGraph_t graph = NULL, child = NULL, clone = NULL;
    hipGraphNode_t first = NULL, later[2], node = NULL;
    hipGraphExec_t exec = NULL;
    hipUserObject_t object = NULL;
    HIP(hipGraphCreate(&graph, 0));
    HIP(hipGraphCreate(&child, 0));
    HIP(hipGraphAddHostNode(&node, child, NULL, 0, &(hipHostNodeParams){add_one_slowly, values}));
    HIP(hipGraphAddMemsetNode(&first, graph, NULL, 0, &fill));
    HIP(hipGraphAddChildGraphNode(&later[0], graph, &first, 1, child));
    HIP(hipGraphAddMemcpyNode1D(&later[1], graph, &first, 1, &copied, values + 1, sizeof(int),
                                hipMemcpyDefault));
    STARVED(hipGraphRemoveDependencies(graph, (hipGraphNode_t[]){first, first}, later, 2), 0);
    HIP(hipGraphAddDependencies(graph, (hipGraphNode_t[]){first, first}, later, 2));
    HIP(hipUserObjectCreate(&object, &destroyed, add_one_slowly, 1, hipUserObjectNoDestructorSync));
    HIP(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
    HIP(hipGraphDebugDotPrint(graph, "graph.dot", 0));
    HIP(hipGraphClone(&clone, graph));
    expect_form(clone, 3, 2);
    HIP(hipGraphInstantiateWithFlags(&exec, clone, 0));
    launch(exec, NULL);
    EXPECT(values[0] == 4 && copied == 3);

    hipGraphExecUpdateResult result = hipGraphExecUpdateSuccess;
    fill.value = 10;
    HIP(hipGraphMemsetNodeSetParams(first, &fill));
    HIP(hipGraphExecUpdate(exec, graph, &node, &result));
    HIP(hipGraphLaunch(exec, NULL));
    STARVED(hipGraphDestroy(graph) || hipGraphDestroy(child) || hipGraphDestroy(clone), 0);
    EXPECT_EQ(destroyed, 0);
    STARVED(hipGraphExecDestroy(exec) || hipDeviceSynchronize(), 0);
    EXPECT(values[0] == 11 && copied == 10 && destroyed == 1);
    EXPECT_OK(hipDeviceReset());
}

TEST(graphs_are_built_and_updated_whole) {
    test_enter_scratch_folder();
    starve(build_and_update, LEAKS_FAIL);
}

/* A fork and a join, with memory that is freed and then reused. */
static void capture(void) {
    hipStream_t origin = new_stream(0), forked = new_stream(0);
    int *result = device_ints(1), *scratch = NULL;
    hipEvent_t event = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipEventCreate(&event));
    HIP(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
    HIP(hipMallocAsync((void **)&scratch, sizeof(int), origin));
    HIP(hipFreeAsync(scratch, origin));
    HIP(hipMallocAsync((void **)&scratch, sizeof(int), origin));
    HIP(hipMemsetD32Async(scratch, 5, 1, origin));
    HIP(hipEventRecord(event, origin));
    HIP(hipStreamWaitEvent(forked, event, 0));
    HIP(hipLaunchHostFunc(forked, add_one_slowly, scratch));
    HIP(hipMemsetD32Async(result, 1, 1, origin));
    HIP(hipEventRecord(event, forked));
    HIP(hipStreamWaitEvent(origin, event, 0));
    HIP(hipMemcpyAsync(result, scratch, sizeof(int), hipMemcpyDefault, origin));
    HIP(hipFreeAsync(scratch, origin));
    STARVED(hipStreamEndCapture(origin, &graph), 0);
    expect_form(graph, 8, 8);
    HIP(hipGraphInstantiateWithFlags(&exec, graph, 0));
    launch(exec, origin);
    EXPECT_EQ(*result, 6);
    STARVED(hipGraphExecDestroy(exec) || hipGraphDestroy(graph) || hipDeviceReset(), 0);
}

TEST(a_capture_outlasts_a_want_of_memory) { starve(capture, LEAKS_FAIL); }

/* The graph is launched with all its memory, as a kernel without is a fault of the device. */
static void use_kernel_nodes(void) {
    int *value = device_ints(1);
    hipStream_t stream = new_stream(0);
    hipGraph_t graph = NULL;
    hipGraphNode_t node = NULL, second = NULL;
    hipGraphExec_t exec = NULL;
    hipKernelNodeParams parameters;
    module_kernel("add");
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(launch_add(value, 1, 2, stream));
    HIP(launch_add(value, 1, 30, stream));
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_OK(hipGraphGetRootNodes(graph, &node, &(size_t){1}));
    EXPECT_OK(hipGraphKernelNodeGetParams(node, &parameters));
    HIP(hipGraphAddKernelNode(&second, graph, NULL, 0, &parameters));
    HIP(hipGraphAddDependencies(graph, &second, &node, 1));
    HIP(hipGraphInstantiateWithFlags(&exec, graph, 0));
    HIP(hipGraphExecKernelNodeSetParams(exec, second, &parameters));
    struct gate gate;
    gate_close(&gate, stream);
    EXPECT_OK(hipGraphLaunch(exec, stream));
    gate_open(&gate);
    EXPECT_EQ(read_int(value), 34);
    destroy(exec, graph);
}

/* Each thread that happens to run a kernel keeps some memory. */
TEST(kernel_nodes_keep_their_arguments) { starve(use_kernel_nodes, LEAKS_PASS); }
