/* __half and __half2: IEEE binary16, on the host and on the device. */
#pragma once

#include <hip/hip_vector_types.h>

#ifndef __cplusplus

typedef struct {
    unsigned short x;
} __half_raw;
typedef struct __align__(4) {
    __half_raw x, y;
} __half2_raw;

#else

#include <hip/device/small_floats.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#ifndef __HIPCC_RTC__
#include <assert.h> /* as ROCm's does */
#endif

#ifdef __ANYHIP_HAS_FLOAT16
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));

struct __half_raw {
    union {
        _Float16 data;
        unsigned short x;
    };
};
struct __half2_raw {
    union {
        struct {
            __half_raw x, y;
        };
        _Float16_2 data;
    };
};
#else
struct __half_raw {
    unsigned short x;
};
struct alignas(4) __half2_raw {
    __half_raw x, y;
};
#endif

struct __half;
template <> struct __anyhip::codec_of<__half> : half_codec {};

struct __half {
    __half() = default;
#ifdef __ANYHIP_HAS_FLOAT16
    /* A constant expression may read only the member of the union that was set. */
    __ANYHIP_ANYWHERE constexpr __half(const __half_raw &raw)
        : __x(__builtin_is_constant_evaluated() && !__builtin_constant_p(raw.x)
                  ? __anyhip::bit_cast<unsigned short>(raw.data)
                  : raw.x) {}
#else
    __ANYHIP_ANYWHERE constexpr __half(const __half_raw &raw) : __x(raw.x) {}
#endif

    __ANYHIP_ANYWHERE operator __half_raw() const { return __anyhip::bit_cast<__half_raw>(__x); }
    __ANYHIP_ANYWHERE operator __half_raw() const volatile {
        return __anyhip::bit_cast<__half_raw, unsigned short>(__x);
    }
    __ANYHIP_ANYWHERE __half &operator=(const __half_raw &raw) { return __x = raw.x, *this; }
    __ANYHIP_ANYWHERE __half &operator=(__half_raw &&raw) { return __x = raw.x, *this; }
#define __ANYHIP_VOLATILE_FROM(raw_type)                                                           \
    __ANYHIP_ANYWHERE volatile __half &operator=(raw_type raw) volatile {                          \
        __x = raw.x;                                                                               \
        return *this;                                                                              \
    }
    __ANYHIP_VOLATILE_FROM(const __half_raw &)
    __ANYHIP_VOLATILE_FROM(__half_raw &&)
    __ANYHIP_VOLATILE_FROM(const volatile __half_raw &)
    __ANYHIP_VOLATILE_FROM(volatile __half_raw &&)

#ifndef __HIP_NO_HALF_CONVERSIONS__
    /* For classes that convert to float. As a template it yields to their conversion to __half. */
    template <int = 0>
    __ANYHIP_ANYWHERE __half(float value) : __x(__anyhip::half_codec::encode(value)) {}
    template <class T, __anyhip::require_number<T> = 0>
    __ANYHIP_ANYWHERE __half(T value)
        : __x(__anyhip::half_codec::encode(__anyhip::for_narrowing(value))) {}
    template <class T, __anyhip::require_number<T> = 0>
    __ANYHIP_ANYWHERE __half &operator=(T value) {
        return *this = __half(value);
    }
    template <class T, __anyhip::require_floating<T> = 0> __ANYHIP_ANYWHERE operator T() const {
        return static_cast<T>(__anyhip::widen(*this));
    }
    template <class T, __anyhip::require_integer<T> = 0> __ANYHIP_ANYWHERE operator T() const {
        return __anyhip::clamp_to<T>(__anyhip::widen(*this));
    }
#endif

#ifndef __HIP_NO_HALF_OPERATORS__
    __ANYHIP_SCALAR_OPERATORS(__half)
#endif

  protected:
    unsigned short __x;
};

struct alignas(4) __half2 {
#ifdef __ANYHIP_HAS_FLOAT16
    union {
        struct {
            __half x, y;
        };
        _Float16_2 data;
    };
#else
    __half x, y;
#endif

    __half2() = default;
    __ANYHIP_ANYWHERE constexpr __half2(const __half &low, const __half &high) : x(low), y(high) {}
    __ANYHIP_ANYWHERE __half2(const __half2_raw &raw) : x(raw.x), y(raw.y) {}
    __ANYHIP_ANYWHERE operator __half2_raw() const {
        return __anyhip::bit_cast<__half2_raw>(*this);
    }

#ifdef __ANYHIP_HAS_FLOAT16
    /* The type that the __builtin_amdgcn_ functions take. A number converts to it by filling it. */
    __ANYHIP_ANYWHERE __half2(_Float16_2 both) : data(both) {}
    __ANYHIP_ANYWHERE operator _Float16_2() const { return data; }
#endif

#ifndef __HIP_NO_HALF_OPERATORS__
    __ANYHIP_PAIR_OPERATORS(__half2, __half)
#endif
};

#ifndef HIP_NO_HALF
using half = __half;
using half2 = __half2;
#endif

__ANYHIP_ANYWHERE bool __hisinf(__half a) { return __anyhip::is_infinite(__anyhip::widen(a)); }

#define __ANYHIP_FOR_HALF
#define __ANYHIP_ONE __half
#define __ANYHIP_TWO __half2
#define __ANYHIP_NAMED(before, after) before##half##after
#ifdef __ANYHIP_CUDA_MEANING
#define __ANYHIP_WITH_INTEGERS(named, cast) named
#else
/* On ROCm these conversions are casts, whatever their suffix. */
#define __ANYHIP_WITH_INTEGERS(named, cast) cast
#endif
#include <hip/device/float16_functions.h>

#ifdef __HIP__
__ANYHIP_DEVICE float amd_mixed_dot(__half2 a, __half2 b, float sum, bool saturate) {
    const float total = __low2float(a) * __low2float(b) + __high2float(a) * __high2float(b) + sum;
    return saturate ? __builtin_fminf(__builtin_fmaxf(total, 0), 1) : total;
}
#endif

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)

#endif
