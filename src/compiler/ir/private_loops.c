#include "compiler/ir/private_loops.h"

#include <llvm-c/Target.h>
#include <string.h>

LLVMValueRef loop_latch_branch(const struct cfg_loop *loop) {
    return LLVMGetBasicBlockTerminator(loop->last->ref);
}

bool loop_has_option(struct unit *unit, const struct cfg_loop *loop, const char *part) {
    unsigned kind = LLVMGetMDKindIDInContext(unit->context, "llvm.loop", strlen("llvm.loop"));
    LLVMValueRef identity = LLVMGetMetadata(loop_latch_branch(loop), kind);
    unsigned count = identity ? LLVMGetMDNodeNumOperands(identity) : 0;
    for (unsigned i = 1; i < count; i++) {
        LLVMValueRef option = LLVMGetOperand(identity, i);
        LLVMValueRef first =
            option && LLVMGetNumOperands(option) ? LLVMGetOperand(option, 0) : NULL;
        unsigned length = 0;
        const char *name = first ? LLVMGetMDString(first, &length) : NULL;
        if (name && memmem(name, length, part, strlen(part))) return true;
    }
    return false;
}

bool indexes_private_array(LLVMValueRef value) {
    if (LLVMIsAExtractElementInst(value) || LLVMIsAInsertElementInst(value))
        return !LLVMIsConstant(LLVMGetOperand(value, LLVMGetNumOperands(value) - 1));
    return LLVMIsAGetElementPtrInst(value) && LLVMIsAAllocaInst(ir_base_of(value));
}

struct index_search {
    LLVMTargetDataRef layout;
    uint64_t largest_bytes;
    struct map seen;
};

static bool is_small_enough(const struct index_search *search, LLVMValueRef address) {
    return !LLVMIsAGetElementPtrInst(address) ||
           LLVMABISizeOfType(search->layout, LLVMGetAllocatedType(ir_base_of(address))) <=
               search->largest_bytes;
}

/* Whether the value, or arithmetic on it, becomes the address of a private array's element. */
static bool reaches_private_address(LLVMValueRef value, struct index_search *search) {
    if (indexes_private_array(value)) return is_small_enough(search, value);
    if (map_get(&search->seen, value) || LLVMIsALoadInst(value)) return false;
    map_put(&search->seen, value, value);
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))
        if (reaches_private_address(LLVMGetUser(use), search)) return true;
    return false;
}

bool loop_counts_through_private_array(const struct unit *unit, const struct cfg_loop *loop,
                                       uint64_t largest_bytes) {
    struct index_search search = {LLVMGetModuleDataLayout(unit->module),
                                  .largest_bytes = largest_bytes};
    bool found = false;
    for (LLVMValueRef phi = LLVMGetFirstInstruction(loop->header->ref);
         LLVMIsAPHINode(phi) && !found; phi = LLVMGetNextInstruction(phi))
        found = reaches_private_address(phi, &search);
    map_free(&search.seen);
    return found;
}
