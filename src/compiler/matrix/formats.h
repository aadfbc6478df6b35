/* The number formats of matrix instructions, and code that converts a lane's registers from and to
 * them. */
#ifndef ANYHIP_COMPILER_MATRIX_FORMATS_H
#define ANYHIP_COMPILER_MATRIX_FORMATS_H

#include "compiler/ir/unit.h"

enum number_kind {
    NUMBER_SIGNED,
    NUMBER_UNSIGNED,
    NUMBER_IEEE,          /* the highest exponent stands for infinity and NaN */
    NUMBER_NAN_AT_TOP,    /* no infinity; the highest magnitude is NaN */
    NUMBER_NAN_AT_ZERO,   /* no infinity; negative zero is NaN, and the bias is one higher */
    NUMBER_ALWAYS_FINITE, /* neither */
};

struct number_format {
    const char *name; /* as in PTX, where PTX has the format */
    enum number_kind kind;
    unsigned bits; /* in a register */
    unsigned exponent_bits, fraction_bits;
};

/* Null if there is none of that name. */
const struct number_format *format_named(const char *name);

static inline bool format_is_integer(const struct number_format *format) {
    return format->kind == NUMBER_SIGNED || format->kind == NUMBER_UNSIGNED;
}

/* Whether a float holds the product of any two such numbers. */
bool format_multiplies_exactly(const struct number_format *format);

/* The size of a scalar or a vector. */
unsigned format_bits_of(const struct unit *unit, LLVMValueRef value);

/* The rest build at the builder's position. Registers are any value that fills whole words. */

/* The same bits as a vector of `element`. */
LLVMValueRef format_view(struct unit *unit, LLVMValueRef registers, LLVMTypeRef element);

/* The elements of a vector, and then of `second` unless that is null, that `picks` names. */
LLVMValueRef format_pick(struct unit *unit, LLVMValueRef first, LLVMValueRef second,
                         const unsigned *picks, unsigned count);

/* The first `count` numbers, as a vector of i32 for integers, of double for f64, else of float. */
LLVMValueRef format_decode(struct unit *unit, const struct number_format *format,
                           LLVMValueRef registers, unsigned count);

/* The way back, to a vector with one element for each number. Reals round to nearest even. Only for
 * formats of 16 bits or more, and integers. */
LLVMValueRef format_encode(struct unit *unit, const struct number_format *format,
                           LLVMValueRef numbers);

/* Decoded numbers of a format, with zeros for those that are subnormal there. */
LLVMValueRef format_flush(struct unit *unit, const struct number_format *format,
                          LLVMValueRef numbers);

#endif
