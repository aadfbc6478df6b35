/* LLVM takes a function for one thread, so it may copy a join into the paths that lead to it:
 *
 *     if (t != 0) s[t] = 5;                       if (t == 0) x = s[7];
 *     if (t == 0) x = s[7];     would become      else s[t] = 5;
 *
 * It may also move code out of a loop through which a lane passes last, so that an unlock lands
 * behind the loop in which other lanes spin. A pin is a convergent call, which LLVM neither copies
 * nor lets a load sink past. One stands in each block whose order can be observed, and in each join
 * that follows such a block. */
#include "compiler/warp/pins.h"

#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/warp/interaction.h"

#define PIN_SYMBOL "anyhip.pin"

/* LLVM's encoding of memory(inaccessiblemem: readwrite). */
enum { WRITES_HIDDEN_MEMORY = 3 << 2 };

static void pin(struct unit *unit, const struct cfg_block *block) {
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, PIN_SYMBOL);
    if (!function) {
        function = ir_declare(unit, PIN_SYMBOL, LLVMFunctionType(unit->void_type, NULL, 0, false));
        ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
        ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
        ir_add_attribute(function, IR_FUNCTION, "willreturn", 0);
        ir_add_attribute(function, IR_FUNCTION, "memory", WRITES_HIDDEN_MEMORY);
    }
    ir_position_before(unit, LLVMGetBasicBlockTerminator(block->ref));
    ir_call(unit, function, NULL, 0);
}

/* Sets the flags of all blocks in the loops around `block`. */
static void flag_loops_around(const struct cfg_block *block, bool *flags) {
    const struct cfg_loop *loop = block->loop;
    if (!loop || flags[block->index]) return;
    while (loop->parent) loop = loop->parent;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++) flags[i] = true;
}

/* Whether the block has an instruction that is ordered against another of its function. */
static bool is_ordered(const struct footprints *footprints, const struct cfg_block *block) {
    struct footprint all = footprint_of(footprints, LLVMGetBasicBlockParent(block->ref));
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        struct footprint footprint = footprint_of(footprints, at);
        if (footprint.observes || (footprint.makes & all.awaits)) return true;
    }
    return false;
}

static bool calls_observer(const struct footprints *footprints, const struct cfg_block *block) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at; at = LLVMGetNextInstruction(at))
        if (LLVMIsACallInst(at) && footprint_of(footprints, at).observes) return true;
    return false;
}

bool pins_add(struct unit *unit, const struct footprints *footprints, LLVMValueRef function) {
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    bool *in_watched_loop = unit_alloc(unit, cfg.count, sizeof *in_watched_loop);
    for (unsigned i = 0; i < cfg.count; i++)
        if (cfg_block_has(cfg.blocks[i], interacts) || calls_observer(footprints, cfg.blocks[i]))
            flag_loops_around(cfg.blocks[i], in_watched_loop);
    const struct cfg_block *latest_ordered = NULL;
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i];
        bool is_join = block->predecessor_count > 1;
        if (is_ordered(footprints, block)) latest_ordered = block;
        bool follows_ordered = latest_ordered && block->dominator &&
                               latest_ordered->index > cfg_dominator_in_step(block)->index;
        if (latest_ordered == block || (is_join && (in_watched_loop[i] || follows_ordered)))
            pin(unit, block);
    }
    cfg_free(&cfg);
    return latest_ordered != NULL;
}

void pins_add_everywhere(struct unit *unit) {
    struct footprints footprints;
    footprints_find(unit, &footprints);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) pins_add(unit, &footprints, function);
    }
    footprints_free(&footprints);
}

void pins_remove(struct unit *unit) {
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, PIN_SYMBOL);
    struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls) LLVMInstructionEraseFromParent(call);
    if (function) LLVMDeleteFunction(function);
}
