#include "hal/tools/check/guard.h"

#include "hal/tools/check/space.h"

#include <pthread.h>
#include <sys/mman.h>

/* Each guard splits a mapping, of which a process has 65530. Further pages stay open. */
enum { MAX_GUARDS = 2048 };

/* A run of pages that are closed to writes, or if `written` to reads too. */
struct guard {
    uint64_t offset, size;
    bool written;
    unsigned slot; /* of the job */
    uint64_t number;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY(struct guard) guards; /* under `lock` */

/* A page's entry in the space: the latest job that used the page, and whether the job wrote. */
static uint32_t page_mark(const struct check_job *job, bool written) {
    return (uint32_t)job->record.number << 1 | written;
}

void guard_note(struct check_job *job, uint64_t offset, uint64_t size, bool written) {
    uint64_t first = offset / PAGE_BYTES;
    uint64_t last = (offset + size - 1) / PAGE_BYTES;
    /* A system call fails on a closed page. So a long range spares the pages at its ends, where the
     * program may be reading a file into the next part of its buffer. */
    if (last - first >= 2) {
        first += offset % PAGE_BYTES != 0;
        last -= (offset + size) % PAGE_BYTES != 0;
    }
    uint32_t mark = page_mark(job, written);
    for (uint64_t page = first; page <= last; page++) {
        uint32_t old = atomic_load_explicit(&space.pages[page], memory_order_relaxed);
        if (old == mark || old == (mark | 1)) continue;
        pthread_mutex_lock(&lock);
        space.pages[page] = mark;
        if (!ARRAY_TRY_PUSH(&job->host_pages, (uint32_t)page << 1 | written))
            finding_out_of_memory();
        pthread_mutex_unlock(&lock);
    }
}

static bool overlaps(const struct guard *guard, uint64_t offset, uint64_t size) {
    return guard->offset < offset + size && offset < guard->offset + guard->size;
}

/* Gives the range the protection that the guards ask for. The stricter ones come last. */
static void apply_guards(uint64_t offset, uint64_t size) {
    for (int written = 0; written <= 1; written++) {
        ARRAY_FOR_EACH (guard, &guards) {
            if (guard->written != written || !overlaps(guard, offset, size)) continue;
            uint64_t start = guard->offset > offset ? guard->offset : offset;
            uint64_t end = guard->offset + guard->size;
            if (end > offset + size) end = offset + size;
            space_protect(start, end - start, written ? PROT_NONE : PROT_READ);
        }
    }
}

static void add_guard(struct guard guard) {
    struct guard *same = NULL;
    ARRAY_FOR_EACH (other, &guards) {
        if (other->offset == guard.offset && other->size == guard.size &&
            other->written == guard.written && other->slot == guard.slot)
            same = other;
    }
    if (same) {
        *same = guard;
    } else if (guards.count == MAX_GUARDS) {
        return;
    } else if (!ARRAY_TRY_PUSH(&guards, guard)) {
        finding_out_of_memory();
        return;
    }
    apply_guards(guard.offset, guard.size);
}

/* Pages that were only read come first, each kind in rising order. */
static int compare_pages(const void *left, const void *right) {
    uint32_t first = *(const uint32_t *)left;
    uint32_t second = *(const uint32_t *)right;
    if ((first ^ second) & 1) return first & 1 ? 1 : -1;
    return (first > second) - (first < second);
}

void guard_place(struct check_job *job) {
    uint32_t *pages = job->host_pages.items;
    size_t count = job->host_pages.count;
    if (!count) return;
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
            .written = pages[first] & 1,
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

void guard_restore(uint64_t offset, uint64_t size) {
    pthread_mutex_lock(&lock);
    apply_guards(offset, size);
    pthread_mutex_unlock(&lock);
}

void guard_lift(void) { remove_guards(0, 0); }

void guard_forget(uint64_t offset, uint64_t size) { remove_guards(offset, size); }
