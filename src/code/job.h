/* One question to the kernel compiler, answered from the cache where possible. */
#ifndef ANYHIP_CODE_JOB_H
#define ANYHIP_CODE_JOB_H

#include "base/array.h"
#include "base/process.h"
#include "code/cache.h"
#include "code/status.h"
#include "contract/image.h"

struct job {
    const struct image *image;
    const struct text *manifest; /* encoded; null for the step that makes it */
    string_array arguments;      /* the step and its options, which shape the result */
    const char *extra_file;      /* another input, or null */
    unsigned timeout_ms;

    struct cache_entry result; /* after a failure, the note holds the compiler's message */
    struct process_result end;
};

/* Covers the job, the compiler and its libraries, and the processor that code is tuned for. */
struct hash job_key(const struct job *job);

/* Starts the compiler. Returns whether it succeeded. */
bool job_run(struct job *job);

/* The compiler neither succeeded nor refused. */
bool job_crashed(const struct job *job);

/* It was ended from outside, so that another time it might well succeed. */
bool job_was_killed(const struct job *job);

/* A clause such as "took too long and was stopped", for the caller to free. */
char *job_describe_end(const struct job *job);

/* Says why the job failed. */
enum code_status job_report(const struct job *job, const char *subject);

void job_destroy(struct job *job);

#endif
