/* Follows a value to its uses, to tell a polled flag or copied padding from data.
 *
 *     while (!*flag) {}               the load decides a branch, and every turn is the same
 *     x = s[t + 1]; if (t < n) f(x);  the load matters only on one side of the branch
 *
 * Needs check_prepare. Changes no code. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/operations.h"

enum use_verdict { STOP, FOLLOW, FOUND };

/* Judges one use of a value. */
typedef enum use_verdict use_judge(LLVMValueRef user, LLVMValueRef value, const void *context);

/* Whether a use is FOUND among those of the value and of the users that the judge follows. */
static bool find_use(LLVMValueRef start, use_judge *judge, const void *context) {
    struct map seen = {0};
    ARRAY(LLVMValueRef) pending = {0};
    ARRAY_PUSH(&pending, start);
    bool found = false;
    while (pending.count && !found) {
        LLVMValueRef value = ARRAY_POP(&pending);
        for (LLVMUseRef use = LLVMGetFirstUse(value); use && !found; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            enum use_verdict verdict = judge(user, value, context);
            found = verdict == FOUND;
            if (verdict != FOLLOW || map_get(&seen, user)) continue;
            map_put(&seen, user, user);
            ARRAY_PUSH(&pending, user);
        }
    }
    ARRAY_FREE(&pending);
    map_free(&seen);
    return found;
}

static enum use_verdict judge_decision(LLVMValueRef user, LLVMValueRef value, const void *context) {
    (void)context;
    switch (LLVMGetInstructionOpcode(user)) {
    case LLVMBr:
    case LLVMSwitch:
    case LLVMRet: return FOUND;
    case LLVMAtomicCmpXchg: return LLVMGetOperand(user, 1) == value ? FOUND : STOP;
    case LLVMLoad:
    case LLVMStore:
    case LLVMAtomicRMW: return STOP;
    default: return FOLLOW;
    }
}

bool check_decides(LLVMValueRef value) { return find_use(value, judge_decision, NULL); }

static enum use_verdict judge_move(LLVMValueRef user, LLVMValueRef value, const void *context) {
    (void)context;
    switch (LLVMGetInstructionOpcode(user)) {
    case LLVMStore: return LLVMGetOperand(user, 1) == value ? FOUND : STOP;
    case LLVMRet: return STOP;
    case LLVMCall:
        if (operation_of_call(user) == OP_SHUFFLE) return FOLLOW;
        return LLVMIsDeclaration(ir_callee(user)) ? FOUND : STOP;
    case LLVMPHI:
    case LLVMSelect:
    case LLVMFreeze:
    case LLVMBitCast:
    case LLVMTrunc:
    case LLVMZExt:
    case LLVMShl:
    case LLVMLShr:
    case LLVMAnd:
    case LLVMOr:
    case LLVMExtractElement:
    case LLVMInsertElement:
    case LLVMShuffleVector:
    case LLVMExtractValue:
    case LLVMInsertValue: return FOLLOW;
    default: return FOUND;
    }
}

bool check_is_only_moved(LLVMValueRef value) { return !find_use(value, judge_move, NULL); }

bool check_only_moves(LLVMValueRef user) {
    return !LLVMIsACallInst(user) && judge_move(user, NULL, NULL) == FOLLOW;
}

bool check_only_passes_on(LLVMValueRef user, LLVMValueRef value) {
    return judge_move(user, value, NULL) == STOP;
}

/* Whether the value is used only in the blocks that `above` dominates. */
static bool dominates_uses(const struct cfg *cfg, const struct cfg_block *above,
                           LLVMValueRef value) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        const struct cfg_block *place = cfg_block_of(cfg, user);
        if (!LLVMIsAPHINode(user) && place && !cfg_dominates(above, place)) return false;
        for (unsigned i = 0; LLVMIsAPHINode(user) && i < LLVMCountIncoming(user); i++) {
            place = cfg_find(cfg, LLVMGetIncomingBlock(user, i));
            if (LLVMGetIncomingValue(user, i) == value && place && !cfg_dominates(above, place))
                return false;
        }
    }
    return true;
}

static bool has_effect(LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    if (operation != OP_NONE) return operation_kind(operation) != OP_KIND_QUERY;
    LLVMValueRef callee = ir_callee(instruction);
    if (callee) return !LLVMIsDeclaration(callee) || LLVMIsAMemIntrinsic(instruction);
    return LLVMIsAStoreInst(instruction) || LLVMIsAtomic(instruction) ||
           (LLVMIsALoadInst(instruction) && LLVMGetVolatile(instruction));
}

LLVMBasicBlockRef check_find_first_need(const struct cfg *cfg, LLVMValueRef load) {
    const struct cfg_block *block = cfg_block_of(cfg, load);
    LLVMBasicBlockRef need = NULL;
    for (LLVMValueRef at = load;;) {
        for (; at; at = LLVMGetNextInstruction(at))
            if (has_effect(at)) return need;
        const struct cfg_block *next = NULL;
        for (unsigned i = 0; i < block->successor_count; i++) {
            const struct cfg_block *successor = block->successors[i];
            if (successor->predecessor_count == 1 && successor->loop == block->loop &&
                dominates_uses(cfg, successor, load))
                next = successor;
        }
        if (!next) return need;
        at = LLVMGetFirstInstruction(next->ref);
        if (block->successor_count > 1) need = next->ref;
        block = next;
    }
}

struct loop_phi {
    const struct cfg *cfg;
    const struct cfg_loop *loop;
    LLVMValueRef phi;
};

/* Follows what is computed in the loop. An atomic's result depends on its address alone. */
static enum use_verdict follow_in_loop(LLVMValueRef user, LLVMValueRef value,
                                       const struct loop_phi *carried) {
    const struct cfg_block *block = cfg_block_of(carried->cfg, user);
    if (!block || !cfg_loop_contains(carried->loop, block)) return STOP;
    bool is_atomic = LLVMIsAAtomicRMWInst(user) || LLVMIsAAtomicCmpXchgInst(user);
    return is_atomic && LLVMGetOperand(user, 0) != value ? STOP : FOLLOW;
}

static enum use_verdict judge_return_to_phi(LLVMValueRef user, LLVMValueRef value,
                                            const void *context) {
    const struct loop_phi *carried = context;
    return user == carried->phi ? FOUND : follow_in_loop(user, value, carried);
}

/* Finds a computation, as opposed to a mere merge, through which the phi feeds itself. */
static enum use_verdict judge_evolution(LLVMValueRef user, LLVMValueRef value,
                                        const void *context) {
    enum use_verdict verdict = follow_in_loop(user, value, context);
    if (verdict == STOP || LLVMIsAPHINode(user)) return verdict;
    return find_use(user, judge_return_to_phi, context) ? FOUND : STOP;
}

static enum use_verdict judge_control(LLVMValueRef user, LLVMValueRef value, const void *context) {
    enum use_verdict verdict = follow_in_loop(user, value, context);
    return verdict == FOLLOW && LLVMIsATerminatorInst(user) ? FOUND : verdict;
}

/* Whether the instruction can make turns of a loop differ other than through a phi or through
 * memory that other threads reach. */
static bool has_hidden_state(struct unit *unit, LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    LLVMValueRef callee = ir_callee(instruction);
    if (LLVMIsAStoreInst(instruction))
        return check_origin(unit, LLVMGetOperand(instruction, 1)).kind == ORIGIN_PRIVATE;
    return operation == OP_CLOCK || operation == OP_WALL_CLOCK || operation == OP_MALLOC ||
           (callee && !LLVMIsDeclaration(callee));
}

bool check_loop_is_steady(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop) {
    for (LLVMValueRef phi = LLVMGetFirstInstruction(loop->header->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        struct loop_phi carried = {cfg, loop, phi};
        if (find_use(phi, judge_control, &carried) && find_use(phi, judge_evolution, &carried))
            return false;
    }
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(cfg->blocks[i]->ref); instruction;
             instruction = LLVMGetNextInstruction(instruction))
            if (has_hidden_state(unit, instruction)) return false;
    return true;
}
