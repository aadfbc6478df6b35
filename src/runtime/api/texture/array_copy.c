/* The public copies to and from arrays. */
#include "runtime/texture/array_copy.h"
#include "runtime/api/result.h"
#include "runtime/memory/transfer_forms.h"

hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                              size_t width, size_t height, hipMemcpyKind kind) {
    return api_result(transfer_now(
        copy_rows(side_in_array(to, x, y), side_in_memory(from, pitch), width, height, kind)));
}

hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream) {
    return api_result(transfer_later(
        copy_rows(side_in_array(to, x, y), side_in_memory(from, pitch), width, height, kind),
        stream));
}

hipError_t hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, hipMemcpyKind kind) {
    return api_result(transfer_now(
        copy_rows(side_in_memory(to, pitch), side_in_array(from, x, y), width, height, kind)));
}

hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream) {
    return api_result(transfer_later(
        copy_rows(side_in_memory(to, pitch), side_in_array(from, x, y), width, height, kind),
        stream));
}

hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from,
                                   size_t from_x, size_t from_y, size_t width, size_t height,
                                   hipMemcpyKind kind) {
    return api_result(transfer_now(copy_rows(
        side_in_array(to, to_x, to_y), side_in_array(from, from_x, from_y), width, height, kind)));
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
    return api_result(transfer_now(copy_one_row(
        side_in_array(to, x, 0), side_in_memory(from, bytes), bytes, hipMemcpyHostToDevice)));
}

hipError_t hipMemcpyAtoH(void *to, hipArray_t from, size_t x, size_t bytes) {
    return api_result(transfer_now(copy_one_row(
        side_in_memory(to, bytes), side_in_array(from, x, 0), bytes, hipMemcpyDeviceToHost)));
}

hipError_t hipMemcpyDtoA(hipArray_t to, size_t x, hipDeviceptr_t from, size_t bytes) {
    return api_result(transfer_now(copy_one_row(
        side_in_array(to, x, 0), side_in_memory(from, bytes), bytes, hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t x, size_t bytes) {
    return api_result(transfer_now(copy_one_row(
        side_in_memory(to, bytes), side_in_array(from, x, 0), bytes, hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyAtoA(hipArray_t to, size_t to_x, hipArray_t from, size_t from_x, size_t bytes) {
    return api_result(
        transfer_now(copy_one_row(side_in_array(to, to_x, 0), side_in_array(from, from_x, 0), bytes,
                                  hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyHtoAAsync(hipArray_t to, size_t x, const void *from, size_t bytes,
                              hipStream_t stream) {
    return api_result(
        transfer_later(copy_one_row(side_in_array(to, x, 0), side_in_memory(from, bytes), bytes,
                                    hipMemcpyHostToDevice),
                       stream));
}

hipError_t hipMemcpyAtoHAsync(void *to, hipArray_t from, size_t x, size_t bytes,
                              hipStream_t stream) {
    return api_result(
        transfer_later(copy_one_row(side_in_memory(to, bytes), side_in_array(from, x, 0), bytes,
                                    hipMemcpyDeviceToHost),
                       stream));
}
