/* Widens the checker's accesses, each into the cheapest hook that its address's shape allows.
 *
 *     x = access(&a[t])       becomes    x = the vector at load_row(&a[t0])
 *     x = access(&a[n])       becomes    x = *load_one(&a[n])
 *     x = access(&a[k[t]])    becomes    frame.addresses = all;  lanes(&frame);  x = frame.values
 *
 * A read that cannot race needs no hook if it is within bounds and written. Needs a gang that is
 * one warp. */
#include "base/memory.h"
#include "compiler/cpu/common/gang_hooks.h"
#include "compiler/cpu/common/weights.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

enum { COMMON_ARGUMENTS = 5, MAX_OWN_ARGUMENTS = 3 };

struct checked_access {
    LLVMValueRef call, pointer;
    LLVMValueRef threads, site, frame, variable;
    LLVMTypeRef type;
    uint64_t bytes;
    enum check_gang_use use;
    struct shape shape; /* of the address */
};

static LLVMValueRef frame_of(struct widener *w) {
    if (w->check_frame) return w->check_frame;
    LLVMBasicBlockRef here = LLVMGetInsertBlock(w->builder);
    LLVMPositionBuilderBefore(w->builder, LLVMGetFirstInstruction(w->entry));
    w->check_frame =
        LLVMBuildAlloca(w->builder, LLVMArrayType2(w->unit->i8, sizeof(struct check_frame)), "");
    LLVMSetAlignment(w->check_frame, CACHE_LINE_BYTES);
    LLVMPositionBuilderAtEnd(w->builder, here);
    return w->check_frame;
}

/* The first active lane's. */
static LLVMValueRef common_value(struct widener *w, LLVMValueRef source) {
    if (is_uniform(&w->shapes, source)) return base_of(w, source, 0);
    return LLVMBuildExtractElement(w->builder, vector_of(w, source), mask_first(w, w->mask), "");
}

static LLVMValueRef active_lanes(struct widener *w) {
    return LLVMBuildZExtOrBitCast(w->builder, mask_bits(w, w->mask), w->unit->i64, "");
}

struct hook_call {
    const char *name;
    LLVMTypeRef result;
    LLVMValueRef lanes;
    LLVMValueRef own[MAX_OWN_ARGUMENTS]; /* null after the last */
};

static LLVMValueRef call_hook(struct widener *w, const struct checked_access *access,
                              struct hook_call call) {
    LLVMValueRef arguments[COMMON_ARGUMENTS + MAX_OWN_ARGUMENTS] = {
        access->threads, access->site, access->frame, access->variable, call.lanes};
    LLVMTypeRef types[COUNT_OF(arguments)];
    unsigned count = COMMON_ARGUMENTS;
    for (unsigned i = 0; i < MAX_OWN_ARGUMENTS && call.own[i]; i++)
        arguments[count++] = call.own[i];
    for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(arguments[i]);
    LLVMValueRef hook =
        ir_declare(w->unit, call.name, LLVMFunctionType(call.result, types, count, false));
    ir_add_attribute(hook, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(hook, IR_FUNCTION, "nonlazybind", 0);
    return ir_call(w->unit, hook, arguments, count);
}

static LLVMValueRef moved(struct widener *w, LLVMValueRef pointer, uint64_t bytes) {
    LLVMValueRef step = ir_integer(w->unit->i64, bytes);
    return LLVMBuildGEP2(w->builder, w->unit->i8, pointer, &step, 1, "");
}

static LLVMValueRef values_in(struct widener *w, const struct checked_access *access) {
    return ir_offset(w->unit, access->frame, offsetof(struct check_frame, values));
}

static LLVMValueRef load_unaligned(struct widener *w, LLVMTypeRef type, LLVMValueRef address) {
    LLVMValueRef load = LLVMBuildLoad2(w->builder, type, address, "");
    LLVMSetAlignment(load, 1);
    return load;
}

static void store_unaligned(struct widener *w, LLVMValueRef value, LLVMValueRef address) {
    LLVMSetAlignment(LLVMBuildStore(w->builder, value, address), 1);
}

static void store_values(struct widener *w, const struct checked_access *access) {
    LLVMValueRef wide = vector_of(w, LLVMGetOperand(access->call, GANG_VALUE));
    unsigned leaves = leaf_count(access->type);
    if (leaves > 1) {
        LLVMValueRef parts[4];
        unsigned picks[MAX_ELEMENTS];
        for (unsigned i = 0; i < COUNT_OF(parts); i++) parts[i] = wide_leaf(w, wide, i % leaves);
        for (unsigned i = 0; i < leaves * w->width; i++)
            picks[i] = (i % leaves * w->width) + (i / leaves);
        wide = vector_pick(w->unit, vector_join(w->unit, parts, COUNT_OF(parts)), NULL, picks,
                           leaves * w->width);
    }
    store_unaligned(w, wide, values_in(w, access));
}

/* Each of `count` rows has its elements one after the other, or one for all its lanes. */
static LLVMValueRef load_values(struct widener *w, const struct checked_access *access,
                                const LLVMValueRef *starts, unsigned count, bool one_for_all) {
    unsigned leaves = leaf_count(access->type), length = w->width / count;
    LLVMTypeRef row_type =
        LLVMVectorType(ir_scalar_type(access->type), leaves * (one_for_all ? 1 : length));
    LLVMValueRef rows[MAX_ROWS], parts[MAX_ROWS];
    for (unsigned row = 0; row < count; row++) rows[row] = load_unaligned(w, row_type, starts[row]);
    LLVMValueRef wide = LLVMGetPoison(wide_type(w, access->type));
    for (unsigned leaf = 0; leaf < leaves; leaf++) {
        for (unsigned row = 0; row < count; row++)
            parts[row] =
                vector_strided(w->unit, rows[row], leaf, one_for_all ? 0 : (int)leaves, length);
        LLVMValueRef joined = vector_join(w->unit, parts, count);
        wide = leaves == 1 ? joined : wide_with_leaf(w, wide, leaf, joined);
    }
    return wide;
}

static LLVMValueRef access_by_lanes(struct widener *w, const struct checked_access *access) {
    struct unit *unit = w->unit;
    store_unaligned(w, vector_of(w, access->pointer), access->frame);
    if (access->use == CHECK_GANG_ADD) {
        call_hook(w, access,
                  (struct hook_call){"anyhip_check_add_lanes", unit->void_type,
                                     .lanes = active_lanes(w)});
        return load_unaligned(w, wide_type(w, unit->ptr), access->frame);
    }
    call_hook(w, access,
              (struct hook_call){"anyhip_check_lanes",
                                 unit->void_type,
                                 active_lanes(w),
                                 {ir_integer(unit->i32, access->use)}});
    LLVMValueRef values = values_in(w, access);
    return LLVMGetFirstUse(access->call) ? load_values(w, access, &values, 1, false) : NULL;
}

/* Gives where the row's elements can be read. */
static LLVMValueRef call_for_row(struct widener *w, const struct checked_access *access,
                                 unsigned row, unsigned length) {
    struct unit *unit = w->unit;
    LLVMValueRef use = ir_integer(unit->i32, access->use), count = ir_integer(unit->i32, length);
    LLVMValueRef start = base_of(w, access->pointer, row);
    LLVMValueRef lanes =
        LLVMBuildAnd(w->builder, active_lanes(w),
                     ir_integer(unit->i64, UINT64_MAX >> (64 - length) << (row * length)), "");
    if (access->shape.stride == 0)
        return call_hook(
            w, access, (struct hook_call){"anyhip_check_load_one", unit->ptr, lanes, {start, use}});
    uint64_t lead = access->bytes * row * length;
    LLVMValueRef origin = moved(w, start, -lead);
    struct hook_call call = {"anyhip_check_look_at_row", unit->ptr, lanes, {origin, count, use}};
    if (access->use == CHECK_GANG_STORE)
        return call_hook(
            w, access,
            (struct hook_call){"anyhip_check_store_row", unit->void_type, lanes, {origin}});
    if (access->use == CHECK_GANG_LOAD)
        call = (struct hook_call){"anyhip_check_load_row", unit->ptr, lanes, {origin, count}};
    return moved(w, call_hook(w, access, call), lead);
}

static LLVMValueRef load_field(struct widener *w, LLVMTypeRef type, LLVMValueRef record,
                               size_t offset) {
    LLVMValueRef load = LLVMBuildLoad2(w->builder, type, ir_offset(w->unit, record, offset), "");
    return LLVMBuildZExtOrBitCast(w->builder, load, w->unit->i64, "");
}

/* Whether these bytes of a shared variable are within it, aligned and written. */
static LLVMValueRef is_readable(struct widener *w, const struct checked_access *access,
                                LLVMValueRef start, uint64_t bytes) {
    struct unit *unit = w->unit;
    LLVMBuilderRef builder = w->builder;
    LLVMValueRef zero = LLVMConstNull(unit->i64), wanted = ir_integer(unit->i64, bytes);
    LLVMValueRef size =
        load_field(w, unit->i64, access->site, offsetof(struct check_site, variable_bytes));
    size = LLVMBuildSelect(
        builder,
        LLVMBuildICmp(builder, LLVMIntEQ, size, ir_integer(unit->i64, CHECK_DYNAMIC_BYTES), ""),
        load_field(w, unit->i64, access->threads, 0), size, "");
    LLVMValueRef inside = LLVMBuildFreeze(
        builder, LLVMBuildPtrDiff2(builder, unit->i8, start, access->variable, ""), "");
    LLVMValueRef low_bits = LLVMBuildSub(
        builder, load_field(w, unit->i32, access->site, offsetof(struct check_site, alignment)),
        ir_integer(unit->i64, 1), "");
    LLVMValueRef fits = both(
        w, LLVMBuildICmp(builder, LLVMIntULE, wanted, size, ""),
        LLVMBuildICmp(builder, LLVMIntULE, inside, LLVMBuildSub(builder, size, wanted, ""), ""));
    LLVMValueRef address =
        LLVMBuildAdd(builder, LLVMBuildPtrToInt(builder, access->variable, unit->i64, ""),
                     LLVMBuildSelect(builder, fits, inside, zero, ""), "");
    LLVMValueRef granule = ir_integer(unit->i64, CHECK_STATE_BYTES);
    LLVMValueRef odd = LLVMBuildOr(builder, LLVMBuildAnd(builder, inside, low_bits, ""),
                                   LLVMBuildURem(builder, address, granule, ""), "");
    LLVMValueRef state =
        LLVMBuildAdd(builder, load_field(w, unit->i64, access->threads, sizeof(uint64_t)),
                     LLVMBuildUDiv(builder, address, granule, ""), "");
    LLVMTypeRef type = LLVMVectorType(unit->i8, (unsigned)(bytes / CHECK_STATE_BYTES));
    LLVMValueRef states = load_unaligned(w, type, LLVMBuildIntToPtr(builder, state, unit->ptr, ""));
    LLVMValueRef written =
        mask_all(w, LLVMBuildICmp(builder, LLVMIntEQ, states, LLVMConstAllOnes(type), ""));
    return both(w, both(w, fits, LLVMBuildIsNull(builder, odd, "")), written);
}

static LLVMValueRef access_row(struct widener *w, const struct checked_access *access, unsigned row,
                               unsigned length) {
    uint64_t bytes = access->bytes * (access->shape.stride ? length : 1);
    if (access->use != CHECK_GANG_UNCONTESTED || bytes % CHECK_STATE_BYTES)
        return call_for_row(w, access, row, length);
    LLVMValueRef start = base_of(w, access->pointer, row);
    struct likely_choice choice =
        choice_begin_weighted(w, is_readable(w, access, start, bytes), WEIGHT_NEARLY_ALWAYS);
    choice_else(w, &choice, start);
    return choice_end(w, &choice, call_for_row(w, access, row, length));
}

static LLVMValueRef access_by_rows(struct widener *w, const struct checked_access *access) {
    unsigned count = access->shape.stride == 0 && !access->shape.rows_differ ? 1 : w->rows;
    LLVMValueRef starts[MAX_ROWS];
    for (unsigned row = 0; row < count; row++)
        starts[row] = access_row(w, access, row, w->width / count);
    if (!LLVMGetFirstUse(access->call)) return NULL;
    if (shape_of(&w->shapes, access->call).kind != SHAPE_LINEAR)
        return load_values(w, access, starts, count, access->shape.stride == 0);
    for (unsigned row = 0; row < count; row++)
        wide_of(w, access->call)->bases[row] = load_unaligned(w, access->type, starts[row]);
    return NULL;
}

/* Lanes that store to the same bytes are found only by the hook that sees all addresses. */
static LLVMValueRef rows_are_apart(struct widener *w, const struct checked_access *access) {
    LLVMValueRef apart = NULL;
    for (unsigned row = 1; row < w->rows; row++) {
        LLVMValueRef end =
            moved(w, base_of(w, access->pointer, row - 1), access->bytes * w->row_length);
        apart =
            both(w, apart,
                 LLVMBuildICmp(w->builder, LLVMIntUGE, base_of(w, access->pointer, row), end, ""));
    }
    return apart;
}

static LLVMValueRef access_by_shape(struct widener *w, const struct checked_access *access) {
    bool reads = gang_access_reads(access->call);
    bool by_rows =
        access->shape.stride == (int64_t)access->bytes || (reads && !access->shape.stride);
    if (access->shape.kind != SHAPE_LINEAR || !by_rows || access->use == CHECK_GANG_ADD)
        return access_by_lanes(w, access);
    LLVMValueRef condition =
        both(w, wide_of(w, access->pointer)->check, reads ? NULL : rows_are_apart(w, access));
    if (!condition) return access_by_rows(w, access);
    struct likely_choice choice = choice_begin(w, LLVMBuildFreeze(w->builder, condition, ""));
    choice_else(w, &choice, access_by_rows(w, access));
    return choice_end(w, &choice, access_by_lanes(w, access));
}

void widen_checked_access(struct widener *w, LLVMValueRef call) {
    bool reads = gang_access_reads(call);
    struct checked_access access = {
        .call = call,
        .pointer = LLVMGetOperand(call, GANG_POINTER),
        .threads = common_value(w, LLVMGetOperand(call, GANG_THREADS)),
        .site = common_value(w, LLVMGetOperand(call, GANG_SITE)),
        .frame = frame_of(w),
        .variable = common_value(w, LLVMGetOperand(call, GANG_VARIABLE)),
        .type = LLVMTypeOf(reads ? call : LLVMGetOperand(call, GANG_VALUE)),
        .use = gang_access_use(call),
    };
    access.bytes = stored_bytes(w->unit, access.type);
    access.shape = shape_of(&w->shapes, access.pointer);
    if (!reads) store_values(w, &access);
    LLVMValueRef value = access_by_shape(w, &access);
    if (value) define_vector(w, call, value);
}

void widen_gang_hook(struct widener *w, LLVMValueRef call) {
    LLVMValueRef copy = LLVMInstructionClone(call);
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        LLVMSetOperand(copy, i, common_value(w, LLVMGetOperand(call, i)));
    LLVMInsertIntoBuilder(w->builder, copy);
    define_uniform(w, call, copy);
}
