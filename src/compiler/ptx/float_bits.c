/* Moves a real number to another register before a part of its bits can be stored.
 *
 *     bitcast float %x to i32        becomes    bitcast float (asm "mov.b32"(%x)) to i32
 *     store float %x, align 1        becomes    store float (asm "mov.b32"(%x)), align 1
 *
 * LLVM stores the low bits of a register with a narrow `st`. If arithmetic on reals made that
 * register, NVIDIA's assembler converts its value to an integer instead. After a move it takes the
 * bits, and the move costs nothing. Hides values from the optimiser, so it must have run. */
#include "compiler/ptx/passes.h"

#include <string.h>

/* 0 for a type that is safe. The assembler keeps halves in a vector, and bfloats, as bits. */
static unsigned bytes_of_real(struct unit *unit, LLVMTypeRef type) {
    if (LLVMGetTypeKind(type) == LLVMHalfTypeKind) return 2;
    if (ir_scalar_type(type) == unit->f32) return 4;
    return ir_scalar_type(type) == unit->f64 ? 8 : 0;
}

static LLVMValueRef moved_scalar(struct unit *unit, LLVMValueRef value, unsigned bytes) {
    const char holder = "hrl"[bytes / 4];
    const char *text = unit_format(unit, "mov.b%u $0, $1;", 8 * bytes);
    const char *constraints = unit_format(unit, "=%c,%c", holder, holder);
    LLVMTypeRef bits = LLVMIntTypeInContext(unit->context, 8 * bytes);
    LLVMTypeRef signature = LLVMFunctionType(bits, &bits, 1, false);
    LLVMValueRef assembly =
        LLVMGetInlineAsm(signature, text, strlen(text), constraints, strlen(constraints), false,
                         false, LLVMInlineAsmDialectATT, false);
    LLVMValueRef argument = LLVMBuildBitCast(unit->builder, value, bits, "");
    LLVMValueRef call = LLVMBuildCall2(unit->builder, signature, assembly, &argument, 1, "");
    ir_mark_pure(call);
    return LLVMBuildBitCast(unit->builder, call, LLVMTypeOf(value), "");
}

static LLVMValueRef moved(struct unit *unit, LLVMValueRef value, unsigned bytes) {
    LLVMTypeRef type = LLVMTypeOf(value);
    if (LLVMGetTypeKind(type) != LLVMVectorTypeKind) return moved_scalar(unit, value, bytes);
    for (unsigned i = 0; i < LLVMGetVectorSize(type); i++) {
        LLVMValueRef index = ir_integer(unit->i32, i);
        LLVMValueRef element = LLVMBuildExtractElement(unit->builder, value, index, "");
        value = LLVMBuildInsertElement(unit->builder, value, moved_scalar(unit, element, bytes),
                                       index, "");
    }
    return value;
}

bool ptx_float_bits(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        const bool stores = LLVMIsAStoreInst(instruction);
        if (!stores && !LLVMIsABitCastInst(instruction)) continue;
        LLVMValueRef value = LLVMGetOperand(instruction, 0);
        const unsigned bytes = bytes_of_real(unit, LLVMTypeOf(value));
        if (!bytes || LLVMIsConstant(value) || (stores && LLVMGetAlignment(instruction) >= bytes))
            continue;
        ir_position_before(unit, instruction);
        LLVMSetOperand(instruction, 0, moved(unit, value, bytes));
    }
    return true;
}
