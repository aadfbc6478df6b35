/* Runs a group's gangs in rounds: in each, every gang goes from one stop to its next.
 *
 * While all gangs are sure to stand at the same stop, a round is a counted loop around one region.
 * After that each gang has a position, and a region's loop goes on for as long as the next gang
 * stands at the same one. Gangs at a barrier are held back for as long as any other gang yields or
 * polls; those that have returned count for nothing. */
#include "compiler/cpu/simd/drive/drive.h"
#include "compiler/ir/operations.h"

/* A position is the number of a region, or one of these. */
enum { RETURNED = 0, PAST_LAST_GANG = -1 };

struct rounds {
    const struct driver *driver;
    struct unit *unit;
    LLVMBuilderRef builder;
    LLVMValueRef gangs; /* in the group */
    LLVMValueRef positions;
    LLVMValueRef turn, unfinished, yielded, polled, holding; /* variables */
    LLVMBasicBlockRef *starts;                               /* by region */
    bool *in_step;                                           /* by region: all gangs run it */
    LLVMBasicBlockRef dispatch, round_end, done;

    /* Of the region being copied. */
    const struct region *region;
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

static bool follows_barrier(const struct region *region) {
    return operation_of_call(region->stop) == OP_BARRIER;
}

static bool has_one_way_out(const struct region *region) {
    return region->exit_count + region->returns <= 1;
}

static void find_regions_in_step(struct rounds *rounds) {
    const struct regions *regions = &rounds->driver->regions;
    unsigned *entries = unit_alloc(rounds->unit, regions->count, sizeof *entries);
    for (unsigned i = 0; i < regions->count; i++)
        for (unsigned exit = 0; exit < regions->items[i].exit_count; exit++)
            entries[regions->items[i].exits[exit]->number]++;
    const struct region *region = &regions->items[0];
    rounds->in_step[0] = true;
    while (has_one_way_out(region) && region->exit_count &&
           entries[region->exits[0]->number] == 1) {
        region = region->exits[0];
        rounds->in_step[region->number] = true;
    }
}

/* Whether the round after this region's needs no positions. */
static bool leads_on_in_step(const struct rounds *rounds, const struct region *region) {
    return rounds->in_step[region->number] && has_one_way_out(region) &&
           (region->exit_count == 0 || rounds->in_step[region->exits[0]->number]);
}

static LLVMValueRef supply_mark(const struct rounds *rounds, enum mark mark) {
    switch (mark) {
    case MARK_GANG: return rounds->gang;
    case MARK_BLOCKS_LEFT: return rounds->blocks_left;
    case MARK_PRIVATE: return rounds->private_memory;
    default: return rounds->driver->parameters[DRIVER_THREAD];
    }
}

static LLVMValueRef supply(void *context, LLVMValueRef value) {
    const struct rounds *rounds = context;
    const struct driver *driver = rounds->driver;
    if (!LLVMIsACallInst(value)) return map_get(&driver->counterparts, value);
    switch (operation_of_call(value)) {
    case OP_BLOCK_ID:
        return operation_dimension(value) ? driver->block_id[operation_dimension(value)]
                                          : rounds->block_x;
    case OP_BLOCK_DIM: return driver->block_dim[operation_dimension(value)];
    case OP_GRID_DIM: return driver->grid_dim[operation_dimension(value)];
    case OP_SHARED: return driver->parameters[DRIVER_SHARED];
    case OP_GLOBALS: return driver->globals;
    default: return supply_mark(rounds, mark_of_call(value));
    }
}

static void leave(void *context, const struct region *next) {
    const struct rounds *rounds = context;
    if (!leads_on_in_step(rounds, rounds->region)) {
        LLVMBuildStore(rounds->builder, number(rounds, next ? next->number : RETURNED),
                       position_of(rounds, rounds->index));
        if (!next) add_to(rounds, rounds->unfinished, -1);
        if (next && !follows_barrier(next)) set(rounds, rounds->yielded, true);
        if (next && mark_of_call(next->stop) == MARK_POLL) set(rounds, rounds->polled, true);
    }
    LLVMBuildBr(rounds->builder, rounds->latch);
}

static LLVMValueRef gangs_per_block(const struct rounds *rounds) {
    const struct driver *driver = rounds->driver;
    if (driver->layout.gangs_per_block) return number(rounds, driver->layout.gangs_per_block);
    LLVMValueRef threads =
        LLVMBuildMul(rounds->builder, driver->block_dim[0], driver->block_dim[1], "");
    threads = LLVMBuildMul(rounds->builder, threads, driver->block_dim[2], "");
    threads = LLVMBuildAdd(rounds->builder, threads, number(rounds, driver->layout.width - 1), "");
    return LLVMBuildUDiv(rounds->builder, threads, number(rounds, driver->layout.width), "");
}

static LLVMValueRef count_gangs(const struct rounds *rounds) {
    const struct driver *driver = rounds->driver;
    unsigned width = driver->layout.width;
    if (driver->layout.order != ORDER_ACROSS)
        return LLVMBuildMul(rounds->builder, driver->blocks, gangs_per_block(rounds), "");
    LLVMValueRef lanes =
        LLVMBuildAdd(rounds->builder, driver->blocks, number(rounds, width - 1), "");
    return LLVMBuildUDiv(rounds->builder, lanes, number(rounds, width), "");
}

/* Finds the block and the gang whose turn it is. */
static void locate_gang(struct rounds *rounds) {
    const struct driver *driver = rounds->driver;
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
    if (driver->layout.group_blocks > 1) driver_publish_block(driver, 0, rounds->block_x);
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
    const struct region *region = rounds->region;
    LLVMBasicBlockRef again = rounds->starts[region->number];
    LLVMPositionBuilderAtEnd(builder, rounds->latch);
    LLVMValueRef next = add_to(rounds, rounds->turn, 1);
    if (!rounds->in_step[region->number]) {
        LLVMValueRef position =
            LLVMBuildLoad2(builder, rounds->unit->i32, position_of(rounds, next), "");
        LLVMValueRef same =
            LLVMBuildICmp(builder, LLVMIntEQ, position, number(rounds, region->number), "");
        LLVMBuildCondBr(builder, same, again, rounds->dispatch);
        return;
    }
    LLVMBasicBlockRef after = driver_block(rounds->driver);
    LLVMValueRef more = LLVMBuildICmp(builder, LLVMIntULT, next, rounds->gangs, "");
    ir_set_loop_option(rounds->unit, LLVMBuildCondBr(builder, more, again, after),
                       "llvm.loop.unroll.disable", 0);
    LLVMPositionBuilderAtEnd(builder, after);
    set(rounds, rounds->turn, 0);
    if (!leads_on_in_step(rounds, region))
        LLVMBuildBr(builder, rounds->round_end);
    else
        LLVMBuildBr(builder,
                    region->exit_count ? rounds->starts[region->exits[0]->number] : rounds->done);
}

static void emit_region(struct rounds *rounds, const struct region *region) {
    const struct driver *driver = rounds->driver;
    LLVMPositionBuilderAtEnd(rounds->builder, rounds->starts[region->number]);
    rounds->region = region;
    rounds->latch = driver_block(driver);
    rounds->index = get(rounds, rounds->turn);
    locate_gang(rounds);
    rounds->private_memory = memory_of_gang(rounds, DRIVER_PRIVATE, driver->layout.private_bytes);
    struct surroundings around = {
        driver->function, memory_of_gang(rounds, DRIVER_STATES, driver->regions.state_bytes),
        rounds, supply, leave};
    region_copy(&driver->regions, region, &around);
    emit_latch(rounds);
}

static void emit_dispatch(const struct rounds *rounds) {
    const struct regions *regions = &rounds->driver->regions;
    LLVMBuilderRef builder = rounds->builder;
    LLVMBasicBlockRef skip = driver_block(rounds->driver);
    LLVMPositionBuilderAtEnd(builder, skip);
    add_to(rounds, rounds->turn, 1);
    LLVMBuildBr(builder, rounds->dispatch);

    LLVMPositionBuilderAtEnd(builder, rounds->dispatch);
    LLVMValueRef position = LLVMBuildLoad2(builder, rounds->unit->i32,
                                           position_of(rounds, get(rounds, rounds->turn)), "");
    LLVMValueRef choice = LLVMBuildSwitch(builder, position, skip, regions->count);
    LLVMAddCase(choice, number(rounds, PAST_LAST_GANG), rounds->round_end);
    for (unsigned i = 0; i < regions->count; i++) {
        if (rounds->in_step[i]) continue;
        LLVMBasicBlockRef target = rounds->starts[i];
        if (follows_barrier(&regions->items[i])) {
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
    const struct driver *driver = rounds->driver;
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

void rounds_emit(const struct driver *driver, LLVMBasicBlockRef done) {
    struct unit *unit = driver->unit;
    const struct regions *regions = &driver->regions;
    struct rounds rounds = {driver, unit, unit->builder, .done = done};
    rounds.starts = unit_alloc(unit, regions->count, sizeof(LLVMBasicBlockRef));
    rounds.in_step = unit_alloc(unit, regions->count, sizeof *rounds.in_step);
    find_regions_in_step(&rounds);
    bool has_positions = false;
    for (unsigned i = 0; i < regions->count; i++) {
        rounds.starts[i] = driver_block(driver);
        has_positions |= !rounds.in_step[i];
    }
    begin_group(&rounds, has_positions);
    for (unsigned i = 0; i < regions->count; i++) emit_region(&rounds, &regions->items[i]);
    if (!has_positions) return;
    emit_dispatch(&rounds);
    emit_round_end(&rounds);
}
