#include "harness/shell.h"

#include "base/arena.h"
#include "base/array.h"
#include "base/file.h"
#include "base/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TIMEOUT_MS = 300 * 1000, SIGNAL_STATUS_BASE = 128 };

static struct arena strings;
static char *scratch_root;

/* For when the test cannot even be set up. */
static _Noreturn void give_up(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(1);
}

static const char *keep(struct text *text) {
    const char *kept = arena_copy(&strings, text->data, text->length);
    text_free(text);
    return kept;
}

struct outcome test_run(const char *program, ...) {
    string_array words = {0};
    ARRAY_PUSH(&words, program);
    va_list arguments;
    va_start(arguments, program);
    while (ARRAY_LAST(&words)) ARRAY_PUSH(&words, va_arg(arguments, const char *));
    va_end(arguments);

    struct text output = {0};
    struct process_result result = process_run(&(struct invocation){
        .arguments = words.items, .timeout_ms = TIMEOUT_MS, .output = &output, .errors = &output});
    ARRAY_FREE(&words);
    if (result.end == PROCESS_EXITED) return (struct outcome){result.code, keep(&output)};
    char *description = process_describe(result);
    text_format(&output, "[%s %s]\n", program, description);
    free(description);
    int status = result.end == PROCESS_SIGNALLED ? SIGNAL_STATUS_BASE + result.code : -1;
    return (struct outcome){status, keep(&output)};
}

bool test_success(const char *file, int line, struct outcome outcome) {
    return outcome.status == 0 ||
           test_fail(file, line, "status %d:\n%s", outcome.status, outcome.output);
}

static void remove_scratch_root(void) { folder_remove(scratch_root); }

void test_enter_scratch_folder(void) {
    if (!scratch_root) {
        scratch_root = folder_create_temporary(NULL);
        if (!scratch_root) give_up("scratch folder", strerror(errno));
        atexit(remove_scratch_root);
    }
    char *folder = folder_create_temporary(scratch_root);
    if (!folder || chdir(folder) != 0) give_up("scratch folder", strerror(errno));
    free(folder);
}

void test_write_file(const char *path, const char *contents) {
    if (!file_write(path, contents, strlen(contents), 0666)) give_up(path, strerror(errno));
}

const char *test_read_file(const char *path) {
    struct text contents = {0};
    bool found = file_read(path, &contents);
    const char *kept = keep(&contents);
    return found ? kept : NULL;
}

static const char *path_under(const char *variable, const char *relative) {
    const char *folder = getenv(variable);
    if (!folder) give_up(variable, "not set; run this test through ctest");
    return arena_format(&strings, "%s/%s", folder, relative);
}

const char *test_source_path(const char *relative) {
    return path_under("ANYHIP_TEST_SOURCES", relative);
}

const char *test_prefix_path(const char *relative) {
    return path_under("ANYHIP_TEST_PREFIX", relative);
}
