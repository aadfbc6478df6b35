#include "cli/program.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/process.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum { EXIT_NOT_EXECUTABLE = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNALLED = 128 };

static atomic_int child;
static atomic_int last_signal; /* to pass on, which may have come before the child was known */

/* Unlike SIG_IGN, a handler is not inherited. */
static void carry_on(int number) { (void)number; }

static void pass_on(int number) {
    last_signal = number;
    if (child) (void)kill(child, number);
}

/* None of these signals may end `anyhip` before the report is made and the temporary files are
 * gone. The terminal sends its interrupts to the program too. */
static const struct {
    int number;
    void (*handler)(int);
} handled[] = {{SIGINT, carry_on}, {SIGQUIT, carry_on}, {SIGTERM, pass_on}, {SIGHUP, pass_on}};

static struct sigaction handle(int number, void (*handler)(int)) {
    struct sigaction before;
    (void)sigaction(number, NULL, &before);
    if (before.sa_handler == SIG_DFL)
        (void)sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
                        NULL);
    return before;
}

static struct process_result run_to_end(char **arguments) {
    struct sigaction before[COUNT_OF(handled)];
    for (size_t i = 0; i < COUNT_OF(handled); i++)
        before[i] = handle(handled[i].number, handled[i].handler);
    struct invocation command = {.arguments = (const char *const *)arguments};
    struct process process = process_start(&command);
    child = process.id;
    if (last_signal) pass_on(last_signal);
    struct process_result result = process_wait(&process);
    for (size_t i = 0; i < COUNT_OF(handled); i++)
        (void)sigaction(handled[i].number, &before[i], NULL);
    return result;
}

bool program_run(char **arguments, int *status) {
    (void)signal(SIGCHLD, SIG_DFL); /* if inherited as ignored, the status is lost */
    handle(SIGPIPE, carry_on);      /* the report's reader may leave at any time, as `head` does */
    struct process_result result = run_to_end(arguments);
    if (result.end == PROCESS_NOT_STARTED) {
        *status = result.code == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE;
        report_error("cannot run %s: %s", arguments[0], strerror(result.code));
        if (result.code == ENOENT && file_exists(arguments[0]) && !strchr(arguments[0], '/'))
            report("for the one in this folder, write ./%s", arguments[0]);
        return false;
    }
    if (result.end == PROCESS_SIGNALLED)
        report("%s ended by a signal: %s", arguments[0], strsignal(result.code));
    *status = result.end == PROCESS_SIGNALLED ? EXIT_SIGNALLED + result.code : result.code;
    return true;
}

void program_hold_interruptions(sigset_t *before) {
    sigset_t interruptions;
    sigemptyset(&interruptions);
    sigaddset(&interruptions, SIGINT);
    sigaddset(&interruptions, SIGTERM);
    sigaddset(&interruptions, SIGHUP);
    sigprocmask(SIG_BLOCK, &interruptions, before);
}
