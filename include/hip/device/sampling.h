/* Texture sampling as plain device code, for all that a device has no sampler of its own for.
 *
 * The branches on a texture's settings are the same for all threads, and so are cheap. The loops
 * over corners and levels are kept as loops, because each fetch in a kernel gets a copy of all
 * this. */
#pragma once

#include <hip/device/descriptors.h>
#include <hip/device/operations.h>
#include <hip/texture_types.h>

/* clang defines the second macro for the GPUs that have no texture units, such as gfx942. */
#if defined(__ANYHIP_STRICT) && __HIP_NO_IMAGE_SUPPORT
#define __ANYHIP_IMAGE_FUNCTION                                                                    \
    __ANYHIP_DEVICE __attribute__((unavailable("this GPU has no textures or surfaces")))
#else
#define __ANYHIP_IMAGE_FUNCTION __ANYHIP_DEVICE
#endif

namespace __anyhip {

/* Each channel holds an integer, extended to 32 bits, or the bits of a float. */
template <int Count> struct texel {
    uint32_t channel[Count];
};

struct position {
    float along[3];
    int slice; /* a layer or a face, where there are fewer than three dimensions */
};

__ANYHIP_DEVICE int clamp_index(int index, int size) {
    return __builtin_elementwise_max(0, __builtin_elementwise_min(index, size - 1));
}

template <class Stored, class Widened, int Count>
__ANYHIP_DEVICE texel<Count> widen_channels(const char *address, int stored_count) {
    texel<Count> result = {};
#pragma unroll
    for (int i = 0; i < Count; i++) {
        Widened value = i == 3;
        if (i == 0 || i < stored_count) value = reinterpret_cast<const Stored *>(address)[i];
        result.channel[i] = bit_cast<uint32_t>(value);
    }
    return result;
}

template <int Count>
__ANYHIP_DEVICE texel<Count> load_texel(const __hip_texture &image, const char *address) {
    switch (image.format) {
    case HIP_AD_FORMAT_UNSIGNED_INT8:
        return widen_channels<unsigned char, unsigned, Count>(address, image.channels);
    case HIP_AD_FORMAT_SIGNED_INT8:
        return widen_channels<signed char, int, Count>(address, image.channels);
    case HIP_AD_FORMAT_UNSIGNED_INT16:
        return widen_channels<unsigned short, unsigned, Count>(address, image.channels);
    case HIP_AD_FORMAT_SIGNED_INT16:
        return widen_channels<short, int, Count>(address, image.channels);
    case HIP_AD_FORMAT_HALF: return widen_channels<_Float16, float, Count>(address, image.channels);
    case HIP_AD_FORMAT_FLOAT: return widen_channels<float, float, Count>(address, image.channels);
    default: return widen_channels<unsigned, unsigned, Count>(address, image.channels);
    }
}

__ANYHIP_DEVICE float largest_value(int format) {
    switch (format) {
    case HIP_AD_FORMAT_UNSIGNED_INT8: return 255;
    case HIP_AD_FORMAT_SIGNED_INT8: return 127;
    case HIP_AD_FORMAT_UNSIGNED_INT16: return 65535;
    default: return 32767;
    }
}

__ANYHIP_DEVICE float linear_from_srgb(float value) {
    const float curve = __builtin_exp2f(2.4f * __builtin_log2f((value + 0.055f) / 1.055f));
    return value <= 0.04045f ? value / 12.92f : curve;
}

/* Only a read of floats can ask for scaling, so a read of integers leaves that code out. */
template <int Count, bool Floats>
__ANYHIP_DEVICE texel<Count> read_texel(const __hip_texture &image, const char *address) {
    texel<Count> result = load_texel<Count>(image, address);
    if (!Floats || !image.scales_integers) return result;
#pragma unroll
    for (int i = 0; i < Count; i++) {
        float value = float(int(result.channel[i]));
        if (i < image.channels) value = __builtin_fmaxf(value / largest_value(image.format), -1);
        if (Count == 4 && i < 3 && image.decodes_srgb) value = linear_from_srgb(value);
        result.channel[i] = bit_cast<uint32_t>(value);
    }
    return result;
}

/* Brings a whole number into [0, size), and clears `inside` if it stands for the border. */
__ANYHIP_DEVICE int address_texel(float index, int size, int mode, bool &inside) {
    const float end = float(size);
    if (mode == hipAddressModeBorder) inside &= index >= 0 && index < end;
    if (mode == hipAddressModeWrap || mode == hipAddressModeMirror) {
        const float period = mode == hipAddressModeWrap ? end : 2 * end;
        index -= __builtin_floorf(index / period) * period;
        if (index >= end) index = period - 1 - index;
    }
    return clamp_index(int(__builtin_fminf(__builtin_fmaxf(index, 0), end)), size);
}

/* The texels around a position: the lowest, and how much those above it count. */
struct footprint {
    float first[3], weight[3];
    int slice;
};

__ANYHIP_DEVICE int size_along(const __hip_surface &level, int axis) {
    if (axis == 2) return level.depth;
    return axis == 0 ? level.width : level.height;
}

template <int Dimensions>
__ANYHIP_DEVICE footprint locate(const __hip_texture &image, const __hip_surface &level,
                                 position at, bool blends) {
    footprint result = {};
    result.slice = clamp_index(at.slice, level.depth);
#pragma unroll
    for (int axis = 0; axis < Dimensions; axis++) {
        const float scale = image.normalized_coordinates ? float(size_along(level, axis)) : 1;
        float along = at.along[axis] * scale;
        along -= blends ? 0.5f : 0;
        result.first[axis] = __builtin_floorf(along);
        /* A GPU's weights have eight bits. */
        result.weight[axis] = __builtin_rintf((along - result.first[axis]) * 256) / 256;
    }
    return result;
}

/* Bit n of `corner` takes the upper texel along axis n. */
template <int Dimensions, int Count, bool Floats>
__ANYHIP_DEVICE texel<Count> read_corner(const __hip_texture &image, const __hip_surface &level,
                                         const footprint &around, int corner) {
    bool inside = true;
    int index[3] = {0, 0, around.slice};
#pragma unroll
    for (int axis = 0; axis < Dimensions; axis++)
        index[axis] = address_texel(around.first[axis] + float((corner >> axis) & 1),
                                    size_along(level, axis), image.address_modes[axis], inside);
    const char *row = level.texels + index[2] * level.slice_pitch + index[1] * level.row_pitch;
    texel<Count> result =
        read_texel<Count, Floats>(image, row + size_t(index[0]) * level.texel_bytes);
#pragma unroll
    for (int i = 0; i < Count; i++)
        result.channel[i] = inside ? result.channel[i] : image.border[i];
    return result;
}

/* The first term is taken as it is, so that one texel alone keeps its bits. */
template <int Count>
__ANYHIP_DEVICE void blend(texel<Count> &sum, const texel<Count> &term, float weight, bool first,
                           bool alone) {
#pragma unroll
    for (int i = 0; i < Count; i++) {
        const float part = weight == 0 ? 0 : weight * bit_cast<float>(term.channel[i]);
        const float total = first ? part : bit_cast<float>(sum.channel[i]) + part;
        sum.channel[i] = alone ? term.channel[i] : bit_cast<uint32_t>(total);
    }
}

template <int Dimensions, int Count, bool Floats>
__ANYHIP_DEVICE texel<Count> sample_level(const __hip_texture &image, int level_index,
                                          position at) {
    const __hip_surface &level = image.levels[level_index];
    const bool blends = Floats && image.blends_texels;
    const footprint around = locate<Dimensions>(image, level, at, blends);
    texel<Count> sum = {};
#pragma nounroll
    for (int corner = 0; corner < (blends ? 1 << Dimensions : 1); corner++) {
        float weight = 1;
#pragma unroll
        for (int axis = 0; axis < Dimensions; axis++)
            weight *= (corner >> axis) & 1 ? around.weight[axis] : 1 - around.weight[axis];
        blend(sum, read_corner<Dimensions, Count, Floats>(image, level, around, corner), weight,
              corner == 0, !blends);
    }
    return sum;
}

template <int Dimensions, int Count, bool Floats>
__ANYHIP_DEVICE texel<Count> sample_first_level(const __hip_texture &image, position at) {
    if (!Floats || Dimensions > 2 || !__anyhip_has_samplers() || !image.sampler ||
        (Count > 1 && image.channels < Count) || (Dimensions == 1 && image.levels[0].height > 1))
        return sample_level<Dimensions, Count, Floats>(image, 0, at);
    const float y = Dimensions == 1 ? 0.5f : at.along[1];
    texel<Count> result;
#pragma unroll
    for (int i = 0; i < Count; i++)
        result.channel[i] = __anyhip_sample(image.sampler, bit_cast<uint32_t>(at.along[0]),
                                            bit_cast<uint32_t>(y), i);
    return result;
}

template <int Dimensions, int Count, bool Floats>
__ANYHIP_DEVICE texel<Count> sample_levels(const __hip_texture &image, position at, float detail) {
    const bool blends = Floats && image.blends_levels;
    detail = __builtin_fminf(__builtin_fmaxf(detail + image.level_bias, image.lowest_level),
                             image.highest_level);
    const float lower = __builtin_floorf(blends ? detail : detail + 0.5f);
    texel<Count> sum = {};
#pragma nounroll
    for (int upper = 0; upper < (blends ? 2 : 1); upper++) {
        const int level = int(upper ? __builtin_ceilf(detail) : lower);
        blend(sum, sample_level<Dimensions, Count, Floats>(image, level, at),
              upper ? detail - lower : 1 - (detail - lower), upper == 0, !blends);
    }
    return sum;
}

/* The level at which the longer of two steps is one texel long. */
template <int Dimensions>
__ANYHIP_DEVICE float detail_from_steps(const __hip_texture &image, float4 first, float4 second) {
    float first_square = 0, second_square = 0;
#pragma unroll
    for (int axis = 0; axis < Dimensions; axis++) {
        const float size = float(size_along(image.levels[0], axis));
        const float one = (&first.x)[axis], other = (&second.x)[axis];
        first_square += one * size * one * size;
        second_square += other * size * other * size;
    }
    return 0.5f * __builtin_log2f(__builtin_fmaxf(first_square, second_square));
}

/* How a direction meets a cube, whose faces are +x, -x, +y, -y, +z and -z. */
struct cube_face {
    int axis;
    bool negative;

    __ANYHIP_DEVICE explicit cube_face(float4 direction) : axis(2) {
        const float x = __builtin_fabsf(direction.x), y = __builtin_fabsf(direction.y),
                    z = __builtin_fabsf(direction.z);
        if (y > z) axis = 1;
        if (x > y && x > z) axis = 0;
        negative = false;
        negative = turn(direction).z < 0;
    }

    /* Into the face's own axes, with z pointing out of it. */
    __ANYHIP_DEVICE float4 turn(float4 v) const {
        const float sign = negative ? -1 : 1;
        if (axis == 0) return {-sign * v.z, -v.y, sign * v.x, 0};
        if (axis == 1) return {v.x, sign * v.z, sign * v.y, 0};
        return {sign * v.x, -v.y, sign * v.z, 0};
    }
};

__ANYHIP_DEVICE position on_cube(float x, float y, float z, int layer) {
    const float4 direction{x, y, z, 0};
    const cube_face face(direction);
    const float4 v = face.turn(direction);
    return {{(v.x / v.z + 1) / 2, (v.y / v.z + 1) / 2, 0},
            6 * layer + 2 * face.axis + face.negative};
}

/* How far the position on the face moves for a step of the direction. */
__ANYHIP_DEVICE float4 step_on_cube(float x, float y, float z, float4 step) {
    const float4 direction{x, y, z, 0};
    const cube_face face(direction);
    const float4 v = face.turn(direction), d = face.turn(step);
    const float scale = 2 * v.z * v.z;
    return {(d.x * v.z - v.x * d.z) / scale, (d.y * v.z - v.y * d.z) / scale, 0, 0};
}

/* The fetches for one type of result. */
template <class T> struct sampler {
    using channel = typename texel_traits<T>::channel;
    static constexpr int count = texel_traits<T>::count;
    static constexpr bool floats = number_kind<channel>::floating;
    static_assert(sizeof(channel) <= 4 && (floats || number_kind<channel>::integer),
                  "a texture gives one to four integers or floats of up to 32 bits");

    __ANYHIP_DEVICE static T convert(const texel<count> &value) {
        T result;
#pragma unroll
        for (int i = 0; i < count; i++)
            reinterpret_cast<channel *>(&result)[i] =
                floats ? channel(bit_cast<float>(value.channel[i])) : channel(value.channel[i]);
        return result;
    }

    __ANYHIP_DEVICE static T fetch(const __hip_texture &image, int index) {
        const __hip_surface &level = image.levels[0];
        if (unsigned(index) >= unsigned(level.width)) return T();
        /* With a constant stride, neighbouring threads share one load. */
        if (level.texel_bytes == sizeof(T) && image.channels == count && !image.scales_integers)
            return reinterpret_cast<const T *>(level.texels)[index];
        return convert(
            read_texel<count, floats>(image, level.texels + size_t(index) * level.texel_bytes));
    }

    template <int Dimensions>
    __ANYHIP_DEVICE static T sample(const __hip_texture &image, position at) {
        return convert(sample_first_level<Dimensions, count, floats>(image, at));
    }

    template <int Dimensions>
    __ANYHIP_DEVICE static T sample(const __hip_texture &image, position at, float detail) {
        return convert(sample_levels<Dimensions, count, floats>(image, at, detail));
    }

    template <int Dimensions>
    __ANYHIP_DEVICE static T sample(const __hip_texture &image, position at, float4 first,
                                    float4 second) {
        return sample<Dimensions>(image, at, detail_from_steps<Dimensions>(image, first, second));
    }

    /* One channel of the four texels that blending would use, anticlockwise from the upper left.
     * A narrower T gets the first of them. */
    __ANYHIP_DEVICE static T gather(const __hip_texture &image, position at, int wanted) {
        const footprint around = locate<2>(image, image.levels[0], at, true);
        texel<count> result = {};
#pragma nounroll
        for (int i = 0; i < count; i++) {
            const int corner = i < 2 ? i + 2 : 3 - i;
            const texel<4> one = read_corner<2, 4, floats>(image, image.levels[0], around, corner);
            result.channel[i] = one.channel[wanted & 3];
        }
        return convert(result);
    }
};

} // namespace __anyhip
