/* Replaces floating-point operations by calls to the math library.
 *
 *     llvm.sin.f32(x)    becomes    __ocml_sin_f32(x)
 *     frem double a, b   becomes    __ocml_fmod_f64(a, b)
 *     pow(x, 2)          becomes    x * x
 *
 * Vectors go element by element. The target must link its library afterwards. */
#include "compiler/neutral/math_calls.h"

#include "compiler/ir/ir.h"

enum { MAX_OPERANDS = 3 };

/* The library's names lack their suffix, such as "_f32". A second one computes the second member
 * of the intrinsic's result. */
static const struct math_replacement {
    const char *intrinsic, *function, *second_function;
} replacements[] = {
    {"llvm.exp", "__ocml_exp", NULL},
    {"llvm.exp2", "__ocml_exp2", NULL},
    {"llvm.exp10", "__ocml_exp10", NULL},
    {"llvm.log", "__ocml_log", NULL},
    {"llvm.log2", "__ocml_log2", NULL},
    {"llvm.log10", "__ocml_log10", NULL},
    {"llvm.sin", "__ocml_sin", NULL},
    {"llvm.cos", "__ocml_cos", NULL},
    {"llvm.tan", "__ocml_tan", NULL},
    {"llvm.asin", "__ocml_asin", NULL},
    {"llvm.acos", "__ocml_acos", NULL},
    {"llvm.atan", "__ocml_atan", NULL},
    {"llvm.atan2", "__ocml_atan2", NULL},
    {"llvm.sinh", "__ocml_sinh", NULL},
    {"llvm.cosh", "__ocml_cosh", NULL},
    {"llvm.tanh", "__ocml_tanh", NULL},
    {"llvm.pow", "__ocml_pow", NULL},
    {"llvm.powi", "__ocml_pown", NULL},
    {"llvm.ldexp", "__ocml_ldexp", NULL},
    {"llvm.sincos", "__ocml_sin", "__ocml_cos"},
    {"llvm.frexp", "__ocml_mantissa", "__ocml_exponent"},
    {"llvm.modf", "__ocml_fraction", "__ocml_trunc"},
};

static const struct {
    const char *intrinsic, *rounding;
} integer_roundings[] = {
    {"llvm.lround", "llvm.round"},
    {"llvm.llround", "llvm.round"},
    {"llvm.lrint", "llvm.rint"},
    {"llvm.llrint", "llvm.rint"},
};

static bool is_integer(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMIntegerTypeKind; }

/* The library computes in 32 bits what is narrower. */
static LLVMTypeRef library_type(const struct unit *unit, LLVMTypeRef type) {
    if (is_integer(type)) return unit->i32;
    return type == unit->f64 ? type : unit->f32;
}

static LLVMValueRef convert(struct unit *unit, LLVMValueRef value, LLVMTypeRef type) {
    return is_integer(type) ? LLVMBuildIntCast2(unit->builder, value, type, true, "")
                            : LLVMBuildFPCast(unit->builder, value, type, "");
}

static LLVMValueRef call_for_element(struct unit *unit, const char *stem, LLVMTypeRef result,
                                     LLVMValueRef *operands, unsigned count) {
    LLVMTypeRef types[MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < count; i++) {
        types[i] = library_type(unit, LLVMTypeOf(operands[i]));
        operands[i] = convert(unit, operands[i], types[i]);
    }
    const char *name = unit_format(unit, "%s_%s", stem, types[0] == unit->f64 ? "f64" : "f32");
    LLVMTypeRef type = LLVMFunctionType(library_type(unit, result), types, count, false);
    return convert(unit, ir_call(unit, ir_declare(unit, name, type), operands, count), result);
}

/* Applies a function of the library to the instruction's operands, element by element. */
static LLVMValueRef call_library(struct unit *unit, const char *stem, LLVMTypeRef type,
                                 LLVMValueRef instruction) {
    unsigned count = LLVMIsACallInst(instruction) ? LLVMGetNumArgOperands(instruction) : 2;
    bool is_vector = type != ir_scalar_type(type);
    LLVMValueRef result = LLVMGetPoison(type);
    for (unsigned lane = 0; lane < (is_vector ? LLVMGetVectorSize(type) : 1); lane++) {
        LLVMValueRef index = ir_integer(unit->i32, lane);
        LLVMValueRef operands[MAX_OPERANDS] = {0};
        for (unsigned i = 0; i < count; i++) {
            operands[i] = LLVMGetOperand(instruction, i);
            if (LLVMGetTypeKind(LLVMTypeOf(operands[i])) == LLVMVectorTypeKind)
                operands[i] = LLVMBuildExtractElement(unit->builder, operands[i], index, "");
        }
        LLVMValueRef element = call_for_element(unit, stem, ir_scalar_type(type), operands, count);
        result =
            is_vector ? LLVMBuildInsertElement(unit->builder, result, element, index, "") : element;
    }
    return result;
}

static LLVMValueRef call_replacement(struct unit *unit, const struct math_replacement *replacement,
                                     LLVMValueRef call) {
    LLVMTypeRef type = LLVMTypeOf(call);
    if (!replacement->second_function) return call_library(unit, replacement->function, type, call);
    LLVMValueRef pair = LLVMGetPoison(type);
    for (unsigned i = 0; i < 2; i++) {
        const char *stem = i ? replacement->second_function : replacement->function;
        LLVMValueRef member = call_library(unit, stem, LLVMStructGetTypeAtIndex(type, i), call);
        pair = LLVMBuildInsertValue(unit->builder, pair, member, i, "");
    }
    return pair;
}

static LLVMValueRef round_to_integer(struct unit *unit, const char *rounding, LLVMValueRef call) {
    LLVMValueRef value = LLVMGetOperand(call, 0);
    LLVMTypeRef types[] = {LLVMTypeOf(call), LLVMTypeOf(value)};
    value = ir_call_intrinsic(unit, rounding, &types[1], 1, &value, 1);
    return ir_call_intrinsic(unit, "llvm.fptosi.sat", types, 2, &value, 1);
}

/* Null unless the call is in single precision, allows an approximation, and the library has one. */
static LLVMValueRef approximate(struct unit *unit, LLVMValueRef call) {
    static const char *const names[] = {"exp",  "exp2",  "exp10", "log",
                                        "log2", "log10", "sin",   "cos"};
    if (ir_scalar_type(LLVMTypeOf(call)) != unit->f32 ||
        !(LLVMGetFastMathFlags(call) & LLVMFastMathApproxFunc))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (ir_calls_intrinsic(call, unit_format(unit, "llvm.%s", names[i])))
            return call_library(unit, unit_format(unit, "__ocml_native_%s", names[i]),
                                LLVMTypeOf(call), call);
    return NULL;
}

static LLVMValueRef replacement_of_intrinsic(struct unit *unit, struct math_hardware hardware,
                                             LLVMValueRef call) {
    LLVMValueRef approximation = hardware.approximations ? approximate(unit, call) : NULL;
    if (approximation) return approximation;
    for (size_t i = 0; i < COUNT_OF(replacements); i++)
        if (ir_calls_intrinsic(call, replacements[i].intrinsic))
            return call_replacement(unit, &replacements[i], call);
    for (size_t i = 0; i < COUNT_OF(integer_roundings); i++)
        if (ir_calls_intrinsic(call, integer_roundings[i].intrinsic))
            return round_to_integer(unit, integer_roundings[i].rounding, call);
    if (ir_calls_intrinsic(call, "llvm.canonicalize")) return LLVMGetOperand(call, 0);
    if (!hardware.half_fma && ir_calls_intrinsic(call, "llvm.fma") &&
        LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(call))) == LLVMHalfTypeKind)
        return call_library(unit, "__ocml_fma_for_half", LLVMTypeOf(call), call);
    return NULL;
}

static bool is_two(LLVMValueRef value) {
    LLVMBool inexact = false;
    if (LLVMIsAConstantFP(value)) return LLVMConstRealGetDouble(value, &inexact) == 2;
    return LLVMIsAConstantInt(value) && LLVMConstIntGetSExtValue(value) == 2;
}

/* Programs write pow(x, 2) for a square, and the product is its correctly rounded value. */
static bool is_square(LLVMValueRef call) {
    LLVMValueRef callee = ir_callee(call);
    return (ir_name_starts_with(callee, "__ocml_pow_") ||
            ir_name_starts_with(callee, "__ocml_pown_") ||
            ir_name_starts_with(callee, "llvm.pow")) &&
           is_two(LLVMGetOperand(call, 1));
}

static LLVMValueRef replacement_of(struct unit *unit, struct math_hardware hardware,
                                   LLVMValueRef instruction) {
    ir_position_before(unit, instruction);
    if (LLVMGetInstructionOpcode(instruction) == LLVMFRem)
        return call_library(unit, "__ocml_fmod", LLVMTypeOf(instruction), instruction);
    if (!ir_callee(instruction)) return NULL;
    if (is_square(instruction))
        return LLVMBuildFMul(unit->builder, LLVMGetOperand(instruction, 0),
                             LLVMGetOperand(instruction, 0), "");
    return replacement_of_intrinsic(unit, hardware, instruction);
}

bool math_to_calls(struct unit *unit, struct math_hardware hardware) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef replacement = replacement_of(unit, hardware, instruction);
        if (replacement) ir_replace(instruction, replacement);
    }
    return true;
}
