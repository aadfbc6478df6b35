/* AMD's layouts give each lane a row, and ldmatrix wants from each lane the address of one.
 *
 *     relayout(load <8 x i32> p)    becomes    ldmatrix.x2(p), ldmatrix.x2(p + 16) */
#include "compiler/ptx/tile_loads.h"

#include "base/text.h"
#include "compiler/matrix/formats.h"
#include "compiler/ptx/passes.h"
#include "compiler/ptx/relayout.h"

#include <string.h>

enum { ROW_BYTES = 16, TILES_OF_LOWER_LANES = 2 };

/* The layouts in which lane `8 * j + i` has row i of the j-th tile, at the start of its words. In
 * the last, the next 16 bytes of the lower lanes are rows of two more tiles. */
static const char *const row_layouts[] = {"0123ab", "0123ab4", "0123abc"};

struct loaded_byte {
    LLVMValueRef load; /* null if the byte is computed */
    int64_t offset;
};

/* Follows a byte of a value back through whatever only moves bytes. */
static struct loaded_byte origin_of(const struct unit *unit, LLVMValueRef value, unsigned byte) {
    for (;;) {
        if (LLVMIsALoadInst(value)) return (struct loaded_byte){value, byte};
        const unsigned size =
            format_bits_of(unit, LLVMGetPoison(ir_scalar_type(LLVMTypeOf(value)))) / 8;
        if (!LLVMIsAInstruction(value) || size == 0) return (struct loaded_byte){0};
        LLVMValueRef last = LLVMGetOperand(value, LLVMGetNumOperands(value) - 1);
        const unsigned position =
            LLVMIsAConstantInt(last) ? (unsigned)LLVMConstIntGetZExtValue(last) : 0;
        unsigned operand = 0;
        if (LLVMIsAInsertElementInst(value) && LLVMIsAConstantInt(last)) {
            operand = position == byte / size;
            if (operand) byte %= size;
        } else if (LLVMIsAExtractElementInst(value) && LLVMIsAConstantInt(last)) {
            byte += position * size;
        } else if (LLVMIsAShuffleVectorInst(value) && LLVMGetMaskValue(value, byte / size) >= 0) {
            const unsigned pick = (unsigned)LLVMGetMaskValue(value, byte / size);
            const unsigned count = LLVMGetVectorSize(LLVMTypeOf(last));
            operand = pick / count;
            byte = pick % count * size + byte % size;
        } else if (!LLVMIsABitCastInst(value)) {
            return (struct loaded_byte){0};
        }
        value = LLVMGetOperand(value, operand);
    }
}

/* Takes constant numbers of bytes off a pointer, and adds them to `offset`. */
static LLVMValueRef without_offsets(const struct unit *unit, LLVMValueRef pointer,
                                    int64_t *offset) {
    while (LLVMIsAGetElementPtrInst(pointer) && LLVMGetGEPSourceElementType(pointer) == unit->i8 &&
           LLVMIsAConstantInt(LLVMGetOperand(pointer, 1))) {
        *offset += LLVMConstIntGetSExtValue(LLVMGetOperand(pointer, 1));
        pointer = LLVMGetOperand(pointer, 0);
    }
    return pointer;
}

/* Whether the words are consecutive bytes of memory. `loads` gets the loads that give them. */
static bool find_loads(struct unit *unit, LLVMValueRef words, struct values *loads) {
    LLVMValueRef first_base = NULL;
    int64_t first_offset = 0;
    for (unsigned byte = 0; byte < format_bits_of(unit, words) / 8; byte++) {
        struct loaded_byte origin = origin_of(unit, words, byte);
        if (!origin.load || LLVMGetVolatile(origin.load) || LLVMIsAtomic(origin.load)) return false;
        if (byte == 0 && (origin.offset != 0 || LLVMGetAlignment(origin.load) < ROW_BYTES))
            return false;
        LLVMValueRef base = without_offsets(unit, LLVMGetOperand(origin.load, 0), &origin.offset);
        if (byte == 0) {
            first_base = base;
            first_offset = origin.offset;
        }
        if (base != first_base || origin.offset != first_offset + byte) return false;
        values_push(unit, loads, origin.load);
    }
    return first_base && LLVMGetPointerAddressSpace(LLVMTypeOf(first_base)) == PTX_SHARED;
}

static bool may_change_memory(LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    LLVMAttributeRef memory = callee ? ir_attribute(callee, IR_FUNCTION, "memory") : NULL;
    if (memory && LLVMGetEnumAttributeValue(memory) == 0) return false;
    if (callee && ir_name_starts_with(callee, "llvm.nvvm.ldmatrix")) return false;
    if (LLVMIsALoadInst(instruction))
        return LLVMGetVolatile(instruction) || LLVMIsAtomic(instruction);
    return !ir_only_computes(instruction) && !LLVMIsAPHINode(instruction);
}

/* The last of the loads, if all see the same memory. They must also be in the relayout's block,
 * since the whole warp runs that. */
static LLVMValueRef last_load(struct values loads, LLVMValueRef relayout) {
    LLVMValueRef last = NULL;
    size_t missing = loads.count;
    for (LLVMValueRef at = relayout; at && missing > 0; at = LLVMGetPreviousInstruction(at)) {
        if (last && may_change_memory(at)) return NULL;
        VALUES_FOR_EACH (load, loads) missing -= load == at;
        if (!last && missing < loads.count) last = at;
    }
    return missing == 0 ? last : NULL;
}

static void load_tiles(struct unit *unit, LLVMValueRef address, LLVMValueRef *words,
                       unsigned count) {
    LLVMTypeRef type = LLVMTypeOf(address);
    LLVMValueRef tiles = ir_call_intrinsic(
        unit, unit_format(unit, "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x%u.b16", count), &type, 1,
        &address, 1);
    ir_add_attribute(tiles, IR_FUNCTION, "convergent", 0);
    for (unsigned i = 0; i < count; i++)
        words[i] = LLVMBuildExtractValue(unit->builder, tiles, i, "");
}

bool tile_load_instead(struct unit *unit, LLVMValueRef relayout) {
    const char *from = relayout_of(unit, relayout).from;
    size_t layout = 0;
    while (layout < COUNT_OF(row_layouts) && !string_equals(from, row_layouts[layout])) layout++;
    struct values loads = {0};
    if (layout == COUNT_OF(row_layouts) || !find_loads(unit, LLVMGetOperand(relayout, 0), &loads))
        return false;
    LLVMValueRef last = last_load(loads, relayout);
    if (!last) return false;

    ir_position_before(unit, LLVMGetNextInstruction(last));
    const unsigned count = LLVMGetVectorSize(LLVMTypeOf(relayout));
    const unsigned step = strchr(from, '4') ? count : TILES_OF_LOWER_LANES;
    LLVMValueRef words[4];
    for (unsigned first = 0; first < count; first += step) {
        LLVMValueRef skip = ir_integer(unit->i32, (uint64_t)first / step * ROW_BYTES);
        LLVMValueRef address =
            LLVMBuildGEP2(unit->builder, unit->i8, LLVMGetOperand(loads.items[0], 0), &skip, 1, "");
        load_tiles(unit, address, &words[first], step);
    }
    ir_replace(relayout, ir_build_aggregate(unit, LLVMTypeOf(relayout), words, count));
    return true;
}
