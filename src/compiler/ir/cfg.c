/* Dominators follow Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm". The lockstep
 * order is a walk of the dominator tree, children in reverse post-order, after each block that lies
 * outside its dominator's loop has been hung below that loop's header, behind the loop's own. */
#include "compiler/ir/cfg.h"

#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

static struct cfg_block *add_block(struct unit *unit, struct cfg *cfg, LLVMBasicBlockRef ref) {
    struct cfg_block *block = unit_alloc(unit, 1, sizeof *block);
    block->ref = ref;
    block->successor_count = LLVMGetNumSuccessors(LLVMGetBasicBlockTerminator(ref));
    block->successors = unit_alloc(unit, block->successor_count, sizeof(struct cfg_block *));
    block->index = block->successor_count; /* until it is numbered: the edges left to follow */
    map_put(&cfg->by_ref, ref, block);
    return block;
}

/* Follows the last edge first, which puts the taken side of a branch before the other. */
static void number_in_reverse_post_order(struct unit *unit, LLVMValueRef function,
                                         struct cfg *cfg) {
    unsigned capacity = LLVMCountBasicBlocks(function), depth = 0;
    struct cfg_block **stack = unit_alloc(unit, capacity, sizeof(struct cfg_block *));
    struct cfg_block **order = unit_alloc(unit, capacity, sizeof(struct cfg_block *));
    stack[depth++] = add_block(unit, cfg, LLVMGetEntryBasicBlock(function));
    while (depth > 0) {
        struct cfg_block *block = stack[depth - 1];
        if (block->index == 0) {
            order[capacity - ++cfg->count] = stack[--depth];
            continue;
        }
        unsigned edge = --block->index;
        LLVMBasicBlockRef ref = LLVMGetSuccessor(LLVMGetBasicBlockTerminator(block->ref), edge);
        struct cfg_block *successor = cfg_find(cfg, ref);
        if (!successor) stack[depth++] = successor = add_block(unit, cfg, ref);
        block->successors[edge] = successor;
        successor->predecessor_count++;
    }
    cfg->blocks = order + (capacity - cfg->count);
    for (unsigned i = 0; i < cfg->count; i++) cfg->blocks[i]->index = i;
}

static void link_predecessors(struct unit *unit, struct cfg *cfg) {
    for (unsigned i = 0; i < cfg->count; i++) {
        struct cfg_block *block = cfg->blocks[i];
        block->predecessors =
            unit_alloc(unit, block->predecessor_count, sizeof(struct cfg_block *));
        block->predecessor_count = 0;
    }
    for (unsigned i = 0; i < cfg->count; i++)
        for (unsigned edge = 0; edge < cfg->blocks[i]->successor_count; edge++) {
            struct cfg_block *successor = cfg->blocks[i]->successors[edge];
            successor->predecessors[successor->predecessor_count++] = cfg->blocks[i];
        }
}

static struct cfg_block *common_dominator(struct cfg_block *a, struct cfg_block *b) {
    while (a != b) {
        if (a->index > b->index)
            a = a->dominator;
        else
            b = b->dominator;
    }
    return a;
}

static void find_dominators(struct cfg *cfg) {
    for (bool changed = true; changed;) {
        changed = false;
        for (unsigned i = 1; i < cfg->count; i++) {
            struct cfg_block *block = cfg->blocks[i], *dominator = NULL;
            for (unsigned edge = 0; edge < block->predecessor_count; edge++) {
                struct cfg_block *from = block->predecessors[edge];
                if (from->index != 0 && !from->dominator) continue;
                dominator = dominator ? common_dominator(dominator, from) : from;
            }
            changed |= block->dominator != dominator;
            block->dominator = dominator;
        }
    }
}

/* Inner loops are known already, and join the loop whole. */
static void collect_loop(struct cfg_loop *loop, struct cfg_block *latch, struct cfg_block **stack) {
    unsigned depth = 0;
    stack[depth++] = latch;
    while (depth > 0) {
        struct cfg_block *block = stack[--depth];
        struct cfg_loop *outermost = block->loop;
        while (outermost && outermost->parent) outermost = outermost->parent;
        if (outermost == loop) continue;
        if (outermost) {
            outermost->parent = loop;
            block = outermost->header;
        } else {
            block->loop = loop;
        }
        for (unsigned edge = 0; edge < block->predecessor_count; edge++)
            stack[depth++] = block->predecessors[edge];
    }
}

static void find_loops(struct unit *unit, struct cfg *cfg) {
    size_t edges = 1;
    for (unsigned i = 0; i < cfg->count; i++) edges += cfg->blocks[i]->predecessor_count;
    struct cfg_block **stack = unit_alloc(unit, edges, sizeof(struct cfg_block *));
    for (unsigned i = cfg->count; i-- > 0;) {
        struct cfg_block *header = cfg->blocks[i];
        for (unsigned edge = 0; edge < header->predecessor_count; edge++) {
            struct cfg_block *latch = header->predecessors[edge];
            if (latch->index < i) continue;
            if (!cfg_dominates(header, latch)) {
                cfg->irreducible = true;
                continue;
            }
            if (!header->loop) {
                header->loop = unit_alloc(unit, 1, sizeof *header->loop);
                header->loop->header = header;
            }
            collect_loop(header->loop, latch, stack);
        }
    }
}

/* A block's place in the tree that is walked, by its index in reverse post-order. */
struct tree_node {
    struct cfg_block *first_child, *first_exit, *sibling;
};

static void hang_in_tree(struct tree_node *tree, struct cfg_block *block) {
    struct cfg_block **list = &tree[block->dominator->index].first_child;
    for (struct cfg_loop *loop = block->dominator->loop; loop && !cfg_loop_contains(loop, block);
         loop = loop->parent)
        list = &tree[loop->header->index].first_exit;
    tree[block->index].sibling = *list;
    *list = block;
}

static void order_for_lockstep(struct unit *unit, struct cfg *cfg) {
    struct tree_node *tree = unit_alloc(unit, cfg->count, sizeof *tree);
    for (unsigned i = cfg->count; i-- > 1;) hang_in_tree(tree, cfg->blocks[i]);
    struct cfg_block **stack = unit_alloc(unit, cfg->count, sizeof(struct cfg_block *));
    unsigned depth = 0, count = 0;
    stack[depth++] = cfg->blocks[0];
    while (depth > 0) {
        struct cfg_block *block = stack[--depth];
        const struct tree_node *node = &tree[block->index];
        if (node->sibling) stack[depth++] = node->sibling;
        if (node->first_exit) stack[depth++] = node->first_exit;
        if (node->first_child) stack[depth++] = node->first_child;
        block->index = count;
        cfg->blocks[count++] = block;
        for (struct cfg_loop *loop = block->loop; loop; loop = loop->parent) loop->last = block;
    }
}

void cfg_build(struct unit *unit, LLVMValueRef function, struct cfg *cfg) {
    *cfg = (struct cfg){0};
    number_in_reverse_post_order(unit, function, cfg);
    link_predecessors(unit, cfg);
    find_dominators(cfg);
    find_loops(unit, cfg);
    order_for_lockstep(unit, cfg);
}

void cfg_free(struct cfg *cfg) { map_free(&cfg->by_ref); }

struct cfg_block *cfg_find(const struct cfg *cfg, LLVMBasicBlockRef ref) {
    return map_get(&cfg->by_ref, ref);
}

struct cfg_block *cfg_block_of(const struct cfg *cfg, LLVMValueRef value) {
    return LLVMIsAInstruction(value) ? cfg_find(cfg, LLVMGetInstructionParent(value)) : NULL;
}

bool cfg_block_has(const struct cfg_block *block, bool (*matches)(LLVMValueRef)) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at; at = LLVMGetNextInstruction(at))
        if (matches(at)) return true;
    return false;
}

bool *cfg_spread(struct unit *unit, const struct cfg *cfg, const bool *from,
                 enum cfg_direction direction, const bool *walls) {
    bool *reached = unit_alloc(unit, cfg->count, sizeof *reached);
    unsigned *pending = unit_alloc(unit, cfg->count, sizeof *pending), count = 0;
    for (unsigned i = 0; i < cfg->count; i++) {
        reached[i] = from[i];
        if (from[i]) pending[count++] = i;
    }
    while (count > 0) {
        const struct cfg_block *block = cfg->blocks[pending[--count]];
        const bool forward = direction == CFG_FORWARD;
        for (unsigned i = forward ? block->successor_count : block->predecessor_count; i-- > 0;) {
            const unsigned next = (forward ? block->successors : block->predecessors)[i]->index;
            if (reached[next] || (walls && walls[next])) continue;
            reached[next] = true;
            pending[count++] = next;
        }
    }
    return reached;
}

bool cfg_dominates(const struct cfg_block *above, const struct cfg_block *block) {
    while (block->index > above->index) block = block->dominator;
    return block == above;
}

const struct cfg_block *cfg_dominator_in_step(const struct cfg_block *block) {
    const struct cfg_block *above = block->dominator;
    while (above && above->loop && !cfg_loop_contains(above->loop, block))
        above = above->loop->header->dominator;
    return above;
}

bool cfg_loop_contains(const struct cfg_loop *loop, const struct cfg_block *block) {
    for (const struct cfg_loop *around = block->loop; around; around = around->parent)
        if (around == loop) return true;
    return false;
}

bool cfg_is_header(const struct cfg_block *block) {
    return block->loop && block->loop->header == block;
}

bool cfg_is_back_edge(const struct cfg_block *from, const struct cfg_block *to) {
    return cfg_is_header(to) && cfg_loop_contains(to->loop, from);
}

/* LLVM 22's fix-irreducible gives a phi the wrong value where one block branches to two entries of
 * a cycle. Without critical edges there is no such block. */
bool cfg_make_natural(struct unit *unit, LLVMValueRef function) {
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    const char *pipeline = cfg.irreducible
                               ? "lower-switch,break-crit-edges,fix-irreducible,loop-simplify"
                               : "lower-switch,loop-simplify";
    cfg_free(&cfg);
    return pass_run_llvm_on_function(unit, function, pipeline);
}

bool cfg_make_all_natural(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function) && !cfg_make_natural(unit, function)) return false;
    }
    return true;
}

LLVMBasicBlockRef cfg_split_before(struct unit *unit, LLVMValueRef instruction) {
    LLVMBasicBlockRef tail = LLVMGetInstructionParent(instruction);
    LLVMBasicBlockRef head = LLVMInsertBasicBlockInContext(unit->context, tail, "");
    LLVMValueRef label = LLVMBasicBlockAsValue(tail);
    /* Replacing all uses of the block would also rename it in its successors' phis. */
    for (LLVMUseRef use; (use = LLVMGetFirstUse(label));) {
        LLVMValueRef terminator = LLVMGetUser(use);
        for (unsigned edge = 0; edge < LLVMGetNumSuccessors(terminator); edge++)
            if (LLVMGetSuccessor(terminator, edge) == tail)
                LLVMSetSuccessor(terminator, edge, head);
    }
    LLVMPositionBuilderAtEnd(unit->builder, head);
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    for (LLVMValueRef moved; (moved = LLVMGetFirstInstruction(tail)) != instruction;) {
        LLVMInstructionRemoveFromParent(moved);
        LLVMInsertIntoBuilder(unit->builder, moved);
    }
    LLVMBuildBr(unit->builder, tail);
    return head;
}

/* The C API cannot change a phi's incoming block, so the phi is made anew. */
static void rename_incoming_block(struct unit *unit, LLVMValueRef phi, LLVMBasicBlockRef old,
                                  LLVMBasicBlockRef replacement) {
    ir_position_before(unit, phi);
    LLVMValueRef renamed = LLVMBuildPhi(unit->builder, LLVMTypeOf(phi), "");
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        LLVMValueRef value = LLVMGetIncomingValue(phi, i);
        LLVMBasicBlockRef block = LLVMGetIncomingBlock(phi, i);
        LLVMAddIncoming(renamed, &value, block == old ? &replacement : &block, 1);
    }
    ir_replace(phi, renamed);
}

LLVMBasicBlockRef cfg_split_edge(struct unit *unit, LLVMValueRef terminator, unsigned successor) {
    LLVMBasicBlockRef target = LLVMGetSuccessor(terminator, successor);
    LLVMBasicBlockRef middle = LLVMInsertBasicBlockInContext(unit->context, target, "");
    for (LLVMValueRef phi = LLVMGetFirstInstruction(target), next; LLVMIsAPHINode(phi);
         phi = next) {
        next = LLVMGetNextInstruction(phi);
        rename_incoming_block(unit, phi, LLVMGetInstructionParent(terminator), middle);
    }
    LLVMSetSuccessor(terminator, successor, middle);
    ir_position_before(unit, terminator);
    LLVMPositionBuilderAtEnd(unit->builder, middle);
    LLVMBuildBr(unit->builder, target);
    return middle;
}

void cfg_position_on_back_edge(struct unit *unit, const struct cfg_loop *loop) {
    struct cfg_block *const *latch = loop->header->predecessors;
    while (!cfg_loop_contains(loop, *latch)) latch++;
    LLVMValueRef branch = LLVMGetBasicBlockTerminator((*latch)->ref);
    unsigned edge = LLVMGetSuccessor(branch, 0) != loop->header->ref;
    LLVMBasicBlockRef middle = cfg_split_edge(unit, branch, edge);
    ir_position_before(unit, LLVMGetBasicBlockTerminator(middle));
}

LLVMValueRef cfg_position_every(struct unit *unit, const struct cfg_loop *loop, unsigned turns) {
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef header = loop->header->ref;
    cfg_position_on_back_edge(unit, loop);
    LLVMBasicBlockRef latch = LLVMGetInsertBlock(builder);
    LLVMBasicBlockRef test = cfg_split_before(unit, LLVMGetBasicBlockTerminator(latch));
    LLVMBasicBlockRef rare = LLVMInsertBasicBlockInContext(unit->context, latch, "");
    LLVMInstructionEraseFromParent(LLVMGetBasicBlockTerminator(test));

    LLVMPositionBuilderBefore(builder, LLVMGetFirstInstruction(header));
    LLVMSetCurrentDebugLocation2(builder, NULL);
    LLVMValueRef before = LLVMBuildPhi(builder, unit->i32, "");
    LLVMPositionBuilderAtEnd(builder, test);
    LLVMValueRef count = LLVMBuildAdd(builder, before, ir_integer(unit->i32, 1), "");
    LLVMValueRef phase = LLVMBuildAnd(builder, count, ir_integer(unit->i32, turns - 1), "");
    LLVMBuildCondBr(builder, LLVMBuildIsNull(builder, phase, ""), rare, latch);
    for (LLVMUseRef use = LLVMGetFirstUse(LLVMBasicBlockAsValue(header)); use;
         use = LLVMGetNextUse(use)) {
        LLVMBasicBlockRef from = LLVMGetInstructionParent(LLVMGetUser(use));
        LLVMValueRef value = from == latch ? count : LLVMConstNull(unit->i32);
        LLVMAddIncoming(before, &value, &from, 1);
    }
    LLVMPositionBuilderAtEnd(builder, rare);
    LLVMPositionBuilderBefore(builder, LLVMBuildBr(builder, latch));
    return count;
}
