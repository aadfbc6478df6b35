/* Writes the function that makes one matrix product, which keeps a few vectors of sums in
 * registers:
 *
 *     for each patch of c:
 *         for each k: patch += splat(a[rows][k]) * b[k][columns] */
#include "compiler/cpu/simd/widen/matrix_code.h"

#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/ir/ir.h"

/* A patch has at most this many vectors along a line. With fewer there are more loads for each
 * multiplication, and more leave too few registers. */
enum { PATCH_VECTORS = 2, MAX_PATCH = 16 };

enum { BUFFER_ALIGNMENT = 64 };

struct matrix_plan matrix_plan_of(struct unit *unit, LLVMValueRef call) {
    struct matrix_plan p = {unit, matrix_product_of(unit, call),
                            .element =
                                ir_scalar_type(LLVMTypeOf(matrix_operand_of(call, MATRIX_A)))};
    const struct matrix_layout *c = &p.product.layouts[MATRIX_C];
    const unsigned native = layout_native_width(unit) / (p.element == unit->f64 ? 2 : 1);
    const unsigned rows = matrix_extent(c, AXIS_ROW), columns = matrix_extent(c, AXIS_COLUMN);
    const bool swaps = columns < native && columns < rows;
    p.along = swaps ? MATRIX_A : MATRIX_B;
    p.across = swaps ? MATRIX_B : MATRIX_A;
    p.along_axis = swaps ? AXIS_ROW : AXIS_COLUMN;
    p.across_axis = swaps ? AXIS_COLUMN : AXIS_ROW;
    const unsigned extent = matrix_extent(c, p.along_axis), last[AXES] = {~0U, ~0U, ~0U};
    p.length = extent < native ? extent : native;
    p.vectors = extent / p.length;
    p.lines = matrix_extent(c, p.across_axis);
    p.blocks = matrix_extent(c, AXIS_BLOCK);
    p.depth = matrix_extent(&p.product.layouts[MATRIX_A], AXIS_COLUMN);
    p.across_lanes = matrix_locate(&p.product.layouts[p.across], last).lane + 1;
    return p;
}

LLVMValueRef matrix_collect(struct unit *unit, const LLVMValueRef *sources,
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

static LLVMValueRef address_in(const struct matrix_plan *p, LLVMValueRef buffer,
                               LLVMValueRef index) {
    return LLVMBuildInBoundsGEP2(p->unit->builder, p->element, buffer, &index, 1, "");
}

static LLVMValueRef offset_in(const struct matrix_plan *p, LLVMValueRef buffer, unsigned index) {
    return address_in(p, buffer, ir_integer(p->unit->i64, index));
}

static LLVMValueRef aligned(const struct matrix_plan *p, LLVMValueRef access) {
    const unsigned bytes = (unsigned)stored_bytes(p->unit, accessed_type(access));
    LLVMSetAlignment(access, bytes < BUFFER_ALIGNMENT ? bytes : BUFFER_ALIGNMENT);
    return access;
}

void matrix_store(const struct matrix_plan *plan, LLVMValueRef vector, LLVMValueRef buffer,
                  unsigned index) {
    aligned(plan, LLVMBuildStore(plan->unit->builder, vector, offset_in(plan, buffer, index)));
}

static LLVMValueRef load_vector(const struct matrix_plan *p, LLVMValueRef buffer, unsigned index,
                                unsigned length) {
    return aligned(p, LLVMBuildLoad2(p->unit->builder, LLVMVectorType(p->element, length),
                                     offset_in(p, buffer, index), ""));
}

/* What an index along one axis of the `across` operand adds to the place in its buffer. */
static unsigned across_offset(const struct matrix_plan *p, enum matrix_axis axis, unsigned index) {
    const struct matrix_place step = matrix_step(p->product.layouts[p->across].bits[axis], index);
    return step.element * p->across_lanes + step.lane;
}

/* The same for a depth that is not constant: from a table, unless the steps are all alike. */
static LLVMValueRef across_offset_of_depth(const struct matrix_plan *p, LLVMValueRef k) {
    struct unit *unit = p->unit;
    const unsigned step = across_offset(p, p->along_axis, 1);
    LLVMValueRef *offsets = unit_alloc(unit, p->depth, sizeof(LLVMValueRef));
    bool is_even = true;
    for (unsigned i = 0; i < p->depth; i++) {
        offsets[i] = ir_integer(unit->i64, across_offset(p, p->along_axis, i));
        is_even &= across_offset(p, p->along_axis, i) == i * step;
    }
    if (is_even) return LLVMBuildMul(unit->builder, k, ir_integer(unit->i64, step), "");
    LLVMValueRef table = LLVMAddGlobal(unit->module, LLVMArrayType2(unit->i64, p->depth), "depths");
    LLVMSetInitializer(table, LLVMConstArray2(unit->i64, offsets, p->depth));
    LLVMSetGlobalConstant(table, true);
    LLVMSetLinkage(table, LLVMPrivateLinkage);
    return LLVMBuildLoad2(unit->builder, unit->i64,
                          LLVMBuildInBoundsGEP2(unit->builder, unit->i64, table, &k, 1, ""), "");
}

/* Some lines and vectors of one block of C. */
struct patch {
    LLVMValueRef function;
    unsigned block, first_line, lines, first_vector, vectors;
    LLVMValueRef sums[MAX_PATCH];
};

static LLVMValueRef multiply_add(const struct matrix_plan *p, LLVMValueRef a, LLVMValueRef b,
                                 LLVMValueRef c) {
    struct unit *unit = p->unit;
    if (!unit->options.has_fma && format_multiplies_exactly(p->product.formats[MATRIX_A]))
        return LLVMBuildFAdd(unit->builder, LLVMBuildFMul(unit->builder, a, b, ""), c, "");
    LLVMTypeRef type = LLVMTypeOf(c);
    return ir_call_intrinsic(unit, "llvm.fma", &type, 1, (LLVMValueRef[]){a, b, c}, 3);
}

/* Adds the products at one depth. With several in a turn of the loop, LLVM would load factors early
 * and spill them. */
static void add_step(const struct matrix_plan *p, struct patch *patch, LLVMValueRef k) {
    LLVMBuilderRef builder = p->unit->builder;
    LLVMValueRef row = ir_integer(p->unit->i64, (uint64_t)p->vectors * p->length),
                 vectors[PATCH_VECTORS];
    LLVMValueRef along =
        address_in(p, LLVMGetParam(patch->function, p->along), LLVMBuildMul(builder, k, row, ""));
    LLVMValueRef across =
        address_in(p, LLVMGetParam(patch->function, p->across), across_offset_of_depth(p, k));
    for (unsigned v = 0; v < patch->vectors; v++) {
        const unsigned at = patch->block * p->depth * p->vectors + patch->first_vector + v;
        vectors[v] = load_vector(p, along, at * p->length, p->length);
    }
    for (unsigned line = 0; line < patch->lines; line++) {
        const unsigned at = across_offset(p, AXIS_BLOCK, patch->block) +
                            across_offset(p, p->across_axis, patch->first_line + line);
        LLVMValueRef factor = LLVMBuildLoad2(builder, p->element, offset_in(p, across, at), "");
        factor = vector_splat(p->unit, factor, p->length);
        for (unsigned v = 0; v < patch->vectors; v++) {
            LLVMValueRef *sum = &patch->sums[line * patch->vectors + v];
            *sum = multiply_add(p, factor, vectors[v], *sum);
        }
    }
}

static LLVMBasicBlockRef append_block(const struct matrix_plan *p, LLVMValueRef function) {
    return LLVMAppendBasicBlockInContext(p->unit->context, function, "");
}

static void add_in_loop(const struct matrix_plan *p, struct patch *patch) {
    LLVMBuilderRef builder = p->unit->builder;
    LLVMTypeRef counter = p->unit->i64;
    LLVMBasicBlockRef before = LLVMGetInsertBlock(builder), body = append_block(p, patch->function);
    LLVMBasicBlockRef after = append_block(p, patch->function);
    LLVMBuildBr(builder, body);
    LLVMPositionBuilderAtEnd(builder, body);
    LLVMValueRef phis[MAX_PATCH], k = LLVMBuildPhi(builder, counter, "");
    const unsigned count = patch->lines * patch->vectors;
    for (unsigned i = 0; i < count; i++) {
        phis[i] = LLVMBuildPhi(builder, LLVMTypeOf(patch->sums[i]), "");
        LLVMAddIncoming(phis[i], &patch->sums[i], &before, 1);
        patch->sums[i] = phis[i];
    }
    add_step(p, patch, k);
    LLVMValueRef next = LLVMBuildNUWAdd(builder, k, ir_integer(counter, 1), "");
    LLVMBuildCondBr(builder,
                    LLVMBuildICmp(builder, LLVMIntNE, next, ir_integer(counter, p->depth), ""),
                    body, after);
    LLVMAddIncoming(k, (LLVMValueRef[]){LLVMConstNull(counter), next},
                    (LLVMBasicBlockRef[]){before, body}, 2);
    for (unsigned i = 0; i < count; i++) LLVMAddIncoming(phis[i], &patch->sums[i], &body, 1);
    LLVMPositionBuilderAtEnd(builder, after);
}

/* Where the i-th of a patch's sums has its element `along` in C's buffer. */
static unsigned index_of_sum(const struct matrix_plan *p, const struct patch *patch, unsigned i,
                             unsigned along) {
    unsigned index[AXES] = {[AXIS_BLOCK] = patch->block};
    index[p->across_axis] = patch->first_line + i / patch->vectors;
    index[p->along_axis] = (patch->first_vector + i % patch->vectors) * p->length + along;
    const struct matrix_place place = matrix_locate(&p->product.layouts[MATRIX_C], index);
    return place.element * p->unit->options.warp_size + place.lane;
}

/* A patch fills whole vectors of C's buffer, though in NVIDIA's layouts in another order. */
static void multiply_patch(const struct matrix_plan *p, struct patch patch) {
    enum { MAX_VECTORS = 32 * MATRIX_MAX_LANES / 2 };
    LLVMValueRef c = LLVMGetParam(patch.function, MATRIX_C), stored[MAX_VECTORS] = {NULL};
    struct matrix_place *sources = unit_alloc(p->unit, (size_t)MAX_VECTORS * 2, sizeof *sources);
    for (unsigned i = 0; i < patch.lines * patch.vectors; i++) {
        struct matrix_place places[MAX_WIDTH];
        for (unsigned along = 0; along < p->length; along++) {
            const unsigned index = index_of_sum(p, &patch, i, along), at = index / p->length;
            if (!stored[at]) stored[at] = load_vector(p, c, at * p->length, p->length);
            places[along] = (struct matrix_place){index % p->length, at};
            sources[index] = (struct matrix_place){along, i};
        }
        patch.sums[i] = matrix_collect(p->unit, stored, places, p->length);
    }
    if (p->depth > 1)
        add_in_loop(p, &patch);
    else
        add_step(p, &patch, LLVMConstNull(p->unit->i64));
    for (unsigned at = 0; at < MAX_VECTORS; at++)
        if (stored[at])
            matrix_store(
                p, matrix_collect(p->unit, patch.sums, &sources[(size_t)at * p->length], p->length),
                c, at * p->length);
}

/* The sums take three quarters of the registers, and leave the rest to the factors. */
static void multiply_all(const struct matrix_plan *p, LLVMValueRef function) {
    const unsigned spare = p->unit->options.isa->vector_registers * 3 / 4;
    struct patch patch = {function,
                          .vectors = p->vectors < PATCH_VECTORS ? p->vectors : PATCH_VECTORS};
    const unsigned most_lines = (spare < MAX_PATCH ? spare : MAX_PATCH) / patch.vectors;
    for (patch.block = 0; patch.block < p->blocks; patch.block++) {
        for (patch.first_line = 0; patch.first_line < p->lines; patch.first_line += patch.lines) {
            const unsigned left = p->lines - patch.first_line;
            patch.lines = left < most_lines ? left : most_lines;
            if (left > most_lines && left < most_lines * 3 / 2) patch.lines = left / 2;
            for (patch.first_vector = 0; patch.first_vector < p->vectors;
                 patch.first_vector += patch.vectors)
                multiply_patch(p, patch);
        }
    }
}

/* Unless all lanes are active, keeps a copy of C to take the others' sums from. */
static void multiply_under_mask(const struct matrix_plan *p, LLVMValueRef function,
                                LLVMValueRef plain) {
    struct unit *unit = p->unit;
    LLVMBuilderRef builder = unit->builder;
    const unsigned lanes = unit->options.warp_size,
                   count = matrix_elements_per_lane(&p->product.layouts[MATRIX_C]);
    LLVMValueRef arguments[MATRIX_OPERANDS + 1];
    LLVMGetParams(function, arguments);
    LLVMValueRef c = arguments[MATRIX_C],
                 kept = LLVMBuildAlloca(builder,
                                        LLVMArrayType2(p->element, (uint64_t)count * lanes), "");
    LLVMSetAlignment(kept, BUFFER_ALIGNMENT);
    LLVMValueRef bits = LLVMBuildTruncOrBitCast(builder, arguments[MATRIX_OPERANDS],
                                                LLVMIntTypeInContext(unit->context, lanes), "");
    LLVMBasicBlockRef all = append_block(p, function), some = append_block(p, function);
    LLVMBuildCondBr(builder, LLVMBuildIsNull(builder, LLVMBuildNot(builder, bits, ""), ""), all,
                    some);
    LLVMPositionBuilderAtEnd(builder, all);
    ir_call(unit, plain, arguments, MATRIX_OPERANDS);
    LLVMBuildRetVoid(builder);

    LLVMPositionBuilderAtEnd(builder, some);
    LLVMBuildMemCpy(builder, kept, BUFFER_ALIGNMENT, c, BUFFER_ALIGNMENT,
                    ir_integer(unit->i64, allocated_bytes(unit, kept)));
    ir_call(unit, plain, arguments, MATRIX_OPERANDS);
    LLVMValueRef mask = LLVMBuildBitCast(builder, bits, LLVMVectorType(unit->i1, lanes), "");
    for (unsigned at = 0; at < count * lanes; at += lanes)
        matrix_store(p,
                     LLVMBuildSelect(builder, mask, load_vector(p, c, at, lanes),
                                     load_vector(p, kept, at, lanes), ""),
                     c, at);
}

LLVMValueRef matrix_function(const struct matrix_plan *plan, LLVMValueRef call, bool is_masked) {
    struct unit *unit = plan->unit;
    const char *name =
        unit_format(unit, "%s.%s", is_masked ? "masked" : "warp", ir_name(ir_callee(call)));
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    if (function) return function;
    LLVMValueRef plain = is_masked ? matrix_function(plan, call, false) : NULL;
    LLVMTypeRef parameters[] = {unit->ptr, unit->ptr, unit->ptr, unit->i64};
    function = LLVMAddFunction(
        unit->module, name,
        LLVMFunctionType(unit->void_type, parameters, MATRIX_OPERANDS + is_masked, false));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    cpu_set_function_target(unit, function);
    ir_add_attribute(function, IR_FUNCTION, "noinline", 0);
    for (unsigned i = 0; i < MATRIX_OPERANDS; i++) ir_add_attribute(function, i + 1, "noalias", 0);
    LLVMBasicBlockRef here = LLVMGetInsertBlock(unit->builder);
    LLVMPositionBuilderAtEnd(unit->builder, append_block(plan, function));
    if (is_masked)
        multiply_under_mask(plan, function, plain);
    else
        multiply_all(plan, function);
    LLVMBuildRetVoid(unit->builder);
    LLVMPositionBuilderAtEnd(unit->builder, here);
    return function;
}
