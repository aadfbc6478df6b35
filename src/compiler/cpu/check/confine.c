/* Tests an access against the bounds of its variable, in line, so that it is caught however far it
 * strays.
 *
 *     y = own[i];    becomes    y = *(fits ? &own[i] : stray(...));
 *                    or         if (!fits) stray(...);  y = own[fits ? i : 0];  y = fits ? y : 0;
 *
 * The second form lets the SIMD engine keep a local array in vectors. Leaves calls of functions
 * that must be inlined. */
#include "compiler/cpu/check/hooks.h"
#include "compiler/ir/conventions.h"

enum { THREAD, SITE, POINTER, BASE, SIZE, VARIABLE_BYTES, LOW_BITS, CONFINE_PARAMETERS };
enum confine_result { GIVES_POINTER, GIVES_VERDICT };

static LLVMValueRef build_fits(struct unit *unit, const LLVMValueRef *in, LLVMValueRef offset) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef last = LLVMBuildSub(builder, in[VARIABLE_BYTES], in[SIZE], "");
    LLVMValueRef inside =
        LLVMBuildAnd(builder, LLVMBuildICmp(builder, LLVMIntULE, in[SIZE], in[VARIABLE_BYTES], ""),
                     LLVMBuildICmp(builder, LLVMIntULE, offset, last, ""), "");
    LLVMValueRef aligned =
        LLVMBuildIsNull(builder, LLVMBuildAnd(builder, offset, in[LOW_BITS], ""), "");
    return LLVMBuildAnd(builder, inside, aligned, "");
}

/* The function calls anyhip_check_stray unless the access lies within the variable and has none of
 * LOW_BITS in its offset. */
static void define_confine(struct unit *unit, LLVMValueRef function, enum confine_result result) {
    LLVMBuilderRef builder = unit->builder;
    LLVMSetLinkage(function, LLVMInternalLinkage);
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    LLVMValueRef in[CONFINE_PARAMETERS];
    LLVMGetParams(function, in);
    LLVMBasicBlockRef entry = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMBasicBlockRef inside = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMBasicBlockRef stray = LLVMAppendBasicBlockInContext(unit->context, function, "");

    LLVMPositionBuilderAtEnd(builder, entry);
    LLVMSetCurrentDebugLocation2(builder, NULL);
    LLVMValueRef offset = LLVMBuildPtrDiff2(builder, unit->i8, in[POINTER], in[BASE], "");
    LLVMValueRef fits = build_fits(unit, in, offset);
    LLVMBuildCondBr(builder, fits, inside, stray);

    LLVMPositionBuilderAtEnd(builder, stray);
    LLVMValueRef other = HOOK(unit, result == GIVES_VERDICT ? "gang_stray" : "stray", ptr,
                              in[THREAD], in[SITE], offset, in[SIZE], in[VARIABLE_BYTES]);
    ir_add_attribute(other, IR_FUNCTION, "cold", 0);
    if (result == GIVES_VERDICT)
        LLVMBuildBr(builder, inside);
    else
        LLVMBuildRet(builder, LLVMBuildSelect(builder, LLVMBuildIsNull(builder, other, ""),
                                              in[POINTER], other, ""));

    LLVMPositionBuilderAtEnd(builder, inside);
    LLVMBuildRet(builder, result == GIVES_VERDICT ? fits : in[POINTER]);
}

static LLVMValueRef confine_function(struct unit *unit, enum confine_result result) {
    LLVMTypeRef types[] = {unit->ptr, unit->ptr, unit->ptr, unit->ptr,
                           unit->i64, unit->i64, unit->i64};
    bool verdict = result == GIVES_VERDICT;
    LLVMValueRef function =
        ir_declare(unit, verdict ? NEUTRAL_OWN_PREFIX "fits" : NEUTRAL_OWN_PREFIX "confine",
                   LLVMFunctionType(verdict ? unit->i1 : unit->ptr, types, COUNT_OF(types), false));
    if (LLVMIsDeclaration(function)) define_confine(unit, function, result);
    return function;
}

static LLVMValueRef call_confine(struct unit *unit, struct hook_thread thread,
                                 const struct memory_access *access, LLVMValueRef site,
                                 enum confine_result result) {
    LLVMValueRef instruction = access->instruction;
    LLVMValueRef function = confine_function(unit, result);
    ir_position_before(unit, instruction);
    /* A copy's size may have been a load, which has been replaced since. */
    LLVMValueRef size =
        LLVMIsAMemIntrinsic(instruction) ? LLVMGetOperand(instruction, 2) : access->size;
    LLVMValueRef arguments[CONFINE_PARAMETERS] = {
        [THREAD] = thread.own,
        [SITE] = site,
        [POINTER] = LLVMGetOperand(instruction, access->pointer_operand),
        [BASE] = access->origin.base,
        [SIZE] = check_as_word(unit, size),
        [VARIABLE_BYTES] = access->origin.kind == ORIGIN_DYNAMIC_SHARED
                               ? LLVMBuildLoad2(unit->builder, unit->i64, thread.any, "")
                               : ir_integer(unit->i64, access->origin.bytes),
        [LOW_BITS] = ir_integer(unit->i64, access->site.alignment - 1),
    };
    return ir_call(unit, function, arguments, CONFINE_PARAMETERS);
}

bool check_needs_confining(const struct memory_access *access) {
    const struct origin *origin = &access->origin;
    if (origin->kind == ORIGIN_UNKNOWN) return false;
    return !access->site.size || !check_is_within(origin, access->site.size) ||
           origin->offset % access->site.alignment != 0;
}

LLVMValueRef check_confined_pointer(struct unit *unit, struct hook_thread thread,
                                    const struct memory_access *access, LLVMValueRef site) {
    return check_needs_confining(access)
               ? call_confine(unit, thread, access, site, GIVES_POINTER)
               : LLVMGetOperand(access->instruction, access->pointer_operand);
}

bool check_confine_in_place(struct unit *unit, struct hook_thread thread,
                            const struct memory_access *access, LLVMValueRef site) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef instruction = access->instruction, base = access->origin.base;
    bool stores = LLVMIsAStoreInst(instruction) && LLVMIsAAllocaInst(base);
    if ((!stores && !LLVMIsALoadInst(instruction)) || LLVMIsAtomic(instruction) ||
        access->site.size > access->origin.bytes)
        return false;
    LLVMValueRef fits = call_confine(unit, thread, access, site, GIVES_VERDICT);
    LLVMValueRef pointer = LLVMBuildSelect(
        builder, fits, LLVMGetOperand(instruction, access->pointer_operand), base, "");
    unsigned alignment =
        LLVMIsAArgument(base) || !LLVMGetAlignment(base) ? 1 : LLVMGetAlignment(base);
    if (alignment > access->site.alignment) alignment = access->site.alignment;
    LLVMValueRef value = stores ? LLVMGetOperand(instruction, 0) : instruction;
    LLVMValueRef old = LLVMBuildLoad2(builder, LLVMTypeOf(value), stores ? base : pointer, "");
    LLVMSetAlignment(old, alignment);
    if (stores)
        LLVMSetAlignment(
            LLVMBuildStore(builder, LLVMBuildSelect(builder, fits, value, old, ""), pointer),
            alignment);
    ir_replace(instruction,
               stores ? NULL
                      : LLVMBuildSelect(builder, fits, old, LLVMConstNull(LLVMTypeOf(old)), ""));
    return true;
}
