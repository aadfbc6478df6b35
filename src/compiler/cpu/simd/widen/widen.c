/* Rewrites the kernel from one thread to one gang, following the schedule and the shapes.
 *
 *     if (c) x = A;               if (any(mask & c))  x = A, in those lanes
 *     else   x = B;    becomes    if (any(mask & !c)) x = B, in those lanes      where c varies
 *
 * Each source block has a mask, and each phi a variable. An edge adds its lanes to the target's
 * mask and sets the variables in those lanes; where no lanes can be waiting it simply assigns. LLVM
 * turns the variables back into registers. Lockstep order keeps every other definition before its
 * uses.
 *
 * Needs numbered lanes, placed local memory, and simplified loops in LCSSA form. Stops and queries
 * remain as calls, made once for the gang. */
#include "compiler/cpu/simd/widen/widen.h"

#include "compiler/cpu/common/gang_hooks.h"
#include "compiler/cpu/simd/widen/passes.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

/* A block this short that only computes is cheaper to run for no lanes than to test. */
enum { MAX_UNTESTED = 6 };

/* Of a phi, in the search for its default. More make a large switch slow to compile. */
enum { MAX_COMPARED_EDGES = 8 };

enum { NOWHERE_BYTES = 64 };

/* The gang's code for one source block. */
struct gang_block {
    LLVMBasicBlockRef test, body; /* the test skips the body if no lanes have come */
    const struct cfg_block *same_lanes;
    LLVMValueRef arrived; /* the variable for its mask, where that is no other block's */
    LLVMValueRef mask;
    bool lends_mask;        /* to a later block, which counts on it not being empty */
    struct values defaults; /* later phis whose variables it sets */
};

struct flow_widener {
    struct widener w;
    struct gang_block *blocks;
    struct map variables; /* a phi to the array of its variables */
    struct map defaults;  /* a phi to the value that its variable has unless an edge sets another */
};

static LLVMValueRef no_lanes(const struct widener *w) {
    return LLVMConstNull(wide_type(w, w->unit->i1));
}

static LLVMValueRef read_variable(struct widener *w, LLVMValueRef variable) {
    return LLVMBuildLoad2(w->builder, LLVMGetAllocatedType(variable), variable, "");
}

/* The variables of a phi: one for each row that has a base of its own, or one for the vector. */
static unsigned variable_count(const struct widener *w, LLVMValueRef phi) {
    return shape_of(&w->shapes, phi).rows_differ ? w->rows : 1;
}

static bool is_linear(const struct widener *w, LLVMValueRef value) {
    return shape_of(&w->shapes, value).kind == SHAPE_LINEAR;
}

/* An incoming value that several edges bring, and that the block has; or null. */
static LLVMValueRef common_incoming(const struct cfg *cfg, LLVMValueRef phi,
                                    const struct cfg_block *block) {
    for (unsigned i = 0; i < LLVMCountIncoming(phi) && i < MAX_COMPARED_EDGES; i++) {
        LLVMValueRef value = LLVMGetIncomingValue(phi, i);
        const struct cfg_block *definition = cfg_block_of(cfg, value);
        if (definition && !cfg_dominates(definition, block)) continue;
        for (unsigned other = i + 1; other < LLVMCountIncoming(phi); other++)
            if (LLVMGetIncomingValue(phi, other) == value) return value;
    }
    return NULL;
}

/* Most sides of a chain of branches leave most variables alone, and then need no blend. */
static void choose_default(struct flow_widener *control, const struct cfg_block *block,
                           LLVMValueRef phi) {
    struct widener *w = &control->w;
    if (is_linear(w, phi) || cfg_is_header(block) || block->dominator->loop != block->loop ||
        !w->shapes.schedule.blocks[block->index].merges)
        return;
    LLVMValueRef value = common_incoming(&w->shapes.cfg, phi, block->dominator);
    if (!value) return;
    map_put(&control->defaults, phi, value);
    values_push(w->unit, &control->blocks[block->dominator->index].defaults, phi);
}

static void declare_block(struct flow_widener *control, const struct cfg_block *block) {
    struct widener *w = &control->w;
    struct gang_block *gang = &control->blocks[block->index];
    gang->test = new_block(w);
    gang->body = new_block(w);
    gang->same_lanes = schedule_same_lanes(&w->shapes.schedule, block);
    if (gang->same_lanes) control->blocks[gang->same_lanes->index].lends_mask = true;
    if (!gang->same_lanes && schedule_first_waiting(&w->shapes.schedule, block)) {
        gang->arrived = LLVMBuildAlloca(w->builder, LLVMTypeOf(no_lanes(w)), "");
        LLVMBuildStore(w->builder, no_lanes(w), gang->arrived);
    }
    for (LLVMValueRef phi = LLVMGetFirstInstruction(block->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        LLVMValueRef *variables = unit_alloc(w->unit, variable_count(w, phi), sizeof(LLVMValueRef));
        LLVMTypeRef type = is_linear(w, phi) ? LLVMTypeOf(phi) : wide_type(w, LLVMTypeOf(phi));
        for (unsigned i = 0; i < variable_count(w, phi); i++)
            variables[i] = LLVMBuildAlloca(w->builder, type, "");
        map_put(&control->variables, phi, variables);
        choose_default(control, block, phi);
    }
}

static LLVMValueRef incoming_from(LLVMValueRef phi, const struct cfg_block *from) {
    unsigned i = 0;
    while (LLVMGetIncomingBlock(phi, i) != from->ref) i++;
    return LLVMGetIncomingValue(phi, i);
}

static void take_edge(struct flow_widener *control, const struct cfg_block *from,
                      const struct cfg_block *to, LLVMValueRef lanes) {
    struct widener *w = &control->w;
    bool others_wait = schedule_waits_at(&w->shapes.schedule, from, to);
    for (LLVMValueRef phi = LLVMGetFirstInstruction(to->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        LLVMValueRef *variables = map_get(&control->variables, phi);
        LLVMValueRef incoming = incoming_from(phi, from);
        if (is_linear(w, phi)) {
            for (unsigned row = 0; row < variable_count(w, phi); row++)
                LLVMBuildStore(w->builder, base_of(w, incoming, row), variables[row]);
            continue;
        }
        LLVMValueRef preset = map_get(&control->defaults, phi);
        if (preset == incoming) continue;
        LLVMValueRef value = vector_of(w, incoming);
        if (others_wait || preset) value = blend(w, lanes, value, read_variable(w, variables[0]));
        LLVMBuildStore(w->builder, value, variables[0]);
    }
    LLVMValueRef arrived = control->blocks[to->index].arrived;
    if (!arrived) return;
    if (others_wait) lanes = LLVMBuildOr(w->builder, lanes, read_variable(w, arrived), "");
    LLVMBuildStore(w->builder, lanes, arrived);
}

/* Variables are emptied as they are read, so that none stays alive around a loop or over a stop. */
static void enter_block(struct flow_widener *control, const struct cfg_block *block) {
    struct widener *w = &control->w;
    struct gang_block *gang = &control->blocks[block->index];
    if (gang->arrived) {
        gang->mask = read_variable(w, gang->arrived);
        LLVMBuildStore(w->builder, no_lanes(w), gang->arrived);
    } else if (schedule_first_waiting(&w->shapes.schedule, block)) {
        gang->mask = control->blocks[gang->same_lanes->index].mask;
    } else {
        gang->mask = LLVMConstAllOnes(LLVMTypeOf(no_lanes(w)));
    }
    w->mask = gang->mask;
    w->scope = ++w->scopes;
    for (LLVMValueRef phi = LLVMGetFirstInstruction(block->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        LLVMValueRef *variables = map_get(&control->variables, phi);
        struct wide_value *wide = wide_of(w, phi);
        for (unsigned i = 0; i < variable_count(w, phi); i++) {
            LLVMValueRef value = read_variable(w, variables[i]);
            *(is_linear(w, phi) ? &wide->bases[i] : &wide->vector) = value;
            LLVMBuildStore(w->builder, LLVMGetPoison(LLVMTypeOf(value)), variables[i]);
        }
    }
}

static bool is_cheap_and_safe(LLVMValueRef instruction) {
    switch (opcode_of(instruction)) {
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMAnd:
    case LLVMOr:
    case LLVMXor:
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFNeg:
    case LLVMICmp:
    case LLVMFCmp:
    case LLVMSelect:
    case LLVMBitCast:
    case LLVMSIToFP:
    case LLVMTrunc:
    case LLVMZExt:
    case LLVMSExt:
    case LLVMGetElementPtr: return is_scalar_type(LLVMTypeOf(instruction));
    default:
        return ir_calls_intrinsic(instruction, "llvm.fma") &&
               is_scalar_type(LLVMTypeOf(instruction));
    }
}

/* Whether all that follows the block is tested, or also has lanes from elsewhere. */
static bool leads_to_tests(const struct flow_widener *control, const struct cfg_block *block) {
    const struct schedule *schedule = &control->w.shapes.schedule;
    for (unsigned edge = 0; edge < block->successor_count; edge++)
        if (cfg_is_header(block->successors[edge])) return false;
    if (block->successor_count == 1)
        return schedule_waits_at(schedule, block, block->successors[0]);
    const struct gang_block *gang = &control->blocks[block->index];
    return schedule->blocks[block->index].divergent && !gang->lends_mask && !cfg_is_header(block);
}

/* Whether the block may run without lanes. */
static bool runs_untested(const struct flow_widener *control, const struct cfg_block *block) {
    if (!leads_to_tests(control, block)) return false;
    unsigned count = 0;
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at != terminator;
         at = LLVMGetNextInstruction(at))
        if (!LLVMIsAPHINode(at) && (!is_cheap_and_safe(at) || ++count > MAX_UNTESTED)) return false;
    return true;
}

static void emit_test(struct flow_widener *control, const struct cfg_block *block) {
    struct widener *w = &control->w;
    const struct gang_block *gang = &control->blocks[block->index];
    LLVMPositionBuilderAtEnd(w->builder, gang->test);
    if (!gang->arrived || runs_untested(control, block)) {
        LLVMBuildBr(w->builder, gang->body);
        return;
    }
    const struct cfg_block *next = schedule_first_waiting(&w->shapes.schedule, block);
    LLVMBasicBlockRef skip = new_block(w);
    LLVMBuildCondBr(w->builder, mask_any(w, read_variable(w, gang->arrived)), gang->body, skip);
    LLVMPositionBuilderAtEnd(w->builder, skip);
    LLVMBuildStore(w->builder, no_lanes(w), gang->arrived);
    for (LLVMValueRef phi = LLVMGetFirstInstruction(block->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        LLVMValueRef *variables = map_get(&control->variables, phi);
        for (unsigned i = 0; i < variable_count(w, phi); i++)
            LLVMBuildStore(w->builder, LLVMGetPoison(LLVMGetAllocatedType(variables[i])),
                           variables[i]);
    }
    LLVMBuildBr(w->builder, control->blocks[next->index].test);
}

/* All of the block's lanes take one edge. */
static void follow_edge(struct flow_widener *control, const struct cfg_block *block,
                        unsigned edge) {
    struct widener *w = &control->w;
    const struct cfg_block *next = schedule_next(&w->shapes.schedule, block, edge);
    const struct gang_block *target = &control->blocks[next->index];
    bool has_lanes = next == block->successors[edge] && !runs_untested(control, block);
    take_edge(control, block, block->successors[edge], w->mask);
    LLVMBuildBr(w->builder, has_lanes ? target->body : target->test);
}

static void leave_block(struct flow_widener *control, const struct cfg_block *block) {
    struct widener *w = &control->w;
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    if (block->successor_count == 0) {
        LLVMInsertIntoBuilder(w->builder, LLVMInstructionClone(terminator));
    } else if (block->successor_count == 1 || block->successors[0] == block->successors[1]) {
        follow_edge(control, block, 0);
    } else if (w->shapes.schedule.blocks[block->index].divergent) {
        LLVMValueRef condition = vector_of(w, LLVMGetCondition(terminator));
        take_edge(control, block, block->successors[0], mask_and(w, w->mask, condition));
        take_edge(control, block, block->successors[1],
                  mask_and(w, w->mask, LLVMBuildNot(w->builder, condition, "")));
        const struct cfg_block *next = schedule_next(&w->shapes.schedule, block, 0);
        LLVMBuildBr(w->builder, control->blocks[next->index].test);
    } else {
        LLVMBasicBlockRef sides[] = {new_block(w), new_block(w)};
        LLVMBuildCondBr(w->builder, base_of(w, LLVMGetCondition(terminator), 0), sides[0],
                        sides[1]);
        for (unsigned edge = 0; edge < 2; edge++) {
            LLVMPositionBuilderAtEnd(w->builder, sides[edge]);
            w->scope = ++w->scopes;
            follow_edge(control, block, edge);
        }
    }
}

static void widen_instruction(struct widener *w, LLVMValueRef source) {
    LLVMOpcode opcode = opcode_of(source);
    /* The lanes of a gang never part. */
    if (opcode == LLVMPHI || operation_of_call(source) == OP_MEET) return;
    /* A block's only gang has no other to wait for. */
    if (operation_of_call(source) == OP_BARRIER && w->shapes.layout.gangs_per_block == 1) return;
    if (widen_special_case(w, source)) return;
    lane_buffers_release(w);
    if (opcode == LLVMLoad)
        widen_load(w, source);
    else if (opcode == LLVMStore)
        widen_store(w, source);
    else if (opcode == LLVMAtomicRMW || opcode == LLVMAtomicCmpXchg)
        widen_atomic(w, source);
    else if (update_bytes(w->unit, source))
        widen_update(w, source);
    else if (is_gang_access(source))
        widen_checked_access(w, source);
    else if (is_gang_hook(source))
        widen_gang_hook(w, source);
    else if (is_warp_operation(source))
        widen_warp_operation(w, source);
    else if (is_linear(w, source))
        widen_linear(w, source);
    else
        define_vector(w, source, widen_any(w, source));
}

static void widen_block(struct flow_widener *control, const struct cfg_block *block) {
    struct widener *w = &control->w;
    emit_test(control, block);
    LLVMPositionBuilderAtEnd(w->builder, control->blocks[block->index].body);
    enter_block(control, block);
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at != terminator;
         at = LLVMGetNextInstruction(at))
        widen_instruction(w, at);
    VALUES_FOR_EACH (phi, control->blocks[block->index].defaults) {
        LLVMValueRef *variables = map_get(&control->variables, phi);
        LLVMBuildStore(w->builder, vector_of(w, map_get(&control->defaults, phi)), variables[0]);
    }
    leave_block(control, block);
}

static void begin_function(struct flow_widener *control) {
    struct widener *w = &control->w;
    const struct cfg *cfg = &w->shapes.cfg;
    w->entry = LLVMInsertBasicBlockInContext(w->unit->context, cfg->blocks[0]->ref, "");
    LLVMPositionBuilderAtEnd(w->builder, w->entry);
    LLVMSetCurrentDebugLocation2(w->builder, NULL);
    w->nowhere = LLVMBuildAlloca(w->builder, LLVMArrayType2(w->unit->i8, NOWHERE_BYTES), "");
    LLVMSetAlignment(w->nowhere, NOWHERE_BYTES);
    control->blocks = unit_alloc(w->unit, cfg->count, sizeof *control->blocks);
    for (unsigned i = 0; i < cfg->count; i++) declare_block(control, cfg->blocks[i]);
    LLVMBuildBr(w->builder, control->blocks[0].body);
}

/* The first return at which lanes may still wait at a later block; else the count of blocks. */
static unsigned first_early_return(const struct shapes *shapes) {
    for (unsigned i = 0; i < shapes->cfg.count; i++) {
        const struct cfg_block *block = shapes->cfg.blocks[i];
        if (LLVMIsAReturnInst(LLVMGetBasicBlockTerminator(block->ref)) &&
            schedule_first_waiting(&shapes->schedule, block))
            return i;
    }
    return shapes->cfg.count;
}

/* A gang that returned would abandon the lanes that wait to trap or to fail an assertion, so all
 * those exits lead on to one return. Returns whether the kernel has changed. */
static bool join_late_exits(const struct shapes *shapes) {
    struct unit *unit = shapes->unit;
    struct values exits = {0};
    for (unsigned i = first_early_return(shapes); i < shapes->cfg.count; i++)
        if (shapes->cfg.blocks[i]->successor_count == 0)
            values_push(unit, &exits, LLVMGetBasicBlockTerminator(shapes->cfg.blocks[i]->ref));
    if (exits.count < 2) return false;
    LLVMBasicBlockRef end = LLVMAppendBasicBlockInContext(unit->context, unit->kernel, "");
    VALUES_FOR_EACH (terminator, exits) {
        ir_position_before(unit, terminator);
        LLVMBuildBr(unit->builder, end);
        LLVMInstructionEraseFromParent(terminator);
    }
    LLVMPositionBuilderAtEnd(unit->builder, end);
    LLVMBuildRetVoid(unit->builder);
    return true;
}

bool simd_widen(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct flow_widener control = {.w = {.unit = unit,
                                         .builder = unit->builder,
                                         .width = layout.width,
                                         .row_length = layout.row_length,
                                         .rows = layout_rows(&layout)}};
    struct widener *w = &control.w;
    shapes_analyze(unit, &layout, &w->shapes);
    while (join_late_exits(&w->shapes)) {
        shapes_free(&w->shapes);
        shapes_analyze(unit, &layout, &w->shapes);
    }
    w->neighbours =
        (struct run_finder){&w->shapes, .suits = gains_from_neighbours, .may_wrap = true};
    streams_prepare(w);
    begin_function(&control);
    for (unsigned i = 0; i < w->shapes.cfg.count; i++)
        widen_block(&control, w->shapes.cfg.blocks[i]);
    w->shapes.layout.streams = w->streamable.count > 0;
    layout_write(unit, &w->shapes.layout);
    map_free(&control.variables);
    map_free(&control.defaults);
    map_free(&w->values);
    map_free(&w->fetched);
    map_free(&w->neighbours.runs);
    map_free(&w->streamable);
    shapes_free(&w->shapes);
    /* The source blocks have become unreachable. */
    return pass_run_llvm_on_function(unit, unit->kernel, "unreachableblockelim");
}
