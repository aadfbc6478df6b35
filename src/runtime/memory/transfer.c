#include "runtime/memory/transfer.h"

#include "contract/settings.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/target.h"
#include "runtime/core/wait.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/managed_variable.h"

/* One side of a transfer, as the index knows it. */
struct located_side {
    struct memory_region region;
    size_t span;                  /* from the first byte to the last */
    struct allocation allocation; /* all zero for pageable memory */
};

/* Joins rows and slices that follow each other without a gap. */
static struct transfer simplified(struct transfer transfer) {
    hipExtent *extent = &transfer.extent;
    struct transfer_side *to = &transfer.to, *from = transfer.pattern_bytes ? to : &transfer.from;
    size_t rows = 0, bytes = 0;
    bool even_slices = to->slice_pitch == to->row_pitch * extent->height &&
                       from->slice_pitch == from->row_pitch * extent->height;
    if (even_slices && !__builtin_mul_overflow(extent->height, extent->depth, &rows))
        *extent = make_hipExtent(extent->width, rows, 1);
    bool dense = to->row_pitch == extent->width && from->row_pitch == extent->width;
    if (dense && !__builtin_mul_overflow(extent->width, extent->height, &bytes))
        *extent = make_hipExtent(bytes, 1, extent->depth);
    if (extent->height == 1 && extent->depth > 1) {
        *extent = make_hipExtent(extent->width, extent->depth, 1);
        to->row_pitch = to->slice_pitch;
        from->row_pitch = from->slice_pitch;
    }
    if (extent->height == 1) to->row_pitch = from->row_pitch = extent->width;
    if (extent->depth == 1) {
        to->slice_pitch = to->row_pitch * extent->height;
        from->slice_pitch = from->row_pitch * extent->height;
    }
    return transfer;
}

static bool measure(const struct transfer_side *side, hipExtent extent, size_t *span) {
    size_t rows = 0, slices = 0;
    return !__builtin_mul_overflow(extent.height - 1, side->row_pitch, &rows) &&
           !__builtin_mul_overflow(extent.depth - 1, side->slice_pitch, &slices) &&
           !__builtin_add_overflow(rows, slices, span) &&
           !__builtin_add_overflow(*span, extent.width, span) && *span <= PTRDIFF_MAX;
}

static hipError_t locate(const struct transfer_side *side, hipExtent extent, hipMemAccessFlags use,
                         struct located_side *place) {
    *place = (struct located_side){
        .region = {side->address, side->row_pitch, side->slice_pitch, MEMORY_PAGEABLE}};
    if (!side->address || !measure(side, extent, &place->span)) return hipErrorInvalidValue;
    struct allocation found;
    bool is_known = allocation_find(side->address, &found);
    if (!is_known && !reservation_find(side->address, &found)) return hipSuccess;
    if (!is_known || place->span > allocation_reach(&found, side->address, place->span, use)) {
        devices_notify((struct notice){NOTICE_REFUSED_RANGE, side->address, place->span});
        return hipErrorInvalidValue;
    }
    hipError_t status = found.provider ? hipSuccess : managed_variable_pin(side->address, &found);
    place->allocation = found;
    place->region.kind = is_managed_variable(&found) ? MEMORY_PINNED : found.kind;
    return status;
}

/* Programs get away with naming the wrong direction, so host memory may stand where device memory
 * is claimed. The copy is refused if neither side is device memory, or if the address is unmapped.
 * Later releases of ROCm 7 let only a copy within the device get away with it. */
static bool is_believable(const struct transfer_side *side, const struct transfer_side *opposite,
                          const struct located_side *place, const struct located_side *other) {
    if (!side->on_device || place->allocation.base) return true;
    if (!opposite->on_device && target_is_strict()) return false;
    bool other_is_device =
        other->region.kind == MEMORY_DEVICE || other->region.kind == MEMORY_MANAGED;
    return other_is_device && memory_is_mapped(side->address, place->span);
}

/* The device that must do the work, if a stream of `device` cannot. */
static struct device *sole_reacher(const struct located_side *place, const struct device *device) {
    struct device *owner = place->allocation.provider;
    bool closed = place->region.kind == MEMORY_DEVICE && !devices_share_platform(owner, device) &&
                  !device_can(owner).memory_on_host;
    return closed ? owner : NULL;
}

/* To a GPU, a CPU's device memory is pageable memory. */
static struct memory_region seen_by(const struct located_side *place, const struct device *device) {
    struct memory_region region = place->region;
    const struct device *owner = place->allocation.provider;
    if (owner && !devices_share_platform(owner, device) && device_can(owner).memory_on_host)
        region.kind = MEMORY_PAGEABLE;
    return region;
}

static bool is_own_memory(const struct located_side *place, const struct device *device) {
    return place->region.kind == MEMORY_DEVICE && place->allocation.device == device &&
           !place->allocation.synchronous;
}

static hipError_t set_lent(struct allocation *allocation, void *unused) {
    (void)unused;
    allocation->lent = true;
    return hipSuccess;
}

/* Returns whether the memory is another device's. */
static bool borrow(const struct located_side *place, const struct device *device) {
    const struct allocation *allocation = &place->allocation;
    bool foreign = allocation->device && allocation->device != device;
    if (foreign && !allocation->lent) allocation_edit(allocation->base, set_lent, NULL);
    return foreign;
}

/* A synchronous call on another device's memory also follows the work of that device. */
static hipError_t follow_owner(const struct located_side *place, const struct device *device) {
    struct device *owner = place->allocation.device;
    if (place->region.kind != MEMORY_DEVICE || owner == device) return hipSuccess;
    return device_wait_for_null_stream(owner);
}

static hipError_t prepare_copy(const struct transfer *transfer, const struct located_side *to,
                               const struct located_side *from, struct device *device,
                               struct work *work) {
    if (!is_believable(&transfer->to, &transfer->from, to, from) ||
        !is_believable(&transfer->from, &transfer->to, from, to))
        return hipErrorInvalidValue;
    work->elsewhere =
        sole_reacher(to, device) ? sole_reacher(to, device) : sole_reacher(from, device);
    const struct device *worker = work->elsewhere ? work->elsewhere : device;
    hipExtent extent = transfer->extent;
    struct copy_command copy = {seen_by(to, worker), seen_by(from, worker), extent.width,
                                extent.height, extent.depth};
    bool pageable = copy.to.kind == MEMORY_PAGEABLE || copy.from.kind == MEMORY_PAGEABLE;
    work->command = (struct command){.kind = COMMAND_COPY, .awaited = pageable, .copy = copy};
    return hipSuccess;
}

static hipError_t prepare_fill(const struct transfer *transfer, const struct located_side *to,
                               struct device *device, struct work *work) {
    struct device *owner = to->allocation.provider;
    if (!owner || (uintptr_t)to->region.address % transfer->pattern_bytes)
        return hipErrorInvalidValue;
    if (to->region.kind == MEMORY_DEVICE && owner != device &&
        !(device_can(owner).memory_on_host && device_can(device).memory_on_host))
        work->elsewhere = owner;
    hipExtent extent = transfer->extent;
    struct fill_command fill = {to->region,   extent.width,      extent.height,
                                extent.depth, transfer->pattern, transfer->pattern_bytes};
    work->command = (struct command){.kind = COMMAND_FILL, .fill = fill};
    return hipSuccess;
}

hipError_t transfer_prepare(const struct transfer *transfer, struct device *device,
                            enum transfer_wait wait, struct work *work) {
    if (transfer->status) return transfer->status;
    struct transfer plain = simplified(*transfer);
    struct located_side to, from;
    *work = (struct work){0};
    hipError_t status = locate(&plain.to, plain.extent, hipMemAccessFlagsProtReadWrite, &to);
    if (status) return status;
    if (plain.pattern_bytes) {
        status = prepare_fill(&plain, &to, device, work);
    } else {
        status = locate(&plain.from, plain.extent, hipMemAccessFlagsProtRead, &from);
        if (!status) status = prepare_copy(&plain, &to, &from, device, work);
    }
    if (status) return status;
    work->borrows = borrow(&to, device);
    if (!plain.pattern_bytes) work->borrows |= borrow(&from, device);
    if (wait == TRANSFER_ASYNCHRONOUS) return hipSuccess;

    if (plain.pattern_bytes) from = to;
    work->command.awaited |=
        wait == TRANSFER_AND_WAIT || !is_own_memory(&to, device) || !is_own_memory(&from, device);
    if (wait == TRANSFER_AND_WAIT) return hipSuccess;
    status = follow_owner(&to, device);
    return status ? status : follow_owner(&from, device);
}

/* ROCm and CUDA finish such a copy before they return, though not in a graph. */
static bool stays_on_host(const struct command *command) {
    return command->kind == COMMAND_COPY && command->copy.to.kind == MEMORY_PINNED &&
           command->copy.from.kind == MEMORY_PINNED;
}

hipError_t transfer_run(struct transfer transfer, hipStream_t handle, enum transfer_wait wait) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (!status) status = transfer.status;
    if (!status && wait != TRANSFER_ASYNCHRONOUS)
        status = capture_check(CONFLICT_STREAM_WAIT, stream);
    if (!status && wait == TRANSFER_SYNCHRONOUS && target_is_strict())
        status = capture_check(CONFLICT_ANY_CAPTURE, NULL);
    if (status || transfer_is_empty(&transfer)) return status;
    struct work work;
    status = transfer_prepare(&transfer, stream->device, wait, &work);
    if (status) return status;
    work.command.awaited |= stays_on_host(&work.command);
    return stream_submit_serialized(stream, &work, settings()->serialize_copies);
}
