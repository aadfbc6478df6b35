#include "cli/program.h"

#include "support/diagnostic.h"
#include "support/process.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

enum { EXIT_NOT_EXECUTABLE = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNALLED = 128 };

/* Unlike SIG_IGN, a handler is not inherited. */
static void carry_on(int number) { (void)number; }

bool program_run(char **arguments, int *status) {
    struct sigaction before;
    (void)sigaction(SIGINT, NULL, &before);
    if (before.sa_handler == SIG_DFL)
        (void)sigaction(SIGINT, &(struct sigaction){.sa_handler = carry_on, .sa_flags = SA_RESTART},
                        NULL);
    struct process_result result =
        process_run(&(struct command){.arguments = (const char *const *)arguments});
    (void)sigaction(SIGINT, &before, NULL);

    if (result.end == PROCESS_NOT_STARTED) {
        *status = result.code == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE;
        return report_error("cannot run %s: %s", arguments[0], strerror(result.code));
    }
    if (result.end == PROCESS_SIGNALLED)
        report("%s ended by a signal: %s", arguments[0], strsignal(result.code));
    *status = result.end == PROCESS_SIGNALLED ? EXIT_SIGNALLED + result.code : result.code;
    return true;
}
