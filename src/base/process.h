/* Runs other programs, never through a shell. */
#ifndef ANYHIP_BASE_PROCESS_H
#define ANYHIP_BASE_PROCESS_H

#include "base/text.h"

#include <sys/types.h>

struct invocation {
    const char *const *arguments;   /* NULL-terminated; the first is looked up in PATH */
    const char *const *environment; /* NULL-terminated; NULL for ours */
    const char *folder;             /* the working folder; NULL for ours */
    int input;                      /* a descriptor for its standard input; 0 for ours */
    unsigned timeout_ms;            /* 0 for none */
    /* Standard output and error are appended to these, which may be the same buffer. NULL leaves
     * the stream as ours. */
    struct text *output, *errors;
};

enum process_end { PROCESS_EXITED, PROCESS_SIGNALLED, PROCESS_TIMED_OUT, PROCESS_NOT_STARTED };

struct process_result {
    enum process_end end;
    int code; /* the exit status, the signal, nothing, or errno */
};

/* Runs the command to its end. Safe inside someone else's program: from any thread, and also where
 * that program ignores, handles or awaits SIGCHLD. A lack of memory, even for the output, gives
 * PROCESS_NOT_STARTED with ENOMEM. */
struct process_result process_run(const struct invocation *command);

static inline bool process_succeeded(struct process_result result) {
    return result.end == PROCESS_EXITED && result.code == 0;
}

/* A clause such as "exited with status 1". */
struct process_clause {
    char text[128];
};
struct process_clause process_clause(struct process_result result);
/* The same, for the caller to free. */
ABORTS char *process_describe(struct process_result result);

/* The two halves of process_run, for our own programs, in which SIGCHLD has its default action.
 * Every start needs its wait, which also tells whether the start failed. */
struct process {
    const struct invocation *command;
    pid_t id;           /* 0 if it did not start */
    int error;          /* why not */
    int output, errors; /* memory files, or -1 */
};
struct process process_start(const struct invocation *command);
struct process_result process_wait(struct process *process);

#endif
