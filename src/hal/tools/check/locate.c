#include "hal/tools/check/locate.h"

#include "hal/cpu/plan.h"
#include "hal/cpu/services.h"
#include "hal/tools/check/describe.h"

#include <inttypes.h>
#include <stdalign.h>
#include <sys/mman.h>

enum {
    /* Padding shares an aligned stretch of this many bytes with a member. */
    PADDING_REACH = 16,
    /* An address this close to shared memory has strayed from there. */
    SHARED_NEIGHBOURHOOD = 64 << 10,
};

static alignas(CPU_MEMORY_ALIGNMENT) char zeros[CHECK_STAND_IN_BYTES];
static alignas(
    CPU_MEMORY_ALIGNMENT) char scrap[CHECK_STAND_IN_BYTES]; /* written by all; never needed */

static char *stand_in(const struct check_site *site) {
    return site->action == CHECK_READ ? zeros : scrap;
}

static bool begin_finding(struct finding *finding, enum finding_kind kind,
                          const struct check_access *access) {
    return finding_begin(finding, kind, access_key(access), 0);
}

static void report_missing(const struct check_thread *thread, const struct check_site *site,
                           uint64_t offset, uint64_t size) {
    struct check_region region;
    bool freed = space_find_nearest(offset, &region) && (region.freed || region.paused) &&
                 offset - region.offset < region.size;
    struct check_access access = thread_access(thread, site);
    struct finding finding;
    if (!begin_finding(&finding, freed ? FINDING_USE_AFTER_FREE : FINDING_OUT_OF_BOUNDS, &access))
        return;
    describe_access(&finding, &access, "%s %s", phrase_action(site, size).text,
                    freed ? "after free" : "out of bounds");
    describe_memory(&finding, offset);
    finding_send(&finding);
}

/* The address exists, but does not suit the access. */
static void report_unfit(const struct check_thread *thread, const struct check_site *site,
                         enum finding_kind kind, uint64_t offset, uint64_t size) {
    struct check_access access = thread_access(thread, site);
    struct finding finding;
    if (!begin_finding(&finding, kind, &access)) return;
    if (kind == FINDING_MISALIGNED)
        describe_access(&finding, &access, "misaligned %s, which needs a multiple of %u,",
                        phrase_action(site, size).text, site->alignment);
    else
        describe_access(&finding, &access, "%s in another device's memory, without peer access,",
                        phrase_action(site, size).text);
    describe_memory(&finding, offset);
    if (kind == FINDING_PEER_MEMORY) describe_launch(&finding, access.job);
    finding_send(&finding);
}

char *anyhip_check_stray(struct check_thread *thread, const struct check_site *site, int64_t offset,
                         uint64_t size, uint64_t variable_bytes) {
    bool inside =
        offset >= 0 && size <= variable_bytes && (uint64_t)offset <= variable_bytes - size;
    if (size == 0) return NULL;
    struct check_access access = thread_access(thread, site);
    struct finding finding;
    if (begin_finding(&finding, inside ? FINDING_MISALIGNED : FINDING_OUT_OF_BOUNDS, &access)) {
        if (inside)
            describe_access(&finding, &access, "misaligned %s, which needs a multiple of %u,",
                            phrase_action(site, size).text, site->alignment);
        else
            describe_access(&finding, &access, "%s out of bounds", phrase_action(site, size).text);
        describe_variable(&finding, site->object, offset, variable_bytes);
        finding_send(&finding);
    }
    return inside ? NULL : stand_in(site);
}

static bool is_mapped(const char *address) {
    unsigned char resident = 0;
    return mincore((void *)(address - ((uintptr_t)address % PAGE_BYTES)), 1, &resident) == 0;
}

static void report_foreign(struct check_thread *thread, const struct check_site *site,
                           const char *address, uint64_t size) {
    const struct window *shared = &thread->block->shared;
    int64_t distance = (int64_t)((uintptr_t)address - (uintptr_t)shared->start);
    if (shared->size && distance > -SHARED_NEIGHBOURHOOD &&
        distance < (int64_t)shared->size + SHARED_NEIGHBOURHOOD) {
        struct check_site named = *site;
        named.object = "the block's shared memory";
        anyhip_check_stray(thread, &named, distance, size, shared->size);
        return;
    }
    bool mapped = is_mapped(address);
    struct check_access access = thread_access(thread, site);
    struct finding finding;
    if (!begin_finding(&finding, mapped ? FINDING_HOST_MEMORY : FINDING_INVALID_ADDRESS, &access))
        return;
    describe_access(&finding, &access, "%s at %s0x%" PRIxPTR, phrase_action(site, size).text,
                    mapped ? "the plain host address " : "the invalid address ",
                    (uintptr_t)address);
    if (mapped)
        finding_note(&finding, NULL,
                     "a GPU reaches only device, managed, pinned and registered memory");
    describe_launch(&finding, access.job);
    finding_send(&finding);
}

static bool holds(const void *start, uint64_t size, const char *address) {
    return (uintptr_t)address - (uintptr_t)start < size;
}

static bool is_own_memory(const struct check_thread *thread, const char *address) {
    const struct check_block *block = thread->block;
    const char *stack = __builtin_frame_address(0);
    return (thread->frame && holds(stack, (uintptr_t)thread->frame - (uintptr_t)stack, address)) ||
           window_holds(&block->scratch, address) ||
           holds(block->worker->arguments, block->job->argument_bytes, address) ||
           window_holds(&block->constants, address);
}

static bool is_grid_workspace(const char *address) {
    const void *workspace = __anyhip_grid_workspace();
    return workspace && holds(workspace, CPU_GRID_WORKSPACE_BYTES, address);
}

/* The block's window on the region outside the space that holds the address, or null. */
static const struct window *find_window(struct check_block *block, const char *address) {
    struct check_region region;
    if (!space_find_outside(address, &region)) return NULL;
    struct window *window = &block->constants;
    if (region.kind == REGION_VARIABLES) window = &block->variables;
    if (region.kind == REGION_REGISTERED) window = &block->registered;
    *window = (struct window){region.address, region.size, region.offset};
    return window;
}

static struct check_target in_window(const struct window *window, char *address) {
    return (struct check_target){.kind = TARGET_SHADOWED,
                                 .data = address,
                                 .offset = window->offset + (uint64_t)(address - window->start)};
}

static struct check_target locate_outside(struct check_thread *thread,
                                          const struct check_site *site, char *address,
                                          uint64_t size) {
    struct check_block *block = thread->block;
    struct check_target plain = {.kind = TARGET_PLAIN, .data = address};
    struct check_target refused = {.kind = TARGET_REFUSED, .data = stand_in(site)};
    if (window_holds(&block->variables, address)) return in_window(&block->variables, address);
    if (window_holds(&block->registered, address)) return in_window(&block->registered, address);
    if (address == zeros || address == scrap) return refused;
    if (block->worker && (is_own_memory(thread, address) || is_grid_workspace(address)))
        return plain;
    const struct window *window = find_window(block, address);
    if (window) return window == &block->constants ? plain : in_window(window, address);
    if (!block->worker && block->job->record.kind != JOB_LIBRARY) return plain;
    report_foreign(thread, site, address, size);
    return refused;
}

struct check_target locate(struct check_thread *thread, const struct check_site *site,
                           char *address, uint64_t size) {
    struct check_target target = {.kind = TARGET_SHADOWED};
    if (!locate_quickly(thread->block, address, &target.offset, &target.data))
        target = locate_outside(thread, site, address, size);
    if (target.kind != TARGET_SHADOWED) return target;

    struct shadow_summary summary = shadow_summarize(target.offset, size);
    if (!summary.all_written && summary.existing == size && target.offset >= SPACE_HOST_START) {
        space_mark_touched_pages(target.offset, size);
        summary = shadow_summarize(target.offset, size);
    }
    if (summary.existing < size) {
        /* A copy may run on from registered memory into the host's other memory. */
        if (thread->block->job->record.kind == JOB_COPY &&
            window_holds(&thread->block->registered, address))
            return (struct check_target){.kind = TARGET_PLAIN, .data = address};
        report_missing(thread, site, target.offset, size);
        return (struct check_target){.kind = TARGET_REFUSED, .data = stand_in(site)};
    }
    if (!locate_is_reachable(thread->block, target.offset))
        report_unfit(thread, site, FINDING_PEER_MEMORY, target.offset, size);
    /* The alignment within a known variable has been checked already. */
    if (!site->object && (target.offset & (site->alignment - 1)))
        report_unfit(thread, site, FINDING_MISALIGNED, target.offset, size);
    target.any_written = summary.any_written;
    target.all_written = summary.all_written;
    return target;
}

static bool has_written_neighbour(uint64_t offset) {
    uint64_t first = (offset - (offset % PADDING_REACH)) / GRANULE_BYTES;
    for (uint64_t i = 0; i < PADDING_REACH / GRANULE_BYTES; i++)
        if (state_load(first + i) & STATE_WRITTEN) return true;
    return false;
}

void locate_check_written(const struct check_thread *thread, const struct check_site *site,
                          const struct check_target *target, uint64_t size) {
    if (target->any_written || (site->flags & CHECK_MAY_BE_UNWRITTEN) ||
        ((site->flags & CHECK_MAY_BE_PADDING) && has_written_neighbour(target->offset)))
        return;
    struct check_access access = thread_access(thread, site);
    bool in_kernel = access.job->kind == JOB_LAUNCH;
    struct finding finding;
    if (!begin_finding(&finding, in_kernel ? FINDING_UNWRITTEN_READ : FINDING_UNWRITTEN_COPY,
                       &access))
        return;
    describe_access(&finding, &access, "%s that nothing wrote,", phrase_action(site, size).text);
    describe_memory(&finding, target->offset);
    finding_send(&finding);
}

void anyhip_check_unset(struct check_thread *thread, const struct check_site *site) {
    struct check_access access = thread_access(thread, site);
    struct finding finding;
    if (!begin_finding(&finding, FINDING_UNWRITTEN_READ, &access)) return;
    describe_access(&finding, &access, "use of a local variable that nothing wrote,");
    finding_send(&finding);
}
