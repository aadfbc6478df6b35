#include "runtime/graph/range.h"

#include "base/clock.h"
#include "base/memory.h"
#include "runtime/graph/lock.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/pool.h"

#include <sys/queue.h>
#include <unistd.h>

enum {
    /* Freed ranges keep their memory up to this much, and as much again as had to be fetched back,
     * as fresh pages are slow. More takes memory from the rest of the program. */
    FIRST_ALLOWANCE_BYTES = 64 << 20,
    /* With more than this share of the device behind freed ranges, a launch that needs memory waits
     * for their work. A larger share lets the host run further ahead. */
    IDLE_SHARE = 8,
    /* Work that takes longer may be waiting for the host, which then goes on if there is memory. */
    PATIENCE_NANOSECONDS = 1000000000,
    POLL_MICROSECONDS = 100,
    /* Freed ranges with unfinished work that an eviction passes over. */
    LOOKS = 16,
};

/* All under the graphs' lock. */
static struct map ranges; /* by address */
static struct account {
    uint64_t counts[hipGraphMemAttrReservedMemHigh + 1];
    TAILQ_HEAD(, range) idle; /* freed longest ago first */
    size_t idle_bytes, extra_allowance;
    struct stream_position stalled; /* a free for which the patience has run out */
} accounts[MAX_DEVICES];

static struct account *account_of(const struct device *device) {
    struct account *account = &accounts[device->ordinal];
    if (TAILQ_EMPTY(&account->idle)) TAILQ_INIT(&account->idle);
    return account;
}

uint64_t *ranges_counts(const struct device *device) { return account_of(device)->counts; }

struct range *range_find(const void *address) { return map_get(&ranges, address); }

static void set_idle(struct range *range, bool idle) {
    struct account *account = account_of(range->device);
    if (range->idle) TAILQ_REMOVE(&account->idle, range, of_idle);
    if (range->idle) account->idle_bytes -= range->bytes;
    range->idle = idle;
    if (idle) TAILQ_INSERT_TAIL(&account->idle, range, of_idle);
    if (idle) account->idle_bytes += range->bytes;
}

/* Like ROCm, we count as reserved only what is in use. */
static void set_used(struct range *range, size_t bytes) {
    uint64_t *counts = ranges_counts(range->device);
    for (uint64_t *count = counts; count < counts + COUNT_OF(accounts[0].counts); count += 2) {
        count[0] += bytes - range->used_bytes;
        if (count[0] > count[1]) count[1] = count[0];
    }
    range->used_bytes = bytes;
    set_idle(range, !bytes && range->separable && range->backed);
}

static void set_freed(struct range *range, struct marker *freed) {
    marker_release(range->freed);
    range->freed = freed;
}

/* ---- Life cycle */

static void return_to_device(const struct range *range) {
    const struct device *device = range->device;
    const struct reservation_ops *hooks = device->inner->ops->reservations;
    if (!range->separable) {
        BACKEND_CALL(device->inner, release, MEMORY_DEVICE, range->address, range->bytes);
        return;
    }
    if (range->backed) hooks->decommit(device->inner, range->address, range->bytes);
    hooks->unreserve(device->inner, range->address, range->bytes);
}

static hipError_t obtain(struct range *range) {
    struct device *device = range->device;
    const struct reservation_ops *hooks = device->inner->ops->reservations;
    void *address = NULL;
    device->active = true;
    hipError_t status =
        hooks ? hooks->reserve(device->inner, range->bytes, &address) : hipErrorNotSupported;
    range->separable = status != hipErrorNotSupported;
    range->backed = !range->separable;
    if (range->backed)
        status = BACKEND_CALL(device->inner, allocate, MEMORY_DEVICE, range->bytes, &address);
    range->address = address;
    return status;
}

hipError_t range_create(struct device *device, size_t bytes, struct range **range) {
    struct range made = {.bytes = bytes, .device = device, .references = 1};
    hipError_t status = obtain(&made);
    if (status == hipErrorOutOfMemory && (ranges_trim(device) || pools_release_unused()))
        status = obtain(&made);
    if (status) return status;
    struct allocation entry = {made.address, 1,      MEMORY_DEVICE,
                               ORIGIN_GRAPH, device, .provider = device};
    struct range *kept = map_try_reserve(&ranges, ranges.count + 1) ? malloc(sizeof *kept) : NULL;
    status = kept ? allocation_add(&entry) : hipErrorOutOfMemory;
    if (status) {
        free(kept);
        return_to_device(&made);
        return status;
    }
    *kept = made;
    map_put_reserved(&ranges, made.address, kept);
    *range = kept;
    return hipSuccess;
}

static hipError_t extend(struct allocation *allocation, void *bytes) {
    if (allocation->bytes < *(size_t *)bytes) allocation->bytes = *(size_t *)bytes;
    return hipSuccess;
}

void range_expose(const struct range *range, size_t bytes) {
    allocation_edit(range->address, extend, &bytes);
}

static void withdraw(struct range *range) {
    struct allocation removed;
    allocation_remove(range->address, ORIGIN_GRAPH, &removed);
    set_idle(range, false);
}

static void destroy(void *range) {
    return_to_device(range);
    free(range);
}

static void destroy_after_work(void *argument) {
    struct range *range = argument;
    struct retiree retiree = {destroy, range, .device = range->device};
    retiree_add_user(&retiree, range->freed);
    if (range->backed) retiree.bytes = range->bytes;
    memory_note_guests(&retiree, &(struct allocation){
                                     .kind = MEMORY_DEVICE, .device = range->device, .lent = true});
    retire(retiree);
}

static void destroy_if_unwanted(struct range *range) {
    if (range->references > 0 || range->used_bytes) return;
    if (range->lost) {
        free(range);
        return;
    }
    withdraw(range);
    map_remove(&ranges, range->address);
    graphs_defer(&range->end, destroy_after_work, range);
}

void range_release(struct range *range) {
    range->references--;
    destroy_if_unwanted(range);
}

void range_free(struct range *range, struct marker *freed) {
    if (range->lost) {
        marker_release(freed);
        return;
    }
    set_freed(range, freed);
    set_used(range, 0);
    destroy_if_unwanted(range);
}

static bool lose_if_of(void *value, void *device) {
    struct range *range = value;
    if (range->device == device || (range->freed && range->freed->device == device))
        set_freed(range, NULL);
    if (range->device != device) return false;
    set_used(range, 0);
    withdraw(range);
    return_to_device(range);
    range->lost = true;
    destroy_if_unwanted(range);
    return true;
}

void ranges_reset(struct device *device) {
    map_remove_if(&ranges, lose_if_of, device);
    *account_of(device) = (struct account){0};
}

/* ---- Moving memory between ranges */

static void evict(const struct device *device, size_t bytes_to_keep, size_t looks) {
    struct account *account = account_of(device);
    struct range *next = TAILQ_FIRST(&account->idle);
    while (next && looks > 0 && account->idle_bytes > bytes_to_keep) {
        struct range *range = next;
        next = TAILQ_NEXT(range, of_idle);
        if (range->freed && !marker_is_reached(range->freed)) {
            looks--;
            continue;
        }
        BACKEND_CALL(device->inner, reservations->decommit, range->address, range->bytes);
        range->backed = false;
        range->was_evicted = true;
        set_freed(range, NULL);
        set_idle(range, false);
    }
}

bool ranges_trim(const struct device *device) {
    size_t before = account_of(device)->idle_bytes;
    evict(device, 0, SIZE_MAX);
    return account_of(device)->idle_bytes < before;
}

/* Returns a reference, or null. */
static struct marker *oldest_free(const struct device *device) {
    const struct range *range = TAILQ_FIRST(&account_of(device)->idle);
    return range ? marker_retain(range->freed) : NULL;
}

/* Releases the lock meanwhile, and consumes the marker. Returns whether it was reached. */
static bool await_unlocked(struct marker *freed, bool endlessly) {
    graphs_unlock(hipSuccess);
    uint64_t deadline = clock_nanoseconds() + PATIENCE_NANOSECONDS;
    if (endlessly) marker_wait(freed, true);
    while (!marker_is_reached(freed) && clock_nanoseconds() < deadline) usleep(POLL_MICROSECONDS);
    bool reached = marker_is_reached(freed);
    marker_release(freed);
    graphs_lock();
    return reached;
}

static void make_room(const struct device *device) {
    struct account *account = account_of(device);
    size_t share = device->properties.totalGlobalMem / IDLE_SHARE;
    for (;;) {
        size_t allowance = FIRST_ALLOWANCE_BYTES + account->extra_allowance;
        evict(device, allowance < share ? allowance : share, LOOKS);
        struct marker *freed = account->idle_bytes > share ? oldest_free(device) : NULL;
        if (!freed) return;
        struct stream_position position = freed->position;
        if (position_covers(account->stalled, position)) {
            marker_release(freed);
            return;
        }
        if (!await_unlocked(freed, false)) account->stalled = position;
    }
}

/* Returns false if there is no more to be had. */
static bool find_more_memory(const struct device *device) {
    graphs_unlock(hipSuccess);
    bool found = memory_release_unused();
    graphs_lock();
    struct marker *freed = found ? NULL : oldest_free(device);
    return freed ? await_unlocked(freed, true) : found;
}

static hipError_t back(struct range *range) {
    const struct device *device = range->device;
    if (range->was_evicted) account_of(device)->extra_allowance += range->bytes;
    make_room(device);
    while (!range->backed && !range->lost) {
        hipError_t status =
            BACKEND_CALL(device->inner, reservations->commit, range->address, range->bytes);
        range->backed = status == hipSuccess;
        if (status && (status != hipErrorOutOfMemory || !find_more_memory(device))) return status;
    }
    return hipSuccess;
}

hipError_t range_use(struct range *range, size_t bytes) {
    graphs_lock();
    hipError_t status = range->backed || range->lost ? hipSuccess : back(range);
    if (range->lost) status = hipErrorContextIsDestroyed;
    if (!status) set_used(range, bytes);
    return graphs_unlock(status);
}
