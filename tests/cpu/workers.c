/* The device is made on first use, so this is a program of its own. */
#include "harness/test.h"

#include <hip/hip_runtime_api.h>

#include <sched.h>
#include <stdlib.h>

TEST(there_are_as_many_workers_as_the_affinity_allows) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    EXPECT_OK(sched_setaffinity(0, sizeof one, &one));
    EXPECT_OK(unsetenv("ANYHIP_THREADS"));

    int workers = 0;
    EXPECT_OK(hipDeviceGetAttribute(&workers, hipDeviceAttributeMultiprocessorCount, 0));
    EXPECT_EQ(workers, 1);
}
