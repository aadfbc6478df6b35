/* anyhip profile: runs a program, then sums up and traces the records that its runtime wrote. */
#include "base/diagnostic.h"
#include "base/file.h"
#include "cli/cli.h"
#include "cli/profile/calls.h"
#include "cli/program.h"
#include "contract/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool write_trace(const char *path, const call_array *calls) {
    struct text document = {0};
    calls_append_trace(calls, &document);
    bool written = file_write(path, document.data, document.length, 0666) ||
                   report_error("cannot write %s: %s", path, strerror(errno));
    text_free(&document);
    return written;
}

static bool summarize(const char *records_path, const char *trace_path) {
    struct text file = {0};
    bool sound = file_read(records_path, &file) ||
                 report_error("cannot read %s: %s", records_path, strerror(errno));
    if (sound) {
        call_array calls = calls_read(&file);
        calls_print_tables(&calls);
        sound = !trace_path || write_trace(trace_path, &calls);
        ARRAY_FREE(&calls);
    }
    text_free(&file);
    return sound;
}

static int profile_program(char **program, const char *records_path, const char *trace_path) {
    int status = EXIT_FAILURE;
    if (!file_write(records_path, "", 0, 0600) || setenv(PROFILE_VARIABLE, records_path, 1) != 0) {
        report_error("cannot write %s: %s", records_path, strerror(errno));
        return status;
    }
    if (!program_run(program, &status)) return status;
    return summarize(records_path, trace_path) || status != EXIT_SUCCESS ? status : EXIT_FAILURE;
}

int profile_command(int count, char **arguments) {
    (void)count;
    const char *trace_path = NULL;
    for (; *arguments && **arguments == '-'; arguments++) {
        if (string_equals(*arguments, "--")) {
            arguments++;
            break;
        }
        trace_path = string_after(*arguments, "--trace=");
        if (!trace_path || !*trace_path) return usage_error("'%s' was not expected", *arguments);
    }
    if (!*arguments) return usage_error("no program was named");
    /* Better now than after a long run. */
    if (trace_path && !file_exists(trace_path) && !write_trace(trace_path, &(call_array){0}))
        return EXIT_FAILURE;

    char *folder = folder_create_temporary(NULL);
    if (!folder) {
        report_error("cannot create a temporary folder: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    char *records_path = xformat("%s/records", folder);
    int status = profile_program(arguments, records_path, trace_path);
    (void)folder_remove(folder);
    free(records_path);
    free(folder);
    return status;
}
