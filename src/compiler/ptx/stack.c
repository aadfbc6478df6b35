/* Tells the back end, by a comment in the PTX, that the stack's depth depends on the data.
 *
 *     f() { f(); }  or  alloca(n)    adds    // anyhip cannot bound the stack
 *
 * Needs direct calls only, and the optimiser to have removed what recursion it can. */
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

#include <string.h>

struct recursion_search {
    struct unit *unit;
    struct map started, finished;
};

static bool grows_stack(LLVMValueRef function, LLVMValueRef instruction) {
    return LLVMIsAAllocaInst(instruction) &&
           (!LLVMIsAConstantInt(LLVMGetOperand(instruction, 0)) ||
            LLVMGetInstructionParent(instruction) != LLVMGetEntryBasicBlock(function));
}

static bool is_unbounded(struct recursion_search *search, LLVMValueRef function) {
    if (map_get(&search->started, function)) return !map_get(&search->finished, function);
    map_put(&search->started, function, function);
    const struct values instructions = ir_instructions(search->unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef callee = ir_callee(instruction);
        if (callee ? is_unbounded(search, callee) : grows_stack(function, instruction)) return true;
    }
    map_put(&search->finished, function, function);
    return false;
}

bool ptx_stack(struct unit *unit) {
    struct recursion_search search = {.unit = unit};
    bool unbounded = false;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) unbounded = unbounded || is_unbounded(&search, function);
    map_free(&search.started);
    map_free(&search.finished);
    if (unbounded)
        LLVMAppendModuleInlineAsm(unit->module, PTX_OPEN_STACK_COMMENT,
                                  strlen(PTX_OPEN_STACK_COMMENT));
    return true;
}
