/* Turns both of clang's forms of printf into the printf operation.
 *
 *     printf("%d %f", n, x)    becomes    i64 slots[] = {n, bits of x};
 *                                         __anyhip_printf("%d %f", slots, 2)
 *
 * One form is a variadic call. The other is a chain of __ockl_printf_* calls that append the format
 * and then each argument, each call taking the result of the one before. Needs a flat module that
 * is not optimised. */
#include "compiler/front/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

/* The name of printf under -mprintf-kind=buffered, where it returns 0 for success. */
#define BUFFERED_PRINTF "__anyhip_buffered_printf"

static LLVMValueRef as_slot(struct unit *unit, LLVMValueRef value) {
    LLVMBuilderRef builder = unit->builder;
    switch (LLVMGetTypeKind(LLVMTypeOf(value))) {
    case LLVMPointerTypeKind: return LLVMBuildPtrToInt(builder, value, unit->i64, "");
    case LLVMIntegerTypeKind: return LLVMBuildIntCast2(builder, value, unit->i64, false, "");
    case LLVMHalfTypeKind:
    case LLVMBFloatTypeKind:
    case LLVMFloatTypeKind:
    case LLVMDoubleTypeKind:
        value = LLVMBuildFPCast(builder, value, unit->f64, "");
        return LLVMBuildBitCast(builder, value, unit->i64, "");
    default: return ir_integer(unit->i64, 0); /* no conversion prints a vector or a struct */
    }
}

/* Replaces `call` by the operation. The first of `values` is the format. */
static void print_instead(struct unit *unit, LLVMValueRef call, const struct values *values) {
    const bool is_buffered = ir_name_starts_with(ir_callee(call), BUFFERED_PRINTF);
    size_t count = values->count - 1;
    LLVMValueRef slots = LLVMConstNull(unit->ptr);
    if (count > 0) {
        ir_position_at_entry(unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)));
        slots = LLVMBuildAlloca(unit->builder, LLVMArrayType2(unit->i64, count), "printf");
    }
    ir_position_before(unit, call);
    for (size_t i = 0; i < count; i++)
        LLVMBuildStore(unit->builder, as_slot(unit, values->items[i + 1]),
                       ir_offset(unit, slots, i * sizeof(uint64_t)));
    LLVMValueRef arguments[] = {values->items[0], slots, ir_integer(unit->i32, count)};
    LLVMValueRef result = operation_call(unit, OP_PRINTF, arguments);
    if (is_buffered)
        result = ir_call_intrinsic(unit, "llvm.smin", &unit->i32, 1,
                                   (LLVMValueRef[]){result, ir_integer(unit->i32, 0)}, 2);
    ir_replace(call, LLVMBuildIntCast2(unit->builder, result, LLVMTypeOf(call), true, ""));
}

static void lower_variadic(struct unit *unit, LLVMValueRef call) {
    struct values values = {0};
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        values_push(unit, &values, LLVMGetOperand(call, i));
    if (values.count > 0) print_instead(unit, call, &values);
}

/* clang measures each string in a loop, which a null pointer skips. The length is not needed, so
 * this makes every pointer skip the loop. */
static void skip_measuring(struct unit *unit, LLVMValueRef length) {
    if (!LLVMIsAPHINode(length)) return;
    for (unsigned i = 0; i < LLVMCountIncoming(length); i++) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(length, i));
        if (LLVMIsAConstant(LLVMGetIncomingValue(length, i)) && LLVMIsConditional(branch))
            LLVMSetCondition(branch, ir_integer(unit->i1, 1));
    }
}

static void collect_link(struct unit *unit, LLVMValueRef link, struct values *values) {
    if (ir_name_starts_with(ir_callee(link), "__ockl_printf_append_string")) {
        values_push(unit, values, LLVMGetOperand(link, 1));
        skip_measuring(unit, LLVMGetOperand(link, 2));
        return;
    }
    uint64_t count = LLVMConstIntGetZExtValue(LLVMGetOperand(link, 1));
    for (unsigned i = 0; i < count; i++) values_push(unit, values, LLVMGetOperand(link, i + 2));
}

static LLVMValueRef next_link(LLVMValueRef link) {
    LLVMUseRef use = LLVMGetFirstUse(link);
    LLVMValueRef callee = use ? ir_callee(LLVMGetUser(use)) : NULL;
    return callee && ir_name_starts_with(callee, "__ockl_printf_append") ? LLVMGetUser(use) : NULL;
}

static void lower_chain(struct unit *unit, LLVMValueRef begin) {
    struct values links = {0};
    struct values values = {0};
    values_push(unit, &links, begin);
    for (LLVMValueRef link = next_link(begin); link; link = next_link(link)) {
        values_push(unit, &links, link);
        collect_link(unit, link, &values);
    }
    if (values.count == 0) return;
    print_instead(unit, links.items[--links.count], &values);
    while (links.count > 0) ir_replace(links.items[--links.count], NULL);
}

bool front_printf(struct unit *unit) {
    struct values calls = ir_calls_to(unit, LLVMGetNamedFunction(unit->module, "printf"));
    VALUES_FOR_EACH (call, calls) {
        if (LLVMIsDeclaration(ir_callee(call))) lower_variadic(unit, call);
    }
    calls = ir_calls_to(unit, LLVMGetNamedFunction(unit->module, BUFFERED_PRINTF));
    VALUES_FOR_EACH (call, calls) lower_variadic(unit, call);
    calls = ir_calls_to(unit, LLVMGetNamedFunction(unit->module, "__ockl_printf_begin"));
    VALUES_FOR_EACH (call, calls) lower_chain(unit, call);
    return true;
}
