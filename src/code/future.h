/* Code that is being compiled on a thread of its own. One thread at a time uses a future. */
#ifndef ANYHIP_CODE_FUTURE_H
#define ANYHIP_CODE_FUTURE_H

#include "code/code.h"

struct code_future;

struct code_order {
    const char *kernel; /* a name from the manifest */
    struct variant variant;
    /* Nothing depends on the code: a failure is silent, and exit does not wait for the compiler. */
    bool optional;
    bool cached_only;
    unsigned delay_ms; /* an order that is abandoned sooner costs nothing */
    /* Optional. Runs on the future's thread after a success, unless the program is exiting. */
    bool (*finish)(const struct code_module *module, const struct code_order *order,
                   struct code *code);
    void *argument;
};

/* Null for want of memory or a thread, and for an optional order while many are unfinished. The
 * future keeps what it needs of the module. */
struct code_future *code_start(struct code_module *module, const struct code_order *order);

/* Whether the future is done, after at most that long. */
bool code_await(struct code_future *future, unsigned milliseconds);

/* Waits for the result, and ends the future. */
enum code_status code_collect(struct code_future *future, struct code *code);

/* Ends the future. What the compiler has begun still goes into the cache. Accepts null. */
void code_abandon(struct code_future *future);

/* Makes exit wait for futures before it destroys what has been loaded so far. */
void code_await_at_exit(void);

#endif
