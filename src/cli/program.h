/* Running the user's program under one of the commands. */
#ifndef ANYHIP_CLI_PROGRAM_H
#define ANYHIP_CLI_PROGRAM_H

#include <signal.h>
#include <stdbool.h>

/* Runs the program to its end, outlives an interrupt from the terminal, and passes SIGTERM and
 * SIGHUP on.
 * `*status` is what a shell would give. Returns false, after a message, if it did not start. */
bool program_run(char **arguments, int *status);

/* Blocks the signals that end a command, for as long as there are temporary files to remove. */
void program_hold_interruptions(sigset_t *before);

#endif
