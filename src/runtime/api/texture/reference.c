/* The public calls that bind texture variables. */
#include "runtime/texture/reference.h"
#include "runtime/api/result.h"
#include "runtime/memory/allocation.h"

hipError_t hipModuleGetTexRef(textureReference **reference, hipModule_t module, const char *name) {
    return api_result(reference && name && *name ? reference_of_module(reference, module, name)
                                                 : hipErrorInvalidValue);
}

hipError_t hipBindTexture(size_t *offset, const textureReference *reference, const void *address,
                          const hipChannelFormatDesc *format, size_t bytes) {
    struct allocation allocation;
    if (!format || !allocation_find(address, &allocation)) return api_result(hipErrorInvalidValue);
    bytes = allocation_reach(&allocation, address, bytes, hipMemAccessFlagsProtNone);
    hipResourceDesc resource = {hipResourceTypeLinear,
                                .res.linear = {(void *)address, *format, bytes}};
    return api_result(reference_bind(reference, resource, offset));
}

hipError_t hipBindTexture2D(size_t *offset, const textureReference *reference, const void *address,
                            const hipChannelFormatDesc *format, size_t width, size_t height,
                            size_t pitch) {
    if (!reference || !address) return api_result(hipErrorNotFound);
    if (!format) return api_result(hipErrorInvalidValue);
    hipResourceDesc resource = {hipResourceTypePitch2D,
                                .res.pitch2D = {(void *)address, *format, width, height, pitch}};
    return api_result(reference_bind(reference, resource, offset));
}

/* An array has a format of its own. */
hipError_t hipBindTextureToArray(const textureReference *reference, hipArray_const_t array,
                                 const hipChannelFormatDesc *format) {
    hipResourceDesc resource = {hipResourceTypeArray, .res.array = {(hipArray_t)array}};
    return api_result(format ? reference_bind(reference, resource, NULL) : hipErrorInvalidValue);
}

hipError_t hipBindTextureToMipmappedArray(const textureReference *reference,
                                          hipMipmappedArray_const_t mipmap,
                                          const hipChannelFormatDesc *format) {
    hipResourceDesc resource = {hipResourceTypeMipmappedArray,
                                .res.mipmap = {(hipMipmappedArray_t)mipmap}};
    return api_result(format ? reference_bind(reference, resource, NULL) : hipErrorInvalidValue);
}

hipError_t hipUnbindTexture(const textureReference *reference) {
    return api_result(reference ? reference_store_binding(reference, NULL) : hipErrorInvalidValue);
}

hipError_t hipGetTextureAlignmentOffset(size_t *offset, const textureReference *reference) {
    if (!reference) return api_result(hipErrorInvalidTexture);
    if (!offset) return api_result(hipErrorInvalidValue);
    *offset = 0;
    return api_result(hipSuccess);
}

hipError_t hipGetTextureReference(const textureReference **reference, const void *symbol) {
    char *variable = NULL;
    hipError_t status =
        reference ? reference_find_on_device(symbol, &variable) : hipErrorInvalidValue;
    if (!status) *reference = symbol;
    return api_result(status);
}
