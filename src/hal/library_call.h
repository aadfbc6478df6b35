/* A call of a library such as hipBLAS, as a command in a queue.
 *
 * The library packs the arguments, and names the memory that the call reads and writes. The device
 * runs the call when its turn comes, and a tool that wraps the device sees the name and ranges. */
#ifndef ANYHIP_HAL_LIBRARY_CALL_H
#define ANYHIP_HAL_LIBRARY_CALL_H

#include <hip/hip_runtime_api.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum { LIBRARY_RANGE_AXES = 4 };

/* Where a range has gaps, what lies between them: `bytes` at every sum of the axes' steps. */
struct library_runs {
    size_t bytes; /* 0 for a range without gaps */
    struct library_axis {
        size_t count, step; /* the step is in bytes; a count of 0 is as one of 1 */
    } axes[LIBRARY_RANGE_AXES];
};

/* Memory that a call may use, from its first byte to its last. */
struct library_range {
    const void *address;
    size_t bytes;
    bool written; /* else only read */
    /* If not 0, the range is an array of pointers that is only read. Each pointer leads to this
     * many bytes, and `written` and `runs` are about those. */
    size_t target_bytes;
    struct library_runs runs;
    bool on_host; /* the library itself uses it, not a kernel, so it may be plain host memory */
};

struct library_call;

/* An `int` here is a status of the library, such as a hipblasStatus_t, and 0 is success. */
struct library_call_ops {
    /* On a CPU, `driver_stream` is null and this does the work. On a GPU it queues the work in the
     * driver's stream, whose context is current. It must not call HIP. */
    int (*run)(const struct library_call *call, void *driver_stream);
    /* Optional. The submitting thread calls it before each run on a GPU, and before each run on a
     * CPU that has to wait for its turn. It may refuse the call, use HIP on `stream`, and give a
     * reference to another call that runs in place of this one. */
    int (*prepare)(const struct library_call *call, hipStream_t stream, bool on_host,
                   struct library_call **replacement);
    const char *(*status_name)(int status);
    void (*destroy)(struct library_call *call);
    int out_of_memory; /* the status that means so */
};

enum { LIBRARY_NAME_BYTES = 48 };

/* The first member of a library's own structure. Queues and graphs share a call by reference, so
 * nothing but `references` changes once it has been submitted. */
struct library_call {
    const struct library_call_ops *ops;
    atomic_uint references;
    char name[LIBRARY_NAME_BYTES]; /* as the program called it: "hipblasSgemm" */
    bool answers_host;    /* the program reads a result on return, so it waits and cannot capture */
    bool waits_for_peers; /* on what the program may do next, so the submitter must not run it */
    const struct library_range *ranges;
    size_t range_count;
};

struct library_command {
    struct library_call *call;
    int *outcome; /* receives the status of the run; null once nobody waits for that */
};

static inline struct library_call *library_call_retain(struct library_call *call) {
    call->references++;
    return call;
}

/* Accepts null. */
static inline void library_call_release(struct library_call *call) {
    if (call && --call->references == 0) call->ops->destroy(call);
}

/* For a device that runs its copy of the command after `submit` has returned. The device releases
 * the call afterwards. */
void library_command_keep(struct library_command *copy, bool awaited);

/* Gives the status to `outcome`, or without one prints a failure. */
void library_command_run(const struct library_command *command, void *driver_stream);
void library_call_report(const struct library_call *call, int status);

#endif
