#include "backends/cpu/threads.h"

#include "backends/cpu/machine.h"

#include <immintrin.h>
#include <signal.h>
#include <stdlib.h>

/* Reading the clock more often slows the reaction; less often, it stretches short spins. */
enum { ROUNDS_PER_CLOCK_READING = 8 };

struct start {
    const char *name;
    void *(*function)(void *);
    void *argument;
};

static void *thread_main(void *argument) {
    struct start start = *(struct start *)argument;
    free(argument);
    (void)pthread_setname_np(pthread_self(), start.name);
    return start.function(start.argument);
}

bool cpu_thread_start(const char *name, void *(*function)(void *), void *argument,
                      pthread_t *joinable) {
    static const int unblocked[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS, SIGPROF};
    struct start *start = malloc(sizeof *start);
    if (!start) return false;
    *start = (struct start){name, function, argument};

    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof unblocked / sizeof *unblocked; i++)
        sigdelset(&blocked, unblocked[i]);
    pthread_t thread;
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    int error = pthread_create(&thread, NULL, thread_main, start);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error) {
        free(start);
        return false;
    }
    if (joinable)
        *joinable = thread;
    else
        pthread_detach(thread);
    return true;
}

bool cpu_spin(struct cpu_spin *spin) {
    _mm_pause();
    if (++spin->rounds % ROUNDS_PER_CLOCK_READING) return true;
    uint64_t now = cpu_nanoseconds();
    if (!spin->deadline) spin->deadline = now + spin->nanoseconds;
    return now < spin->deadline;
}
