/* A program that installs a handler after ours gets ours as the old handler, and may later call or
 * reinstall it. So each action of the program gets a handler of ours (a layer) in front, which
 * passes signals on to that same action for ever. Then no chain of handlers loops:
 *
 *     handler_1 -> the program's handler -> handler_0 -> SIG_DFL */
#include "hal/cpu/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

enum { LAYER_COUNT = 8 }; /* distinct actions for a signal; any further one gets kernels' faults */

static const int fault_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};

/* Written under `lock`, before the handler that reads it is installed. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static cpu_signal_filter *_Atomic filters[2]; /* the checker's and the back end's */
static struct layers {
    struct sigaction behind[LAYER_COUNT];
    size_t count;
} layers[COUNT_OF(fault_signals)];

static void reset_action(int number) {
    (void)sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
}

static void pass_on(const struct sigaction *action, siginfo_t *info, void *context) {
    int number = info->si_signo;
    bool sent = info->si_code <= 0;
    if (action->sa_handler == SIG_IGN && sent) return;
    if (action->sa_handler == SIG_DFL || action->sa_handler == SIG_IGN) {
        /* A faulting instruction runs again and so ends the program where it would have. */
        reset_action(number);
        if (sent || number == SIGTRAP) (void)raise(number);
        return;
    }
    if ((unsigned)action->sa_flags & SA_RESETHAND) reset_action(number);
    if (action->sa_flags & SA_SIGINFO)
        action->sa_sigaction(number, info, context);
    else
        action->sa_handler(number);
}

static atomic_uint hold_edges; /* odd while writers are held */

void cpu_signals_hold_writers(void) { hold_edges++; }
void cpu_signals_release_writers(void) { hold_edges++; }

/* Any hold since the thread's last fault may have caused this one. A real fault happens again. */
static bool sit_out_hold(const siginfo_t *info) {
    static _Thread_local unsigned edges_seen __attribute__((tls_model("initial-exec")));
    if (info->si_signo != SIGSEGV || info->si_code != SEGV_ACCERR || hold_edges == edges_seen)
        return false;
    int saved_errno = errno;
    while ((edges_seen = hold_edges) % 2) nanosleep(&(struct timespec){.tv_nsec = 1}, NULL);
    errno = saved_errno;
    return true;
}

static void handle(size_t layer, siginfo_t *info, void *context) {
    if (sit_out_hold(info)) return;
    for (size_t i = 0; i < COUNT_OF(filters); i++)
        if (filters[i] && filters[i](info, context)) return;
    for (size_t i = 0; i < COUNT_OF(fault_signals); i++)
        if (fault_signals[i] == info->si_signo) pass_on(&layers[i].behind[layer], info, context);
}

/* A handler that chains to ours may know only the one-parameter form. */
#define HANDLER(layer)                                                                             \
    static void handler_##layer(int number, siginfo_t *info, void *context) {                      \
        siginfo_t bare = {.si_signo = number};                                                     \
        handle(layer, info ? info : &bare, context);                                               \
    }
HANDLER(0)
HANDLER(1)
HANDLER(2)
HANDLER(3)
HANDLER(4)
HANDLER(5)
HANDLER(6)
HANDLER(7)

static void (*const handlers[LAYER_COUNT])(int, siginfo_t *, void *) = {
    handler_0, handler_1, handler_2, handler_3, handler_4, handler_5, handler_6, handler_7};

/* signal() puts a handler back without our flags, and then it must be installed again. */
static size_t layer_of(const struct sigaction *action) {
    size_t layer = 0;
    while (layer < LAYER_COUNT && action->sa_sigaction != handlers[layer]) layer++;
    return layer;
}

static bool is_in_order(const struct sigaction *action) {
    return layer_of(action) < LAYER_COUNT && (action->sa_flags & SA_SIGINFO);
}

static size_t layer_for(struct layers *own, const struct sigaction *action) {
    size_t layer = 0;
    while (layer < own->count && (own->behind[layer].sa_handler != action->sa_handler ||
                                  own->behind[layer].sa_flags != action->sa_flags))
        layer++;
    if (layer == own->count && layer < LAYER_COUNT) own->behind[own->count++] = *action;
    return layer;
}

static void intercept(int number, struct layers *own) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || is_in_order(&action)) return;
    size_t layer = layer_of(&action);
    if (layer == LAYER_COUNT) layer = layer_for(own, &action);
    if (layer == LAYER_COUNT) return;
    /* The mask and the flags that the system applies stay as the program chose them. */
    action = own->behind[layer];
    action.sa_sigaction = handlers[layer];
    action.sa_flags = (action.sa_flags & (SA_NODEFER | SA_RESTART)) | SA_SIGINFO | SA_ONSTACK;
    (void)sigaction(number, &action, NULL);
}

void cpu_signals_intercept(cpu_signal_filter *filter) {
    struct sigaction action;
    bool known = filters[0] == filter || filters[1] == filter;
    if (known && sigaction(SIGSEGV, NULL, &action) == 0 && is_in_order(&action)) return;
    pthread_mutex_lock(&lock);
    filters[filters[0] && filters[0] != filter] = filter;
    /* SIGSEGV last, as other threads take it for the sign that all are done. */
    for (size_t i = COUNT_OF(fault_signals); i-- > 0;) intercept(fault_signals[i], &layers[i]);
    pthread_mutex_unlock(&lock);
}

bool cpu_signals_unblock(sigset_t *before) {
    sigset_t faults;
    sigemptyset(&faults);
    for (size_t i = 0; i < COUNT_OF(fault_signals); i++) sigaddset(&faults, fault_signals[i]);
    pthread_sigmask(SIG_UNBLOCK, &faults, before);
    for (size_t i = 0; i < COUNT_OF(fault_signals); i++)
        if (sigismember(before, fault_signals[i])) return true;
    return false;
}
