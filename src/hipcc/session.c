#include "hipcc/session.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "hipcc/arguments.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Longer commands go through a response file. Linux allows at least twice as much. */
enum { MAX_COMMAND_BYTES = 64 * 1024, MAX_JOBS = 2 };

/* Shared with the signal handler. */
static volatile sig_atomic_t interruption;
static volatile sig_atomic_t running[MAX_JOBS];

/* On SIGTERM clang removes its own half-written files. */
static void interrupt(int signal_number) {
    int error = errno;
    interruption = signal_number;
    close(STDIN_FILENO); /* ends a wait for a source from there */
    for (size_t i = 0; i < MAX_JOBS; i++)
        if (running[i]) kill(running[i], SIGTERM);
    errno = error;
}

static void replace_running(pid_t old, pid_t new) {
    for (size_t i = 0; i < MAX_JOBS; i++) {
        if (running[i] != old) continue;
        running[i] = new;
        return;
    }
}

static void catch_unless_ignored(int signal_number) {
    struct sigaction action = {0};
    sigaction(signal_number, NULL, &action);
    if (action.sa_handler == SIG_IGN) return;
    sigaction(signal_number, &(struct sigaction){.sa_handler = interrupt}, NULL);
}

void session_begin(struct session *session, const struct options *options) {
    *session = (struct session){.options = options};
    static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) catch_unless_ignored(interruptions[i]);
    signal(SIGCHLD, SIG_DFL);
    /* These signals become errors of the write that causes them. Blocking, unlike ignoring, is not
     * handed down to clang. */
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    sigaddset(&blocked, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

void session_end(struct session *session) {
    if (session->folder) folder_remove(session->folder);
    free(session->folder);
    arena_free(&session->arena);
    if (!interruption) return;
    signal(interruption, SIG_DFL);
    raise(interruption);
}

const char *session_temporary(struct session *session, const char *name) {
    if (!session->folder) session->folder = folder_create_temporary(NULL);
    if (!session->folder) {
        report_error("cannot make a temporary folder in $TMPDIR or /tmp: %s", strerror(errno));
        return NULL;
    }
    return arena_format(&session->arena, "%s/%u-%.200s", session->folder, session->serial++, name);
}

bool session_read(const char *path, struct text *contents) {
    return file_read(path, contents) || report_error("cannot read '%s': %s", path, strerror(errno));
}

bool session_write(const char *path, const struct text *contents) {
    bool written = string_equals(path, "-")
                       ? file_write_descriptor(STDOUT_FILENO, contents->data, contents->length)
                       : file_write(path, contents->data, contents->length, 0666);
    return written || report_error("cannot write '%s': %s", path, strerror(errno));
}

void session_discard(const char *output) {
    struct stat status;
    if (output && lstat(output, &status) == 0 && S_ISREG(status.st_mode)) unlink(output);
}

const char *session_keep(struct session *session, char *string) {
    const char *kept = arena_string(&session->arena, string);
    free(string);
    return kept;
}

void job_add(struct tool_job *job, const char *const *arguments) {
    for (; *arguments; arguments++) ARRAY_PUSH(&job->arguments, *arguments);
}

static bool use_response_file(struct session *session, struct tool_job *job,
                              const struct text *words) {
    const char *path = session_temporary(session, "arguments");
    if (!path || !session_write(path, words)) return false;
    job->arguments.count = 1;
    JOB_ADD(job, arena_format(&session->arena, "@%s", path));
    return true;
}

/* Returns whether to run the job. */
static bool prepare(struct session *session, struct tool_job *job) {
    const struct options *options = session->options;
    struct text words = {0};
    for (size_t i = 1; i < job->arguments.count; i++)
        arguments_quote(&words, job->arguments.items[i]);
    if (options->switches.verbose || options->switches.dry_run)
        report("%s%s", job->arguments.items[0], text_string(&words));
    bool ready = !interruption && !options->switches.dry_run &&
                 (words.length <= MAX_COMMAND_BYTES || use_response_file(session, job, &words));
    text_free(&words);
    return ready;
}

void job_start(struct session *session, struct tool_job *job) {
    if (!prepare(session, job)) return;
    ARRAY_PUSH(&job->arguments, NULL);
    job->command = (struct invocation){
        .arguments = job->arguments.items, .output = job->output, .errors = job->errors};
    job->process = process_start(&job->command);
    job->started = true;
    if (!job->must_finish) replace_running(0, job->process.id);
    if (interruption) interrupt(interruption); /* a signal came while the job was starting */
}

void job_cancel(struct tool_job *job) {
    job->cancelled = true;
    if (job->started && job->process.id) kill(job->process.id, SIGTERM);
}

bool job_finish(const struct session *session, struct tool_job *job) {
    bool succeeded = session->options->switches.dry_run;
    if (job->started) {
        pid_t id = job->process.id;
        struct process_result result = process_wait(&job->process);
        replace_running(id, 0);
        succeeded = process_succeeded(result) && !interruption;
        if (result.end != PROCESS_EXITED && !interruption && !job->cancelled) {
            char *description = process_describe(result);
            report_error("%s %s", job->arguments.items[0], description);
            free(description);
        }
    }
    ARRAY_FREE(&job->arguments);
    return succeeded;
}

bool job_run(struct session *session, struct tool_job *job) {
    job_start(session, job);
    return job_finish(session, job);
}
