/* A job is one run of the kernel compiler, which is a process of its own so that it may crash. */
#ifndef ANYHIP_CODE_JOB_H
#define ANYHIP_CODE_JOB_H

#include "base/process.h"
#include "code/cache.h"
#include "code/status.h"
#include "contract/image.h"
#include "contract/variant.h"

enum { JOB_MAX_ARGUMENTS = 4 + VARIANT_MAX_WORDS };

struct job {
    const struct image *image;
    const struct text *manifest; /* encoded; null for the step that makes the manifest */
    const char *arguments[JOB_MAX_ARGUMENTS]; /* the step and its options */
    size_t argument_count;
    const char *extra_file; /* another input, or null */
    unsigned timeout_ms;

    struct cache_entry result; /* after a failure, the note holds the compiler's message */
    struct process_result end;
};

/* The cache's key. Covers the job, the compiler with its libraries, and the processor's model. */
struct hash job_key(const struct job *job);

/* Starts the compiler. Returns whether it succeeded. */
bool job_run(struct job *job);

/* The compiler neither succeeded nor refused. */
bool job_crashed(const struct job *job);

/* The compiler was ended from outside, so another run might well succeed. */
bool job_was_killed(const struct job *job);

/* A clause such as "took too long and was stopped". */
struct process_clause job_describe_end(const struct job *job);

/* Says why the job failed. */
enum code_status job_report(const struct job *job, const char *subject);

#endif
