/* The back end's logic, on the driver of simulated_driver.c. Needs no GPU. */
#include "harness/shell.h"
#include "harness/test.h"
#include "nvidia/simulated_driver.h"
#include "runtime/api/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static hipModule_t load(void) {
    hipModule_t module = NULL;
    EXPECT_OK(hipModuleLoad(&module, getenv("ANSWER_MODULE")));
    return module;
}

static void launch(hipModule_t module, const char *name, hipStream_t stream, atomic_int *flag) {
    hipFunction_t function = NULL;
    EXPECT_OK(hipModuleGetFunction(&function, module, name));
    EXPECT_OK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream,
                                    (void *[]){(void *)&flag}, NULL));
}

static hipStream_t new_stream(void) {
    hipStream_t stream = NULL;
    EXPECT_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    return stream;
}

TEST(the_callers_context_stays_current) {
    cu_context own = NULL;
    cu_context seen = NULL;
    void *memory = NULL;
    EXPECT_OK(hipMalloc(&memory, 8));
    EXPECT_OK(cuCtxGetCurrent(&seen));
    EXPECT(!seen);

    EXPECT_OK(cuCtxCreate_v2(&own, 0, 0));
    hipModule_t module = load();
    launch(module, "bystander", NULL, NULL);
    EXPECT_OK(hipMemset(memory, 0, 8));
    EXPECT_OK(hipFree(memory));
    EXPECT_OK(hipModuleUnload(module));
    EXPECT_OK(hipDeviceReset());
    EXPECT_OK(cuCtxPopCurrent_v2(&seen));
    EXPECT(seen == own);
    (void)cuCtxDestroy_v2(own);
}

TEST(another_librarys_memory_is_device_memory_but_not_ours_to_free) {
    cu_context context = NULL;
    char *foreign = NULL;
    EXPECT_OK(cuDevicePrimaryCtxRetain(&context, 0));
    EXPECT_OK(cuCtxSetCurrent(context));
    EXPECT_OK(cuMemAlloc_v2((void **)&foreign, 64));
    hipPointerAttribute_t about;
    EXPECT_OK(hipPointerGetAttributes(&about, foreign + 8));
    EXPECT_EQ(about.type, hipMemoryTypeDevice);
    char copy[64] = {0};
    EXPECT_OK(hipMemset(foreign, 7, 64));
    EXPECT_OK(hipMemcpy(copy, foreign + 1, 63, hipMemcpyDeviceToHost));
    EXPECT_EQ(copy[62], 7);
    EXPECT_EQ(hipMemcpy(copy, foreign + 1, 64, hipMemcpyDeviceToHost), hipErrorInvalidValue);
    EXPECT_EQ(hipFree(foreign), hipErrorInvalidValue);
    EXPECT_OK(cuMemFree_v2(foreign));
    EXPECT_OK(cuCtxSetCurrent(NULL));
}

struct probing_call {
    struct library_call base;
    int status;
};

static atomic_int library_runs;

static int run_probe(const struct library_call *call, void *driver_stream) {
    cu_context current = NULL;
    if (driver_stream && cuCtxGetCurrent(&current) == 0 && current) library_runs++;
    return ((const struct probing_call *)call)->status;
}

static const char *name_status(int status) { return status ? "refused" : "fine"; }

static void dawdle_until_set(void *flag) {
    while (!*(atomic_bool *)flag) usleep(100);
}

TEST(a_library_call_gets_the_drivers_stream_at_once_or_behind_a_host_function) {
    static const struct library_call_ops ops = {.run = run_probe, .status_name = name_status};
    struct probing_call call = {{&ops, 1, .name = "probe"}, .status = 7};
    hipStream_t stream = new_stream();
    int outcome = 0;
    EXPECT_OK(anyhip_library_submit(stream, &call.base, &outcome));
    EXPECT_EQ(outcome, 7);
    EXPECT_OK(hipStreamSynchronize(stream));

    atomic_bool go = false;
    EXPECT_OK(hipLaunchHostFunc(stream, dawdle_until_set, &go));
    EXPECT_OK(anyhip_library_submit(stream, &call.base, &outcome));
    EXPECT_EQ(library_runs, 1);
    go = true;
    EXPECT_EQ(hipStreamSynchronize(stream), hipErrorLaunchFailure);
    EXPECT_EQ(outcome, 0);

    call.base.answers_host = true;
    EXPECT_OK(hipLaunchHostFunc(stream, dawdle_until_set, &go));
    EXPECT_OK(anyhip_library_submit(stream, &call.base, &outcome));
    EXPECT_EQ(outcome, 7);
    EXPECT_EQ(library_runs, 3);
    EXPECT_EQ(call.base.references, 1);
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_EQ(hipGetLastError(), hipErrorLaunchFailure);
}

TEST(memory_that_a_pool_holds_is_not_taken_for_another_librarys) {
    void *memory = NULL;
    hipPointerAttribute_t about;
    hipMemPool_t pool = NULL;
    EXPECT_OK(hipDeviceGetDefaultMemPool(&pool, 0));
    EXPECT_OK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &(uint64_t){1 << 30}));
    EXPECT_OK(hipMallocAsync(&memory, 64, NULL));
    EXPECT_OK(hipFreeAsync(memory, NULL));
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipPointerGetAttributes(&about, memory));
    EXPECT_EQ(about.type, hipMemoryTypeUnregistered);
}

TEST(managed_memory_is_the_hosts_where_the_gpu_cannot_share_it) {
    void *memory = NULL;
    EXPECT_OK(hipMallocManaged(&memory, 64, hipMemAttachGlobal));
    EXPECT_OK(hipMemPrefetchAsync(memory, 64, 0, NULL));
    EXPECT_OK(hipMemAdvise(memory, 64, hipMemAdviseSetReadMostly, 0));
    EXPECT_OK(hipFree(memory));
    EXPECT_EQ(simulation.managed_allocations, 0);
}

TEST(a_first_launch_behind_a_waiter_takes_a_spare_context_for_a_while) {
    static atomic_int flag;
    hipModule_t module = load();
    hipModule_t finished = load();
    hipStream_t held = new_stream();
    hipStream_t other = new_stream();
    launch(finished, "bystander", other, NULL);
    launch(module, "waiter", held, &flag);
    EXPECT_OK(hipModuleUnload(finished));
    launch(module, "bystander", other, NULL);
    EXPECT_OK(hipStreamSynchronize(other));
    EXPECT_EQ(simulation.contexts, 1);
    launch(module, "releaser", other, &flag);
    EXPECT_OK(hipStreamSynchronize(other));
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(simulation.contexts, 0);
    EXPECT_EQ(simulation.hangs, 0);
}

TEST(a_first_launch_in_the_waiters_own_stream_returns_and_needs_no_spare) {
    static atomic_int flag;
    static atomic_int released;
    hipModule_t module = load();
    hipStream_t held = new_stream();
    launch(module, "waiter", held, &flag);
    launch(module, "releaser", held, &released);
    EXPECT_EQ(hipStreamQuery(held), hipErrorNotReady);
    EXPECT_EQ(released + simulation.contexts, 0);
    flag = 1;
    EXPECT_OK(hipStreamSynchronize(held));
    EXPECT_EQ(released, 1);
    EXPECT_EQ(simulation.hangs, 0);
}

static void wait_for_flag(void *flag) {
    while (*(atomic_int *)flag == 0) usleep(100);
}

static void set_flag(void *flag) { *(atomic_int *)flag = 1; }

TEST(host_functions_wait_for_each_other_and_hold_back_only_what_follows_them) {
    static atomic_int flag;
    static atomic_int released;
    hipModule_t module = load();
    hipStream_t held = new_stream();
    hipStream_t follower = new_stream();
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipLaunchHostFunc(held, wait_for_flag, &flag));
    EXPECT_OK(hipEventRecord(event, held));
    EXPECT_OK(hipStreamWaitEvent(follower, event, 0));
    launch(module, "releaser", follower, &released);
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_EQ(released, 0);
    EXPECT_OK(hipLaunchHostFunc(new_stream(), set_flag, &flag));
    EXPECT_OK(hipStreamSynchronize(follower));
    EXPECT_EQ(released, 1);
}

TEST(a_bank_is_refreshed_once_until_the_program_has_the_address) {
    hipModule_t module = load();
    const int before = simulation.refreshes;
    for (int i = 0; i < 5; i++) launch(module, "store_answer", NULL, NULL);
    EXPECT_EQ(simulation.refreshes - before, 1);
    int *answer = NULL;
    EXPECT_OK(hipModuleGetGlobal((void **)&answer, NULL, module, "answer"));
    EXPECT_EQ(*answer, 42);
    for (int i = 0; i < 5; i++) launch(module, "store_answer", NULL, NULL);
    EXPECT_EQ(simulation.refreshes - before, 6);
}

/* A fault lasts, so this case runs again in a process of its own. */
TEST(a_fault_is_blamed_on_what_was_running) {
    static atomic_int never;
    const char *company = getenv("FAULT_WITH");
    if (!company) {
        char program[4096] = "";
        EXPECT(readlink("/proc/self/exe", program, sizeof program - 1) > 0);
        EXPECT_CONTAINS(RUN("env", "FAULT_WITH=bystander", program, "a_fault").output,
                        ": kernel faulter failed");
        const char *both = RUN("env", "FAULT_WITH=waiter", program, "a_fault").output;
        EXPECT(strstr(both, "kernel faulter or kernel waiter failed") ||
               strstr(both, "kernel waiter or kernel faulter failed"));
        return;
    }
    hipModule_t module = load();
    hipStream_t stream = new_stream();
    hipStream_t other = new_stream();
    hipFunction_t function = NULL;
    int registers = 0;
    EXPECT_OK(hipModuleGetFunction(&function, module, "faulter"));
    EXPECT_OK(hipFuncGetAttribute(&registers, HIP_FUNC_ATTRIBUTE_NUM_REGS, function));
    launch(module, "bystander", stream, NULL);
    launch(module, company, other, &never);
    (void)hipStreamQuery(other);
    launch(module, "faulter", stream, NULL);
    launch(module, "bystander", stream, NULL);
    EXPECT_EQ(hipStreamSynchronize(stream), hipErrorIllegalAddress);
}

static bool ended_with_reset;

static void expect_no_context(void) {
    if (!ended_with_reset || simulation.retentions == 0) return;
    (void)fputs("FAILED: exit made a context\n", stderr);
    _exit(EXIT_FAILURE);
}

/* Registered before the runtime's handlers, so that it runs after them. */
__attribute__((constructor)) static void watch_exit(void) { (void)atexit(expect_no_context); }

/* The real driver may crash if it makes a context then. This case must stay the last. */
TEST(exit_after_a_reset_makes_no_context) {
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipDeviceReset());
    simulation.retentions = 0;
    ended_with_reset = true;
}
