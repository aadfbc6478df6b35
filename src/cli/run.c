/* anyhip run: builds one source and replaces itself by the program, which so gets the streams and
 * signals and gives the exit status. The program runs from memory, which leaves no file to clean up
 * afterwards. */
#include "base/array.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "cli/cli.h"
#include "cli/program.h"
#include "contract/hipcc_flags.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static bool run_hipcc(char **words, int count, const char *output) {
    char *hipcc = path_in_prefix("bin/hipcc");
    string_array arguments = {0};
    ARRAY_PUSH(&arguments, hipcc);
    for (int i = 0; i < count; i++) ARRAY_PUSH(&arguments, words[i]);
    ARRAY_PUSH(&arguments, "-o");
    ARRAY_PUSH(&arguments, output);
    ARRAY_PUSH(&arguments, NULL);
    struct process_result result = process_run(&(struct invocation){.arguments = arguments.items});
    if (result.end == PROCESS_NOT_STARTED)
        report_error("cannot run %s: %s", hipcc, strerror(result.code));
    ARRAY_FREE(&arguments);
    free(hipcc);
    return process_succeeded(result);
}

static bool build(char **words, int count, struct text *program) {
    char *folder = folder_create_temporary(NULL);
    if (!folder) return report_error("cannot make a temporary folder: %s", strerror(errno));
    char *output = xformat("%s/program", folder);
    bool built = run_hipcc(words, count, output) &&
                 (file_read(output, program) || report_error("hipcc made no program"));
    folder_remove(folder);
    free(output);
    free(folder);
    return built;
}

/* An interruption takes effect once the temporary folder is gone. */
static bool build_uninterrupted(char **words, int count, struct text *program) {
    sigset_t before;
    program_hold_interruptions(&before);
    bool built = build(words, count, program);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return built;
}

static bool is_option(const char *word) { return *word == '-' || *word == '@'; }

int run_command(int count, char **arguments) {
    int source = 0;
    while (source < count && is_option(arguments[source]))
        source += flag_takes_next_word(arguments[source]) ? 2 : 1;
    if (source >= count) return usage_error("no source file was given");
    struct text program = {0};
    if (build_uninterrupted(arguments, source + 1, &program)) {
        int file = memfd_create("anyhip run", MFD_CLOEXEC);
        if (file >= 0 && file_write_descriptor(file, program.data, program.length))
            fexecve(file, arguments + source, environ);
        report_error("cannot start the program: %s", strerror(errno));
    }
    text_free(&program);
    return EXIT_FAILURE;
}
