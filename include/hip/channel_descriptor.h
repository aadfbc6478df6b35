/* The format of a texel: the bits of each of its channels, and their kind. */
#ifndef ANYHIP_CHANNEL_DESCRIPTOR_H
#define ANYHIP_CHANNEL_DESCRIPTOR_H

#include "api/common.h"
#include "hip_vector_types.h"

typedef enum hipChannelFormatKind {
    hipChannelFormatKindSigned,
    hipChannelFormatKindUnsigned,
    hipChannelFormatKindFloat,
    hipChannelFormatKindNone
} hipChannelFormatKind;

typedef struct hipChannelFormatDesc {
    int x, y, z, w;
    hipChannelFormatKind f;
} hipChannelFormatDesc;

ANYHIP_BEGIN_API
hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind);
ANYHIP_END_API

#ifdef __cplusplus
extern "C++" {
namespace __anyhip {

template <class T> struct texel_traits {
    using channel = T;
    static constexpr int count = 1;
};
template <class T, unsigned Rank> struct texel_traits<HIP_vector_type<T, Rank>> {
    using channel = T;
    static constexpr int count = Rank;
};

template <class T, bool = number_kind<T>::integer> struct channel_kind {
    static constexpr hipChannelFormatKind value =
        number_kind<T>::floating ? hipChannelFormatKindFloat : hipChannelFormatKindNone;
};
template <class T> struct channel_kind<T, true> {
    static constexpr hipChannelFormatKind value =
        T(-1) < T(1) ? hipChannelFormatKindSigned : hipChannelFormatKindUnsigned;
};

} // namespace __anyhip

/* A type that no texture can hold gives no bits and no kind. */
template <class T> hipChannelFormatDesc hipCreateChannelDesc() {
    using channel = typename __anyhip::texel_traits<T>::channel;
    const int count = __anyhip::texel_traits<T>::count, bits = 8 * sizeof(channel);
    const hipChannelFormatKind kind = __anyhip::channel_kind<channel>::value;
    if (kind == hipChannelFormatKindNone || bits > 32)
        return {0, 0, 0, 0, hipChannelFormatKindNone};
    return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0, kind};
}

inline hipChannelFormatDesc hipCreateChannelDescHalf() {
    return {16, 0, 0, 0, hipChannelFormatKindFloat};
}
inline hipChannelFormatDesc hipCreateChannelDescHalf1() { return hipCreateChannelDescHalf(); }
inline hipChannelFormatDesc hipCreateChannelDescHalf2() {
    return {16, 16, 0, 0, hipChannelFormatKindFloat};
}
inline hipChannelFormatDesc hipCreateChannelDescHalf4() {
    return {16, 16, 16, 16, hipChannelFormatKindFloat};
}
}
#endif

#endif
