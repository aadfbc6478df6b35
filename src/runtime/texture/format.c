#include "runtime/texture/format.h"

#include "base/memory.h"

/* In the order of hipResourceViewFormat, which has each with 1, 2 and 4 channels. */
static const struct format single_channels[] = {
    {HIP_AD_FORMAT_UNSIGNED_INT8, 1, 1, hipChannelFormatKindUnsigned},
    {HIP_AD_FORMAT_SIGNED_INT8, 1, 1, hipChannelFormatKindSigned},
    {HIP_AD_FORMAT_UNSIGNED_INT16, 1, 2, hipChannelFormatKindUnsigned},
    {HIP_AD_FORMAT_SIGNED_INT16, 1, 2, hipChannelFormatKindSigned},
    {HIP_AD_FORMAT_UNSIGNED_INT32, 1, 4, hipChannelFormatKindUnsigned},
    {HIP_AD_FORMAT_SIGNED_INT32, 1, 4, hipChannelFormatKindSigned},
    {HIP_AD_FORMAT_HALF, 1, 2, hipChannelFormatKindFloat},
    {HIP_AD_FORMAT_FLOAT, 1, 4, hipChannelFormatKindFloat},
};

struct format format_from_driver(hipArray_Format channel, unsigned channels) {
    struct format format = {0};
    if (channels != 1 && channels != 2 && channels != 4) return format;
    for (size_t i = 0; i < COUNT_OF(single_channels); i++)
        if (single_channels[i].channel == channel) format = single_channels[i];
    format.channels *= channels;
    return format;
}

struct format format_from_bits(const hipChannelFormatDesc *bits) {
    if (!bits) return (struct format){0};
    const int widths[] = {bits->x, bits->y, bits->z, bits->w};
    unsigned channels = 1;
    while (channels < 4 && widths[channels] == bits->x) channels++;
    for (unsigned i = channels; i < 4; i++)
        if (widths[i] != 0) return (struct format){0};
    for (size_t i = 0; i < COUNT_OF(single_channels); i++) {
        const struct format *single = &single_channels[i];
        if (single->kind == bits->f && 8 * (int)single->channel_bytes == bits->x)
            return format_from_driver(single->channel, channels);
    }
    return (struct format){0};
}

struct format format_from_view(hipResourceViewFormat view) {
    if (view == hipResViewFormatNone || view > hipResViewFormatFloat4) return (struct format){0};
    unsigned index = view - hipResViewFormatUnsignedChar1;
    return format_from_driver(single_channels[index / 3].channel, 1U << index % 3);
}

hipChannelFormatDesc format_bits(struct format format) {
    int bits = 8 * (int)format.channel_bytes, upper = format.channels == 4 ? bits : 0;
    return (hipChannelFormatDesc){bits, format.channels > 1 ? bits : 0, upper, upper, format.kind};
}
