/* Places the meeting points of cpu_abi.h, which make fibers behave as a warp in lockstep does.
 *
 *     barrier;                      anyhip_scalar_barrier(0);
 *     while (!*flag) {}   becomes   while (anyhip_scalar_meet(1), x = *flag, ..., !x)
 *                                       anyhip_scalar_poll(3);
 *
 * Lanes meet at COLLECTIVE operations, around volatile accesses and at fences. They also meet at
 * the back edge of a loop that holds a meeting point, or one lane would start the next turn while
 * another is still in this one. If the loop reads what other threads may be writing, its back edge
 * polls, which lets the other warps run. So does the start of a recursive function that reads such
 * memory.
 *
 * The numbers are positions. They follow cfg.h's order and are constants, so no later pass can
 * change who meets whom. A call to a function with meeting points has a position too, and records
 * it for the time it runs. Needs direct calls only, and leaves no COLLECTIVE operation. */
#include "base/memory.h"
#include "compiler/cpu/common/queries.h"
#include "compiler/cpu/scalar/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"
#include "contract/cpu_abi.h"

#include <stddef.h>

#define MEET_SYMBOL "anyhip_scalar_meet"
#define POLL_SYMBOL "anyhip_scalar_poll"

static const char *const collective_symbols[OP_NONE] = {
    [OP_BARRIER] = "anyhip_scalar_barrier", [OP_BALLOT] = "anyhip_scalar_ballot",
    [OP_SHUFFLE] = "anyhip_scalar_shuffle", [OP_WARP_SYNC] = "anyhip_scalar_warp_sync",
    [OP_MATRIX] = "anyhip_scalar_matrix",   [OP_MEET] = MEET_SYMBOL,
};

/* Of an instruction, or of anything in a block, loop or function. */
enum meeting_trait {
    MEETS = 1,
    OBSERVES = 2, /* may see a change that another thread makes while this one runs */
};

struct meeting_placer {
    struct unit *unit;
    struct map function_traits; /* to an `unsigned` */

    /* Of the function that is being changed. */
    LLVMValueRef function;
    uint32_t next_position;
    const struct cfg_block *latest; /* holds the latest position, if that is a plain meeting */
    LLVMValueRef thread, call, outer_call; /* null until a call needs them */
};

static unsigned traits_of(const struct meeting_placer *state, LLVMValueRef instruction) {
    if (is_public_access(instruction)) {
        return (ir_is_volatile_access(instruction) ? MEETS : 0U) |
               (observes_others(instruction) ? OBSERVES : 0U);
    }
    if (is_own_fence(instruction)) return MEETS | OBSERVES;
    if (is_collective(instruction)) return MEETS;
    if (operation_traits_of(instruction).memory == OP_MEMORY_WATCHES) return OBSERVES;
    LLVMValueRef callee = ir_callee(instruction);
    const unsigned *traits = callee ? map_get(&state->function_traits, callee) : NULL;
    return traits ? *traits : 0;
}

static unsigned block_traits(const struct meeting_placer *state, const struct cfg_block *block) {
    unsigned traits = 0;
    for (LLVMValueRef instruction = LLVMGetFirstInstruction(block->ref); instruction;
         instruction = LLVMGetNextInstruction(instruction))
        traits |= traits_of(state, instruction);
    return traits;
}

static bool is_recursive(struct unit *unit, LLVMValueRef function) {
    struct map callers = {0};
    struct values pending = {0};
    values_push(unit, &pending, function);
    while (pending.count > 0 && !map_get(&callers, function)) {
        struct values calls = ir_calls_to(unit, pending.items[--pending.count]);
        VALUES_FOR_EACH (call, calls) {
            LLVMValueRef caller = LLVMGetBasicBlockParent(LLVMGetInstructionParent(call));
            if (!map_get(&callers, caller)) values_push(unit, &pending, caller);
            map_put(&callers, caller, caller);
        }
    }
    bool recursive = map_get(&callers, function);
    map_free(&callers);
    return recursive;
}

static bool polls_by_recursion(const struct meeting_placer *state, LLVMValueRef function) {
    const unsigned *traits = map_get(&state->function_traits, function);
    return (*traits & OBSERVES) && is_recursive(state->unit, function);
}

static unsigned function_traits(const struct meeting_placer *state, const struct cfg *cfg) {
    unsigned traits = 0;
    for (unsigned i = 0; i < cfg->count; i++) {
        unsigned own = block_traits(state, cfg->blocks[i]);
        bool polls = (own & OBSERVES) && (cfg->blocks[i]->loop || cfg->irreducible);
        traits |= own | (polls ? MEETS : 0U);
    }
    return traits;
}

static void find_traits(struct meeting_placer *state, struct values functions) {
    struct cfg *cfgs = unit_alloc(state->unit, functions.count, sizeof *cfgs);
    unsigned *traits = unit_alloc(state->unit, functions.count, sizeof *traits);
    for (size_t i = 0; i < functions.count; i++) {
        cfg_build(state->unit, functions.items[i], &cfgs[i]);
        map_put(&state->function_traits, functions.items[i], &traits[i]);
    }
    for (bool changed = true; changed;) {
        changed = false;
        /* Callees tend to follow their callers. */
        for (size_t i = functions.count; i-- > 0;) {
            unsigned found = traits[i] | function_traits(state, &cfgs[i]);
            if (!(found & MEETS) && polls_by_recursion(state, functions.items[i])) found |= MEETS;
            changed |= found != traits[i];
            traits[i] = found;
        }
    }
    for (size_t i = 0; i < functions.count; i++) cfg_free(&cfgs[i]);
}

/* Calls the symbol at the builder's position, with the next position and then the arguments of
 * `operation`, if that is not null. */
static LLVMValueRef call_meeting(struct meeting_placer *state, const char *symbol,
                                 LLVMValueRef operation) {
    struct unit *unit = state->unit;
    LLVMValueRef arguments[4] = {ir_integer(unit->i32, state->next_position++)};
    LLVMTypeRef types[COUNT_OF(arguments)] = {unit->i32};
    unsigned count = 1;
    for (; operation && count <= LLVMGetNumArgOperands(operation); count++) {
        arguments[count] = LLVMGetOperand(operation, count - 1);
        types[count] = LLVMTypeOf(arguments[count]);
    }
    LLVMTypeRef result = operation ? LLVMTypeOf(operation) : unit->void_type;
    LLVMValueRef function = ir_declare(unit, symbol, LLVMFunctionType(result, types, count, false));
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    return ir_call(unit, function, arguments, count);
}

static LLVMValueRef call_field(const struct meeting_placer *state) {
    return ir_offset(state->unit, state->thread, offsetof(struct cpu_thread, call));
}

static void create_call_record(struct meeting_placer *state) {
    struct unit *unit = state->unit;
    LLVMTypeRef members[] = {unit->ptr, unit->i32};
    ir_position_at_entry(unit, state->function);
    state->call = LLVMBuildAlloca(
        unit->builder, LLVMStructTypeInContext(unit->context, members, COUNT_OF(members), false),
        "call");
    state->thread = cpu_current_thread(unit);
    state->outer_call = LLVMBuildLoad2(unit->builder, unit->ptr, call_field(state), "outer");
    LLVMBuildStore(unit->builder, state->outer_call, state->call);
}

static void record_call(struct meeting_placer *state, LLVMValueRef call) {
    struct unit *unit = state->unit;
    if (!state->call) create_call_record(state);
    LLVMSetTailCall(call, false);
    ir_position_before(unit, call);
    LLVMBuildStore(unit->builder, ir_integer(unit->i32, state->next_position++),
                   ir_offset(unit, state->call, offsetof(struct cpu_call, position)));
    LLVMBuildStore(unit->builder, state->call, call_field(state));
    LLVMPositionBuilderBefore(unit->builder, LLVMGetNextInstruction(call));
    LLVMBuildStore(unit->builder, state->outer_call, call_field(state));
}

static bool calls_defined_function(LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    return callee && !LLVMIsDeclaration(callee);
}

/* An instruction and its traits, which must be found before its neighbours change. */
struct traited_instruction {
    LLVMValueRef instruction;
    unsigned traits;
};

struct block_contents {
    struct traited_instruction *items;
    size_t count;
    unsigned traits; /* of all */
};

static struct block_contents find_contents(const struct meeting_placer *state,
                                           const struct cfg_block *block) {
    struct block_contents contents = {0};
    LLVMValueRef first = LLVMGetFirstInstruction(block->ref);
    for (LLVMValueRef each = first; each; each = LLVMGetNextInstruction(each)) contents.count++;
    contents.items = unit_alloc(state->unit, contents.count, sizeof *contents.items);
    for (size_t i = 0; i < contents.count; i++, first = LLVMGetNextInstruction(first)) {
        contents.items[i] = (struct traited_instruction){first, traits_of(state, first)};
        contents.traits |= contents.items[i].traits;
    }
    return contents;
}

static void place_in_block(struct meeting_placer *state, const struct cfg_block *block,
                           struct block_contents contents) {
    /* All lanes must finish a volatile access before any touches memory again. */
    bool after_volatile = false;
    for (size_t i = 0; i < contents.count; i++) {
        LLVMValueRef instruction = contents.items[i].instruction;
        bool meets = contents.items[i].traits & MEETS;
        bool accesses = is_public_access(instruction);
        bool calls = calls_defined_function(instruction);
        bool settles = after_volatile && (accesses || calls || LLVMIsATerminatorInst(instruction));
        if (!meets && !settles) continue;

        after_volatile = meets && accesses;
        state->latest = meets && calls ? NULL : block;
        ir_position_before(state->unit, instruction);
        if (is_collective(instruction)) {
            const char *symbol = collective_symbols[operation_of_call(instruction)];
            LLVMValueRef result = call_meeting(state, symbol, instruction);
            ir_replace(instruction, LLVMGetFirstUse(instruction) ? result : NULL);
            continue;
        }
        if (settles || !calls) call_meeting(state, MEET_SYMBOL, NULL);
        if (meets && calls) record_call(state, instruction);
    }
}

/* A simplified loop has one back edge. */
static const struct cfg_block *latch_of(const struct cfg_loop *loop) {
    struct cfg_block *const *predecessor = loop->header->predecessors;
    while (!cfg_loop_contains(loop, *predecessor)) predecessor++;
    return *predecessor;
}

static void place_on_back_edge(struct meeting_placer *state, const struct cfg_loop *loop,
                               unsigned traits) {
    const struct cfg_block *latch = latch_of(loop);
    /* If every lane ends each iteration with the same meeting, none can get ahead. */
    bool rejoined =
        state->latest && state->latest->loop == loop && cfg_dominates(state->latest, latch);
    if (!(traits & OBSERVES) && (rejoined || !(traits & MEETS))) return;

    LLVMValueRef branch = LLVMGetBasicBlockTerminator(latch->ref);
    ir_position_before(state->unit, branch);
    if (latch->successor_count == 2 && latch->successors[0] != latch->successors[1]) {
        LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(state->unit->builder);
        LLVMBasicBlockRef edge =
            cfg_split_edge(state->unit, branch, latch->successors[1] == loop->header);
        LLVMPositionBuilderBefore(state->unit->builder, LLVMGetBasicBlockTerminator(edge));
        LLVMSetCurrentDebugLocation2(state->unit->builder, location);
    }
    call_meeting(state, traits & OBSERVES ? POLL_SYMBOL : MEET_SYMBOL, NULL);
    state->latest = NULL;
}

static void place_in_function(struct meeting_placer *state, LLVMValueRef function) {
    *state = (struct meeting_placer){
        .unit = state->unit, .function_traits = state->function_traits, .function = function};
    if (polls_by_recursion(state, function)) {
        ir_position_at_entry(state->unit, function);
        call_meeting(state, POLL_SYMBOL, NULL);
    }
    struct cfg cfg;
    cfg_build(state->unit, function, &cfg);
    unsigned *loop_traits = unit_alloc(state->unit, cfg.count, sizeof *loop_traits); /* by header */
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i];
        struct block_contents contents = find_contents(state, block);
        place_in_block(state, block, contents);
        for (const struct cfg_loop *loop = block->loop; loop; loop = loop->parent) {
            loop_traits[loop->header->index] |= contents.traits;
            if (loop->last == block)
                place_on_back_edge(state, loop, loop_traits[loop->header->index]);
        }
    }
    cfg_free(&cfg);
}

/* Only unreachable code still calls a COLLECTIVE operation. */
static void drop_collectives(struct unit *unit) {
    for (enum operation operation = 0; operation < OP_NONE; operation++) {
        if (!collective_symbols[operation]) continue;
        struct values calls = ir_calls_to(unit, operation_find(unit, operation));
        VALUES_FOR_EACH (call, calls)
            ir_replace(call, LLVMGetFirstUse(call) ? LLVMConstNull(LLVMTypeOf(call)) : NULL);
    }
}

bool scalar_place_meetings(struct unit *unit) {
    struct meeting_placer state = {.unit = unit};
    struct values all = ir_functions(unit);
    struct values functions = {0};
    VALUES_FOR_EACH (function, all) {
        if (!LLVMIsDeclaration(function)) values_push(unit, &functions, function);
    }
    find_traits(&state, functions);
    bool sound = true;
    for (size_t i = 0; i < functions.count && sound; i++) {
        LLVMValueRef function = functions.items[i];
        if (!(*(unsigned *)map_get(&state.function_traits, function) & MEETS)) continue;
        sound = cfg_make_natural(unit, function);
        if (sound) place_in_function(&state, function);
    }
    map_free(&state.function_traits);
    drop_collectives(unit);
    return sound;
}

static bool is_called(const struct unit *unit, const char *symbol) {
    LLVMValueRef function = symbol ? LLVMGetNamedFunction(unit->module, symbol) : NULL;
    return function && LLVMGetFirstUse(function);
}

uint32_t scalar_meeting_flags(const struct unit *unit) {
    if (is_called(unit, POLL_SYMBOL)) return CPU_KERNEL_MEETS | CPU_KERNEL_POLLS;
    bool meets = false;
    for (size_t i = 0; i < COUNT_OF(collective_symbols); i++)
        meets |= is_called(unit, collective_symbols[i]);
    return meets ? CPU_KERNEL_MEETS : 0;
}
