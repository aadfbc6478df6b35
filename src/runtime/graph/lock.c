#include "runtime/graph/lock.h"

#include "base/array.h"
#include "hal/backend.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
typedef ARRAY(struct host_command) call_array;
static call_array deferred;

void graphs_lock(void) { pthread_mutex_lock(&lock); }

void graphs_defer(void (*function)(void *argument), void *argument) {
    ARRAY_PUSH(&deferred, (struct host_command){function, argument});
}

hipError_t graphs_unlock(hipError_t status) {
    call_array due = deferred;
    deferred = (call_array){0};
    pthread_mutex_unlock(&lock);
    ARRAY_FOR_EACH (call, &due) call->function(call->argument);
    ARRAY_FREE(&due);
    return status;
}
