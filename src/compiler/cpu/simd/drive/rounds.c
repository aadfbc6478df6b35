/* Runs a group's gangs in rounds: in each, every gang goes from one stop to its next.
 *
 *     A; barrier;                   for each gang: A
 *     while (B) poll;    becomes    for each gang: B, and note whether it polled or returned
 *                                   until all have returned: for each gang that polled: B again
 *
 * While all gangs are sure to stand at the same stop, they are "in step", and a round is a counted
 * loop around one phase. After that each gang has a position, and a phase's loop goes on for as
 * long as the next gang has the same position. Gangs at a barrier are held back for as long as any
 * other gang yields or polls. Gangs that have returned hold back nobody. */
#include "compiler/cpu/simd/drive/drive.h"
#include "compiler/ir/operations.h"

/* A position is the number of a phase, or one of these. */
enum { RETURNED = 0, PAST_LAST_GANG = -1 };

struct rounds {
    const struct gang_driver *driver;
    struct unit *unit;
    LLVMBuilderRef builder;
    LLVMValueRef gangs; /* in the group */
    LLVMValueRef positions;
    LLVMValueRef turn, unfinished, yielded, polled, holding; /* variables */
    LLVMBasicBlockRef *starts;                               /* by phase */
    bool *in_step;                                           /* by phase: all gangs run it */
    LLVMBasicBlockRef dispatch, round_end, done;

    /* Of the phase being copied. */
    const struct phase *phase;
    LLVMValueRef index, gang, block_x, blocks_left, private_memory;
    LLVMBasicBlockRef latch;
};

static LLVMValueRef number(const struct rounds *rounds, int64_t value) {
    return ir_integer(rounds->unit->i32, value);
}

static LLVMValueRef get(const struct rounds *rounds, LLVMValueRef variable) {
    return LLVMBuildLoad2(rounds->builder, LLVMGetAllocatedType(variable), variable, "");
}

static void set(const struct rounds *rounds, LLVMValueRef variable, uint64_t value) {
    LLVMBuildStore(rounds->builder, ir_integer(LLVMGetAllocatedType(variable), value), variable);
}

static LLVMValueRef add_to(const struct rounds *rounds, LLVMValueRef variable, int step) {
    LLVMValueRef sum =
        LLVMBuildNSWAdd(rounds->builder, get(rounds, variable), number(rounds, step), "");
    LLVMBuildStore(rounds->builder, sum, variable);
    return sum;
}

static LLVMValueRef position_of(const struct rounds *rounds, LLVMValueRef index) {
    return LLVMBuildInBoundsGEP2(rounds->builder, rounds->unit->i32, rounds->positions, &index, 1,
                                 "");
}

static bool follows_barrier(const struct phase *phase) {
    return operation_of_call(phase->stop) == OP_BARRIER;
}

static bool has_one_way_out(const struct phase *phase) {
    return phase->exit_count + phase->returns <= 1;
}

static void find_phases_in_step(struct rounds *rounds) {
    const struct phases *phases = &rounds->driver->phases;
    unsigned *entries = unit_alloc(rounds->unit, phases->count, sizeof *entries);
    for (unsigned i = 0; i < phases->count; i++)
        for (unsigned exit = 0; exit < phases->items[i].exit_count; exit++)
            entries[phases->items[i].exits[exit]->number]++;
    const struct phase *phase = &phases->items[0];
    rounds->in_step[0] = true;
    while (has_one_way_out(phase) && phase->exit_count && entries[phase->exits[0]->number] == 1) {
        phase = phase->exits[0];
        rounds->in_step[phase->number] = true;
    }
}

/* Whether the round after this phase's needs no positions. */
static bool leads_on_in_step(const struct rounds *rounds, const struct phase *phase) {
    return rounds->in_step[phase->number] && has_one_way_out(phase) &&
           (phase->exit_count == 0 || rounds->in_step[phase->exits[0]->number]);
}

static LLVMValueRef supply_placeholder(const struct rounds *rounds, enum placeholder placeholder) {
    switch (placeholder) {
    case PLACEHOLDER_GANG: return rounds->gang;
    case PLACEHOLDER_BLOCKS_LEFT: return rounds->blocks_left;
    case PLACEHOLDER_PRIVATE: return rounds->private_memory;
    default: return rounds->driver->parameters[DRIVER_THREAD];
    }
}

static LLVMValueRef supply(void *context, LLVMValueRef value) {
    const struct rounds *rounds = context;
    const struct gang_driver *driver = rounds->driver;
    if (!LLVMIsACallInst(value)) return map_get(&driver->counterparts, value);
    switch (operation_of_call(value)) {
    case OP_BLOCK_ID:
        return operation_dimension(value) ? driver->block_id[operation_dimension(value)]
                                          : rounds->block_x;
    case OP_BLOCK_DIM: return driver->block_dim[operation_dimension(value)];
    case OP_GRID_DIM: return driver->grid_dim[operation_dimension(value)];
    case OP_SHARED: return driver->parameters[DRIVER_SHARED];
    case OP_GLOBALS: return driver->globals;
    default: return supply_placeholder(rounds, placeholder_of_call(value));
    }
}

static void leave(void *context, const struct phase *next) {
    const struct rounds *rounds = context;
    if (!leads_on_in_step(rounds, rounds->phase)) {
        LLVMBuildStore(rounds->builder, number(rounds, next ? next->number : RETURNED),
                       position_of(rounds, rounds->index));
        if (!next) add_to(rounds, rounds->unfinished, -1);
        if (next && !follows_barrier(next)) set(rounds, rounds->yielded, true);
        if (next && placeholder_of_call(next->stop) == PLACEHOLDER_POLL)
            set(rounds, rounds->polled, true);
    }
    LLVMBuildBr(rounds->builder, rounds->latch);
}

static LLVMValueRef gangs_per_block(const struct rounds *rounds) {
    const struct gang_driver *driver = rounds->driver;
    if (driver->layout.gangs_per_block) return number(rounds, driver->layout.gangs_per_block);
    LLVMValueRef threads =
        LLVMBuildMul(rounds->builder, driver->block_dim[0], driver->block_dim[1], "");
    threads = LLVMBuildMul(rounds->builder, threads, driver->block_dim[2], "");
    threads = LLVMBuildAdd(rounds->builder, threads, number(rounds, driver->layout.width - 1), "");
    return LLVMBuildUDiv(rounds->builder, threads, number(rounds, driver->layout.width), "");
}

static LLVMValueRef count_gangs(const struct rounds *rounds) {
    const struct gang_driver *driver = rounds->driver;
    unsigned width = driver->layout.width;
    if (driver->layout.order != ORDER_ACROSS)
        return LLVMBuildMul(rounds->builder, driver->blocks, gangs_per_block(rounds), "");
    LLVMValueRef lanes =
        LLVMBuildAdd(rounds->builder, driver->blocks, number(rounds, width - 1), "");
    return LLVMBuildUDiv(rounds->builder, lanes, number(rounds, width), "");
}

/* Finds the block and the gang whose turn it is. */
static void locate_gang(struct rounds *rounds) {
    const struct gang_driver *driver = rounds->driver;
    LLVMBuilderRef builder = rounds->builder;
    LLVMValueRef index = rounds->index, block = number(rounds, 0);
    rounds->gang = index;
    if (driver->layout.order == ORDER_ACROSS) {
        block = LLVMBuildMul(builder, index, number(rounds, driver->layout.width), "");
    } else if (driver->layout.order == ORDER_BY_GANG) {
        block = LLVMBuildURem(builder, index, driver->blocks, "");
        rounds->gang = LLVMBuildUDiv(builder, index, driver->blocks, "");
    } else if (driver->layout.group_blocks > 1) {
        block = LLVMBuildUDiv(builder, index, gangs_per_block(rounds), "");
        rounds->gang = LLVMBuildURem(builder, index, gangs_per_block(rounds), "");
    }
    rounds->block_x = LLVMBuildAdd(builder, driver->block_id[0], block, "");
    rounds->blocks_left = LLVMBuildSub(builder, driver->blocks, block, "");
    if (driver->layout.group_blocks > 1) driver_report_block(driver, 0, rounds->block_x);
}

static LLVMValueRef memory_of_gang(const struct rounds *rounds, enum driver_parameter all,
                                   uint64_t bytes) {
    LLVMValueRef start = rounds->driver->parameters[all];
    if (rounds->driver->kept_gangs == 1) return start;
    LLVMValueRef offset = LLVMBuildZExt(rounds->builder, rounds->index, rounds->unit->i64, "");
    offset = LLVMBuildNUWMul(rounds->builder, offset, ir_integer(rounds->unit->i64, bytes), "");
    return LLVMBuildInBoundsGEP2(rounds->builder, rounds->unit->i8, start, &offset, 1, "");
}

static void emit_latch(const struct rounds *rounds) {
    LLVMBuilderRef builder = rounds->builder;
    const struct phase *phase = rounds->phase;
    LLVMBasicBlockRef again = rounds->starts[phase->number];
    LLVMPositionBuilderAtEnd(builder, rounds->latch);
    LLVMValueRef next = add_to(rounds, rounds->turn, 1);
    if (!rounds->in_step[phase->number]) {
        LLVMValueRef position =
            LLVMBuildLoad2(builder, rounds->unit->i32, position_of(rounds, next), "");
        LLVMValueRef same =
            LLVMBuildICmp(builder, LLVMIntEQ, position, number(rounds, phase->number), "");
        LLVMBuildCondBr(builder, same, again, rounds->dispatch);
        return;
    }
    LLVMBasicBlockRef after = driver_block(rounds->driver);
    LLVMValueRef more = LLVMBuildICmp(builder, LLVMIntULT, next, rounds->gangs, "");
    ir_set_loop_option(rounds->unit, LLVMBuildCondBr(builder, more, again, after),
                       "llvm.loop.unroll.disable", 0);
    LLVMPositionBuilderAtEnd(builder, after);
    set(rounds, rounds->turn, 0);
    if (!leads_on_in_step(rounds, phase))
        LLVMBuildBr(builder, rounds->round_end);
    else
        LLVMBuildBr(builder,
                    phase->exit_count ? rounds->starts[phase->exits[0]->number] : rounds->done);
}

static void emit_phase(struct rounds *rounds, const struct phase *phase) {
    const struct gang_driver *driver = rounds->driver;
    LLVMPositionBuilderAtEnd(rounds->builder, rounds->starts[phase->number]);
    rounds->phase = phase;
    rounds->latch = driver_block(driver);
    rounds->index = get(rounds, rounds->turn);
    locate_gang(rounds);
    rounds->private_memory = memory_of_gang(rounds, DRIVER_PRIVATE, driver->layout.private_bytes);
    struct phase_surroundings around = {
        driver->function, memory_of_gang(rounds, DRIVER_STATES, driver->phases.state_bytes), rounds,
        supply, leave};
    phase_copy(&driver->phases, phase, &around);
    emit_latch(rounds);
}

static void emit_dispatch(const struct rounds *rounds) {
    const struct phases *phases = &rounds->driver->phases;
    LLVMBuilderRef builder = rounds->builder;
    LLVMBasicBlockRef skip = driver_block(rounds->driver);
    LLVMPositionBuilderAtEnd(builder, skip);
    add_to(rounds, rounds->turn, 1);
    LLVMBuildBr(builder, rounds->dispatch);

    LLVMPositionBuilderAtEnd(builder, rounds->dispatch);
    LLVMValueRef position = LLVMBuildLoad2(builder, rounds->unit->i32,
                                           position_of(rounds, get(rounds, rounds->turn)), "");
    LLVMValueRef choice = LLVMBuildSwitch(builder, position, skip, phases->count);
    LLVMAddCase(choice, number(rounds, PAST_LAST_GANG), rounds->round_end);
    for (unsigned i = 0; i < phases->count; i++) {
        if (rounds->in_step[i]) continue;
        LLVMBasicBlockRef target = rounds->starts[i];
        if (follows_barrier(&phases->items[i])) {
            target = driver_block(rounds->driver);
            LLVMPositionBuilderAtEnd(builder, target);
            LLVMBuildCondBr(builder, get(rounds, rounds->holding), skip, rounds->starts[i]);
        }
        LLVMAddCase(choice, number(rounds, i), target);
    }
}

static void emit_round_end(const struct rounds *rounds) {
    LLVMBuilderRef builder = rounds->builder;
    LLVMBasicBlockRef pause = driver_block(rounds->driver), next = driver_block(rounds->driver);
    LLVMPositionBuilderAtEnd(builder, rounds->round_end);
    LLVMBuildCondBr(builder, get(rounds, rounds->polled), pause, next);
    LLVMPositionBuilderAtEnd(builder, pause);
    operation_call(rounds->unit, OP_PAUSE, NULL);
    LLVMBuildBr(builder, next);

    LLVMPositionBuilderAtEnd(builder, next);
    LLVMBuildStore(builder, get(rounds, rounds->yielded), rounds->holding);
    set(rounds, rounds->yielded, false);
    set(rounds, rounds->polled, false);
    set(rounds, rounds->turn, 0);
    LLVMBuildCondBr(builder, LLVMBuildIsNull(builder, get(rounds, rounds->unfinished), ""),
                    rounds->done, rounds->dispatch);
}

static void begin_group(struct rounds *rounds, bool has_positions) {
    const struct gang_driver *driver = rounds->driver;
    struct unit *unit = rounds->unit;
    rounds->gangs = count_gangs(rounds);
    rounds->turn = driver_variable(driver, unit->i32);
    set(rounds, rounds->turn, 0);
    if (has_positions) {
        rounds->positions =
            driver_variable(driver, LLVMArrayType2(unit->i32, driver->kept_gangs + 1));
        rounds->unfinished = driver_variable(driver, unit->i32);
        rounds->yielded = driver_variable(driver, unit->i1);
        rounds->polled = driver_variable(driver, unit->i1);
        rounds->holding = driver_variable(driver, unit->i1);
        rounds->dispatch = driver_block(driver);
        rounds->round_end = driver_block(driver);
        LLVMBuildStore(rounds->builder, number(rounds, PAST_LAST_GANG),
                       position_of(rounds, rounds->gangs));
        LLVMBuildStore(rounds->builder, rounds->gangs, rounds->unfinished);
        set(rounds, rounds->yielded, false);
        set(rounds, rounds->polled, false);
    }
    LLVMBuildBr(rounds->builder, rounds->starts[0]);
}

void rounds_emit(const struct gang_driver *driver, LLVMBasicBlockRef done) {
    struct unit *unit = driver->unit;
    const struct phases *phases = &driver->phases;
    struct rounds rounds = {driver, unit, unit->builder, .done = done};
    rounds.starts = unit_alloc(unit, phases->count, sizeof(LLVMBasicBlockRef));
    rounds.in_step = unit_alloc(unit, phases->count, sizeof *rounds.in_step);
    find_phases_in_step(&rounds);
    bool has_positions = false;
    for (unsigned i = 0; i < phases->count; i++) {
        rounds.starts[i] = driver_block(driver);
        has_positions |= !rounds.in_step[i];
    }
    begin_group(&rounds, has_positions);
    for (unsigned i = 0; i < phases->count; i++) emit_phase(&rounds, &phases->items[i]);
    if (!has_positions) return;
    emit_dispatch(&rounds);
    emit_round_end(&rounds);
}
