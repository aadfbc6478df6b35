/* Keeps masks in 32-bit lanes where the processor has no registers for them.
 *
 *     and <8 x i1> a, b    becomes    and <8 x i32> (sext a), (sext b)
 *
 * LLVM would pack a mask into bytes between blocks and for each logical operation, and unpack it at
 * every use, while blends and masked moves read the signs of 32-bit lanes. No optimisation may
 * follow, since it would undo this. */
#include "base/map.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

struct mask_widener {
    struct unit *unit;
    struct map wide; /* a mask to the same in 32-bit lanes */
};

static bool is_mask(const struct unit *unit, LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    return type != unit->i1 && ir_scalar_type(type) == unit->i1;
}

/* Whether it makes a mask from other masks. */
static bool is_logic(const struct unit *unit, LLVMValueRef value) {
    switch (opcode_of(value)) {
    case LLVMAnd:
    case LLVMOr:
    case LLVMXor:
    case LLVMSelect:
    case LLVMFreeze:
    case LLVMPHI:
    case LLVMInsertElement:
    case LLVMShuffleVector: return is_mask(unit, value);
    default: return false;
    }
}

static LLVMValueRef widened(struct mask_widener *masks, LLVMValueRef mask);

static LLVMValueRef widen_phi(struct mask_widener *masks, LLVMValueRef phi, LLVMTypeRef type) {
    ir_position_before(masks->unit, phi);
    LLVMValueRef wide = LLVMBuildPhi(masks->unit->builder, type, "");
    map_put(&masks->wide, phi, wide);
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        LLVMValueRef incoming = widened(masks, LLVMGetIncomingValue(phi, i));
        LLVMBasicBlockRef block = LLVMGetIncomingBlock(phi, i);
        LLVMAddIncoming(wide, &incoming, &block, 1);
    }
    return wide;
}

static LLVMValueRef select_bits(LLVMBuilderRef builder, const LLVMValueRef *operands) {
    if (LLVMIsNull(operands[2])) return LLVMBuildAnd(builder, operands[0], operands[1], "");
    LLVMValueRef set = LLVMBuildAnd(builder, operands[0], operands[1], "");
    LLVMValueRef clear =
        LLVMBuildAnd(builder, LLVMBuildNot(builder, operands[0], ""), operands[2], "");
    return LLVMBuildOr(builder, set, clear, "");
}

static LLVMValueRef widen_logic(struct mask_widener *masks, LLVMValueRef logic) {
    struct unit *unit = masks->unit;
    LLVMValueRef operands[3] = {0};
    for (int i = 0; i < LLVMGetNumOperands(logic); i++) {
        LLVMValueRef operand = LLVMGetOperand(logic, i);
        operands[i] = is_mask(unit, operand) ? widened(masks, operand) : operand;
    }
    /* The operands' phis may have led back here. */
    if (map_get(&masks->wide, logic)) return map_get(&masks->wide, logic);
    ir_position_before(unit, logic);
    unsigned picks[MAX_ELEMENTS];
    switch (opcode_of(logic)) {
    case LLVMFreeze: return LLVMBuildFreeze(unit->builder, operands[0], "");
    case LLVMInsertElement:
        return LLVMBuildInsertElement(unit->builder, operands[0],
                                      LLVMBuildSExt(unit->builder, operands[1], unit->i32, ""),
                                      operands[2], "");
    case LLVMSelect:
        if (LLVMTypeOf(operands[0]) != unit->i1) return select_bits(unit->builder, operands);
        return LLVMBuildSelect(unit->builder, operands[0], operands[1], operands[2], "");
    case LLVMShuffleVector:
        for (unsigned i = 0; i < vector_length(logic); i++)
            picks[i] = LLVMGetMaskValue(logic, i) < 0 ? 0 : (unsigned)LLVMGetMaskValue(logic, i);
        return vector_pick(unit, operands[0], operands[1], picks, vector_length(logic));
    default: return LLVMBuildBinOp(unit->builder, opcode_of(logic), operands[0], operands[1], "");
    }
}

static LLVMValueRef widened(struct mask_widener *masks, LLVMValueRef mask) {
    struct unit *unit = masks->unit;
    LLVMTypeRef type = ir_type_like(LLVMTypeOf(mask), unit->i32);
    LLVMValueRef wide = map_get(&masks->wide, mask);
    if (wide) return wide;
    if (LLVMIsAPHINode(mask)) return widen_phi(masks, mask, type);
    if (is_logic(unit, mask)) {
        wide = widen_logic(masks, mask);
    } else {
        if (LLVMIsAInstruction(mask))
            ir_position_before(unit, LLVMGetNextInstruction(mask));
        else
            ir_position_at_entry(unit, unit->kernel);
        wide =
            LLVMIsUndef(mask) ? LLVMGetUndef(type) : LLVMBuildSExt(unit->builder, mask, type, "");
    }
    map_put(&masks->wide, mask, wide);
    return wide;
}

static LLVMValueRef signs_of(struct unit *unit, LLVMValueRef wide) {
    return LLVMBuildICmp(unit->builder, LLVMIntSLT, wide, LLVMConstNull(LLVMTypeOf(wide)), "");
}

/* A test for no lane or all lanes needs only one register's signs, after the others are folded in.
 */
static void fold_test(struct mask_widener *masks, LLVMValueRef test) {
    struct unit *unit = masks->unit;
    LLVMValueRef bits = LLVMGetOperand(test, 0);
    LLVMIntPredicate predicate = LLVMGetICmpPredicate(test);
    int64_t expected;
    if (opcode_of(bits) != LLVMBitCast || !is_mask(unit, LLVMGetOperand(bits, 0)) ||
        !constant_of(LLVMGetOperand(test, 1), &expected) || (expected != 0 && expected != -1) ||
        (predicate != LLVMIntEQ && predicate != LLVMIntNE))
        return;
    LLVMValueRef wide = widened(masks, LLVMGetOperand(bits, 0));
    ir_position_before(unit, test);
    while (vector_length(wide) > layout_native_width(unit) && vector_length(wide) % 2 == 0) {
        unsigned half = vector_length(wide) / 2;
        LLVMValueRef low = vector_slice(unit, wide, 0, half),
                     high = vector_slice(unit, wide, half, half);
        wide = LLVMBuildBinOp(unit->builder, expected ? LLVMAnd : LLVMOr, low, high, "");
    }
    LLVMTypeRef type = LLVMIntTypeInContext(unit->context, vector_length(wide));
    bits = LLVMBuildBitCast(unit->builder, signs_of(unit, wide), type, "");
    LLVMReplaceAllUsesWith(
        test, LLVMBuildICmp(unit->builder, predicate, bits, ir_integer(type, expected), ""));
}

/* A comparison next to its use is best left to LLVM, whatever the size of its lanes. */
static void narrow_at_use(struct mask_widener *masks, LLVMValueRef user, int operand) {
    struct unit *unit = masks->unit;
    LLVMValueRef mask = LLVMGetOperand(user, operand);
    if (!is_mask(unit, mask) || !LLVMIsAInstruction(mask)) return;
    if (!is_logic(unit, mask) && LLVMGetInstructionParent(mask) == LLVMGetInstructionParent(user))
        return;
    LLVMValueRef wide = widened(masks, mask);
    ir_position_before(unit, user);
    if (opcode_of(user) == LLVMSExt && LLVMTypeOf(user) == LLVMTypeOf(wide))
        LLVMReplaceAllUsesWith(user, wide);
    else
        LLVMSetOperand(user, operand, signs_of(unit, wide));
}

/* For some processors, LLVM 22 pads a mask of eight lanes with zeros by a move that it then takes
 * for a plain copy: if the result is spilled, the padding is lost and stray lanes come on. Logic
 * with a constant does the same as a shuffle with one, and is not turned into that move. */
static void avoid_padding(struct unit *unit, LLVMValueRef shuffle) {
    unsigned side = LLVMIsConstant(LLVMGetOperand(shuffle, 0)), length = vector_length(shuffle);
    LLVMValueRef mask = LLVMGetOperand(shuffle, side), constant = LLVMGetOperand(shuffle, !side);
    if (!LLVMIsConstant(constant) || LLVMIsUndef(constant)) return;
    unsigned picks[MAX_ELEMENTS], count = vector_length(mask);
    LLVMValueRef kept[MAX_ELEMENTS], set[MAX_ELEMENTS], no = ir_integer(unit->i1, 0),
                                                        yes = ir_integer(unit->i1, 1);
    for (unsigned i = 0; i < length; i++) {
        int pick = LLVMGetMaskValue(shuffle, i);
        bool from_mask = pick >= 0 && (unsigned)pick / count == side;
        picks[i] = (from_mask ? (unsigned)pick : i) % count;
        kept[i] = from_mask ? yes : no;
        set[i] = !from_mask && pick >= 0 && LLVMGetAggregateElement(constant, pick % count) == yes
                     ? yes
                     : no;
    }
    ir_position_before(unit, shuffle);
    mask = LLVMBuildFreeze(unit->builder, vector_pick(unit, mask, NULL, picks, length), "");
    mask = LLVMBuildAnd(unit->builder, mask, LLVMConstVector(kept, length), "");
    ir_replace(shuffle, LLVMBuildOr(unit->builder, mask, LLVMConstVector(set, length), ""));
}

bool simd_widen_masks(struct unit *unit) {
    struct mask_widener masks = {.unit = unit};
    struct values instructions = ir_instructions(unit, unit->kernel);
    const struct isa *isa = unit->options.isa;
    if (isa->has_mask_registers) {
        VALUES_FOR_EACH (instruction, instructions) {
            if (isa->loses_mask_padding && LLVMIsAShuffleVectorInst(instruction) &&
                is_mask(unit, instruction))
                avoid_padding(unit, instruction);
        }
        return true;
    }
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAICmpInst(instruction)) fold_test(&masks, instruction);
    }
    VALUES_FOR_EACH (instruction, instructions) {
        for (int i = 0; !is_logic(unit, instruction) && i < LLVMGetNumOperands(instruction); i++)
            narrow_at_use(&masks, instruction, i);
    }
    map_free(&masks.wide);
    return pass_run_llvm_on_function(unit, unit->kernel, "adce");
}
