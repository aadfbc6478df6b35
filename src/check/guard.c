#include "check/guard.h"

#include "backends/cpu/signals.h"
#include "check/describe.h"
#include "check/shadow.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

enum {
    /* Each splits a mapping, of which a process has 65530. Pages beyond these stay open. */
    MAX_GUARDS = 2048,
    FAULT_IS_WRITE = 2, /* in the processor's error code */
};

/* A run of pages that are closed to writes, or if `changed` to reads too. */
struct guard {
    uint64_t offset, size;
    bool changed;
    unsigned slot; /* of the job */
    uint64_t number;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY(struct guard) guards; /* under `lock` */

/* A page's entry in the space: the latest job to note it, and whether that changed it. */
static uint32_t page_mark(const struct job *job, bool changed) {
    return (uint32_t)job->record.number << 1 | changed;
}

void guard_note(struct job *job, uint64_t offset, uint64_t size, bool changed) {
    uint64_t first = offset / PAGE_BYTES;
    uint64_t last = (offset + size - 1) / PAGE_BYTES;
    /* A system call fails on a closed page. So a long range spares the pages at its ends, where the
     * program may be reading a file into the next part of its buffer. */
    if (last - first >= 2) {
        first += offset % PAGE_BYTES != 0;
        last -= (offset + size) % PAGE_BYTES != 0;
    }
    uint32_t mark = page_mark(job, changed);
    for (uint64_t page = first; page <= last; page++) {
        uint32_t old = atomic_load_explicit(&space.pages[page], memory_order_relaxed);
        if (old == mark || old == (mark | 1)) continue;
        pthread_mutex_lock(&lock);
        space.pages[page] = mark;
        ARRAY_PUSH(&job->host_pages, (uint32_t)page << 1 | changed);
        pthread_mutex_unlock(&lock);
    }
}

static bool overlaps(const struct guard *guard, uint64_t offset, uint64_t size) {
    return guard->offset < offset + size && offset < guard->offset + guard->size;
}

/* Gives the range the protection that the guards ask for. The stricter ones come last. */
static void apply_guards(uint64_t offset, uint64_t size) {
    for (int changed = 0; changed <= 1; changed++) {
        ARRAY_FOR_EACH (guard, &guards) {
            if (guard->changed != changed || !overlaps(guard, offset, size)) continue;
            uint64_t start = guard->offset > offset ? guard->offset : offset;
            uint64_t end = guard->offset + guard->size;
            if (end > offset + size) end = offset + size;
            space_protect(start, end - start, changed ? PROT_NONE : PROT_READ);
        }
    }
}

static void add_guard(struct guard guard) {
    struct guard *same = NULL;
    ARRAY_FOR_EACH (other, &guards) {
        if (other->offset == guard.offset && other->size == guard.size &&
            other->changed == guard.changed && other->slot == guard.slot)
            same = other;
    }
    if (same)
        *same = guard;
    else if (guards.count < MAX_GUARDS)
        ARRAY_PUSH(&guards, guard);
    else
        return;
    apply_guards(guard.offset, guard.size);
}

/* Pages that were only read come first, each kind in rising order. */
static int compare_pages(const void *left, const void *right) {
    uint32_t first = *(const uint32_t *)left;
    uint32_t second = *(const uint32_t *)right;
    if ((first ^ second) & 1) return first & 1 ? 1 : -1;
    return (first > second) - (first < second);
}

void guard_place(struct job *job) {
    uint32_t *pages = job->host_pages.items;
    size_t count = job->host_pages.count;
    if (!count) return;
    guard_watch_faults();
    qsort(pages, count, sizeof *pages, compare_pages);
    pthread_mutex_lock(&lock);
    if (host_knows(job->record.slot, job->record.number)) count = 0;
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count &&
               (pages[last + 1] == pages[last] || pages[last + 1] == pages[last] + 2))
            last++;
        add_guard((struct guard){
            .offset = (uint64_t)(pages[first] >> 1) * PAGE_BYTES,
            .size = (uint64_t)(((pages[last] - pages[first]) >> 1) + 1) * PAGE_BYTES,
            .changed = pages[first] & 1,
            .slot = job->record.slot,
            .number = job->record.number,
        });
    }
    pthread_mutex_unlock(&lock);
}

/* Removes the guards in a range, and those of jobs that the host knows to be over. */
static void remove_guards(uint64_t offset, uint64_t size) {
    pthread_mutex_lock(&lock);
    size_t total = guards.count;
    for (size_t i = 0; i < guards.count;) {
        struct guard guard = guards.items[i];
        if (overlaps(&guard, offset, size) || host_knows(guard.slot, guard.number)) {
            guards.items[i] = ARRAY_LAST(&guards);
            guards.items[--guards.count] = guard;
        } else {
            i++;
        }
    }
    for (size_t i = guards.count; i < total; i++) {
        space_protect(guards.items[i].offset, guards.items[i].size, PROT_READ | PROT_WRITE);
        apply_guards(guards.items[i].offset, guards.items[i].size);
    }
    pthread_mutex_unlock(&lock);
}

void guard_lift(void) { remove_guards(0, 0); }

void guard_forget(uint64_t offset, uint64_t size) { remove_guards(offset, size); }

/* An access by the host. */
struct touch {
    uint64_t offset;
    bool writes;
    uintptr_t instruction;
};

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

/* Reports a race of the host with the access in the cell, if there is one. */
static bool races_with(const struct touch *touch, uint64_t cell) {
    struct job_record job;
    if (!(cell >> touch->offset % GRANULE_BYTES & 1) || !job_find(cell, &job) ||
        host_knows(job.slot, job.number))
        return false;
    struct access other = job_decode(&job, cell);
    if (is_flag(other.site)) return false;
    struct trace trace = trace_of_signal(touch->instruction);
    struct finding finding;
    if (finding_begin(&finding, FINDING_DATA_RACE, trace_key(&trace), access_key(&other))) {
        finding_note(&finding, &trace,
                     "data race with the device: the host %s without synchronising",
                     touch->writes ? "writes" : "reads");
        describe_access(&finding, &other, "nothing orders it with this %s",
                        phrase_action(other.site, other.site->size).text);
        describe_memory(&finding, touch->offset);
        describe_launch(&finding, &job);
        finding_send(&finding);
    }
    return true;
}

static void judge_guarded(const struct touch *touch) {
    uint64_t granule = touch->offset / GRANULE_BYTES;
    bool found = races_with(touch, cell_load(&space.writes[granule]));
    for (int i = 0; i < READ_CELLS && touch->writes && !found; i++)
        found = races_with(touch, cell_load(&space.reads[i][granule]));
}

static bool judge_touch(const struct touch *touch) {
    struct region region;
    if (!space_find_nearest(touch->offset, &region)) return false;
    /* The C library reads whole vectors, which may start before the data. */
    uint64_t start = region.offset - (region.offset % PAGE_BYTES);
    bool inside = touch->offset - start < align_up(region.offset + region.size, PAGE_BYTES) - start;
    if (!inside)
        report_touch(touch, FINDING_OUT_OF_BOUNDS, "out of bounds");
    else if (region.freed)
        report_touch(touch, FINDING_USE_AFTER_FREE, "memory after free");
    else if (touch->offset < SPACE_HOST_START)
        report_touch(touch, FINDING_DEVICE_MEMORY, "device memory");
    else
        judge_guarded(touch);
    bool is_guarded = inside && !region.freed && touch->offset >= SPACE_HOST_START;
    if (inside && !is_guarded)
        return space_protect(region.offset, region.size, PROT_READ | PROT_WRITE);
    return space_protect(touch->offset, 1, PROT_READ | PROT_WRITE);
}

/* The fault is synchronous, in the program's own access to our memory, so the thread holds none of
 * the locks that a report takes. */
static bool filter_fault(const siginfo_t *info, ucontext_t *context) {
    if (info->si_signo != SIGSEGV || info->si_code != SEGV_ACCERR) return false;
    struct touch touch = {
        .offset = space_offset(info->si_addr),
        .writes = context->uc_mcontext.gregs[REG_ERR] & FAULT_IS_WRITE,
        .instruction = (uintptr_t)context->uc_mcontext.gregs[REG_RIP],
    };
    int saved_errno = errno;
    bool handled = touch.offset < SPACE_BYTES && judge_touch(&touch);
    errno = saved_errno;
    return handled;
}

void guard_watch_faults(void) { cpu_signals_intercept(filter_fault); }
