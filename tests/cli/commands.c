/* The `anyhip` command itself, `info` and `dump`. */
#include "base/memory.h"
#include "hipcc/quick.h"

#include <stdlib.h>
#include <string.h>

static void expect_failure(struct outcome outcome, int status, const char *message) {
    EXPECT_EQ(outcome.status, status);
    EXPECT_CONTAINS(outcome.output, message);
}

TEST(help_and_mistakes_show_the_usage) {
    EXPECT_CONTAINS(RUN("anyhip", "--help").output, "dump");
    EXPECT_CONTAINS(RUN("anyhip", "dump", "--help").output, "--target=");
    EXPECT_CONTAINS(RUN("anyhip", "--version").output, ANYHIP_VERSION);
    expect_failure(RUN("anyhip"), 2, "Usage");
    expect_failure(RUN("anyhip", "inf"), 2, "no command 'inf'");
    expect_failure(RUN("anyhip", "info", "more"), 2, "'more' was not expected");
}

static const char *info_with(const char *setting) {
    char *path = xformat("LD_LIBRARY_PATH=%s", getenv("STAND_IN_FOLDER"));
    const struct outcome outcome = RUN("env", "ANYHIP_DEVICES=", path, setting, "anyhip", "info");
    free(path);
    EXPECT_SUCCESS(outcome);
    return outcome.output;
}

TEST(info_lists_devices_toolchain_and_cache) {
    const char *output = info_with("ANYHIP_DEVICES=nvidia,cpu");
    EXPECT_CONTAINS(output, "0: Stand-in GPU");
    EXPECT_CONTAINS(output, "1: anyhip CPU");
    EXPECT_CONTAINS(output, "anyhip-kc\n");
    EXPECT_CONTAINS(output, getenv("ANYHIP_CACHE"));
}

TEST(info_says_why_a_gpu_is_not_used) {
    static const char *const cases[][2] = {
        {"STAND_IN_VERSION=11040", "supports CUDA 11.4"},
        {"STAND_IN_STATUS=803", "did not start"},
        {"STAND_IN_MAJOR=6", "compute capability 6.0"},
        {"ANYHIP_DEVICES=cpu", "ANYHIP_DEVICES does not name nvidia"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *output = info_with(cases[i][0]);
        EXPECT_CONTAINS(output, cases[i][1]);
        EXPECT_CONTAINS(output, "0: anyhip CPU");
    }
}

TEST(a_program_for_warps_of_64_leaves_the_gpu_alone) {
    test_enter_scratch_folder();
    test_write_file("wide.hip", "__global__ void k() {}\n"
                                "int main() { k<<<1, 1>>>(); k<<<1, 1>>>();\n"
                                "  return hipGetLastError() || hipDeviceSynchronize(); }\n");
    EXPECT_SUCCESS(HIPCC("--offload-arch=gfx90a", "wide.hip"));
    char *path = xformat("LD_LIBRARY_PATH=%s", getenv("STAND_IN_FOLDER"));
    const struct outcome outcome = RUN("env", "ANYHIP_DEVICES=", path, "./a.out");
    free(path);
    EXPECT_SUCCESS(outcome);
    const char *reason = strstr(outcome.output, "warps of 64");
    EXPECT(reason && !strstr(reason + 1, "warps of 64"));
    expect_failure(RUN("anyhip", "dump", "--target=sm_90", "a.out"), 1, "warps of 64");
}

TEST(dump_shows_code_for_both_targets) {
    test_enter_scratch_folder();
    test_write_file("two.hip", "__global__ void first(int *p) { *p = 12345; }\n"
                               "__global__ void second(int *p) { *p = 54321; }\n");
    EXPECT_SUCCESS(HIPCC("-c", "two.hip"));
    const char *ptx = RUN("anyhip", "dump", "--target=sm_90", "two.o").output;
    EXPECT_CONTAINS(ptx, "// first(int*)");
    EXPECT_CONTAINS(ptx, ".target sm_90");
    EXPECT_CONTAINS(ptx, "54321");

    EXPECT_SUCCESS(RUN("anyhip", "dump", "--target=cpu", "--kernel=second", "--block=8,8",
                       "--output=code", "two.o"));
    EXPECT_CONTAINS(test_read_file("code/1.s"), "54321");
    EXPECT(!test_read_file("code/2.s"));

    expect_failure(RUN("anyhip", "dump", "--target=cpu", "--kernel=third", "two.o"), 1, "third");
    expect_failure(RUN("anyhip", "dump", "--target=cpu", "two.hip"), 1, "holds no kernel");
    expect_failure(RUN("anyhip", "dump", "--target=cpu", "absent"), 1, "cannot read absent");
    expect_failure(RUN("anyhip", "dump", "--target=sm_52", "two.o"), 2, "sm_70");
    expect_failure(RUN("anyhip", "dump", "--target=cpu", "--block=64,64", "two.o"), 2, "1024");
}
