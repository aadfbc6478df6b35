/* The public copy and fill calls. */
#include "runtime/api/result.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/module/symbol_copy.h"
#include "runtime/texture/array_copy.h"

static struct transfer copy_peer(void *to, int to_device, const void *from, int from_device,
                                 size_t bytes) {
    struct transfer transfer = copy_1d(to, from, bytes, hipMemcpyDeviceToDevice);
    struct device *device = NULL;
    if (!transfer.status) transfer.status = device_find(to_device, &device);
    if (!transfer.status) transfer.status = device_find(from_device, &device);
    return transfer;
}

static struct transfer copy_3d_peer(const hipMemcpy3DPeerParms *copy) {
    if (!copy) return transfer_refused(hipErrorInvalidValue);
    struct device *device = NULL;
    hipError_t status = device_find(copy->dstDevice, &device);
    if (!status) status = device_find(copy->srcDevice, &device);
    if (status) return transfer_refused(status);
    return copy_3d(&(hipMemcpy3DParms){copy->srcArray, copy->srcPos, copy->srcPtr, copy->dstArray,
                                       copy->dstPos, copy->dstPtr, copy->extent, hipMemcpyDefault});
}

hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms *copy) {
    return api_result(transfer_now(copy_3d_peer(copy)));
}

hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms *copy, hipStream_t stream) {
    return api_result(transfer_later(copy_3d_peer(copy), stream));
}

hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) {
    return api_result(transfer_run(copy_1d(to, from, bytes, kind), stream, TRANSFER_AND_WAIT));
}

hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy) {
    return api_result(transfer_now(copy_driver_2d(copy)));
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return api_result(transfer_now(copy_1d(to, from, bytes, kind)));
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
    return api_result(transfer_later(copy_1d(to, from, bytes, kind), stream));
}

hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void *from, size_t bytes) {
    return api_result(transfer_now(copy_1d(to, from, bytes, hipMemcpyHostToDevice)));
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void *from, size_t bytes,
                              hipStream_t stream) {
    return api_result(transfer_later(copy_1d(to, from, bytes, hipMemcpyHostToDevice), stream));
}

hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t bytes) {
    return api_result(transfer_now(copy_1d(to, from, bytes, hipMemcpyDeviceToHost)));
}

hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
    return api_result(transfer_later(copy_1d(to, from, bytes, hipMemcpyDeviceToHost), stream));
}

hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
    return api_result(transfer_now(copy_1d(to, from, bytes, hipMemcpyDeviceToDevice)));
}

hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                              hipStream_t stream) {
    return api_result(transfer_later(copy_1d(to, from, bytes, hipMemcpyDeviceToDevice), stream));
}

hipError_t hipMemcpyPeer(void *to, int to_device, const void *from, int from_device, size_t bytes) {
    return api_result(transfer_now(copy_peer(to, to_device, from, from_device, bytes)));
}

hipError_t hipMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device,
                              size_t bytes, hipStream_t stream) {
    return api_result(transfer_later(copy_peer(to, to_device, from, from_device, bytes), stream));
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
    return api_result(transfer_now(copy_2d(to, to_pitch, from, from_pitch, width, height, kind)));
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
    return api_result(
        transfer_later(copy_2d(to, to_pitch, from, from_pitch, width, height, kind), stream));
}

hipError_t hipMemcpyParam2D(const hip_Memcpy2D *copy) {
    return api_result(transfer_now(copy_driver_2d(copy)));
}

hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *copy, hipStream_t stream) {
    return api_result(transfer_later(copy_driver_2d(copy), stream));
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) {
    return api_result(transfer_now(copy_3d(copy)));
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t stream) {
    return api_result(transfer_later(copy_3d(copy), stream));
}

hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *copy) {
    return api_result(transfer_now(copy_driver_3d(copy)));
}

hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *copy, hipStream_t stream) {
    return api_result(transfer_later(copy_driver_3d(copy), stream));
}

hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
    return api_result(transfer_now(copy_to_symbol(symbol, from, bytes, offset, kind)));
}

hipError_t hipMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
    return api_result(transfer_later(copy_to_symbol(symbol, from, bytes, offset, kind), stream));
}

hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
    return api_result(transfer_now(copy_from_symbol(to, symbol, bytes, offset, kind)));
}

hipError_t hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
    return api_result(transfer_later(copy_from_symbol(to, symbol, bytes, offset, kind), stream));
}

hipError_t hipMemset(void *to, int value, size_t bytes) {
    return api_result(transfer_now(fill_1d(to, (uint32_t)value, 1, bytes)));
}

hipError_t hipMemsetAsync(void *to, int value, size_t bytes, hipStream_t stream) {
    return api_result(transfer_later(fill_1d(to, (uint32_t)value, 1, bytes), stream));
}

hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count) {
    return api_result(transfer_now(fill_1d(to, value, 1, count)));
}

hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count,
                            hipStream_t stream) {
    return api_result(transfer_later(fill_1d(to, value, 1, count), stream));
}

hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count) {
    return api_result(transfer_now(fill_1d(to, value, 2, count)));
}

hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count,
                             hipStream_t stream) {
    return api_result(transfer_later(fill_1d(to, value, 2, count), stream));
}

hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count) {
    return api_result(transfer_now(fill_1d(to, (uint32_t)value, 4, count)));
}

hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream) {
    return api_result(transfer_later(fill_1d(to, (uint32_t)value, 4, count), stream));
}

hipError_t hipMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
    return api_result(transfer_now(fill_2d(to, pitch, value, width, height)));
}

hipError_t hipMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
    return api_result(transfer_later(fill_2d(to, pitch, value, width, height), stream));
}

hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
    return api_result(transfer_now(fill_3d(to, value, extent)));
}

hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream) {
    return api_result(transfer_later(fill_3d(to, value, extent), stream));
}

hipError_t hipMemsetD2D8(hipDeviceptr_t to, size_t pitch, unsigned char value, size_t width,
                         size_t height) {
    return api_result(transfer_now(fill_rows(to, pitch, value, sizeof value, width, height)));
}

hipError_t hipMemsetD2D8Async(hipDeviceptr_t to, size_t pitch, unsigned char value, size_t width,
                              size_t height, hipStream_t stream) {
    return api_result(
        transfer_later(fill_rows(to, pitch, value, sizeof value, width, height), stream));
}

hipError_t hipMemsetD2D16(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                          size_t height) {
    return api_result(transfer_now(fill_rows(to, pitch, value, sizeof value, width, height)));
}

hipError_t hipMemsetD2D16Async(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                               size_t height, hipStream_t stream) {
    return api_result(
        transfer_later(fill_rows(to, pitch, value, sizeof value, width, height), stream));
}

hipError_t hipMemsetD2D32(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                          size_t height) {
    return api_result(transfer_now(fill_rows(to, pitch, value, sizeof value, width, height)));
}

hipError_t hipMemsetD2D32Async(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                               size_t height, hipStream_t stream) {
    return api_result(
        transfer_later(fill_rows(to, pitch, value, sizeof value, width, height), stream));
}
