/* Guards a run of neighbouring accesses whose 32-bit index could wrap between two of them.
 *
 *     a[i], a[i + 1]    becomes    if (i + 1 > i in every lane) the run; else lane by lane */
#include "base/memory.h"
#include "compiler/cpu/simd/widen/widen.h"

LLVMValueRef no_index_wraps(struct widener *w, const struct field_run *run) {
    if (!run->wrapping.extension) return NULL;
    int64_t lowest = 0, highest = 0;
    for (unsigned i = run->first; i < run->end; i++) {
        if (run->steps[i] < lowest) lowest = run->steps[i];
        if (run->steps[i] > highest) highest = run->steps[i];
    }
    LLVMValueRef index = vector_of(w, LLVMGetOperand(run->wrapping.extension, 0));
    LLVMTypeRef type = LLVMTypeOf(index);
    LLVMValueRef first = LLVMBuildAdd(w->builder, index, ir_integer(type, lowest), "");
    LLVMValueRef last = LLVMBuildAdd(w->builder, index, ir_integer(type, highest), "");
    LLVMIntPredicate above = LLVMIsASExtInst(run->wrapping.extension) ? LLVMIntSGT : LLVMIntUGT;
    return no_lane_has(w, LLVMBuildICmp(w->builder, above, first, last, ""));
}

/* One lane's field, where its index may have wrapped. */
static LLVMValueRef load_wrapped(struct widener *w, const struct field_run *run, unsigned position,
                                 LLVMValueRef address, LLVMValueRef index) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef i64 = w->unit->i64;
    LLVMOpcode extend = opcode_of(run->wrapping.extension);
    LLVMValueRef own =
        LLVMBuildAdd(builder, index, ir_integer(w->unit->i32, run->steps[position]), "");
    LLVMValueRef jump = LLVMBuildSub(builder, LLVMBuildCast(builder, extend, own, i64, ""),
                                     LLVMBuildCast(builder, extend, index, i64, ""), "");
    jump = LLVMBuildSub(builder, jump, ir_integer(i64, run->steps[position]), "");
    jump = LLVMBuildMul(builder, jump, ir_integer(i64, run->wrapping.scale), "");
    address = LLVMBuildGEP2(builder, w->unit->i8, address, &jump, 1, "");
    LLVMValueRef load = LLVMBuildLoad2(builder, LLVMTypeOf(run->fields[position]),
                                       runs_field_address(w->unit, run, address, position), "");
    LLVMSetAlignment(load, 1);
    return load;
}

void else_load_wrapped(struct widener *w, const struct field_run *run,
                       struct likely_choice *choice) {
    choice_else(w, choice, NULL);
    struct lane_input address = lane_input_prepare(w, LLVMGetOperand(run->anchor, 0));
    struct lane_input index = lane_input_prepare(w, LLVMGetOperand(run->wrapping.extension, 0));
    unsigned positions[COUNT_OF(run->fields)], count = 0;
    LLVMTypeRef types[COUNT_OF(run->fields)];
    LLVMValueRef fields[COUNT_OF(run->fields)];
    for (unsigned i = run->first; i < run->end; i++) {
        if (!run->fields[i]) continue;
        types[count] = LLVMTypeOf(run->fields[i]);
        positions[count++] = i;
    }
    LLVMTypeRef type = LLVMStructTypeInContext(w->unit->context, types, count, false);
    struct lane_loop loop = lane_loop_begin(w, type);
    for (unsigned i = 0; i < count; i++)
        fields[i] = load_wrapped(w, run, positions[i], lane_input_get(w, &address, loop.lane),
                                 lane_input_get(w, &index, loop.lane));
    LLVMValueRef all = lane_loop_end(w, &loop, leaves_assemble(w->unit, type, fields));
    for (unsigned i = 0; i < count; i++) fields[i] = wide_leaf(w, all, i);
    choice_end(w, choice, NULL);
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef load = run->fields[positions[i]];
        define_vector(w, load, choice_merge(w, choice, vector_of(w, load), fields[i]));
    }
}
