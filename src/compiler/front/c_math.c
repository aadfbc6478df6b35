/* Gives the functions of C's math library their names in the device's.
 *
 *     declare float @cbrtf(float)    becomes    declare float @__ocml_cbrt_f32(float)
 *
 * HIP's headers do this for device code, but under --hipstdpar a kernel calls code that was written
 * for the host. clang turns the functions that are not listed into intrinsics. Needs a flat
 * module. */
#include "base/array.h"
#include "base/text.h"
#include "compiler/front/passes.h"
#include "compiler/ir/ir.h"

#include <string.h>

static const char *const functions_of_c[] = {
    "acosh",     "asinh",     "atanh",  "cbrt",   "erf",    "erfc",   "expm1", "fdim",
    "hypot",     "ilogb",     "j0",     "j1",     "ldexp",  "lgamma", "log1p", "logb",
    "nextafter", "remainder", "remquo", "scalbn", "tgamma", "y0",     "y1",
};

/* Null unless the function is one of the list, for floats or for doubles. */
static const char *name_on_device(struct unit *unit, LLVMValueRef function) {
    if (!LLVMIsDeclaration(function) || LLVMCountParams(function) == 0) return NULL;
    LLVMTypeRef real = LLVMTypeOf(LLVMGetParam(function, 0));
    if (real != unit->f32 && real != unit->f64) return NULL;
    for (size_t i = 0; i < COUNT_OF(functions_of_c); i++) {
        const char *suffix = string_after(ir_name(function), functions_of_c[i]);
        if (suffix && string_equals(suffix, real == unit->f32 ? "f" : ""))
            return unit_format(unit, "__ocml_%s_f%d", functions_of_c[i],
                               real == unit->f32 ? 32 : 64);
    }
    return NULL;
}

bool front_c_math(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        const char *name = name_on_device(unit, function);
        if (!name) continue;
        LLVMValueRef present = LLVMGetNamedFunction(unit->module, name);
        if (present) {
            LLVMReplaceAllUsesWith(function, present);
            LLVMDeleteFunction(function);
        } else {
            LLVMSetValueName2(function, name, strlen(name));
        }
    }
    return true;
}
