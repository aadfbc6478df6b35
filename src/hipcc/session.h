/* One run of hipcc: its temporary folder, the programs that it starts, and what happens to both
 * when it is interrupted. After a signal no program starts, so the work unwinds as after a failure,
 * and session_end lets the signal take its course. */
#ifndef ANYHIP_HIPCC_SESSION_H
#define ANYHIP_HIPCC_SESSION_H

#include "base/process.h"
#include "hipcc/options.h"

struct session {
    const struct options *options;
    struct arena arena;
    char *folder;    /* made when first needed */
    unsigned serial; /* of the next temporary file */

    /* The mends for the current source (dialect/mend.h). */
    string_array copies; /* "FILE;COPY" for each file of which clang reads a copy */
    bool opens_library;
};

void session_begin(struct session *session, const struct options *options);
void session_end(struct session *session);

/* A new path that ends in `name`. Reports a failure and returns NULL. */
const char *session_temporary(struct session *session, const char *name);
/* Both report a failure. */
bool session_read(const char *path, struct text *contents);
bool session_write(const char *path, const struct text *contents);
/* Removes what a failed step may have left. */
void session_discard(const char *output);

/* Moves a string from malloc into the session. */
const char *session_keep(struct session *session, char *string);

struct tool_job {
    string_array arguments;
    struct text *output, *errors; /* as in struct invocation */
    /* A signal is not passed on, since the job could then leave a child of its own running. */
    bool must_finish;

    struct invocation command;
    struct process process;
    bool started, cancelled;
};

#define JOB_ADD(job, ...) job_add(job, (const char *const[]){__VA_ARGS__, NULL})
void job_add(struct tool_job *job, const char *const *arguments);

/* At most two jobs run at a time. Every start needs its finish, which frees the arguments and
 * reports any failure that the program cannot have reported itself. */
void job_start(struct session *session, struct tool_job *job);
void job_cancel(struct tool_job *job);
bool job_finish(const struct session *session, struct tool_job *job);
bool job_run(struct session *session, struct tool_job *job);

#endif
