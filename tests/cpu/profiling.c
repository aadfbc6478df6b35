/* `anyhip profile`, on the programs of the other tests. */
#include "base/json.h"
#include "harness/shell.h"

#include <signal.h>
#include <string.h>

#define PROFILE(...) RUN("anyhip", "profile", __VA_ARGS__)

static const char *faulty(void) { return test_prefix_path("tests/cpu/faulty"); }

/* Checks the trace with a JSON parser, and prints each span that follows the one before. */
static const char read_trace[] =
    "import json\n"
    "end = 0\n"
    "for event in json.load(open('trace.json'))['traceEvents']:\n"
    "    if event.get('cat') in ('kernel', 'memory') and event['ts'] >= end and event['dur'] > 0:\n"
    "        end = event['ts'] + event['dur'] - 0.01\n"
    "        print(event['name'], *event['args'].values())\n";

TEST(sums_up_kernels_and_transfers) {
    struct outcome outcome = RUN("env", "ANYHIP_ENGINE=scalar", "anyhip", "profile", faulty(),
                                 "sound", "sound", "reset", "sound");
    EXPECT_SUCCESS(outcome);
    const char *row = strstr(outcome.output, "  scalar     1  store_through(int*, int*)\n");
    EXPECT(row);
    if (!row) return;
    while (*row != '%') row--;
    EXPECT(string_starts_with(row, "%        3 "));
    EXPECT_CONTAINS(outcome.output, "  fill (0.0 MB, ");
}

TEST(the_program_may_change_its_folder_while_tmpdir_is_relative) {
    test_enter_scratch_folder();
    EXPECT_CONTAINS(
        RUN("env", "TMPDIR=.", "anyhip", "profile", "env", "-C", "/", faulty(), "sound").output,
        "store_through");
}

TEST(names_the_simd_engine) { EXPECT_CONTAINS(PROFILE(faulty(), "sound").output, "  simd  "); }

TEST(writes_a_trace_of_work_that_nobody_waited_for) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(RUN("env", "ANYHIP_ENGINE=scalar", "anyhip", "profile", "--trace=trace.json",
                       faulty(), "sound", "unwatched"));
    EXPECT_STRING(RUN("python3", "-c", read_trace).output,
                  "fill 256\n"
                  "store_through(int*, int*) 3,2,1 64,1,1 scalar 1\n"
                  "store_through(int*, int*) 3,2,1 64,1,1 scalar 1\n");
}

TEST(covers_the_children_of_a_program_that_has_only_counted_devices) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(PROFILE("--trace=trace.json", faulty(), "fork"));
    EXPECT_STRING(RUN("python3", "-c",
                      "import json\n"
                      "events = json.load(open('trace.json'))['traceEvents']\n"
                      "print(len({e['pid'] for e in events if 'store_through' in e['name']}))")
                      .output,
                  "2\n");
}

TEST(keeps_the_programs_status_and_what_ran_before_a_crash) {
    struct outcome outcome = PROFILE(faulty(), "sound", "crash");
    EXPECT_EQ(outcome.status, 128 + SIGSEGV);
    EXPECT_CONTAINS(outcome.output, "store_through");
    outcome = PROFILE("sh", "-c", "exit 7");
    EXPECT_EQ(outcome.status, 7);
    EXPECT_CONTAINS(outcome.output, "finished no kernel");
}

TEST(refuses_bad_arguments_before_running) {
    EXPECT_EQ(PROFILE("--trace=a.json").status, 2);
    EXPECT_EQ(PROFILE("--colour", "true").status, 2);
    EXPECT_EQ(PROFILE("./no such program").status, 127);
    struct outcome outcome = PROFILE("--trace=no/such/folder.json", "echo", "ran");
    EXPECT_EQ(outcome.status, 1);
    EXPECT(!strstr(outcome.output, "ran\n"));
}

/* That is all that perf needs to attribute its samples. */
TEST(compiled_code_has_the_kernels_name_as_its_symbol) {
    static const char *const engines[] = {"ANYHIP_ENGINE=simd", "ANYHIP_ENGINE=scalar"};
    for (size_t i = 0; i < COUNT_OF(engines); i++) {
        test_enter_scratch_folder();
        EXPECT_SUCCESS(RUN("env", "ANYHIP_CACHE=cache", engines[i], faulty(), "sound"));
        EXPECT_CONTAINS(RUN("sh", "-c", "nm --demangle cache/*").output,
                        " store_through(int*, int*)");
    }
}

TEST(any_name_is_valid_json) {
    struct text text = {0};
    json_append_string(&text, "a\"\\\n \xc3\xa9 \xe9 \xed\xa0\x80");
    EXPECT_STRING(text.data, "\"a\\\"\\\\\\u000a \xc3\xa9 \\u00e9 \\u00ed\\u00a0\\u0080\"");
    text_free(&text);
}
