/* Threads of our own inside someone else's program. */
#ifndef ANYHIP_BASE_BACKGROUND_H
#define ANYHIP_BASE_BACKGROUND_H

#include <pthread.h>
#include <stdbool.h>

/* The thread blocks every signal but those of faults, so the program's own threads get signals as
 * they would without anyhip. With a null `joinable`, it is detached. `name` has at most 15
 * characters. */
bool background_start(const char *name, void *(*function)(void *), void *argument,
                      pthread_t *joinable);

#endif
