/* Keeps the time of LLVM's back end in proportion to a very large kernel.
 *
 *     one block of 4,000 instructions    becomes    three blocks that LLVM cannot join
 *
 * Instruction selection grows faster than the block that it works on. Some other passes grow with
 * the square of the function, and are switched off above a size. Only code generation may
 * follow. */
#include "compiler/cpu/common/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

/* In instructions. Lower figures cost ordinary kernels speed, and higher ones cost large kernels
 * seconds of compile time. */
enum { LONGEST_BLOCK = 1500, LARGEST_POLISHED_FUNCTION = 20000 };

static const char *const time_saving_options[] = {
    "-disable-lsr", /* compares all addresses of a loop, and one loop holds the whole kernel */
    "-disable-machine-sink",
    "-grow-region-complexity-budget=1000", /* the register allocator's search for a split */
};

/* Returns the number of instructions. */
static size_t split_long_blocks(struct unit *unit, LLVMValueRef function) {
    struct values instructions = ir_instructions(unit, function), starts = {0};
    size_t length = 0;
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAAllocaInst(instruction) || LLVMIsAPHINode(instruction) ||
            LLVMIsATerminatorInst(instruction))
            length = 0;
        if (++length < LONGEST_BLOCK) continue;
        length = 0;
        cfg_split_before(unit, instruction);
        values_push(unit, &starts, instruction);
    }
    /* LLVM would join the parts again, but not to a block whose address is taken. */
    VALUES_FOR_EACH (start, starts) LLVMBlockAddress(function, LLVMGetInstructionParent(start));
    return instructions.count;
}

bool cpu_tame_large_kernel(struct unit *unit) {
    size_t largest = 0;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        size_t size = split_long_blocks(unit, function);
        if (size > largest) largest = size;
    }
    for (size_t i = 0; i < COUNT_OF(time_saving_options) && largest > LARGEST_POLISHED_FUNCTION;
         i++)
        pass_set_llvm_option(time_saving_options[i]);
    /* Below this many blocks, CodeGenPrepare starts the function again after each change. */
    pass_set_llvm_option("-cgpp-huge-func=300");
    return true;
}
