/* `anyhip check` itself: what a report says, its formats, and the exit status. */
#include "base/memory.h"
#include "harness/shell.h"

#define MEMORY test_prefix_path("tests/check/memory")
#define ORDER test_prefix_path("tests/check/order")

TEST(a_report_names_the_thread_and_the_allocation) {
    const char *output = RUN("anyhip", "check", MEMORY, "write_past_end").output;
    EXPECT_CONTAINS(output, "error: write of 4 bytes out of bounds by thread (36,0,0) of block "
                            "(1,0,0) in store_up_to(int*, unsigned int) [out-of-bounds]");
    EXPECT_CONTAINS(output, "just past the end of 400 bytes of device memory, allocated here");
    EXPECT_CONTAINS(output, "called from write_past_end_run(bool) at ");
    EXPECT_CONTAINS(RUN("anyhip", "check", MEMORY, "private_past_end").output,
                    "the local variable 'window' (16 bytes)");
    EXPECT_CONTAINS(RUN("anyhip", "check", MEMORY, "use_after_free").output, "it was freed here");
}

TEST(a_race_names_both_parties_and_its_repeats_are_folded) {
    const char *output = RUN("anyhip", "check", ORDER, "missing_barrier").output;
    EXPECT_CONTAINS(output, "data race between warps: write of 4 bytes by thread (32,0,0)");
    EXPECT_CONTAINS(output, "nothing orders it with this read of 4 bytes by thread (31,0,0)");
    EXPECT_CONTAINS(output, "at byte 128 of the shared variable 'tile' (256 bytes)");
    EXPECT_CONTAINS(output, "anyhip check: 1 error, no warnings");
    EXPECT_CONTAINS(output, "happened 64 times");
    EXPECT_CONTAINS(RUN("anyhip", "check", ORDER, "missing_fence").output, "no __threadfence()");
}

TEST(the_findings_of_several_processes_make_one_report) {
    struct outcome outcome =
        RUN("anyhip", "check", "sh", "-c", "\"$0\" null & \"$0\" null & \"$0\" leak; wait", MEMORY);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TIMES(outcome.output, "[invalid-address]", 1);
    EXPECT_CONTAINS(outcome.output, "1 error, 1 warning");
    EXPECT_CONTAINS(outcome.output, "happened 2 times");
}

TEST(without_errors_the_status_is_the_programs_own) {
    EXPECT_EQ(RUN("anyhip", "check", "sh", "-c", "\"$0\" leak; exit 7", MEMORY).status, 7);
    struct outcome outcome = RUN("anyhip", "check", "sh", "-c", "kill -TERM $$");
    EXPECT_EQ(outcome.status, 128 + 15);
    EXPECT_CONTAINS(outcome.output, "nothing was checked");
}

TEST(a_checker_without_its_address_space_fails_the_check) {
    struct outcome outcome =
        RUN("anyhip", "check", "sh", "-c", "ulimit -f 10000; \"$0\" leak; exit 0", MEMORY);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_CONTAINS(outcome.output, "so the program is not fully checked [incomplete]");
}

TEST(a_run_that_is_told_to_stop_still_reports) {
    struct outcome outcome =
        RUN("anyhip", "check", "sh", "-c", "\"$0\" null; kill -TERM $PPID; exec sleep 100", MEMORY);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_CONTAINS(outcome.output, "1 error");
}

TEST(an_interrupted_run_leaves_no_temporary_file) {
    static const char *const scripts[] = {
        "anyhip $1 sh -c 'kill -HUP $PPID; exec sleep 100'",
        "anyhip $1 sh -c 'kill -QUIT $PPID'",
        /* The report goes to a pipe whose reader has left. */
        "mkfifo ../gone; exec 3<>../gone 4>../gone 3<&-; rm ../gone; anyhip $1 \"$0\" null 2>&4",
    };
    test_enter_scratch_folder();
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        RUN("env", "TMPDIR=.", "sh", "-c", scripts[i], MEMORY, "check");
        RUN("env", "TMPDIR=.", "sh", "-c", scripts[i], MEMORY, "profile");
        EXPECT_STRING(RUN("ls", "-A").output, "");
    }
}

TEST(sarif_is_alone_on_standard_output) {
    static const char script[] =
        "import json\n"
        "run = json.load(open('log'))['runs'][0]\n"
        "for result in run['results']:\n"
        "    rule = run['tool']['driver']['rules'][result['ruleIndex']]['id']\n"
        "    place = result['locations'][0]['physicalLocation']\n"
        "    file = place['artifactLocation']['uri'].removeprefix('file://')\n"
        "    line = open(file).readlines()[place['region']['startLine'] - 1]\n"
        "    print(rule, result['level'], len(result['relatedLocations']), line.split('// ')[1])\n";
    test_enter_scratch_folder();
    EXPECT_EQ(
        RUN("sh", "-c", "anyhip check --format=sarif \"$0\" host_reads_device >log", MEMORY).status,
        1);
    EXPECT_STRING(RUN("python3", "-c", script).output,
                  "device-memory error 1 host_reads_device: device-memory\n\n");
    EXPECT_SUCCESS(
        RUN("anyhip", "check", "--format=sarif", "--output=log", MEMORY, "leak", "mended"));
    EXPECT_STRING(RUN("python3", "-c", script).output, "");
}

TEST(without_debug_information_functions_stand_for_lines) {
    test_enter_scratch_folder();
    test_write_file(
        "plain.hip",
        "#include <hip/hip_runtime.h>\n"
        "__device__ void count(int *n) { atomicAdd(n + threadIdx.x, 1); }\n"
        "__global__ void kernel(int *n) { __shared__ int s[64]; count(n);\n"
        "    s[threadIdx.x] = 1; n[0] = s[63 - threadIdx.x]; }\n"
        "int main() { int *n; hipMallocManaged(&n, 252); n[0] = 0; kernel<<<1, 64>>>(n); }\n");
    if (!EXPECT_SUCCESS(RUN("hipcc", "-w", "--offload-arch=gfx90a", "plain.hip"))) return;
    struct outcome outcome = RUN("anyhip", "check", "--output=report", "./a.out");
    EXPECT_EQ(outcome.status, 1);
    const char *report = test_read_file("report");
    EXPECT_CONTAINS(report, "count(int*): error: atomic update of 4 bytes out of bounds");
    EXPECT_CONTAINS(report, "called from kernel(int*)\n");
    EXPECT_CONTAINS(report, "main: warning: 252 bytes of managed memory");
    /* A warp of 64 is the whole block, so nothing races. */
    EXPECT_CONTAINS(report, "1 error, 1 warning");

    const char *log = RUN("anyhip", "check", "--format=sarif", "./a.out").output;
    EXPECT_CONTAINS(log, "\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{"
                         "\"uri\":\"plain.hip\"");
    EXPECT_CONTAINS(log, "\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{"
                         "\"uri\":\"a.out\"");
}

TEST(a_sanitizer_in_the_program_does_not_take_the_callers_place) {
    test_enter_scratch_folder();
    test_write_file("leak.c", "#include <hip/hip_runtime_api.h>\n"
                              "int main(void) { void *memory; return hipMalloc(&memory, 8); }\n");
    if (!EXPECT_SUCCESS(RUN("hipcc", "-g", "-fsanitize=address", "leak.c"))) return;
    EXPECT_CONTAINS(RUN("env", "ASAN_OPTIONS=detect_leaks=0", "anyhip", "check", "./a.out").output,
                    "leak.c:2: warning: 8 bytes of device memory");
}

TEST(mistakes_in_the_command_are_explained) {
    EXPECT_EQ(RUN("anyhip", "check").status, 2);
    EXPECT_CONTAINS(RUN("anyhip", "check", "--format=xml", "true").output, "text or sarif");
    EXPECT_EQ(RUN("anyhip", "check", "./absent").status, 127);
    test_enter_scratch_folder();
    test_write_file("here", "");
    EXPECT_CONTAINS(RUN("anyhip", "check", "here").output, "write ./here");
    EXPECT_CONTAINS(RUN("anyhip", "check", "--output=/absent/report", "true").output,
                    "cannot write");
    EXPECT_CONTAINS(RUN("env", "ANYHIP_CHECK=/absent", "ANYHIP_DEVICES=cpu", MEMORY, "leak").output,
                    "`anyhip check` is not listening");
}
