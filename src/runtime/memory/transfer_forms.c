#include "runtime/memory/transfer_forms.h"

#include "runtime/memory/allocation.h"

struct transfer transfer_refused(hipError_t status) { return (struct transfer){.status = status}; }

static bool is_kind(hipMemcpyKind kind) {
    return kind <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU;
}

bool copy_is_within_device(hipMemcpyKind kind) {
    return kind == hipMemcpyDeviceToDevice || kind == hipMemcpyDeviceToDeviceNoCU;
}

/* The corner `at` of pitched memory, where the box of `extent` must fit the rows and slices. */
static hipError_t find_corner(hipPitchedPtr memory, hipPos at, hipExtent extent,
                              struct transfer_side *side) {
    if (!memory.ptr) return hipErrorInvalidValue;
    if (memory.pitch < extent.width) return hipErrorInvalidPitchValue;
    bool has_slices = extent.depth > 1 || at.z > 0;
    size_t slice_pitch = 0, rows = 0, slices = 0, offset = 0;
    if (at.x > memory.pitch - extent.width ||
        (has_slices && (memory.ysize < extent.height || at.y > memory.ysize - extent.height)) ||
        __builtin_mul_overflow(memory.pitch, has_slices ? memory.ysize : 0, &slice_pitch) ||
        __builtin_mul_overflow(memory.pitch, at.y, &rows) ||
        __builtin_mul_overflow(slice_pitch, at.z, &slices) ||
        __builtin_add_overflow(rows, slices, &offset) ||
        __builtin_add_overflow(offset, at.x, &offset))
        return hipErrorInvalidValue;
    /* A corner beyond the allocation would pass for other memory. */
    struct allocation allocation;
    if (offset && allocation_find(memory.ptr, &allocation) &&
        offset >= allocation_reach(&allocation, memory.ptr, offset + 1, hipMemAccessFlagsProtNone))
        return hipErrorInvalidValue;
    *side = (struct transfer_side){(char *)memory.ptr + offset, memory.pitch, slice_pitch, false};
    return hipSuccess;
}

struct transfer copy_box(const hipMemcpy3DParms *copy) {
    if (!is_kind(copy->kind)) return transfer_refused(hipErrorInvalidMemcpyDirection);
    struct transfer transfer = {.extent = copy->extent};
    if (transfer_is_empty(&transfer)) return transfer;
    transfer.status = find_corner(copy->dstPtr, copy->dstPos, copy->extent, &transfer.to);
    if (!transfer.status)
        transfer.status = find_corner(copy->srcPtr, copy->srcPos, copy->extent, &transfer.from);
    transfer.to.on_device =
        copy->kind == hipMemcpyHostToDevice || copy_is_within_device(copy->kind);
    transfer.from.on_device =
        copy->kind == hipMemcpyDeviceToHost || copy_is_within_device(copy->kind);
    return transfer;
}

struct transfer copy_2d(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                        size_t width, size_t height, hipMemcpyKind kind) {
    return copy_box(&(hipMemcpy3DParms){.dstPtr = {to, to_pitch, width, height},
                                        .srcPtr = {(void *)from, from_pitch, width, height},
                                        .extent = {width, height, 1},
                                        .kind = kind});
}

struct transfer copy_1d(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return copy_2d(to, bytes, from, bytes, bytes, 1, kind);
}

struct transfer fill_3d(hipPitchedPtr to, int value, hipExtent extent) {
    struct transfer transfer = {.extent = extent, .pattern_bytes = 1, .pattern = (uint8_t)value};
    if (!transfer_is_empty(&transfer) &&
        find_corner(to, make_hipPos(0, 0, 0), extent, &transfer.to))
        transfer.status = hipErrorInvalidValue;
    return transfer;
}

struct transfer fill_2d(void *to, size_t pitch, int value, size_t width, size_t height) {
    return fill_3d(make_hipPitchedPtr(to, pitch, width, height), value,
                   make_hipExtent(width, height, 1));
}

struct transfer fill_rows(void *to, size_t pitch, uint32_t pattern, uint32_t pattern_bytes,
                          size_t width, size_t height) {
    if ((width | (height > 1 ? pitch : 0)) % pattern_bytes)
        return transfer_refused(hipErrorInvalidValue);
    struct transfer transfer = fill_2d(to, pitch, (int)pattern, width, height);
    if (pattern_bytes > 1) transfer.pattern = pattern;
    transfer.pattern_bytes = pattern_bytes;
    return transfer;
}

struct transfer fill_1d(void *to, uint32_t pattern, uint32_t pattern_bytes, size_t count) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, pattern_bytes, &bytes))
        return transfer_refused(hipErrorInvalidValue);
    return fill_rows(to, bytes, pattern, pattern_bytes, bytes, 1);
}
