/* Drives gdb through debuggee.hip: as it comes, and as `anyhip debug` sets it up. */
#include "base/arena.h"
#include "base/text.h"
#include "harness/shell.h"

#include <string.h>

static struct arena strings;

static const char *debuggee(void) { return test_prefix_path("tests/cpu/debuggee"); }

/* The place of the line that ends with this comment. */
static const char *line_of(const char *comment) {
    const char *source = test_read_file(test_source_path("debuggee.hip"));
    const char *found = strstr(source, arena_format(&strings, "// %s\n", comment));
    int line = 1;
    for (; found && source < found; source++) line += *source == '\n';
    return arena_format(&strings, "debuggee.hip:%d", line);
}

static const char *write_script(const char *commands, const char *place) {
    test_enter_scratch_folder();
    const char *at = place ? arena_format(&strings, "break %s\n", place) : "";
    test_write_file("script", arena_format(&strings, "%s%s", at, commands));
    return "script";
}

/* gdb 13 may ask for the registers of a thread that the program's exit has just ended. */
static bool tripped_over_exit(const char *output) {
    const char *end = strstr(output, "\nresult: ");
    return end && strstr(end, "No such process");
}

/* The script stops at the first command that fails, and so does the test. */
static const char *output_of(struct outcome outcome) {
    if (!tripped_over_exit(outcome.output)) EXPECT_SUCCESS(outcome);
    return outcome.output;
}

static const char *stock_gdb(const char *place, const char *commands) {
    return output_of(RUN("gdb", "-nx", "-batch", "-iex", "set breakpoint pending on", "-x",
                         write_script(commands, place), debuggee()));
}

static const char *anyhip_debug(const char *place, const char *commands) {
    return output_of(RUN("anyhip", "debug", "-nx", "-batch", "-x", write_script(commands, place),
                         "--", debuggee()));
}

static void expect_in_order(const char *output, const char *const *parts) {
    for (const char *rest = output; *parts; parts++) {
        rest = strstr(rest, *parts);
        if (!rest) {
            FAIL("'%s' is missing, or out of order, in:\n%s", *parts, output);
            return;
        }
        rest += strlen(*parts);
    }
}

#define EXPECT_IN_ORDER(output, ...) expect_in_order(output, (const char *[]){__VA_ARGS__, NULL})

TEST(a_conditional_breakpoint_stops_once_and_shows_the_callers) {
    const char *output = stock_gdb("twice if blockIdx.x == 3", "run\nbacktrace\ncontinue\n");
    EXPECT_IN_ORDER(output, "#0  twice (value=3)", "combine (first=3, second=10)", "spread (out=0x",
                    "cpu_fiber_start ()", "result: hipSuccess");
    EXPECT(!strstr(output, "??") && !strstr(output, "Backtrace stopped"));
}

TEST(every_device_frame_has_the_indices_and_variables) {
    const char *output =
        stock_gdb("twice if blockIdx.x == 3",
                  "run\nprint blockIdx\nup\nprint gridDim\nprint warpSize\nup\n"
                  "print threadIdx\nprint blockDim.x\nprint launches\nprint weights\n");
    EXPECT_IN_ORDER(output, "$1 = {x = 3, y = 0, z = 0}", "$2 = {x = 5, y = 1, z = 1}", "$3 = 32",
                    "$4 = {x = 0, y = 0, z = 0}", "$5 = 1", "$6 = 40", "$7 = {0.5, 1.5, 2.5}");
}

TEST(a_line_breakpoint_stops_in_the_kernel_and_stepping_works) {
    const char *output =
        stock_gdb(line_of("combining"), "run\ncontinue\nstep\nnext\nfinish\nnext\ninfo locals\n"
                                        "watch sum\ncontinue\n");
    EXPECT_IN_ORDER(output, "combine (first=0, second=10)", "combine (first=1, second=10)",
                    "twice (value=1)", "return value;", "Value returned is $1 = 2",
                    "sum += second;", "sum = 2", "Old value = 2", "New value = 12");
    EXPECT(!strstr(output, "main ("));
}

TEST(stepping_stays_with_a_thread_across_barriers_and_shuffles) {
    const char *place =
        arena_format(&strings, "%s if threadIdx.x == 5 && threadIdx.y == 0", line_of("storing"));
    const char *output = stock_gdb(place, "run\nstep\nstep\nprint tile[43]\nprint spare[43]\nnext\n"
                                          "step\nstep\nprint threadIdx\nprint got\n");
    EXPECT_IN_ORDER(output, "// storing", "// waiting", "int got =", "$1 = 143", "$2 = 97 'a'",
                    "// shuffling", "printf(", "// finishing", "$3 = {x = 5, y = 0, z = 0}",
                    "$4 = 139");
}

TEST(a_watchpoint_on_shared_memory_finds_the_writer) {
    const char *output =
        stock_gdb("reverse", "run\ndelete\nwatch tile[30]\ncontinue\nprint threadIdx\n");
    EXPECT_IN_ORDER(output, "New value = 130", "$1 = {x = 6, y = 1, z = 0}");
}

TEST(faults_stop_at_the_guilty_line) {
    EXPECT_IN_ORDER(stock_gdb(NULL, "run assert\nprint threadIdx.x\ncontinue\n"), "SIGTRAP",
                    line_of("asserting"), "$1 = 3", "Assertion `", "result: hipErrorAssert");
    EXPECT_IN_ORDER(anyhip_debug(NULL, "run stray\nprint threadIdx.x\ncontinue\n"), "SIGSEGV",
                    line_of("straying"), "$1 = 1", "result: hipErrorIllegalAddress");
}

TEST(without_a_debugger_an_assertion_only_fails_the_launch) {
    EXPECT_IN_ORDER(output_of(RUN(debuggee(), "assert")), "thread (3, 0, 0)",
                    "result: hipErrorAssert");
}

TEST(other_threads_pass_breakpoints_during_a_step) {
    const char *output = anyhip_debug(line_of("storing"), "run\nnext\nnext\nprint threadIdx.x\n"
                                                          "continue\nprint blockIdx.x\n");
    EXPECT_IN_ORDER(output, "// waiting", "int got =", "$1 = 0", "// storing", "$2 = 1");
}

TEST(lists_the_blocks_threads_and_looks_into_another) {
    const char *place = arena_format(&strings, "%s if threadIdx.x == 5", line_of("shuffling"));
    const char *output =
        anyhip_debug(place, "run\nhip threads\nhip thread 3,1\nhip thread 3,1 print own\n"
                            "hip thread 2 print threadIdx\nprint own\ndelete\ncontinue\n");
    EXPECT_IN_ORDER(output, "Block (0, 0, 0) has 48 threads", "(0, 0, 0) to (4, 0, 0)",
                    "at a shuffle", "* (5, 0, 0)", "running", "(6, 0, 0) to (19, 1, 0)",
                    "at a barrier", line_of("waiting"), "(20, 1, 0) to (23, 1, 0)", "returned",
                    "#0 ", "reverse (out=", line_of("waiting"), "$1 = 27",
                    "$2 = {x = 2, y = 0, z = 0}", "$3 = 5", "result: hipSuccess");
}

TEST(refuses_what_it_cannot_do) {
    struct outcome outcome = RUN("anyhip", "debug", "-nx", "-batch", "-ex", "hip threads", "-ex",
                                 "break reverse", "-ex", "run", "-ex", "hip thread 24", "-ex",
                                 "hip thread 1", "-ex", "hip thread 0 next", "--", debuggee());
    EXPECT_IN_ORDER(outcome.output, "not in a kernel", "There is no thread (24, 0, 0)",
                    "has not started", "Only the running thread");
    EXPECT_EQ(RUN("anyhip", "debug").status, 2);
    EXPECT_EQ(RUN("anyhip", "debug", "-batch", debuggee()).status, 2);
}
