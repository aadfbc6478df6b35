/* Turns the inline assembly for a 64-bit product, which rocRAND's engines use, into arithmetic.
 *
 *     asm("v_mad_u64_u32 $0, $1, $2, $3, $4")    becomes    $0 = zext($2) * zext($3) + $4
 *
 * Needs a flat module. $1 is the carry of every lane, and an instruction whose carry may be read
 * is left for the pass `unsupported`. */
#include "compiler/front/assembly.h"
#include "compiler/front/passes.h"
#include "compiler/ir/ir.h"

#include <ctype.h>
#include <string.h>

enum { RESULT, CARRY, FACTOR, OTHER_FACTOR, ADDEND, PRODUCT_OPERANDS };

static bool is_wide_product(char *text) {
    char *end = text;
    for (const char *at = text; *at; at++)
        if (!isspace((unsigned char)*at)) *end++ = *at;
    *end = '\0';
    return strcmp(text, "v_mad_u64_u32$0,$1,$2,$3,$4") == 0;
}

static bool stores_to(LLVMValueRef instruction, LLVMValueRef address) {
    return LLVMIsAStoreInst(instruction) && LLVMGetOperand(instruction, 0) != address;
}

static bool is_variable_never_read(LLVMValueRef address) {
    if (!LLVMIsAAllocaInst(address)) return false;
    for (LLVMUseRef use = LLVMGetFirstUse(address); use; use = LLVMGetNextUse(use))
        if (!stores_to(LLVMGetUser(use), address) && !ir_marks_lifetime(LLVMGetUser(use)))
            return false;
    return true;
}

static bool is_dropped(LLVMValueRef value) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (!LLVMIsAStoreInst(user) || !is_variable_never_read(LLVMGetOperand(user, 1)))
            return false;
    }
    return true;
}

static bool drops_carry(LLVMValueRef call) {
    for (LLVMUseRef use = LLVMGetFirstUse(call); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef part = LLVMGetUser(use);
        if (!LLVMIsAExtractValueInst(part)) return false;
        if (LLVMGetIndices(part)[0] != RESULT && !is_dropped(part)) return false;
    }
    return true;
}

static bool has_product_types(struct unit *unit, LLVMValueRef call, struct values operands) {
    return operands.count == PRODUCT_OPERANDS && LLVMGetNumArgOperands(call) == 3 &&
           LLVMTypeOf(operands.items[RESULT]) == unit->i64 &&
           LLVMTypeOf(operands.items[FACTOR]) == unit->i32 &&
           LLVMTypeOf(operands.items[OTHER_FACTOR]) == unit->i32 &&
           LLVMTypeOf(operands.items[ADDEND]) == unit->i64;
}

bool front_wide_products(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        char *text = assembly_text(unit, call);
        if (!text || !is_wide_product(text)) continue;
        struct values operands = assembly_operands(unit, call);
        if (!has_product_types(unit, call, operands) || !drops_carry(call)) continue;
        ir_position_before(unit, call);
        LLVMBuilderRef builder = unit->builder;
        LLVMValueRef factor = LLVMBuildZExt(builder, operands.items[FACTOR], unit->i64, "");
        LLVMValueRef other = LLVMBuildZExt(builder, operands.items[OTHER_FACTOR], unit->i64, "");
        operands.items[RESULT] = LLVMBuildAdd(builder, LLVMBuildMul(builder, factor, other, ""),
                                              operands.items[ADDEND], "");
        assembly_replace(unit, call, operands);
    }
    return true;
}
