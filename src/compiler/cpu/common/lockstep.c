/* Writes a warp's lockstep into the code of one thread before LLVM's passes see it, then inlines,
 * unrolls and simplifies.
 *
 *     s[t] = x;  y = s[t + 1];    becomes    s[t] = x;  meet;  y = s[t + 1];
 *
 * To LLVM a meeting may change any memory, so no pass moves an access across one or gives a load
 * the lane's own earlier store. The scalar engine switches fibers there, and the SIMD engine keeps
 * the warps of such a kernel whole. Needs cpu_passes; lockstep.h says what is left. */
#include "compiler/cpu/common/lockstep.h"

#include "compiler/cpu/common/unrolling.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/neutral/facts.h"
#include "compiler/warp/exchanges.h"
#include "compiler/warp/leavers.h"
#include "compiler/warp/pins.h"
#include "compiler/warp/shared_pointers.h"

enum { STAGE_ALIGNMENT = 16 };

static unsigned alignment_of(LLVMValueRef copy, unsigned operand) {
    LLVMAttributeRef attribute = ir_attribute(copy, operand + 1, "align");
    return attribute ? (unsigned)LLVMGetEnumAttributeValue(attribute) : 1;
}

/* All lanes must read a struct before any writes one, so the copy goes through a local. */
static void stage_copy(struct unit *unit, LLVMValueRef copy) {
    LLVMValueRef size = LLVMGetOperand(copy, 2);
    ir_position_at_entry(unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(copy)));
    LLVMValueRef stage = LLVMBuildAlloca(
        unit->builder, LLVMArrayType2(unit->i8, LLVMConstIntGetZExtValue(size)), "stage");
    LLVMSetAlignment(stage, STAGE_ALIGNMENT);
    ir_position_before(unit, copy);
    LLVMBuildMemCpy(unit->builder, stage, STAGE_ALIGNMENT, LLVMGetOperand(copy, 1),
                    alignment_of(copy, 1), size);
    LLVMBuildMemCpy(unit->builder, LLVMGetOperand(copy, 0), alignment_of(copy, 0), stage,
                    STAGE_ALIGNMENT, size);
    ir_replace(copy, NULL);
}

static void stage_copies(struct unit *unit) {
    struct shared_pointers shared;
    shared_pointers_find(unit, &shared);
    struct values instructions = ir_module_instructions(unit), copies = {0};
    VALUES_FOR_EACH (copy, instructions) {
        if (ir_is_copy(copy) && copy_is_in_step(LLVMGetOperand(copy, 2)) &&
            shared_variables_of(&shared, LLVMGetOperand(copy, 0)) &&
            shared_variables_of(&shared, LLVMGetOperand(copy, 1)))
            values_push(unit, &copies, copy);
    }
    shared_pointers_free(&shared);
    VALUES_FOR_EACH (copy, copies) stage_copy(unit, copy);
}

/* A call counts as all the accesses of its callee, which therefore starts with none pending. */
static bool pin_and_meet(struct unit *unit, const struct footprints *footprints,
                         LLVMValueRef function) {
    if (LLVMIsDeclaration(function) || !pins_add(unit, footprints, function)) return true;
    if (!cfg_make_natural(unit, function)) return false;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    operation_meet_before(unit, exchanges_find(unit, &cfg, footprints, PACE_EACH_ALONE, 0));
    cfg_free(&cfg);
    return true;
}

static bool pin_and_meet_everywhere(struct unit *unit) {
    stage_copies(unit);
    struct footprints footprints;
    footprints_find(unit, &footprints);
    bool sound = true;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions)
        sound = sound && pin_and_meet(unit, &footprints, function);
    footprints_free(&footprints);
    return sound;
}

bool lockstep_add_meetings(struct unit *unit) {
    if (!pin_and_meet_everywhere(unit)) return false;
    pins_remove(unit);
    return true;
}

bool lockstep_simplify(struct unit *unit) {
    if (!lockstep_inline(unit) || !pass_run_llvm(unit, "function(sroa<preserve-cfg>,adce)") ||
        !pin_and_meet_everywhere(unit) || !facts_apply(unit, unit->kernel))
        return false;
    if (!pass_run_llvm(unit,
                       "function(sroa,early-cse<memssa>,simplifycfg," PASS_COMBINE ",simplifycfg,"
                       "loop-mssa(loop-rotate,licm<allowspeculation>))"))
        return false;
    if (!unrolling_run(unit) || !pass_run_llvm(unit, "mergereturn")) return false;
    if (!leavers_go_first(unit, true) || !cfg_make_all_natural(unit)) return false;
    pins_remove(unit);
    return true;
}
