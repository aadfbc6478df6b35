/* Drops what only AMD's back end understands, and gives the operations their own attributes.
 *
 *     define @f() optnone noinline "target-cpu"="gfx1100"    becomes    define @f()
 *     fence syncscope("agent-one-as")                        becomes    fence syncscope("agent")
 *
 * Needs a flat module with the device library. */
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/neutral/passes.h"
#include "compiler/neutral/subnormals.h"

static void drop_string_attributes(struct unit *unit, LLVMValueRef function) {
    unsigned count = LLVMGetAttributeCountAtIndex(function, IR_FUNCTION);
    LLVMAttributeRef *attributes = ARENA_NEW(unit->arena, LLVMAttributeRef, count);
    LLVMGetAttributesAtIndex(function, IR_FUNCTION, attributes);
    for (unsigned i = 0; i < count; i++) {
        if (!LLVMIsStringAttribute(attributes[i])) continue;
        unsigned length = 0;
        const char *key = LLVMGetStringAttributeKind(attributes[i], &length);
        if (!string_starts_with(key, "anyhip-") && !string_starts_with(key, SUBNORMALS_ATTRIBUTE))
            LLVMRemoveStringAttributeAtIndex(function, IR_FUNCTION, key, length);
    }
}

static void clean_function(struct unit *unit, LLVMValueRef function) {
    if (LLVMGetIntrinsicID(function)) return;
    drop_string_attributes(unit, function);
    /* At -O0 every function has both. Whether to optimise is the target's choice. */
    if (ir_attribute(function, IR_FUNCTION, "optnone")) {
        ir_remove_attribute(function, IR_FUNCTION, "optnone");
        ir_remove_attribute(function, IR_FUNCTION, "noinline");
    }
    static const char *const unwanted[] = {"ssp", "sspstrong", "sspreq"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        ir_remove_attribute(function, IR_FUNCTION, unwanted[i]);
    enum operation operation = operation_of_function(function);
    if (operation == OP_NONE) return;
    operation_declare(unit, operation);
    struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls) ir_remove_attribute(call, IR_FUNCTION, "convergent");
}

/* A scope with "one-as" orders one address space only; now there is only one. */
static const struct {
    const char *from, *to;
} scopes[] = {
    {"one-as", ""},
    {"agent-one-as", "agent"},
    {"cluster", "agent"},
    {"cluster-one-as", "agent"},
    {"workgroup-one-as", "workgroup"},
    {"wavefront-one-as", "wavefront"},
    {"singlethread-one-as", "singlethread"},
};

static void simplify_scope(struct unit *unit, LLVMValueRef atomic) {
    for (size_t i = 0; i < COUNT_OF(scopes); i++)
        if (LLVMGetAtomicSyncScopeID(atomic) == ir_scope(unit, scopes[i].from))
            LLVMSetAtomicSyncScopeID(atomic, ir_scope(unit, scopes[i].to));
}

bool neutral_attributes(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) clean_function(unit, function);
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAtomic(instruction)) simplify_scope(unit, instruction);
    }
    return true;
}
