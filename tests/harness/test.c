#include "harness/test.h"

#include "base/array.h"
#include "base/text.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_SKIPPED = 77, PRINTED_FAILURES_PER_CASE = 10 };

struct test_case {
    const char *name;
    void (*run)(void);
};

static ARRAY(struct test_case) cases;

/* Of the running case, whose threads may all fail. */
static atomic_uint failures;
static const char *skip_reason;

void test_register(const char *name, void (*run)(void)) {
    ARRAY_PUSH(&cases, (struct test_case){name, run});
}

void test_skip(const char *reason) { skip_reason = reason; }

bool test_has_failed(void) { return failures > 0; }

bool test_fail(const char *file, int line, const char *format, ...) {
    if (atomic_fetch_add(&failures, 1) >= PRINTED_FAILURES_PER_CASE) return false;
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s:%d: %s\n", file, line, text_string(&message));
    text_free(&message);
    return false;
}

bool test_equal(const char *file, int line, const char *source, long long actual,
                long long expected) {
    return actual == expected || test_fail(file, line, "%s is %lld (%#llx), expected %lld (%#llx)",
                                           source, actual, actual, expected, expected);
}

bool test_near(const char *file, int line, const char *source, double actual, double expected,
               double tolerance) {
    if (actual == expected || (isnan(actual) && isnan(expected))) return true;
    return fabs(actual - expected) <= tolerance ||
           test_fail(file, line, "%s is %.17g, expected %.17g within %g", source, actual, expected,
                     tolerance);
}

bool test_string(const char *file, int line, const char *source, const char *actual,
                 const char *expected) {
    return (actual && string_equals(actual, expected)) ||
           test_fail(file, line, "%s is \"%s\", expected \"%s\"", source,
                     actual ? actual : "(null)", expected);
}

bool test_contains(const char *file, int line, const char *source, const char *text,
                   const char *part) {
    return (text && strstr(text, part)) ||
           test_fail(file, line, "%s lacks \"%s\":\n%s", source, part, text ? text : "(null)");
}

bool test_times(const char *file, int line, const char *source, const char *text, const char *part,
                int times) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) count++;
    return count == times || test_fail(file, line, "%s has \"%s\" %d times, expected %d:\n%s",
                                       source, part, count, times, text);
}

static bool is_selected(const char *name, int filter_count, char **filters) {
    for (int i = 0; i < filter_count; i++)
        if (strstr(name, filters[i])) return true;
    return filter_count == 0;
}

static bool selects_a_case(const char *filter) {
    ARRAY_FOR_EACH (test, &cases)
        if (strstr(test->name, filter)) return true;
    fprintf(stderr, "no case has '%s' in its name\n", filter);
    return false;
}

struct tally {
    unsigned passed, failed, skipped;
};

/* The name is printed first, so that it is the last line if the case crashes or hangs. */
static void run_case(const struct test_case *test, struct tally *tally) {
    fprintf(stderr, "case %s\n", test->name);
    failures = 0;
    skip_reason = NULL;
    test->run();
    fflush(stdout);
    if (failures) {
        fprintf(stderr, "FAILED %s\n", test->name);
        tally->failed++;
    } else if (skip_reason) {
        fprintf(stderr, "skipped %s: %s\n", test->name, skip_reason);
        tally->skipped++;
    } else {
        tally->passed++;
    }
}

int main(int argc, char **argv) {
    if (argc == 2 && string_equals(argv[1], "--list")) {
        ARRAY_FOR_EACH (test, &cases) puts(test->name);
        return 0;
    }
    for (int i = 1; i < argc; i++)
        if (!selects_a_case(argv[i])) return 1;
    struct tally tally = {0};
    ARRAY_FOR_EACH (test, &cases)
        if (is_selected(test->name, argc - 1, argv + 1)) run_case(test, &tally);
    fprintf(stderr, "%u passed, %u failed, %u skipped\n", tally.passed, tally.failed,
            tally.skipped);
    if (tally.failed) return 1;
    if (tally.passed) return 0;
    return tally.skipped ? EXIT_SKIPPED : 1;
}
