/* Lets readlane, and permlane16 where it asks to, read a lane that is not active.
 *
 * AMD's hardware reads that lane's register, which holds the value from when the lane computed it.
 * A shuffle reaches only active lanes, so the value is also fetched at that time:
 *
 *     v = ...                      v = ...; early = shuffle(v, 5)
 *     if (c) r = readlane(v, 5)    if (c) r = lane 5 is active ? shuffle(v, 5) : early
 *
 * If the lane is not known that early, the values of all lanes go into a local table. Needs a flat
 * module without the device library. */
#include "compiler/front/helpers.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

enum { MAX_LANES = 64 };

static const struct lane_reader {
    const char *builtin;
    const char *source; /* the library's function from the selectors to the lane; null for itself */
    unsigned value, selector_count; /* the selectors are the operands after the value */
} readers[] = {
    {NEUTRAL_BUILTIN_PREFIX "readlane_i32", NULL, 0, 1},
    {NEUTRAL_BUILTIN_PREFIX "permlane16_i32", "__anyhip_permlane16_source", 1, 2},
    {NEUTRAL_BUILTIN_PREFIX "permlanex16_i32", "__anyhip_permlanex16_source", 1, 2},
    {NEUTRAL_BUILTIN_PREFIX "permlane16_var", "__anyhip_permlane16_var_source", 1, 1},
    {NEUTRAL_BUILTIN_PREFIX "permlanex16_var", "__anyhip_permlanex16_var_source", 1, 1},
};

static struct values reads_by(struct unit *unit, const struct lane_reader *reader) {
    struct values reads = {0};
    const struct values calls =
        ir_calls_to(unit, LLVMGetNamedFunction(unit->module, reader->builtin));
    VALUES_FOR_EACH (call, calls) {
        const unsigned fetch_inactive = reader->value + reader->selector_count + 1;
        if (!reader->source || !LLVMIsNull(LLVMGetOperand(call, fetch_inactive)))
            values_push(unit, &reads, call);
    }
    return reads;
}

/* Whether the value is a part of its operand. On AMD such an instruction only names one of the
 * operand's registers. */
static bool extracts_part(LLVMValueRef value) {
    if (LLVMIsABitCastInst(value) || LLVMIsATruncInst(value) || LLVMIsAPtrToIntInst(value))
        return true;
    return LLVMIsAInstruction(value) &&
           (LLVMGetInstructionOpcode(value) == LLVMLShr || LLVMIsAExtractElementInst(value)) &&
           LLVMIsAConstant(LLVMGetOperand(value, 1));
}

static LLVMValueRef whole_of(LLVMValueRef value) {
    while (extracts_part(value)) value = LLVMGetOperand(value, 0);
    return value;
}

static LLVMValueRef extract_part_again(struct unit *unit, LLVMValueRef value) {
    if (!extracts_part(value)) return value;
    LLVMValueRef copy = LLVMInstructionClone(value);
    LLVMSetOperand(copy, 0, extract_part_again(unit, LLVMGetOperand(value, 0)));
    LLVMInsertIntoBuilder(unit->builder, copy);
    return copy;
}

/* Puts the locals around each read into registers. Where a value then proves to be a parameter,
 * marks the function for inlining and returns true. */
static bool expose_values(struct unit *unit, const struct lane_reader *reader) {
    const struct values reads = reads_by(unit, reader);
    const struct values functions = helper_functions_of(unit, reads);
    VALUES_FOR_EACH (function, functions) {
        helper_allow_optimising(function);
        pass_run_llvm_on_function(unit, function, "sroa<preserve-cfg>");
    }
    bool marked = false;
    VALUES_FOR_EACH (read, reads) {
        if (LLVMIsAArgument(whole_of(LLVMGetOperand(read, reader->value))))
            marked |= helper_force_inlining(unit, helper_function_of(read));
    }
    return marked;
}

static LLVMValueRef build_source(struct unit *unit, const struct lane_reader *reader,
                                 LLVMValueRef read) {
    LLVMValueRef *selectors = ir_operands(unit, read).items + reader->value + 1;
    if (!reader->source) return selectors[0];
    return HELPER_CALL(unit, unit->i32, reader->source, selectors[0],
                       reader->selector_count > 1 ? selectors[1] : NULL);
}

static bool has_fixed_source(const struct lane_reader *reader, LLVMValueRef read) {
    for (unsigned i = 1; i <= reader->selector_count; i++)
        if (LLVMIsAInstruction(LLVMGetOperand(read, reader->value + i))) return false;
    return true;
}

static void position_after(struct unit *unit, LLVMValueRef value) {
    if (LLVMIsAArgument(value))
        ir_position_at_entry(unit, LLVMGetParamParent(value));
    else if (LLVMIsAPHINode(value))
        ir_position_after_phis(unit, LLVMGetInstructionParent(value));
    else
        ir_position_before(unit, LLVMGetNextInstruction(value));
}

/* What the source lane had when it computed the value. Leaves the builder at the read. */
static LLVMValueRef build_early_read(struct unit *unit, const struct lane_reader *reader,
                                     LLVMValueRef read) {
    LLVMValueRef value = LLVMGetOperand(read, reader->value);
    if (has_fixed_source(reader, read)) {
        position_after(unit, whole_of(value));
        LLVMValueRef part = extract_part_again(unit, value);
        LLVMValueRef early = HELPER_CALL(unit, unit->i32, "__anyhip_read_lane", part,
                                         build_source(unit, reader, read));
        ir_position_before(unit, read);
        return early;
    }
    ir_position_at_entry(unit, helper_function_of(read));
    LLVMValueRef table = LLVMBuildAlloca(unit->builder, LLVMArrayType2(unit->i32, MAX_LANES), "");
    position_after(unit, whole_of(value));
    HELPER_CALL(unit, unit->i32, "__anyhip_copy_lanes", table, extract_part_again(unit, value));
    ir_position_before(unit, read);
    return HELPER_CALL(unit, unit->i32, "__anyhip_copied_lane", table,
                       build_source(unit, reader, read));
}

static void rewrite_read(struct unit *unit, const struct lane_reader *reader, LLVMValueRef read) {
    LLVMValueRef value = LLVMGetOperand(read, reader->value);
    LLVMValueRef whole = whole_of(value);
    if (LLVMIsAConstant(whole)) {
        ir_replace(read, value);
        return;
    }
    LLVMBasicBlockRef home = LLVMIsAArgument(whole)
                                 ? LLVMGetEntryBasicBlock(helper_function_of(read))
                                 : LLVMGetInstructionParent(whole);
    if (home == LLVMGetInstructionParent(read)) return; /* the same lanes are active */
    LLVMValueRef early = build_early_read(unit, reader, read);
    ir_replace(read, HELPER_CALL(unit, unit->i32, "__anyhip_read_lane_or", value,
                                 build_source(unit, reader, read), early));
}

bool front_inactive_lanes(struct unit *unit) {
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (reads_by(unit, &readers[i]).count == 0) continue;
        do {
            if (!pass_run_llvm(unit, "always-inline")) return false;
        } while (expose_values(unit, &readers[i]));
        const struct values reads = reads_by(unit, &readers[i]);
        VALUES_FOR_EACH (read, reads) rewrite_read(unit, &readers[i], read);
    }
    return true;
}
