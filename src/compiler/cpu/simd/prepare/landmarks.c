/* Declines a kernel in which a function that is still a call widens a 32-bit private address.
 *
 *     noinline f(unsigned a) { return *(private int *)a; }    runs on the scalar engine
 *
 * Such an address is found from a landmark among the function's locals (front/short_pointers.c).
 * The kernel's locals move to the gang's private memory, and a callee's stay on the stack, which
 * may be too far from there. Needs inlined code, and changes nothing. */
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"

bool simd_check_landmarks(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (function == unit->kernel || !ir_is_used(function)) continue;
        const struct values instructions = ir_instructions(unit, function);
        VALUES_FOR_EACH (instruction, instructions) {
            if (neutral_is_landmark(unit, instruction))
                return unit_decline(unit, function, "a call uses a 32-bit private address");
        }
    }
    return true;
}
