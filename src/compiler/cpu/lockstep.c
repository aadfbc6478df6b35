/* LLVM treats a function as one thread, so it may copy a join into the paths that lead to it, or
 * move code out of a loop through which a lane passes last. A warp would then rejoin elsewhere:
 * a ballot changes, and an unlock lands behind the loop in which other lanes spin for the lock.
 * While LLVM's passes run, convergent calls pin every join where that could be observed. */
#include "compiler/cpu/lockstep.h"

#include "compiler/common/cfg.h"
#include "compiler/common/ir.h"
#include "compiler/common/operations.h"
#include "compiler/common/pass.h"
#include "compiler/cpu/unrolling.h"

#define PIN_SYMBOL "anyhip.pin"

/* LLVM's encoding of memory(inaccessiblemem: readwrite). */
enum { WRITES_HIDDEN_MEMORY = 3 << 2 };

bool lockstep_is_warp_operation(LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    return operation == OP_BALLOT || operation == OP_SHUFFLE || operation == OP_WARP_SYNC;
}

bool lockstep_is_collective(LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    return operation != OP_NONE && operation_kind(operation) == OP_KIND_COLLECTIVE;
}

bool lockstep_is_own_fence(LLVMValueRef instruction) {
    if (!LLVMIsAFenceInst(instruction)) return false;
    LLVMValueRef previous = LLVMGetPreviousInstruction(instruction);
    return !previous || !(lockstep_is_collective(previous) || LLVMIsAFenceInst(previous));
}

bool lockstep_observes_others(LLVMValueRef instruction) {
    if (operation_of_call(instruction) == OP_PAUSE) return true;
    if (!LLVMGetFirstUse(instruction)) return false;
    if (LLVMIsALoadInst(instruction))
        return LLVMGetVolatile(instruction) || LLVMIsAtomic(instruction);
    return LLVMIsAAtomicRMWInst(instruction) || LLVMIsAAtomicCmpXchgInst(instruction);
}

bool lockstep_interacts(LLVMValueRef instruction) {
    return lockstep_is_warp_operation(instruction) || ir_is_volatile_access(instruction) ||
           lockstep_observes_others(instruction) || lockstep_calls_interacting(instruction);
}

/* Sets the flags of all blocks in the loops around `block`. */
static void flag_loops_around(const struct cfg_block *block, bool *flags) {
    const struct cfg_loop *loop = block->loop;
    if (!loop || flags[block->index]) return;
    while (loop->parent) loop = loop->parent;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++) flags[i] = true;
}

static void pin_joins(struct unit *unit, LLVMValueRef function) {
    LLVMValueRef pin = LLVMGetNamedFunction(unit->module, PIN_SYMBOL);
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    bool *watched = unit_alloc(unit, cfg.count, sizeof *watched);
    for (unsigned i = 0; i < cfg.count; i++)
        if (cfg_block_has(cfg.blocks[i], lockstep_interacts))
            flag_loops_around(cfg.blocks[i], watched);
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i];
        bool is_join = block->predecessor_count > 1;
        if (!(watched[i] && is_join) && !cfg_block_has(block, ir_is_volatile_access)) continue;
        ir_position_before(unit, LLVMGetBasicBlockTerminator(block->ref));
        ir_call(unit, pin, NULL, 0);
    }
    cfg_free(&cfg);
}

static LLVMValueRef declare_pin(struct unit *unit) {
    LLVMValueRef pin =
        ir_declare(unit, PIN_SYMBOL, LLVMFunctionType(unit->void_type, NULL, 0, false));
    ir_add_attribute(pin, IR_FUNCTION, "convergent", 0);
    ir_add_attribute(pin, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(pin, IR_FUNCTION, "willreturn", 0);
    ir_add_attribute(pin, IR_FUNCTION, "memory", WRITES_HIDDEN_MEMORY);
    return pin;
}

bool lockstep_simplify(struct unit *unit) {
    if (!lockstep_inline(unit)) return false;
    LLVMValueRef pin = declare_pin(unit);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) pin_joins(unit, function);
    }
    if (!pass_run_llvm(unit,
                       "function(sroa,early-cse<memssa>,simplifycfg," PASS_COMBINE ",simplifycfg,"
                       "loop-mssa(loop-rotate,licm<allowspeculation>))"))
        return false;
    if (!unrolling_run(unit) || !pass_run_llvm(unit, "mergereturn")) return false;
    if (!cfg_make_all_natural(unit)) return false;
    struct values pins = ir_calls_to(unit, pin);
    for (size_t i = 0; i < pins.count; i++) LLVMInstructionEraseFromParent(pins.items[i]);
    LLVMDeleteFunction(pin);
    return true;
}
