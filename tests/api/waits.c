/* What waits for what: calls inside host functions, and frees beside another device's work. */
#include "common.h"

#include <unistd.h>

static hipEvent_t recorded_in(hipStream_t stream) {
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipEventRecord(event, stream));
    return event;
}

static void follow(hipStream_t later, hipStream_t earlier) {
    hipEvent_t event = recorded_in(earlier);
    EXPECT_OK(hipStreamWaitEvent(later, event, 0));
    EXPECT_OK(hipEventDestroy(event));
}

/* ---- Host functions */

struct impatience {
    hipStream_t stream, second, third;
    hipEvent_t before, after, after_third;
    int *value;
    hipArray_t array;
};

static void wait_for_itself(void *argument) {
    const struct impatience *own = argument;
    int copy = 0;
    EXPECT_OK(hipEventSynchronize(own->before));
    EXPECT_EQ(hipEventSynchronize(own->after), hipErrorIllegalState);
    EXPECT_EQ(hipEventSynchronize(own->after_third), hipErrorIllegalState);
    hipStream_t streams[] = {own->stream, own->second, own->third, NULL};
    for (int i = 0; i < 4; i++) {
        EXPECT_EQ(hipStreamSynchronize(streams[i]), hipErrorIllegalState);
        EXPECT_EQ(hipMemcpyAsync(&copy, own->value, sizeof copy, hipMemcpyDefault, streams[i]),
                  hipErrorIllegalState);
        if (streams[i]) EXPECT_EQ(hipStreamDestroy(streams[i]), hipErrorIllegalState);
    }
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorIllegalState);
    EXPECT_EQ(hipMemcpy(&copy, own->value, sizeof copy, hipMemcpyDefault), hipErrorIllegalState);
    EXPECT_EQ(hipFree(own->value), hipErrorIllegalState);
    EXPECT_EQ(hipFreeArray(own->array), hipErrorIllegalState);
    EXPECT_EQ(hipDeviceReset(), hipErrorIllegalState);
}

TEST(a_host_function_that_would_wait_for_itself_gets_an_error) {
    struct impatience own = {new_stream(hipStreamDefault), new_stream(hipStreamNonBlocking),
                             new_stream(hipStreamNonBlocking), .value = device_ints(1)};
    const hipChannelFormatDesc format = {.x = 32, .f = hipChannelFormatKindFloat};
    struct gate gate;
    EXPECT_OK(hipMallocArray(&own.array, &format, 4, 4, 0));
    EXPECT_OK(launch_add(own.value, 1, 1, own.stream));
    gate_close(&gate, own.stream);
    own.before = recorded_in(own.stream);
    EXPECT_OK(hipLaunchHostFunc(own.stream, wait_for_itself, &own));
    EXPECT_OK(launch_add(own.value, 1, 4, own.stream));
    own.after = recorded_in(own.stream);
    follow(own.second, NULL); /* which follows the blocking stream */
    follow(own.third, own.second);
    own.after_third = recorded_in(own.third);
    gate_open(&gate);
    EXPECT_EQ(read_int(own.value), 5);
    EXPECT_OK(hipFree(own.value));
    EXPECT_OK(hipFreeArray(own.array));
    EXPECT_OK(hipEventDestroy(own.before));
    EXPECT_OK(hipEventDestroy(own.after));
    EXPECT_OK(hipEventDestroy(own.after_third));
    EXPECT_OK(hipStreamDestroy(own.stream));
    EXPECT_OK(hipStreamDestroy(own.second));
    EXPECT_OK(hipStreamDestroy(own.third));
}

struct waiter {
    hipEvent_t event;
    hipError_t status;
};

static void wait_for_event(void *argument) {
    struct waiter *waiter = argument;
    waiter->status = hipEventSynchronize(waiter->event);
}

static bool host_functions_may_wait(void) {
    if (!is_cpu(0)) test_skip("a GPU's driver takes no calls from a host function");
    return is_cpu(0);
}

TEST(a_host_function_may_wait_for_what_precedes_another_streams_wait_for_it) {
    if (!host_functions_may_wait()) return;
    hipStream_t own = new_stream(hipStreamNonBlocking), other = new_stream(hipStreamNonBlocking);
    struct gate own_gate, other_gate;
    gate_close(&own_gate, own);
    gate_close(&other_gate, other);
    struct waiter waiter = {recorded_in(other), hipErrorUnknown};
    EXPECT_OK(hipLaunchHostFunc(own, wait_for_event, &waiter));
    follow(other, own);
    gate_open(&own_gate);
    usleep(10000); /* lets the wait begin, mostly */
    gate_open(&other_gate);
    EXPECT_OK(hipStreamDestroy(other));
    EXPECT_OK(waiter.status);
    EXPECT_OK(hipStreamDestroy(own));
    EXPECT_OK(hipEventDestroy(waiter.event));
}

TEST(one_of_the_host_functions_that_wait_in_a_circle_gets_an_error) {
    if (!host_functions_may_wait()) return;
    enum { COUNT = 3 };
    hipStream_t streams[COUNT];
    struct gate gates[COUNT];
    struct waiter waiters[COUNT];
    for (int i = 0; i < COUNT; i++) {
        streams[i] = new_stream(hipStreamNonBlocking);
        gate_close(&gates[i], streams[i]);
        EXPECT_OK(hipLaunchHostFunc(streams[i], wait_for_event, &waiters[i]));
        waiters[(i + 1) % COUNT].event = recorded_in(streams[i]);
    }
    for (int i = 0; i < COUNT; i++) gate_open(&gates[i]);
    EXPECT_OK(hipDeviceSynchronize());
    int refused = 0;
    for (int i = 0; i < COUNT; i++) {
        refused += waiters[i].status == hipErrorIllegalState;
        EXPECT_OK(hipEventDestroy(waiters[i].event));
        EXPECT_OK(hipStreamDestroy(streams[i]));
    }
    EXPECT_EQ(refused, 1);
}

static void write_late(void *value) {
    usleep(20000);
    *(int *)value = 7;
}

TEST(a_copy_from_pageable_memory_reads_after_an_earlier_host_function) {
    int *value = device_ints(1), source = 0;
    EXPECT_OK(hipLaunchHostFunc(NULL, write_late, &source));
    EXPECT_OK(hipMemcpyAsync(value, &source, sizeof source, hipMemcpyHostToDevice, NULL));
    EXPECT_EQ(read_int(value), 7);
    EXPECT_OK(hipFree(value));
}

TEST(a_full_stream_that_waits_for_the_host_takes_more_work) {
    if (!is_cpu(0)) {
        test_skip("the driver's queue has a fixed size");
        return;
    }
    enum { LAUNCHES = 17000 };
    int *value = device_ints(1);
    struct gate gate;
    gate_close(&gate, NULL);
    for (int i = 0; i < LAUNCHES; i++) EXPECT_OK(launch_add(value, 1, 1, NULL));
    gate_open(&gate);
    EXPECT_EQ(read_int(value), LAUNCHES);
    EXPECT_OK(hipFree(value));
}

TEST(a_cpus_limit_is_set_without_a_wait) {
    if (!is_cpu(0)) {
        test_skip("the driver waits");
        return;
    }
    size_t bytes = 0;
    struct gate gate;
    EXPECT_OK(hipDeviceGetLimit(&bytes, hipLimitMallocHeapSize));
    gate_close(&gate, NULL);
    EXPECT_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, bytes));
    EXPECT_EQ(hipStreamQuery(NULL), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipDeviceSynchronize());
}

/* ---- Frees */

static hipStream_t stream_of_second_device(void) {
    EXPECT_OK(hipSetDevice(1));
    hipStream_t stream = new_stream(hipStreamNonBlocking);
    EXPECT_OK(hipSetDevice(0));
    return stream;
}

TEST(frees_do_not_wait_for_another_device) {
    if (!has_second_device()) return;
    static _Alignas(4096) char registered[4096];
    void *plain = device_ints(1), *pinned = NULL, *managed = NULL, *pooled = NULL;
    hipTextureObject_t texture = NULL;
    hipResourceDesc resource = {.resType = hipResourceTypeArray};
    const hipChannelFormatDesc format = {.x = 32, .f = hipChannelFormatKindFloat};
    EXPECT_OK(hipHostMalloc(&pinned, 4, 0));
    EXPECT_OK(hipMallocManaged(&managed, 4, hipMemAttachGlobal));
    EXPECT_OK(hipMallocAsync(&pooled, 4, NULL));
    EXPECT_OK(hipHostRegister(registered, sizeof registered, 0));
    EXPECT_OK(hipMallocArray(&resource.res.array.array, &format, 4, 4, 0));
    EXPECT_OK(hipCreateTextureObject(&texture, &resource, &(hipTextureDesc){0}, NULL));
    hipStream_t other = stream_of_second_device();
    struct gate gate;
    gate_close(&gate, other);
    EXPECT_OK(hipFree(plain));
    EXPECT_OK(hipHostFree(pinned));
    EXPECT_OK(hipFree(managed));
    EXPECT_OK(hipDestroyTextureObject(texture));
    EXPECT_OK(hipFreeArray(resource.res.array.array));
    if (!is_cpu(1)) gate_open(&gate); /* the GPU has pinned it */
    EXPECT_OK(hipHostUnregister(registered));
    EXPECT_OK(hipFreeAsync(pooled, other));
    gate_open(&gate);
    EXPECT_OK(hipStreamSynchronize(other));
    gate_close(&gate, other);
    if (is_cpu(0) && is_cpu(1)) EXPECT_OK(hipDeviceReset());
    gate_open(&gate);
    EXPECT_OK(hipStreamDestroy(other));
}

/* The work would land in the next allocation, if that got the same memory. */
static void expect_harmless_after_free(hipError_t (*submit)(int *address, hipStream_t stream)) {
    hipStream_t other = stream_of_second_device();
    int *freed = device_ints(1);
    struct gate gate;
    gate_close(&gate, other);
    EXPECT_OK(submit(freed, other));
    EXPECT_OK(hipFree(freed));
    int *next = device_ints(1);
    gate_open(&gate);
    EXPECT_OK(hipStreamDestroy(other));
    EXPECT_EQ(read_int(next), 0);
    EXPECT_OK(hipFree(next));
}

static hipError_t fill_one(int *address, hipStream_t stream) {
    return hipMemsetD32Async(address, 1, 1, stream);
}

static hipError_t add_one(int *address, hipStream_t stream) {
    return launch_add(address, 1, 1, stream);
}

TEST(freed_memory_is_not_reused_while_a_peer_may_write_to_it) {
    if (!has_second_device()) return;
    if (!is_cpu(0) || !is_cpu(1)) {
        test_skip("the devices are not two CPUs");
        return;
    }
    expect_harmless_after_free(fill_one);
    EXPECT_OK(hipSetDevice(1));
    EXPECT_OK(hipDeviceEnablePeerAccess(0, 0));
    expect_harmless_after_free(add_one);
    EXPECT_OK(hipDeviceReset());
}

TEST(a_busy_peer_does_not_keep_all_freed_memory) {
    if (!has_second_device()) return;
    int can = 0;
    size_t total = 0;
    EXPECT_OK(hipMemGetInfo(NULL, &total));
    EXPECT_OK(hipDeviceCanAccessPeer(&can, 1, 0));
    EXPECT_OK(hipSetDevice(1));
    if (can) EXPECT_OK(hipDeviceEnablePeerAccess(0, 0));
    hipStream_t other = stream_of_second_device();
    int *lent = device_ints(1);
    struct gate gate;
    EXPECT_OK(fill_one(lent, other));
    gate_close(&gate, other);
    for (int i = 0; i < 5; i++) {
        void *large = NULL;
        EXPECT_OK(hipMalloc(&large, total / 3));
        EXPECT_OK(hipFree(large));
    }
    gate_open(&gate);
    EXPECT_OK(hipStreamDestroy(other));
    EXPECT_OK(hipDeviceReset());
}

TEST(unloading_a_module_neither_waits_nor_stops_its_kernels) {
    hipModule_t module = NULL;
    hipFunction_t add = NULL;
    int *value = device_ints(1);
    char narrow = 1;
    double wide = 0;
    void *arguments[] = {(void *)&value, &narrow, &wide};
    EXPECT_OK(hipModuleLoad(&module, CODE_OBJECT));
    EXPECT_OK(hipModuleGetFunction(&add, module, "add"));
    EXPECT_OK(hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL));
    struct gate gate;
    gate_close(&gate, NULL);
    EXPECT_OK(hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL));
    EXPECT_OK(hipModuleUnload(module));
    EXPECT_EQ(hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL),
              hipErrorInvalidHandle);
    gate_open(&gate);
    EXPECT_EQ(read_int(value), 2);
    EXPECT_OK(hipFree(value));
}
