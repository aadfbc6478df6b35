/* Runs a scenario once for every allocation that it makes, with that allocation failing.
 *
 *     static void make_a_stream(void) {
 *         hipStream_t stream;
 *         STARVED(hipStreamCreate(&stream), hipErrorOutOfMemory);
 *         STARVED(hipStreamDestroy(stream), hipErrorOutOfMemory);
 *     }
 *     TEST(streams_survive_a_lack_of_memory) { starve(make_a_stream, LEAKS_FAIL); }
 *
 * Allocations of any thread count and fail, but only during a STARVED call. A call that then gives
 * its error is repeated with memory, and must succeed. So the scenario is straight code with the
 * usual expectations, and a half-done step or a lock left held shows as a wrong result or a hang.
 *
 * Each run is a forked process, so the test must have no threads yet: it calls HIP only in
 * scenarios. Link it with `LIBRARIES starvation`. With a sanitizer, the case is skipped. */
#ifndef ANYHIP_TESTS_HARNESS_STARVATION_H
#define ANYHIP_TESTS_HARNESS_STARVATION_H

#include "harness/test.h"

/* `call` returns 0, or `error` if an allocation failed. An `error` of 0 allows no failure. */
#define STARVED(call, error)                                                                       \
    do {                                                                                           \
        starvation_begin();                                                                        \
        long long starved_status = (call);                                                         \
        if (starvation_end() && starved_status && starved_status == (error))                       \
            starved_status = (call);                                                               \
        if (!test_equal(__FILE__, __LINE__, #call, starved_status, 0)) starvation_give_up();       \
    } while (0)

/* LEAKS_FAIL: no run may end with more blocks allocated than the run in which nothing fails. */
enum leak_rule { LEAKS_PASS, LEAKS_FAIL };

/* For each n there are two runs: allocation n alone fails, which shows an error that is ignored;
 * and all fail from n to the end of the call, which shows a clean-up that needs memory. */
void starve(void (*scenario)(void), enum leak_rule leaks);

void starvation_begin(void);
/* Whether an allocation has failed since starvation_begin. */
bool starvation_end(void);
_Noreturn void starvation_give_up(void);

#endif
