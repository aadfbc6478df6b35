/* Work is anything that a program puts in a stream, in the form that a capture can record. */
#ifndef ANYHIP_RUNTIME_CORE_WORK_H
#define ANYHIP_RUNTIME_CORE_WORK_H

#include "runtime/core/device.h"

struct event;
struct exec;
struct function;
struct pool;
struct stream;

enum work_kind {
    WORK_COMMAND, /* one command of the device */
    WORK_EVENT_RECORD,
    WORK_EVENT_WAIT,
    WORK_ALLOCATE,
    WORK_FREE,
    WORK_GRAPH,
    WORK_WORDS,
};

struct event_use {
    struct event *event;
    bool external; /* a capture makes a node of it, in place of an edge */
};

struct allocation_request {
    struct pool *pool;
    size_t bytes;
    void **address;
};

/* Writes of words in memory, and waits for them. */
struct word_batch {
    hipStreamBatchMemOpParams *operations;
    unsigned count;
    uint64_t ignored_bits; /* by the waits */
};

struct work {
    enum work_kind kind;
    bool borrows; /* a copy or fill of memory that belongs to another device than the stream's */
    /* Does the work in a stream that is not capturing. Null for a command that needs no more than
     * to be passed to the device. */
    hipError_t (*perform)(struct stream *stream, const struct work *work);
    union {
        struct command command;
        struct event_use event;
        struct allocation_request allocation;
        void *freed;
        struct exec *graph;
        const struct word_batch *words;
    };
    struct function *function; /* what a launch runs */
    /* For a command on memory that the stream's device cannot reach: the device that runs it. The
     * submitting thread then waits for both devices. */
    struct device *elsewhere;
};

#endif
