/* A call is a command with a name and ranges. The two "subject" cases make calls. The other cases
 * run those two again, and look at what the profiler and the log were given. */
#include "fixture.h"
#include "harness/shell.h"

/* All sizes differ, so that a range which takes the wrong one has another length. */
enum { M = 2, COLUMNS = 3, K = 5, LEAD = 7, ROOM = 256 };

static float *zeros(void) { return upload((const float[ROOM]){0}, sizeof(float[ROOM])); }

TEST(subject) {
    float *a = zeros(), *b = zeros(), *c = zeros(), sum = 0;
    int *pivots = ON_DEVICE(int, 0, 0, 0, 0), *outcomes = ON_DEVICE(int, 0, 0);
    hipblasHandle_t handle = blas();
    EXPECT_OK(hipblasSaxpy(handle, K, &two, a, -2, b, 1));
    EXPECT_OK(hipblasSdot(handle, K, a, 1, b, 0, &sum));
    EXPECT_OK(hipblasSswap(handle, K, a, 1, b, 1));
    EXPECT_OK(hipblasSgemv(handle, T, M, COLUMNS, &one, a, LEAD, b, 1, &one, c, 1));
    EXPECT_OK(hipblasSspr(handle, UPPER, K, &one, a, 1, c));
    EXPECT_OK(hipblasSgemm(handle, N, T, M, COLUMNS, K, &one, a, LEAD, b, LEAD, &one, c, LEAD));
    EXPECT_OK(hipblasSsyrk(handle, UPPER, T, M, K, &one, a, LEAD, &one, c, LEAD));
    EXPECT_OK(hipblasSsymm(handle, HIPBLAS_SIDE_RIGHT, UPPER, M, COLUMNS, &one, a, LEAD, b, LEAD,
                           &one, c, LEAD));
    EXPECT_OK(hipblasSscalStridedBatched(handle, K, &two, a, 1, 10, 3));
    EXPECT_OK(hipblasSgetrfBatched(handle, M, POINTERS(a, b), LEAD, pivots, outcomes, 2));
    EXPECT_OK(hipblasSetPointerMode(handle, HIPBLAS_POINTER_MODE_DEVICE));
    EXPECT_OK(hipblasSscal(handle, K, a, b, 1));
    EXPECT_OK(hipDeviceSynchronize());
}

TEST(a_captured_subject) {
    float *x = zeros();
    hipStream_t stream = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipblasSetStream(blas(), stream));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipblasScopy(blas(), K, x, 1, x + K, 1));
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
    for (int i = 0; i < 2; i++) EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipGraphDestroy(graph));
}

static const char *self(void) { return test_prefix_path("tests/hipblas/commands"); }

static const char print_calls[] = "import json\n"
                                  "for event in json.load(open('trace.json'))['traceEvents']:\n"
                                  "    if event['name'].startswith('hipblas'):\n"
                                  "        print(event['name'], event['args']['bytes'])\n";

TEST(a_tool_that_wraps_the_device_gets_each_call_with_its_ranges) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(RUN("anyhip", "profile", "--trace=trace.json", self(), "subject"));
    const char *calls = RUN("python3", "-c", print_calls).output;
    EXPECT_TIMES(calls, "hipblas", 13);
    EXPECT_TIMES(calls, "hipblasSaxpy 56\n", 1);
    EXPECT_TIMES(calls, "hipblasSgemm 308\n", 1);
    EXPECT_TIMES(calls, "hipblasSgetrfBatched 112\n", 1);
    EXPECT_TIMES(calls, "hipblasScopy 40\n", 2); /* for each launch, and not for the capture */
}

TEST(the_ranges_are_those_that_each_routine_reads_and_writes) {
    const char *script = "ANYHIP_LOG=api \"$0\" subject 2>&1 | "
                         "sed -n 's/.* calls hipblas\\(.*\\), which\\(.*\\) at 0x.*/\\1\\2/p'";
    EXPECT_STRING(RUN("sh", "-c", script, self()).output,
                  "Saxpy reads 36 bytes\nSaxpy writes 20 bytes\n"
                  "Sdot reads 20 bytes\nSdot reads 4 bytes\nSdot writes 4 bytes\n"
                  "Sswap writes 20 bytes\nSswap writes 20 bytes\n"
                  "Sgemv reads 64 bytes\nSgemv reads 8 bytes\nSgemv writes 12 bytes\n"
                  "Sspr reads 20 bytes\nSspr writes 60 bytes\n"
                  "Sgemm reads 120 bytes\nSgemm reads 124 bytes\nSgemm writes 64 bytes\n"
                  "Ssyrk reads 48 bytes\nSsyrk writes 36 bytes\n"
                  "Ssymm reads 68 bytes\nSsymm reads 64 bytes\nSsymm writes 64 bytes\n"
                  "SscalStridedBatched writes 100 bytes\n"
                  "SgetrfBatched writes 36 bytes at each of 2 pointers\n"
                  "SgetrfBatched writes 16 bytes\nSgetrfBatched writes 8 bytes\n"
                  "Sscal reads 4 bytes\nSscal writes 20 bytes\n"
                  "Scopy reads 20 bytes\nScopy writes 20 bytes\n"
                  "Scopy reads 20 bytes\nScopy writes 20 bytes\n");
}
