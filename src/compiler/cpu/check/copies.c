/* Turns the copy of a small struct into a load and a store, for which there are quicker hooks.
 *
 *     memcpy(&tile[t], &in[i], 16)    becomes    v = load <4 x i32> &in[i];  store v, &tile[t]
 *
 * Needs the locals in registers, as this load would keep a struct's unused members alive. */
#include "compiler/cpu/check/steps.h"

#include <string.h>

#define COPY_METADATA "anyhip.copy"

bool check_is_half_of_copy(struct unit *unit, LLVMValueRef instruction) {
    return LLVMGetMetadata(instruction, LLVMGetMDKindIDInContext(unit->context, COPY_METADATA,
                                                                 strlen(COPY_METADATA))) != NULL;
}

static void split(struct unit *unit, const struct memory_access *read,
                  const struct memory_access *write) {
    LLVMValueRef copy = read->instruction;
    uint32_t size = read->site.size;
    LLVMTypeRef type = size <= sizeof(uint64_t) ? LLVMIntTypeInContext(unit->context, 8 * size)
                                                : LLVMVectorType(unit->i32, size / 4);
    ir_position_before(unit, copy);
    LLVMValueRef load = LLVMBuildLoad2(unit->builder, type, LLVMGetOperand(copy, 1), "");
    LLVMValueRef store = LLVMBuildStore(unit->builder, load, LLVMGetOperand(copy, 0));
    LLVMSetAlignment(load, read->site.alignment);
    LLVMSetAlignment(store, write->site.alignment);
    LLVMMetadataRef mark = LLVMMDNodeInContext2(unit->context, NULL, 0);
    ir_set_metadata(unit, load, COPY_METADATA, mark);
    ir_set_metadata(unit, store, COPY_METADATA, mark);
    if (check_is_from_source(unit, copy)) ir_set_metadata(unit, load, CHECK_SOURCE_METADATA, mark);
    ir_replace(copy, NULL);
}

void check_split_small_copies(struct unit *unit) {
    memory_accesses sides = {0};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (copy, instructions) {
        if (!ir_is_copy(copy) || !LLVMIsNull(LLVMGetOperand(copy, 3))) continue;
        sides.count = 0;
        check_find_accesses(unit, copy, &sides);
        uint32_t size = sides.items[0].site.size;
        if (size && size <= CHECK_GANG_ELEMENT_BYTES && (size % 4 == 0 || size == 2))
            split(unit, &sides.items[0], &sides.items[1]);
    }
    ARRAY_FREE(&sides);
}
