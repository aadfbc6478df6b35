/* Finds the pointers that may lead into shared memory. Unoptimised code keeps every pointer in a
 * local and passes it through calls, so those are followed; one from any other memory may. */
#include "compiler/common/ir.h"
#include "compiler/common/operations.h"
#include "compiler/scalar/passes.h"

struct search {
    struct unit *unit;
    struct map *found;
    struct values pending;
};

static void mark(struct search *search, LLVMValueRef pointer) {
    if (map_get(search->found, pointer)) return;
    map_put(search->found, pointer, pointer);
    values_push(search->unit, &search->pending, pointer);
}

/* A local whose address goes nowhere. */
static bool is_plain_local(LLVMValueRef address) {
    if (!LLVMIsAAllocaInst(address)) return false;
    for (LLVMUseRef use = LLVMGetFirstUse(address); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        bool stores_to = LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) != address &&
                         LLVMTypeOf(LLVMGetOperand(user, 0)) == LLVMTypeOf(address);
        if (!stores_to && !LLVMIsALoadInst(user) && !ir_marks_lifetime(user)) return false;
    }
    return true;
}

static bool derives_pointer(LLVMValueRef value) {
    return LLVMIsAGetElementPtrInst(value) || LLVMIsAPHINode(value) || LLVMIsASelectInst(value) ||
           LLVMIsAFreezeInst(value);
}

static bool is_source(const struct unit *unit, LLVMValueRef instruction) {
    if (LLVMTypeOf(instruction) != unit->ptr || derives_pointer(instruction) ||
        LLVMIsAAllocaInst(instruction))
        return false;
    if (LLVMIsALoadInst(instruction)) {
        LLVMValueRef address = LLVMGetOperand(instruction, 0);
        LLVMValueRef parameter = LLVMIsAArgument(ir_base_of(address));
        bool is_from_host = parameter && LLVMGetParamParent(parameter) == unit->kernel;
        return !is_from_host && !is_plain_local(address);
    }
    LLVMValueRef callee = ir_callee(instruction);
    enum operation operation = operation_of_function(callee);
    if (operation != OP_NONE) return operation == OP_SHARED;
    return !callee || LLVMIsDeclaration(callee);
}

static void mark_loads(struct search *search, LLVMValueRef local) {
    for (LLVMUseRef use = LLVMGetFirstUse(local); use; use = LLVMGetNextUse(use))
        if (LLVMIsALoadInst(LLVMGetUser(use))) mark(search, LLVMGetUser(use));
}

static void follow(struct search *search, LLVMValueRef pointer, LLVMValueRef user) {
    LLVMValueRef callee = ir_callee(user);
    if (derives_pointer(user)) {
        mark(search, user);
    } else if (LLVMIsAStoreInst(user) && is_plain_local(LLVMGetOperand(user, 1))) {
        mark_loads(search, LLVMGetOperand(user, 1));
    } else if (LLVMIsAReturnInst(user)) {
        LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(user));
        struct values calls = ir_calls_to(search->unit, function);
        VALUES_FOR_EACH (call, calls) mark(search, call);
    } else if (callee && !LLVMIsDeclaration(callee)) {
        for (unsigned i = 0; i < LLVMCountParams(callee); i++)
            if (LLVMGetOperand(user, i) == pointer) mark(search, LLVMGetParam(callee, i));
    }
}

void scalar_find_shared_pointers(struct unit *unit, struct map *found) {
    struct search search = {unit, found, {0}};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_source(unit, instruction)) mark(&search, instruction);
    }
    while (search.pending.count > 0) {
        LLVMValueRef pointer = search.pending.items[--search.pending.count];
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use))
            follow(&search, pointer, LLVMGetUser(use));
    }
}
