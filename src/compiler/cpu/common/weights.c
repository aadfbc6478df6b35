#include "compiler/cpu/common/weights.h"

#include "compiler/ir/ir.h"

#include <string.h>

void weights_set(struct unit *unit, LLVMValueRef instruction, unsigned if_true, unsigned if_false) {
    LLVMMetadataRef operands[] = {
        LLVMMDStringInContext2(unit->context, "branch_weights", strlen("branch_weights")),
        LLVMValueAsMetadata(ir_integer(unit->i32, if_true)),
        LLVMValueAsMetadata(ir_integer(unit->i32, if_false))};
    ir_set_metadata(unit, instruction, "prof", LLVMMDNodeInContext2(unit->context, operands, 3));
}

bool weights_expect(struct unit *unit, LLVMValueRef instruction, bool outcome) {
    unsigned kind = LLVMGetMDKindIDInContext(unit->context, "prof", strlen("prof"));
    LLVMValueRef node = LLVMGetMetadata(instruction, kind);
    return node && LLVMGetMDNodeNumOperands(node) == 3 &&
           LLVMGetOperand(node, 1 + !outcome) == ir_integer(unit->i32, WEIGHT_NEARLY_ALWAYS) &&
           LLVMGetOperand(node, 1 + outcome) == ir_integer(unit->i32, 1);
}
