/* Gives an access through a cast the alignment of its type. Where the variable is in sight, clang
 * states the alignment that the address has instead, which no access can lack.
 *
 *     float tile[8];  v = *(float4 *)&tile[1];    is aligned to 4, and becomes aligned to 16
 *
 * Needs functions as they were written, so that a copy by memcpy() is still a call. */
#include "compiler/cpu/check/steps.h"

#include <llvm-c/Target.h>

static bool is_number(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind != LLVMStructTypeKind && kind != LLVMArrayTypeKind;
}

static LLVMTypeRef innermost(LLVMTypeRef type) {
    while (LLVMGetTypeKind(type) == LLVMArrayTypeKind) type = LLVMGetElementType(type);
    return type;
}

/* Null unless the pointer leads into a local or a global. */
static LLVMTypeRef element_of_variable(const struct origin *origin) {
    if (origin->kind == ORIGIN_UNKNOWN || LLVMIsAArgument(origin->base)) return NULL;
    return innermost(LLVMIsAAllocaInst(origin->base) ? LLVMGetAllocatedType(origin->base)
                                                     : LLVMGlobalGetValueType(origin->base));
}

/* A struct may be packed, so its members tell nothing. */
static bool is_among_numbers(const struct memory_access *access) {
    LLVMTypeRef element = element_of_variable(&access->origin);
    LLVMValueRef pointer = LLVMGetOperand(access->instruction, access->pointer_operand);
    for (; LLVMIsAGetElementPtrInst(pointer); pointer = LLVMGetOperand(pointer, 0))
        if (!is_number(innermost(LLVMGetGEPSourceElementType(pointer)))) return false;
    return element && is_number(element);
}

/* The type that a struct is copied as shows only on the copy's other side. */
static uint32_t wanted_alignment(const struct memory_access *access,
                                 const struct memory_access *other_side) {
    uint32_t size = access->site.size;
    if (other_side) {
        LLVMTypeRef element = element_of_variable(&other_side->origin);
        bool tells = !element || !is_number(element);
        return tells && size % other_side->site.alignment == 0 ? other_side->site.alignment : 1;
    }
    if (!LLVMIsALoadInst(access->instruction) && !LLVMIsAStoreInst(access->instruction)) return 1;
    LLVMValueRef value =
        access->pointer_operand ? LLVMGetOperand(access->instruction, 0) : access->instruction;
    if (!is_number(LLVMTypeOf(value)) || (size & (size - 1))) return 1;
    return size < CHECK_MAX_ALIGNMENT ? size : CHECK_MAX_ALIGNMENT;
}

static void restore(const struct memory_access *access, const struct memory_access *other_side) {
    if (!access->site.size || !is_among_numbers(access)) return;
    uint32_t alignment = wanted_alignment(access, other_side);
    if (alignment <= access->site.alignment) return;
    if (other_side)
        ir_add_attribute(access->instruction, access->pointer_operand + 1, "align", alignment);
    else
        LLVMSetAlignment(access->instruction, alignment);
    /* An access that needs no hook keeps the alignment, which must then be true. */
    if (!check_is_public(&access->origin) && LLVMGetAlignment(access->origin.base) < alignment)
        LLVMSetAlignment(access->origin.base, alignment);
}

void check_restore_alignment(struct unit *unit) {
    memory_accesses sides = {0};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        sides.count = 0;
        check_find_accesses(unit, instruction, &sides);
        for (size_t i = 0; i < sides.count; i++)
            restore(&sides.items[i], sides.count == 2 ? &sides.items[1 - i] : NULL);
    }
    ARRAY_FREE(&sides);
}
