/* Finds where the value of a piece of a struct or vector is needed, since a program may load the
 * whole and use only the pieces that were written.
 *
 *     v = p[i];  s = v.x;  if (n > 3) s += v.w;     v.w is needed inside the `if`
 *     v = p[i] * 2;  s = v.x + v.y + v.z;           v.w is computed with, but needed nowhere
 *
 * Needs check_prepare. Changes no code. */
#include "base/hash.h"
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/operations.h"

enum { ALL_ELEMENTS = 127 };

/* The loaded piece, or what is computed from it, in one element of a value. */
struct carrier {
    LLVMValueRef value;
    unsigned element;
    bool computed;
    LLVMBasicBlockRef chosen_in; /* where the first phi on its way took it from, or null */
};

struct need_search {
    const struct cfg *cfg;
    const struct cfg_block *home; /* the load's */
    ARRAY(struct carrier) pending;
    struct map seen;
    struct value_needs *needs;
};

static void push(struct need_search *search, struct carrier carrier) {
    const uintptr_t parts[] = {(uintptr_t)carrier.value, carrier.element, carrier.computed,
                               (uintptr_t)carrier.chosen_in};
    uint64_t key = hash_bytes(parts, sizeof parts).low;
    if (map_get_integer(&search->seen, key)) return;
    map_put_integer(&search->seen, key, search);
    ARRAY_PUSH(&search->pending, carrier);
}

static bool runs_in_every_turn(const struct cfg_block *block) {
    return cfg_dominates(block, block->loop->last);
}

/* A check inside a later loop would be repeated in every turn, so it goes before the loop. */
static void add_need(struct need_search *search, const struct cfg_block *block) {
    struct value_needs *needs = search->needs;
    while (block->loop && !cfg_loop_contains(block->loop, search->home)) {
        if (!runs_in_every_turn(block)) {
            needs->has_others = true;
            return;
        }
        block = block->loop->header->dominator;
    }
    for (size_t i = 0; i < needs->blocks.count; i++)
        if (cfg_dominates(needs->blocks.items[i], block)) return;
    needs->is_certain |= block == search->home;
    ARRAY_PUSH(&needs->blocks, block);
}

static bool is_element(LLVMValueRef index, unsigned element) {
    return element == ALL_ELEMENTS || !LLVMIsAConstantInt(index) ||
           LLVMConstIntGetZExtValue(index) == element;
}

static unsigned element_count(LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    return LLVMGetTypeKind(type) == LLVMVectorTypeKind ? LLVMGetVectorSize(type) : 1;
}

static void follow_shuffle(struct need_search *search, struct carrier from, struct carrier to) {
    for (unsigned i = 0; i < LLVMGetNumMaskElements(to.value); i++) {
        int pick = LLVMGetMaskValue(to.value, i);
        unsigned count = element_count(from.value);
        if (pick < 0 || LLVMGetOperand(to.value, (unsigned)pick / count) != from.value ||
            (from.element != ALL_ELEMENTS && (unsigned)pick % count != from.element))
            continue;
        to.element = i < ALL_ELEMENTS ? i : ALL_ELEMENTS;
        push(search, to);
    }
}

static void follow_insertion(struct need_search *search, struct carrier from, struct carrier to) {
    LLVMValueRef index = LLVMGetOperand(to.value, 2);
    bool known = LLVMIsAConstantInt(index) && LLVMConstIntGetZExtValue(index) < ALL_ELEMENTS;
    if (LLVMGetOperand(to.value, 0) != from.value)
        to.element = known ? (unsigned)LLVMConstIntGetZExtValue(index) : ALL_ELEMENTS;
    else if (known && from.element == LLVMConstIntGetZExtValue(index))
        return;
    push(search, to);
}

static void follow_phi(struct need_search *search, struct carrier from, struct carrier to) {
    for (unsigned i = 0; i < LLVMCountIncoming(to.value); i++) {
        if (LLVMGetIncomingValue(to.value, i) != from.value) continue;
        if (!from.chosen_in) to.chosen_in = LLVMGetIncomingBlock(to.value, i);
        push(search, to);
    }
}

static void follow_use(struct need_search *search, struct carrier from, LLVMValueRef user) {
    struct carrier to = from;
    to.value = user;
    LLVMValueRef callee = ir_callee(user);
    if (LLVMIsAPHINode(user)) {
        follow_phi(search, from, to);
    } else if (LLVMIsAShuffleVectorInst(user)) {
        follow_shuffle(search, from, to);
    } else if (LLVMIsAInsertElementInst(user)) {
        follow_insertion(search, from, to);
    } else if (LLVMIsAExtractElementInst(user)) {
        to.element = ALL_ELEMENTS;
        if (is_element(LLVMGetOperand(user, 1), from.element)) push(search, to);
    } else if (operation_of_call(user) == OP_SHUFFLE) {
        search->needs->has_others = true; /* by some other lane, perhaps */
    } else if (ir_only_computes(user) ||
               (callee && LLVMGetIntrinsicID(callee) && !LLVMIsAMemIntrinsic(user))) {
        if (element_count(user) != element_count(from.value)) to.element = ALL_ELEMENTS;
        to.computed |= !check_only_moves(user);
        push(search, to);
    } else if (from.computed || !check_only_passes_on(user, from.value)) {
        const struct cfg_block *block = from.chosen_in ? cfg_find(search->cfg, from.chosen_in)
                                                       : cfg_block_of(search->cfg, user);
        if (block) add_need(search, block);
    }
}

struct value_needs check_find_needs(const struct cfg *cfg, LLVMValueRef load, bool from_source) {
    struct value_needs needs = {0};
    struct need_search search = {cfg, cfg_block_of(cfg, load), .needs = &needs};
    push(&search, (struct carrier){load, ALL_ELEMENTS, .computed = from_source});
    while (search.pending.count && !needs.is_certain) {
        struct carrier from = ARRAY_POP(&search.pending);
        for (LLVMUseRef use = LLVMGetFirstUse(from.value); use; use = LLVMGetNextUse(use))
            follow_use(&search, from, LLVMGetUser(use));
    }
    ARRAY_FREE(&search.pending);
    map_free(&search.seen);
    return needs;
}
