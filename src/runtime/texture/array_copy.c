/* Copies to and from arrays, which become copies of pitched memory. */
#include "runtime/api.h"
#include "runtime/texture/array.h"
#include "runtime/transfer.h"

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

hipError_t arrays_resolve(hipMemcpy3DParms *copy, bool in_texels) {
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

/* One side of a copy of rows: an array from a corner, or memory. */
struct side {
    hipArray_const_t array;
    hipPos at;
    hipPitchedPtr memory;
    hipError_t status;
};

static struct side in_array(hipArray_const_t array, size_t x, size_t y) {
    struct array found;
    return (struct side){.array = array, .at = {x, y, 0}, .status = array_find(array, &found)};
}

static struct side in_memory(const void *address, size_t pitch) {
    return (struct side){.memory = {(void *)address, pitch, 0, 0},
                         .status = address ? hipSuccess : hipErrorInvalidValue};
}

static struct transfer rows(struct side to, struct side from, size_t width, size_t height,
                            hipMemcpyKind kind) {
    hipMemcpy3DParms copy = {(hipArray_t)from.array, from.at, from.memory,
                             (hipArray_t)to.array,   to.at,   to.memory,
                             {width, height, 1},     kind};
    hipError_t status = to.status ? to.status : from.status;
    if (!status) status = arrays_resolve(&copy, false);
    return status ? (struct transfer){.status = status} : copy_3d(&copy);
}

static struct transfer one_row(struct side to, struct side from, size_t bytes, hipMemcpyKind kind) {
    struct transfer transfer = rows(to, from, bytes, 1, kind);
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

hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                              size_t width, size_t height, hipMemcpyKind kind) {
    return api_result(
        transfer_now(rows(in_array(to, x, y), in_memory(from, pitch), width, height, kind)));
}

hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream) {
    return api_result(transfer_later(
        rows(in_array(to, x, y), in_memory(from, pitch), width, height, kind), stream));
}

hipError_t hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, hipMemcpyKind kind) {
    return api_result(
        transfer_now(rows(in_memory(to, pitch), in_array(from, x, y), width, height, kind)));
}

hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream) {
    return api_result(transfer_later(
        rows(in_memory(to, pitch), in_array(from, x, y), width, height, kind), stream));
}

hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from,
                                   size_t from_x, size_t from_y, size_t width, size_t height,
                                   hipMemcpyKind kind) {
    return api_result(transfer_now(
        rows(in_array(to, to_x, to_y), in_array(from, from_x, from_y), width, height, kind)));
}

hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t bytes,
                            hipMemcpyKind kind) {
    return api_result(transfer_now(copy_1d(array_bytes(to, x, y, bytes), from, bytes, kind)));
}

hipError_t hipMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                              hipMemcpyKind kind) {
    return api_result(transfer_now(copy_1d(to, array_bytes(from, x, y, bytes), bytes, kind)));
}

hipError_t hipMemcpyHtoA(hipArray_t to, size_t x, const void *from, size_t bytes) {
    return api_result(transfer_now(
        one_row(in_array(to, x, 0), in_memory(from, bytes), bytes, hipMemcpyHostToDevice)));
}

hipError_t hipMemcpyAtoH(void *to, hipArray_t from, size_t x, size_t bytes) {
    return api_result(transfer_now(
        one_row(in_memory(to, bytes), in_array(from, x, 0), bytes, hipMemcpyDeviceToHost)));
}

hipError_t hipMemcpyDtoA(hipArray_t to, size_t x, hipDeviceptr_t from, size_t bytes) {
    return api_result(transfer_now(
        one_row(in_array(to, x, 0), in_memory(from, bytes), bytes, hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t x, size_t bytes) {
    return api_result(transfer_now(
        one_row(in_memory(to, bytes), in_array(from, x, 0), bytes, hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyAtoA(hipArray_t to, size_t to_x, hipArray_t from, size_t from_x, size_t bytes) {
    return api_result(transfer_now(
        one_row(in_array(to, to_x, 0), in_array(from, from_x, 0), bytes, hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyHtoAAsync(hipArray_t to, size_t x, const void *from, size_t bytes,
                              hipStream_t stream) {
    return api_result(transfer_later(
        one_row(in_array(to, x, 0), in_memory(from, bytes), bytes, hipMemcpyHostToDevice), stream));
}

hipError_t hipMemcpyAtoHAsync(void *to, hipArray_t from, size_t x, size_t bytes,
                              hipStream_t stream) {
    return api_result(transfer_later(
        one_row(in_memory(to, bytes), in_array(from, x, 0), bytes, hipMemcpyDeviceToHost), stream));
}
