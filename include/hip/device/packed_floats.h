/* What the floats of 8, 6 and 4 bits have in common. */
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

typedef enum hipRoundMode {
    hipRoundNearest = 0,
    hipRoundZero = 1,
    hipRoundPosInf = 2,
    hipRoundMinInf = 3,
} hipRoundMode;

#ifdef __cplusplus

namespace __anyhip {

/* For each enum of formats: `format(kind)`, and the `stride` in bits from one element to the next.
 */
template <class Kind> struct family;

template <class Kind>
__ANYHIP_ANYWHERE float element_of(Kind kind, unsigned codes, unsigned index) {
    const small_format format = family<Kind>::format(kind);
    return decode(format, codes >> family<Kind>::stride * index & (2 * format.sign - 1));
}

/* The classes' constructors saturate. The first element lies in the lowest bits. */
template <class Kind, Kind Which, class Storage> struct packed_floats {
    Storage __x;

  protected:
    __ANYHIP_ANYWHERE static unsigned code_of(float x) {
        return encode(family<Kind>::format(Which), x, true);
    }
    __ANYHIP_ANYWHERE static unsigned code_of(double x) { return code_of(for_narrowing(x)); }
    __ANYHIP_ANYWHERE static unsigned code_of(__half x) { return code_of(widen(x)); }
    __ANYHIP_ANYWHERE static unsigned code_of(__hip_bfloat16 x) { return code_of(widen(x)); }
    template <class T> __ANYHIP_ANYWHERE static unsigned code_of(T a, T b) {
        return code_of(a) | code_of(b) << family<Kind>::stride;
    }
    template <class... T> __ANYHIP_ANYWHERE void pack(T... one_or_two) {
        __x = static_cast<Storage>(code_of(one_or_two...));
    }
    template <class T> __ANYHIP_ANYWHERE void pack(T a, T b, T c, T d) {
        __x = static_cast<Storage>(code_of(a, b) | code_of(c, d) << 2 * family<Kind>::stride);
    }
    __ANYHIP_ANYWHERE float element(unsigned index) const { return element_of(Which, __x, index); }
};

} // namespace __anyhip

#endif
