/* The control flow of a function: dominators, natural loops, and the order in which a warp that
 * moves in lockstep runs the blocks.
 *
 * In that order only back edges lead backwards, the blocks of a loop are contiguous, and so are the
 * blocks that one block dominates, but for those outside its loop, which follow the loop. */
#ifndef ANYHIP_COMPILER_IR_CFG_H
#define ANYHIP_COMPILER_IR_CFG_H

#include "base/map.h"
#include "compiler/ir/unit.h"

struct cfg_loop {
    struct cfg_block *header; /* the first of its blocks */
    struct cfg_block *last;
    struct cfg_loop *parent; /* null for an outermost loop */
};

struct cfg_block {
    LLVMBasicBlockRef ref;
    unsigned index;              /* in cfg.blocks */
    struct cfg_block *dominator; /* the immediate one; null for the entry */
    struct cfg_loop *loop;       /* the innermost, or null */
    /* One entry for each edge; successors stand in the terminator's order. */
    struct cfg_block **successors, **predecessors;
    unsigned successor_count, predecessor_count;
};

/* A snapshot: it does not follow later changes to the function. */
struct cfg {
    struct cfg_block **blocks; /* the reachable ones, in lockstep order */
    unsigned count;
    bool irreducible; /* a cycle has several entries, so an edge that is no back edge leads back */
    struct map by_ref;
};

void cfg_build(struct unit *unit, LLVMValueRef function, struct cfg *cfg);
/* The blocks and loops live in the unit's arena, and stay. */
void cfg_free(struct cfg *cfg);

/* Null for a block that is unreachable. */
struct cfg_block *cfg_find(const struct cfg *cfg, LLVMBasicBlockRef ref);
/* The block of an instruction; null for any other value. */
struct cfg_block *cfg_block_of(const struct cfg *cfg, LLVMValueRef value);

/* Whether any of the block's instructions matches. */
bool cfg_block_has(const struct cfg_block *block, bool (*matches)(LLVMValueRef));

enum cfg_direction { CFG_FORWARD, CFG_BACKWARD };

/* The blocks of `from`, and those that paths from them reach without entering one of `walls`, which
 * may be null. Each set has a flag for each block's index. */
bool *cfg_spread(struct unit *unit, const struct cfg *cfg, const bool *from,
                 enum cfg_direction direction, const bool *walls);

bool cfg_dominates(const struct cfg_block *above, const struct cfg_block *block);

/* The nearest dominator that is in no loop which the block is outside of, so that the block's lanes
 * have passed it at one time. Null for the entry. */
const struct cfg_block *cfg_dominator_in_step(const struct cfg_block *block);

bool cfg_loop_contains(const struct cfg_loop *loop, const struct cfg_block *block);
bool cfg_is_header(const struct cfg_block *block);
bool cfg_is_back_edge(const struct cfg_block *from, const struct cfg_block *to);

/* Leaves only two-way branches, and loops with one entry, a preheader, one latch and exits of their
 * own. */
bool cfg_make_natural(struct unit *unit, LLVMValueRef function);
bool cfg_make_all_natural(struct unit *unit);

/* Moves everything that precedes the instruction into a new block, which takes over the edges that
 * led to the old one and branches to it. Returns the new block. The instruction is no phi. */
LLVMBasicBlockRef cfg_split_before(struct unit *unit, LLVMValueRef instruction);

/* Puts a new block, which only branches, on one edge of a terminator, and returns it. No other edge
 * of that terminator may lead to the same block, if it has phis. */
LLVMBasicBlockRef cfg_split_edge(struct unit *unit, LLVMValueRef terminator, unsigned successor);

/* Puts the builder on the back edge of a simplified loop, or into a new block there that runs only
 * after every `turns` turns, a power of two. The second gives the number of turns so far. Both keep
 * the loop simplified, and still work after other loops of the same snapshot have been changed. */
void cfg_position_on_back_edge(struct unit *unit, const struct cfg_loop *loop);
LLVMValueRef cfg_position_every(struct unit *unit, const struct cfg_loop *loop, unsigned turns);

#endif
