/* Finds a function's accesses to memory and says what each one means.
 *
 * Correct GPU code is full of accesses that C++ would call races. Three kinds count as atomic:
 *
 *     x = v[i];                                   an access through a volatile pointer
 *     if (d < best[i]) atomicMin(&best[i], d);    a load that decides whether to update atomically
 *     __threadfence(); flag = 1;                  a store straight after a fence
 *
 * Needs check_prepare. Changes no code. */
#include "base/text.h"
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/conventions.h"

#include <llvm-c/Target.h>

enum {
    MAX_ATOMIC_BYTES = 8,
    FENCE_DISTANCE = 4, /* blocks, such as those of `if (threadIdx.x == 0)` */
};

static LLVMValueRef size_of(struct unit *unit, LLVMValueRef value) {
    return ir_integer(
        unit->i64, LLVMStoreSizeOfType(LLVMGetModuleDataLayout(unit->module), LLVMTypeOf(value)));
}

static uint32_t alignment_of(LLVMValueRef instruction, unsigned operand) {
    if (!LLVMIsACallInst(instruction)) return LLVMGetAlignment(instruction);
    LLVMAttributeRef stated = ir_attribute(instruction, operand + 1, "align");
    return stated ? (uint32_t)LLVMGetEnumAttributeValue(stated) : 1;
}

static void add_access(struct unit *unit, memory_accesses *accesses, LLVMValueRef instruction,
                       unsigned operand, LLVMValueRef size, enum check_action action) {
    uint32_t alignment = alignment_of(instruction, operand);
    bool sized = LLVMIsAConstantInt(size) && LLVMConstIntGetZExtValue(size) <= UINT32_MAX;
    struct memory_access access = {
        .instruction = instruction,
        .pointer_operand = operand,
        .size = size,
        .origin = check_origin(unit, LLVMGetOperand(instruction, operand)),
        .site = {.size = sized ? (uint32_t)LLVMConstIntGetZExtValue(size) : 0,
                 .alignment = alignment < CHECK_MAX_ALIGNMENT ? alignment : CHECK_MAX_ALIGNMENT,
                 .action = action},
    };
    ARRAY_PUSH(accesses, access);
}

static bool is_update(LLVMValueRef instruction) {
    return LLVMIsAAtomicRMWInst(instruction) || LLVMIsAAtomicCmpXchgInst(instruction);
}

void check_find_accesses(struct unit *unit, LLVMValueRef instruction, memory_accesses *accesses) {
    if (LLVMIsALoadInst(instruction)) {
        add_access(unit, accesses, instruction, 0, size_of(unit, instruction), CHECK_READ);
    } else if (LLVMIsAStoreInst(instruction)) {
        LLVMValueRef size = size_of(unit, LLVMGetOperand(instruction, 0));
        add_access(unit, accesses, instruction, 1, size, CHECK_WRITE);
    } else if (is_update(instruction)) {
        LLVMValueRef size = size_of(unit, LLVMGetOperand(instruction, 1));
        add_access(unit, accesses, instruction, 0, size, CHECK_UPDATE);
    } else if (LLVMIsAMemIntrinsic(instruction)) {
        LLVMValueRef size = LLVMGetOperand(instruction, 2);
        if (ir_is_copy(instruction)) add_access(unit, accesses, instruction, 1, size, CHECK_READ);
        add_access(unit, accesses, instruction, 0, size, CHECK_WRITE);
    }
}

bool check_fence_scope(struct unit *unit, LLVMValueRef atomic, uint32_t *scope) {
    unsigned id = LLVMGetAtomicSyncScopeID(atomic);
    *scope = CHECK_BLOCK_SCOPE;
    if (id == ir_scope(unit, "agent")) *scope = 0;
    if (id == ir_scope(unit, "")) *scope = CHECK_SYSTEM_SCOPE;
    return *scope != CHECK_BLOCK_SCOPE || id == ir_scope(unit, "workgroup");
}

static enum check_change change_of(LLVMValueRef instruction, uint32_t size) {
    if (size > MAX_ATOMIC_BYTES) return CHECK_CHANGES_ALWAYS;
    if (LLVMIsAAtomicCmpXchgInst(instruction)) return CHECK_CHANGES_IF_HELD;
    if (LLVMIsAStoreInst(instruction)) return CHECK_CHANGES_UNLESS_HELD;
    switch (LLVMGetAtomicRMWBinOp(instruction)) {
    case LLVMAtomicRMWBinOpAdd:
    case LLVMAtomicRMWBinOpSub:
    case LLVMAtomicRMWBinOpOr:
    case LLVMAtomicRMWBinOpXor:
    case LLVMAtomicRMWBinOpFAdd:
    case LLVMAtomicRMWBinOpFSub: return CHECK_CHANGES_UNLESS_ZERO;
    case LLVMAtomicRMWBinOpXchg:
    case LLVMAtomicRMWBinOpMin:
    case LLVMAtomicRMWBinOpMax:
    case LLVMAtomicRMWBinOpUMin:
    case LLVMAtomicRMWBinOpUMax: return CHECK_CHANGES_UNLESS_HELD;
    default: return CHECK_CHANGES_ALWAYS;
    }
}

static uint32_t atomic_flags(struct unit *unit, LLVMValueRef instruction) {
    if (!LLVMIsAtomic(instruction)) return CHECK_ATOMIC | CHECK_SYSTEM_SCOPE;
    uint32_t scope = 0;
    check_fence_scope(unit, instruction, &scope);
    LLVMAtomicOrdering order = LLVMIsAAtomicCmpXchgInst(instruction)
                                   ? LLVMGetCmpXchgSuccessOrdering(instruction)
                                   : LLVMGetOrdering(instruction);
    bool acquires = order == LLVMAtomicOrderingAcquire || order > LLVMAtomicOrderingRelease;
    return CHECK_ATOMIC | scope | (order >= LLVMAtomicOrderingRelease ? CHECK_FENCED : 0U) |
           (acquires ? CHECK_ACQUIRES : 0U);
}

/* Two pointers that were loaded from one place count as one. */
static bool same_base(struct unit *unit, LLVMValueRef first, LLVMValueRef second) {
    if (!first || !second || first == second) return first && second;
    if (!LLVMIsALoadInst(first) || !LLVMIsALoadInst(second)) return false;
    struct origin one = check_origin(unit, LLVMGetOperand(first, 0));
    struct origin other = check_origin(unit, LLVMGetOperand(second, 0));
    return one.offset == other.offset && same_base(unit, one.base, other.base);
}

/* As in `if (d < best[i]) atomicMin(&best[i], d)`, or before a loop of compare-and-swap. */
static bool is_peek(struct unit *unit, const struct cfg *cfg, const memory_accesses *accesses,
                    const struct memory_access *load) {
    const struct cfg_block *block = cfg_block_of(cfg, load->instruction);
    for (const struct memory_access *later = load + 1; later < accesses->items + accesses->count;
         later++)
        if (later->site.action == CHECK_UPDATE &&
            cfg_dominates(block, cfg_block_of(cfg, later->instruction)) &&
            (later->origin.base ? same_base(unit, load->origin.base, later->origin.base)
                                : !load->origin.base))
            return check_decides(load->instruction);
    return false;
}

static bool follows_fence(struct unit *unit, const struct cfg *cfg, LLVMValueRef store) {
    const struct cfg_block *block = cfg_block_of(cfg, store);
    LLVMValueRef at = LLVMGetPreviousInstruction(store);
    for (int distance = 0; distance < FENCE_DISTANCE; distance++) {
        for (; at; at = LLVMGetPreviousInstruction(at)) {
            uint32_t scope = 0;
            if (LLVMIsAFenceInst(at) && check_fence_scope(unit, at, &scope)) return true;
            if (LLVMIsAStoreInst(at) || is_update(at)) return false;
            if (LLVMIsALoadInst(at) &&
                check_origin(unit, LLVMGetOperand(at, 0)).kind != ORIGIN_PRIVATE)
                return false;
        }
        if (block->predecessor_count != 1) return false;
        block = block->predecessors[0];
        at = LLVMGetBasicBlockTerminator(block->ref);
    }
    return false;
}

static LLVMValueRef only_user(LLVMValueRef value) {
    LLVMUseRef use = LLVMGetFirstUse(value);
    return use && !LLVMGetNextUse(use) ? LLVMGetUser(use) : NULL;
}

static bool has_opcode(LLVMValueRef instruction, LLVMOpcode opcode) {
    return instruction && LLVMGetInstructionOpcode(instruction) == opcode;
}

/* Setting a bit field reads its whole word, clears the field, adds the new bits and stores it. */
static bool sets_bit_field(LLVMValueRef load) {
    LLVMValueRef cleared = only_user(load);
    if (!has_opcode(cleared, LLVMAnd) || !LLVMIsAConstantInt(LLVMGetOperand(cleared, 1)))
        return false;
    LLVMValueRef word = has_opcode(only_user(cleared), LLVMOr) ? only_user(cleared) : cleared;
    for (LLVMUseRef use = LLVMGetFirstUse(word); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAStoreInst(user) && LLVMGetOperand(user, 1) == LLVMGetOperand(load, 0))
            return true;
    }
    return false;
}

static uint32_t unwritten_flags(struct unit *unit, const struct memory_access *read) {
    LLVMValueRef instruction = read->instruction;
    bool from_source = check_is_from_source(unit, instruction);
    if (ir_is_copy(instruction)) return from_source ? 0U : CHECK_MAY_BE_UNWRITTEN;
    if (is_update(instruction)) {
        bool replaces = LLVMIsAAtomicRMWInst(instruction) && !LLVMGetFirstUse(instruction) &&
                        LLVMGetAtomicRMWBinOp(instruction) == LLVMAtomicRMWBinOpXchg;
        return replaces ? CHECK_MAY_BE_UNWRITTEN : 0U;
    }
    if (sets_bit_field(instruction) || (!from_source && check_is_only_moved(instruction)))
        return CHECK_MAY_BE_UNWRITTEN;
    bool copies_byte = read->site.size == 1 && has_opcode(only_user(instruction), LLVMStore);
    return copies_byte ? CHECK_MAY_BE_PADDING : 0U;
}

/* Steps over the conversions around arithmetic on narrow types. */
static LLVMValueRef unconverted(LLVMValueRef value) {
    return LLVMIsACastInst(value) ? LLVMGetOperand(value, 0) : value;
}

static bool accumulates(LLVMValueRef store) {
    LLVMValueRef sum = LLVMIsAInstruction(unconverted(LLVMGetOperand(store, 0)));
    if (!has_opcode(sum, LLVMAdd) && !has_opcode(sum, LLVMSub) && !has_opcode(sum, LLVMFAdd) &&
        !has_opcode(sum, LLVMFSub))
        return false;
    for (unsigned i = 0; i < 2; i++) {
        LLVMValueRef term = unconverted(LLVMGetOperand(sum, i));
        if (LLVMIsALoadInst(term) && LLVMGetOperand(term, 0) == LLVMGetOperand(store, 1))
            return true;
    }
    return false;
}

static bool is_shared(const struct origin *origin) {
    return origin->base && LLVMIsAGlobalVariable(origin->base) && neutral_is_shared(origin->base);
}

/* The store, if all that the load does is `tile[i] = tile[j]` in shared memory. A sliding window of
 * planes or rows starts by moving some that hold nothing yet, which is no fault. */
static LLVMValueRef find_shared_move(struct unit *unit, const struct memory_access *load) {
    LLVMValueRef store = only_user(load->instruction);
    if (!is_shared(&load->origin) || !has_opcode(store, LLVMStore) ||
        LLVMGetOperand(store, 0) != load->instruction)
        return NULL;
    struct origin target = check_origin(unit, LLVMGetOperand(store, 1));
    return is_shared(&target) ? store : NULL;
}

static uint32_t copy_flags(struct unit *unit, LLVMValueRef half) {
    LLVMValueRef other = LLVMIsALoadInst(half) ? only_user(half) : LLVMGetOperand(half, 0);
    struct origin origin = check_origin(unit, ir_address_of(other));
    return check_is_public(&origin) ? CHECK_COPIES : 0U;
}

struct access_classifier {
    struct unit *unit;
    const struct cfg *cfg;
    memory_accesses accesses;
    signed char *steady; /* by a loop's header: 0 unknown, 1 steady, -1 not */
};

static void classify_polling(struct access_classifier *classifier, struct memory_access *access) {
    const struct cfg_loop *loop = cfg_block_of(classifier->cfg, access->instruction)->loop;
    if (access->acquires) access->site.flags |= CHECK_POLLS;
    if (!loop) return;
    signed char *steady = &classifier->steady[loop->header->index];
    if (!*steady) *steady = check_loop_is_steady(classifier->unit, classifier->cfg, loop) ? 1 : -1;
    if (*steady < 0 || !check_decides(access->instruction)) return;
    access->site.flags |= CHECK_POLLS | CHECK_SPINS;
    access->spin_entry = LLVMGetBasicBlockTerminator(loop->header->dominator->ref);
}

/* The operators of float4 and its like read every member, whichever are used. */
static bool reads_member_of_vector(LLVMValueRef load) {
    LLVMValueRef pointer = LLVMIsAGetElementPtrInst(LLVMGetOperand(load, 0));
    LLVMTypeRef type = pointer ? LLVMGetGEPSourceElementType(pointer) : NULL;
    const char *name =
        type && LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMGetStructName(type) : NULL;
    return name && string_starts_with(name, "struct.HIP_vector_base");
}

/* A piece of a struct or vector counts as unwritten only where its value is needed. */
static void classify_piece(const struct access_classifier *classifier, struct memory_access *load) {
    bool from_source = check_is_from_source(classifier->unit, load->instruction);
    if ((load->site.flags & (CHECK_MAY_BE_UNWRITTEN | CHECK_ATOMIC)) ||
        (from_source && !reads_member_of_vector(load->instruction)))
        return;
    struct value_needs needs = check_find_needs(classifier->cfg, load->instruction, from_source);
    if (!needs.is_certain) {
        load->site.flags |= needs.has_others ? CHECK_MAY_BE_PADDING : CHECK_MAY_BE_UNWRITTEN;
        ARRAY_FOR_EACH (block, &needs.blocks)
            values_push(classifier->unit, &load->needed_in, LLVMBasicBlockAsValue((*block)->ref));
    }
    ARRAY_FREE(&needs.blocks);
}

static void classify(struct access_classifier *classifier, struct memory_access *access) {
    struct unit *unit = classifier->unit;
    LLVMValueRef instruction = access->instruction;
    struct check_site *site = &access->site;
    if (site->action != CHECK_WRITE) site->flags |= unwritten_flags(unit, access);
    if (check_is_half_of_copy(unit, instruction)) site->flags |= copy_flags(unit, instruction);
    if (LLVMIsAMemIntrinsic(instruction) || check_is_half_of_copy(unit, instruction)) return;
    if (site->action == CHECK_READ) access->moved_by = find_shared_move(unit, access);
    if (access->moved_by) site->flags |= CHECK_MAY_BE_UNWRITTEN;

    if (LLVMIsAtomic(instruction) || LLVMGetVolatile(instruction)) {
        site->flags |= atomic_flags(unit, instruction);
        access->acquires = LLVMGetFirstUse(instruction) != NULL;
        if (site->action == CHECK_READ && !LLVMIsAtomic(instruction) && !check_decides(instruction))
            site->flags |= CHECK_VOLATILE_DATA;
    } else if (site->action == CHECK_READ) {
        if (is_peek(unit, classifier->cfg, &classifier->accesses, access))
            site->flags |= CHECK_ATOMIC;
    } else if (site->size <= MAX_ATOMIC_BYTES &&
               follows_fence(unit, classifier->cfg, instruction)) {
        site->flags |= CHECK_ATOMIC;
    }
    if (site->action == CHECK_WRITE && accumulates(instruction)) site->flags |= CHECK_ACCUMULATES;
    if (site->action != CHECK_READ) site->change = change_of(instruction, site->size);
    if (site->action == CHECK_READ) classify_piece(classifier, access);
    if (site->action != CHECK_WRITE) classify_polling(classifier, access);
    if (site->action == CHECK_READ && !(site->flags & (CHECK_ATOMIC | CHECK_POLLS)))
        access->used_from = check_find_first_need(classifier->cfg, instruction);
}

memory_accesses check_classify(struct unit *unit, const struct cfg *cfg) {
    struct access_classifier classifier = {
        .unit = unit, .cfg = cfg, .steady = unit_alloc(unit, cfg->count, sizeof(signed char))};
    for (unsigned i = 0; i < cfg->count; i++)
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(cfg->blocks[i]->ref); instruction;
             instruction = LLVMGetNextInstruction(instruction))
            check_find_accesses(unit, instruction, &classifier.accesses);
    ARRAY_FOR_EACH (access, &classifier.accesses) {
        if (check_is_public(&access->origin)) classify(&classifier, access);
    }
    return classifier.accesses;
}
