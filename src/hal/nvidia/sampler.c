#include "hal/nvidia/sampler.h"

#include "base/memory.h"
#include "hal/nvidia/context/gpu.h"

#include <string.h>

enum { ROW_ALIGNMENT = 32 };

/* The driver itself refuses addresses, pitches and sizes that the units cannot take. */
static bool suits_the_units(const struct __hip_texture *texture) {
    const bool gives_floats = texture->scales_integers || texture->format == HIP_AD_FORMAT_HALF ||
                              texture->format == HIP_AD_FORMAT_FLOAT;
    /* The units round a border's colour to the texels' format. */
    static const uint32_t black[4];
    const bool has_exact_border =
        texture->format == HIP_AD_FORMAT_FLOAT || memcmp(texture->border, black, sizeof black) == 0;
    /* At a texel's very edge, the units scale a coordinate to the texel before. */
    const bool picks_alike = texture->blends_texels || !texture->normalized_coordinates;
    return gives_floats && picks_alike && has_exact_border && !texture->decodes_srgb &&
           texture->levels[0].depth == 1;
}

static uint64_t create(struct backend_device *device, const struct __hip_texture *texture) {
    if (!suits_the_units(texture)) return 0;
    const struct __hip_surface *level = &texture->levels[0];
    const struct cu_pitched_resource resource = {
        .type = DRIVER_RESOURCE_TYPE_PITCH2D,
        .address = level->texels,
        .format = texture->format,
        .channels = texture->channels,
        .width = (size_t)level->width,
        .height = (size_t)level->height,
        .row_pitch =
            level->height == 1 ? align_up(level->row_pitch, ROW_ALIGNMENT) : level->row_pitch,
    };
    struct cu_sampling sampling = {
        .address_modes = {texture->address_modes[0], texture->address_modes[1],
                          hipAddressModeClamp},
        .filter = texture->blends_texels ? DRIVER_TR_FILTER_MODE_LINEAR : 0,
        .flags = texture->normalized_coordinates ? DRIVER_TRSF_NORMALIZED_COORDINATES : 0,
    };
    memcpy(sampling.border, texture->border, sizeof sampling.border);
    uint64_t sampler = 0;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    const bool made = visit.status == DRIVER_OK &&
                      driver.texture_create(&sampler, &resource, &sampling, NULL) == DRIVER_OK;
    return made ? sampler : 0;
}

static void destroy(struct backend_device *device, uint64_t sampler) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status == DRIVER_OK) (void)driver.texture_destroy(sampler);
}

const struct sampler_ops gpu_samplers = {create, destroy};
