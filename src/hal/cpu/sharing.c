#include "hal/cpu/sharing.h"

#include "base/map.h"
#include "base/shared_file.h"
#include "hal/cpu/arch.h"
#include "hal/cpu/signals.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Moved at a time. More holds up writers for longer and needs more spare memory; less costs system
 * calls. */
enum { STEP_BYTES = 8 << 20 };

struct file_ticket {
    struct shared_file_place file;
    uint64_t offset;
};
_Static_assert(sizeof(struct file_ticket) <= sizeof(struct memory_ticket), "a ticket holds it");

struct shared_range {
    int file;
    size_t moved; /* less than the range's size only after a failure */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map ranges;         /* by start; under `lock` */
static atomic_size_t range_count; /* written under `lock`; keeps other frees cheap */

static bool is_zero_page(const char *page) {
    return page[0] == 0 && memcmp(page, page + 1, CPU_PAGE_BYTES - 1) == 0;
}

/* Pages of zeros are left out, so memory that was never touched still costs nothing. */
static bool write_pages(int file, const char *start, size_t offset, size_t end) {
    while (offset < end) {
        size_t bytes = 0;
        while (offset + bytes < end && !is_zero_page(start + offset + bytes))
            bytes += CPU_PAGE_BYTES;
        if (bytes && pwrite(file, start + offset, bytes, (off_t)offset) != (ssize_t)bytes)
            return false;
        offset += bytes + CPU_PAGE_BYTES;
    }
    return true;
}

/* A write between the copy and the new mapping would be lost, so writers fault and wait. */
static bool move_step(int file, char *start, size_t offset, size_t bytes) {
    cpu_signals_hold_writers();
    bool moved = mprotect(start + offset, bytes, PROT_READ) == 0 &&
                 write_pages(file, start, offset, offset + bytes) &&
                 mmap(start + offset, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file,
                      (off_t)offset) != MAP_FAILED;
    if (!moved) (void)mprotect(start + offset, bytes, PROT_READ | PROT_WRITE);
    cpu_signals_release_writers();
    return moved;
}

static bool move(struct shared_range *shared, struct page_range range) {
    while (shared->moved < range.bytes) {
        size_t rest = range.bytes - shared->moved, step = rest < STEP_BYTES ? rest : STEP_BYTES;
        if (!move_step(shared->file, range.start, shared->moved, step)) return false;
        shared->moved += step;
    }
    return true;
}

static struct shared_range *add_range(struct page_range range) {
    struct shared_range *shared = calloc(1, sizeof *shared);
    if (shared && map_try_reserve(&ranges, ranges.count + 1)) {
        shared->file = shared_file_create(CPU_MEMORY_FILE, range.bytes);
        if (shared->file >= 0) {
            map_put_reserved(&ranges, range.start, shared);
            range_count++;
            return shared;
        }
    }
    free(shared);
    return NULL;
}

hipError_t cpu_share(struct page_range range, const char *address, struct memory_ticket *ticket) {
    pthread_mutex_lock(&lock);
    struct shared_range *shared = map_get(&ranges, range.start);
    if (!shared) shared = add_range(range);
    hipError_t status =
        shared && move(shared, range)
            ? cpu_ticket_make(shared->file, (uint64_t)(address - range.start), ticket)
            : hipErrorOutOfMemory;
    pthread_mutex_unlock(&lock);
    return status;
}

bool cpu_unshare(const char *start) {
    if (!range_count) return false;
    pthread_mutex_lock(&lock);
    struct shared_range *shared = map_remove(&ranges, start);
    range_count = ranges.count;
    pthread_mutex_unlock(&lock);
    if (!shared) return false;
    close(shared->file);
    free(shared);
    return true;
}

hipError_t cpu_ticket_make(int file, uint64_t offset, struct memory_ticket *ticket) {
    struct file_ticket made = {.offset = offset};
    if (!shared_file_locate(file, CPU_MEMORY_FILE, &made.file)) return hipErrorOperatingSystem;
    memcpy(ticket, &made, sizeof made);
    return hipSuccess;
}

static struct file_ticket read_ticket(const struct memory_ticket *ticket) {
    struct file_ticket contents;
    memcpy(&contents, ticket, sizeof contents);
    return contents;
}

size_t cpu_ticket_lead(const struct memory_ticket *ticket) {
    return read_ticket(ticket).offset % CPU_PAGE_BYTES;
}

hipError_t cpu_ticket_map(const struct memory_ticket *ticket, size_t bytes, char *page,
                          int protection) {
    struct file_ticket contents = read_ticket(ticket);
    size_t lead = cpu_ticket_lead(ticket);
    int file = shared_file_open(contents.file, CPU_MEMORY_FILE);
    if (file < 0) return errno == ENOENT ? hipErrorInvalidDevicePointer : hipErrorOutOfMemory;
    /* Linux rounds the length up by itself, but an emulator with larger pages does not. */
    bool mapped = mmap(page, align_up(lead + bytes, CPU_PAGE_BYTES), protection,
                       MAP_SHARED | MAP_FIXED, file, (off_t)(contents.offset - lead)) != MAP_FAILED;
    close(file);
    return mapped ? hipSuccess : hipErrorOutOfMemory;
}
