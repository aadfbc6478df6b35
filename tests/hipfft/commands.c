/* A transform is a command with a name and ranges, which waits for its turn in a stream. */
#include "harness/shell.h"
#include "harness/test.h"

#include <hipfft/hipfft.h>
#include <stdatomic.h>
#include <unistd.h>

static void wait_until_set(void *flag) {
    while (!*(atomic_bool *)flag) usleep(100);
}

TEST(the_subject_is_queued_behind_a_busy_stream_and_outlives_its_plan) {
    const float signal[] = {1, 0, 2, 0, 4, 0, 8};
    float *data = NULL, spectrum[6];
    atomic_bool go = false;
    hipfftHandle plan = NULL;
    EXPECT_OK(hipMalloc((void **)&data, 64));
    EXPECT_OK(hipMemcpy(data, signal, sizeof signal, hipMemcpyHostToDevice));
    EXPECT_OK(
        hipfftPlanMany(&plan, 1, (int[]){4}, (int[]){4}, 2, 8, (int[]){3}, 1, 3, HIPFFT_R2C, 1));
    EXPECT_OK(hipLaunchHostFunc(NULL, wait_until_set, &go));
    EXPECT_OK(hipfftExecR2C(plan, data, (hipfftComplex *)(data + 8)));
    EXPECT_OK(hipfftDestroy(plan));
    go = true;
    EXPECT_OK(hipMemcpy(spectrum, data + 8, sizeof spectrum, hipMemcpyDeviceToHost));
    EXPECT(spectrum[0] == 15 && spectrum[2] == -3 && spectrum[3] == 6 && spectrum[4] == -5);
    EXPECT_OK(hipFree(data));
}

TEST(the_ranges_are_those_that_a_transform_reads_and_writes) {
    const char *script = "ANYHIP_LOG=api \"$0\" subject 2>&1 | "
                         "sed -n 's/.* calls \\(.*\\), which\\(.*\\) at 0x.*/\\1\\2/p'";
    EXPECT_STRING(RUN("sh", "-c", script, test_prefix_path("tests/hipfft/commands")).output,
                  "hipfftExecR2C reads 28 bytes\nhipfftExecR2C writes 24 bytes\n");
}
