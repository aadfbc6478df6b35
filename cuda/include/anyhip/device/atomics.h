/* CUDA's atomic functions, for the block, the device and the system. Programs fill the gaps in this
 * set and define what old GPUs lacked, so each is replaceable. */
#pragma once

#define __ANYHIP_EACH_SCOPE(define, name, ...)                                                     \
    define(name##_block, __HIP_MEMORY_SCOPE_WORKGROUP, "workgroup", __VA_ARGS__)                   \
        define(name, __HIP_MEMORY_SCOPE_AGENT, "agent", __VA_ARGS__)                               \
            define(name##_system, __HIP_MEMORY_SCOPE_SYSTEM, "", __VA_ARGS__)

#define __ANYHIP_UPDATE(name, scope, scope_name, type, builtin)                                    \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE type name(type *address, type value) {                    \
        return builtin(address, value, __ATOMIC_RELAXED, scope);                                   \
    }
#define __ANYHIP_COUNT(name, scope, scope_name, builtin)                                           \
    __ANYHIP_UPDATE(name, scope_name, , unsigned, builtin)
#define __ANYHIP_SWAP_IF(name, scope, scope_name, type)                                            \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE type name(type *address, type expected, type value) {     \
        __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,          \
                                             __ATOMIC_RELAXED, scope);                             \
        return expected;                                                                           \
    }
#define __ANYHIP_UPDATES(name, type, operation)                                                    \
    __ANYHIP_EACH_SCOPE(__ANYHIP_UPDATE, atomic##name, type, __hip_atomic_##operation)

#define __ANYHIP_ORDER_AND_BITS(type)                                                              \
    __ANYHIP_UPDATES(Min, type, fetch_min)                                                         \
    __ANYHIP_UPDATES(Max, type, fetch_max)                                                         \
    __ANYHIP_UPDATES(And, type, fetch_and)                                                         \
    __ANYHIP_UPDATES(Or, type, fetch_or)                                                           \
    __ANYHIP_UPDATES(Xor, type, fetch_xor)
#define __ANYHIP_WORD_ATOMICS(type)                                                                \
    __ANYHIP_ORDER_AND_BITS(type)                                                                  \
    __ANYHIP_UPDATES(Add, type, fetch_add)                                                         \
    __ANYHIP_UPDATES(Exch, type, exchange)                                                         \
    __ANYHIP_EACH_SCOPE(__ANYHIP_SWAP_IF, atomicCAS, type)

__ANYHIP_WORD_ATOMICS(int)
__ANYHIP_WORD_ATOMICS(unsigned)
__ANYHIP_WORD_ATOMICS(unsigned long long)
__ANYHIP_ORDER_AND_BITS(long long)
__ANYHIP_UPDATES(Sub, int, fetch_sub)
__ANYHIP_UPDATES(Sub, unsigned, fetch_sub)
__ANYHIP_UPDATES(Add, float, fetch_add)
__ANYHIP_UPDATES(Add, double, fetch_add)
__ANYHIP_UPDATES(Exch, float, exchange)
__ANYHIP_EACH_SCOPE(__ANYHIP_SWAP_IF, atomicCAS, unsigned short)
__ANYHIP_EACH_SCOPE(__ANYHIP_COUNT, atomicInc, __builtin_amdgcn_atomic_inc32)
__ANYHIP_EACH_SCOPE(__ANYHIP_COUNT, atomicDec, __builtin_amdgcn_atomic_dec32)

/* Only each element is atomic. */
#define __ANYHIP_VECTOR_SUMS(name, scope, scope_name, unused)                                      \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE float2 name(float2 *address, float2 value) {              \
        return {name(&address->x, value.x), name(&address->y, value.y)};                           \
    }                                                                                              \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE float4 name(float4 *address, float4 value) {              \
        return {name(&address->x, value.x), name(&address->y, value.y),                            \
                name(&address->z, value.z), name(&address->w, value.w)};                           \
    }
__ANYHIP_EACH_SCOPE(__ANYHIP_VECTOR_SUMS, atomicAdd, )
