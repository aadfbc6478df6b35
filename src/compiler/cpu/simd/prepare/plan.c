/* Chooses the layout: how wide a gang is, and how a block's threads fill its lanes.
 *
 *     a block of 16 x 16, with a shuffle    gets    width 32, rows of 16 lanes, 8 gangs
 *
 * Needs the normalised kernel, and changes only its attributes (analysis/layout.h). */
#include "base/memory.h"
#include "compiler/cpu/common/waits.h"
#include "compiler/cpu/simd/analysis/collisions.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/cpu/simd/prepare/turning.h"
#include "compiler/cpu/simd/prepare/unroll.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"

/* Shorter rows cost more in joining their loads than a gather does. */
enum { MIN_ROW_LENGTH = 4 };

/* With more blocks in a group, rows of tiles are walked further in memory order; with fewer, a
 * group's tiles still share the cache. */
enum { TILES_PER_GROUP = 64 };

/* In instructions of the kernel times the registers that a value fills. Above the first, a gang is
 * as narrow as it may be, since compiling takes long; above the second, too long. */
enum { LARGE_KERNEL = 4000, MAX_KERNEL = 400000 };

/* In the same measure. LLVM's scheduler takes too long on a larger kernel. */
enum { LARGEST_SCHEDULED = 8000 };

/* In instructions. Up to here the CPU overlaps one gang with the next, so that a gang of one
 * register hides latency too. */
enum { SHORT_KERNEL = 128 };

/* More registers for each value hide no more latency, and swell the code. */
enum { WIDEST_IN_REGISTERS = 4 };

/* Where each lane walks through memory, more lanes are more streams than the CPU prefetches. Where
 * lanes leave a loop one by one, more of them wait for the last. Fewer hide less latency. */
enum { WIDEST_WALKING = 16, WIDEST_DIVERGING = 32 };

/* How far live values may exceed the registers. Up to about here, spills cost less than the latency
 * that a narrower gang leaves unhidden. */
enum { OVERBOOKING_PERCENT = 250 };

/* The same in registers, at least, for floating-point arithmetic, whose latency is longer. */
enum { LIVE_REALS = 64 };

/* What the kernel does that limits the choice. */
struct kernel_traits {
    bool needs_warps; /* a gang must be exactly one warp */
    bool exchanges;   /* lanes meet through memory, so a gang must hold whole warps */
    bool shares;      /* a block's threads work together */
    bool multiplies_matrices;
    bool loops, tells_blocks_apart;
    size_t size, real_operations;
};

static struct kernel_traits traits_of(struct unit *unit) {
    struct kernel_traits traits = {.needs_warps = unit->variant.check};
    bool meets = false;
    struct values instructions = ir_module_instructions(unit);
    for (size_t i = 0; i < instructions.count; i++) {
        LLVMValueRef instruction = instructions.items[i];
        enum operation operation = operation_of_call(instruction);
        traits.needs_warps |= operation == OP_LANE_ID || is_warp_operation(instruction);
        traits.exchanges |= is_own_fence(instruction);
        traits.real_operations +=
            LLVMTypeOf(instruction) == unit->f32 || LLVMTypeOf(instruction) == unit->f64;
        meets |= operation == OP_MEET;
        traits.multiplies_matrices |= operation == OP_MATRIX;
        traits.tells_blocks_apart |= operation == OP_BLOCK_ID;
        traits.shares |= operation == OP_SHARED || operation == OP_BARRIER;
    }
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    for (unsigned i = 0; i < cfg.count; i++) traits.loops |= cfg_is_header(cfg.blocks[i]);
    traits.needs_warps |= waits_in_function(unit, unit->kernel);
    if (meets && !traits.exchanges)
        traits.exchanges = traits.needs_warps || lanes_may_collide(unit, &cfg);
    cfg_free(&cfg);
    traits.size = ir_instructions(unit, unit->kernel).count;
    return traits;
}

static bool keeps_warps_whole(const struct kernel_traits *traits) {
    return traits->needs_warps || traits->exchanges;
}

static unsigned block_threads(const struct unit *unit) {
    return unit->variant.block[0] * unit->variant.block[1] * unit->variant.block[2];
}

/* The longest rows that idle few lanes, or none if gaps would shift the warps. */
static unsigned choose_row_length(unsigned width, unsigned extent, bool may_pad) {
    unsigned shortest = width / MAX_ROWS > MIN_ROW_LENGTH ? width / MAX_ROWS : MIN_ROW_LENGTH;
    for (unsigned length = width; length >= shortest; length /= 2) {
        unsigned idle = align_up(extent, length) - extent;
        if (idle == 0 || (may_pad && idle <= extent / (length > 8 ? 4 : 1))) return length;
    }
    return 0;
}

static struct gang_layout lay_out(const struct unit *unit, const struct kernel_traits *traits,
                                  unsigned width) {
    struct gang_layout layout = {.width = width, .row_length = width, .group_blocks = 1};
    unsigned threads = block_threads(unit);
    if (threads == 0) return layout;
    if (threads == 1 && !traits->shares && !traits->needs_warps && traits->tells_blocks_apart) {
        layout.order = ORDER_ACROSS;
        layout.pitch = layout.gangs_per_block = 1;
        layout.group_blocks = 1U << 16;
        return layout;
    }
    while (layout.width / 2 >= threads) layout.width /= 2;
    unsigned extent = unit->variant.block[layout_fastest_dimension(unit)];
    unsigned length = extent == threads
                          ? layout.width
                          : choose_row_length(layout.width, extent, !keeps_warps_whole(traits));
    layout.row_length = length ? length : layout.width;
    layout.pitch = length ? align_up(extent, length) : extent;
    layout.gangs_per_block =
        (layout.pitch * (threads / extent) + layout.width - 1) >> __builtin_ctz(layout.width);
    return layout;
}

static bool has_divergent_barrier(const struct shapes *shapes) {
    for (unsigned i = 0; i < shapes->cfg.count; i++) {
        const struct cfg_block *block = shapes->cfg.blocks[i];
        const struct cfg_block *waiting = schedule_first_waiting(&shapes->schedule, block);
        if (!waiting || waiting->successor_count == 0) continue;
        if (cfg_block_has(block, is_barrier)) return true;
    }
    return false;
}

/* A gang of several warps would run the two sides of a branch one after the other, so that barriers
 * on both sides, which real warps pass together, would be passed one by one. Where the block's
 * shape is not known, neither is which branches split such a gang. */
static bool parts_at_barrier(struct unit *unit, const struct gang_layout *layout) {
    if (layout->pitch == 0 && layout->width > unit->options.warp_size) return true;
    struct shapes shapes;
    shapes_analyze(unit, layout, &shapes);
    bool parts = has_divergent_barrier(&shapes);
    shapes_free(&shapes);
    return parts;
}

static bool streams_memory(const struct shapes *shapes) {
    struct values instructions = ir_instructions(shapes->unit, shapes->unit->kernel);
    for (size_t i = 0; i < instructions.count; i++) {
        int operand = address_operand(instructions.items[i]);
        if (operand < 0) continue;
        LLVMValueRef pointer = LLVMGetOperand(instructions.items[i], operand);
        if (!is_local_pointer(pointer) && shape_of(shapes, pointer).kind != SHAPE_LINEAR)
            return false;
    }
    return true;
}

static bool leaves_loop_by_data(const struct shapes *shapes, const struct cfg_block *block) {
    const struct scheduled_block *scheduled = &shapes->schedule.blocks[block->index];
    return block->loop && scheduled->divergent &&
           scheduled->farthest_left > block->loop->last->index &&
           !shapes_fork_on_indices(shapes, block);
}

static unsigned widest_for_loops(const struct shapes *shapes) {
    unsigned widest = MAX_WIDTH;
    for (unsigned i = 0; i < shapes->cfg.count; i++) {
        const struct cfg_block *block = shapes->cfg.blocks[i];
        if (cfg_is_header(block) && unroll_turns(shapes, block->loop)) return WIDEST_WALKING;
        if (leaves_loop_by_data(shapes, block)) widest = WIDEST_DIVERGING;
    }
    return widest;
}

/* Scalar work is done once for a gang, so a wide one pays even if it spills. */
static bool is_mostly_vector_work(const struct shapes *shapes) {
    size_t scalar = 0;
    struct values instructions = ir_instructions(shapes->unit, shapes->unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        scalar += shape_of(shapes, instruction).kind == SHAPE_LINEAR;
    }
    return scalar < instructions.count / 3;
}

/* Such a kernel waits for memory, and its shuffles need many registers. */
static bool mostly_moves_structs(const struct shapes *shapes) {
    size_t fields = 0;
    struct values instructions = ir_instructions(shapes->unit, shapes->unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        int operand = address_operand(instruction);
        fields += operand >= 0 &&
                  shape_of(shapes, LLVMGetOperand(instruction, operand)).stride >= FETCH_BYTES;
    }
    return fields > instructions.count / 8;
}

/* The parts of a warp would run one after the other, and pass a barrier in divergent code one by
 * one. */
static bool counts_on_warps(const struct shapes *shapes, const struct kernel_traits *traits) {
    return traits->exchanges || (traits->shares && has_divergent_barrier(shapes));
}

static bool overbooks(const struct unit *unit, const struct kernel_traits *traits,
                      unsigned pressure, unsigned width) {
    unsigned allowed = unit->options.isa->vector_registers * OVERBOOKING_PERCENT / 100;
    if (3 * traits->real_operations > traits->size && allowed < LIVE_REALS) allowed = LIVE_REALS;
    return pressure * (width / layout_native_width(unit)) > allowed;
}

/* Several registers for each value hide the latency of long chains, until they no longer fit. */
static unsigned choose_width(const struct shapes *shapes, const struct kernel_traits *traits) {
    const struct unit *unit = shapes->unit;
    unsigned native = layout_native_width(unit), warp = unit->options.warp_size;
    if (traits->needs_warps) return warp;
    unsigned pressure = is_mostly_vector_work(shapes) ? shapes_pressure(shapes) : 0;
    unsigned widest = widest_for_loops(shapes), width = WIDEST_IN_REGISTERS * native;
    if (!traits->loops && mostly_moves_structs(shapes)) widest = native;
    while (width > native && (width > widest || traits->size * (width / native) > LARGE_KERNEL ||
                              overbooks(unit, traits, pressure, width)))
        width /= 2;
    return width < warp && counts_on_warps(shapes, traits) ? warp : width;
}

static size_t varying_addresses(struct unit *unit, const struct gang_layout *layout) {
    struct shapes shapes;
    shapes_analyze(unit, layout, &shapes);
    size_t count = 0;
    struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef address = ir_address_of(instruction);
        count += address && shape_of(&shapes, address).kind != SHAPE_LINEAR;
    }
    shapes_free(&shapes);
    return count;
}

/* The layouts of matrices make lanes find their elements by such as lane % 16 and lane / 16, which
 * have simple shapes only in rows that short. */
static void shorten_rows(struct unit *unit, struct gang_layout *layout) {
    struct gang_layout shorter = *layout;
    size_t fewest = varying_addresses(unit, layout);
    while (fewest > 0 && shorter.row_length > MIN_ROW_LENGTH && layout_rows(&shorter) < MAX_ROWS) {
        shorter.row_length /= 2;
        size_t count = varying_addresses(unit, &shorter);
        if (count >= fewest) continue;
        fewest = count;
        *layout = shorter;
    }
}

static void analyze_warps(struct unit *unit, const struct kernel_traits *traits,
                          struct shapes *shapes) {
    struct gang_layout layout = lay_out(unit, traits, unit->options.warp_size);
    shapes_analyze(unit, &layout, shapes);
}

/* Turns the block if that at least halves the scattered accesses, and then renews the shapes. */
static bool turn_if_better(const struct kernel_traits *traits, struct shapes *shapes) {
    struct unit *unit = shapes->unit;
    uint64_t before = scattered_accesses(shapes);
    if (before == 0 || traits->needs_warps || counts_on_warps(shapes, traits) ||
        !block_can_turn(unit))
        return false;
    block_turn(unit);
    struct shapes turned;
    analyze_warps(unit, traits, &turned);
    bool better = 2 * scattered_accesses(&turned) <= before && !counts_on_warps(&turned, traits);
    shapes_free(&turned);
    if (!better) block_turn(unit);
    shapes_free(shapes);
    analyze_warps(unit, traits, shapes);
    return better;
}

/* One row at a time is one stream for each array. */
static void walk_rows_of_tiles(const struct unit *unit, const struct kernel_traits *traits,
                               struct gang_layout *layout) {
    bool hides_latency =
        layout->row_length >= 2 * layout_native_width(unit) ||
        (4 * layout->row_length >= CACHE_LINE_BYTES && traits->size <= SHORT_KERNEL);
    if (hides_latency && !keeps_warps_whole(traits))
        *layout = lay_out(unit, traits, layout->row_length);
    layout->order = ORDER_BY_GANG;
    layout->group_blocks = TILES_PER_GROUP;
}

bool simd_plan(struct unit *unit) {
    struct kernel_traits traits = traits_of(unit);
    struct shapes shapes;
    analyze_warps(unit, &traits, &shapes);
    bool turned = turn_if_better(&traits, &shapes);
    struct gang_layout layout = lay_out(unit, &traits, choose_width(&shapes, &traits));
    if (traits.shares && !traits.needs_warps && parts_at_barrier(unit, &layout)) {
        traits.needs_warps = true;
        layout = lay_out(unit, &traits, unit->options.warp_size);
    }
    if (traits.multiplies_matrices && layout.pitch) shorten_rows(unit, &layout);
    bool tiled = layout.pitch && layout.pitch < block_threads(unit);
    if (tiled && !turned && !traits.shares && !traits.loops && streams_memory(&shapes))
        walk_rows_of_tiles(unit, &traits, &layout);
    unsigned registers = layout.width / layout_native_width(unit);
    layout.spills = registers > 1 && traits.size * registers <= LARGEST_SCHEDULED &&
                    overbooks(unit, &traits, shapes_pressure(&shapes), layout.width);
    shapes_free(&shapes);
    if (traits.size * layout.width / layout_native_width(unit) > MAX_KERNEL)
        return unit_decline(unit, NULL, "it is too large, with %zu instructions", traits.size);
    layout_write(unit, &layout);
    return true;
}
