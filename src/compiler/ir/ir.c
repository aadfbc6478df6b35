#include "compiler/ir/ir.h"

#include "base/text.h"

#include <assert.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

void values_push(struct unit *unit, struct values *values, LLVMValueRef value) {
    if (values->count == values->capacity) {
        values->capacity = values->capacity ? 2 * values->capacity : FIRST_CAPACITY;
        LLVMValueRef *items = ARENA_NEW(unit->arena, LLVMValueRef, values->capacity);
        for (size_t i = 0; i < values->count; i++) items[i] = values->items[i];
        values->items = items;
    }
    values->items[values->count++] = value;
}

bool ir_is_used(LLVMValueRef value) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (!LLVMIsAConstant(user) || LLVMIsAGlobalValue(user) || ir_is_used(user)) return true;
    }
    return false;
}

struct values ir_functions(struct unit *unit) {
    struct values functions = {0};
    for (LLVMValueRef function = LLVMGetFirstFunction(unit->module); function;
         function = LLVMGetNextFunction(function))
        values_push(unit, &functions, function);
    return functions;
}

struct values ir_variables(struct unit *unit) {
    struct values variables = {0};
    for (LLVMValueRef variable = LLVMGetFirstGlobal(unit->module); variable;
         variable = LLVMGetNextGlobal(variable))
        values_push(unit, &variables, variable);
    return variables;
}

static void append_instructions(struct unit *unit, LLVMValueRef function, struct values *values) {
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block))
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction;
             instruction = LLVMGetNextInstruction(instruction))
            values_push(unit, values, instruction);
}

struct values ir_instructions(struct unit *unit, LLVMValueRef function) {
    struct values values = {0};
    append_instructions(unit, function, &values);
    return values;
}

struct values ir_module_instructions(struct unit *unit) {
    struct values values = {0};
    for (LLVMValueRef function = LLVMGetFirstFunction(unit->module); function;
         function = LLVMGetNextFunction(function))
        append_instructions(unit, function, &values);
    return values;
}

struct values ir_operands(struct unit *unit, LLVMValueRef user) {
    const size_t count = (size_t)LLVMGetNumOperands(user);
    struct values operands = {ARENA_NEW(unit->arena, LLVMValueRef, count), count, count};
    for (unsigned i = 0; i < count; i++) operands.items[i] = LLVMGetOperand(user, i);
    return operands;
}

struct values ir_calls_to(struct unit *unit, LLVMValueRef function) {
    struct values calls = {0};
    if (!function) return calls;
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsACallInst(user) && LLVMGetOperandUse(user, LLVMGetNumOperands(user) - 1) == use)
            values_push(unit, &calls, user);
    }
    return calls;
}

const char *ir_name(LLVMValueRef value) {
    size_t length = 0;
    const char *name = LLVMGetValueName2(value, &length);
    return length ? name : "";
}

bool ir_name_starts_with(LLVMValueRef value, const char *prefix) {
    return string_starts_with(ir_name(value), prefix);
}

bool ir_is_local(LLVMValueRef global) {
    LLVMLinkage linkage = LLVMGetLinkage(global);
    return linkage == LLVMInternalLinkage || linkage == LLVMPrivateLinkage;
}

bool ir_mentions_global(LLVMValueRef constant) {
    if (LLVMIsAGlobalValue(constant)) return true;
    for (int i = 0, count = LLVMGetNumOperands(constant); i < count; i++)
        if (ir_mentions_global(LLVMGetOperand(constant, (unsigned)i))) return true;
    return false;
}

LLVMValueRef ir_callee(LLVMValueRef value) {
    return LLVMIsACallInst(value) ? LLVMIsAFunction(LLVMGetCalledValue(value)) : NULL;
}

bool ir_is_indirect_call(LLVMValueRef value) {
    return LLVMIsACallInst(value) && !ir_callee(value) &&
           !LLVMIsAInlineAsm(LLVMGetCalledValue(value));
}

bool ir_only_computes(LLVMValueRef instruction) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMFNeg:
    case LLVMICmp:
    case LLVMFCmp:
    case LLVMSelect:
    case LLVMFreeze:
    case LLVMGetElementPtr:
    case LLVMExtractElement:
    case LLVMInsertElement:
    case LLVMShuffleVector:
    case LLVMExtractValue:
    case LLVMInsertValue: return true;
    default: return LLVMIsABinaryOperator(instruction) || LLVMIsACastInst(instruction);
    }
}

LLVMValueRef ir_address_of(LLVMValueRef value) {
    switch (LLVMGetInstructionOpcode(value)) {
    case LLVMLoad:
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg: return LLVMGetOperand(value, 0);
    case LLVMStore: return LLVMGetOperand(value, 1);
    default: return NULL;
    }
}

bool ir_is_volatile_access(LLVMValueRef instruction) {
    return (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction)) &&
           LLVMGetVolatile(instruction);
}

bool ir_is_copy(LLVMValueRef instruction) {
    return LLVMIsAMemCpyInst(instruction) || LLVMIsAMemMoveInst(instruction);
}

bool ir_marks_lifetime(LLVMValueRef instruction) {
    return ir_calls_intrinsic(instruction, "llvm.lifetime.start") ||
           ir_calls_intrinsic(instruction, "llvm.lifetime.end");
}

LLVMValueRef ir_base_of(LLVMValueRef pointer) {
    while (LLVMIsAGetElementPtrInst(pointer)) pointer = LLVMGetOperand(pointer, 0);
    return pointer;
}

void ir_position_before(struct unit *unit, LLVMValueRef instruction) {
    LLVMPositionBuilderBefore(unit->builder, instruction);
    LLVMSetCurrentDebugLocation2(unit->builder, LLVMInstructionGetDebugLoc(instruction));
}

void ir_position_at_entry(struct unit *unit, LLVMValueRef function) {
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function);
    LLVMValueRef first = LLVMGetFirstInstruction(entry);
    while (first && LLVMIsAAllocaInst(first)) first = LLVMGetNextInstruction(first);
    LLVMPositionBuilder(unit->builder, entry, first);
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
}

void ir_position_after_phis(struct unit *unit, LLVMBasicBlockRef block) {
    LLVMValueRef first = LLVMGetFirstInstruction(block);
    while (LLVMIsAPHINode(first)) first = LLVMGetNextInstruction(first);
    ir_position_before(unit, first);
}

void ir_set_loop_option(struct unit *unit, LLVMValueRef latch, const char *name, unsigned number) {
    LLVMContextRef context = unit->context;
    LLVMMetadataRef option[] = {LLVMMDStringInContext2(context, name, strlen(name)),
                                LLVMValueAsMetadata(ir_integer(unit->i32, number))};
    LLVMMetadataRef itself = LLVMTemporaryMDNode(context, NULL, 0);
    LLVMMetadataRef operands[] = {itself, LLVMMDNodeInContext2(context, option, number ? 2 : 1)};
    LLVMMetadataRef identity = LLVMMDNodeInContext2(context, operands, 2);
    LLVMMetadataReplaceAllUsesWith(itself, identity);
    ir_set_metadata(unit, latch, "llvm.loop", identity);
}

void ir_replace(LLVMValueRef instruction, LLVMValueRef value) {
    if (value) LLVMReplaceAllUsesWith(instruction, value);
    LLVMInstructionEraseFromParent(instruction);
}

LLVMTypeRef ir_scalar_type(LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMVectorTypeKind ? LLVMGetElementType(type) : type;
}

LLVMValueRef ir_splat(LLVMTypeRef type, LLVMValueRef constant) {
    if (LLVMGetTypeKind(type) != LLVMVectorTypeKind) return constant;
    unsigned count = LLVMGetVectorSize(type);
    LLVMValueRef *elements = (LLVMValueRef *)xcalloc(count, sizeof(LLVMValueRef));
    for (unsigned i = 0; i < count; i++) elements[i] = constant;
    LLVMValueRef vector = LLVMConstVector(elements, count);
    free((void *)elements);
    return vector;
}

LLVMValueRef ir_integer(LLVMTypeRef type, uint64_t value) {
    LLVMTypeRef element = ir_scalar_type(type);
    unsigned bits = LLVMGetIntTypeWidth(element);
    if (bits < 64) value &= (UINT64_C(1) << bits) - 1;
    return ir_splat(type, LLVMConstInt(element, value, false));
}

LLVMTypeRef ir_type_like(LLVMTypeRef shape, LLVMTypeRef element) {
    if (LLVMGetTypeKind(shape) != LLVMVectorTypeKind) return element;
    return LLVMVectorType(element, LLVMGetVectorSize(shape));
}

LLVMValueRef ir_offset(struct unit *unit, LLVMValueRef pointer, uint64_t bytes) {
    if (bytes == 0) return pointer;
    LLVMValueRef index = ir_integer(unit->i64, bytes);
    return LLVMBuildInBoundsGEP2(unit->builder, unit->i8, pointer, &index, 1, "");
}

LLVMValueRef ir_build_aggregate(struct unit *unit, LLVMTypeRef type, LLVMValueRef *members,
                                unsigned count) {
    unsigned constants = 0;
    while (constants < count && LLVMIsAConstant(members[constants])) constants++;
    const LLVMTypeKind kind = LLVMGetTypeKind(type);
    /* An array may be long, and each insertion would copy it. */
    if (constants == count && kind == LLVMArrayTypeKind)
        return LLVMConstArray2(LLVMGetElementType(type), members, count);
    LLVMValueRef result = LLVMGetPoison(type);
    for (unsigned i = 0; i < count; i++)
        result = kind == LLVMVectorTypeKind
                     ? LLVMBuildInsertElement(unit->builder, result, members[i],
                                              ir_integer(unit->i32, i), "")
                     : LLVMBuildInsertValue(unit->builder, result, members[i], i, "");
    return result;
}

LLVMValueRef ir_build_like_constant(struct unit *unit, LLVMValueRef constant,
                                    LLVMValueRef *operands) {
    const unsigned count = (unsigned)LLVMGetNumOperands(constant);
    if (!LLVMIsAConstantExpr(constant))
        return ir_build_aggregate(unit, LLVMTypeOf(constant), operands, count);
    const LLVMOpcode opcode = LLVMGetConstOpcode(constant);
    if (opcode == LLVMGetElementPtr)
        return LLVMBuildGEPWithNoWrapFlags(unit->builder, LLVMGetGEPSourceElementType(constant),
                                           operands[0], operands + 1, count - 1, "",
                                           LLVMGEPGetNoWrapFlags(constant));
    if (count == 1)
        return LLVMBuildCast(unit->builder, opcode, operands[0], LLVMTypeOf(constant), "");
    return LLVMBuildBinOp(unit->builder, opcode, operands[0], operands[1], "");
}

LLVMValueRef ir_declare(struct unit *unit, const char *name, LLVMTypeRef type) {
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    return function ? function : LLVMAddFunction(unit->module, name, type);
}

LLVMValueRef ir_call(struct unit *unit, LLVMValueRef function, LLVMValueRef *arguments,
                     unsigned count) {
    LLVMValueRef call = LLVMBuildCall2(unit->builder, LLVMGlobalGetValueType(function), function,
                                       arguments, count, "");
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(function));
    return call;
}

LLVMValueRef ir_call_intrinsic(struct unit *unit, const char *name, LLVMTypeRef *overloads,
                               unsigned overload_count, LLVMValueRef *arguments, unsigned count) {
    unsigned id = LLVMLookupIntrinsicID(name, strlen(name));
    assert(id != 0);
    return ir_call(unit, LLVMGetIntrinsicDeclaration(unit->module, id, overloads, overload_count),
                   arguments, count);
}

bool ir_calls_intrinsic(LLVMValueRef value, const char *name) {
    LLVMValueRef callee = ir_callee(value);
    if (!callee || !LLVMGetIntrinsicID(callee) || !ir_name_starts_with(callee, name)) return false;
    return LLVMGetIntrinsicID(callee) == LLVMLookupIntrinsicID(name, strlen(name));
}

static unsigned attribute_kind(const char *name) {
    unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
    assert(kind != 0);
    return kind;
}

LLVMAttributeRef ir_attribute(LLVMValueRef value, LLVMAttributeIndex index, const char *name) {
    if (LLVMIsAFunction(value))
        return LLVMGetEnumAttributeAtIndex(value, index, attribute_kind(name));
    return LLVMGetCallSiteEnumAttribute(value, index, attribute_kind(name));
}

void ir_add_attribute(LLVMValueRef value, LLVMAttributeIndex index, const char *name,
                      uint64_t number) {
    LLVMAttributeRef attribute =
        LLVMCreateEnumAttribute(LLVMGetValueContext(value), attribute_kind(name), number);
    if (LLVMIsAFunction(value))
        LLVMAddAttributeAtIndex(value, index, attribute);
    else
        LLVMAddCallSiteAttribute(value, index, attribute);
}

void ir_remove_attribute(LLVMValueRef value, LLVMAttributeIndex index, const char *name) {
    if (LLVMIsAFunction(value))
        LLVMRemoveEnumAttributeAtIndex(value, index, attribute_kind(name));
    else
        LLVMRemoveCallSiteEnumAttribute(value, index, attribute_kind(name));
}

const char *ir_string_attribute(struct unit *unit, LLVMValueRef function, const char *key) {
    LLVMAttributeRef attribute =
        LLVMGetStringAttributeAtIndex(function, IR_FUNCTION, key, (unsigned)strlen(key));
    if (!attribute) return NULL;
    unsigned length = 0;
    const char *text = LLVMGetStringAttributeValue(attribute, &length);
    return length ? arena_copy(unit->arena, text, length) : "";
}

void ir_set_string_attribute(LLVMValueRef function, const char *key, const char *text) {
    LLVMAddAttributeAtIndex(function, IR_FUNCTION,
                            LLVMCreateStringAttribute(LLVMGetValueContext(function), key,
                                                      (unsigned)strlen(key), text,
                                                      (unsigned)strlen(text)));
}

void ir_remove_string_attribute(LLVMValueRef function, const char *key) {
    LLVMRemoveStringAttributeAtIndex(function, IR_FUNCTION, key, (unsigned)strlen(key));
}

void ir_set_metadata(struct unit *unit, LLVMValueRef instruction, const char *kind,
                     LLVMMetadataRef node) {
    LLVMSetMetadata(instruction,
                    LLVMGetMDKindIDInContext(unit->context, kind, (unsigned)strlen(kind)),
                    LLVMMetadataAsValue(unit->context, node));
}

unsigned ir_scope(struct unit *unit, const char *name) {
    return LLVMGetSyncScopeID(unit->context, name, strlen(name));
}

void ir_mark_pure(LLVMValueRef function) {
    ir_add_attribute(function, IR_FUNCTION, "memory", 0);
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(function, IR_FUNCTION, "nosync", 0);
    ir_add_attribute(function, IR_FUNCTION, "willreturn", 0);
}

bool ir_add_constant_offset(LLVMTargetDataRef layout, LLVMValueRef gep, uint64_t *offset) {
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    for (unsigned i = 1; i < (unsigned)LLVMGetNumOperands(gep); i++) {
        if (!LLVMIsAConstantInt(LLVMGetOperand(gep, i))) return false;
        uint64_t index = (uint64_t)LLVMConstIntGetSExtValue(LLVMGetOperand(gep, i));
        if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            *offset += LLVMOffsetOfElement(layout, type, (unsigned)index);
            type = LLVMStructGetTypeAtIndex(type, (unsigned)index);
            continue;
        }
        if (i > 1) type = LLVMGetElementType(type);
        *offset += index * LLVMABISizeOfType(layout, type);
    }
    return true;
}

void ir_set_range(struct unit *unit, LLVMValueRef call, uint64_t low, uint64_t end) {
    unsigned kind = LLVMGetEnumAttributeKindForName("range", strlen("range"));
    LLVMAddCallSiteAttribute(call, LLVMAttributeReturnIndex,
                             LLVMCreateConstantRangeAttribute(unit->context, kind, 32, &low, &end));
    ir_add_attribute(call, LLVMAttributeReturnIndex, "noundef", 0);
}
