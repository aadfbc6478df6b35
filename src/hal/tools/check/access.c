/* The hooks through which kernels read and write memory. */
#include "hal/tools/check/access.h"

#include "hal/tools/check/guard.h"
#include "hal/tools/check/locate.h"
#include "hal/tools/check/publication.h"
#include "hal/tools/check/watchdog.h"

enum { FILL_CHUNK_BYTES = 1024 };

SHADOW_INLINE void note_host_memory(const struct check_thread *thread, uint64_t offset,
                                    uint64_t size, bool written) {
    if (offset >= SPACE_HOST_START) guard_note(thread->block->job, offset, size, written);
}

static void read_target(struct check_thread *thread, const struct check_site *site,
                        const struct check_target *target, uint64_t size) {
    if (target->kind != TARGET_SHADOWED) return;
    locate_check_written(thread, site, target, size);
    if (site->flags & CHECK_UNCONTESTED) return;
    shadow_read(thread, site, target->offset, size);
    note_host_memory(thread, target->offset, size, false);
}

static bool write_target(struct check_thread *thread, const struct check_site *site,
                         const struct check_target *target, const char *value, uint64_t size) {
    if (target->kind == TARGET_PLAIN) memmove(target->data, value, size);
    if (target->kind != TARGET_SHADOWED) return false;
    note_host_memory(thread, target->offset, size, true);
    return shadow_write(thread, site, target->offset, size, target->data, value);
}

/* A kernel's read of unwritten memory is reported once, and not again when the copy is read. */
static bool carries_unwritten(const struct check_thread *thread, const struct check_site *site,
                              const struct check_target *from) {
    bool reported =
        !from->any_written && thread->block->worker && !(site->flags & CHECK_MAY_BE_UNWRITTEN);
    return from->kind == TARGET_SHADOWED && !from->all_written && !reported;
}

static bool can_be_unwritten(const struct check_target *target) {
    return target->kind == TARGET_SHADOWED && target->offset < SPACE_HOST_START;
}

static void take_unwritten(struct check_thread *thread, uint64_t offset, uint32_t size) {
    thread->warp->copying |= UINT64_C(1) << thread_lane(thread);
    thread->unwritten = 0;
    for (uint32_t i = 0; i < size; i++)
        thread->unwritten |= (uint32_t)!shadow_summarize(offset + i, 1).any_written << i;
}

static void leave_unwritten(struct check_thread *thread, const struct check_target *target) {
    uint64_t lane = UINT64_C(1) << thread_lane(thread);
    if (!(thread->warp->copying & lane)) return;
    thread->warp->copying &= ~lane;
    for (uint32_t rest = thread->unwritten; rest && can_be_unwritten(target); rest &= rest - 1)
        shadow_unwrite(target->offset + (unsigned)__builtin_ctz(rest), 1);
}

static __attribute__((noinline)) char *load_any(struct check_thread *thread,
                                                const struct check_site *site, char *address) {
    struct check_target target = locate(thread, site, address, site->size);
    read_target(thread, site, &target, site->size);
    if ((site->flags & CHECK_COPIES) && carries_unwritten(thread, site, &target))
        take_unwritten(thread, target.offset, site->size);
    if (site->flags & CHECK_POLLS) watchdog_poll(thread, site, &target);
    return target.data;
}

/* Whether the access is to whole granules, aligned as it must be, that the host cannot touch. */
SHADOW_INLINE bool is_simple(const struct check_thread *thread, const struct check_site *site,
                             uint64_t offset, uint32_t granules) {
    return site->size == granules * GRANULE_BYTES && offset < SPACE_HOST_START &&
           locate_is_reachable(thread->block, offset) &&
           !(offset & ((site->alignment - 1) | (GRANULE_BYTES - 1)));
}

SHADOW_INLINE bool load_simple(struct check_thread *thread, const struct check_site *site,
                               uint64_t offset, uint32_t granules) {
    if (!is_simple(thread, site, offset, granules)) return false;
    uint64_t first = offset / GRANULE_BYTES;
    for (uint32_t i = 0; i < granules; i++)
        if (state_load(first + i) != STATE_WHOLE) return false;
    for (uint32_t i = 0; i < granules && !(site->flags & CHECK_UNCONTESTED); i++) {
        line_ensure_open(thread->block, (first + i) * GRANULE_BYTES);
        granule_read(thread, site, first + i, cell_for(thread, site) | CELL_BYTES);
    }
    return true;
}

char *anyhip_check_load(struct check_thread *thread, const struct check_site *site, char *address) {
    uint64_t offset = 0;
    char *data = NULL;
    bool done = locate_quickly(thread->block, address, &offset, &data) &&
                !(site->flags & CHECK_POLLS) &&
                (load_simple(thread, site, offset, 1) || load_simple(thread, site, offset, 2) ||
                 load_simple(thread, site, offset, 4));
    return done ? data : load_any(thread, site, address);
}

char *anyhip_check_probe(struct check_thread *thread, const struct check_site *site,
                         char *address) {
    return locate(thread, site, address, site->size).data;
}

void anyhip_check_need(struct check_thread *thread, const struct check_site *site, char *address) {
    if (anyhip_check_is_written(thread, site, address)) return;
    struct check_site strict = *site;
    strict.flags &= ~(uint32_t)(CHECK_MAY_BE_UNWRITTEN | CHECK_MAY_BE_PADDING);
    struct check_target target = {.kind = TARGET_SHADOWED};
    locate_quickly(thread->block, address, &target.offset, &target.data);
    locate_check_written(thread, &strict, &target, site->size);
}

/* The thread of an earlier lane in this store that wrote any of these bytes, or -1. */
static int64_t find_overlapping_lane(const struct check_warp *warp, const char *address,
                                     uint32_t size) {
    for (uint32_t i = 0; i < warp->store_count; i++)
        if ((uintptr_t)warp->stores[i].address - (uintptr_t)address + size - 1 < (2 * size) - 1)
            return warp->stores[i].thread;
    return -1;
}

/* Lockstep orders a warp's stores, but not the lanes within one. `address` is null for a store
 * that the shadow does not follow. */
SHADOW_INLINE void compare_lanes(struct check_thread *thread, const struct check_site *site,
                                 const char *address, uint64_t offset, bool changed,
                                 uint64_t lanes) {
    struct check_warp *warp = thread->warp;
    uintptr_t start = (uintptr_t)address;
    bool clashes = changed || (warp->store_changed && (site->flags & CHECK_ACCUMULATES));
    if (!warp->lanes_to_store) {
        warp->lanes_to_store = lanes;
        warp->store_count = 0;
        warp->store_changed = false;
        warp->lowest_store = warp->highest_store = start;
    } else if (clashes && address && start < warp->highest_store + site->size &&
               start + site->size > warp->lowest_store) {
        int64_t other = find_overlapping_lane(warp, address, site->size);
        if (other >= 0) race_report_lanes(thread, site, offset, (uint32_t)other);
    }
    warp->store_changed |= changed;
    warp->lanes_to_store &= warp->lanes_to_store - 1;
    if (start < warp->lowest_store) warp->lowest_store = start;
    if (start > warp->highest_store) warp->highest_store = start;
    warp->stores[warp->store_count++] = (struct lane_store){address, thread->index};
}

static __attribute__((noinline)) void store_any(struct check_thread *thread,
                                                const struct check_site *site, char *address,
                                                const char *value, uint64_t lanes) {
    struct check_target target = locate(thread, site, address, site->size);
    bool changed = write_target(thread, site, &target, value, site->size);
    leave_unwritten(thread, &target);
    compare_lanes(thread, site, target.kind == TARGET_SHADOWED ? address : NULL, target.offset,
                  changed, lanes);
}

void anyhip_check_store(struct check_thread *thread, const struct check_site *site, char *address,
                        const char *value, uint64_t lanes) {
    uint64_t offset = 0;
    char *data = NULL;
    if (!locate_quickly(thread->block, address, &offset, &data) ||
        !is_simple(thread, site, offset, 1) || state_load(offset / GRANULE_BYTES) < STATE_EXISTS ||
        thread->warp->copying) {
        store_any(thread, site, address, value, lanes);
        return;
    }
    line_ensure_open(thread->block, offset);
    bool changed = granule_write(thread, site, offset / GRANULE_BYTES,
                                 cell_for(thread, site) | CELL_BYTES, data, value, GRANULE_BYTES);
    compare_lanes(thread, site, address, offset, changed, lanes);
}

static void fill_target(struct check_thread *thread, const struct check_site *site,
                        struct check_target target, uint32_t pattern, uint64_t size) {
    uint32_t chunk[FILL_CHUNK_BYTES / sizeof pattern];
    for (size_t i = 0; i < COUNT_OF(chunk) && i * sizeof pattern < size; i++) chunk[i] = pattern;
    for (uint64_t done = 0; done < size && target.kind != TARGET_REFUSED; done += sizeof chunk) {
        uint64_t part = size - done < sizeof chunk ? size - done : sizeof chunk;
        if (target.kind == TARGET_PLAIN)
            memcpy(target.data + done, chunk, part);
        else
            shadow_write(thread, site, target.offset + done, part, target.data + done,
                         (const char *)chunk);
    }
    if (target.kind == TARGET_SHADOWED) note_host_memory(thread, target.offset, size, true);
}

void access_fill(struct check_thread *thread, const struct check_site *site, char *to,
                 uint32_t pattern, uint64_t size) {
    if (size) fill_target(thread, site, locate(thread, site, to, size), pattern, size);
}

void anyhip_check_fill(struct check_thread *thread, const struct check_site *site, char *to,
                       uint32_t byte, uint64_t size) {
    access_fill(thread, site, to, (byte & 0xff) * 0x01010101U, size);
}

/* `data` is what the source held when it was read. */
static void write_copy(struct check_thread *thread, const struct check_site *site, char *to,
                       const struct check_target *source, const char *data, uint64_t size) {
    struct check_target target = locate(thread, site + 1, to, size);
    if (source->kind == TARGET_REFUSED) {
        fill_target(thread, site + 1, target, 0, size);
        return;
    }
    bool overlap = (uintptr_t)target.data - (uintptr_t)source->data + size - 1 < (2 * size) - 1;
    char *saved = overlap ? malloc(size) : NULL;
    if (overlap && !saved) {
        block_give_up(thread->block->job);
        return;
    }
    write_target(thread, site + 1, &target, saved ? memcpy(saved, data, size) : data, size);
    free(saved);
    if (!overlap && carries_unwritten(thread, site, source) && can_be_unwritten(&target))
        shadow_carry_unwritten(target.offset, source->offset, size);
}

void anyhip_check_copy(struct check_thread *thread, const struct check_site *site, char *to,
                       char *from, uint64_t size) {
    if (!size) return;
    struct check_target source = locate(thread, site, from, size);
    if (source.kind != TARGET_REFUSED) read_target(thread, site, &source, size);
    write_copy(thread, site, to, &source, source.data, size);
}

struct check_copy {
    struct check_target source;
    char data[];
};

struct check_copy *anyhip_check_begin_copy(struct check_thread *thread,
                                           const struct check_site *site, char *from,
                                           uint64_t size) {
    struct check_target source = locate(thread, site, from, size);
    struct check_copy *copy = malloc(sizeof *copy + (source.kind == TARGET_REFUSED ? 0 : size));
    if (!copy) block_leave_kernel();
    copy->source = source;
    if (copy->source.kind == TARGET_REFUSED) return copy;
    read_target(thread, site, &copy->source, size);
    memcpy(copy->data, copy->source.data, size);
    return copy;
}

void anyhip_check_end_copy(struct check_thread *thread, const struct check_site *site, char *to,
                           struct check_copy *copy, uint64_t size) {
    write_copy(thread, site, to, &copy->source, copy->data, size);
    free(copy);
}

uint32_t anyhip_check_is_written(struct check_thread *thread, const struct check_site *site,
                                 char *address) {
    uint64_t offset = 0;
    if (!locate_quickly(thread->block, address, &offset, &address)) return true;
    struct shadow_summary summary = shadow_summarize(offset, site->size);
    return summary.any_written || summary.existing < site->size;
}

void anyhip_check_moved(struct check_thread *thread, const struct check_site *site, char *address,
                        uint32_t written) {
    uint64_t offset = 0;
    if (!written && locate_quickly(thread->block, address, &offset, &address))
        shadow_unwrite(offset, site->size);
}

static bool will_change(const struct check_site *site, const struct check_target *target,
                        uint64_t operand) {
    if (site->action == CHECK_READ) return false;
    if (site->change == CHECK_CHANGES_ALWAYS || !target->all_written) return true;
    if (site->change == CHECK_CHANGES_UNLESS_ZERO) return operand != 0;
    bool held = memcmp(target->data, &operand, site->size) == 0;
    return held == (site->change == CHECK_CHANGES_IF_HELD);
}

char *anyhip_check_atomic(struct check_thread *thread, const struct check_site *site, char *address,
                          uint64_t operand) {
    if ((site->flags & CHECK_VOLATILE_DATA) && window_holds(&thread->block->shared, address))
        return load_any(thread, site, address);
    struct check_target target = locate(thread, site, address, site->size);
    if (site->action != CHECK_READ) signal_release(thread, site, address);
    if (target.kind == TARGET_SHADOWED) {
        if (site->action != CHECK_WRITE) locate_check_written(thread, site, &target, site->size);
        bool changes = will_change(site, &target, operand);
        shadow_atomic(thread, site, target.offset, site->size, changes);
        note_host_memory(thread, target.offset, site->size, site->action != CHECK_READ);
    }
    if (site->flags & CHECK_POLLS) watchdog_poll(thread, site, &target);
    return target.data;
}
