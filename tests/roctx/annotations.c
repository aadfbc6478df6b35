/* ROCTX and roctracer. The cases named `subject` annotate themselves, and the others run them again
 * under `anyhip profile`. */
#include "harness/shell.h"

#include <hip/hip_runtime_api.h>
#include <pthread.h>
#include <rocprofiler-sdk-roctx/roctx.h>
#include <roctracer/roctracer_ext.h>
#include <roctracer/roctx.h>
#include <unistd.h>

static void *stop_in_another_thread(void *range) {
    EXPECT_EQ(roctxRangePop(), -1);
    EXPECT_EQ(roctxRangePush("helping"), 0);
    EXPECT_OK(roctxNameOsThread("second"));
    roctxRangeStop(*(roctx_range_id_t *)range);
    EXPECT_EQ(roctxRangePop(), 0);
    return NULL;
}

static void run_thread(void *(*function)(void *), void *argument) {
    pthread_t thread;
    if (EXPECT_OK(pthread_create(&thread, NULL, function, argument))) pthread_join(thread, NULL);
}

TEST(subject_with_ranges) {
    EXPECT_OK(roctxNameOsThread("first"));
    roctx_range_id_t early = roctxRangeStart("early");
    EXPECT_EQ(roctxRangePush("outer"), 0);
    EXPECT(roctxRangeStart("never stopped") != early);
    for (int i = 0; i < 2; i++) {
        EXPECT_EQ(roctxRangePush("inner"), 1);
        roctxMark("a \"mark\"");
        EXPECT_EQ(roctxRangePop(), 1);
    }
    run_thread(stop_in_another_thread, &early);
    EXPECT_EQ(roctxRangePop(), 0);
    EXPECT_EQ(roctxRangePop(), -1);
    roctxRangeStop(early);
    roctxRangeStop(12345);
    roctxMark(NULL);
}

static void *mark(void *message) {
    roctxMark(message);
    return NULL;
}

TEST(subject_with_pauses) {
    void *memory = NULL;
    EXPECT_OK(hipMalloc(&memory, 4));
    EXPECT_OK(hipMemsetAsync(memory, 0, 1, NULL));
    roctracer_stop();
    EXPECT_OK(hipMemsetAsync(memory, 0, 2, NULL));
    run_thread(mark, (char[]){"hidden with all"});
    roctracer_start();
    EXPECT_OK(hipMemsetAsync(memory, 0, 3, NULL));

    roctx_thread_id_t self = 0;
    EXPECT_OK(roctxGetThreadId(&self));
    EXPECT_EQ(self, gettid());
    EXPECT_OK(roctxProfilerPause(self));
    EXPECT_OK(hipMemsetAsync(memory, 0, 4, NULL));
    roctxRangePush("hidden with its thread");
    run_thread(mark, (char[]){"shown"});
    EXPECT_OK(roctxProfilerResume(0));
    roctxRangePop();
    roctxMark("resumed");
    EXPECT_OK(hipFree(memory));
}

static struct outcome profile(const char *subject) {
    test_enter_scratch_folder();
    struct outcome outcome = RUN("anyhip", "profile", "--trace=trace.json",
                                 test_prefix_path("tests/roctx/annotations"), subject);
    EXPECT_SUCCESS(outcome);
    return outcome;
}

/* Prints the beginnings and ends of the host's events in the order of their times. */
static const char print_events[] =
    "import json\n"
    "events = json.load(open('trace.json'))['traceEvents']\n"
    "tracks = {e['tid']: e['args']['name'] for e in events if e['ph'] == 'M'}\n"
    "events += [dict(e, ph='end', ts=e['ts'] + e['dur']) for e in events if e['ph'] == 'X']\n"
    "for e in sorted((e for e in events if e['ph'] != 'M'), key=lambda e: (e['ts'], e['name'])):\n"
    "    print(tracks[e['tid']], e['ph'], e['name'], end='; ')\n";

TEST(ranges_and_marks_are_in_the_table_and_the_trace) {
    const char *table = profile("subject_with_ranges").output;
    EXPECT_TIMES(table, "  range         inner\n", 1);
    EXPECT_CONTAINS(table, " 2         0.0         0.0  mark          a \"mark\"\n");
    EXPECT_STRING(RUN("python3", "-c", print_events).output,
                  "first b early; first X outer; first b never stopped; "
                  "first X inner; first i a \"mark\"; first end inner; "
                  "first X inner; first i a \"mark\"; first end inner; "
                  "second X helping; first e early; second end helping; first end outer; "
                  "first i ; first e never stopped; ");
}

TEST(what_begins_during_a_pause_is_left_out) {
    profile("subject_with_pauses");
    EXPECT_STRING(RUN("python3", "-c",
                      "import json\n"
                      "events = json.load(open('trace.json'))['traceEvents']\n"
                      "print(*[e['args']['bytes'] for e in events if e['name'] == 'fill'])\n"
                      "print(*[e['name'] for e in events if e.get('cat') in ('mark', 'range')])")
                      .output,
                  "1 3\nshown resumed\n");
}

/* A program that was built for ROCm does not start without them. */
TEST(symbols_have_rocms_versions) {
    EXPECT_CONTAINS(RUN("nm", "-D", test_prefix_path("lib/libroctx64.so.4")).output,
                    " roctxRangePushA@@ROCTX_4.1\n");
    EXPECT_CONTAINS(RUN("nm", "-D", test_prefix_path("lib/libroctracer64.so.4")).output,
                    " roctracer_start@@ROCTRACER_4.0\n");
    EXPECT_EQ(roctx_version_major(), 4);
    EXPECT_EQ(roctracer_version_major(), 4);
}
