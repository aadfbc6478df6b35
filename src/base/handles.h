/* The live objects of one kind, so that a destroyed or made-up handle gets an error instead of a
 * crash. Thread-safe. */
#ifndef ANYHIP_BASE_HANDLES_H
#define ANYHIP_BASE_HANDLES_H

#include "base/map.h"

#include <pthread.h>
#include <stdbool.h>

struct handle_set {
    pthread_mutex_t lock;
    struct map live; /* under `lock` */
};
#define HANDLE_SET_INITIALIZER {.lock = PTHREAD_MUTEX_INITIALIZER}

MUST_CHECK bool handle_set_try_add(struct handle_set *set, void *handle);
bool handle_set_has(struct handle_set *set, const void *handle);
/* Returns whether the handle was in the set. */
bool handle_set_remove(struct handle_set *set, const void *handle);

#endif
