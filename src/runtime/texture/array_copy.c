#include "runtime/texture/array_copy.h"

#include "runtime/core/status.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/texture/array.h"

static bool fits(size_t start, size_t length, size_t size) {
    return length <= size && start <= size - length;
}

/* Replaces the array with its memory, and counts x in bytes from then on. */
static hipError_t resolve_side(const struct __hip_surface *memory, size_t unit, hipExtent extent,
                               hipPos *at, hipPitchedPtr *pointer) {
    if (!fits(at->x, extent.width, memory->row_pitch / unit) ||
        !fits(at->y, extent.height, (size_t)memory->height) ||
        !fits(at->z, extent.depth, (size_t)memory->depth))
        return hipErrorInvalidValue;
    at->x *= unit;
    *pointer = make_hipPitchedPtr(memory->texels, memory->row_pitch, memory->row_pitch,
                                  (size_t)memory->height);
    return hipSuccess;
}

/* Rewrites a copy so that pitched pointers stand for its arrays. Where `in_texels` is set, an
 * array's x and the width count its texels, and otherwise bytes. */
static hipError_t arrays_resolve(hipMemcpy3DParms *copy, bool in_texels) {
    struct array from = {0}, to = {0};
    if ((copy->srcArray && (copy->srcPtr.ptr || array_find(copy->srcArray, &from))) ||
        (copy->dstArray && (copy->dstPtr.ptr || array_find(copy->dstArray, &to))))
        return hipErrorInvalidValue;
    if (!copy->srcArray && !copy->dstArray) return hipSuccess;
    int texel_bytes = copy->srcArray ? from.memory.texel_bytes : to.memory.texel_bytes;
    if (in_texels && copy->dstArray && to.memory.texel_bytes != texel_bytes)
        return hipErrorInvalidValue;
    size_t unit = in_texels ? (size_t)texel_bytes : 1;
    hipError_t status = hipSuccess;
    if (copy->srcArray)
        status = resolve_side(&from.memory, unit, copy->extent, &copy->srcPos, &copy->srcPtr);
    if (copy->dstArray && !status)
        status = resolve_side(&to.memory, unit, copy->extent, &copy->dstPos, &copy->dstPtr);
    copy->extent.width *= unit;
    copy->srcArray = copy->dstArray = NULL;
    return status;
}

struct row_side side_in_array(hipArray_const_t array, size_t x, size_t y) {
    struct array found;
    return (struct row_side){.array = array, .at = {x, y, 0}, .status = array_find(array, &found)};
}

struct row_side side_in_memory(const void *address, size_t pitch) {
    return (struct row_side){.memory = {(void *)address, pitch, 0, 0},
                             .status = address ? hipSuccess : hipErrorInvalidValue};
}

struct transfer copy_rows(struct row_side to, struct row_side from, size_t width, size_t height,
                          hipMemcpyKind kind) {
    hipMemcpy3DParms copy = {(hipArray_t)from.array, from.at, from.memory,
                             (hipArray_t)to.array,   to.at,   to.memory,
                             {width, height, 1},     kind};
    hipError_t status = to.status ? to.status : from.status;
    if (!status) status = arrays_resolve(&copy, false);
    return status ? (struct transfer){.status = status} : copy_box(&copy);
}

struct transfer copy_one_row(struct row_side to, struct row_side from, size_t bytes,
                             hipMemcpyKind kind) {
    struct transfer transfer = copy_rows(to, from, bytes, 1, kind);
    transfer.status = status_replace(transfer.status, hipErrorInvalidHandle, hipErrorInvalidValue);
    return transfer;
}

void *array_bytes(hipArray_const_t handle, size_t x, size_t y, size_t bytes) {
    struct array array;
    if (array_find(handle, &array)) return NULL;
    const struct __hip_surface *memory = &array.memory;
    if (x >= memory->row_pitch || y >= (size_t)memory->height) return NULL;
    size_t start = y * memory->row_pitch + x;
    return fits(start, bytes, memory->slice_pitch) ? memory->texels + start : NULL;
}

static struct transfer copy_with_arrays(hipMemcpy3DParms copy, bool in_texels) {
    hipError_t status = arrays_resolve(&copy, in_texels);
    return status ? transfer_refused(status) : copy_box(&copy);
}

static hipError_t check_3d_side(hipArray_const_t array, hipPitchedPtr memory) {
    if (!array == !memory.ptr) return hipErrorInvalidValue;
    if (memory.pitch < memory.xsize) return hipErrorInvalidPitchValue;
    return memory.pitch < INT32_MAX ? hipSuccess : hipErrorInvalidValue;
}

struct transfer copy_3d(const hipMemcpy3DParms *copy) {
    hipError_t status = copy ? check_3d_side(copy->srcArray, copy->srcPtr) : hipErrorInvalidValue;
    if (!status) status = check_3d_side(copy->dstArray, copy->dstPtr);
    if (status) return transfer_refused(status);
    struct transfer transfer = copy_with_arrays(*copy, true);
    if (!copy->srcArray && !copy->dstArray && transfer.status == hipErrorInvalidPitchValue)
        transfer.status = hipErrorInvalidValue;
    return transfer;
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
    if (!copy) return transfer_refused(hipErrorInvalidValue);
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
    if (!copy) return transfer_refused(hipErrorInvalidValue);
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
