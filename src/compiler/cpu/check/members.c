/* Takes a member straight from where it was put into a struct, so that the members which nothing
 * uses are seen to be dead. LLVM's simplifier does not look into nested structs, as float4 is.
 *
 *     s = insertvalue t, x, 0, 1;  u = extractvalue s, 0;  y = extractvalue u, 1    y becomes x
 *
 * Needs inlined code. Leaves the dead instructions. */
#include "compiler/cpu/check/steps.h"

#include <string.h>

enum { MAX_DEPTH = 8 };

/* The indices from a struct down to the member, which end at the array's end. */
struct member_path {
    unsigned indices[MAX_DEPTH];
    unsigned first;
};

/* Null if the member's source is not in sight. */
static LLVMValueRef find_member(LLVMValueRef value) {
    struct member_path path = {.first = MAX_DEPTH};
    while (LLVMIsAExtractValueInst(value) ||
           (LLVMIsAInsertValueInst(value) && path.first < MAX_DEPTH)) {
        unsigned count = LLVMGetNumIndices(value);
        const unsigned *indices = LLVMGetIndices(value);
        unsigned operand = 0;
        if (LLVMIsAExtractValueInst(value)) {
            if (count > path.first) return NULL;
            path.first -= count;
            memcpy(path.indices + path.first, indices, count * sizeof *indices);
        } else if (count > MAX_DEPTH - path.first) {
            return NULL;
        } else if (memcmp(path.indices + path.first, indices, count * sizeof *indices) == 0) {
            path.first += count;
            operand = 1;
        }
        value = LLVMGetOperand(value, operand);
    }
    return path.first == MAX_DEPTH ? value : NULL;
}

void check_forward_members(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef member =
            LLVMIsAExtractValueInst(instruction) ? find_member(instruction) : NULL;
        if (member) ir_replace(instruction, member);
    }
}
