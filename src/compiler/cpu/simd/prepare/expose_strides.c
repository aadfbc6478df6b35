/* Rewrites index arithmetic so that more addresses are linear without a check.
 *
 *     sext(t + n), no overflow         becomes    sext(t) + sext(n)
 *     for (i = t % m; ...; i += n)     becomes    for (k = 0; ...; k += n) i = t % m + k
 *
 * The first needs an aligned index such as t, whose extension is exact. The second helps since a
 * guess does not survive a phi. Needs numbered lanes. Leaves no dead code, and simplified loops in
 * LCSSA form. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

/* Deeper expressions are rare, and each level is computed a second time. */
enum { MAX_DEPTH = 6 };

static bool extends_unchecked(const struct shapes *shapes, LLVMValueRef value) {
    struct shape shape = shape_of(shapes, value);
    unsigned offset_bits;
    return shape.kind == SHAPE_LINEAR && shape_is_aligned(shapes, shape, &offset_bits) &&
           offset_bits < integer_bits(LLVMTypeOf(value));
}

static bool distributes(const struct shapes *shapes, LLVMValueRef value, bool is_signed,
                        unsigned depth) {
    if (extends_unchecked(shapes, value)) return true;
    return depth < MAX_DEPTH && cannot_overflow(value, is_signed) &&
           distributes(shapes, LLVMGetOperand(value, 0), is_signed, depth + 1) &&
           distributes(shapes, LLVMGetOperand(value, 1), is_signed, depth + 1);
}

static LLVMValueRef distribute(const struct shapes *shapes, LLVMValueRef value, bool is_signed,
                               LLVMTypeRef type) {
    LLVMBuilderRef builder = shapes->unit->builder;
    if (extends_unchecked(shapes, value))
        return LLVMBuildIntCast2(builder, value, type, is_signed, "");
    LLVMValueRef a = distribute(shapes, LLVMGetOperand(value, 0), is_signed, type);
    LLVMValueRef b = distribute(shapes, LLVMGetOperand(value, 1), is_signed, type);
    return LLVMBuildBinOp(builder, is_addition(value) ? LLVMAdd : opcode_of(value), a, b, "");
}

static void move_extensions_in(const struct shapes *shapes) {
    struct unit *unit = shapes->unit;
    struct values instructions = ir_instructions(unit, unit->kernel);
    /* Users first: what replaces an extension has no shape yet. */
    for (size_t i = instructions.count; i-- > 0;) {
        LLVMValueRef cast = instructions.items[i];
        LLVMOpcode opcode = opcode_of(cast);
        if (opcode != LLVMSExt && opcode != LLVMZExt) continue;
        struct shape shape = shape_of(shapes, cast);
        LLVMValueRef narrow = LLVMGetOperand(cast, 0);
        if (!shape.checked_here || shape_of(shapes, narrow).guessed) continue;
        bool is_signed = extends_sign(cast) && distributes(shapes, narrow, true, 0);
        if (!is_signed && (opcode == LLVMSExt || !distributes(shapes, narrow, false, 0))) continue;
        ir_position_before(unit, cast);
        LLVMReplaceAllUsesWith(cast, distribute(shapes, narrow, is_signed, LLVMTypeOf(cast)));
    }
}

static void split_counter(const struct shapes *shapes, const struct cfg_loop *loop,
                          LLVMValueRef phi) {
    struct unit *unit = shapes->unit;
    LLVMBuilderRef builder = unit->builder;
    struct recurrence counter = recurrence_of(loop, phi);
    LLVMValueRef first = counter.first, step = counter.step;
    if (!step || !is_uniform(shapes, step)) return;
    bool is_pointer = LLVMTypeOf(phi) == unit->ptr;
    struct shape start = shape_of(shapes, first);
    if (!start.guessed && !(is_pointer && start.kind == SHAPE_VARYING)) return;

    ir_position_before(unit, phi);
    LLVMValueRef count = LLVMBuildPhi(builder, LLVMTypeOf(step), "");
    ir_position_before(unit, counter.next);
    LLVMValueRef incoming[] = {LLVMConstNull(LLVMTypeOf(step)),
                               LLVMBuildAdd(builder, count, step, "")};
    LLVMAddIncoming(count, incoming, (LLVMBasicBlockRef[]){counter.preheader, loop->last->ref}, 2);
    ir_position_after_phis(unit, loop->header->ref);
    LLVMReplaceAllUsesWith(phi, is_pointer ? LLVMBuildGEP2(builder, unit->i8, first, &count, 1, "")
                                           : LLVMBuildAdd(builder, first, count, ""));
}

static void split_counters(const struct shapes *shapes) {
    for (unsigned i = 0; i < shapes->cfg.count; i++) {
        const struct cfg_block *block = shapes->cfg.blocks[i];
        if (!cfg_is_header(block)) continue;
        for (LLVMValueRef phi = LLVMGetFirstInstruction(block->ref); LLVMIsAPHINode(phi);
             phi = LLVMGetNextInstruction(phi))
            split_counter(shapes, block->loop, phi);
    }
}

static bool rewrite(struct unit *unit, void (*change)(const struct shapes *)) {
    if (!pass_run_llvm_on_function(unit, unit->kernel, "early-cse," SIMD_TIDY)) return false;
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    change(&shapes);
    shapes_free(&shapes);
    return true;
}

bool simd_expose_strides(struct unit *unit) {
    return rewrite(unit, move_extensions_in) && rewrite(unit, split_counters) &&
           pass_run_llvm_on_function(unit, unit->kernel, "early-cse," SIMD_TIDY);
}
