/* A matrix instruction of either vendor, as its reader has understood it. */
#ifndef ANYHIP_COMPILER_MATRIX_INSTRUCTION_H
#define ANYHIP_COMPILER_MATRIX_INSTRUCTION_H

#include "compiler/matrix/product.h"

enum matrix_family {
    FAMILY_RDNA3,
    FAMILY_RDNA4,
    FAMILY_RDNA4_SPARSE,
    FAMILY_CDNA,
    FAMILY_CDNA_SPARSE,
    FAMILY_PTX,
};

struct matrix_instruction {
    enum matrix_family family;
    unsigned m, n, k, blocks;
    const struct number_format *formats[MATRIX_OPERANDS], *result_format;
    LLVMValueRef registers[MATRIX_OPERANDS];

    /* Of a sparse A: an i32 with two bits for each element, its place in a group of four. */
    LLVMValueRef positions;
    /* Null, or for A and B the i8 exponent of the lane's 32 columns or rows. */
    LLVMValueRef scales[MATRIX_C];
    bool saturates;          /* an integer result */
    bool flushes;            /* subnormal inputs and results count as zero */
    bool counts_differences; /* one-bit numbers meet by exclusive or, not by product */
};

/* False if no layout fits, or the registers are not of the sizes that it needs. */
bool matrix_find_product(struct unit *unit, const struct matrix_instruction *instruction,
                         struct matrix_product *product);

/* Builds the instruction at the builder's position, and gives a vector of the result's elements. */
LLVMValueRef matrix_build(struct unit *unit, const struct matrix_instruction *instruction,
                          struct matrix_product product);

/* The format in which the unit's GPU can multiply numbers of `format` on its tensor cores; null
 * if it cannot. */
const struct number_format *matrix_tensor_format(const struct unit *unit,
                                                 const struct number_format *format);

/* A name's words, which underscores separate. */
struct matrix_words {
    char *items[24];
    unsigned count;
};

struct matrix_words matrix_split_name(struct unit *unit, const char *name);
bool matrix_has_word(const struct matrix_words *words, const char *word);

/* Reads three numbers, each of which follows its character of `marks`, or nothing for a blank.
 * Gives the rest of the word, or null if it is no such shape. */
const char *matrix_read_shape(const char *word, const char marks[3],
                              struct matrix_instruction *instruction);

#endif
