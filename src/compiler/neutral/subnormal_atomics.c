/* Takes the sum out of an atomic addition where a subnormal number could matter.
 *
 *     atomicrmw fadd p, v   becomes   if (|v| is not tiny) atomicrmw fadd p, v
 *                                     else swap *p for *p + v, until that succeeds
 *
 * A term that is not tiny hides a subnormal number in memory, and cannot cancel down to one. */
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/neutral/subnormals.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>
#include <math.h>

/* More than a double has digits, so it serves every type; in half, every term is then tiny. */
enum { TINY_BINADES = 56 };

struct sum_expansion {
    struct unit *unit;
    LLVMValueRef atomic, function, address, term;
    LLVMTypeRef bits;
};

static LLVMBasicBlockRef add_block(const struct sum_expansion *self) {
    return LLVMAppendBasicBlockInContext(self->unit->context, self->function, "");
}

static LLVMValueRef build_is_tiny(const struct sum_expansion *self, double smallest_normal) {
    struct unit *unit = self->unit;
    LLVMValueRef term = self->term;
    LLVMTypeRef type = LLVMTypeOf(term);
    if (type != ir_scalar_type(type)) return ir_integer(unit->i1, 1);
    return LLVMBuildFCmp(unit->builder, LLVMRealOLT,
                         ir_call_intrinsic(unit, "llvm.fabs", &type, 1, &term, 1),
                         LLVMConstReal(type, ldexp(smallest_normal, TINY_BINADES)), "");
}

static void build_plain(const struct sum_expansion *self) {
    LLVMValueRef copy = LLVMInstructionClone(self->atomic);
    LLVMSetOperand(copy, 0, self->address);
    LLVMSetOperand(copy, 1, self->term);
    LLVMInstructionSetDebugLoc(copy, NULL);
    LLVMInsertIntoBuilder(self->unit->builder, copy);
    LLVMBuildRet(self->unit->builder, copy);
}

static LLVMValueRef build_first_read(const struct sum_expansion *self) {
    LLVMValueRef load = LLVMBuildLoad2(self->unit->builder, self->bits, self->address, "");
    LLVMSetOrdering(load, LLVMAtomicOrderingMonotonic);
    LLVMSetAtomicSyncScopeID(load, LLVMGetAtomicSyncScopeID(self->atomic));
    LLVMSetAlignment(load, LLVMGetAlignment(self->atomic));
    return load;
}

/* Most tiny terms are zero or vanish in the sum, and then no swap is needed. */
static void build_loop(const struct sum_expansion *self) {
    LLVMBuilderRef builder = self->unit->builder;
    LLVMValueRef seen[] = {build_first_read(self), NULL};
    LLVMBasicBlockRef from[] = {LLVMGetInsertBlock(builder), add_block(self)};
    LLVMBasicBlockRef again = add_block(self);
    LLVMBasicBlockRef done = add_block(self);
    LLVMBuildBr(builder, again);

    LLVMPositionBuilderAtEnd(builder, again);
    LLVMValueRef expected = LLVMBuildPhi(builder, self->bits, "");
    LLVMValueRef old = LLVMBuildBitCast(builder, expected, LLVMTypeOf(self->term), "");
    const bool adds = LLVMGetAtomicRMWBinOp(self->atomic) == LLVMAtomicRMWBinOpFAdd;
    LLVMValueRef sum = LLVMBuildBinOp(builder, adds ? LLVMFAdd : LLVMFSub, old, self->term, "");
    sum = LLVMBuildBitCast(builder, sum, self->bits, "");
    const LLVMAtomicOrdering ordering = LLVMGetOrdering(self->atomic);
    LLVMBuildCondBr(builder,
                    ordering == LLVMAtomicOrderingMonotonic
                        ? LLVMBuildICmp(builder, LLVMIntEQ, sum, expected, "")
                        : ir_integer(self->unit->i1, 0),
                    done, from[1]);

    LLVMPositionBuilderAtEnd(builder, from[1]);
    LLVMValueRef swap = LLVMBuildAtomicCmpXchgSyncScope(builder, self->address, expected, sum,
                                                        ordering, LLVMAtomicOrderingMonotonic,
                                                        LLVMGetAtomicSyncScopeID(self->atomic));
    seen[1] = LLVMBuildExtractValue(builder, swap, 0, "");
    LLVMAddIncoming(expected, seen, from, 2);
    LLVMBuildCondBr(builder, LLVMBuildExtractValue(builder, swap, 1, ""), done, again);

    LLVMPositionBuilderAtEnd(builder, done);
    LLVMBuildRet(builder, old);
}

static void build_body(const struct sum_expansion *self, double smallest_normal) {
    LLVMBuilderRef builder = self->unit->builder;
    LLVMPositionBuilderAtEnd(builder, add_block(self));
    LLVMSetCurrentDebugLocation2(builder, NULL);
    LLVMBasicBlockRef plain = add_block(self);
    LLVMBasicBlockRef tiny = add_block(self);
    LLVMBuildCondBr(builder, build_is_tiny(self, smallest_normal), tiny, plain);
    LLVMPositionBuilderAtEnd(builder, plain);
    build_plain(self);
    LLVMPositionBuilderAtEnd(builder, tiny);
    build_loop(self);
}

LLVMValueRef subnormals_expand_atomic_sum(struct unit *unit, LLVMValueRef atomic,
                                          double smallest_normal) {
    LLVMTypeRef types[] = {unit->ptr, LLVMTypeOf(atomic)};
    LLVMValueRef function = LLVMAddFunction(unit->module, NEUTRAL_OWN_PREFIX "atomic_sum",
                                            LLVMFunctionType(types[1], types, 2, false));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    const unsigned bits =
        (unsigned)LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), types[1]);
    const struct sum_expansion self = {unit,
                                       atomic,
                                       function,
                                       LLVMGetParam(function, 0),
                                       LLVMGetParam(function, 1),
                                       LLVMIntTypeInContext(unit->context, bits)};
    build_body(&self, smallest_normal);
    ir_position_before(unit, atomic);
    ir_replace(atomic, ir_call(unit, function, ir_operands(unit, atomic).items, 2));
    return function;
}
