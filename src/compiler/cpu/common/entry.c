/* The two ends of cpu_abi.h that every engine needs: the exported record, and the arguments. */
#include "compiler/cpu/common/entry.h"
#include "compiler/ir/ir.h"
#include "contract/cpu_abi.h"

#include <assert.h>
#include <string.h>

static LLVMValueRef constant_bytes(struct unit *unit, const char *from, const char *to) {
    return LLVMConstStringInContext2(unit->context, from, (size_t)(to - from), true);
}

void cpu_define_kernel(struct unit *unit, const struct cpu_kernel *fields, LLVMValueRef function) {
    struct cpu_kernel kernel;
    memcpy(&kernel, fields, sizeof kernel);
    kernel.warp_size = unit->options.warp_size;
    if (unit->processor_flushes) kernel.flags |= CPU_KERNEL_FLUSHES;
    const char *bytes = (const char *)&kernel;
    const char *pointer =
        bytes + (kernel.engine == CPU_ENGINE_SIMD ? offsetof(struct cpu_kernel, run_blocks)
                                                  : offsetof(struct cpu_kernel, run_thread));
    LLVMValueRef parts[] = {
        constant_bytes(unit, bytes, pointer),
        function,
        constant_bytes(unit, pointer + sizeof(void *), bytes + sizeof kernel),
    };
    LLVMValueRef value = LLVMConstStructInContext(unit->context, parts, COUNT_OF(parts), false);
    LLVMValueRef record = LLVMAddGlobal(unit->module, LLVMTypeOf(value), CPU_KERNEL_SYMBOL);
    LLVMSetInitializer(record, value);
    LLVMSetGlobalConstant(record, true);
}

static LLVMValueRef load_argument(struct unit *unit, LLVMTypeRef type, LLVMValueRef address,
                                  uint32_t offset) {
    LLVMValueRef value =
        LLVMBuildLoad2(unit->builder, type == unit->i1 ? unit->i8 : type, address, "");
    offset |= CPU_MEMORY_ALIGNMENT;
    LLVMSetAlignment(value, offset & -offset);
    return type == unit->i1 ? LLVMBuildTrunc(unit->builder, value, type, "") : value;
}

LLVMValueRef *cpu_load_arguments(struct unit *unit, LLVMValueRef buffer) {
    unsigned count = LLVMCountParams(unit->kernel);
    assert(count == unit->entry->argument_count);
    LLVMValueRef *values = ARENA_NEW(unit->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++) {
        uint32_t offset = unit->entry->arguments[i].offset;
        values[i] = ir_offset(unit, buffer, offset);
        if (!ir_attribute(unit->kernel, i + 1, "byref"))
            values[i] =
                load_argument(unit, LLVMTypeOf(LLVMGetParam(unit->kernel, i)), values[i], offset);
    }
    return values;
}
