/* What CUDA adds to HIP's functions on a 16-bit float and on pairs of it. This file is included
 * once for each type, with __ANYHIP_ONE, __ANYHIP_TWO and __ANYHIP_NAMED as for HIP's
 * float16_functions.h. */

#define __ANYHIP_TO_BYTE(name, type)                                                               \
    __ANYHIP_FUNCTION type __ANYHIP_NAMED(__, 2##name##_rz)(__ANYHIP_ONE a) {                      \
        return __anyhip::clamp_to<type>(__anyhip::widen(a));                                       \
    }
__ANYHIP_TO_BYTE(char, signed char)
__ANYHIP_TO_BYTE(uchar, unsigned char)

/* Gives 0xffff for each element where the comparison holds. */
#define __ANYHIP_MASK(name)                                                                        \
    __ANYHIP_FUNCTION unsigned __h##name##2_mask(__ANYHIP_TWO a, __ANYHIP_TWO b) {                 \
        return (__h##name(a.x, b.x) ? 0xffffU : 0U) | (__h##name(a.y, b.y) ? 0xffff0000U : 0U);    \
    }
#define __ANYHIP_MASKS(name) __ANYHIP_MASK(name) __ANYHIP_MASK(name##u)
__ANYHIP_MASKS(eq)
__ANYHIP_MASKS(ne)
__ANYHIP_MASKS(lt)
__ANYHIP_MASKS(le)
__ANYHIP_MASKS(gt)
__ANYHIP_MASKS(ge)

/* The pairs are complex numbers. */
__ANYHIP_FUNCTION __ANYHIP_TWO __hcmadd(__ANYHIP_TWO a, __ANYHIP_TWO b, __ANYHIP_TWO c) {
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),
            __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

#ifdef __ANYHIP_CUDA__
__ANYHIP_CUDA_SHUFFLES(__ANYHIP_ONE)
__ANYHIP_CUDA_SHUFFLES(__ANYHIP_TWO)

#define __ANYHIP_ATOMIC_SUM(type)                                                                  \
    __ANYHIP_DEVICE_FUNCTION type atomicAdd(type *address, type value) {                           \
        return __anyhip_own_atomicAdd(address, value);                                             \
    }
__ANYHIP_ATOMIC_SUM(__ANYHIP_ONE)
__ANYHIP_ATOMIC_SUM(__ANYHIP_TWO)

__ANYHIP_DEVICE_FUNCTION __ANYHIP_ONE htanh_approx(__ANYHIP_ONE a) { return htanh(a); }
__ANYHIP_DEVICE_FUNCTION __ANYHIP_TWO h2tanh_approx(__ANYHIP_TWO a) { return h2tanh(a); }
#endif

#undef __ANYHIP_ONE
#undef __ANYHIP_TWO
#undef __ANYHIP_NAMED
