#include "compiler/cpu/simd/prepare/turning.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>

/* With fewer threads along y, the rows would be too short to gain. */
enum { SHORTEST_TURNED_ROW = 8 };

/* What a loop is taken to run, and how many levels count. */
enum { TURNS_OF_A_LOOP = 8, MAX_LOOP_DEPTH = 8 };

bool block_can_turn(struct unit *unit) {
    if (unit->variant.block[0] < 2 || unit->variant.block[1] < SHORTEST_TURNED_ROW) return false;
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        enum operation operation = operation_of_call(instruction);
        bool in_kernel =
            LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction)) == unit->kernel;
        /* The order of the lanes would show in the sum of floats, for example. */
        if (LLVMIsAAtomicRMWInst(instruction) || LLVMIsAAtomicCmpXchgInst(instruction))
            return false;
        if (operation != OP_NONE &&
            (!in_kernel || operation_traits_of(instruction).memory == OP_MEMORY_ANY))
            return false;
    }
    return true;
}

void block_turn(struct unit *unit) {
    uint32_t *block = unit->variant.block, x = block[0];
    block[0] = block[1];
    block[1] = x;
    struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (call, instructions) {
        if (operation_of_call(call) == OP_THREAD_ID && operation_dimension(call) < 2)
            LLVMSetOperand(call, 0, ir_integer(unit->i32, !operation_dimension(call)));
    }
}

static bool is_scattered(const struct shapes *shapes, LLVMValueRef access) {
    LLVMValueRef address = ir_address_of(access);
    if (!address || LLVMIsAAllocaInst(ir_base_of(address))) return false;
    struct shape shape = shape_of(shapes, address);
    return shape.kind != SHAPE_LINEAR || llabs(shape.stride) > FETCH_BYTES;
}

uint64_t scattered_accesses(const struct shapes *shapes) {
    uint64_t total = 0;
    for (unsigned i = 0; i < shapes->cfg.count; i++) {
        const struct cfg_block *block = shapes->cfg.blocks[i];
        uint64_t weight = 1;
        unsigned depth = 0;
        for (const struct cfg_loop *loop = block->loop; loop && depth++ < MAX_LOOP_DEPTH;
             loop = loop->parent)
            weight *= TURNS_OF_A_LOOP;
        for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
             at = LLVMGetNextInstruction(at))
            total += is_scattered(shapes, at) ? weight : 0;
    }
    return total;
}
