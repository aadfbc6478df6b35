/* hipRAND when memory runs out. */
#include "harness/starvation.h"

#include <hiprand/hiprand.h>

#define RAND(call) STARVED(call, HIPRAND_STATUS_ALLOCATION_FAILED)

static void generate(void) {
    unsigned first = 0, again = 1;
    hiprandGenerator_t device = NULL, host = NULL;
    hiprandDiscreteDistribution_t distribution = NULL;
    /* The runtime keeps one block for good once it has allocated twice, as a repeated call does. */
    void *block = NULL;
    EXPECT_OK(hipMalloc(&block, 4 << 20) || hipFree(block));
    RAND(hiprandCreateGenerator(&device, HIPRAND_RNG_PSEUDO_MTGP32));
    RAND(hiprandGenerateSeeds(device));
    RAND(hiprandCreatePoissonDistribution(3, &distribution));
    RAND(hiprandCreateGeneratorHost(&host, HIPRAND_RNG_PSEUDO_XORWOW));
    RAND(hiprandGenerate(host, &first, 1));
    RAND(hiprandSetGeneratorOffset(host, 0));
    RAND(hiprandGenerate(host, &again, 1));
    EXPECT_EQ(first, again);
    STARVED(hiprandDestroyGenerator(device) || hiprandDestroyGenerator(host), 0);
    STARVED(hiprandDestroyDistribution(distribution), 0);
    EXPECT_OK(hipDeviceReset());
}

TEST(each_call_runs_once_or_not_at_all) { starve(generate, LEAKS_FAIL); }
