/* The formats of texels, and HIP's three ways to name one. */
#ifndef ANYHIP_RUNTIME_TEXTURE_FORMAT_H
#define ANYHIP_RUNTIME_TEXTURE_FORMAT_H

#include <hip/hip_runtime_api.h>

/* No channels stand for a format that does not exist. */
struct format {
    hipArray_Format channel;
    unsigned channels, channel_bytes;
    hipChannelFormatKind kind;
};

/* Accepts null. */
struct format format_from_bits(const hipChannelFormatDesc *bits);
struct format format_from_driver(hipArray_Format channel, unsigned channels);
struct format format_from_view(hipResourceViewFormat view);
hipChannelFormatDesc format_bits(struct format format);

static inline size_t format_bytes(struct format format) {
    return (size_t)format.channels * format.channel_bytes;
}

#endif
