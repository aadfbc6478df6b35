/* The runtime in a process's life: settings, start, fork, exit and libraries. A case that needs a
 * fresh process runs this program again, naming one of the parts below in PART. */
#include "common.h"

#include "base/text.h"
#include "hipcc/quick.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int list_devices(void) {
    int count = -1;
    hipError_t status = hipGetDeviceCount(&count);
    printf("%s:", hipGetErrorName(status));
    for (int i = 0; i < count; i++) {
        int ordinal = -1; /* a CPU's bus is its place among the CPU devices */
        hipDeviceGetAttribute(&ordinal, hipDeviceAttributePciBusId, i);
        printf(" %d", ordinal);
    }
    return 0;
}

static int add_and_print(void) {
    int *values = device_ints(1);
    launch_add(values, 1, 42, NULL);
    printf("[%d]", read_int(values));
    return 0;
}

static void nap(void *unused) {
    (void)unused;
    usleep(50000);
}

/* Prints what the host sees straight after a launch and a copy that wait behind a slow call. */
static int look_without_waiting(void) {
    int *values = NULL;
    hipStream_t stream = new_stream(hipStreamNonBlocking);
    if (hipHostMalloc((void **)&values, 2 * sizeof *values, 0)) return 1;
    values[0] = values[1] = 0;
    hipLaunchHostFunc(stream, nap, NULL);
    launch_add(values, 1, 42, stream);
    printf("[%d ", values[0]);
    hipLaunchHostFunc(stream, nap, NULL);
    hipMemcpyAsync(values + 1, values, sizeof *values, hipMemcpyDefault, stream);
    printf("%d]", values[1]);
    return hipStreamDestroy(stream);
}

static int try_calls(void) {
    void *address = NULL;
    printf("[%d %d %d]", hipMalloc(&address, 1), hipDeviceSynchronize(), hipStreamQuery(NULL));
    return 0;
}

static void run_in_child(int (*part)(void)) {
    (void)fflush(stdout);
    if (fork() == 0) exit(part());
    wait(NULL);
}

static int fork_twice(void) {
    int count = 0;
    hipGetDeviceCount(&count);
    run_in_child(add_and_print);
    add_and_print();
    run_in_child(try_calls);
    return add_and_print();
}

static int leave_a_greeting(void) {
    return hipModuleLaunchKernel(module_kernel("greet"), 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL);
}

static int leave_an_endless_kernel(void) {
    return launch_spin(device_ints(1), new_stream(hipStreamNonBlocking));
}

static int leave_a_fault(void) {
    return hipModuleLaunchKernel(module_kernel("fail"), 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL);
}

static int hear_of_a_fault(void) { return leave_a_fault() || hipDeviceSynchronize() == hipSuccess; }

static void exit_with_3(void *unused) {
    (void)unused;
    exit(3);
}

static int exit_in_a_host_function(void) {
    hipStream_t stream = new_stream(hipStreamNonBlocking);
    static struct gate gate;
    gate_close(&gate, stream);
    hipLaunchHostFunc(stream, exit_with_3, NULL);
    hipLaunchHostFunc(stream, exit_with_3, NULL);
    leave_a_greeting();
    gate_open(&gate);
    return pause();
}

/* Programs do this, though exit is not safe there. */
// NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c,cert-msc54-cpp)
static void exit_with_signal(int number) { exit(number); }

static void *interrupt(void *thread) {
    usleep(100000);
    pthread_kill(*(pthread_t *)thread, SIGINT);
    return NULL;
}

/* The thread that waits for a kernel mostly runs it. */
static int exit_in_a_signal_handler(void) {
    pthread_t self = pthread_self(), other;
    hipStream_t stream = new_stream(hipStreamNonBlocking);
    int *stop = device_ints(2);
    (void)signal(SIGINT, exit_with_signal);
    launch_add(stop + 1, 1, 1, stream);
    hipStreamSynchronize(stream);
    launch_spin(stop, stream);
    pthread_create(&other, NULL, interrupt, &self);
    return hipStreamSynchronize(stream);
}

static void add_at_exit(void) { add_and_print(); }

static int start_at_exit(void) { return atexit(add_at_exit); }

__attribute__((constructor)) static void run_part(void) {
    static const struct {
        const char *name;
        int (*run)(void);
    } parts[] = {{"list", list_devices},
                 {"add", add_and_print},
                 {"look", look_without_waiting},
                 {"fork", fork_twice},
                 {"greet", leave_a_greeting},
                 {"spin", leave_an_endless_kernel},
                 {"fault", leave_a_fault},
                 {"heard", hear_of_a_fault},
                 {"inside", exit_in_a_host_function},
                 {"signal", exit_in_a_signal_handler},
                 {"late", start_at_exit}};
    const char *name = getenv("PART");
    for (size_t i = 0; name && i < COUNT_OF(parts); i++)
        if (strcmp(name, parts[i].name) == 0) exit(parts[i].run());
}

#define AGAIN(...) RUN("env", __VA_ARGS__, test_prefix_path("tests/api/process"))

static const char *visible(const char *setting) {
    return AGAIN("PART=list", "ANYHIP_DEVICES=cpu,cpu,cpu", setting).output;
}

TEST(visible_devices_are_chosen_and_ordered) {
    EXPECT_STRING(visible("HIP_VISIBLE_DEVICES="), "hipErrorNoDevice:");
    EXPECT_STRING(visible("ROCR_VISIBLE_DEVICES=2,1"), "hipSuccess: 2 1");
    EXPECT_STRING(visible("CUDA_VISIBLE_DEVICES=1"), "hipSuccess: 1");
    EXPECT_STRING(visible("CUDA_VISIBLE_DEVICES=-1"), "hipErrorNoDevice:");
    EXPECT_STRING(visible("HIP_VISIBLE_DEVICES=2, 0 ,2"), "hipSuccess: 2 0");
    EXPECT_STRING(visible("HIP_VISIBLE_DEVICES=1,-1,0"), "hipSuccess: 1");
    EXPECT_STRING(visible("HIP_VISIBLE_DEVICES=0,1x"), "hipSuccess: 0");
    EXPECT_CONTAINS(visible("HIP_VISIBLE_DEVICES=3"),
                    "=3 names none of the 3 devices\nhipErrorNoDevice:");
}

static const char *visible_with(const char *first, const char *second) {
    return AGAIN("PART=list", "ANYHIP_DEVICES=cpu,cpu,cpu", first, second).output;
}

TEST(a_second_choice_of_devices_counts_within_the_first) {
    EXPECT_STRING(visible_with("ROCR_VISIBLE_DEVICES=2,1", "HIP_VISIBLE_DEVICES=1"),
                  "hipSuccess: 1");
    EXPECT_STRING(visible_with("ROCR_VISIBLE_DEVICES=2,1", "CUDA_VISIBLE_DEVICES=0"),
                  "hipSuccess: 2");
    EXPECT_STRING(visible_with("CUDA_VISIBLE_DEVICES=1", "HIP_VISIBLE_DEVICES=0,2"),
                  "hipSuccess: 0 2");
}

TEST(a_device_can_be_chosen_by_its_uuid) {
    hipUUID uuid;
    char setting[64];
    EXPECT_OK(hipDeviceGetUuid(&uuid, 0));
    (void)snprintf(setting, sizeof setting, "ROCR_VISIBLE_DEVICES=2,GPU-%.12s,GPU-,1", uuid.bytes);
    EXPECT_STRING(visible(setting), "hipSuccess: 2 0");
}

TEST(rocms_variables_make_launches_and_copies_wait) {
    EXPECT_STRING(AGAIN("PART=look", "HIP_LAUNCH_BLOCKING=1", "AMD_SERIALIZE_COPY=2").output,
                  "[42 42]");
    EXPECT_CONTAINS(AGAIN("PART=look", "AMD_SERIALIZE_KERNEL=3").output, "[42 ");
}

TEST(a_wrong_setting_is_named_and_stops_the_runtime) {
    const char *output = AGAIN("PART=list", "ANYHIP_DEVICES=tpu").output;
    EXPECT_CONTAINS(output, "ANYHIP_DEVICES");
    EXPECT_CONTAINS(output, "hipErrorNotInitialized:");
}

TEST(rocms_log_level_shows_failed_calls_or_all) {
    EXPECT_CONTAINS(AGAIN("PART=list", "AMD_LOG_LEVEL=3").output, "hipGetDeviceCount: hipSuccess");
    EXPECT_STRING(AGAIN("PART=list", "AMD_LOG_LEVEL=3", "AMD_LOG_MASK=0x80").output,
                  "hipSuccess: 0");
    EXPECT_STRING(AGAIN("PART=list", "AMD_LOG_LEVEL=1").output, "hipSuccess: 0");
    EXPECT_CONTAINS(visible_with("AMD_LOG_LEVEL=1", "HIP_VISIBLE_DEVICES=-1"),
                    "hipGetDeviceCount: hipErrorNoDevice");
}

TEST(the_log_shows_calls_and_work) {
    const char *output = AGAIN("PART=add", "ANYHIP_LOG=api").output;
    EXPECT_CONTAINS(output, "hipMalloc: hipSuccess");
    EXPECT_CONTAINS(output, "device 0 launches add<<<(1, 1, 1), (1, 1, 1), 0>>>");
    EXPECT_CONTAINS(output, "device 0 copies 4 bytes");
}

TEST(a_child_works_if_forked_before_first_use_and_else_gets_errors) {
    /* A child has the memory of its parent's workers but not their threads, which looks like a
     * leak. */
    EXPECT_STRING(AGAIN("PART=fork", "LSAN_OPTIONS=detect_leaks=0").output,
                  "[42][42]anyhip: error: HIP cannot be used after fork() in a process that had "
                  "already used it\n[3 3 3][42]");
}

TEST(exit_lets_work_finish_and_says_what_it_abandons) {
    EXPECT_STRING(AGAIN("PART=greet").output, "greetings from a kernel\n");
    EXPECT_CONTAINS(AGAIN("PART=spin").output, "exit abandons work on device 0");
}

TEST(exit_fails_after_a_fault_that_the_program_has_not_heard_of) {
    EXPECT_EQ(AGAIN("PART=fault").status, 1);
    EXPECT_SUCCESS(AGAIN("PART=heard"));
}

TEST(exit_does_not_wait_for_its_own_thread) {
    const char *output = AGAIN("PART=inside").output;
    EXPECT_CONTAINS(output, "greetings from a kernel");
    EXPECT_CONTAINS(output, "exit in a host function abandons");
    EXPECT_CONTAINS(AGAIN("PART=signal").output, "abandons");
}

TEST(exit_waits_for_slow_work_in_any_stream_of_a_program_with_kernels) {
    test_enter_scratch_folder();
    test_write_file("slow.hip",
                    "#include <hip/hip_runtime.h>\n"
                    "__global__ void slow() {\n"
                    "    for (auto end = wall_clock64() + 550000000; wall_clock64() < end;) {}\n"
                    "    printf(\"[kernel]\");\n"
                    "}\n"
                    "int main() {\n"
                    "    hipStream_t stream;\n"
                    "    hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);\n"
                    "    slow<<<1, 1, 0, stream>>>();\n"
                    "    hipLaunchHostFunc(stream, [](void *) { printf(\"[host]\"); }, nullptr);\n"
                    "}\n");
    if (!EXPECT_SUCCESS(RUN("hipcc", "slow.hip"))) return;
    const char *output = RUN("./a.out").output;
    EXPECT_CONTAINS(output, "exit is waiting for unfinished work on device 0");
    EXPECT_CONTAINS(output, "[kernel][host]");
}

TEST(the_first_call_may_come_during_exit) { EXPECT_STRING(AGAIN("PART=late").output, "[42]"); }

TEST(kernels_run_from_static_constructors_and_destructors_on_the_programs_architecture) {
    test_enter_scratch_folder();
    test_write_file("ends.hip",
                    "extern \"C\" int printf(const char *, ...);\n"
                    "__device__ int steps;\n"
                    "__global__ void step() { steps++; }\n"
                    "struct Ends {\n"
                    "    Ends() { step<<<1, 1>>>(); }\n"
                    "    ~Ends() {\n"
                    "        int count = 0;\n"
                    "        hipDeviceProp_t about;\n"
                    "        step<<<1, 1>>>();\n"
                    "        hipMemcpyFromSymbol(&count, steps, sizeof count);\n"
                    "        hipGetDeviceProperties(&about, 0);\n"
                    "        printf(\"%d %s %d.%d %d\", count, about.gcnArchName, about.major,\n"
                    "               about.minor, about.warpSize);\n"
                    "    }\n"
                    "} ends;\n"
                    "int main() { step<<<1, 1>>>(); }\n");
    if (!EXPECT_SUCCESS(HIPCC("--offload-arch=gfx942", "ends.hip"))) return;
    EXPECT_CONTAINS(RUN("env", "ANYHIP_DEVICES=", "./a.out").output, "3 gfx942 9.4 64");
}
