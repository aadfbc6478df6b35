#include "compiler/ir/operations.h"

#include "base/text.h"
#include "compiler/ir/ir.h"
#include "contract/cpu_abi.h"

#include <string.h>

#define SYMBOL_PREFIX "__anyhip_"

enum { MAX_PARAMETERS = 8 };

static const struct {
    const char *symbol;
    enum operation_kind kind;
    const char *signature;
    struct operation_traits traits;
} operations[] = {
#define OPERATION(id, name, kind, signature, shape, memory, meets)                                 \
    {SYMBOL_PREFIX #name,                                                                          \
     OP_KIND_##kind,                                                                               \
     signature,                                                                                    \
     {OP_SHAPE_##shape, OP_MEMORY_##memory, OP_MEETS_##meets}},
#include "contract/operations.def"
#undef OPERATION
};

const char *operation_symbol(enum operation operation) { return operations[operation].symbol; }

enum operation_kind operation_kind(enum operation operation) { return operations[operation].kind; }

enum operation operation_of_function(LLVMValueRef function) {
    if (!function || !LLVMIsAFunction(function)) return OP_NONE;
    const char *name = ir_name(function);
    if (!string_starts_with(name, SYMBOL_PREFIX)) return OP_NONE;
    if (string_starts_with(name, SYMBOL_PREFIX "matrix.")) return OP_MATRIX;
    for (enum operation operation = 0; operation < OP_NONE; operation++)
        if (string_equals(name, operations[operation].symbol)) return operation;
    return OP_NONE;
}

enum operation operation_of_call(LLVMValueRef value) {
    return operation_of_function(ir_callee(value));
}

struct operation_traits operation_traits_of(LLVMValueRef value) {
    enum operation operation = operation_of_call(value);
    if (operation != OP_NONE) return operations[operation].traits;
    return (struct operation_traits){OP_SHAPE_VARYING, OP_MEMORY_ANY, OP_MEETS_NOBODY};
}

unsigned operation_dimension(LLVMValueRef call) {
    return (unsigned)LLVMConstIntGetZExtValue(LLVMGetOperand(call, 0));
}

LLVMValueRef operation_find(const struct unit *unit, enum operation operation) {
    return LLVMGetNamedFunction(unit->module, operation_symbol(operation));
}

static LLVMTypeRef type_of_letter(const struct unit *unit, char letter) {
    switch (letter) {
    case 'i': return unit->i32;
    case 'l': return unit->i64;
    case 'p': return unit->ptr;
    default: return unit->void_type;
    }
}

static LLVMTypeRef type_of_signature(const struct unit *unit, const char *signature) {
    LLVMTypeRef parameters[MAX_PARAMETERS];
    unsigned count = (unsigned)strlen(signature) - 1;
    for (unsigned i = 0; i < count; i++) parameters[i] = type_of_letter(unit, signature[i + 1]);
    return LLVMFunctionType(type_of_letter(unit, signature[0]), parameters, count, false);
}

static void set_attributes(LLVMValueRef function, enum operation operation) {
    enum operation_kind kind = operation_kind(operation);
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(function, IR_FUNCTION, "nocallback", 0);
    if (kind == OP_KIND_COLLECTIVE)
        ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    else
        ir_remove_attribute(function, IR_FUNCTION, "convergent");
    if (kind == OP_KIND_QUERY) {
        ir_mark_pure(function);
        ir_add_attribute(function, IR_FUNCTION, "speculatable", 0);
        if (operation == OP_SHARED || operation == OP_GLOBALS)
            ir_add_attribute(function, LLVMAttributeReturnIndex, "align", CPU_MEMORY_ALIGNMENT);
    } else if (kind == OP_KIND_FATAL) {
        ir_add_attribute(function, IR_FUNCTION, "noreturn", 0);
        ir_add_attribute(function, IR_FUNCTION, "cold", 0);
    }
}

LLVMValueRef operation_declare(struct unit *unit, enum operation operation) {
    LLVMValueRef function = ir_declare(unit, operation_symbol(operation),
                                       type_of_signature(unit, operations[operation].signature));
    LLVMSetVisibility(function, LLVMDefaultVisibility);
    set_attributes(function, operation);
    return function;
}

LLVMValueRef operation_call(struct unit *unit, enum operation operation, LLVMValueRef *arguments) {
    LLVMValueRef function = operation_find(unit, operation);
    if (!function) function = operation_declare(unit, operation);
    return ir_call(unit, function, arguments, LLVMCountParams(function));
}

void operation_meet_before(struct unit *unit, struct values instructions) {
    VALUES_FOR_EACH (instruction, instructions) {
        ir_position_before(unit, instruction);
        operation_call(unit, OP_MEET, NULL);
    }
}

bool operation_is_called(struct unit *unit, enum operation operation) {
    return ir_calls_to(unit, operation_find(unit, operation)).count > 0;
}

void operation_fence_barriers(struct unit *unit) {
    for (enum operation operation = 0; operation < OP_NONE; operation++) {
        /* A meeting is the compiler's own, and promises the program nothing. */
        if (operations[operation].traits.memory != OP_MEMORY_ORDERS || operation == OP_MEET)
            continue;
        struct values calls = ir_calls_to(unit, operation_find(unit, operation));
        VALUES_FOR_EACH (call, calls) {
            ir_position_before(unit, call);
            LLVMPositionBuilderBefore(unit->builder, LLVMGetNextInstruction(call));
            LLVMBuildFence(unit->builder, LLVMAtomicOrderingAcquireRelease, true, "");
        }
    }
}
