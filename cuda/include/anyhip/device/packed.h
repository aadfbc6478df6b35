/* Integer intrinsics on the bytes or halves of a word, dot products, and the three-way minima and
 * maxima of dynamic programming. */
#pragma once

namespace __anyhip {

/* Applies `Body` to the fields of the words, each of which is a `Field`. */
template <class Field, class Body, unsigned Bits = 8 * sizeof(Field)>
__ANYHIP_ANYWHERE unsigned each_field(unsigned a, unsigned b, unsigned c = 0) {
    unsigned result = 0;
#pragma unroll
    for (unsigned shift = 0; shift < 32; shift += Bits) {
        const int field = Body::template apply<Field>(static_cast<Field>(a >> shift),
                                                      static_cast<Field>(b >> shift),
                                                      static_cast<Field>(c >> shift));
        result |= (field & (~0U >> (32 - Bits))) << shift;
    }
    return result;
}

template <class Field> __ANYHIP_ANYWHERE int saturated(int x) {
    constexpr int lowest = __is_signed(Field) ? -(1 << (8 * sizeof(Field) - 1)) : 0;
    return min(max(x, lowest), lowest + (1 << 8 * sizeof(Field)) - 1);
}

template <class Field> __ANYHIP_ANYWHERE unsigned sum_of_fields(unsigned word) {
    if (sizeof(Field) == 2) return (word & 0xffff) + (word >> 16);
    return (word & 0xff) + (word >> 8 & 0xff) + (word >> 16 & 0xff) + (word >> 24);
}

#define __ANYHIP_FIELD_BODY(name, expression)                                                      \
    struct field_##name {                                                                          \
        template <class Field>                                                                     \
        __ANYHIP_ANYWHERE static int apply(int a, __attribute__((unused)) int b,                   \
                                           __attribute__((unused)) int c) {                        \
            return expression;                                                                     \
        }                                                                                          \
    };
__ANYHIP_FIELD_BODY(add, a + b)
__ANYHIP_FIELD_BODY(sub, a - b)
__ANYHIP_FIELD_BODY(neg, -a)
__ANYHIP_FIELD_BODY(abs, max(a, -a))
__ANYHIP_FIELD_BODY(add_saturated, saturated<Field>(a + b))
__ANYHIP_FIELD_BODY(sub_saturated, saturated<Field>(a - b))
__ANYHIP_FIELD_BODY(neg_saturated, saturated<Field>(-a))
__ANYHIP_FIELD_BODY(abs_saturated, saturated<Field>(max(a, -a)))
__ANYHIP_FIELD_BODY(absdiff, max(a - b, b - a))
__ANYHIP_FIELD_BODY(avg, (a + b + (a + b >= 0)) >> 1)
__ANYHIP_FIELD_BODY(hadd, (a + b) >> 1)
__ANYHIP_FIELD_BODY(min, min(a, b))
__ANYHIP_FIELD_BODY(max, max(a, b))
__ANYHIP_FIELD_BODY(min3, min(min(a, b), c))
__ANYHIP_FIELD_BODY(max3, max(max(a, b), c))
__ANYHIP_FIELD_BODY(addmin, min(static_cast<Field>(a + b), c))
__ANYHIP_FIELD_BODY(addmax, max(static_cast<Field>(a + b), c))
#define __ANYHIP_FIELD_TEST(name, op)                                                              \
    __ANYHIP_FIELD_BODY(set##name, a op b)                                                         \
    __ANYHIP_FIELD_BODY(cmp##name, -(a op b))
__ANYHIP_FIELD_TEST(eq, ==)
__ANYHIP_FIELD_TEST(ne, !=)
__ANYHIP_FIELD_TEST(lt, <)
__ANYHIP_FIELD_TEST(le, <=)
__ANYHIP_FIELD_TEST(gt, >)
__ANYHIP_FIELD_TEST(ge, >=)

} // namespace __anyhip

#define __ANYHIP_PACKED(name, field, body, parameters, ...)                                        \
    __ANYHIP_REPLACEABLE __ANYHIP_ANYWHERE unsigned name parameters {                              \
        return __anyhip::each_field<field, __anyhip::field_##body>(__VA_ARGS__);                   \
    }
#define __ANYHIP_PACKED_WIDTHS(name, sign, body, ...)                                              \
    __ANYHIP_PACKED(__v##name##2, sign short, body, __VA_ARGS__)                                   \
    __ANYHIP_PACKED(__v##name##4, sign char, body, __VA_ARGS__)
#define __ANYHIP_PACKED_UNARY(name, body)                                                          \
    __ANYHIP_PACKED_WIDTHS(name, signed, body, (unsigned a), a, 0)
#define __ANYHIP_PACKED_BINARY(name, sign, body)                                                   \
    __ANYHIP_PACKED_WIDTHS(name, sign, body, (unsigned a, unsigned b), a, b)
#define __ANYHIP_PACKED_SIGNS(name)                                                                \
    __ANYHIP_PACKED_BINARY(name##s, signed, name)                                                  \
    __ANYHIP_PACKED_BINARY(name##u, unsigned, name)
#define __ANYHIP_PACKED_TESTS(kind)                                                                \
    __ANYHIP_PACKED_BINARY(kind##eq, unsigned, kind##eq)                                           \
    __ANYHIP_PACKED_BINARY(kind##ne, unsigned, kind##ne)                                           \
    __ANYHIP_PACKED_SIGNS(kind##lt)                                                                \
    __ANYHIP_PACKED_SIGNS(kind##le)                                                                \
    __ANYHIP_PACKED_SIGNS(kind##gt)                                                                \
    __ANYHIP_PACKED_SIGNS(kind##ge)
#define __ANYHIP_PACKED_SAD(name, field)                                                           \
    __ANYHIP_REPLACEABLE __ANYHIP_ANYWHERE unsigned __vsad##name(unsigned a, unsigned b) {         \
        return __anyhip::sum_of_fields<field>(__vabsdiff##name<>(a, b));                           \
    }

__ANYHIP_PACKED_UNARY(neg, neg)
__ANYHIP_PACKED_UNARY(abs, abs)
__ANYHIP_PACKED_UNARY(negss, neg_saturated)
__ANYHIP_PACKED_UNARY(absss, abs_saturated)
__ANYHIP_PACKED_BINARY(add, unsigned, add)
__ANYHIP_PACKED_BINARY(sub, unsigned, sub)
__ANYHIP_PACKED_BINARY(addss, signed, add_saturated)
__ANYHIP_PACKED_BINARY(addus, unsigned, add_saturated)
__ANYHIP_PACKED_BINARY(subss, signed, sub_saturated)
__ANYHIP_PACKED_BINARY(subus, unsigned, sub_saturated)
__ANYHIP_PACKED_BINARY(haddu, unsigned, hadd)
__ANYHIP_PACKED_SIGNS(absdiff)
__ANYHIP_PACKED_SIGNS(avg)
__ANYHIP_PACKED_SIGNS(min)
__ANYHIP_PACKED_SIGNS(max)
__ANYHIP_PACKED_TESTS(set)
__ANYHIP_PACKED_TESTS(cmp)
__ANYHIP_PACKED_SAD(s2, short)
__ANYHIP_PACKED_SAD(u2, short)
__ANYHIP_PACKED_SAD(s4, char)
__ANYHIP_PACKED_SAD(u4, char)

/* The _relu forms give at least 0. A `vib` form also tells whether it chose the first operand. */
#define __ANYHIP_THREE_WORDS(type) (type a, type b, type c)
#define __ANYHIP_DPX_FUNCTION(type, name, parameters, expression)                                  \
    __ANYHIP_REPLACEABLE __ANYHIP_ANYWHERE type name parameters { return expression; }
#define __ANYHIP_DPX_OF(name, op, suffix, type, field)                                             \
    __ANYHIP_DPX_FUNCTION(type, __vi##name##3_##suffix##32, __ANYHIP_THREE_WORDS(type),            \
                          name(name(a, b), c))                                                     \
    __ANYHIP_DPX_FUNCTION(type, __viadd##name##_##suffix##32, __ANYHIP_THREE_WORDS(type),          \
                          name(static_cast<type>(static_cast<unsigned>(a) + b), c))                \
    __ANYHIP_DPX_FUNCTION(type, __vib##name##_##suffix##32, (type a, type b, bool *first),         \
                          (*first = a op b, name(a, b)))                                           \
    __ANYHIP_PACKED(__vi##name##3_##suffix##16x2, field, name##3, __ANYHIP_THREE_WORDS(unsigned),  \
                    a, b, c)                                                                       \
    __ANYHIP_PACKED(__viadd##name##_##suffix##16x2, field, add##name,                              \
                    __ANYHIP_THREE_WORDS(unsigned), a, b, c)                                       \
    __ANYHIP_DPX_FUNCTION(                                                                         \
        unsigned, __vib##name##_##suffix##16x2, (unsigned a, unsigned b, bool *high, bool *low),   \
        (*high = static_cast<field>(a >> 16) op static_cast<field>(b >> 16),                       \
         *low = static_cast<field>(a) op static_cast<field>(b), __v##name##suffix##2 < > (a, b)))
#define __ANYHIP_RELU(name)                                                                        \
    __ANYHIP_DPX_FUNCTION(int, name##_s32_relu, __ANYHIP_THREE_WORDS(int),                         \
                          max(name##_s32<>(a, b, c), 0))                                           \
    __ANYHIP_DPX_FUNCTION(unsigned, name##_s16x2_relu, __ANYHIP_THREE_WORDS(unsigned),             \
                          __vmaxs2<>(name##_s16x2<>(a, b, c), 0))
#define __ANYHIP_DPX(name, op)                                                                     \
    __ANYHIP_DPX_OF(name, op, s, int, short)                                                       \
    __ANYHIP_DPX_OF(name, op, u, unsigned, unsigned short)                                         \
    __ANYHIP_RELU(__vi##name##3)                                                                   \
    __ANYHIP_RELU(__viadd##name)                                                                   \
    __ANYHIP_DPX_FUNCTION(int, __vi##name##_s32_relu, (int a, int b), max(name(a, b), 0))          \
    __ANYHIP_DPX_FUNCTION(unsigned, __vi##name##_s16x2_relu, (unsigned a, unsigned b),             \
                          __vmaxs2<>(__v##name##s2<>(a, b), 0))
__ANYHIP_DPX(min, <=)
__ANYHIP_DPX(max, >=)

/* __dp2a multiplies the halves of `a` by the low or the high two bytes of `b`. */
#define __ANYHIP_DOT_OF_HALVES(name, shift, type, sign, halves, bytes)                             \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE type name(type a, type b, type sum) {                     \
        const unsigned low = static_cast<sign short>(a) * static_cast<sign char>(b >> (shift));    \
        return low +                                                                               \
               static_cast<sign short>(a >> 16) * static_cast<sign char>(b >> ((shift) + 8)) +     \
               sum;                                                                                \
    }                                                                                              \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE type name(halves a, bytes b, type sum) {                  \
        return name<>(__builtin_bit_cast(type, a), __builtin_bit_cast(type, b), sum);              \
    }
#define __ANYHIP_DOTS(type, sign, halves, bytes, builtin)                                          \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE type __dp4a(type a, type b, type sum) {                   \
        return builtin(a, b, sum, false);                                                          \
    }                                                                                              \
    __ANYHIP_REPLACEABLE __ANYHIP_DEVICE type __dp4a(bytes a, bytes b, type sum) {                 \
        return __dp4a<>(__builtin_bit_cast(type, a), __builtin_bit_cast(type, b), sum);            \
    }                                                                                              \
    __ANYHIP_DOT_OF_HALVES(__dp2a_lo, 0, type, sign, halves, bytes)                                \
    __ANYHIP_DOT_OF_HALVES(__dp2a_hi, 16, type, sign, halves, bytes)
__ANYHIP_DOTS(int, signed, short2, char4, __builtin_amdgcn_sdot4)
__ANYHIP_DOTS(unsigned, unsigned, ushort2, uchar4, __builtin_amdgcn_udot4)
