#include "cli/program.h"

#include "support/diagnostic.h"
#include "support/process.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

enum { EXIT_NOT_EXECUTABLE = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNALLED = 128 };

static volatile sig_atomic_t child;

/* The terminal has interrupted the program too. Unlike SIG_IGN, a handler is not inherited. */
static void carry_on(int number) { (void)number; }

static void pass_on(int number) {
    if (child) (void)kill(child, number);
}

static struct sigaction handle(int number, void (*handler)(int)) {
    struct sigaction before;
    (void)sigaction(number, NULL, &before);
    if (before.sa_handler == SIG_DFL)
        (void)sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
                        NULL);
    return before;
}

bool program_run(char **arguments, int *status) {
    (void)signal(SIGCHLD, SIG_DFL); /* if it came ignored, the status would be lost */
    struct sigaction interrupt = handle(SIGINT, carry_on);
    struct command command = {.arguments = (const char *const *)arguments};
    struct process process = process_start(&command);
    child = process.id;
    struct sigaction terminate = handle(SIGTERM, pass_on);
    struct process_result result = process_wait(&process);
    (void)sigaction(SIGTERM, &terminate, NULL);
    (void)sigaction(SIGINT, &interrupt, NULL);

    if (result.end == PROCESS_NOT_STARTED) {
        *status = result.code == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE;
        return report_error("cannot run %s: %s", arguments[0], strerror(result.code));
    }
    if (result.end == PROCESS_SIGNALLED)
        report("%s ended by a signal: %s", arguments[0], strsignal(result.code));
    *status = result.end == PROCESS_SIGNALLED ? EXIT_SIGNALLED + result.code : result.code;
    return true;
}
