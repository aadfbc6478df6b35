/* The C library of device code, and loads and stores with hints. Math, malloc and operator new come
 * from clang's wrapper header. */
#pragma once

#include <hip/device/operations.h>
#include <hip/hip_vector_types.h>

extern "C" {
/* The parentheses keep out the macro that _FORTIFY_SOURCE defines. */
#ifdef __ANYHIP_BUFFERED_PRINTF
__device__ int(printf)(const char *format, ...) __asm__("__anyhip_buffered_printf");
#else
__device__ int(printf)(const char *format, ...);
#endif

__ANYHIP_DEVICE __attribute__((noreturn)) void abort() { __anyhip_trap(); }

/* What the C library's assert expands to. */
__ANYHIP_DEVICE __attribute__((noreturn)) void
__assert_fail(const char *expression, const char *file, unsigned line, const char *function) {
    __anyhip_assert_fail(expression, file, line, function);
}
}

template <class... Arguments>
__ANYHIP_DEVICE int __printf_chk(int, const char *format, Arguments... arguments) {
    return (printf)(format, arguments...);
}

#if defined(__HIPCC_RTC__) && !defined(assert)
#ifdef NDEBUG
#define assert(condition) static_cast<void>(0)
#else
#define assert(condition)                                                                          \
    ((condition) ? static_cast<void>(0)                                                            \
                 : __assert_fail(#condition, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif
#endif

static __ANYHIP_DEVICE void *memcpy(void *to, const void *from, __SIZE_TYPE__ bytes) {
    return __builtin_memcpy(to, from, bytes);
}
static __ANYHIP_DEVICE void *memset(void *to, int byte, __SIZE_TYPE__ bytes) {
    return __builtin_memset(to, byte, bytes);
}

/* A using-declaration sees only the overloads before it, and <cstdio> has already had its turn. */
namespace std {
using ::abort;
#ifndef __ANYHIP_STRICT
using ::memcpy;
using ::memset;
#endif
using ::printf;
} // namespace std

__ANYHIP_REPLACEABLE __ANYHIP_DEVICE void *__get_dynamicgroupbaseptr() {
    extern __shared__ char __anyhip_dynamic[];
    return __anyhip_dynamic;
}

__ANYHIP_DEVICE long long clock() { return __anyhip_clock(); }
__ANYHIP_DEVICE long long clock64() { return __anyhip_clock(); }
__ANYHIP_DEVICE long long __clock() { return __anyhip_clock(); }
__ANYHIP_DEVICE long long __clock64() { return __anyhip_clock(); }
__ANYHIP_DEVICE long long wall_clock64() { return __anyhip_wall_clock(); }

/* Not one template for all types, since programs define that themselves. */
#define __ANYHIP_READ_ONLY_LOAD(type)                                                              \
    __ANYHIP_DEVICE type __ldg(const type *address) { return *address; }
__ANYHIP_READ_ONLY_LOAD(char)
__ANYHIP_READ_ONLY_LOAD(signed char)
__ANYHIP_READ_ONLY_LOAD(unsigned char)
__ANYHIP_READ_ONLY_LOAD(short)
__ANYHIP_READ_ONLY_LOAD(unsigned short)
__ANYHIP_READ_ONLY_LOAD(int)
__ANYHIP_READ_ONLY_LOAD(unsigned)
__ANYHIP_READ_ONLY_LOAD(long)
__ANYHIP_READ_ONLY_LOAD(unsigned long)
__ANYHIP_READ_ONLY_LOAD(long long)
__ANYHIP_READ_ONLY_LOAD(unsigned long long)
__ANYHIP_READ_ONLY_LOAD(float)
__ANYHIP_READ_ONLY_LOAD(double)
template <class T, unsigned Rank>
__ANYHIP_READ_ONLY_LOAD(__ANYHIP_VECTOR)

namespace __anyhip {
    template <class T> __device__ T value_at(const T *address); /* only for its type */
}

/* CUDA's accesses with a hint for the cache, which hipify-perl leaves as they are. ROCm lacks them,
 * so programs define their own; the unused pack lets any such template win over these. */
#if !defined(__ANYHIP_STRICT) && !defined(__ldcs) && !defined(__stcs) && !defined(__stcg)
template <class Pointer, class... Unused>
__ANYHIP_DEVICE auto __ldcs(Pointer address, Unused...) -> decltype(__anyhip::value_at(address)) {
    return *address;
}
template <class Pointer, class Value, class... Unused>
__ANYHIP_DEVICE void __stcs(Pointer address, Value value, Unused...) {
    *address = value;
}
template <class Pointer, class Value, class... Unused>
__ANYHIP_DEVICE void __stcg(Pointer address, Value value, Unused...) {
    *address = value;
}
#endif
