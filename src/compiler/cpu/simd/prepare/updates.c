/* Moves a loop that only retries a compare-and-swap into a function, which updates a plain
 * variable.
 *
 *     do { seen = old; old = atomicCAS(p, seen, seen * x); } while (old != seen);
 *     becomes
 *     update(p, old, x);
 *
 * Lanes in lockstep would make each other fail, for as many turns as there are lanes.
 * widen/atomics.c runs the function on a copy of *p, and swaps the result in. Needs the normalised
 * kernel, and keeps it so. */
#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/common/retries.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

struct retry_loop {
    struct unit *unit;
    const struct cfg *cfg;
    const struct cfg_loop *loop;
    LLVMValueRef swap;
    const struct cfg_block *exit;
    struct values instructions, inputs; /* the first input is the address */
};

static bool is_inside(const struct retry_loop *retry, LLVMValueRef value) {
    const struct cfg_block *block = cfg_block_of(retry->cfg, value);
    return block && cfg_loop_contains(retry->loop, block);
}

/* The input's position, after it has been added if it is new. */
static unsigned input_of(struct retry_loop *retry, LLVMValueRef value) {
    for (unsigned i = 1; i < retry->inputs.count; i++)
        if (retry->inputs.items[i] == value) return i;
    values_push(retry->unit, &retry->inputs, value);
    return (unsigned)retry->inputs.count - 1;
}

static bool is_input(const struct retry_loop *retry, LLVMValueRef value) {
    return LLVMIsAArgument(value) || (LLVMIsAInstruction(value) && !is_inside(retry, value));
}

static bool survey_block(struct retry_loop *retry, const struct cfg_block *block) {
    for (unsigned edge = 0; edge < block->successor_count; edge++) {
        const struct cfg_block *next = block->successors[edge];
        if (cfg_loop_contains(retry->loop, next)) continue;
        if (retry->exit && retry->exit != next) return false;
        retry->exit = next;
    }
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (at != retry->swap && !LLVMIsAPHINode(at) && !LLVMIsABranchInst(at) &&
            !ir_only_computes(at) && !is_pure_intrinsic(at) && operation_of_call(at) != OP_MEET)
            return false;
        values_push(retry->unit, &retry->instructions, at);
        for (int i = at == retry->swap; i < LLVMGetNumOperands(at); i++)
            if (is_input(retry, LLVMGetOperand(at, i))) input_of(retry, LLVMGetOperand(at, i));
    }
    return block->loop == retry->loop;
}

/* Whether the loop has no effect but on the swapped variable. In LCSSA form a result would show as
 * a phi after the loop. */
static bool survey(struct retry_loop *retry) {
    values_push(retry->unit, &retry->inputs, LLVMGetOperand(retry->swap, 0));
    for (unsigned i = retry->loop->header->index; i <= retry->loop->last->index; i++)
        if (!survey_block(retry, retry->cfg->blocks[i])) return false;
    return element_bytes(retry->unit, accessed_type(retry->swap)) &&
           LLVMGetCmpXchgSuccessOrdering(retry->swap) == LLVMAtomicOrderingMonotonic &&
           !LLVMIsAPHINode(LLVMGetFirstInstruction(retry->exit->ref));
}

static LLVMValueRef declare_update(const struct retry_loop *retry) {
    struct unit *unit = retry->unit;
    unsigned count = (unsigned)retry->inputs.count;
    LLVMTypeRef *types = unit_alloc(unit, count, sizeof(LLVMTypeRef));
    for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(retry->inputs.items[i]);
    LLVMValueRef function = LLVMAddFunction(unit->module, "update",
                                            LLVMFunctionType(unit->void_type, types, count, false));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    cpu_set_function_target(unit, function);
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    update_mark(unit, function, element_bytes(unit, accessed_type(retry->swap)));
    return function;
}

static void move_block(LLVMBasicBlockRef block, LLVMValueRef function) {
    LLVMRemoveBasicBlockFromParent(block);
    LLVMAppendExistingBasicBlock(function, block);
}

static void move_loop(struct retry_loop *retry, LLVMValueRef function,
                      LLVMBasicBlockRef preheader) {
    struct unit *unit = retry->unit;
    move_block(preheader, function);
    for (unsigned i = retry->loop->header->index; i <= retry->loop->last->index; i++)
        move_block(retry->cfg->blocks[i]->ref, function);
    LLVMBasicBlockRef end = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMPositionBuilderAtEnd(unit->builder, end);
    LLVMBuildRetVoid(unit->builder);
    VALUES_FOR_EACH (at, retry->instructions) {
        for (int i = at == retry->swap; i < LLVMGetNumOperands(at); i++) {
            LLVMValueRef operand = LLVMGetOperand(at, i);
            if (operand == LLVMBasicBlockAsValue(retry->exit->ref))
                LLVMSetOperand(at, i, LLVMBasicBlockAsValue(end));
            else if (is_input(retry, operand))
                LLVMSetOperand(at, i, LLVMGetParam(function, input_of(retry, operand)));
        }
        if (operation_of_call(at) == OP_MEET) LLVMInstructionEraseFromParent(at);
    }
    ir_position_before(unit, retry->swap);
    LLVMValueRef operands[] = {LLVMGetParam(function, 0), LLVMGetOperand(retry->swap, 1),
                               LLVMGetOperand(retry->swap, 2)};
    ir_replace(retry->swap, build_plain_swap(unit, retry->swap, operands));
}

/* The preheader goes along, since the header's phis name it. */
static void outline(struct retry_loop *retry) {
    struct unit *unit = retry->unit;
    LLVMValueRef function = declare_update(retry);
    LLVMBasicBlockRef preheader = retry->loop->header->dominator->ref;
    LLVMValueRef branch =
        LLVMGetBasicBlockTerminator(cfg_split_before(unit, LLVMGetBasicBlockTerminator(preheader)));
    LLVMSetSuccessor(branch, 0, retry->exit->ref);
    ir_position_before(unit, branch);
    operation_call(unit, OP_MEET, NULL); /* for those in the loop */
    ir_call(unit, function, retry->inputs.items, (unsigned)retry->inputs.count);
    move_loop(retry, function, preheader);
}

static bool outline_one(struct unit *unit) {
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    bool found = false;
    for (unsigned i = 0; i < cfg.count && !found; i++) {
        if (!cfg_is_header(cfg.blocks[i])) continue;
        const struct cfg_loop *loop = cfg.blocks[i]->loop;
        struct retry_loop retry = {unit, &cfg, loop, .swap = retried_swap(&cfg, loop)};
        found = retry.swap && survey(&retry);
        if (found) outline(&retry);
    }
    cfg_free(&cfg);
    return found;
}

bool simd_outline_updates(struct unit *unit) {
    while (outline_one(unit)) {
    }
    return true;
}
