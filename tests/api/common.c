#include "common.h"

#include <pthread.h>
#include <unistd.h>

static void wait_at_gate(void *argument) {
    struct gate *gate = argument;
    while (!gate->open) usleep(100);
}

void gate_close(struct gate *gate, hipStream_t stream) {
    gate->open = false;
    EXPECT_OK(hipLaunchHostFunc(stream, wait_at_gate, gate));
}

int *device_ints(size_t count) {
    void *address = NULL;
    EXPECT_OK(hipMalloc(&address, count * sizeof(int)));
    EXPECT_OK(hipMemset(address, 0, count * sizeof(int)));
    EXPECT_OK(hipStreamSynchronize(NULL));
    return address;
}

int read_int(const int *address) {
    int value = -1;
    EXPECT_OK(hipMemcpy(&value, address, sizeof value, hipMemcpyDefault));
    return value;
}

static hipModule_t module;

static void load_module(void) { EXPECT_OK(hipModuleLoad(&module, CODE_OBJECT)); }

hipFunction_t module_kernel(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_module);
    hipFunction_t function = NULL;
    EXPECT_OK(hipModuleGetFunction(&function, module, name));
    return function;
}

hipError_t launch_add(int *values, unsigned count, int amount, hipStream_t stream) {
    char narrow = 1;
    double wide = amount - 1;
    void *arguments[] = {(void *)&values, &narrow, &wide};
    int current = 0;
    EXPECT_OK(hipGetDevice(&current));
    const int own = hipGetStreamDeviceId(stream);
    if (own >= 0 && own != current) EXPECT_OK(hipSetDevice(own));
    const hipError_t status = hipModuleLaunchKernel(module_kernel("add"), count, 1, 1, 1, 1, 1, 0,
                                                    stream, arguments, NULL);
    if (own >= 0 && own != current) EXPECT_OK(hipSetDevice(current));
    return status;
}

hipError_t launch_spin(const int *stop, hipStream_t stream) {
    void *arguments[] = {(void *)&stop};
    return hipModuleLaunchKernel(module_kernel("spin"), 1, 1, 1, 1, 1, 1, 0, stream, arguments,
                                 NULL);
}

hipStream_t new_stream(unsigned flags) {
    hipStream_t stream = NULL;
    EXPECT_OK(hipStreamCreateWithFlags(&stream, flags));
    return stream;
}

hipGraph_t new_graph(void) {
    hipGraph_t graph = NULL;
    EXPECT_OK(hipGraphCreate(&graph, 0));
    return graph;
}

hipGraphNode_t add_empty(hipGraph_t graph, hipGraphNode_t after) {
    hipGraphNode_t node = NULL;
    EXPECT_OK(hipGraphAddEmptyNode(&node, graph, &after, after != NULL));
    return node;
}

hipGraphNode_t add_fill(hipGraph_t graph, hipGraphNode_t after, int *to, unsigned value) {
    hipGraphNode_t node = NULL;
    hipMemsetParams fill = {.dst = to, .elementSize = 4, .width = 1, .height = 1, .value = value};
    EXPECT_OK(hipGraphAddMemsetNode(&node, graph, &after, after != NULL, &fill));
    return node;
}

hipGraphExec_t instantiate(hipGraph_t graph) {
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipGraphInstantiate(&exec, graph, NULL, NULL, 0));
    return exec;
}

void destroy(hipGraphExec_t exec, hipGraph_t graph) {
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipGraphDestroy(graph));
}

bool is_cpu(int device) {
    int integrated = 0;
    EXPECT_OK(hipDeviceGetAttribute(&integrated, hipDeviceAttributeIntegrated, device));
    return integrated;
}

bool has_second_device(void) {
    int count = 0;
    EXPECT_OK(hipGetDeviceCount(&count));
    if (count < 2) test_skip("there is only one device");
    return count >= 2;
}
