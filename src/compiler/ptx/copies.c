/* Turns copies and fills of a known, modest size into the widest accesses that their alignment
 * allows. LLVM would move a float4 in two halves, and anything past 128 bytes byte by byte.
 *
 *     memcpy(to, from, 24), aligned to 16    becomes    loads of <4 x i32> and i64, then stores
 *
 * Runs after the optimiser, which does more with whole copies. */
#include "compiler/ptx/passes.h"

enum {
    WIDEST_ACCESS = 16,
    /* More makes kernels large and slow to assemble; fewer leaves more to a loop over bytes. */
    MAX_ACCESSES = 256,
    /* Loads that go out together hide each other's latency, but each needs its registers. */
    LOADS_IN_FLIGHT = 4,
};

struct memory_call {
    LLVMValueRef to;
    LLVMValueRef from; /* null for a fill */
    uint64_t pattern;  /* a fill's byte, repeated */
    uint64_t size;
    unsigned alignment;
};

static unsigned alignment_of_argument(LLVMValueRef call, unsigned position) {
    LLVMAttributeRef attribute = ir_attribute(call, position + 1, "align");
    const uint64_t alignment = attribute ? LLVMGetEnumAttributeValue(attribute) : 1;
    return alignment < WIDEST_ACCESS ? (unsigned)alignment : WIDEST_ACCESS;
}

static bool describe(LLVMValueRef call, struct memory_call *transfer) {
    const bool copies = ir_calls_intrinsic(call, "llvm.memcpy");
    if (!copies && !ir_calls_intrinsic(call, "llvm.memset")) return false;
    LLVMValueRef source = LLVMGetOperand(call, 1);
    LLVMValueRef size = LLVMGetOperand(call, 2);
    const bool is_volatile = !LLVMIsNull(LLVMGetOperand(call, 3));
    if (is_volatile || !LLVMIsAConstantInt(size) || (!copies && !LLVMIsAConstantInt(source)))
        return false;
    *transfer = (struct memory_call){.to = LLVMGetOperand(call, 0),
                                     .size = LLVMConstIntGetZExtValue(size),
                                     .alignment = alignment_of_argument(call, 0)};
    if (copies) {
        transfer->from = source;
        if (alignment_of_argument(call, 1) < transfer->alignment)
            transfer->alignment = alignment_of_argument(call, 1);
    } else {
        transfer->pattern = LLVMConstIntGetZExtValue(source) * (UINT64_MAX / UINT8_MAX);
    }
    return transfer->size / transfer->alignment <= MAX_ACCESSES;
}

static unsigned width_at(const struct memory_call *transfer, uint64_t offset) {
    unsigned width = transfer->alignment;
    while (width > transfer->size - offset) width /= 2;
    return width;
}

static LLVMValueRef read_piece(struct unit *unit, const struct memory_call *transfer,
                               uint64_t offset) {
    const unsigned width = width_at(transfer, offset);
    LLVMTypeRef type = width == WIDEST_ACCESS ? LLVMVectorType(unit->i32, 4)
                                              : LLVMIntTypeInContext(unit->context, 8 * width);
    if (!transfer->from) return ir_integer(type, transfer->pattern);
    LLVMValueRef load =
        LLVMBuildLoad2(unit->builder, type, ir_offset(unit, transfer->from, offset), "");
    LLVMSetAlignment(load, width);
    return load;
}

static void expand(struct unit *unit, const struct memory_call *transfer) {
    for (uint64_t read = 0, written = 0; written < transfer->size;) {
        LLVMValueRef pieces[LOADS_IN_FLIGHT];
        unsigned count = 0;
        for (; count < LOADS_IN_FLIGHT && read < transfer->size; read += width_at(transfer, read))
            pieces[count++] = read_piece(unit, transfer, read);
        for (unsigned i = 0; i < count; i++, written += width_at(transfer, written))
            LLVMSetAlignment(
                LLVMBuildStore(unit->builder, pieces[i], ir_offset(unit, transfer->to, written)),
                width_at(transfer, written));
    }
}

bool ptx_copies(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        struct memory_call transfer;
        if (!describe(call, &transfer)) continue;
        ir_position_before(unit, call);
        expand(unit, &transfer);
        ir_replace(call, NULL);
    }
    return true;
}
