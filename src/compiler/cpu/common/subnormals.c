/* Leaves the flushing of floats to the processor, unless the kernel computes with doubles, which
 * the processor would flush too.
 *
 *     r = expf(a * b)   becomes   r = flush(expf(a * b)), in a kernel marked CPU_KERNEL_FLUSHES
 *
 * Needs what subnormals_flush needs, which spells out the rest. */
#include "compiler/neutral/subnormals.h"

#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/common/retarget.h"
#include "compiler/ir/ir.h"

static bool is_double(LLVMValueRef value) {
    return LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(value))) == LLVMDoubleTypeKind;
}

/* A subnormal double is zero as a smaller real, and no smaller real gives one. */
static bool needs_subnormal_doubles(LLVMValueRef instruction) {
    if (LLVMIsAAtomicRMWInst(instruction)) return is_double(instruction);
    if (!subnormals_matter_to(instruction) || LLVMIsACastInst(instruction)) return false;
    bool found = is_double(instruction);
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
        found |= is_double(LLVMGetOperand(instruction, (unsigned)i));
    return found;
}

static bool may_switch_processor(struct unit *unit) {
    if (!unit->kernel) return false;
    const struct flushing floats = subnormals_mode_of(unit, unit->kernel).single;
    if (!floats.operands || !floats.results) return false;
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (needs_subnormal_doubles(instruction)) return false;
    }
    return true;
}

/* No comparison, as LLVM would join it and a choice to a minimum, which flushes what is chosen. */
static LLVMValueRef as_it_is(struct unit *unit, LLVMValueRef operation) {
    const bool is_arithmetic = LLVMIsABinaryOperator(operation)
                                   ? LLVMGetInstructionOpcode(operation) != LLVMFRem
                                   : ir_calls_intrinsic(operation, "llvm.fma") ||
                                         ir_calls_intrinsic(operation, "llvm.fmuladd");
    if (!is_arithmetic) return NULL;
    LLVMValueRef copy = LLVMInstructionClone(operation);
    LLVMInsertIntoBuilder(unit->builder, copy);
    return copy;
}

bool cpu_subnormals(struct unit *unit) {
    unit->processor_flushes = may_switch_processor(unit);
    return subnormals_flush(unit, unit->processor_flushes ? as_it_is : NULL) &&
           cpu_retarget(unit); /* it may add functions, and removes their modes */
}
