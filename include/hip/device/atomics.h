/* HIP's atomic functions. Each is one relaxed atomic instruction, at the scope of the device or,
 * with the suffix _system, of the whole machine. */
#pragma once

#include <hip/hip_common.h>

#define __ANYHIP_ATOMIC_AT(name, type, builtin, scope)                                             \
    __ANYHIP_DEVICE type name(type *address, type value) {                                         \
        return builtin(address, value, __ATOMIC_RELAXED, scope);                                   \
    }
#define __ANYHIP_ATOMIC(name, type, builtin)                                                       \
    __ANYHIP_ATOMIC_AT(name, type, builtin, __HIP_MEMORY_SCOPE_AGENT)                              \
    __ANYHIP_ATOMIC_AT(name##_system, type, builtin, __HIP_MEMORY_SCOPE_SYSTEM)

#define __ANYHIP_COMPARE_AND_SWAP(name, type, scope)                                               \
    __ANYHIP_DEVICE type name(type *address, type expected, type value) {                          \
        __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,          \
                                             __ATOMIC_RELAXED, scope);                             \
        return expected;                                                                           \
    }

#define __ANYHIP_NUMBER_ATOMICS(type)                                                              \
    __ANYHIP_ATOMIC(atomicAdd, type, __hip_atomic_fetch_add)                                       \
    __ANYHIP_ATOMIC(atomicSub, type, __hip_atomic_fetch_sub)                                       \
    __ANYHIP_ATOMIC(atomicMin, type, __hip_atomic_fetch_min)                                       \
    __ANYHIP_ATOMIC(atomicMax, type, __hip_atomic_fetch_max)                                       \
    __ANYHIP_ATOMIC(atomicExch, type, __hip_atomic_exchange)                                       \
    __ANYHIP_COMPARE_AND_SWAP(atomicCAS, type, __HIP_MEMORY_SCOPE_AGENT)                           \
    __ANYHIP_COMPARE_AND_SWAP(atomicCAS_system, type, __HIP_MEMORY_SCOPE_SYSTEM)

#define __ANYHIP_INTEGER_ATOMICS(type)                                                             \
    __ANYHIP_NUMBER_ATOMICS(type)                                                                  \
    __ANYHIP_ATOMIC(atomicAnd, type, __hip_atomic_fetch_and)                                       \
    __ANYHIP_ATOMIC(atomicOr, type, __hip_atomic_fetch_or)                                         \
    __ANYHIP_ATOMIC(atomicXor, type, __hip_atomic_fetch_xor)

/* On AMD hardware the unsafe forms fail on some kinds of memory. Here both are the plain one. */
#define __ANYHIP_ATOMIC_ALIASES(operation, type)                                                   \
    __ANYHIP_DEVICE type safeAtomic##operation(type *address, type value) {                        \
        return atomic##operation(address, value);                                                  \
    }                                                                                              \
    __ANYHIP_DEVICE type unsafeAtomic##operation(type *address, type value) {                      \
        return atomic##operation(address, value);                                                  \
    }

#define __ANYHIP_FLOATING_ATOMICS(type)                                                            \
    __ANYHIP_NUMBER_ATOMICS(type)                                                                  \
    __ANYHIP_ATOMIC_ALIASES(Add, type)                                                             \
    __ANYHIP_ATOMIC_ALIASES(Min, type)                                                             \
    __ANYHIP_ATOMIC_ALIASES(Max, type)

__ANYHIP_INTEGER_ATOMICS(int)
__ANYHIP_INTEGER_ATOMICS(unsigned)
__ANYHIP_INTEGER_ATOMICS(unsigned long)
__ANYHIP_INTEGER_ATOMICS(unsigned long long)
__ANYHIP_FLOATING_ATOMICS(float)
__ANYHIP_FLOATING_ATOMICS(double)
__ANYHIP_ATOMIC(atomicMin, long long, __hip_atomic_fetch_min)
__ANYHIP_ATOMIC(atomicMax, long long, __hip_atomic_fetch_max)

__ANYHIP_REPLACEABLE __ANYHIP_COMPARE_AND_SWAP(atomicCAS, unsigned short, __HIP_MEMORY_SCOPE_AGENT)
__ANYHIP_REPLACEABLE
__ANYHIP_COMPARE_AND_SWAP(atomicCAS_system, unsigned short, __HIP_MEMORY_SCOPE_SYSTEM)

/* Counts up to `value` and then starts again at 0; counts down to 0 and then starts at `value`. */
__ANYHIP_ATOMIC_AT(atomicInc, unsigned, __builtin_amdgcn_atomic_inc32, "agent")
__ANYHIP_ATOMIC_AT(atomicDec, unsigned, __builtin_amdgcn_atomic_dec32, "agent")

__ANYHIP_DEVICE void atomicAddNoRet(float *address, float value) { atomicAdd(address, value); }
