/* Runs every case of the programs here under `anyhip check`. See case.h. */
#include "base/text.h"
#include "harness/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MARKS = 4 };

/* What the comments of a source file expect of one case. */
struct marks {
    char rule[32];
    unsigned lines[MAX_MARKS];
    size_t count;
};

static struct marks find_marks(const char *source, const char *name) {
    struct marks marks = {0};
    char *mark = xformat("// %s: ", name);
    for (const char *at = strstr(source, mark); at && marks.count < MAX_MARKS;
         at = strstr(at + 1, mark)) {
        unsigned line = 1;
        for (const char *before = source; before < at; before++) line += *before == '\n';
        marks.lines[marks.count++] = line;
        const char *rule = at + strlen(mark);
        (void)snprintf(marks.rule, sizeof marks.rule, "%.*s", (int)strcspn(rule, " \n"), rule);
    }
    free(mark);
    return marks;
}

/* The index of the mark at which a line of the report starts, or MAX_MARKS. */
static size_t mark_of(const char *line, const char *file, const struct marks *marks) {
    const char *place = strstr(line, file);
    if (!place || strstr(line, "called from")) return MAX_MARKS;
    unsigned long number = strtoul(place + strlen(file) + 1, NULL, 10);
    for (size_t i = 0; i < marks->count; i++)
        if (marks->lines[i] == number) return i;
    return MAX_MARKS;
}

/* Every finding must have the expected rule and a marked line, and every such line must be named.
 */
static const char *judge(const char *output, const char *file, const struct marks *marks) {
    char *copy = xstrdup(output);
    char *tag = xformat("[%s]", marks->rule);
    const char *fault = NULL;
    unsigned named = 0;
    for (char *rest = copy, *line = NULL; (line = strsep(&rest, "\n"));) {
        size_t mark = mark_of(line, file, marks);
        bool starts_finding = string_ends_with(line, "]");
        if (starts_finding && !string_ends_with(line, tag)) fault = "a finding of another kind";
        if (starts_finding && mark == MAX_MARKS) fault = "a finding at another line";
        if (mark < MAX_MARKS && (starts_finding || strstr(line, ": note: "))) named |= 1U << mark;
    }
    if (!strstr(output, tag)) fault = "no finding of the expected kind";
    if (!fault && named != (1U << marks->count) - 1) fault = "a marked line is not named";
    free(tag);
    free(copy);
    return fault;
}

static const char *path_of(const char *program) {
    char *relative = xformat("tests/check/%s", program);
    const char *path = test_prefix_path(relative);
    free(relative);
    return path;
}

static void expect_clean(const char *program, const char *name) {
    struct outcome outcome = RUN("anyhip", "check", path_of(program), name, "mended");
    if (outcome.status != 0 || !string_ends_with(outcome.output, "no errors, no warnings\n"))
        FAIL("%s is not clean (status %d):\n%s", name, outcome.status, outcome.output);
}

static void expect_found(const char *program, const char *name) {
    char *file = xformat("%s.%s", program, string_equals(program, "lanes") ? "cu" : "hip");
    struct marks marks = find_marks(test_read_file(test_source_path(file)), name);
    struct outcome outcome = RUN("anyhip", "check", path_of(program), name);
    bool is_warning = string_equals(marks.rule, "leak") ||
                      string_equals(marks.rule, "unwritten-copy") ||
                      string_equals(marks.rule, "missing-acquire");
    const char *fault = marks.count ? judge(outcome.output, file, &marks) : "no line is marked";
    if (!fault && outcome.status != (is_warning ? 0 : 1)) fault = "a wrong exit status";
    if (fault) FAIL("%s: %s (status %d):\n%s", name, fault, outcome.status, outcome.output);
    free(file);
}

/* Returns the number of cases. */
static int run_cases(const char *program, bool planted) {
    char *names = xstrdup(RUN(path_of(program)).output);
    int count = 0;
    for (char *rest = names, *name = NULL; (name = strsep(&rest, "\n")) && *name; count++) {
        if (planted) expect_found(program, name);
        expect_clean(program, name);
    }
    free(names);
    return count;
}

TEST(faults_of_memory) { EXPECT(run_cases("memory", true) >= 30); }
TEST(faults_of_order) { EXPECT(run_cases("order", true) >= 30); }
TEST(faults_of_cuda) { EXPECT(run_cases("lanes", true) >= 3); }
TEST(correct_idioms) { EXPECT(run_cases("idioms", false) >= 15); }
