/* A code object and two objects that an earlier release made. Their sources lie beside them. */
#include "harness/shell.h"

#include <hip/hip_runtime_api.h>

enum { BLOCKS = 2, THREADS = 64, RESULTS = 6 };

static void check_thread(const int *results, int own) {
    int mirrored = THREADS - 1 - own;
    EXPECT_EQ(results[0], (mirrored * (mirrored % 2 ? 5 : 3)) + BLOCKS + (own % 32));
    EXPECT_EQ(results[1], 16 + 16);
    EXPECT_EQ(results[2], own ^ 1);
    EXPECT_EQ(results[3], 7 + 64); /* e^2 + 4^3 */
    EXPECT_EQ(results[4], 1);
    EXPECT_EQ(results[5], 1);
}

TEST(a_code_object_of_version_1_runs) {
    hipModule_t module = NULL;
    hipFunction_t exercise = NULL;
    int *out = NULL;
    struct {
        char small;
        double large;
    } in = {2, 4};
    bool fail = false;
    if (!EXPECT_OK(hipModuleLoad(&module, test_source_path("version1.co")))) return;
    EXPECT_OK(hipModuleGetFunction(&exercise, module, "exercise"));
    if (!EXPECT_OK(hipHostMalloc((void **)&out, sizeof *out * BLOCKS * THREADS * RESULTS, 0)))
        return;
    EXPECT_OK(hipModuleLaunchKernel(exercise, BLOCKS, 1, 1, THREADS, 1, 1, 0, NULL,
                                    (void *[]){(void *)&out, &in, &fail}, NULL));
    if (!EXPECT_OK(hipDeviceSynchronize())) return;
    for (size_t i = 0; i < (size_t)BLOCKS * THREADS; i++)
        check_thread(out + (i * RESULTS), (int)i % THREADS);

    hipDeviceptr_t address = NULL;
    int launches = 0;
    EXPECT_OK(hipModuleGetGlobal(&address, NULL, module, "launches"));
    EXPECT_OK(hipMemcpyDtoH(&launches, address, sizeof launches));
    EXPECT_EQ(launches, 40 + BLOCKS);
    EXPECT_OK(hipHostFree(out));
    EXPECT_OK(hipModuleUnload(module));
}

int run_stored_object(int *checks);
int run_stored_part(int value);

TEST(an_object_of_version_1_runs) {
    int checks = 0;
    EXPECT_EQ(run_stored_object(&checks), 0);
    EXPECT_EQ(checks, 31);
}

TEST(relocatable_code_of_version_1_links_with_new_code) { EXPECT_EQ(run_stored_part(4), 12); }
