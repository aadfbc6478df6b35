/* Binding a `texture` variable to memory. Its sampling fields count as they are at that time. */
#ifndef ANYHIP_API_TEXTURE_REFERENCE_H
#define ANYHIP_API_TEXTURE_REFERENCE_H

#include "texture.h"

ANYHIP_BEGIN_API

/* The offset, if asked for, is always 0. Too many bytes mean the rest of the allocation. */
hipError_t hipBindTexture(size_t *offset, const textureReference *reference, const void *address,
                          const hipChannelFormatDesc *format,
                          size_t bytes ANYHIP_DEFAULT(UINT32_MAX));
hipError_t hipBindTexture2D(size_t *offset, const textureReference *reference, const void *address,
                            const hipChannelFormatDesc *format, size_t width, size_t height,
                            size_t pitch);
hipError_t hipBindTextureToArray(const textureReference *reference, hipArray_const_t array,
                                 const hipChannelFormatDesc *format);
hipError_t hipBindTextureToMipmappedArray(const textureReference *reference,
                                          hipMipmappedArray_const_t mipmap,
                                          const hipChannelFormatDesc *format);
hipError_t hipUnbindTexture(const textureReference *reference);
hipError_t hipGetTextureAlignmentOffset(size_t *offset, const textureReference *reference);
hipError_t hipGetTextureReference(const textureReference **reference, const void *symbol);

ANYHIP_END_API

#ifdef __cplusplus
extern "C++" {

inline hipError_t hipBindTexture(size_t *offset, const textureReference &reference,
                                 const void *address, const hipChannelFormatDesc &format,
                                 size_t bytes = UINT32_MAX) {
    return hipBindTexture(offset, &reference, address, &format, bytes);
}
inline hipError_t hipBindTexture(size_t *offset, const textureReference &reference,
                                 const void *address, size_t bytes = UINT32_MAX) {
    return hipBindTexture(offset, reference, address, reference.channelDesc, bytes);
}

inline hipError_t hipBindTexture2D(size_t *offset, const textureReference &reference,
                                   const void *address, const hipChannelFormatDesc &format,
                                   size_t width, size_t height, size_t pitch) {
    return hipBindTexture2D(offset, &reference, address, &format, width, height, pitch);
}
inline hipError_t hipBindTexture2D(size_t *offset, const textureReference &reference,
                                   const void *address, size_t width, size_t height, size_t pitch) {
    return hipBindTexture2D(offset, reference, address, reference.channelDesc, width, height,
                            pitch);
}

inline hipError_t hipBindTextureToArray(const textureReference &reference, hipArray_const_t array,
                                        const hipChannelFormatDesc &format) {
    return hipBindTextureToArray(&reference, array, &format);
}
inline hipError_t hipBindTextureToArray(const textureReference &reference, hipArray_const_t array) {
    return hipBindTextureToArray(reference, array, reference.channelDesc);
}

inline hipError_t hipBindTextureToMipmappedArray(const textureReference &reference,
                                                 hipMipmappedArray_const_t mipmap,
                                                 const hipChannelFormatDesc &format) {
    return hipBindTextureToMipmappedArray(&reference, mipmap, &format);
}
inline hipError_t hipBindTextureToMipmappedArray(const textureReference &reference,
                                                 hipMipmappedArray_const_t mipmap) {
    return hipBindTextureToMipmappedArray(reference, mipmap, reference.channelDesc);
}

inline hipError_t hipUnbindTexture(const textureReference &reference) {
    return hipUnbindTexture(&reference);
}
}
#endif

#endif
