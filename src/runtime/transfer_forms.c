/* From the parameters of HIP's copy and fill calls to a `struct transfer`. */
#include "runtime/allocation.h"
#include "runtime/registry.h"
#include "runtime/texture/array.h"
#include "runtime/transfer.h"

static struct transfer refused(hipError_t status) { return (struct transfer){.status = status}; }

static bool is_kind(hipMemcpyKind kind) {
    return kind <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU;
}

static bool is_within_device(hipMemcpyKind kind) {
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
        allocation.origin != ORIGIN_REGISTERED &&
        offset >= allocation_room(&allocation, memory.ptr))
        return hipErrorInvalidValue;
    *side = (struct transfer_side){(char *)memory.ptr + offset, memory.pitch, slice_pitch, false};
    return hipSuccess;
}

static struct transfer copy_box(const hipMemcpy3DParms *copy) {
    if (!is_kind(copy->kind)) return refused(hipErrorInvalidMemcpyDirection);
    struct transfer transfer = {.extent = copy->extent};
    if (transfer_is_empty(&transfer)) return transfer;
    transfer.status = find_corner(copy->dstPtr, copy->dstPos, copy->extent, &transfer.to);
    if (!transfer.status)
        transfer.status = find_corner(copy->srcPtr, copy->srcPos, copy->extent, &transfer.from);
    transfer.to.on_device = copy->kind == hipMemcpyHostToDevice || is_within_device(copy->kind);
    transfer.from.on_device = copy->kind == hipMemcpyDeviceToHost || is_within_device(copy->kind);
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

static struct transfer copy_with_arrays(hipMemcpy3DParms copy, bool in_texels) {
    hipError_t status = arrays_resolve(&copy, in_texels);
    return status ? refused(status) : copy_box(&copy);
}

struct transfer copy_3d(const hipMemcpy3DParms *copy) {
    if (!copy) return refused(hipErrorInvalidValue);
    return copy_with_arrays(*copy, true);
}

static void *driver_address(hipMemoryType type, const void *host, hipDeviceptr_t device) {
    if (type == hipMemoryTypeHost || type == hipMemoryTypeUnregistered) return (void *)host;
    bool is_device =
        type == hipMemoryTypeDevice || type == hipMemoryTypeUnified || type == hipMemoryTypeManaged;
    return is_device ? device : NULL;
}

/* A pitch or a height of 0 means that there is no gap. */
static size_t or_else(size_t given, size_t fallback) { return given ? given : fallback; }

struct transfer copy_driver_3d(const HIP_MEMCPY3D *copy) {
    if (!copy) return refused(hipErrorInvalidValue);
    size_t width = copy->WidthInBytes, height = copy->Height;
    hipMemcpy3DParms box = {
        .srcArray = copy->srcMemoryType == hipMemoryTypeArray ? copy->srcArray : NULL,
        .dstArray = copy->dstMemoryType == hipMemoryTypeArray ? copy->dstArray : NULL,
        .srcPos = {copy->srcXInBytes, copy->srcY, copy->srcZ},
        .srcPtr = {driver_address(copy->srcMemoryType, copy->srcHost, copy->srcDevice),
                   or_else(copy->srcPitch, width), width, or_else(copy->srcHeight, height)},
        .dstPos = {copy->dstXInBytes, copy->dstY, copy->dstZ},
        .dstPtr = {driver_address(copy->dstMemoryType, copy->dstHost, copy->dstDevice),
                   or_else(copy->dstPitch, width), width, or_else(copy->dstHeight, height)},
        .extent = {width, height, copy->Depth},
        .kind = hipMemcpyDefault,
    };
    struct transfer transfer = copy_with_arrays(box, false);
    transfer.to.on_device = copy->dstMemoryType == hipMemoryTypeDevice;
    transfer.from.on_device = copy->srcMemoryType == hipMemoryTypeDevice;
    if (transfer.status == hipErrorInvalidPitchValue) transfer.status = hipErrorInvalidValue;
    return transfer;
}

struct transfer copy_driver_2d(const hip_Memcpy2D *copy) {
    if (!copy) return refused(hipErrorInvalidValue);
    return copy_driver_3d(&(HIP_MEMCPY3D){
        .srcXInBytes = copy->srcXInBytes,
        .srcY = copy->srcY,
        .srcMemoryType = copy->srcMemoryType,
        .srcHost = copy->srcHost,
        .srcDevice = copy->srcDevice,
        .srcArray = copy->srcArray,
        .srcPitch = copy->srcPitch,
        .dstXInBytes = copy->dstXInBytes,
        .dstY = copy->dstY,
        .dstMemoryType = copy->dstMemoryType,
        .dstHost = copy->dstHost,
        .dstDevice = copy->dstDevice,
        .dstArray = copy->dstArray,
        .dstPitch = copy->dstPitch,
        .WidthInBytes = copy->WidthInBytes,
        .Height = copy->Height,
        .Depth = 1,
    });
}

/* `usual` is the direction between the variable and the host. */
static hipError_t find_in_symbol(const void *symbol, size_t bytes, size_t offset,
                                 hipMemcpyKind kind, hipMemcpyKind usual, void **address) {
    size_t size = 0;
    hipError_t status = registry_variable(symbol, address, &size);
    if (status) return status;
    if (offset > size || bytes > size - offset) return hipErrorInvalidValue;
    *address = (char *)*address + offset;
    bool fits = kind == usual || kind == hipMemcpyDefault || is_within_device(kind);
    return fits ? hipSuccess : hipErrorInvalidMemcpyDirection;
}

struct transfer copy_to_symbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
    void *to = NULL;
    hipError_t status = find_in_symbol(symbol, bytes, offset, kind, hipMemcpyHostToDevice, &to);
    return status ? refused(status) : copy_1d(to, from, bytes, kind);
}

struct transfer copy_from_symbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                 hipMemcpyKind kind) {
    void *from = NULL;
    hipError_t status = find_in_symbol(symbol, bytes, offset, kind, hipMemcpyDeviceToHost, &from);
    return status ? refused(status) : copy_1d(to, from, bytes, kind);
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

struct transfer fill_1d(void *to, uint32_t pattern, uint32_t pattern_bytes, size_t count) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, pattern_bytes, &bytes)) return refused(hipErrorInvalidValue);
    struct transfer transfer = fill_2d(to, bytes, (int)pattern, bytes, 1);
    if (pattern_bytes > 1) transfer.pattern = pattern;
    transfer.pattern_bytes = pattern_bytes;
    return transfer;
}
