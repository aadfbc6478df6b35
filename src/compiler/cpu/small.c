/* Inlines small functions and moves locals into registers, so that a product in one operator or
 * statement meets its sum in another before the two are fused. Changes no branch. */
#include "compiler/common/ir.h"
#include "compiler/cpu/cpu.h"

/* In unoptimised instructions. A lower limit misses fusions across operators; a higher one copies
 * code that an engine might rather call. */
enum { SMALL_FUNCTION_LIMIT = 400 };

static bool is_small(LLVMValueRef function) {
    unsigned count = 0;
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block))
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction;
             instruction = LLVMGetNextInstruction(instruction))
            if (++count > SMALL_FUNCTION_LIMIT) return false;
    return true;
}

bool cpu_inline_small(struct unit *unit) {
    if (unit->options.debug || unit->options.check) return true;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (function != unit->kernel && !LLVMIsDeclaration(function) && is_small(function) &&
            !ir_attribute(function, IR_FUNCTION, "noinline"))
            ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    }
    return pass_run_llvm(unit, "cgscc(inline<only-mandatory>,function(sroa<preserve-cfg>))");
}
