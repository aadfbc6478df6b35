/* Output is captured in memory files, so that nobody has to drain a pipe.
 *
 * Where the host program ignores SIGCHLD, or handles or awaits it and reaps any child, the exit
 * status would be lost. There the command runs as the child of a watcher: a process that shares our
 * memory and has no exit signal, which hides it from the host. The calling thread sleeps meanwhile,
 * as in vfork. */
#include "base/process.h"

#include "base/clock.h"
#include "base/file.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WATCHER_STACK_BYTES = 256 * 1024 };

static struct process prepare(const struct invocation *command) {
    struct process process = {.command = command, .output = -1, .errors = -1};
    if (command->output) process.output = file_in_memory("output");
    if (command->errors == command->output)
        process.errors = process.output;
    else if (command->errors)
        process.errors = file_in_memory("errors");
    if ((command->output && process.output < 0) || (command->errors && process.errors < 0))
        process.error = errno;
    return process;
}

/* Returns 0 or an errno. */
static int add_actions(posix_spawn_file_actions_t *actions, const struct process *process) {
    const struct invocation *command = process->command;
    const int streams[] = {[STDIN_FILENO] = command->input ? command->input : -1,
                           [STDOUT_FILENO] = process->output,
                           [STDERR_FILENO] = process->errors};
    int error = 0;
    for (int i = 0; i < (int)COUNT_OF(streams) && !error; i++)
        if (streams[i] >= 0) error = posix_spawn_file_actions_adddup2(actions, streams[i], i);
    if (error || !command->folder) return error;
    return posix_spawn_file_actions_addchdir_np(actions, command->folder);
}

static void spawn(struct process *process) {
    if (process->error) return;
    const struct invocation *command = process->command;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    process->error = add_actions(&actions, process);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    char *const *environment = command->environment ? (char *const *)command->environment : environ;
    if (!process->error)
        process->error = posix_spawnp(&process->id, command->arguments[0], &actions, &attributes,
                                      (char *const *)command->arguments, environment);
    if (process->error) process->id = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
}

static int64_t milliseconds_now(void) {
    return (int64_t)(clock_nanoseconds() / NANOSECONDS_PER_MILLISECOND);
}

static bool is_running(pid_t id) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

static bool ends_within(pid_t id, unsigned timeout_ms) {
    int64_t deadline = milliseconds_now() + timeout_ms;
    /* Sandboxes may refuse a pidfd; then we look every millisecond. */
    struct pollfd end = {.fd = (int)syscall(SYS_pidfd_open, id, 0), .events = POLLIN};
    for (int64_t left = timeout_ms; left > 0 && is_running(id);
         left = deadline - milliseconds_now())
        poll(&end, 1, end.fd < 0 ? 1 : (int)left);
    if (end.fd >= 0) close(end.fd);
    return !is_running(id);
}

static struct process_result reap(const struct process *process) {
    if (process->error) return (struct process_result){PROCESS_NOT_STARTED, process->error};
    unsigned timeout_ms = process->command->timeout_ms;
    bool late = timeout_ms && !ends_within(process->id, timeout_ms);
    if (late) kill(process->id, SIGKILL);
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0)
        if (errno != EINTR) return (struct process_result){PROCESS_NOT_STARTED, errno};
    if (late) return (struct process_result){PROCESS_TIMED_OUT, 0};
    if (WIFSIGNALED(status)) return (struct process_result){PROCESS_SIGNALLED, WTERMSIG(status)};
    return (struct process_result){PROCESS_EXITED, WEXITSTATUS(status)};
}

/* Returns false if memory ran out. */
static bool collect_stream(int descriptor, struct text *text) {
    if (descriptor < 0) return true;
    if (lseek(descriptor, 0, SEEK_SET) == 0) file_read_descriptor(descriptor, text);
    close(descriptor);
    return !text->failed;
}

static struct process_result collect(const struct process *process, struct process_result result) {
    bool whole = collect_stream(process->output, process->command->output);
    if (process->errors != process->output)
        whole &= collect_stream(process->errors, process->command->errors);
    return whole ? result : (struct process_result){PROCESS_NOT_STARTED, ENOMEM};
}

struct process process_start(const struct invocation *command) {
    struct process process = prepare(command);
    spawn(&process);
    return process;
}

struct process_result process_wait(struct process *process) {
    struct process_result result = collect(process, reap(process));
    process->id = 0;
    return result;
}

struct watch {
    struct process process;
    struct process_result result;
};

static int watcher(void *argument) {
    struct watch *watch = argument;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGCHLD, SIG_DFL); /* the watcher has its own copy of the actions */
    spawn(&watch->process);
    watch->result = reap(&watch->process);
    return 0;
}

/* The host's handlers must not run in the watcher. What would end the host must still do so. */
static void block_signals(sigset_t *before) {
    static const int deadly[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t blocked;
    sigfillset(&blocked);
    for (size_t i = 0; i < COUNT_OF(deadly); i++) {
        struct sigaction action;
        if (sigaction(deadly[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigdelset(&blocked, deadly[i]);
    }
    pthread_sigmask(SIG_BLOCK, &blocked, before);
}

static struct process_result run_under_watcher(const struct invocation *command) {
    char *stack = malloc(WATCHER_STACK_BYTES);
    if (!stack) return (struct process_result){PROCESS_NOT_STARTED, ENOMEM};
    struct watch watch = {prepare(command), {PROCESS_SIGNALLED, SIGKILL}};
    sigset_t before;
    block_signals(&before);
    pid_t id = clone(watcher, stack + WATCHER_STACK_BYTES, CLONE_VM | CLONE_VFORK, &watch);
    if (id >= 0) {
        waitpid(id, NULL, __WALL);
    } else if (errno == EINVAL) { /* qemu-user has no such process */
        spawn(&watch.process);
        watch.result = reap(&watch.process);
    } else {
        watch.result = (struct process_result){PROCESS_NOT_STARTED, errno};
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(stack);
    return collect(&watch.process, watch.result);
}

/* A blocked SIGCHLD is one that the host reads from a signalfd, or with sigwait. */
static bool host_minds_children(void) {
    struct sigaction action = {0};
    sigset_t blocked;
    sigaction(SIGCHLD, NULL, &action);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    return action.sa_handler != SIG_DFL || (action.sa_flags & SA_NOCLDWAIT) ||
           sigismember(&blocked, SIGCHLD);
}

struct process_result process_run(const struct invocation *command) {
    if (host_minds_children()) return run_under_watcher(command);
    struct process process = process_start(command);
    return process_wait(&process);
}

struct process_clause process_clause(struct process_result result) {
    struct process_clause clause = {"took too long and was stopped"};
    const size_t size = sizeof clause.text;
    if (result.end == PROCESS_EXITED)
        snprintf(clause.text, size, "exited with status %d", result.code);
    if (result.end == PROCESS_SIGNALLED)
        snprintf(clause.text, size, "was ended by a signal (%s)", strsignal(result.code));
    if (result.end == PROCESS_NOT_STARTED)
        snprintf(clause.text, size, "could not be run (%s)", strerror(result.code));
    return clause;
}
