/* Hands math to the math library (devlib/math), since the CPU's back end would call the C library
 * once for each lane.
 *
 *     math-calls      llvm.exp.f32(x)                 becomes    __ocml_exp_f32(x)
 *                     pow(x, 3)                       becomes    __ocml_pow_small_f64(x, 3)
 *     math-library    declare float @__ocml_exp_f32   becomes    define internal float ...
 *
 * Needs products fused. Leaves no math function undefined. */
#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/common/weights.h"
#include "compiler/front/load.h"
#include "compiler/ir/ir.h"
#include "compiler/neutral/math_calls.h"
#include "compiler/neutral/passes.h"

#include <math.h>

/* The whole exponents that devlib/math/power.c multiplies out. */
static const struct exponent_range {
    const char *suffix;
    int lowest, highest;
} float_exponents = {"f32", -15, 15}, double_exponents = {"f64", 3, 6};

/* NaN unless the call is a power with a constant exponent. */
static double constant_exponent(LLVMValueRef call) {
    LLVMValueRef callee = ir_callee(call);
    if (!callee || !(ir_name_starts_with(callee, "__ocml_pow_f") ||
                     ir_name_starts_with(callee, "__ocml_pown_f")))
        return NAN;
    LLVMValueRef exponent = LLVMGetOperand(call, 1);
    LLVMBool inexact = false;
    if (LLVMIsAConstantFP(exponent)) return LLVMConstRealGetDouble(exponent, &inexact);
    return LLVMIsAConstantInt(exponent) ? (double)LLVMConstIntGetSExtValue(exponent) : NAN;
}

static void shorten_power(struct unit *unit, LLVMValueRef call) {
    LLVMTypeRef types[] = {LLVMTypeOf(call), unit->i32};
    if (types[0] != unit->f32 && types[0] != unit->f64) return;
    struct exponent_range range = types[0] == unit->f32 ? float_exponents : double_exponents;
    double exponent = constant_exponent(call);
    bool small =
        exponent >= range.lowest && exponent <= range.highest && rint(exponent) == exponent;
    if (!small && exponent != 0.5) return;
    LLVMValueRef arguments[] = {LLVMGetOperand(call, 0), ir_integer(unit->i32, (int64_t)exponent)};
    const char *name =
        unit_format(unit, "__ocml_pow_%s_%s", small ? "small" : "half", range.suffix);
    unsigned count = small ? 2 : 1;
    LLVMValueRef function = ir_declare(unit, name, LLVMFunctionType(types[0], types, count, false));
    ir_position_before(unit, call);
    ir_replace(call, ir_call(unit, function, arguments, count));
}

bool cpu_math_calls(struct unit *unit) {
    if (!math_to_calls(unit, (struct math_hardware){0})) return false;
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) shorten_power(unit, instruction);
    return true;
}

/* The library wraps the conditions of its special cases in a call, which no optimisation drops. */
static void weigh_special_cases(struct unit *unit) {
    struct values calls = ir_calls_to(unit, LLVMGetNamedFunction(unit->module, "anyhip_rarely"));
    VALUES_FOR_EACH (call, calls) {
        for (LLVMUseRef use = LLVMGetFirstUse(call); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (LLVMIsASelectInst(user) && LLVMGetOperand(user, 0) == call)
                weights_set(unit, user, 1, WEIGHT_NEARLY_ALWAYS);
        }
        ir_replace(call, LLVMGetOperand(call, 0));
    }
}

static LLVMValueRef first_undefined_call(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function) || !ir_name_starts_with(function, "__ocml_")) continue;
        struct values calls = ir_calls_to(unit, function);
        if (calls.count > 0) return calls.items[0];
    }
    return NULL;
}

bool cpu_math_library(struct unit *unit) {
    if (!first_undefined_call(unit)) return true;
    if (!load_library(unit, "math")) return false;
    LLVMValueRef call = first_undefined_call(unit);
    if (call)
        return unit_error(unit, call, "the math function %s is not supported",
                          ir_name(ir_callee(call)));
    weigh_special_cases(unit);
    return cpu_retarget(unit) && neutral_prune(unit);
}
