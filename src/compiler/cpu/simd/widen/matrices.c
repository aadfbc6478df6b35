/* Widens a matrix product into loops that keep a few vectors of sums in registers.
 *
 *     d = matrix(a, b, c)    becomes    store a and b on the stack;
 *                                       for each patch of c:
 *                                           for each k: patch += splat(a[rows][k]) * b[k][columns]
 *
 * Vectors run along the columns, or along the rows where only those fill a register; A and B then
 * swap parts. An operand that several products of a block use is stored once. Needs a gang that is
 * one warp, or all that a small block has of one. */
#include "base/memory.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"
#include "compiler/matrix/product.h"

#include <string.h>

/* A patch has at most this many vectors along a line. With fewer there are more loads for each
 * multiplication, and more leave too few registers. */
enum { PATCH_VECTORS = 2, MAX_PATCH = 16 };

/* Steps along the depth in one turn of a loop. More make the code too large for the CPU's cache of
 * decoded instructions; with fewer, counting costs time. */
enum { STEPS_PER_TURN = 2 };

/* How many operands lie on the stack at a time. More cost cache; with fewer, a warp that multiplies
 * many tiles stores some twice. */
enum { MAX_STAGES = 24 };

struct stage {
    LLVMValueRef buffer;
    /* What the buffer holds: an operand, as which of the operands of which function. */
    LLVMValueRef source, function;
    enum matrix_operand operand;
};

struct matrix_stages {
    struct stage items[MAX_STAGES];
    unsigned next;
    LLVMValueRef latest; /* the product after which the contents are as noted */
};

/* One product in the making. The `along` operand gives vectors and the `across` operand scalars. */
struct wide_product {
    struct widener *w;
    LLVMValueRef call;
    struct matrix_product product;
    enum matrix_operand along, across;
    enum matrix_axis along_axis, across_axis; /* of C; the other is each operand's depth */
    LLVMTypeRef element, vector;
    unsigned length, vectors; /* of a vector, and of them in a line */
    unsigned lines, blocks, depth;
    unsigned across_lanes; /* how many are stored of each element */
    LLVMValueRef buffers[MATRIX_C];
};

static struct wide_product describe(struct widener *w, LLVMValueRef call) {
    struct wide_product p = {w, call, matrix_product_of(w->unit, call),
                             .element = ir_scalar_type(LLVMTypeOf(call))};
    const struct matrix_layout *c = &p.product.layouts[MATRIX_C];
    const unsigned native = layout_native_width(w->unit) / (p.element == w->unit->f64 ? 2 : 1);
    const unsigned rows = matrix_extent(c, AXIS_ROW), columns = matrix_extent(c, AXIS_COLUMN);
    const bool swaps = columns < native && columns < rows;
    p.along = swaps ? MATRIX_A : MATRIX_B;
    p.across = swaps ? MATRIX_B : MATRIX_A;
    p.along_axis = swaps ? AXIS_ROW : AXIS_COLUMN;
    p.across_axis = swaps ? AXIS_COLUMN : AXIS_ROW;
    const unsigned extent = matrix_extent(c, p.along_axis), last[AXES] = {~0U, ~0U, ~0U};
    p.length = extent < native ? extent : native;
    p.vectors = extent / p.length;
    p.vector = LLVMVectorType(p.element, p.length);
    p.lines = matrix_extent(c, p.across_axis);
    p.blocks = matrix_extent(c, AXIS_BLOCK);
    p.depth = matrix_extent(&p.product.layouts[MATRIX_A], AXIS_COLUMN);
    p.across_lanes = matrix_locate(&p.product.layouts[p.across], last).lane + 1;
    return p;
}

/* Each of an operand's elements in all lanes of the warp. A and B are zero in inactive lanes. */
static LLVMValueRef *registers_of(const struct wide_product *p, enum matrix_operand operand) {
    struct widener *w = p->w;
    const unsigned count = matrix_elements_per_lane(&p->product.layouts[operand]);
    const unsigned warp_size = w->unit->options.warp_size;
    LLVMValueRef wide = vector_of(w, matrix_operand_of(p->call, operand));
    LLVMValueRef *registers = unit_alloc(w->unit, count, sizeof(LLVMValueRef));
    unsigned picks[MAX_WIDTH];
    for (unsigned lane = 0; lane < warp_size; lane++)
        picks[lane] = lane < w->width ? lane : w->width;
    for (unsigned i = 0; i < count; i++) {
        registers[i] = wide_leaf(w, wide, i);
        LLVMValueRef zeros = LLVMConstNull(LLVMTypeOf(registers[i]));
        if (operand != MATRIX_C && !mask_is_full(w->mask))
            registers[i] = blend(w, w->mask, registers[i], zeros);
        if (w->width < warp_size)
            registers[i] = vector_pick(w->unit, registers[i], zeros, picks, warp_size);
    }
    return registers;
}

/* A vector whose element i is lane `places[i].lane` of `sources[places[i].element]`. */
static LLVMValueRef collect(struct unit *unit, const LLVMValueRef *sources,
                            const struct matrix_place *places, unsigned count) {
    LLVMValueRef result = NULL;
    bool taken[MAX_WIDTH] = {false};
    for (unsigned first = 0; first < count; first++) {
        if (taken[first]) continue;
        LLVMValueRef source = sources[places[first].element];
        unsigned lanes[MAX_WIDTH], sides[MAX_WIDTH];
        for (unsigned i = 0; i < count; i++) {
            const bool is_here = places[i].element == places[first].element;
            lanes[i] = is_here ? places[i].lane : vector_length(source);
            sides[i] = is_here ? count + i : i;
            taken[i] |= is_here;
        }
        LLVMValueRef part = vector_pick(unit, source, NULL, lanes, count);
        result = result ? vector_pick(unit, result, part, sides, count) : part;
    }
    return result;
}

/* The vector of an operand that starts at `index` and runs along the product's axis. */
static LLVMValueRef vector_at(const struct wide_product *p, enum matrix_operand operand,
                              const LLVMValueRef *registers, unsigned index[AXES]) {
    struct matrix_place places[MAX_WIDTH];
    for (unsigned i = 0; i < p->length; i++, index[p->along_axis]++)
        places[i] = matrix_locate(&p->product.layouts[operand], index);
    return collect(p->w->unit, registers, places, p->length);
}

static LLVMValueRef address_in(const struct wide_product *p, LLVMValueRef buffer,
                               LLVMValueRef index) {
    return LLVMBuildInBoundsGEP2(p->w->builder, p->element, buffer, &index, 1, "");
}

static LLVMValueRef offset_in(const struct wide_product *p, LLVMValueRef buffer, unsigned index) {
    return address_in(p, buffer, ir_integer(p->w->unit->i64, index));
}

static void store_vector(const struct wide_product *p, LLVMValueRef vector, LLVMValueRef address) {
    const unsigned bytes = (unsigned)stored_bytes(p->w->unit, LLVMTypeOf(vector));
    LLVMSetAlignment(LLVMBuildStore(p->w->builder, vector, address),
                     bytes < CACHE_LINE_BYTES ? bytes : CACHE_LINE_BYTES);
}

/* As [block][depth][line]. */
static void store_along(const struct wide_product *p, LLVMValueRef buffer) {
    const LLVMValueRef *registers = registers_of(p, p->along);
    for (unsigned at = 0; at < p->blocks * p->depth * p->vectors; at++) {
        unsigned index[AXES] = {[AXIS_BLOCK] = at / p->vectors / p->depth};
        index[p->across_axis] = at / p->vectors % p->depth;
        index[p->along_axis] = at % p->vectors * p->length;
        store_vector(p, vector_at(p, p->along, registers, index),
                     offset_in(p, buffer, at * p->length));
    }
}

/* As [element][lane], since scalars can be read in any order. */
static void store_across(const struct wide_product *p, LLVMValueRef buffer) {
    const LLVMValueRef *registers = registers_of(p, p->across);
    for (unsigned i = 0; i < matrix_elements_per_lane(&p->product.layouts[p->across]); i++)
        store_vector(p, vector_slice(p->w->unit, registers[i], 0, p->across_lanes),
                     offset_in(p, buffer, i * p->across_lanes));
}

/* Another gang uses the same stack at a stop, and another block has other lanes. */
static void forget_stale_stages(struct matrix_stages *stages, LLVMValueRef call) {
    LLVMValueRef at = LLVMGetPreviousInstruction(call);
    while (at && at != stages->latest && !is_stop(at)) at = LLVMGetPreviousInstruction(at);
    if (!at || at != stages->latest) {
        for (unsigned i = 0; i < MAX_STAGES; i++) stages->items[i].source = NULL;
        stages->next = 0;
    }
    stages->latest = call;
}

/* Makes the stage's buffer, or a larger one, at the function's entry. */
static void reserve(struct widener *w, struct stage *stage, uint64_t bytes) {
    if (stage->buffer && LLVMGetArrayLength2(LLVMGetAllocatedType(stage->buffer)) >= bytes) return;
    LLVMBasicBlockRef here = LLVMGetInsertBlock(w->builder);
    LLVMPositionBuilder(w->builder, w->entry, LLVMGetFirstInstruction(w->entry));
    stage->buffer = LLVMBuildAlloca(w->builder, LLVMArrayType2(w->unit->i8, bytes), "");
    LLVMSetAlignment(stage->buffer, CACHE_LINE_BYTES);
    LLVMPositionBuilderAtEnd(w->builder, here);
}

static LLVMValueRef staged(const struct wide_product *p, enum matrix_operand operand) {
    struct matrix_stages *stages = p->w->matrix_stages;
    LLVMValueRef source = matrix_operand_of(p->call, operand), function = ir_callee(p->call);
    for (struct stage *stage = stages->items; stage < stages->items + MAX_STAGES; stage++)
        if (stage->source == source && stage->function == function && stage->operand == operand)
            return stage->buffer;
    struct stage *stage = &stages->items[stages->next++ % MAX_STAGES];
    if (stage->buffer && stage->buffer == p->buffers[MATRIX_A])
        stage = &stages->items[stages->next++ % MAX_STAGES];
    const unsigned count =
        operand == p->along
            ? p->blocks * p->depth * p->vectors * p->length
            : matrix_elements_per_lane(&p->product.layouts[operand]) * p->across_lanes;
    reserve(p->w, stage, count * stored_bytes(p->w->unit, p->element));
    *stage = (struct stage){stage->buffer, source, function, operand};
    (operand == p->along ? store_along : store_across)(p, stage->buffer);
    return stage->buffer;
}

/* What an index along one axis of the `across` operand adds to the place in its buffer. */
static unsigned across_offset(const struct wide_product *p, enum matrix_axis axis, unsigned index) {
    const struct matrix_place step = matrix_step(p->product.layouts[p->across].bits[axis], index);
    return step.element * p->across_lanes + step.lane;
}

/* The same for a depth that is not constant, with one term for each run of bits that stay together.
 */
static LLVMValueRef across_offset_of_depth(const struct wide_product *p, LLVMValueRef k) {
    LLVMBuilderRef builder = p->w->builder;
    LLVMTypeRef type = LLVMTypeOf(k);
    LLVMValueRef sum = LLVMConstNull(type);
    for (unsigned first = STEPS_PER_TURN, end; first < p->depth; first = end) {
        const unsigned weight = across_offset(p, p->along_axis, first);
        for (end = 2 * first;
             end < p->depth && across_offset(p, p->along_axis, end) == end / first * weight;)
            end *= 2;
        LLVMValueRef term = first == STEPS_PER_TURN && end == p->depth
                                ? k
                                : LLVMBuildAnd(builder, k, ir_integer(type, end - first), "");
        term = LLVMBuildExactUDiv(builder, term, ir_integer(type, first), "");
        sum = LLVMBuildAdd(builder, sum, LLVMBuildMul(builder, term, ir_integer(type, weight), ""),
                           "");
    }
    return sum;
}

/* Some lines and vectors of one block of C. */
struct patch {
    unsigned block, first_line, lines, first_vector, vectors;
    LLVMValueRef sums[MAX_PATCH];
};

static LLVMValueRef multiply_add(const struct wide_product *p, LLVMValueRef a, LLVMValueRef b,
                                 LLVMValueRef c) {
    struct unit *unit = p->w->unit;
    if (!unit->options.has_fma && format_multiplies_exactly(p->product.formats[MATRIX_A]))
        return LLVMBuildFAdd(unit->builder, LLVMBuildFMul(unit->builder, a, b, ""), c, "");
    LLVMTypeRef type = p->vector;
    return ir_call_intrinsic(unit, "llvm.fma", &type, 1, (LLVMValueRef[]){a, b, c}, 3);
}

/* Adds the products at depth `k`, which counts from where the two addresses stand. */
static void add_step(const struct wide_product *p, struct patch *patch, LLVMValueRef along,
                     LLVMValueRef across, unsigned k) {
    LLVMBuilderRef builder = p->w->builder;
    LLVMValueRef vectors[PATCH_VECTORS];
    for (unsigned v = 0; v < patch->vectors; v++) {
        const unsigned at = (patch->block * p->depth + k) * p->vectors + patch->first_vector + v;
        vectors[v] = LLVMBuildLoad2(builder, p->vector, offset_in(p, along, at * p->length), "");
    }
    for (unsigned line = 0; line < patch->lines; line++) {
        const unsigned at = across_offset(p, AXIS_BLOCK, patch->block) +
                            across_offset(p, p->along_axis, k) +
                            across_offset(p, p->across_axis, patch->first_line + line);
        LLVMValueRef factor = vector_splat(
            p->w->unit, LLVMBuildLoad2(builder, p->element, offset_in(p, across, at), ""),
            p->length);
        for (unsigned v = 0; v < patch->vectors; v++) {
            LLVMValueRef *sum = &patch->sums[line * patch->vectors + v];
            *sum = multiply_add(p, factor, vectors[v], *sum);
        }
    }
}

static void add_in_loop(const struct wide_product *p, struct patch *patch) {
    LLVMBuilderRef builder = p->w->builder;
    LLVMTypeRef counter = p->w->unit->i64;
    LLVMBasicBlockRef before = LLVMGetInsertBlock(builder), body = new_block(p->w),
                      after = new_block(p->w);
    LLVMBuildBr(builder, body);
    LLVMPositionBuilderAtEnd(builder, body);
    LLVMValueRef phis[MAX_PATCH], k = LLVMBuildPhi(builder, counter, "");
    const unsigned count = patch->lines * patch->vectors;
    for (unsigned i = 0; i < count; i++) {
        phis[i] = LLVMBuildPhi(builder, p->vector, "");
        LLVMAddIncoming(phis[i], &patch->sums[i], &before, 1);
        patch->sums[i] = phis[i];
    }
    LLVMValueRef along = address_in(
        p, p->buffers[p->along],
        LLVMBuildMul(builder, k, ir_integer(counter, (uint64_t)p->vectors * p->length), ""));
    LLVMValueRef across = address_in(p, p->buffers[p->across], across_offset_of_depth(p, k));
    for (unsigned step = 0; step < STEPS_PER_TURN; step++) add_step(p, patch, along, across, step);
    LLVMValueRef next = LLVMBuildNUWAdd(builder, k, ir_integer(counter, STEPS_PER_TURN), "");
    LLVMBuildCondBr(builder,
                    LLVMBuildICmp(builder, LLVMIntNE, next, ir_integer(counter, p->depth), ""),
                    body, after);
    LLVMAddIncoming(k, (LLVMValueRef[]){LLVMConstNull(counter), next},
                    (LLVMBasicBlockRef[]){before, body}, 2);
    for (unsigned i = 0; i < count; i++) LLVMAddIncoming(phis[i], &patch->sums[i], &body, 1);
    LLVMPositionBuilderAtEnd(builder, after);
}

/* `results` is [block][line][vector]. */
static void multiply_patch(const struct wide_product *p, struct patch patch, const LLVMValueRef *c,
                           LLVMValueRef *results) {
    for (unsigned i = 0; i < patch.lines * patch.vectors; i++) {
        unsigned index[AXES] = {[AXIS_BLOCK] = patch.block};
        index[p->across_axis] = patch.first_line + i / patch.vectors;
        index[p->along_axis] = (patch.first_vector + i % patch.vectors) * p->length;
        patch.sums[i] = vector_at(p, MATRIX_C, c, index);
    }
    if (p->depth > STEPS_PER_TURN)
        add_in_loop(p, &patch);
    else
        for (unsigned k = 0; k < p->depth; k++)
            add_step(p, &patch, p->buffers[p->along], p->buffers[p->across], k);
    for (unsigned i = 0; i < patch.lines * patch.vectors; i++)
        results[(patch.block * p->lines + patch.first_line + i / patch.vectors) * p->vectors +
                patch.first_vector + i % patch.vectors] = patch.sums[i];
}

/* One of the result's elements, in all lanes of the gang. */
static LLVMValueRef element_of_result(const struct wide_product *p, const LLVMValueRef *results,
                                      unsigned element) {
    const struct matrix_layout *c = &p->product.layouts[MATRIX_C];
    const unsigned length = p->length < p->w->width ? p->length : p->w->width;
    LLVMValueRef parts[MAX_WIDTH];
    struct matrix_place places[MAX_WIDTH];
    for (unsigned lane = 0; lane < p->w->width; lane++) {
        const struct matrix_place place = {lane, element};
        const unsigned line = matrix_index_at(c->bits[AXIS_BLOCK], place) * p->lines +
                              matrix_index_at(c->bits[p->across_axis], place);
        const unsigned along = matrix_index_at(c->bits[p->along_axis], place);
        places[lane] =
            (struct matrix_place){along % p->length, line * p->vectors + along / p->length};
    }
    for (unsigned first = 0; first < p->w->width; first += length)
        parts[first / length] = collect(p->w->unit, results, places + first, length);
    return vector_join(p->w->unit, parts, p->w->width / length);
}

void widen_matrix_product(struct widener *w, LLVMValueRef call) {
    struct wide_product p = describe(w, call);
    if (!w->matrix_stages) w->matrix_stages = unit_alloc(w->unit, 1, sizeof *w->matrix_stages);
    forget_stale_stages(w->matrix_stages, call);
    p.buffers[MATRIX_A] = staged(&p, MATRIX_A);
    p.buffers[MATRIX_B] = staged(&p, MATRIX_B);

    const LLVMValueRef *c = registers_of(&p, MATRIX_C);
    LLVMValueRef *results =
        unit_alloc(w->unit, (size_t)p.blocks * p.lines * p.vectors, sizeof(LLVMValueRef));
    const unsigned half_the_registers = w->unit->options.isa->vector_registers / 2;
    struct patch patch = {.vectors = p.vectors < PATCH_VECTORS ? p.vectors : PATCH_VECTORS};
    patch.lines = (half_the_registers < MAX_PATCH ? half_the_registers : MAX_PATCH) / patch.vectors;
    if (patch.lines > p.lines) patch.lines = p.lines;
    for (patch.block = 0; patch.block < p.blocks; patch.block++)
        for (patch.first_line = 0; patch.first_line < p.lines; patch.first_line += patch.lines)
            for (patch.first_vector = 0; patch.first_vector < p.vectors;
                 patch.first_vector += patch.vectors)
                multiply_patch(&p, patch, c, results);

    LLVMValueRef wide = LLVMGetPoison(wide_type(w, LLVMTypeOf(call)));
    for (unsigned i = 0; i < LLVMGetVectorSize(LLVMTypeOf(call)); i++)
        wide = wide_with_leaf(w, wide, i, element_of_result(&p, results, i));
    define_vector(w, call, wide);
}
