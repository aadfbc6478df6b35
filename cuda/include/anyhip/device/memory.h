/* Address spaces. */
#pragma once

#define __ANYHIP_SHARED_POINTER __attribute__((address_space(3))) void *
__ANYHIP_DEVICE __SIZE_TYPE__ __cvta_generic_to_shared(const void *pointer) {
    return (__SIZE_TYPE__)(__ANYHIP_SHARED_POINTER)pointer;
}
__ANYHIP_DEVICE void *__cvta_shared_to_generic(__SIZE_TYPE__ address) {
    return (void *)(__ANYHIP_SHARED_POINTER)address;
}

#define __ANYHIP_FLAT_SPACE(space)                                                                 \
    __ANYHIP_DEVICE __SIZE_TYPE__ __cvta_generic_to_##space(const void *pointer) {                 \
        return reinterpret_cast<__SIZE_TYPE__>(pointer);                                           \
    }                                                                                              \
    __ANYHIP_DEVICE void *__cvta_##space##_to_generic(__SIZE_TYPE__ address) {                     \
        return reinterpret_cast<void *>(address);                                                  \
    }
__ANYHIP_FLAT_SPACE(global)
__ANYHIP_FLAT_SPACE(constant)
__ANYHIP_FLAT_SPACE(local)
