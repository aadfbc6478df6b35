/* When memory runs out, the checker still finds a fault, or else says that it is incomplete. */
#include "harness/shell.h"
#include "harness/starvation.h"

#include <fcntl.h>
#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int findings; /* the pipe that `anyhip check` would read */

static bool has_sent(const char *line) {
    static char lines[1 << 16];
    const size_t length = strlen(lines);
    (void)!read(findings, lines + length, sizeof lines - 1 - length);
    return strstr(lines, line) != NULL;
}

/* A job that runs out of memory half way gives the device a fault, which ends the scenario. */
static hipError_t unless_faulted(hipError_t error) {
    if (error != hipErrorLaunchOutOfResources) return error;
    EXPECT(has_sent("finding\tincomplete"));
    _exit(test_has_failed());
}

#define HIP(call) STARVED(unless_faulted(call), hipErrorOutOfMemory)

static void overrun(void) {
    hipModule_t module = NULL;
    hipFunction_t function = NULL;
    int *out = NULL;
    int *in = NULL;
    int result[3] = {0};
    for (char earlier[4096]; read(findings, earlier, sizeof earlier) > 0;) continue;
    EXPECT_OK(hipModuleLoad(&module, getenv("STARVED_MODULE")));
    EXPECT_OK(hipModuleGetFunction(&function, module, "overrun"));
    HIP(hipMalloc((void **)&out, sizeof result));
    HIP(hipHostMalloc((void **)&in, sizeof result, 0));
    memcpy(in, (int[]){1, 2, 3}, sizeof result);
    HIP(hipMemset(out, 0, sizeof result));
    HIP(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, NULL,
                              (void *[]){(void *)&out, (void *)&in}, NULL));
    HIP(hipDeviceSynchronize());
    HIP(hipMemcpy(result, out, sizeof result, hipMemcpyDeviceToHost));
    EXPECT(result[0] == 2 && result[1] == 2 && result[2] == 3);
    EXPECT(has_sent("just past the end of 12 bytes") || has_sent("finding\tincomplete"));
}

TEST(a_faulty_program_never_passes) {
    test_enter_scratch_folder();
    EXPECT_OK(mkfifo("findings", 0600));
    findings = open("findings", O_RDWR | O_NONBLOCK);
    setenv("ANYHIP_CHECK", "findings", true);
    starve(overrun, LEAKS_PASS); /* the checker keeps its records for good */
}
