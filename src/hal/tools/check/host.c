#include "hal/tools/check/host.h"

#include "hal/cpu/arch.h"
#include "hal/cpu/signals.h"
#include "hal/tools/check/describe.h"
#include "hal/tools/check/guard.h"
#include "hal/tools/check/mapped_state.h"
#include "hal/tools/check/shadow.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

enum {
    /* A harmless access to a guarded page is single-stepped, so that the page can close again for
     * the next one. That takes microseconds, so after this many the page stays open. */
    STEPS_PER_JOB = 256,
};

/* An access by the host. */
struct touch {
    uint64_t offset;
    bool writes;
    uintptr_t instruction;
};

static atomic_int steps_left;
/* The pages that the instruction being stepped has opened; empty if there is none. */
static _Thread_local struct {
    uint64_t start, end;
} stepping __attribute__((tls_model("initial-exec")));

/* Both under deputy_lock. */
static pthread_mutex_t deputy_lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned deputies;
static ARRAY(struct window) lent; /* device memory that is open for deputies */

void host_deputy_begin(void) {
    pthread_mutex_lock(&deputy_lock);
    deputies++;
    pthread_mutex_unlock(&deputy_lock);
}

void host_deputy_end(void) {
    pthread_mutex_lock(&deputy_lock);
    if (--deputies == 0) {
        ARRAY_FOR_EACH (window, &lent) space_protect(window->offset, window->size, PROT_NONE);
        lent.count = 0;
    }
    pthread_mutex_unlock(&deputy_lock);
}

static void lend(uint64_t offset, uint64_t size, int protection) {
    space_protect(offset, size, protection);
    if (!ARRAY_TRY_PUSH(&lent, (struct window){.offset = offset, .size = size}))
        finding_out_of_memory();
}

void host_lend(uint64_t offset) {
    struct check_region region;
    pthread_mutex_lock(&deputy_lock);
    /* The items of a batch mostly lie in one allocation, which one call opens. */
    bool is_open = lent.count && offset - ARRAY_LAST(&lent).offset < ARRAY_LAST(&lent).size;
    if (!is_open && space_find_nearest(offset, &region))
        lend(region.offset, region.size, PROT_READ | PROT_WRITE);
    pthread_mutex_unlock(&deputy_lock);
}

/* A deputy may have threads of its own, so while a deputy runs, every thread counts as one. Which
 * bytes it writes outside of host_lend is unknown, so the whole region counts as written. */
static bool lend_to_deputy(const struct touch *touch, const struct check_region *region) {
    pthread_mutex_lock(&deputy_lock);
    bool lending = deputies > 0;
    if (lending && touch->offset >= SPACE_HOST_START) {
        space_protect(touch->offset, 1, PROT_READ | PROT_WRITE);
    } else if (lending) {
        if (touch->writes) region_mark_written(region);
        lend(region->offset, region->size, PROT_READ | (touch->writes ? PROT_WRITE : 0));
    }
    pthread_mutex_unlock(&deputy_lock);
    return lending;
}

/* OpenBLAS reads an element past the end of a vector, and drops it. */
static bool lets_deputy_overshoot(const struct touch *touch) {
    pthread_mutex_lock(&deputy_lock);
    bool lending = deputies > 0 && !touch->writes;
    if (lending) lend(touch->offset, 1, PROT_READ);
    pthread_mutex_unlock(&deputy_lock);
    return lending;
}

static void report_touch(const struct touch *touch, enum finding_kind kind, const char *fault) {
    struct trace trace = trace_of_signal(touch->instruction);
    struct finding finding;
    if (!finding_begin(&finding, kind, trace_key(&trace), 0)) return;
    finding_note(&finding, &trace, "the host %s %s", touch->writes ? "writes" : "reads", fault);
    describe_memory(&finding, touch->offset);
    finding_send(&finding);
}

/* A flag that a kernel polls or sets is meant for the host to use at any time. */
static bool is_flag(const struct check_site *site) {
    return (site->flags & CHECK_ATOMIC) &&
           (site->action == CHECK_READ || (site->flags & (CHECK_SYSTEM_SCOPE | CHECK_SPINS)));
}

static void report_race(const struct touch *touch, const struct check_access *other) {
    struct trace trace = trace_of_signal(touch->instruction);
    struct finding finding;
    if (!finding_begin(&finding, FINDING_DATA_RACE, trace_key(&trace), access_key(other))) return;
    finding_note(&finding, &trace, "data race with the device: the host %s without synchronising",
                 touch->writes ? "writes" : "reads");
    describe_access(&finding, other, "nothing orders it with this %s",
                    phrase_action(other->site, other->site->size).text);
    describe_memory(&finding, touch->offset);
    describe_launch(&finding, other->job);
    finding_send(&finding);
}

/* Reports a race of the host with the access in the cell, if there is one. */
static bool races_with(const struct touch *touch, uint64_t cell) {
    struct job_record job;
    if (!(cell >> touch->offset % GRANULE_BYTES & 1) || !job_find(cell, &job) ||
        host_knows(job.slot, job.number))
        return false;
    struct check_access other = job_decode(&job, cell);
    if (is_flag(other.site) || (!touch->writes && other.site->action == CHECK_READ)) return false;
    report_race(touch, &other);
    return true;
}

static void step_over(const struct touch *touch, ucontext_t *context) {
    if (steps_left <= 0 || sigismember(&context->uc_sigmask, SIGTRAP) ||
        !cpu_context_begin_step(context))
        return;
    steps_left--;
    uint64_t page = touch->offset - (touch->offset % PAGE_BYTES);
    if (!stepping.end || page < stepping.start) stepping.start = page;
    if (page + PAGE_BYTES > stepping.end) stepping.end = page + PAGE_BYTES;
}

static bool end_step(const siginfo_t *info, ucontext_t *context) {
    if (!stepping.end || !cpu_context_end_step(info, context)) return false;
    guard_restore(stepping.start, stepping.end - stepping.start);
    stepping.end = 0;
    return true;
}

static void judge_guarded(const struct touch *touch, ucontext_t *context) {
    uint64_t granule = touch->offset / GRANULE_BYTES;
    line_open(NULL, touch->offset);
    bool found = races_with(touch, cell_load(&space.writes[granule]));
    for (int i = 0; i < READ_CELLS && !found; i++)
        found = races_with(touch, cell_load(&space.reads[i][granule]));
    if (!found) step_over(touch, context);
}

static bool judge_touch(const struct touch *touch, ucontext_t *context) {
    struct check_region region;
    if (!space_find_nearest(touch->offset, &region)) return false;
    /* The C library reads whole vectors, which may start before the data. */
    uint64_t start = region.offset - (region.offset % PAGE_BYTES);
    bool inside = touch->offset - start < align_up(region.offset + region.size, PAGE_BYTES) - start;
    if (inside && !region.freed && lend_to_deputy(touch, &region)) return true;
    if (!inside && lets_deputy_overshoot(touch)) return true;
    if (inside && (region.freed || touch->offset < SPACE_HOST_START)) {
        report_touch(touch, region.freed ? FINDING_USE_AFTER_FREE : FINDING_DEVICE_MEMORY,
                     region.freed ? "memory after free" : "device memory");
        return space_protect(region.offset, region.size, PROT_READ | PROT_WRITE);
    }
    if (inside)
        judge_guarded(touch, context);
    else
        report_touch(touch, FINDING_OUT_OF_BOUNDS, "out of bounds");
    return space_protect(touch->offset, 1, PROT_READ | PROT_WRITE);
}

static bool handle_fault(const siginfo_t *info, ucontext_t *context) {
    struct touch touch = {
        .offset = space_offset(info->si_addr),
        .writes = cpu_context_was_writing(context),
        .instruction = cpu_context_instruction(context),
    };
    return touch.offset < SPACE_BYTES && judge_touch(&touch, context);
}

/* Both signals are synchronous, from the program's own access to our memory, so the thread holds
 * none of the locks that a report takes. */
static bool filter_signal(const siginfo_t *info, ucontext_t *context) {
    int saved_errno = errno;
    bool handled = false;
    if (info->si_signo == SIGSEGV && info->si_code == SEGV_ACCERR)
        handled = handle_fault(info, context);
    if (info->si_signo == SIGTRAP) handled = end_step(info, context);
    errno = saved_errno;
    return handled;
}

void host_watch(void) {
    steps_left = STEPS_PER_JOB;
    cpu_signals_intercept(filter_signal);
}
