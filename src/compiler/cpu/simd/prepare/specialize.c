/* Tells LLVM what the launch decides. With blocks of 256 x 1 x 1:
 *
 *     block_dim(0)    becomes    256
 *     thread_id(1)    becomes    0
 *     thread_id(0)    gains      range(0, 256)
 *
 * Also says that arguments passed by reference never change. Runs before anything is simplified. */
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

static void specialize_call(struct unit *unit, LLVMValueRef call) {
    enum operation operation = operation_of_call(call);
    if (operation == OP_LANE_ID) ir_set_range(unit, call, 0, unit->options.warp_size);
    if (operation != OP_THREAD_ID && operation != OP_BLOCK_DIM) return;
    uint32_t size = unit->variant.block[operation_dimension(call)];
    if (operation == OP_BLOCK_DIM && size)
        ir_replace(call, ir_integer(unit->i32, size));
    else if (operation == OP_BLOCK_DIM)
        ir_set_range(unit, call, 1, MAX_BLOCK_THREADS + 1);
    else if (size == 1)
        ir_replace(call, ir_integer(unit->i32, 0));
    else
        ir_set_range(unit, call, 0, size ? size : MAX_BLOCK_THREADS);
}

bool simd_specialize(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    for (size_t i = 0; i < instructions.count; i++) specialize_call(unit, instructions.items[i]);
    for (unsigned index = 1; index <= LLVMCountParams(unit->kernel); index++) {
        if (!ir_attribute(unit->kernel, index, "byref")) continue;
        ir_remove_attribute(unit->kernel, index, "readnone");
        ir_add_attribute(unit->kernel, index, "noalias", 0);
        ir_add_attribute(unit->kernel, index, "readonly", 0);
    }
    return true;
}
