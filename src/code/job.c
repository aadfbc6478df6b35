#include "code/job.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/path.h"
#include "base/processor.h"
#include "code/host.h"
#include "contract/compiler_protocol.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct hash add_file_in_prefix(struct hash hash, const char *relative) {
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", path_prefix(), relative);
    return cache_key_add_program(hash, path);
}

static struct hash toolchain; /* written once, under `pthread_once` */

static void identify_toolchain(void) {
    static const char *const parts[] = {
        COMPILER_PATH,
        COMPILER_LIBRARY_FOLDER "/assembly.bc",
        COMPILER_LIBRARY_FOLDER "/device.bc",
        COMPILER_LIBRARY_FOLDER "/math.bc",
        COMPILER_LIBRARY_FOLDER "/ptx.bc",
        COMPILER_LIBRARY_FOLDER "/libkernel-support.a",
    };
    struct hash hash = hash_add_string((struct hash){0}, ANYHIP_VERSION);
    for (size_t i = 0; i < COUNT_OF(parts); i++) hash = add_file_in_prefix(hash, parts[i]);
    size_t cache_bytes = processor_cache_bytes();
    toolchain = hash_add(host_add_model(hash), &cache_bytes, sizeof cache_bytes);
}

struct hash job_key(const struct job *job) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, identify_toolchain);
    struct hash key = hash_add(toolchain, &job->image->hash, sizeof job->image->hash);
    key = hash_add(key, &job->timeout_ms, sizeof job->timeout_ms);
    for (size_t i = 0; i < job->argument_count; i++) key = hash_add_string(key, job->arguments[i]);
    return job->extra_file ? cache_key_add_program(key, job->extra_file) : key;
}

static bool write_input(const struct job *job, int input) {
    return file_size_allowed(job->image->size + (job->manifest ? job->manifest->length : 0)) &&
           file_write_descriptor(input, job->image->bytes, job->image->size) &&
           (!job->manifest ||
            file_write_descriptor(input, job->manifest->data, job->manifest->length)) &&
           lseek(input, 0, SEEK_SET) == 0;
}

/* The program's LD_PRELOAD and LD_LIBRARY_PATH are not meant for the compiler. */
static void start_compiler(struct job *job, int input) {
    const char *search = getenv("PATH");
    char *path = try_format("PATH=/usr/bin:/bin%s%s", search ? ":" : "", search ? search : "");
    char *program = path_try_in_prefix(COMPILER_PATH);
    const char *arguments[JOB_MAX_ARGUMENTS + 3] = {program};
    for (size_t i = 0; i < job->argument_count; i++) arguments[1 + i] = job->arguments[i];
    arguments[1 + job->argument_count] = "-";
    const struct invocation invocation = {
        .arguments = arguments,
        .environment = (const char *const[]){path, NULL},
        .input = input,
        .timeout_ms = job->timeout_ms,
        .output = &job->result.contents,
        .errors = &job->result.note,
    };
    job->end = path && program ? process_run(&invocation)
                               : (struct process_result){PROCESS_NOT_STARTED, ENOMEM};
    free(program);
    free(path);
}

static void run_once(struct job *job) {
    cache_entry_free(&job->result);
    int input = file_in_memory("anyhip-image");
    if (input >= 0 && write_input(job, input))
        start_compiler(job, input);
    else
        job->end = (struct process_result){PROCESS_NOT_STARTED, errno};
    if (input >= 0) close(input);
    struct text *note = &job->result.note;
    while (note->length > 0 && note->data[note->length - 1] == '\n')
        text_truncate(note, note->length - 1);
}

bool job_was_killed(const struct job *job) {
    int signal = job->end.code;
    return job->end.end == PROCESS_SIGNALLED && signal != SIGSEGV && signal != SIGABRT &&
           signal != SIGILL && signal != SIGFPE && signal != SIGBUS && signal != SIGTRAP;
}

bool job_run(struct job *job) {
    run_once(job);
    if (job_was_killed(job)) run_once(job);
    return process_succeeded(job->end);
}

static bool exited_with(const struct job *job, enum compiler_status status) {
    return job->end.end == PROCESS_EXITED && job->end.code == (int)status;
}

bool job_crashed(const struct job *job) {
    return job->end.end != PROCESS_NOT_STARTED && !exited_with(job, COMPILER_SUCCEEDED) &&
           !exited_with(job, COMPILER_INVALID_IMAGE) && !exited_with(job, COMPILER_UNSUPPORTED);
}

struct process_clause job_describe_end(const struct job *job) {
    const char *message = text_string(&job->result.note);
    /* What our compiler, LLVM and the C++ library print before aborting. */
    bool starved = strstr(message, "out of memory") || strstr(message, "bad_alloc");
    return starved ? (struct process_clause){"ran out of memory"} : process_clause(job->end);
}

enum code_status job_report(const struct job *job, const char *subject) {
    if (job->end.end == PROCESS_NOT_STARTED && job->end.code == ENOMEM) return code_out_of_memory();
    const char *message = text_string(&job->result.note);
    if (exited_with(job, COMPILER_UNSUPPORTED)) {
        report_error("%s", message);
        return CODE_UNSUPPORTED;
    }
    if (exited_with(job, COMPILER_INVALID_IMAGE)) {
        report_error("cannot use the device code: %s", message);
        return CODE_INVALID_IMAGE;
    }
    report_error("%s: the compiler %s/" COMPILER_PATH " %s%s%s", subject, path_prefix(),
                 job_describe_end(job).text, *message ? "\n" : "", message);
    return CODE_SYSTEM_ERROR;
}
