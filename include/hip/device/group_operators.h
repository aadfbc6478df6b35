/* The operators of cooperative groups' reductions and scans. */
#pragma once

#include <hip/hip_cooperative_groups.h>

namespace cooperative_groups {

#define __ANYHIP_GROUP_OPERATOR(name, expression)                                                  \
    template <class T> struct name {                                                               \
        __ANYHIP_ANYWHERE constexpr T operator()(T a, T b) const {                                 \
            return static_cast<T>(expression);                                                     \
        }                                                                                          \
    };
__ANYHIP_GROUP_OPERATOR(plus, a + b)
__ANYHIP_GROUP_OPERATOR(less, b < a ? b : a)
__ANYHIP_GROUP_OPERATOR(greater, a < b ? b : a)
__ANYHIP_GROUP_OPERATOR(bit_and, (a & b))
__ANYHIP_GROUP_OPERATOR(bit_or, a | b)
__ANYHIP_GROUP_OPERATOR(bit_xor, a ^ b)

} // namespace cooperative_groups
