/* Inlines small functions and moves locals into registers, so that the pass `fuse` sees a product
 * and its sum together. Changes no branch.
 *
 *     t = times(a, b);  r = t + c;    becomes    r = a * b + c;
 *
 * Does nothing for the debugger or the checker. */
#include "base/map.h"
#include "compiler/cpu/common/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

/* In unoptimised instructions. A lower limit misses fusions across operators; a higher one copies
 * code that an engine might rather call. */
enum { SMALL_FUNCTION_LIMIT = 400 };

/* The same, with everything inlined into it. Templates that each call the next one twice would
 * otherwise grow without bound. */
enum { EXPANDED_LIMIT = 20000 };

/* Marks the function for inlining if it is small, and gives what a call of it then adds. */
static size_t choose_for_inlining(struct unit *unit, struct map *sizes, LLVMValueRef function) {
    size_t *added = map_get(sizes, function);
    if (added) return *added;
    added = unit_alloc(unit, 1, sizeof *added); /* a recursive call adds nothing */
    map_put(sizes, function, added);
    struct values instructions = ir_instructions(unit, function);
    if (instructions.count == 0 || instructions.count > SMALL_FUNCTION_LIMIT ||
        function == unit->kernel || ir_attribute(function, IR_FUNCTION, "noinline"))
        return 0;
    size_t size = instructions.count;
    VALUES_FOR_EACH (instruction, instructions) {
        if (ir_callee(instruction))
            size += choose_for_inlining(unit, sizes, ir_callee(instruction));
    }
    if (size > EXPANDED_LIMIT) return 0;
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    return *added = size;
}

bool cpu_inline_small(struct unit *unit) {
    if (unit->options.debug || unit->variant.check) return true;
    struct map sizes = {0};
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) choose_for_inlining(unit, &sizes, function);
    map_free(&sizes);
    return pass_run_llvm(unit, "cgscc(inline<only-mandatory>,function(sroa<preserve-cfg>))");
}
