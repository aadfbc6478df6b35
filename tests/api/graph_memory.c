/* Graphs need the peak of their allocations, not the sum. Each case's sum exceeds the device. */
#include "common.h"

#include <unistd.h>

enum { STEPS = 100 };

static size_t large_bytes(void) {
    size_t total = 0;
    EXPECT_OK(hipMemGetInfo(NULL, &total));
    return total / (STEPS / 2);
}

static hipGraphNode_t add_allocation(hipGraph_t graph, hipGraphNode_t after, size_t bytes,
                                     int **address) {
    hipGraphNode_t node = NULL;
    hipMemAllocNodeParams memory = {.poolProps = {.allocType = hipMemAllocationTypePinned,
                                                  .location = {hipMemLocationTypeDevice, 0}},
                                    .bytesize = bytes};
    EXPECT_OK(hipGraphAddMemAllocNode(&node, graph, &after, after != NULL, &memory));
    *address = memory.dptr;
    return node;
}

static hipGraphNode_t add_free(hipGraph_t graph, hipGraphNode_t after, int *address) {
    hipGraphNode_t node = NULL;
    EXPECT_OK(hipGraphAddMemFreeNode(&node, graph, after ? &after : NULL, after != NULL, address));
    return node;
}

/* Passes `value` to `result` through the end of a temporary. Returns the free node. */
static hipGraphNode_t add_step(hipGraph_t graph, hipGraphNode_t after, size_t bytes, int *result,
                               int value) {
    int *temporary = NULL;
    hipGraphNode_t node = add_allocation(graph, after, bytes, &temporary), copy = NULL;
    int *last = temporary + (bytes / sizeof(int)) - 1;
    node = add_fill(graph, node, last, (unsigned)value);
    EXPECT_OK(hipGraphAddMemcpyNode1D(&copy, graph, &node, 1, result, last, sizeof(int),
                                      hipMemcpyDeviceToDevice));
    return add_free(graph, copy, temporary);
}

static void expect_steps(int *results) {
    for (int step = 0; step < STEPS; step++) EXPECT_EQ(read_int(results + step), step + 1);
    EXPECT_OK(hipFree(results));
}

static void run_twice(hipGraph_t graph) {
    hipGraphExec_t exec = instantiate(graph);
    for (int launch = 0; launch < 2; launch++) EXPECT_OK(hipGraphLaunch(exec, NULL));
    destroy(exec, graph);
}

TEST(graph_temporaries_of_growing_sizes_share_memory) {
    int *results = device_ints(STEPS);
    size_t bytes = large_bytes();
    hipGraph_t graph = new_graph();
    hipGraphNode_t last = NULL;
    for (int step = 0; step < STEPS; step++)
        last = add_step(graph, last, bytes + (bytes / 16 * (size_t)step), results + step, step + 1);
    run_twice(graph);
    expect_steps(results);
}

TEST(graph_temporaries_share_memory_when_the_edges_come_last) {
    int *results = device_ints(STEPS);
    hipGraph_t graph = new_graph();
    hipGraphNode_t frees[STEPS], roots[STEPS];
    size_t count = STEPS;
    for (int step = 0; step < STEPS; step++)
        frees[step] = add_step(graph, NULL, large_bytes(), results + step, step + 1);
    EXPECT_OK(hipGraphGetRootNodes(graph, roots, &count));
    EXPECT_OK(hipGraphAddDependencies(graph, frees, roots + 1, STEPS - 1));
    run_twice(graph);
    expect_steps(results);
}

TEST(graphs_share_the_memory_of_their_temporaries_with_each_other_and_the_program) {
    int *results = device_ints(STEPS);
    hipGraphExec_t execs[STEPS];
    size_t before = 0, after = 0;
    EXPECT_OK(hipMemGetInfo(&before, NULL));
    for (int step = 0; step < STEPS; step++) {
        hipGraph_t graph = new_graph();
        add_step(graph, NULL, large_bytes(), results + step, step + 1);
        execs[step] = instantiate(graph);
        EXPECT_OK(hipGraphDestroy(graph));
    }
    for (int launch = 0; launch < 2 * STEPS; launch++)
        EXPECT_OK(hipGraphLaunch(execs[launch % STEPS], NULL));
    expect_steps(results);
    EXPECT_OK(hipDeviceGraphMemTrim(0));
    EXPECT_OK(hipMemGetInfo(&after, NULL));
    EXPECT(after + (large_bytes() / 2) > before);
    for (int step = 0; step < STEPS; step++) EXPECT_OK(hipGraphExecDestroy(execs[step]));
}

TEST(graph_memory_is_reused_only_after_its_free) {
    int *first = NULL, *beside = NULL, *heir = NULL, *sibling = NULL;
    hipGraph_t graph = new_graph();
    hipGraphNode_t allocation = add_allocation(graph, NULL, 1000, &first);
    hipGraphNode_t freeing = add_free(graph, allocation, first);
    allocation = add_allocation(graph, allocation, 1000, &beside);
    add_free(graph, allocation, beside);
    add_allocation(graph, add_empty(graph, freeing), 990, &heir);
    add_allocation(graph, freeing, 1000, &sibling);
    EXPECT(beside != first && heir == first && sibling != first && sibling != beside);
    run_twice(graph);
    EXPECT_OK(hipFree(heir));
    EXPECT_OK(hipFree(sibling));
    EXPECT_EQ(hipFree(beside), hipErrorInvalidValue);
}

static void wait_a_little(void *unused) {
    (void)unused;
    usleep(20000);
}

TEST(graph_memory_stays_apart_when_the_edge_to_its_reuse_is_removed) {
    int *first = NULL, *second = NULL;
    hipGraph_t graph = new_graph();
    hipGraphNode_t node = add_allocation(graph, NULL, sizeof(int), &first), slow = NULL;
    EXPECT_OK(
        hipGraphAddHostNode(&slow, graph, &node, 1, &(hipHostNodeParams){wait_a_little, NULL}));
    hipGraphNode_t freeing = add_free(graph, add_fill(graph, slow, first, 1), first);
    node = add_allocation(graph, freeing, sizeof(int), &second);
    add_fill(graph, node, second, 2);
    EXPECT_OK(hipGraphRemoveDependencies(graph, &freeing, &node, 1));
    run_twice(graph);
    EXPECT_EQ(read_int(second), 2);
    EXPECT_OK(hipFree(second));
}

TEST(graph_memory_is_freed_in_a_stream_or_by_another_graph_without_a_wait) {
    int *addresses[2];
    hipGraph_t graph = new_graph(), freeing = new_graph();
    for (int i = 0; i < 2; i++) add_allocation(graph, NULL, sizeof(int), &addresses[i]);
    hipGraphExec_t exec = instantiate(graph);
    struct gate gate;
    gate_close(&gate, NULL);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    destroy(exec, graph);
    EXPECT_OK(hipFreeAsync(addresses[0], NULL));
    add_free(freeing, NULL, addresses[1]);
    exec = instantiate(freeing);
    EXPECT_OK(hipGraphLaunch(exec, NULL));
    destroy(exec, freeing);
    gate_open(&gate);
    for (int i = 0; i < 2; i++) EXPECT_EQ(hipFree(addresses[i]), hipErrorInvalidValue);
    EXPECT_OK(hipDeviceSynchronize());
}
