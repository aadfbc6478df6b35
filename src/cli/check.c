/* anyhip check: runs a program with the checker on, and prints what its processes find. */
#include "base/diagnostic.h"
#include "base/file.h"
#include "cli/check/report.h"
#include "cli/cli.h"
#include "cli/program.h"
#include "contract/settings.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct check_options {
    bool sarif;
    const char *output; /* or null */
    char **program;
};

struct run {
    struct report report;
    FILE *pipe;
    FILE *text; /* takes the findings as they come */
};

static void *collect(void *argument) {
    struct run *run = argument;
    report_collect(&run->report, run->pipe, run->text);
    return NULL;
}

/* Only CPU devices are checked, so one stands in for each device that was asked for. */
static bool choose_devices(void) {
    struct text devices = {0};
    text_append(&devices, "cpu");
    for (unsigned i = 1; i < settings()->device_count; i++) text_append(&devices, ",cpu");
    bool chosen = setenv("ANYHIP_DEVICES", devices.data, 1) == 0;
    text_free(&devices);
    return chosen;
}

/* Open for writing too, so that the pipe never ends between two of the program's writes. */
static FILE *open_pipe(const char *path) {
    bool ready =
        mkfifo(path, 0600) == 0 && setenv(FINDINGS_VARIABLE, path, 1) == 0 && choose_devices();
    int descriptor = ready ? open(path, O_RDWR | O_CLOEXEC) : -1;
    return descriptor < 0 ? NULL : fdopen(descriptor, "r");
}

/* Returns false, after a message, if the program did not run. */
static bool run_program(struct run *run, char **program, const char *pipe_path, int *status) {
    run->pipe = open_pipe(pipe_path);
    if (!run->pipe) return report_error("cannot create %s: %s", pipe_path, strerror(errno));
    pthread_t collector;
    int error = pthread_create(&collector, NULL, collect, run);
    bool ran = error ? report_error("cannot start a thread: %s", strerror(error))
                     : program_run(program, status);
    static const char stop[] = "\nstop\n";
    if (!error && file_write_descriptor(fileno(run->pipe), stop, sizeof stop - 1))
        pthread_join(collector, NULL);
    (void)fclose(run->pipe);
    return ran;
}

static bool run_checked(struct run *run, char **program, int *status) {
    char *folder = folder_create_temporary(NULL);
    if (!folder) return report_error("cannot create a temporary folder: %s", strerror(errno));
    char *pipe_path = xformat("%s/findings", folder);
    bool ran = run_program(run, program, pipe_path, status);
    (void)folder_remove(folder);
    free(pipe_path);
    free(folder);
    return ran;
}

/* A program that is built for both warp sizes runs twice, unless the first run is interrupted. */
static bool run_each_warp_size(struct run *run, char **program, int *status) {
    enum { EXIT_SIGNALLED = 128 };
    const off_t input = lseek(STDIN_FILENO, 0, SEEK_CUR);
    if (!run_checked(run, program, status)) return false;
    if (!run->report.wants_wide_run || *status == EXIT_SIGNALLED + SIGINT ||
        *status == EXIT_SIGNALLED + SIGTERM || *status == EXIT_SIGNALLED + SIGHUP)
        return true;
    report("checking again, with warps of 64; ANYHIP_ARCH would choose one architecture");
    if (input >= 0) (void)lseek(STDIN_FILENO, input, SEEK_SET);
    int wide_status = EXIT_FAILURE;
    if (setenv(WIDE_WARPS_VARIABLE, "1", 1) == 0) run_checked(run, program, &wide_status);
    if (*status == EXIT_SUCCESS) *status = wide_status;
    return true;
}

/* A SARIF log on standard output must be alone there, so the program's output joins its errors. */
static FILE *open_output(const struct check_options *options) {
    if (options->output) return fopen(options->output, "we");
    if (!options->sarif) return stderr;
    int own = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return own >= 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ? fdopen(own, "w") : NULL;
}

static void conclude(const struct check_options *options, const struct run *run, FILE *output) {
    if (!run->report.processes)
        report_warning("nothing was checked: %s did not use anyhip's runtime", options->program[0]);
    else
        report_print_summary(&run->report, run->text);
    if (run->report.foreign_runtime)
        report_warning("the program uses another release of anyhip, so findings may be missing");
    if (!options->sarif) return;
    struct text document = {0};
    report_append_sarif(&run->report, &document);
    (void)fputs(document.data, output);
    text_free(&document);
}

static int check_program(const struct check_options *options) {
    const char *name = options->output ? options->output : "the report";
    FILE *output = open_output(options);
    if (!output) {
        report_error("cannot write %s: %s", name, strerror(errno));
        return EXIT_FAILURE;
    }
    int status = EXIT_FAILURE;
    struct run run = {.report.program = options->program[0],
                      .text = options->sarif ? stderr : output};
    if (run_each_warp_size(&run, options->program, &status)) conclude(options, &run, output);
    if (report_count(&run.report, true)) status = EXIT_FAILURE;
    report_free(&run.report);
    if (output == stderr) return status;
    bool failed = ferror(output);
    if (fclose(output) == 0 && !failed) return status;
    report_error("cannot write %s: %s", name, strerror(errno));
    return EXIT_FAILURE;
}

int check_command(int count, char **arguments) {
    (void)count;
    struct check_options options = {0};
    for (; *arguments && **arguments == '-'; arguments++) {
        const char *format = string_after(*arguments, "--format=");
        const char *output = string_after(*arguments, "--output=");
        if (string_equals(*arguments, "--")) {
            arguments++;
            break;
        }
        if (format && !string_equals(format, "text") && !string_equals(format, "sarif"))
            return usage_error("the format cannot be '%s'; it is text or sarif", format);
        if (format)
            options.sarif = string_equals(format, "sarif");
        else if (output && *output)
            options.output = output;
        else
            return usage_error("'%s' was not expected", *arguments);
    }
    if (!*arguments) return usage_error("no program was named");
    if (settings()->invalid) return EXIT_FAILURE;
    options.program = arguments;
    return check_program(&options);
}
