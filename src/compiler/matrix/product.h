/* The operation `matrix`, D = A B + C over the registers of a whole warp.
 *
 * A matrix is spread over the lanes, each of which holds a few of its elements. Every GPU does that
 * by dealing out the bits of the indices, so a layout says where each bit goes, from the lowest: a
 * digit is a bit of the lane's number, and a letter one of the element's number within its lane.
 *
 *     rows "4abc", columns "0123"    row 2e + lane / 16, column lane % 16 is a lane's element e
 *
 * Where a layout leaves out a bit of the lane's number, lanes with that bit set are not read. */
#ifndef ANYHIP_COMPILER_MATRIX_PRODUCT_H
#define ANYHIP_COMPILER_MATRIX_PRODUCT_H

#include "compiler/matrix/formats.h"

enum { MATRIX_MAX_BITS = 8, MATRIX_MAX_LANES = 64 };

/* Blocks are independent products that one instruction makes side by side. */
enum matrix_axis { AXIS_ROW, AXIS_COLUMN, AXIS_BLOCK, AXES };

struct matrix_layout {
    char bits[AXES][MATRIX_MAX_BITS + 1];
};

struct matrix_place {
    unsigned lane, element;
};

static inline bool is_lane_bit(char bit) { return bit < 'a'; }

unsigned matrix_extent(const struct matrix_layout *layout, enum matrix_axis axis);
unsigned matrix_elements_per_lane(const struct matrix_layout *layout);

/* What an index along one axis adds to the place of an element. */
struct matrix_place matrix_step(const char *bits, unsigned index);
struct matrix_place matrix_locate(const struct matrix_layout *layout, const unsigned index[AXES]);
/* The index along one axis of the element at that place. */
unsigned matrix_index_at(const char *bits, struct matrix_place place);

/* Builds, from a lane's number, the one that has bit `from[i]` of it as bit `to[i]`. Pairs in which
 * either is a letter are left out. */
LLVMValueRef matrix_move_lane_bits(struct unit *unit, LLVMValueRef lane, const char *from,
                                   const char *to);

enum matrix_operand { MATRIX_A, MATRIX_B, MATRIX_C, MATRIX_OPERANDS };

/* A call is __anyhip_matrix.PRODUCT(mask, a, b, c), whose operands are vectors of a lane's
 * elements.
 *
 * For the CPU all are floats, or all are doubles, and `formats` only says what A and B were. Each
 * sum starts from C and takes the products in order, with one rounding for each. For tensor cores A
 * and B are words that hold those formats, and C is of float, double or i32. */
struct matrix_product {
    struct matrix_layout layouts[MATRIX_OPERANDS];
    const struct number_format *formats[MATRIX_C];
};

/* Calls the operation at the builder's position, for the active lanes. */
LLVMValueRef matrix_call(struct unit *unit, const struct matrix_product *product,
                         const LLVMValueRef operands[MATRIX_OPERANDS]);

/* Only for the SIMD engine: the same as a call, but with C and D at an address, and no result. */
void matrix_call_in_place(struct unit *unit, LLVMValueRef call, LLVMValueRef address);

bool is_matrix_call(LLVMValueRef value);
struct matrix_product matrix_product_of(struct unit *unit, LLVMValueRef call);

static inline LLVMValueRef matrix_operand_of(LLVMValueRef call, enum matrix_operand operand) {
    return LLVMGetOperand(call, 1 + operand);
}

/* What the CPU's form of the call would give, from shuffles. Needs a product whose C has in its
 * lanes no bit that A or B has in its elements. */
LLVMValueRef matrix_by_shuffles(struct unit *unit, const struct matrix_product *product,
                                const LLVMValueRef operands[MATRIX_OPERANDS]);

/* The value that the word has in another lane. */
LLVMValueRef matrix_read_lane(struct unit *unit, LLVMValueRef value, LLVMValueRef lane);

#endif
