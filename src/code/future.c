#include "code/future.h"

#include "base/background.h"
#include "base/clock.h"
#include "code/module.h"
#include "contract/settings.h"

#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    /* Fewer leave the kernels of a short program to its later runs; more take its cores. */
    MAX_OPTIONAL = 8,
    /* Of the compilers that no launch waits for any more. Each may take gigabytes. */
    MAX_COMPILERS = 8,
    EXIT_POLL_MICROSECONDS = 2000,
};

struct code_future {
    struct code_module *module; /* a reference */
    struct code_order order;
    atomic_uint references; /* the owner's and the thread's */
    sem_t abandoned, finished;
    atomic_bool done;
    enum code_status status; /* the thread writes these two before `done` */
    struct code code;
};

static atomic_uint optional_count;
static atomic_uint awaited_count; /* by exit */
static atomic_bool exiting;
static sem_t compilers;
static pid_t owner; /* a fork's child has none of the threads */

static bool take_within(sem_t *semaphore, unsigned milliseconds) {
    const struct timespec deadline = clock_deadline(milliseconds * NANOSECONDS_PER_MILLISECOND);
    return sem_clockwait(semaphore, CLOCK_MONOTONIC, &deadline) == 0;
}

static void take(sem_t *semaphore) {
    while (sem_wait(semaphore) != 0) continue; /* a signal's handler has run */
}

/* Else a short program would never have the good code of a slow kernel in its cache. */
static void await_futures(void) {
    exiting = true;
    while (awaited_count > 0 && getpid() == owner) usleep(EXIT_POLL_MICROSECONDS);
}

void code_await_at_exit(void) { (void)atexit(await_futures); }

static void prepare(void) {
    owner = getpid();
    sem_init(&compilers, 0, MAX_COMPILERS);
    code_await_at_exit();
}

static void release(struct code_future *future) {
    if (--future->references > 0) return;
    code_release(&future->code);
    code_module_close(future->module);
    sem_destroy(&future->abandoned);
    sem_destroy(&future->finished);
    free(future);
}

static enum code_status fulfil(struct code_future *future) {
    const struct code_order *order = &future->order;
    if (order->delay_ms && take_within(&future->abandoned, order->delay_ms))
        return CODE_UNSUPPORTED;
    const struct code_request request = {order->kernel, order->variant, .optional = order->optional,
                                         .cached_only = order->cached_only, .on_own_image = true};
    enum code_status status = code_obtain(future->module, &request, &future->code);
    if (status != CODE_OK || !order->finish) return status;
    awaited_count++;
    if (exiting || !order->finish(future->module, order, &future->code)) status = CODE_UNSUPPORTED;
    awaited_count--;
    return status;
}

static bool is_awaited_by_exit(const struct code_order *order) {
    return !order->optional && settings()->cache;
}

static void end_counting(const struct code_order *order) {
    if (is_awaited_by_exit(order)) awaited_count--;
    if (order->optional)
        optional_count--;
    else
        sem_post(&compilers);
}

static void *run(void *argument) {
    struct code_future *future = argument;
    const struct code_order order = future->order;
    future->status = fulfil(future);
    future->done = true;
    sem_post(&future->finished);
    release(future);
    end_counting(&order);
    return NULL;
}

static bool copy_image(struct code_module *module) {
    pthread_mutex_lock(&module->lock);
    void *bytes = module->own_image.bytes ? NULL : malloc(module->image.size);
    if (bytes) {
        module->own_image = module->image;
        module->own_image.bytes = memcpy(bytes, module->image.bytes, module->image.size);
    }
    const bool copied = module->own_image.bytes != NULL;
    pthread_mutex_unlock(&module->lock);
    return copied;
}

static struct code_future *start(struct code_module *module, const struct code_order *order) {
    struct code_future *future = copy_image(module) ? calloc(1, sizeof *future) : NULL;
    if (!future) return NULL;
    module->references++;
    future->module = module;
    future->order = *order;
    future->references = 2;
    sem_init(&future->abandoned, 0, 0);
    sem_init(&future->finished, 0, 0);
    if (background_start("anyhip-compile", run, future, NULL)) return future;
    future->references = 1;
    release(future);
    return NULL;
}

struct code_future *code_start(struct code_module *module, const struct code_order *order) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare);
    if (!order->optional) take(&compilers);
    if (is_awaited_by_exit(order)) awaited_count++;
    const bool too_many = order->optional && ++optional_count > MAX_OPTIONAL;
    struct code_future *future = too_many || exiting ? NULL : start(module, order);
    if (!future) end_counting(order);
    return future;
}

bool code_await(struct code_future *future, unsigned milliseconds) {
    if (!future->done && milliseconds) (void)take_within(&future->finished, milliseconds);
    return future->done;
}

enum code_status code_collect(struct code_future *future, struct code *code) {
    if (!future->done) take(&future->finished);
    const enum code_status status = future->status;
    *code = (struct code){0};
    if (status == CODE_OK) {
        *code = future->code;
        future->code = (struct code){0};
    }
    release(future);
    return status;
}

void code_abandon(struct code_future *future) {
    if (!future) return;
    sem_post(&future->abandoned);
    release(future);
}
