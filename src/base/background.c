#include "base/background.h"

#include <signal.h>
#include <stdlib.h>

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

bool background_start(const char *name, void *(*function)(void *), void *argument,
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
