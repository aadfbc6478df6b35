/* Texture fetches. Each comes in three forms:
 *
 *     value = tex2D<T>(object, x, y);
 *     tex2D(&value, object, x, y);
 *     value = tex2D(variable, x, y);
 */
#pragma once

#include <hip/device/sampling.h>

namespace __anyhip {

template <class T, class Channel> struct with_channel {
    using type = Channel;
};
template <class T, unsigned Rank, class Channel>
struct with_channel<HIP_vector_type<T, Rank>, Channel> {
    using type = HIP_vector_type<Channel, Rank>;
};

/* What a fetch from a texture variable gives. */
template <class T, hipTextureReadMode Mode> struct fetched {
    using type = T;
    using gathered = HIP_vector_type<typename texel_traits<T>::channel, 4>;
};
template <class T> struct fetched<T, hipReadModeNormalizedFloat> {
    using type = typename with_channel<T, float>::type;
    using gathered = float4;
};

__ANYHIP_DEVICE float4 as_step(float along) { return {along, 0, 0, 0}; }
__ANYHIP_DEVICE float4 as_step(float2 along) { return {along.x, along.y, 0, 0}; }

} // namespace __anyhip

#define __ANYHIP_SPREAD(...) __VA_ARGS__
#define __ANYHIP_FETCH_OF(result, name, parameters, arguments, ...)                                \
    template <class T>                                                                             \
    __ANYHIP_IMAGE_FUNCTION T name(hipTextureObject_t object, __ANYHIP_SPREAD parameters) {        \
        return __anyhip::sampler<T>::__VA_ARGS__;                                                  \
    }                                                                                              \
    template <class T>                                                                             \
    __ANYHIP_IMAGE_FUNCTION void name(T *value, hipTextureObject_t object,                         \
                                      __ANYHIP_SPREAD parameters) {                                \
        *value = name<T>(object, __ANYHIP_SPREAD arguments);                                       \
    }                                                                                              \
    template <class T, int Type, hipTextureReadMode Mode,                                          \
              class Result = typename __anyhip::fetched<T, Mode>::result>                          \
    __ANYHIP_IMAGE_FUNCTION Result name(const texture<T, Type, Mode> &variable,                    \
                                        __ANYHIP_SPREAD parameters) {                              \
        return name<Result>(variable.textureObject, __ANYHIP_SPREAD arguments);                    \
    }

__ANYHIP_FETCH_OF(type, tex1Dfetch, (int x), (x), fetch(*object, x))
__ANYHIP_FETCH_OF(gathered, tex2Dgather, (float x, float y, int channel = 0), (x, y, channel),
                  gather(*object, {{x, y}, 0}, channel))

/* A fetch from the first level, from a given one (Lod), and from the one that fits two steps
 * (Grad). */
#define __ANYHIP_FETCHES(name, dimensions, parameters, arguments, at, step_type, to_step)          \
    __ANYHIP_FETCH_OF(type, name, parameters, arguments,                                           \
                      template sample<dimensions>(*object, __ANYHIP_SPREAD at))                    \
    __ANYHIP_FETCH_OF(type, name##Lod, (__ANYHIP_SPREAD parameters, float level),                  \
                      (__ANYHIP_SPREAD arguments, level),                                          \
                      template sample<dimensions>(*object, __ANYHIP_SPREAD at, level))             \
    __ANYHIP_FETCH_OF(                                                                             \
        type, name##Grad, (__ANYHIP_SPREAD parameters, step_type dx, step_type dy),                \
        (__ANYHIP_SPREAD arguments, dx, dy),                                                       \
        template sample<dimensions>(*object, __ANYHIP_SPREAD at, to_step(dx), to_step(dy)))
#define __ANYHIP_CUBE_STEP(step) __anyhip::step_on_cube(x, y, z, step)

__ANYHIP_FETCHES(tex1D, 1, (float x), (x), ({{x}, 0}), float, __anyhip::as_step)
__ANYHIP_FETCHES(tex2D, 2, (float x, float y), (x, y), ({{x, y}, 0}), float2, __anyhip::as_step)
__ANYHIP_FETCHES(tex3D, 3, (float x, float y, float z), (x, y, z), ({{x, y, z}, 0}), float4, float4)
__ANYHIP_FETCHES(tex1DLayered, 1, (float x, int layer), (x, layer), ({{x}, layer}), float,
                 __anyhip::as_step)
__ANYHIP_FETCHES(tex2DLayered, 2, (float x, float y, int layer), (x, y, layer), ({{x, y}, layer}),
                 float2, __anyhip::as_step)
__ANYHIP_FETCHES(texCubemap, 2, (float x, float y, float z), (x, y, z),
                 (__anyhip::on_cube(x, y, z, 0)), float4, __ANYHIP_CUBE_STEP)
__ANYHIP_FETCHES(texCubemapLayered, 2, (float x, float y, float z, int layer), (x, y, z, layer),
                 (__anyhip::on_cube(x, y, z, layer)), float4, __ANYHIP_CUBE_STEP)
