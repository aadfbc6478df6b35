/* ROCm waits for all devices, without a limit, when exit unregisters the program's first image
 * (__hipUnregisterFatBinary), and for the null streams when its own library is torn down
 * (Device::~Device). We wait for the same work at the same two moments. Work that ROCm abandons
 * gets a while, and then a warning. */
#include "runtime/core/exit.h"

#include "base/clock.h"
#include "base/diagnostic.h"
#include "base/memory.h"
#include "runtime/core/deadlock.h"
#include "runtime/core/retirement.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/wait.h"

#include <stdio.h>
#include <unistd.h>

/* Until exit says that it is waiting, or abandons what ROCm does not wait for. Less cuts off more
 * kernels; more delays a program that leaves an endless one behind. */
enum { PATIENCE_SECONDS = 5 };
/* Between two looks at the work. Less takes time from kernels, and more delays the exit. */
enum { POLL_MICROSECONDS = 500 };

/* Only the exiting thread uses these. */
static hipError_t faults[MAX_DEVICES];
static bool told_of_wait, told_of_loss;

/* The errors with which a kernel can end. Any thread sets `reported`. */
static struct {
    const hipError_t status;
    atomic_bool reported;
} kernel_faults[] = {{.status = hipErrorIllegalAddress},
                     {.status = hipErrorAssert},
                     {.status = hipErrorLaunchFailure},
                     {.status = hipErrorLaunchOutOfResources}};

/* Null for a status that is no kernel's fault. */
static atomic_bool *reported_flag(hipError_t status) {
    for (size_t i = 0; i < COUNT_OF(kernel_faults); i++)
        if (kernel_faults[i].status == status) return &kernel_faults[i].reported;
    return NULL;
}

void exit_note_reported(hipError_t status) {
    atomic_bool *reported = reported_flag(status);
    if (reported) *reported = true;
}

static void note_fault(const struct device *device, hipError_t status) {
    if (reported_flag(status)) faults[device->ordinal] = status;
}

static void tell_of_exit_in_host_function(void) {
    if (!told_of_loss)
        report_warning("exit in a host function abandons work that it cannot wait for");
    told_of_loss = true;
}

static void tell_of_abandoned_work(const struct device *device) {
    report_warning("exit abandons work on device %d that is unfinished after %d seconds",
                   device->ordinal, PATIENCE_SECONDS);
}

/* Whether the stream can finish while the exiting thread stays where it is. */
static bool can_finish(const struct stream *stream) {
    if (!deadlock_awaits_caller(&stream->object)) return true;
    const struct hold *caller = hold_current();
    bool is_last = position_covers(
        caller->position, (struct stream_position){stream->object.handle, stream->submitted});
    if (!is_last) tell_of_exit_in_host_function();
    return false;
}

/* For a stream whose end cannot be marked, for want of memory. */
static void await_unmarked(struct stream *stream, bool endlessly) {
    uint64_t deadline = clock_nanoseconds() + (PATIENCE_SECONDS * NANOSECONDS_PER_SECOND);
    while (stream_wait_alone(stream, endlessly) == hipErrorNotReady) {
        if (clock_nanoseconds() >= deadline) {
            tell_of_abandoned_work(stream->device);
            return;
        }
        usleep(POLL_MICROSECONDS);
    }
}

enum awaited_work { ALL_WORK, NULL_STREAMS_WORK, ABANDONABLE_WORK };

/* Marks the ends now, as other threads may never stop adding work. */
static marker_array mark_unfinished_work(enum awaited_work work) {
    marker_array ends = {0};
    for (int i = 0; i < device_count(); i++) {
        FOR_EACH_STREAM (walk, device_at(i), BUSY_STREAMS) {
            struct stream *stream = walk.stream;
            if ((work == NULL_STREAMS_WORK && stream->role != STREAM_NULL) || !can_finish(stream))
                continue;
            struct marker *end = NULL;
            hipError_t status = ARRAY_TRY_RESERVE(&ends, ends.count + 1)
                                    ? stream_mark_aside(stream, &end)
                                    : hipErrorOutOfMemory;
            note_fault(device_at(i), status);
            if (!status) ARRAY_PUSH_RESERVED(&ends, end);
            if (status == hipErrorOutOfMemory) await_unmarked(stream, work != ABANDONABLE_WORK);
        }
    }
    return ends;
}

/* Drops the markers that are reached in time, and returns whether that was all. */
static bool await_patiently(marker_array *ends) {
    uint64_t deadline = clock_nanoseconds() + (PATIENCE_SECONDS * NANOSECONDS_PER_SECOND);
    while (ends->count && clock_nanoseconds() < deadline) {
        hipError_t status = marker_wait(ARRAY_LAST(ends), false);
        note_fault(ARRAY_LAST(ends)->device, status);
        if (status == hipErrorNotReady)
            usleep(POLL_MICROSECONDS);
        else
            marker_release(ARRAY_POP(ends));
    }
    return ends->count == 0;
}

static void finish(marker_array ends) {
    while (!await_patiently(&ends)) {
        if (!told_of_wait)
            report("exit is waiting for unfinished work on device %d",
                   ARRAY_LAST(&ends)->device->ordinal);
        told_of_wait = true;
    }
    ARRAY_FREE(&ends);
}

static void finish_or_abandon(marker_array ends) {
    if (!await_patiently(&ends)) tell_of_abandoned_work(ARRAY_LAST(&ends)->device);
    ARRAY_FOR_EACH (end, &ends) marker_release(*end);
    ARRAY_FREE(&ends);
}

static bool interrupts_device_work(void) {
    for (int i = 0; i < device_count(); i++) {
        struct backend_device *device = device_at(i)->inner;
        if (device->ops->is_interrupted && device->ops->is_interrupted(device)) return true;
    }
    return false;
}

/* A thread that waits for a CPU's kernel runs it, and a signal's handler never returns there. */
static bool can_wait(void) {
    if (!runtime_is_running()) return false;
    if (!interrupts_device_work()) return true;
    if (!told_of_loss)
        report_warning("exit in a signal handler abandons the work that it interrupted");
    told_of_loss = true;
    return false;
}

/* Also finds the faults of streams that have been destroyed. Asking a device that has been reset
 * would start its driver again, of which exit has already destroyed a part. */
static void note_faults(void) {
    for (int i = 0; i < device_count(); i++)
        if (device_at(i)->may_have_run) note_fault(device_at(i), device_wait(device_at(i), false));
}

static void finish_all_work(void) {
    static bool done;
    if (done || !can_wait()) return;
    done = true;
    finish(mark_unfinished_work(ALL_WORK));
    note_faults();
}

void exit_wait_from_here(void) { (void)atexit(finish_all_work); }

static void finish_before_driver(void) {
    if (!can_wait()) return;
    finish(mark_unfinished_work(ALL_WORK));
    note_faults();
}

/* Exit runs later handlers first. */
void exit_wait_before_driver(void) { (void)atexit(finish_before_driver); }

static void wait_before_driver(void) {
    static atomic_bool registered;
    if (!atomic_exchange(&registered, true)) exit_wait_before_driver();
}

__attribute__((constructor)) static void watch_for_drivers(void) {
    streams_on_driver_start(wait_before_driver);
}

static void fail_in_place_of_success(int status, void *unused) {
    (void)unused;
    if (status != EXIT_SUCCESS) return;
    (void)fflush(NULL);
    report_error("a kernel failed, and no call told the program; the exit status is 1");
    _exit(EXIT_FAILURE);
}

/* Runs after the static destructors of everything that links to this library, which may have
 * launched more. */
__attribute__((destructor)) static void finish_late_work(void) {
    if (!can_wait()) return;
    finish(mark_unfinished_work(NULL_STREAMS_WORK));
    finish_or_abandon(mark_unfinished_work(ABANDONABLE_WORK));
    note_faults();
    for (int i = 0; i < device_count(); i++) {
        const atomic_bool *reported = reported_flag(faults[i]);
        if (!reported || *reported) continue;
        /* A handler that is added now runs after all destructors, and learns the status. */
        (void)on_exit(fail_in_place_of_success, NULL);
        return;
    }
}
