/* Follows a pointer back to the variable that it points into.
 *
 *     &tile[3]              tile, at a known offset
 *     c ? &a[i] : &a[j]     a, at an unknown offset
 *     c ? a : b             unknown
 *
 * Changes no code. */
#include "compiler/cpu/check/steps.h"
#include "compiler/front/describe.h"
#include "compiler/ir/conventions.h"

#include <llvm-c/Target.h>

/* A pointer that merges more values than this has an unknown origin, which loses only precision. */
enum { MAX_MERGED = 32 };

static bool is_element_pointer(LLVMValueRef value) {
    return LLVMIsAGetElementPtrInst(value) ||
           (LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == LLVMGetElementPtr);
}

struct base_search {
    LLVMValueRef merges[MAX_MERGED];
    unsigned count;
    LLVMValueRef base;
};

/* Returns false if the pointer may have another base than the one found so far. */
static bool find_base(struct base_search *search, LLVMValueRef pointer) {
    while (is_element_pointer(pointer)) pointer = LLVMGetOperand(pointer, 0);
    if (!LLVMIsAPHINode(pointer) && !LLVMIsASelectInst(pointer)) {
        if (!search->base) search->base = pointer;
        return search->base == pointer;
    }
    for (unsigned i = 0; i < search->count; i++)
        if (search->merges[i] == pointer) return true;
    if (search->count == MAX_MERGED) return false;
    search->merges[search->count++] = pointer;
    for (int i = LLVMIsASelectInst(pointer) ? 1 : 0; i < LLVMGetNumOperands(pointer); i++)
        if (!find_base(search, LLVMGetOperand(pointer, (unsigned)i))) return false;
    return true;
}

/* The type of a parameter that is passed in memory, or null. */
static LLVMTypeRef passed_type(LLVMValueRef parameter) {
    LLVMValueRef function = LLVMGetParamParent(parameter);
    unsigned index = 0;
    while (LLVMGetParam(function, index) != parameter) index++;
    LLVMAttributeRef attribute = ir_attribute(function, index + 1, "byref");
    if (!attribute) attribute = ir_attribute(function, index + 1, "byval");
    return attribute ? LLVMGetTypeAttributeValue(attribute) : NULL;
}

static void identify(LLVMTargetDataRef layout, struct origin *origin) {
    LLVMValueRef base = origin->base;
    if (LLVMIsAAllocaInst(base) && LLVMIsAConstantInt(LLVMGetOperand(base, 0))) {
        origin->kind = ORIGIN_PRIVATE;
        origin->bytes = LLVMABISizeOfType(layout, LLVMGetAllocatedType(base)) *
                        LLVMConstIntGetZExtValue(LLVMGetOperand(base, 0));
    } else if (LLVMIsAArgument(base) && passed_type(base)) {
        origin->kind = ORIGIN_PRIVATE;
        origin->bytes = LLVMABISizeOfType(layout, passed_type(base));
    } else if (LLVMIsAGlobalVariable(base) && LLVMIsDeclaration(base)) {
        origin->kind = neutral_is_shared(base) ? ORIGIN_DYNAMIC_SHARED : ORIGIN_UNKNOWN;
    } else if (LLVMIsAGlobalVariable(base)) {
        origin->kind = LLVMIsGlobalConstant(base) ? ORIGIN_CONSTANT : ORIGIN_VARIABLE;
        origin->bytes = describe_size(base);
    }
}

struct origin check_origin(struct unit *unit, LLVMValueRef pointer) {
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(unit->module);
    struct base_search search = {0};
    if (!find_base(&search, pointer) || !search.base) return (struct origin){0};
    struct origin origin = {.base = search.base};
    while (is_element_pointer(pointer) &&
           ir_add_constant_offset(layout, pointer, (uint64_t *)&origin.offset))
        pointer = LLVMGetOperand(pointer, 0);
    origin.has_offset = pointer == origin.base;
    identify(layout, &origin);
    return origin;
}

bool check_is_within(const struct origin *origin, uint64_t size) {
    return origin->has_offset && origin->offset >= 0 && size <= origin->bytes &&
           (uint64_t)origin->offset <= origin->bytes - size;
}

bool check_is_public(const struct origin *origin) {
    return origin->kind != ORIGIN_PRIVATE && origin->kind != ORIGIN_CONSTANT;
}
