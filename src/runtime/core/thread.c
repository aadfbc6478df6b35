#include "runtime/core/thread.h"

#include <pthread.h>

static pthread_key_t clean_up_key; /* holds each thread's list of pending cleanups */

static bool has_key;

static void clean_up(void *first) {
    for (struct thread_cleanup *cleanup = first, *next = NULL; cleanup; cleanup = next) {
        next = cleanup->next;
        cleanup->run();
        cleanup->pending = false; /* a later destructor may call HIP again */
    }
}

static void create_key(void) { has_key = pthread_key_create(&clean_up_key, clean_up) == 0; }

bool thread_clean_up_at_exit(struct thread_cleanup *cleanup) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (cleanup->pending) return true;
    pthread_once(&once, create_key);
    if (!has_key) return false;
    cleanup->next = pthread_getspecific(clean_up_key);
    cleanup->pending = pthread_setspecific(clean_up_key, cleanup) == 0;
    return cleanup->pending;
}
