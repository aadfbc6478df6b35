/* Two passes about subnormal numbers.
 *
 *     ptx-subnormals   fmul float, in a kernel that flushes   becomes   mul.rn.ftz.f32
 *     ptx-sums         atomicrmw fadd float p, v              becomes   a loop where v is tiny
 *
 * NVIDIA's flushing instructions never fuse, so the first pass fuses products before it flushes. It
 * needs the functions' modes, which an entry lacks. The second is there because NVIDIA's atomic sum
 * of floats always flushes in global memory (see neutral/subnormal_atomics.c). */
#include "compiler/neutral/subnormals.h"

#include "compiler/ir/pass.h"
#include "compiler/neutral/fuse.h"
#include "compiler/ptx/passes.h"
#include "compiler/warp/shared_pointers.h"

#include <float.h>

static const char *intrinsic_for(LLVMValueRef operation) {
    const bool approximates = LLVMCanValueUseFastMathFlags(operation) &&
                              (LLVMGetFastMathFlags(operation) & LLVMFastMathApproxFunc);
    switch (LLVMGetInstructionOpcode(operation)) {
    case LLVMFAdd:
    case LLVMFSub: return "llvm.nvvm.add.rn.ftz.f";
    case LLVMFMul: return "llvm.nvvm.mul.rn.ftz.f";
    case LLVMFDiv: return approximates ? "llvm.nvvm.div.full.ftz" : "llvm.nvvm.div.rn.ftz.f";
    default: return ir_calls_intrinsic(operation, "llvm.fma") ? "llvm.nvvm.fma.rn.ftz.f" : NULL;
    }
}

static LLVMValueRef build_instruction(struct unit *unit, LLVMValueRef operation) {
    const char *name = intrinsic_for(operation);
    if (!name || LLVMTypeOf(operation) != unit->f32) return NULL;
    LLVMValueRef *operands = ir_operands(unit, operation).items;
    if (LLVMGetInstructionOpcode(operation) == LLVMFSub)
        operands[1] = LLVMBuildFNeg(unit->builder, operands[1], "");
    return ir_call_intrinsic(unit, name, NULL, 0, operands, LLVMIsACallInst(operation) ? 3 : 2);
}

static bool any_function_flushes(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (subnormals_are_flushed(subnormals_mode_of(unit, function))) return true;
    }
    return false;
}

bool ptx_subnormals(struct unit *unit) {
    if (!any_function_flushes(unit)) return true;
    return pass_run_llvm(unit, "cgscc(inline<only-mandatory>,function(sroa<preserve-cfg>))") &&
           fuse_products(unit) && subnormals_flush(unit, build_instruction);
}

bool ptx_keep_subnormal_sums(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (atomic, instructions) {
        if (LLVMIsAAtomicRMWInst(atomic) && LLVMTypeOf(atomic) == unit->f32 &&
            LLVMGetAtomicRMWBinOp(atomic) == LLVMAtomicRMWBinOpFAdd &&
            !is_surely_shared(LLVMGetOperand(atomic, 0)))
            subnormals_expand_atomic_sum(unit, atomic, FLT_MIN);
    }
    return true;
}
