/* Writes what is known of the launch into the kernel. For n = 1000, in a grid of 4 blocks:
 *
 *     i = block_id(0) * 256 + t             i = block_id(0) * 256 + t    with range(0, 4)
 *     if (i < n) y[i] += x[i % n]           if (i < 1000) y[i] += x[i % 1000]
 *
 * and apart.c tells LLVM that x and y do not overlap.
 *
 * The special version must give the general one's bits. So only integers become constants, the
 * choices of math functions and fused products must not depend on what this pass does, and a kernel
 * that lets LLVM rearrange floating-point arithmetic is declined. Needs locals in registers. */
#include "compiler/neutral/facts.h"

#include "compiler/ir/operations.h"
#include "compiler/neutral/apart.h"

#include <llvm-c/Target.h>

static bool has_exact_arithmetic(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMCanValueUseFastMathFlags(instruction) &&
            (LLVMGetFastMathFlags(instruction) & ~(unsigned)LLVMFastMathAllowContract))
            return unit_decline(unit, instruction, "fast math could round in another way");
    }
    return true;
}

/* ---- Sizes */

static void apply_size(struct unit *unit, LLVMValueRef call) {
    const enum operation operation = operation_of_call(call);
    const bool of_grid = operation == OP_GRID_DIM || operation == OP_BLOCK_ID;
    if (!of_grid && operation != OP_BLOCK_DIM && operation != OP_THREAD_ID) return;
    const size_t item = (of_grid ? FACT_GRID : FACT_BLOCK) + operation_dimension(call);
    if (!facts_know(&unit->variant.facts, item)) return;
    const uint64_t size = unit->variant.facts.values[item];
    if (operation == OP_BLOCK_ID || operation == OP_THREAD_ID) {
        /* The SIMD engine has the block's shape, and finds loops over the grid by these calls. */
        if (unit->variant.target == TARGET_PTX || (of_grid && size > 1))
            ir_set_range(unit, call, 0, size);
    } else if (unit->variant.target == TARGET_PTX) {
        ir_replace(call, ir_integer(unit->i32, size));
    }
}

/* ---- Parameters */

struct application {
    struct unit *unit;
    struct map roots; /* from a pointer to its item */
};

static void apply_to_value(struct application *application, LLVMValueRef value, size_t item) {
    struct unit *unit = application->unit;
    const struct launch_facts *facts = &unit->variant.facts;
    const struct manifest_parameter *parameter =
        &unit->entry->parameters[item - FACT_FIRST_PARAMETER];
    LLVMTypeRef type = LLVMTypeOf(value);
    if (!facts_know(facts, item) ||
        LLVMStoreSizeOfType(LLVMGetModuleDataLayout(unit->module), type) != parameter->size)
        return;
    if (parameter->is_pointer && LLVMGetTypeKind(type) == LLVMPointerTypeKind)
        map_put(&application->roots, value, (void *)item);
    if (!parameter->is_pointer && LLVMGetTypeKind(type) == LLVMIntegerTypeKind)
        LLVMReplaceAllUsesWith(value, ir_integer(type, facts->values[item]));
}

/* `offset` is the value's among the packed arguments. */
static void apply_at(struct application *application, LLVMValueRef value, uint64_t offset) {
    const struct manifest_kernel *entry = application->unit->entry;
    for (uint32_t i = 0; i < entry->parameter_count; i++)
        if (entry->parameters[i].offset == offset)
            apply_to_value(application, value, FACT_FIRST_PARAMETER + i);
}

/* Follows the address of a struct, which the kernel never writes, to the loads of its members. */
static void apply_to_members(struct application *application, LLVMValueRef address,
                             uint64_t offset) {
    for (LLVMUseRef use = LLVMGetFirstUse(address); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        uint64_t moved = offset;
        if (LLVMIsALoadInst(user))
            apply_at(application, user, offset);
        else if (LLVMIsAGetElementPtrInst(user) &&
                 ir_add_constant_offset(LLVMGetModuleDataLayout(application->unit->module), user,
                                        &moved))
            apply_to_members(application, user, moved);
    }
}

static void apply_to_arguments(struct application *application, LLVMValueRef entry) {
    const struct unit *unit = application->unit;
    unsigned index = 0;
    for (uint32_t i = 0; i < unit->entry->argument_count; i++) {
        const struct manifest_argument *argument = &unit->entry->arguments[i];
        if (argument->size == 0 && unit->variant.target == TARGET_PTX) continue;
        LLVMValueRef value = LLVMGetParam(entry, index++);
        if (ir_attribute(entry, index, "byref") || ir_attribute(entry, index, "byval"))
            apply_to_members(application, value, argument->offset);
        else
            apply_at(application, value, argument->offset);
    }
}

static void apply_alignment(struct unit *unit, LLVMValueRef entry, LLVMValueRef pointer) {
    for (unsigned i = 0; i < LLVMCountParams(entry); i++)
        if (LLVMGetParam(entry, i) == pointer && !ir_attribute(entry, i + 1, "align"))
            ir_add_attribute(entry, i + 1, "align", FACT_POINTER_ALIGNMENT);
    if (!LLVMIsALoadInst(pointer)) return;
    LLVMMetadataRef bytes = LLVMValueAsMetadata(ir_integer(unit->i64, FACT_POINTER_ALIGNMENT));
    ir_set_metadata(unit, pointer, "align", LLVMMDNodeInContext2(unit->context, &bytes, 1));
}

bool facts_apply(struct unit *unit, LLVMValueRef entry) {
    if (!unit->variant.facts.known) return true;
    if (!has_exact_arithmetic(unit)) return false;
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) apply_size(unit, instruction);
    struct application application = {.unit = unit};
    apply_to_arguments(&application, entry);
    MAP_FOR_EACH (root, &application.roots)
        if (unit->variant.facts.values[(size_t)root->value] & FACT_ALIGNED)
            apply_alignment(unit, entry, (LLVMValueRef)(uintptr_t)root->key);
    apart_mark_accesses(unit, &application.roots);
    map_free(&application.roots);
    unit_note(unit, "special");
    return true;
}
