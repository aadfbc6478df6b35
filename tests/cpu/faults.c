/* What a faulting kernel tells the user, and that the program's own signals work as without us. */
#include "harness/processors.h"
#include "harness/shell.h"

#include <signal.h>
#include <string.h>

#define FAULTY(...) RUN(test_prefix_path("tests/cpu/faulty"), __VA_ARGS__)
#define CULPRIT "block (2, 1, 0), thread (37, 0, 0): "
#define WILD_STORE "kernel store_through(int*, int*), " CULPRIT "invalid memory access at 0x40\n"

static void expect_fault(const char *step, const char *message, const char *error) {
    struct outcome outcome = FAULTY(step, "synchronize");
    EXPECT_SUCCESS(outcome);
    EXPECT_CONTAINS(outcome.output, message);
    EXPECT_CONTAINS(outcome.output, error);
}

TEST(names_the_thread_that_uses_a_wild_pointer) {
    expect_fault("wild", WILD_STORE, "hipErrorIllegalAddress");
    expect_fault("noncanonical", CULPRIT IMPOSSIBLE_ADDRESS_REPORT, "hipErrorIllegalAddress");
    expect_fault("wild-string", CULPRIT "invalid memory access at 0x40", "hipErrorIllegalAddress");
}

TEST(names_a_stack_overflow) {
    expect_fault("overflow", "kernel overflow(int*), " CULPRIT "stack overflow",
                 "hipErrorIllegalAddress");
}

#define CHECKED(...) RUN("anyhip", "check", test_prefix_path("tests/cpu/faulty"), __VA_ARGS__)

TEST(a_stack_overflow_leaves_no_lock_held) {
    expect_fault("overflow-in-malloc", CULPRIT "stack overflow", "hipErrorIllegalAddress");
    const char *output = CHECKED("overflow-in-malloc", "synchronize").output;
    EXPECT_CONTAINS(output, CULPRIT "stack overflow");
    EXPECT_CONTAINS(output, "[kernel-fault]");
}

TEST(children_of_a_checked_program_have_their_own_memory_and_leaks) {
    const char *output = CHECKED("fork").output;
    EXPECT_CONTAINS(output, "child 1 reads 1");
    EXPECT_CONTAINS(output, "child 2 reads 2");
    EXPECT_CONTAINS(output, "happened 2 times");
}

TEST(refuses_a_launch_whose_threads_need_more_memory_than_there_is) {
    EXPECT_STRING(FAULTY("hoard", "last-error", "sound").output,
                  "last error: hipErrorLaunchOutOfResources\nsynchronize: hipSuccess\n");
}

TEST(refuses_a_kernel_with_more_static_shared_memory_than_a_block_has) {
    EXPECT_STRING(FAULTY("share-too-much", "last-error", "sound").output,
                  "last error: hipErrorInvalidValue\nsynchronize: hipSuccess\n");
}

TEST(names_a_trap) { expect_fault("trap", CULPRIT "trap", "hipErrorLaunchFailure"); }

TEST(names_a_bad_free) { expect_fault("bad-free", CULPRIT "free of", "hipErrorIllegalAddress"); }

TEST(an_overrun_of_the_device_heap_spares_the_host) {
    expect_fault("overrun-heap", CULPRIT "free of", "hipErrorIllegalAddress");
    expect_fault("leave-heap", CULPRIT "invalid memory access", "hipErrorIllegalAddress");
    EXPECT_CONTAINS(FAULTY("overrun-heap", "synchronize", "reset", "sound").output, "hipSuccess");
}

TEST(prints_a_failed_assertion_after_the_kernels_output) {
    const char *output = FAULTY("assert", "synchronize").output;
    EXPECT_CONTAINS(output, "last words\nanyhip: error: kernel give_up(int, int*), " CULPRIT);
    EXPECT_CONTAINS(output, "faulty.hip:");
    EXPECT_CONTAINS(output, "Assertion `how != 0 || !is_culprit()' failed.");
    EXPECT_CONTAINS(output, "synchronize: hipErrorAssert");
}

TEST(stops_blocks_that_wait_for_the_faulty_one) {
    expect_fault("abandon", "block (2, 1, 0)", "hipErrorIllegalAddress");
}

TEST(a_fault_lasts_until_the_device_is_reset) {
    struct outcome outcome = FAULTY("wild", "sound", "reset", "sound", "overflow", "synchronize");
    EXPECT_SUCCESS(outcome);
    EXPECT_CONTAINS(outcome.output, "synchronize: hipErrorIllegalAddress\n"
                                    "synchronize: hipErrorIllegalAddress\n");
    EXPECT_CONTAINS(outcome.output, "synchronize: hipSuccess\n");
    EXPECT_CONTAINS(outcome.output, "stack overflow");
}

TEST(catches_faults_on_a_thread_that_blocks_signals) {
    const struct outcome outcomes[] = {FAULTY("block", "sound", "sound", "sound", "wild"),
                                       FAULTY("sound", "sound", "sound", "block", "wild")};
    for (int i = 0; i < 2; i++) {
        EXPECT_SUCCESS(outcomes[i]);
        EXPECT_CONTAINS(outcomes[i].output, WILD_STORE);
    }
}

TEST(the_host_still_crashes) {
    EXPECT_EQ(FAULTY("sound", "crash").status, 128 + SIGSEGV);
    EXPECT_EQ(FAULTY("sound", "raise").status, 128 + SIGSEGV);
    EXPECT_EQ(FAULTY("sound", "handle", "sound", "restore", "crash").status, 128 + SIGSEGV);
}

static void expect_each_saw_its_own(struct outcome outcome) {
    EXPECT_EQ(outcome.status, 42);
    EXPECT_CONTAINS(outcome.output, WILD_STORE);
    EXPECT_CONTAINS(outcome.output, "own handler: 0x40");
}

TEST(the_programs_handler_gets_only_the_hosts_faults) {
    expect_each_saw_its_own(FAULTY("handle", "wild", "crash"));
    expect_each_saw_its_own(FAULTY("sound", "handle", "wild", "crash"));
}

TEST(a_handler_may_chain_to_the_one_before_it) {
    struct outcome outcome = FAULTY("handle", "sound", "chain", "wild", "crash");
    expect_each_saw_its_own(outcome);
    EXPECT_CONTAINS(outcome.output, "hipErrorIllegalAddress\nchaining handler\nown handler");
}

TEST(our_threads_leave_signals_to_the_programs) {
    EXPECT_CONTAINS(FAULTY("sound", "sigwait").output, "got own signal");
}
