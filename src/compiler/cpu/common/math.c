/* Hands math to the math library (devlib/math), since the CPU's back end would call the C library
 * once for each lane.
 *
 *     math-calls      llvm.exp.f32(x)                 becomes    __ocml_exp_f32(x)
 *     math-library    declare float @__ocml_exp_f32   becomes    define internal float ...
 *
 * Needs products fused. Leaves no math function undefined. */
#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/common/retarget.h"
#include "compiler/front/load.h"
#include "compiler/ir/ir.h"
#include "compiler/neutral/math_calls.h"
#include "compiler/neutral/passes.h"

bool cpu_math_calls(struct unit *unit) { return math_to_calls(unit, (struct math_hardware){0}); }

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
    return cpu_retarget(unit) && neutral_prune(unit);
}
