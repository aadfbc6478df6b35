#include "runtime/graph/lock.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static STAILQ_HEAD(, deferred_call) deferred = STAILQ_HEAD_INITIALIZER(deferred);

void graphs_lock(void) { pthread_mutex_lock(&lock); }

void graphs_defer(struct deferred_call *call, void (*function)(void *argument), void *argument) {
    *call = (struct deferred_call){function, .argument = argument};
    STAILQ_INSERT_TAIL(&deferred, call, next);
}

hipError_t graphs_unlock(hipError_t status) {
    struct deferred_call *call = STAILQ_FIRST(&deferred);
    STAILQ_INIT(&deferred);
    pthread_mutex_unlock(&lock);
    for (struct deferred_call *next = NULL; call; call = next) {
        next = STAILQ_NEXT(call, next);
        call->function(call->argument);
    }
    return status;
}
