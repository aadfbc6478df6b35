/* A graph's independent branches run at the same time, and its edges still hold. */
#include "common.h"

#include <pthread.h>
#include <unistd.h>

/* In pinned memory. Its kernels end only when all of them run at once, or at the time limit. */
struct meeting {
    int arrived, met, stop, parties;
    int *addresses[3];
    void *arguments[4];
};

static struct meeting *new_meeting(int parties) {
    struct meeting *meeting = NULL;
    EXPECT_OK(hipHostMalloc((void **)&meeting, sizeof *meeting, 0));
    *meeting = (struct meeting){.parties = parties,
                                .addresses = {&meeting->arrived, &meeting->stop, &meeting->met},
                                .arguments = {(void *)&meeting->addresses[0], &meeting->parties,
                                              (void *)&meeting->addresses[1],
                                              (void *)&meeting->addresses[2]}};
    return meeting;
}

static hipGraphNode_t add_party(hipGraph_t graph, hipGraphNode_t after, struct meeting *meeting) {
    hipGraphNode_t node = NULL;
    hipKernelNodeParams kernel = {.func = module_kernel("meet"),
                                  .gridDim = {1, 1, 1},
                                  .blockDim = {1, 1, 1},
                                  .kernelParams = meeting->arguments};
    EXPECT_OK(hipGraphAddKernelNode(&node, graph, &after, after != NULL, &kernel));
    return node;
}

static void *call_off_in_time(void *stop) {
    for (int ms = 0; ms < 10000 && !*(atomic_int *)stop; ms++) usleep(1000);
    *(atomic_int *)stop = 1;
    return NULL;
}

/* Launches it in two kinds of stream, replayed and then as a GPU's own graph, and destroys both
 * arguments. */
static void expect_meeting(hipGraph_t graph, struct meeting *meeting, int kernels) {
    hipGraphExec_t exec = instantiate(graph);
    hipStream_t streams[] = {NULL, new_stream(hipStreamNonBlocking)};
    for (int i = 0; i < 4; i++) {
        pthread_t timer;
        meeting->arrived = meeting->met = meeting->stop = 0;
        EXPECT_OK(pthread_create(&timer, NULL, call_off_in_time, &meeting->stop));
        EXPECT_OK(hipGraphLaunch(exec, streams[i / 2]));
        EXPECT_OK(hipStreamSynchronize(streams[i / 2]));
        EXPECT_EQ(meeting->met, kernels);
        *(atomic_int *)&meeting->stop = 1;
        pthread_join(timer, NULL);
    }
    destroy(exec, graph);
    EXPECT_OK(hipStreamDestroy(streams[1]));
    EXPECT_OK(hipHostFree(meeting));
}

TEST(branches_meet_from_four_roots) {
    struct meeting *meeting = new_meeting(4);
    hipGraph_t graph = new_graph();
    for (int i = 0; i < 4; i++) add_party(graph, NULL, meeting);
    expect_meeting(graph, meeting, 4);
}

TEST(branches_meet_after_many_forks_and_at_different_depths) {
    struct meeting *meeting = new_meeting(3);
    int *value = device_ints(2);
    hipGraph_t graph = new_graph();
    hipGraphNode_t last = NULL;
    for (int i = 0; i < 100; i++) {
        last = add_empty(graph, last);
        add_empty(graph, last);
    }
    add_party(graph, add_fill(graph, last, value + 1, 1), meeting);
    add_party(graph, last, meeting);
    for (int i = 0; i < 2000; i++) last = add_fill(graph, last, value, 1);
    add_party(graph, last, meeting);
    expect_meeting(graph, meeting, 3);
    EXPECT_OK(hipFree(value));
}

TEST(branches_meet_in_and_beside_child_graphs) {
    struct meeting *meeting = new_meeting(3);
    hipGraph_t inner = new_graph(), middle = new_graph(), graph = new_graph();
    hipGraphNode_t node = NULL;
    add_party(inner, NULL, meeting);
    add_party(inner, NULL, meeting);
    EXPECT_OK(hipGraphAddChildGraphNode(&node, middle, NULL, 0, inner));
    EXPECT_OK(hipGraphAddChildGraphNode(&node, graph, NULL, 0, middle));
    add_party(graph, NULL, meeting);
    expect_meeting(graph, meeting, 3);
    EXPECT_OK(hipGraphDestroy(inner));
    EXPECT_OK(hipGraphDestroy(middle));
}

TEST(branches_meet_after_a_captured_fork) {
    struct meeting *meeting = new_meeting(2);
    hipStream_t streams[] = {new_stream(0), new_stream(0)};
    hipEvent_t event = NULL;
    hipGraph_t graph = NULL;
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipStreamBeginCapture(streams[0], hipStreamCaptureModeGlobal));
    EXPECT_OK(hipMemsetAsync(&meeting->met, 0, sizeof(int), streams[0]));
    EXPECT_OK(hipEventRecord(event, streams[0]));
    EXPECT_OK(hipStreamWaitEvent(streams[1], event, 0));
    for (int i = 0; i < 2; i++)
        EXPECT_OK(hipModuleLaunchKernel(module_kernel("meet"), 1, 1, 1, 1, 1, 1, 0, streams[i],
                                        meeting->arguments, NULL));
    EXPECT_OK(hipEventRecord(event, streams[1]));
    EXPECT_OK(hipStreamWaitEvent(streams[0], event, 0));
    EXPECT_OK(hipStreamEndCapture(streams[0], &graph));
    expect_meeting(graph, meeting, 2);
    EXPECT_OK(hipEventDestroy(event));
    for (int i = 0; i < 2; i++) EXPECT_OK(hipStreamDestroy(streams[i]));
}

static void arrive(void *arrived) { ++*(atomic_int *)arrived; }

TEST(branches_meet_across_host_event_and_pageable_nodes) {
    struct meeting *meeting = new_meeting(2);
    int *value = device_ints(1), copies[2] = {1, 1};
    hipEvent_t event = NULL;
    hipGraph_t graph = new_graph();
    hipGraphNode_t party = add_party(graph, NULL, meeting), node = NULL, copy = NULL;
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipGraphAddEventRecordNode(&node, graph, &party, 1, event));
    EXPECT_OK(hipGraphAddMemcpyNode1D(&copy, graph, &node, 1, &copies[0], value, sizeof *value,
                                      hipMemcpyDeviceToHost));
    EXPECT_OK(hipGraphAddMemcpyNode1D(&copy, graph, NULL, 0, &copies[1], value, sizeof *value,
                                      hipMemcpyDeviceToHost));
    EXPECT_OK(hipGraphAddHostNode(&node, graph, &copy, 1,
                                  &(hipHostNodeParams){arrive, &meeting->arrived}));
    expect_meeting(graph, meeting, 1);
    EXPECT(copies[0] == 0 && copies[1] == 0);
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipFree(value));
}

TEST(branches_meet_on_two_devices) {
    if (!has_second_device()) return;
    struct meeting *meeting = new_meeting(2);
    hipGraph_t graph = new_graph();
    int can = 0;
    EXPECT_OK(hipDeviceCanAccessPeer(&can, 0, 1)); /* else they share no atomics */
    EXPECT_OK(hipSetDevice(can));
    add_party(graph, NULL, meeting);
    add_party(graph, NULL, meeting);
    EXPECT_OK(hipSetDevice(0));
    expect_meeting(graph, meeting, 2);
}

/* ---- Edges */

enum { NODES = 300, MOST_EDGES = 3 };

struct visit {
    atomic_int runs;
    const struct visit *earlier[MOST_EDGES];
    size_t earlier_count;
};

static void check_and_count(void *argument) {
    struct visit *visit = argument;
    for (size_t i = 0; i < visit->earlier_count; i++)
        EXPECT_EQ(visit->earlier[i]->runs, visit->runs + 1);
    visit->runs++;
}

static uint32_t next_random(uint32_t *state) {
    return (*state = (*state * 1664525) + 1013904223) >> 8;
}

static void add_random_nodes(hipGraph_t graph, struct visit *visits, uint32_t reach) {
    hipGraphNode_t nodes[NODES], after[MOST_EDGES];
    uint32_t state = reach;
    for (uint32_t i = 0; i < NODES; i++) {
        struct visit *visit = &visits[i];
        for (uint32_t back = 1 + (next_random(&state) % reach);
             back <= i && back <= reach && visit->earlier_count < MOST_EDGES;
             back += 1 + (next_random(&state) % reach)) {
            after[visit->earlier_count] = nodes[i - back];
            visit->earlier[visit->earlier_count++] = &visits[i - back];
        }
        EXPECT_OK(hipGraphAddHostNode(&nodes[i], graph, after, visit->earlier_count,
                                      &(hipHostNodeParams){check_and_count, visit}));
    }
}

TEST(branches_keep_every_edge_and_lie_between_the_streams_other_work) {
    for (uint32_t reach = 2; reach < NODES; reach *= 3) {
        struct visit visits[NODES] = {0};
        hipGraph_t graph = new_graph();
        add_random_nodes(graph, visits, reach);
        hipGraphExec_t exec = instantiate(graph);
        struct gate gate;
        gate_close(&gate, NULL);
        for (int launch = 0; launch < 2; launch++) EXPECT_OK(hipGraphLaunch(exec, NULL));
        for (int i = 0; i < NODES; i++) EXPECT_EQ(visits[i].runs, 0);
        gate_open(&gate);
        EXPECT_OK(hipStreamSynchronize(NULL));
        for (int i = 0; i < NODES; i++) EXPECT_EQ(visits[i].runs, 2);
        destroy(exec, graph);
    }
}
