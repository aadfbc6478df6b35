/* Replaces accesses to a small private array, at an index that lanes disagree on, by selections.
 *
 *     int a[2];  a[k] = x;    becomes    a[0] = k == 0 ? x : a[0];  a[1] = k == 1 ? x : a[1];
 *
 * That costs less than a gather or a loop over the lanes, and often leaves the array in registers.
 * Needs numbered lanes, and keeps loops simplified. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/leaders.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

/* Of one array, which also must not be larger than a register. More cost as much as a gather. */
enum { MAX_ELEMENTS = 16 };

/* Of the whole kernel. More make it slow to compile. */
enum { MAX_SELECTIONS = 256 };

/* Gives the index in elements. Returns the array's length, or 0 if the access is to stay. */
static unsigned find_index(const struct shapes *shapes, LLVMValueRef access, struct terms *index) {
    const struct unit *unit = shapes->unit;
    unsigned bytes = element_bytes(unit, accessed_type(access));
    *index = terms_of_access(access);
    if (!bytes || !LLVMIsAAllocaInst(index->root) || index->constant % bytes) return 0;
    bool varies = false;
    index->constant /= bytes;
    for (struct term *term = index->items; term < index->items + index->count; term++) {
        if (term->scale % bytes) return 0;
        term->scale /= bytes;
        varies |= !is_uniform(shapes, term->value);
    }
    uint64_t size = stored_bytes(unit, LLVMGetAllocatedType(index->root));
    bool is_small = size <= (uint64_t)4 * layout_native_width(unit) && size / bytes <= MAX_ELEMENTS;
    bool is_single = LLVMConstIntGetZExtValue(LLVMGetOperand(index->root, 0)) == 1;
    return varies && is_small && is_single ? (unsigned)size / bytes : 0;
}

static void select_element(struct unit *unit, LLVMValueRef access, const struct terms *terms,
                           unsigned length) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = accessed_type(access);
    unsigned bytes = element_bytes(unit, type), alignment = LLVMGetAlignment(terms->root);
    ir_position_before(unit, access);
    /* Comparisons then fill lanes as wide as those of the selections. */
    LLVMValueRef index =
        terms_build_sum(unit, terms, LLVMIntTypeInContext(unit->context, 8 * bytes));
    LLVMValueRef result = NULL;
    for (unsigned i = 0; i < length; i++) {
        LLVMValueRef address = ir_offset(unit, terms->root, (uint64_t)i * bytes);
        LLVMValueRef old = LLVMBuildLoad2(builder, type, address, "");
        LLVMSetAlignment(old, alignment < bytes ? alignment : bytes);
        LLVMValueRef chosen =
            LLVMBuildICmp(builder, LLVMIntEQ, index, ir_integer(LLVMTypeOf(index), i), "");
        if (LLVMIsALoadInst(access)) {
            result = result ? LLVMBuildSelect(builder, chosen, old, result, "") : old;
            continue;
        }
        LLVMValueRef value = LLVMBuildSelect(builder, chosen, LLVMGetOperand(access, 0), old, "");
        LLVMSetAlignment(LLVMBuildStore(builder, value, address), LLVMGetAlignment(old));
    }
    if (result) LLVMReplaceAllUsesWith(access, result);
}

bool simd_select_in_small_arrays(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    const struct cfg_block **leaders = leaders_find(&shapes);
    struct values instructions = ir_instructions(unit, unit->kernel), replaced = {0};
    unsigned budget = MAX_SELECTIONS;
    VALUES_FOR_EACH (access, instructions) {
        if (!is_plain_access(access) || leaders[cfg_block_of(&shapes.cfg, access)->index]) continue;
        struct terms index;
        unsigned length = find_index(&shapes, access, &index);
        if (length == 0 || length > budget) continue;
        budget -= length;
        select_element(unit, access, &index, length);
        values_push(unit, &replaced, access);
    }
    shapes_free(&shapes);
    VALUES_FOR_EACH (access, replaced) LLVMInstructionEraseFromParent(access);
    return replaced.count == 0 ||
           pass_run_llvm_on_function(unit, unit->kernel, "adce,sroa<preserve-cfg>," SIMD_TIDY);
}
