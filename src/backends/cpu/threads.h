/* Starting the back end's threads, and spinning before they sleep. */
#ifndef ANYHIP_BACKENDS_CPU_THREADS_H
#define ANYHIP_BACKENDS_CPU_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* The thread blocks every signal but those of faults, so the program's own threads get them as they
 * would without us. With a null `joinable`, it is detached. `name` has at most 15 characters. */
bool cpu_thread_start(const char *name, void *(*function)(void *), void *argument,
                      pthread_t *joinable);

/*     struct cpu_spin spin = {.nanoseconds = 1000};
 *     while (!ready() && cpu_spin(&spin)) {}
 */
struct cpu_spin {
    uint64_t nanoseconds;
    uint64_t deadline;
    unsigned rounds;
};

/* Pauses for a moment. Returns false once the time is up. */
bool cpu_spin(struct cpu_spin *spin);

#endif
