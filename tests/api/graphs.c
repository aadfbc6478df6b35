/* Graphs that are built node by node: their form, launches, changes, memory and user objects. */
#include "api/common.h"
#include "harness/shell.h"

struct addition {
    int *to;
    char narrow;
    double wide;
    void *arguments[3];
};

static hipKernelNodeParams addition(struct addition *storage, int *to, int amount) {
    *storage =
        (struct addition){to, 0, amount, {(void *)&storage->to, &storage->narrow, &storage->wide}};
    return (hipKernelNodeParams){.func = module_kernel("add"),
                                 .gridDim = {1, 1, 1},
                                 .blockDim = {1, 1, 1},
                                 .kernelParams = storage->arguments};
}

static hipGraphNode_t add_addition(hipGraph_t graph, hipGraphNode_t after, int *to, int amount) {
    hipGraphNode_t node = NULL;
    struct addition storage;
    hipKernelNodeParams kernel = addition(&storage, to, amount);
    EXPECT_OK(hipGraphAddKernelNode(&node, graph, &after, after != NULL, &kernel));
    return node;
}

static int launch_and_read(hipGraphExec_t exec, const int *address) {
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    return read_int(address);
}

static size_t edge_count(hipGraph_t graph) {
    size_t count = 0;
    EXPECT_OK(hipGraphGetEdges(graph, NULL, NULL, &count));
    return count;
}

static void double_it(void *value) { *(int *)value *= 2; }

TEST(graph_runs_in_the_order_of_its_edges) {
    int *value = device_ints(1), result = 0;
    hipGraph_t graph = new_graph();
    hipGraphNode_t host = NULL, copy = NULL;
    EXPECT_OK(hipGraphAddHostNode(&host, graph, NULL, 0, &(hipHostNodeParams){double_it, &result}));
    EXPECT_OK(hipGraphAddMemcpyNode1D(&copy, graph, NULL, 0, &result, value, sizeof result,
                                      hipMemcpyDeviceToHost));
    hipGraphNode_t add = add_addition(graph, NULL, value, 2),
                   fill = add_fill(graph, NULL, value, 19);
    EXPECT_OK(hipGraphAddDependencies(graph, (hipGraphNode_t[]){fill, add, copy},
                                      (hipGraphNode_t[]){add, copy, host}, 3));
    hipGraphExec_t exec = instantiate(graph);
    EXPECT_OK(hipGraphDestroy(graph));
    for (int round = 0; round < 2; round++) {
        EXPECT_EQ(launch_and_read(exec, value), 21);
        EXPECT_EQ(result, 42);
    }
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_EQ(hipGraphLaunch(exec, NULL), hipErrorInvalidValue);
    EXPECT_EQ(hipGraphDestroy(graph), hipErrorIllegalState);
    EXPECT_EQ(hipGraphDestroyNode(add), hipErrorInvalidValue);
}

TEST(graph_lists_its_form_and_refuses_bad_edges_as_a_whole) {
    hipGraph_t graph = new_graph(), other = new_graph();
    hipGraphNode_t a = add_empty(graph, NULL), b = add_empty(graph, a), c = add_empty(graph, NULL);
    hipGraphNode_t stranger = add_empty(other, NULL), list[3] = {a, a, a}, node = NULL;
    size_t count = 3;
    EXPECT_OK(hipGraphGetRootNodes(graph, list, &count));
    EXPECT(count == 2 && list[0] == a && list[1] == c && list[2] == NULL);
    EXPECT_OK(hipGraphNodeGetDependentNodes(a, list, &count));
    EXPECT(count == 1 && list[0] == b);

    hipGraphNode_t from[] = {b, a}, bad_ends[] = {b, a, stranger, NULL};
    for (int i = 0; i < 4; i++)
        EXPECT_EQ(hipGraphAddDependencies(graph, from, (hipGraphNode_t[]){c, bad_ends[i]}, 2),
                  hipErrorInvalidValue);
    EXPECT_EQ(hipGraphAddEmptyNode(&node, graph, (hipGraphNode_t[]){a, a}, 2),
              hipErrorInvalidValue);
    EXPECT_EQ(hipGraphRemoveDependencies(graph, &a, &c, 1), hipErrorInvalidValue);
    EXPECT_EQ(edge_count(graph), 1);

    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipGraphAddDependencies(graph, &b, &a, 1));
    EXPECT_EQ(hipGraphInstantiateWithFlags(&exec, graph, 0), hipErrorInvalidValue);
    EXPECT_OK(hipGraphDestroyNode(b));
    EXPECT_EQ(edge_count(graph), 0);
    destroy(instantiate(graph), graph);
    EXPECT_OK(hipGraphDestroy(other));
}

TEST(graph_nodes_are_checked_when_they_are_added) {
    int *value = device_ints(1), host[2];
    hipGraph_t graph = new_graph();
    hipGraphNode_t node = NULL;
    struct addition storage;
    hipKernelNodeParams kernel = addition(&storage, value, 1);
    kernel.blockDim.x = 5000;
    EXPECT_EQ(hipGraphAddKernelNode(&node, graph, NULL, 0, &kernel), hipErrorInvalidConfiguration);
    EXPECT_EQ(hipGraphAddMemcpyNode1D(&node, graph, NULL, 0, host, value, 8, hipMemcpyDefault),
              hipErrorInvalidValue);
    EXPECT_EQ(
        hipGraphAddMemsetNode(&node, graph, NULL, 0, &(hipMemsetParams){value, 3, 1, 0, 0, 1}),
        hipErrorInvalidValue);
    EXPECT_EQ(hipGraphAddEventWaitNode(&node, graph, NULL, 0, (hipEvent_t)graph),
              hipErrorInvalidValue);
    size_t count = 1;
    EXPECT_OK(hipGraphGetNodes(graph, NULL, &count));
    EXPECT_EQ(count, 0);

    node = add_fill(graph, NULL, value, 1);
    EXPECT_EQ(hipGraphKernelNodeGetParams(node, &kernel), hipErrorInvalidValue);
    hipGraphExec_t exec = instantiate(graph);
    EXPECT_OK(hipFree(value));
    EXPECT_EQ(hipGraphLaunch(exec, NULL), hipErrorInvalidValue);
    destroy(exec, graph);
}

TEST(graph_clones_and_children_are_copies) {
    int *value = device_ints(1);
    hipGraph_t child = new_graph(), parent = new_graph(), clone = NULL, embedded = NULL;
    hipGraphNode_t add = add_addition(child, NULL, value, 1), node = NULL, found = NULL;
    hipGraphNode_t fill = add_fill(parent, NULL, value, 100);
    EXPECT_OK(hipGraphAddChildGraphNode(&node, parent, &fill, 1, child));
    EXPECT_OK(hipGraphClone(&clone, child));
    EXPECT_OK(hipGraphNodeFindInClone(&found, add, clone));
    struct addition storage;
    hipKernelNodeParams kernel = addition(&storage, value, 7);
    EXPECT_OK(hipGraphKernelNodeSetParams(found, &kernel));
    EXPECT_OK(hipGraphKernelNodeGetParams(add, &kernel));
    EXPECT_EQ(*(double *)kernel.kernelParams[2], 1);
    EXPECT_OK(hipGraphDestroy(child));
    EXPECT_OK(hipGraphChildGraphNodeGetGraph(node, &embedded));
    EXPECT_EQ(hipGraphDestroy(embedded), hipErrorIllegalState);

    hipGraphExec_t exec = instantiate(parent);
    EXPECT_EQ(launch_and_read(exec, value), 101);
    EXPECT_OK(hipGraphExecChildGraphNodeSetParams(exec, node, clone));
    EXPECT_EQ(launch_and_read(exec, value), 107);
    EXPECT_EQ(hipGraphExecChildGraphNodeSetParams(exec, node, parent), hipErrorUnknown);
    destroy(exec, parent);
    EXPECT_OK(hipGraphDestroy(clone));
}

TEST(graph_changes_reach_only_later_launches) {
    int *value = device_ints(1);
    hipGraph_t graph = new_graph();
    hipGraphNode_t add = add_addition(graph, NULL, value, 1);
    hipGraphExec_t exec = instantiate(graph);
    struct gate gate;
    gate_close(&gate, NULL);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    struct addition storage;
    hipKernelNodeParams kernel = addition(&storage, value, 10);
    EXPECT_OK(hipGraphExecKernelNodeSetParams(exec, add, &kernel));
    gate_open(&gate);
    EXPECT_EQ(launch_and_read(exec, value), 11);
    EXPECT_OK(hipGraphNodeSetEnabled(exec, add, 0));
    EXPECT_EQ(launch_and_read(exec, value), 11);
    EXPECT_EQ(hipGraphNodeSetEnabled(exec, add_empty(graph, NULL), 0), hipErrorInvalidValue);
    destroy(exec, graph);
}

TEST(graph_update_takes_all_or_nothing) {
    int *value = device_ints(1);
    hipGraph_t first = new_graph(), second = new_graph(), wrong = new_graph();
    add_addition(first, add_fill(first, NULL, value, 10), value, 1);
    add_addition(second, add_fill(second, NULL, value, 20), value, 2);
    hipGraphNode_t empty = add_empty(wrong, add_fill(wrong, NULL, value, 30)), faulty = NULL;
    hipGraphExec_t exec = instantiate(first);
    hipGraphExecUpdateResult result = hipGraphExecUpdateError;
    EXPECT_EQ(hipGraphExecUpdate(exec, wrong, &faulty, &result), hipErrorGraphExecUpdateFailure);
    EXPECT(result == hipGraphExecUpdateErrorNodeTypeChanged && faulty == empty);
    EXPECT_EQ(launch_and_read(exec, value), 11);
    EXPECT_OK(hipGraphExecUpdate(exec, second, &faulty, &result));
    EXPECT_EQ(launch_and_read(exec, value), 22);
    add_empty(second, NULL);
    EXPECT_EQ(hipGraphExecUpdate(exec, second, &faulty, &result), hipErrorGraphExecUpdateFailure);
    EXPECT_EQ(result, hipGraphExecUpdateErrorTopologyChanged);
    destroy(exec, first);
    EXPECT_OK(hipGraphDestroy(second));
    EXPECT_OK(hipGraphDestroy(wrong));
}

TEST(graph_launches_in_different_streams_take_turns) {
    hipStream_t held = NULL, other = NULL;
    hipEvent_t event = NULL;
    EXPECT_OK(hipStreamCreate(&held));
    EXPECT_OK(hipStreamCreate(&other));
    EXPECT_OK(hipEventCreate(&event));
    hipGraph_t graph = new_graph();
    hipGraphNode_t node = NULL;
    EXPECT_OK(hipGraphAddEventRecordNode(&node, graph, NULL, 0, event));
    hipGraphExec_t exec = instantiate(graph);
    struct gate gate;
    gate_close(&gate, held);
    EXPECT_OK(hipGraphLaunch(exec, held));
    EXPECT_OK(hipGraphLaunch(exec, other));
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipEventSynchronize(event));
    destroy(exec, graph);
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipStreamDestroy(held));
    EXPECT_OK(hipStreamDestroy(other));
}

TEST(graph_records_events_of_any_device_but_keeps_a_fill_on_its_own) {
    if (!has_second_device()) return;
    hipEvent_t event = NULL;
    EXPECT_OK(hipSetDevice(1));
    EXPECT_OK(hipEventCreate(&event));
    int *there = device_ints(1);
    EXPECT_OK(hipSetDevice(0));
    int *here = device_ints(1);
    hipGraph_t graph = new_graph();
    hipGraphNode_t fill = add_fill(graph, NULL, here, 3), record = NULL;
    EXPECT_OK(hipGraphAddEventRecordNode(&record, graph, &fill, 1, event));
    hipGraphExec_t exec = instantiate(graph);
    EXPECT_EQ(hipGraphExecMemsetNodeSetParams(exec, fill, &(hipMemsetParams){there, 4, 1, 0, 0, 1}),
              hipErrorInvalidValue);
    struct gate gate;
    gate_close(&gate, NULL);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_EQ(read_int(here), 3);
    destroy(exec, graph);
    EXPECT_OK(hipDeviceReset());
    EXPECT_OK(hipEventSynchronize(event));
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipFree(there));
}

static uint64_t graph_bytes_in_use(void) {
    uint64_t bytes = 1;
    EXPECT_OK(hipDeviceGetGraphMemAttribute(0, hipGraphMemAttrUsedMemCurrent, &bytes));
    return bytes;
}

TEST(graph_memory_outlives_its_graph_until_it_is_freed) {
    hipGraph_t graph = new_graph(), clone = NULL;
    hipGraphNode_t node = NULL;
    hipMemAllocNodeParams memory = {.poolProps = {.allocType = hipMemAllocationTypePinned,
                                                  .location = {hipMemLocationTypeDevice, 0}},
                                    .bytesize = 4096};
    EXPECT_OK(hipGraphAddMemAllocNode(&node, graph, NULL, 0, &memory));
    add_fill(graph, node, memory.dptr, 5);
    hipGraphExec_t exec = instantiate(graph), second = NULL;
    EXPECT_EQ(hipGraphInstantiateWithFlags(&second, graph, 0), hipErrorNotSupported);
    EXPECT_EQ(hipGraphClone(&clone, graph), hipErrorNotSupported);
    hipGraph_t parent = new_graph(), child = graph;
    EXPECT_OK(hipGraphAddChildGraphNode(&node, parent, NULL, 0, child));
    EXPECT_EQ(hipGraphClone(&clone, parent), hipErrorNotSupported);
    EXPECT_OK(hipGraphDestroy(parent));
    EXPECT_EQ(hipFree(memory.dptr), hipErrorInvalidValue);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    destroy(exec, graph);
    EXPECT_EQ(graph_bytes_in_use(), 4096);
    EXPECT_EQ(read_int(memory.dptr), 5);
    EXPECT_OK(hipFree(memory.dptr));
    EXPECT_EQ(graph_bytes_in_use(), 0);
    EXPECT_EQ(hipMemset(memory.dptr, 0, 4), hipErrorInvalidValue);
}

TEST(graph_user_object_dies_with_its_last_holder) {
    int value = 1;
    hipUserObject_t object = NULL;
    hipGraph_t graph = new_graph();
    EXPECT_OK(hipUserObjectCreate(&object, &value, double_it, 2, hipUserObjectNoDestructorSync));
    EXPECT_OK(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
    hipGraphExec_t exec = instantiate(graph);
    EXPECT_OK(hipUserObjectRelease(object, 1));
    EXPECT_OK(hipGraphDestroy(graph));
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    EXPECT_OK(hipStreamSynchronize(NULL));
    EXPECT_EQ(value, 1);
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_EQ(value, 2);
    EXPECT_OK(hipUserObjectRetain(object, 1));
    EXPECT_OK(hipUserObjectRelease(object, 1));
    EXPECT_EQ(value, 2);
    EXPECT_EQ(hipUserObjectRelease(NULL, 1), hipErrorInvalidValue);
}

static hipGraph_t graph_that_doubles_at_its_end(int *value) {
    hipUserObject_t object = NULL;
    hipGraph_t graph = new_graph();
    EXPECT_OK(hipUserObjectCreate(&object, value, double_it, 1, hipUserObjectNoDestructorSync));
    EXPECT_OK(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
    return graph;
}

static void update_and_destroy(hipGraphExec_t exec, hipGraph_t graph) {
    hipGraphNode_t faulty = NULL;
    hipGraphExecUpdateResult result = hipGraphExecUpdateError;
    EXPECT_OK(hipGraphExecUpdate(exec, graph, &faulty, &result));
    EXPECT_OK(hipGraphDestroy(graph));
}

TEST(graph_update_lets_go_of_the_user_objects_that_no_launch_needs) {
    int value = 1;
    hipGraph_t graph = graph_that_doubles_at_its_end(&value);
    hipGraphExec_t exec = instantiate(graph);
    EXPECT_OK(hipGraphDestroy(graph));
    struct gate gate;
    gate_close(&gate, NULL);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    update_and_destroy(exec, graph_that_doubles_at_its_end(&value));
    EXPECT_EQ(value, 1);
    gate_open(&gate);
    EXPECT_OK(hipDeviceSynchronize());
    update_and_destroy(exec, graph_that_doubles_at_its_end(&value));
    EXPECT_EQ(value, 4);
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_EQ(value, 8);
}

TEST(graph_in_flight_is_destroyed_without_a_wait_and_keeps_its_user_objects) {
    int value = 1;
    hipGraph_t graph = graph_that_doubles_at_its_end(&value);
    hipGraphExec_t exec = instantiate(graph);
    struct gate gate;
    gate_close(&gate, NULL);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    destroy(exec, graph);
    EXPECT_EQ(value, 1);
    gate_open(&gate);
    EXPECT_OK(hipStreamSynchronize(NULL));
    EXPECT_EQ(value, 2);
}

TEST(graph_prints_as_dot) {
    int *value = device_ints(1);
    hipGraph_t graph = new_graph();
    add_addition(graph, add_fill(graph, NULL, value, 0x2a), value, 1);
    test_enter_scratch_folder();
    EXPECT_OK(hipGraphDebugDotPrint(graph, "graph.dot", hipGraphDebugDotFlagsMemsetNodeParams));
    const char *dot = test_read_file("graph.dot");
    EXPECT_CONTAINS(dot,
                    "value 0x2a\"];\nnode_0_1 [label=\"KERNEL\\nadd\"];\nnode_0_0 -> node_0_1;");
    EXPECT_EQ(hipGraphDebugDotPrint(graph, "missing/graph.dot", 0), hipErrorOperatingSystem);
    EXPECT_OK(hipGraphDestroy(graph));
}
