/* When memory runs out, the profiler still records a command, or else says so. */
#include "contract/profile_record.h"
#include "contract/settings.h"
#include "harness/shell.h"
#include "harness/starvation.h"

#include <fcntl.h>
#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HIP(call) STARVED(call, hipErrorOutOfMemory)

static void fill(void) {
    char *memory = NULL;
    const int errors = dup(STDERR_FILENO);
    test_write_file("profile", "");
    const int messages = open("messages", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (!EXPECT(errors >= 0 && messages >= 0)) return;
    dup2(messages, STDERR_FILENO);
    HIP(hipHostMalloc((void **)&memory, 1, 0));
    HIP(hipMemset(memory, 7, 1));
    HIP(hipDeviceSynchronize());
    dup2(errors, STDERR_FILENO);
    EXPECT_EQ(*memory, 7);
    struct stat profile;
    EXPECT_OK(stat("profile", &profile));
    const bool warned = strstr(test_read_file("messages"), "the profile is incomplete") != NULL;
    EXPECT(profile.st_size == sizeof(struct profile_record) + sizeof "fill" ||
           (warned && profile.st_size == 0));
}

TEST(a_gap_in_the_profile_is_never_silent) {
    test_enter_scratch_folder();
    setenv(PROFILE_VARIABLE, "profile", true);
    starve(fill, LEAKS_PASS);
}
