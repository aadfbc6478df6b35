#include "runtime/memory/advice.h"

#include "runtime/core/capture_hooks.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/memory/allocator.h"

enum { PAGE_BYTES = 4096 };

/* A place is a device's ordinal or hipCpuDeviceId, counted from hipInvalidDeviceId, so 0 is none.
 */
struct page_advice {
    uint64_t accessed_by; /* a bit for each place */
    uint8_t preferred, prefetched;
    bool read_mostly, coarse;
};

/* A prefetch is noted like advice. */
enum { ADVICE_PREFETCHED = 0 };

struct advice_note {
    const char *address;
    size_t bytes;
    unsigned advice;
    uint8_t place;
};

static uint8_t place_of(int device) { return (uint8_t)(device - hipInvalidDeviceId); }

static size_t page_of(const struct allocation *allocation, const char *address) {
    return (size_t)(address - allocation->base) / PAGE_BYTES;
}

static void apply(struct page_advice *page, const struct advice_note *note) {
    switch (note->advice) {
    case hipMemAdviseSetReadMostly: page->read_mostly = true; break;
    case hipMemAdviseUnsetReadMostly: page->read_mostly = false; break;
    case hipMemAdviseSetPreferredLocation: page->preferred = note->place; break;
    case hipMemAdviseUnsetPreferredLocation: page->preferred = 0; break;
    case hipMemAdviseSetAccessedBy: page->accessed_by |= UINT64_C(1) << note->place; break;
    case hipMemAdviseUnsetAccessedBy: page->accessed_by &= ~(UINT64_C(1) << note->place); break;
    case hipMemAdviseSetCoarseGrain: page->coarse = true; break;
    case hipMemAdviseUnsetCoarseGrain: page->coarse = false; break;
    default: page->prefetched = note->place;
    }
}

static hipError_t take_note(struct allocation *allocation, void *argument) {
    const struct advice_note *note = argument;
    if (note->bytes > allocation_room(allocation, note->address)) return hipErrorInvalidValue;
    if (!allocation->advice)
        allocation->advice = calloc(allocation->bytes / PAGE_BYTES + 1, sizeof *allocation->advice);
    if (!allocation->advice) return hipErrorOutOfMemory;
    size_t last = page_of(allocation, note->address + note->bytes - 1);
    for (size_t i = page_of(allocation, note->address); i <= last; i++)
        apply(&allocation->advice[i], note);
    return hipSuccess;
}

/* Hints may also name plain host memory, on a device that reaches it. The allocation is then all
 * zero. */
static hipError_t find_range(const void *address, size_t bytes, const struct device *device,
                             struct allocation *allocation) {
    if (!address || !bytes) return hipErrorInvalidValue;
    bool valid = device->properties.pageableMemoryAccess;
    *allocation = (struct allocation){0};
    if (allocation_find(address, allocation))
        valid =
            (allocation->kind == MEMORY_MANAGED || (valid && allocation->kind == MEMORY_PINNED)) &&
            bytes <= allocation_room(allocation, address);
    else
        valid = valid && memory_is_mapped(address, bytes);
    return valid ? hipSuccess : hipErrorInvalidValue;
}

/* To the device that made the memory, a device of another platform counts as the host. */
static hipError_t find_place(int ordinal, const struct allocation *allocation,
                             struct backend_device **place) {
    struct device *device = NULL;
    hipError_t status = ordinal == hipCpuDeviceId ? hipSuccess : device_find(ordinal, &device);
    bool is_known =
        device && allocation->provider && devices_share_platform(device, allocation->provider);
    *place = is_known ? device->inner : NULL;
    return status;
}

hipError_t advice_give(const void *address, size_t bytes, hipMemoryAdvise advice, int ordinal) {
    bool is_about_grain =
        advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain;
    if (!is_about_grain &&
        (advice < hipMemAdviseSetReadMostly || advice > hipMemAdviseUnsetAccessedBy))
        return hipErrorInvalidValue;
    if (advice <= hipMemAdviseUnsetReadMostly) ordinal = hipCpuDeviceId; /* it names no device */
    struct device *device = NULL;
    struct allocation allocation;
    struct backend_device *about = NULL;
    hipError_t status = device_current(&device);
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (!status) status = find_range(address, bytes, device, &allocation);
    if (!status) status = find_place(ordinal, &allocation, &about);
    if (status || !allocation.base) return status;
    const struct device *provider = allocation.provider;
    if (allocation.origin == ORIGIN_MANAGED && provider->inner->ops->advise && !is_about_grain)
        status = BACKEND_CALL(provider->inner, advise, address, bytes, advice, about);
    struct advice_note note = {address, bytes, advice, place_of(ordinal)};
    return status ? status : allocation_edit(address, take_note, &note);
}

hipError_t advice_prefetch(const void *address, size_t bytes, int ordinal, hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    struct allocation allocation;
    struct work work = {.command = {.kind = COMMAND_PREFETCH, .prefetch = {address, bytes, NULL}}};
    hipError_t status = stream_acquire(handle, &stream);
    if (!status) status = find_range(address, bytes, stream->device, &allocation);
    if (!status) status = find_place(ordinal, &allocation, &work.command.prefetch.to);
    if (status || !allocation.base) return status;
    if (allocation.origin == ORIGIN_MANAGED &&
        devices_share_platform(allocation.provider, stream->device))
        status = stream_submit(stream, &work);
    struct advice_note note = {address, bytes, ADVICE_PREFETCHED, place_of(ordinal)};
    return status ? status : allocation_edit(address, take_note, &note);
}

hipError_t advice_check_range(const void *address, size_t bytes, hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    return status ? status : find_range(address, bytes, stream->device, &(struct allocation){0});
}

hipError_t advice_attach(hipStream_t handle, const void *address, size_t bytes, unsigned flags) {
    SCOPED struct stream *stream = NULL;
    struct allocation allocation;
    hipError_t status = stream_acquire(handle, &stream);
    if (!status) status = find_range(address, bytes ? bytes : 1, stream->device, &allocation);
    if (status) return status;
    bool is_whole = allocation.base ? !bytes || bytes == allocation.bytes : bytes > 0;
    bool is_meaningful = flags == hipMemAttachGlobal || flags == hipMemAttachHost ||
                         (flags == hipMemAttachSingle && stream->role != STREAM_NULL);
    return is_whole && is_meaningful ? hipSuccess : hipErrorInvalidValue;
}

/* ---- Reading hints back */

struct advice_summary {
    const char *address;
    size_t bytes;
    struct page_advice common; /* what holds for every page */
    bool some_coarse, is_managed;
};

static hipError_t summarize(struct allocation *allocation, void *argument) {
    struct advice_summary *summary = argument;
    if (summary->bytes > allocation_room(allocation, summary->address)) return hipErrorInvalidValue;
    summary->is_managed = allocation->kind == MEMORY_MANAGED;
    bool asks_for_fine = allocation->flags == hipDeviceMallocFinegrained;
    if (allocation->kind == MEMORY_DEVICE)
        summary->common.coarse = summary->some_coarse = !asks_for_fine;
    if (!allocation->advice) return hipSuccess;
    struct page_advice *common = &summary->common;
    const struct page_advice *page = &allocation->advice[page_of(allocation, summary->address)];
    const struct page_advice *last =
        &allocation->advice[page_of(allocation, summary->address + summary->bytes - 1)];
    for (*common = *page; page <= last; page++) {
        common->accessed_by &= page->accessed_by;
        if (common->preferred != page->preferred) common->preferred = 0;
        if (common->prefetched != page->prefetched) common->prefetched = 0;
        common->read_mostly &= page->read_mostly;
        common->coarse &= page->coarse;
        summary->some_coarse |= page->coarse;
    }
    return hipSuccess;
}

static void list_places(uint64_t places, int32_t *devices, size_t count) {
    for (size_t i = 0; i < count; i++, places &= places - 1)
        devices[i] = hipInvalidDeviceId + (places ? __builtin_ctzll(places) : 0);
}

static hipError_t read_back(const struct advice_summary *summary, hipMemRangeAttribute attribute,
                            int32_t *value, size_t value_bytes) {
    size_t count = value_bytes / sizeof *value;
    if (!value || !count || value_bytes % sizeof *value ||
        (count > 1 && attribute != hipMemRangeAttributeAccessedBy))
        return hipErrorInvalidValue;
    if (!summary->is_managed && attribute != hipMemRangeAttributeCoherencyMode)
        return hipErrorInvalidValue;
    const struct page_advice *common = &summary->common;
    switch (attribute) {
    case hipMemRangeAttributeReadMostly: *value = common->read_mostly; break;
    case hipMemRangeAttributePreferredLocation:
        *value = hipInvalidDeviceId + common->preferred;
        break;
    case hipMemRangeAttributeLastPrefetchLocation:
        *value = hipInvalidDeviceId + common->prefetched;
        break;
    case hipMemRangeAttributeAccessedBy: list_places(common->accessed_by, value, count); break;
    case hipMemRangeAttributeCoherencyMode:
        *value = common->coarse ? hipMemRangeCoherencyModeCoarseGrain
                                : hipMemRangeCoherencyModeFineGrain;
        if (common->coarse != summary->some_coarse) *value = hipMemRangeCoherencyModeIndeterminate;
        break;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

hipError_t advice_read_back(void **values, const size_t *value_bytes,
                            const hipMemRangeAttribute *attributes, size_t count,
                            const void *address, size_t bytes) {
    struct advice_summary summary = {.address = address, .bytes = bytes};
    hipError_t status = values && value_bytes && attributes && count && bytes
                            ? runtime_start()
                            : hipErrorInvalidValue;
    if (!status) status = allocation_edit(address, summarize, &summary);
    for (size_t i = 0; i < count && !status; i++)
        status = read_back(&summary, attributes[i], values[i], value_bytes[i]);
    return status;
}
