/* Replaces the floating-point operations that NVIDIA's hardware lacks, or has only as a rough
 * approximation, with calls to the __ocml_* functions that the device library defines. */
#include "compiler/ptx/passes.h"

enum { MAX_OPERANDS = 2 };

struct replacement {
    const char *intrinsic;
    const char *function;
    bool has_native; /* a faster form in single precision, for code that allows approximation */
};

static const struct replacement replacements[] = {
    {"llvm.exp", "exp", true},    {"llvm.exp2", "exp2", true},    {"llvm.exp10", "exp10", true},
    {"llvm.log", "log", true},    {"llvm.log2", "log2", true},    {"llvm.log10", "log10", true},
    {"llvm.sin", "sin", true},    {"llvm.cos", "cos", true},      {"llvm.tan", "tan", false},
    {"llvm.asin", "asin", false}, {"llvm.acos", "acos", false},   {"llvm.atan", "atan", false},
    {"llvm.sinh", "sinh", false}, {"llvm.cosh", "cosh", false},   {"llvm.tanh", "tanh", false},
    {"llvm.pow", "pow", false},   {"llvm.atan2", "atan2", false}, {"llvm.powi", "pown", false},
};

static const struct replacement remainder_replacement = {NULL, "fmod", false};

static const struct replacement *replacement_of(LLVMValueRef instruction) {
    if (LLVMGetInstructionOpcode(instruction) == LLVMFRem) return &remainder_replacement;
    for (size_t i = 0; i < COUNT_OF(replacements); i++)
        if (ir_calls_intrinsic(instruction, replacements[i].intrinsic)) return &replacements[i];
    return NULL;
}

/* One lane of a vector operand, or a scalar one, widened if it is a narrower float than `type`. */
static LLVMValueRef scalar_operand(struct unit *unit, LLVMValueRef operand, unsigned lane,
                                   LLVMTypeRef type) {
    if (LLVMGetTypeKind(LLVMTypeOf(operand)) == LLVMVectorTypeKind)
        operand = LLVMBuildExtractElement(unit->builder, operand, ir_integer(unit->i32, lane), "");
    if (LLVMGetTypeKind(LLVMTypeOf(operand)) == LLVMIntegerTypeKind) return operand;
    return LLVMBuildFPCast(unit->builder, operand, type, "");
}

static LLVMValueRef call_for_lane(struct unit *unit, LLVMValueRef instruction,
                                  const struct replacement *replacement, unsigned lane) {
    LLVMTypeRef element = ir_scalar_type(LLVMTypeOf(instruction));
    LLVMTypeRef type = element == unit->f64 ? unit->f64 : unit->f32;
    const bool native = replacement->has_native && type == unit->f32 &&
                        (LLVMGetFastMathFlags(instruction) & LLVMFastMathApproxFunc);
    const char *name = unit_format(unit, "__ocml_%s%s_%s", native ? "native_" : "",
                                   replacement->function, type == unit->f64 ? "f64" : "f32");
    const bool binary = !LLVMIsACallInst(instruction) || LLVMGetNumArgOperands(instruction) == 2;
    const unsigned count = binary ? MAX_OPERANDS : 1;
    LLVMValueRef arguments[MAX_OPERANDS];
    LLVMTypeRef types[MAX_OPERANDS];
    for (unsigned i = 0; i < count; i++) {
        arguments[i] = scalar_operand(unit, LLVMGetOperand(instruction, i), lane, type);
        types[i] = LLVMTypeOf(arguments[i]);
    }
    LLVMValueRef function = ir_declare(unit, name, LLVMFunctionType(type, types, count, false));
    return LLVMBuildFPCast(unit->builder, ir_call(unit, function, arguments, count), element, "");
}

static LLVMValueRef call_for_all_lanes(struct unit *unit, LLVMValueRef instruction,
                                       const struct replacement *replacement) {
    LLVMTypeRef type = LLVMTypeOf(instruction);
    if (LLVMGetTypeKind(type) != LLVMVectorTypeKind)
        return call_for_lane(unit, instruction, replacement, 0);
    LLVMValueRef result = LLVMGetPoison(type);
    for (unsigned lane = 0; lane < LLVMGetVectorSize(type); lane++)
        result = LLVMBuildInsertElement(unit->builder, result,
                                        call_for_lane(unit, instruction, replacement, lane),
                                        ir_integer(unit->i32, lane), "");
    return result;
}

bool ptx_math(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        const struct replacement *replacement = replacement_of(instruction);
        if (!replacement) continue;
        ir_position_before(unit, instruction);
        ir_replace(instruction, call_for_all_lanes(unit, instruction, replacement));
    }
    return true;
}
