/* The back end's hooks when the host's memory runs out, on the driver of simulated_driver.c. */
#include "base/file.h"
#include "code/code.h"
#include "hal/nvidia/context/heap.h"
#include "hal/nvidia/context/printer.h"
#include "hal/nvidia/platform.h"
#include "harness/starvation.h"
#include "nvidia/simulated_driver.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

#define HOOK(...) STARVED(BACKEND_CALL(device, __VA_ARGS__), hipErrorOutOfMemory)

static struct backend_device *device;
static struct code_module *code;
static struct backend_module *module;
static struct backend_queue *queues[2];

/* Scenarios that are about a later step leave out `starved`, and so need fewer runs. */
#define STEP(starved, call)                                                                        \
    do {                                                                                           \
        if (starved)                                                                               \
            STARVED(call, hipErrorOutOfMemory);                                                    \
        else                                                                                       \
            EXPECT_OK(call);                                                                       \
    } while (0)

static void start(bool starved) {
    static struct text image;
    static hipDeviceProp_t properties;
    const char *why_not = NULL;
    if (!EXPECT(file_read(getenv("ANSWER_MODULE"), &image)) ||
        !EXPECT_OK(code_module_open(image.data, image.length, &code)) ||
        !EXPECT_EQ(nvidia_platform.probe(&why_not), 1))
        starvation_give_up();
    STEP(starved, nvidia_platform.open(0, &device, &properties));
    STEP(starved, BACKEND_CALL(device, queue_create, 0, &queues[0]));
    STEP(starved, BACKEND_CALL(device, queue_create, -1, &queues[1]));
    STEP(starved, BACKEND_CALL(device, module_load, code, &module));
}

/* Nothing that gives up an object may need memory. */
static void finish(void) {
    starvation_begin();
    BACKEND_CALL(device, module_unload, module);
    for (size_t i = 0; i < COUNT_OF(queues); i++) BACKEND_CALL(device, queue_destroy, queues[i]);
    EXPECT_OK(device->ops->reset(device));
    EXPECT(!starvation_end());
    EXPECT_EQ(simulation.contexts, 0);
    EXPECT_EQ(simulation.hangs, 0);
}

static struct command launch_of(const char *name, atomic_int *const *flag, bool starved) {
    const struct manifest *manifest = code_module_manifest(code);
    const size_t index = (size_t)(manifest_find_kernel(manifest, name) - manifest->kernels);
    struct command command = {COMMAND_LAUNCH, .launch = {.name = name,
                                                         .grid = {1, 1, 1},
                                                         .block = {1, 1, 1},
                                                         .argument_bytes = sizeof *flag,
                                                         .arguments = (const void *)flag}};
    STEP(starved, BACKEND_CALL(device, kernel_load, module, index, &(struct variant){0},
                               &command.launch.kernel));
    return command;
}

static void copy_to_constant(void) {
    const size_t bytes = sizeof(int);
    void *memory = NULL;
    void *answer = NULL;
    HOOK(allocate, MEMORY_PINNED, bytes, &memory);
    const struct manifest *manifest = code_module_manifest(code);
    HOOK(variable_address, module,
         (size_t)(manifest_find_variable(manifest, "answer") - manifest->variables), &answer);
    EXPECT_EQ(*(int *)answer, 42);
    *(int *)memory = 7;
    const struct command copy = {
        COMMAND_COPY,
        .copy = {{answer, .kind = MEMORY_DEVICE}, {memory, .kind = MEMORY_PINNED}, bytes, 1, 1}};
    const struct command launch = launch_of("store_answer", &(atomic_int *){NULL}, true);
    HOOK(submit, queues[0], &launch);
    HOOK(submit, queues[0], &copy);
    HOOK(submit, queues[0], &launch);
    EXPECT_EQ(*(int *)answer, 7);
    EXPECT_EQ(simulation.refreshes, 2);
    STARVED((BACKEND_CALL(device, release, MEMORY_PINNED, memory, bytes), 0), 0);
}

static void wait_for_flag(void *flag) {
    while (*(atomic_int *)flag == 0) sched_yield();
}

static void launch_behind_a_host_call(void) {
    static atomic_int go;
    static atomic_int released;
    struct backend_marker *marker = NULL;
    const struct command launch = launch_of("releaser", &(atomic_int *){&released}, false);
    HOOK(marker_create, false, &marker);
    HOOK(submit, queues[0], &(struct command){COMMAND_HOST_CALL, .host = {wait_for_flag, &go}});
    HOOK(submit, queues[0], &(struct command){COMMAND_RECORD, .marker = marker});
    HOOK(submit, queues[1], &(struct command){COMMAND_WAIT, .marker = marker});
    HOOK(submit, queues[1], &launch);
    BACKEND_CALL(device, marker_destroy, marker);
    EXPECT_EQ(released, 0);
    go = 1;
    for (size_t i = 0; i < COUNT_OF(queues); i++) HOOK(queue_wait, queues[i], true);
    EXPECT_EQ(released, 1);
}

static void use_every_object(void) {
    static char own[64];
    void *mapped = NULL;
    start(true);
    HOOK(pinning->pin, own, sizeof own, &mapped);
    BACKEND_CALL(device, pinning->unpin, own);
    copy_to_constant();
    launch_behind_a_host_call();
    finish();
    EXPECT_EQ(simulation.objects, 0);
}

TEST(a_hook_that_fails_can_be_repeated) { starve(use_every_object, LEAKS_FAIL); }

/* The backlog's thread loads the kernel, and has no caller to tell. */
static void launch_in_a_spare_context(void) {
    static atomic_int go;
    static atomic_int held;
    static atomic_int released;
    start(false);
    const struct command waiter = launch_of("waiter", &(atomic_int *){&held}, false);
    EXPECT_OK(BACKEND_CALL(device, submit, queues[0], &waiter));
    const struct command releaser = launch_of("releaser", &(atomic_int *){&released}, false);
    const struct command gate = {COMMAND_HOST_CALL, .host = {wait_for_flag, &go}};
    EXPECT_OK(BACKEND_CALL(device, submit, queues[1], &gate));
    EXPECT_OK(BACKEND_CALL(device, submit, queues[1], &releaser));
    starvation_begin();
    go = 1;
    const hipError_t error = BACKEND_CALL(device, queue_wait, queues[1], true);
    starvation_end();
    held = 1;
    EXPECT_EQ(error, released ? hipSuccess : hipErrorLaunchOutOfResources);
    EXPECT_EQ(BACKEND_CALL(device, queue_wait, queues[0], true), error);
    finish();
}

TEST(a_launch_that_is_lost_later_is_the_devices_fault) {
    starve(launch_in_a_spare_context, LEAKS_FAIL);
}

/* As a kernel would, with no slots and answer 0. Zeros pad the record to two pieces. */
static void write_long_record(struct ptx_ring *ring) {
    memcpy(&ring->words[3], "hi\n", sizeof "hi\n");
    __atomic_store_n(&ring->words[PTX_PIECE_WORDS], PTX_PIECE_WORDS, __ATOMIC_RELEASE);
    __atomic_store_n(&ring->words[0], PTX_PIECE_WORDS | PTX_PIECE_CONTINUES, __ATOMIC_RELEASE);
}

static void print(void) {
    struct ptx_printer printer;
    start(false);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    STARVED(gpu_printer_connect(gpu_of(device), &printer), DRIVER_NO_HOST_MEMORY);
    starvation_begin();
    write_long_record(printer.ring);
    const hipError_t error = BACKEND_CALL(device, queue_wait, queues[0], true);
    EXPECT_EQ(error, starvation_end() && error ? hipErrorLaunchOutOfResources : hipSuccess);
    EXPECT_EQ(printer.ring->answers[0], 1 + (error ? 0 : strlen("hi\n")));
    finish();
}

TEST(a_printf_is_always_answered_and_lost_output_is_a_fault) { starve(print, LEAKS_PASS); }

static uint64_t ask(struct ptx_heap_mailbox *mailbox, uint64_t wish, uint64_t value) {
    mailbox->value = value;
    __atomic_store_n(&mailbox->wish, wish, __ATOMIC_RELEASE);
    while (__atomic_load_n(&mailbox->wish, __ATOMIC_ACQUIRE) != PTX_HEAP_NOTHING) sched_yield();
    return mailbox->value;
}

static void grow_the_heap(void) {
    struct ptx_heap heap;
    start(false);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    STARVED(gpu_heap_connect(gpu_of(device), &heap), DRIVER_NO_HOST_MEMORY);
    STARVED(!ask(heap.mailbox, PTX_HEAP_ALLOCATE, 64), true);
    finish();
    EXPECT_EQ(simulation.objects, 0);
}

TEST(a_kernels_malloc_gives_null) { starve(grow_the_heap, LEAKS_FAIL); }
