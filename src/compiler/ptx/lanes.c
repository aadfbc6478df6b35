#include "compiler/ptx/lanes.h"

#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"
#include "compiler/warp/leavers.h"

enum { WARP_LANES = 32 };

bool lanes_lack_mask(LLVMValueRef instruction) {
    return is_warp_operation(instruction) && LLVMIsNull(LLVMGetOperand(instruction, 0));
}

/* On AMD, a lane that is not there reads as 0. */
static void zero_absent_source(struct unit *unit, LLVMValueRef shuffle, LLVMValueRef exact) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, LLVMGetNextInstruction(shuffle));
    LLVMValueRef lane = LLVMBuildAnd(builder, LLVMGetOperand(shuffle, 2),
                                     ir_integer(unit->i32, WARP_LANES - 1), "");
    LLVMValueRef bit = LLVMBuildShl(builder, ir_integer(unit->i32, 1), lane, "");
    LLVMValueRef present = LLVMBuildIsNotNull(
        builder, LLVMBuildAnd(builder, LLVMBuildTrunc(builder, exact, unit->i32, ""), bit, ""), "");
    LLVMValueRef result = LLVMBuildSelect(builder, present, shuffle, ir_integer(unit->i32, 0), "");
    LLVMReplaceAllUsesWith(shuffle, result);
    LLVMSetOperand(result, 1, shuffle);
}

void lanes_set_mask(struct unit *unit, LLVMValueRef operation, struct lane_masks lanes) {
    LLVMSetOperand(operation, 0, lanes.members);
    if (operation_of_call(operation) == OP_SHUFFLE)
        zero_absent_source(unit, operation, lanes.exact);
}

bool lanes_order_leavers(struct unit *unit) {
    if (!leavers_go_first(unit, true)) return false;
    const struct values meetings = ir_calls_to(unit, operation_find(unit, OP_MEET));
    VALUES_FOR_EACH (meeting, meetings) ir_replace(meeting, NULL);
    return true;
}
