/* Keeps AMD's pointers into shared and private memory at 32 bits wherever a program can tell.
 *
 * Flattening gives every pointer 64 bits. In registers that goes unnoticed, so this pass changes
 * only what meets an integer or memory:
 *
 *     store ptr addrspace(3) %p, ptr %q     becomes   store i32 (narrow %p), ptr %q
 *     inttoptr i32 %a to ptr addrspace(3)   becomes   widen %a
 *     { ptr addrspace(3), i32 } in memory   becomes   { i32, i32 }
 *
 * src/compiler/devlib/device/addresses.c has the two conversions. Needs AMD's address spaces. */
#include "base/map.h"
#include "compiler/front/load.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"

#include <string.h>

enum { SHARED_SPACE = 3, PRIVATE_SPACE = 5 };

struct pointer_rewriter {
    struct unit *unit;
    struct map stored_types; /* from a type to the one that it has in memory */
    struct map unaffected;   /* constants that stay as they are */
    struct map plain_locals; /* see is_plain_local */
    LLVMValueRef function;   /* being rewritten; null for the values of variables */
    LLVMValueRef landmark;   /* of that function, made on demand */
};

static bool is_in_space(LLVMTypeRef type, unsigned space) {
    return LLVMGetTypeKind(type) == LLVMPointerTypeKind &&
           LLVMGetPointerAddressSpace(type) == space;
}

static bool is_short(LLVMTypeRef type) {
    return is_in_space(type, SHARED_SPACE) || is_in_space(type, PRIVATE_SPACE);
}

static bool is_struct(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMStructTypeKind; }

static unsigned member_count(LLVMTypeRef aggregate) {
    return is_struct(aggregate) ? LLVMCountStructElementTypes(aggregate)
                                : (unsigned)LLVMGetArrayLength2(aggregate);
}

static LLVMTypeRef member_type(LLVMTypeRef aggregate, unsigned index) {
    return is_struct(aggregate) ? LLVMStructGetTypeAtIndex(aggregate, index)
                                : LLVMGetElementType(aggregate);
}

static LLVMTypeRef stored_type(struct pointer_rewriter *self, LLVMTypeRef type);

static LLVMTypeRef stored_struct(struct pointer_rewriter *self, LLVMTypeRef type) {
    const unsigned count = member_count(type);
    LLVMTypeRef *members = ARENA_NEW(self->unit->arena, LLVMTypeRef, count);
    bool changed = false;
    for (unsigned i = 0; i < count; i++) {
        members[i] = stored_type(self, member_type(type, i));
        changed |= members[i] != member_type(type, i);
    }
    if (!changed) return type;
    return LLVMStructTypeInContext(self->unit->context, members, count, LLVMIsPackedStruct(type));
}

static LLVMTypeRef stored_type(struct pointer_rewriter *self, LLVMTypeRef type) {
    if (is_short(type)) return self->unit->i32;
    if (LLVMGetTypeKind(type) == LLVMArrayTypeKind)
        return LLVMArrayType2(stored_type(self, member_type(type, 0)), LLVMGetArrayLength2(type));
    if (!is_struct(type)) return type;
    if (!map_get(&self->stored_types, type))
        map_put(&self->stored_types, type, stored_struct(self, type));
    return map_get(&self->stored_types, type);
}

static bool shrinks(struct pointer_rewriter *self, LLVMTypeRef type) {
    return stored_type(self, type) != type;
}

static LLVMValueRef declare_shared(struct unit *unit, const char *name) {
    LLVMValueRef variable = LLVMGetNamedGlobal(unit->module, name);
    if (variable) return variable;
    variable =
        LLVMAddGlobalInAddressSpace(unit->module, LLVMArrayType2(unit->i8, 0), name, SHARED_SPACE);
    LLVMSetSection(variable, NEUTRAL_SHARED_SECTION);
    return variable;
}

/* An address in the same memory as the pointers of that type. The library widens a 32-bit address
 * with its help. */
static LLVMValueRef reference_point(struct pointer_rewriter *self, LLVMTypeRef type) {
    struct unit *unit = self->unit;
    if (is_in_space(type, SHARED_SPACE)) return declare_shared(unit, NEUTRAL_SHARED_ORIGIN);
    if (self->landmark) return self->landmark;
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(unit->context);
    LLVMPositionBuilderBefore(builder,
                              LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(self->function)));
    self->landmark = LLVMBuildAlloca(builder, unit->i32, "");
    LLVMDisposeBuilder(builder);
    ir_set_metadata(unit, self->landmark, NEUTRAL_LANDMARK_METADATA,
                    LLVMMDNodeInContext2(unit->context, NULL, 0));
    return self->landmark;
}

static LLVMValueRef flat(struct unit *unit, LLVMValueRef pointer) {
    return LLVMBuildPointerCast(unit->builder, pointer, unit->ptr, "");
}

static LLVMValueRef call_library(struct unit *unit, const char *name, LLVMTypeRef result,
                                 LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef types[] = {LLVMTypeOf(arguments[0]), unit->ptr};
    return ir_call(unit, ir_declare(unit, name, LLVMFunctionType(result, types, count, false)),
                   arguments, count);
}

static bool is_expression(LLVMValueRef value, LLVMOpcode opcode) {
    return LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == opcode;
}

/* The result is a constant too, so it may stand in a variable's value. */
static LLVMValueRef narrow_constant(struct pointer_rewriter *self, LLVMValueRef pointer) {
    struct unit *unit = self->unit;
    if (LLVMIsNull(pointer) || LLVMIsUndef(pointer)) return ir_integer(unit->i32, 0);
    if (is_expression(pointer, LLVMIntToPtr))
        return LLVMBuildIntCast2(unit->builder, LLVMGetOperand(pointer, 0), unit->i32, false, "");
    if (!ir_mentions_global(pointer)) return LLVMConstAllOnes(unit->i32); /* the null pointer */
    LLVMValueRef origin = declare_shared(unit, NEUTRAL_SHARED_ORIGIN);
    return LLVMConstTrunc(LLVMConstSub(LLVMConstPtrToInt(flat(unit, pointer), unit->i64),
                                       LLVMConstPtrToInt(flat(unit, origin), unit->i64)),
                          unit->i32);
}

static LLVMValueRef narrow(struct pointer_rewriter *self, LLVMValueRef pointer) {
    struct unit *unit = self->unit;
    if (LLVMIsAConstant(pointer)) return narrow_constant(self, pointer);
    LLVMValueRef arguments[] = {flat(unit, pointer), NULL};
    if (is_in_space(LLVMTypeOf(pointer), PRIVATE_SPACE))
        return call_library(unit, "__anyhip_narrow_private", unit->i32, arguments, 1);
    arguments[1] = flat(unit, reference_point(self, LLVMTypeOf(pointer)));
    return call_library(unit, "__anyhip_narrow_shared", unit->i32, arguments, 2);
}

static LLVMValueRef widen(struct pointer_rewriter *self, LLVMValueRef address, LLVMTypeRef type) {
    struct unit *unit = self->unit;
    const char *name =
        is_in_space(type, SHARED_SPACE) ? "__anyhip_widen_shared" : "__anyhip_widen_private";
    LLVMValueRef arguments[] = {LLVMBuildIntCast2(unit->builder, address, unit->i32, false, ""),
                                flat(unit, reference_point(self, type))};
    return LLVMBuildPointerCast(unit->builder, call_library(unit, name, unit->ptr, arguments, 2),
                                type, "");
}

/* Between a type and its stored type, in either direction. */
static LLVMValueRef convert(struct pointer_rewriter *self, LLVMValueRef value, LLVMTypeRef type) {
    LLVMBuilderRef builder = self->unit->builder;
    if (LLVMTypeOf(value) == type) return value;
    if (is_short(type)) return widen(self, value, type);
    if (is_short(LLVMTypeOf(value))) return narrow(self, value);
    if (LLVMIsUndef(value)) return LLVMGetUndef(type);
    if (LLVMIsNull(value)) return LLVMConstNull(type);
    const unsigned count = member_count(type);
    LLVMValueRef *members = ARENA_NEW(self->unit->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
        members[i] =
            convert(self, LLVMBuildExtractValue(builder, value, i, ""), member_type(type, i));
    return ir_build_aggregate(self->unit, type, members, count);
}

/* What stands for an instruction or a constant expression with these operands, or null. */
static LLVMValueRef replacement_of(struct pointer_rewriter *self, LLVMValueRef user,
                                   LLVMOpcode opcode, LLVMValueRef *operands) {
    LLVMBuilderRef builder = self->unit->builder;
    LLVMTypeRef type = LLVMTypeOf(user);
    if (opcode == LLVMPtrToInt && is_short(LLVMTypeOf(operands[0])))
        return LLVMBuildIntCast2(builder, narrow(self, operands[0]), type, false, "");
    if (opcode == LLVMIntToPtr && is_short(type) && self->function)
        return widen(self, operands[0], type);
    if (opcode != LLVMGetElementPtr || !shrinks(self, LLVMGetGEPSourceElementType(user)))
        return NULL;
    return LLVMBuildGEPWithNoWrapFlags(
        builder, stored_type(self, LLVMGetGEPSourceElementType(user)), operands[0], operands + 1,
        (unsigned)LLVMGetNumOperands(user) - 1, "", LLVMGEPGetNoWrapFlags(user));
}

static LLVMValueRef rewrite_constant(struct pointer_rewriter *self, LLVMValueRef constant) {
    if (!LLVMIsAConstant(constant) || LLVMIsAGlobalValue(constant) ||
        LLVMIsABlockAddress(constant) || LLVMGetNumOperands(constant) == 0 ||
        map_get(&self->unaffected, constant))
        return constant;
    struct values operands = ir_operands(self->unit, constant);
    bool changed = false;
    for (unsigned i = 0; i < operands.count; i++) {
        operands.items[i] = rewrite_constant(self, operands.items[i]);
        changed |= operands.items[i] != LLVMGetOperand(constant, i);
    }
    LLVMValueRef result =
        LLVMIsAConstantExpr(constant)
            ? replacement_of(self, constant, LLVMGetConstOpcode(constant), operands.items)
            : NULL;
    if (result) return result;
    if (changed) return ir_build_like_constant(self->unit, constant, operands.items);
    if (self->function) map_put(&self->unaffected, constant, constant);
    return constant;
}

/* Whether the variable is only ever loaded and stored whole, so that its size is of no matter. */
static bool is_only_moved(LLVMValueRef address, LLVMTypeRef type) {
    for (LLVMUseRef use = LLVMGetFirstUse(address); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        const bool loads = LLVMIsALoadInst(user) && LLVMTypeOf(user) == type;
        const bool stores = LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) != address &&
                            LLVMTypeOf(LLVMGetOperand(user, 0)) == type;
        const bool casts = LLVMIsAAddrSpaceCastInst(user) && is_only_moved(user, type);
        if (!loads && !stores && !casts && !ir_marks_lifetime(user)) return false;
    }
    return true;
}

/* Such a local ends in a register, and so later passes still see where its pointer leads. */
static bool is_plain_local(struct pointer_rewriter *self, LLVMValueRef address) {
    if (LLVMIsAAddrSpaceCastInst(address)) address = LLVMGetOperand(address, 0);
    return map_get(&self->plain_locals, address) != NULL;
}

static void rewrite_load(struct pointer_rewriter *self, LLVMValueRef load) {
    LLVMTypeRef type = LLVMTypeOf(load);
    LLVMValueRef address = LLVMGetOperand(load, 0);
    if (!shrinks(self, type) || is_plain_local(self, address)) return;
    LLVMValueRef stored = LLVMBuildLoad2(self->unit->builder, stored_type(self, type), address, "");
    LLVMSetAlignment(stored, LLVMGetAlignment(load));
    LLVMSetVolatile(stored, LLVMGetVolatile(load));
    LLVMSetOrdering(stored, LLVMGetOrdering(load));
    if (LLVMIsAtomic(load)) LLVMSetAtomicSyncScopeID(stored, LLVMGetAtomicSyncScopeID(load));
    ir_replace(load, convert(self, stored, type));
}

static void store_operand(struct pointer_rewriter *self, LLVMValueRef instruction, unsigned index) {
    LLVMValueRef value = LLVMGetOperand(instruction, index);
    LLVMSetOperand(instruction, index, convert(self, value, stored_type(self, LLVMTypeOf(value))));
}

/* Of a function or a call: the types of the aggregates that it passes in memory. */
static void rewrite_attributes(struct pointer_rewriter *self, LLVMValueRef value, unsigned count) {
    static const char *const names[] = {"byref", "byval", "sret"};
    for (unsigned index = 1; index <= count; index++) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            LLVMAttributeRef old = ir_attribute(value, index, names[i]);
            if (!old || !shrinks(self, LLVMGetTypeAttributeValue(old))) continue;
            LLVMAttributeRef attribute =
                LLVMCreateTypeAttribute(self->unit->context, LLVMGetEnumAttributeKind(old),
                                        stored_type(self, LLVMGetTypeAttributeValue(old)));
            if (LLVMIsAFunction(value))
                LLVMAddAttributeAtIndex(value, index, attribute);
            else
                LLVMAddCallSiteAttribute(value, index, attribute);
        }
    }
}

static void rewrite_call(struct pointer_rewriter *self, LLVMValueRef call) {
    if (ir_calls_intrinsic(call, "llvm.amdgcn.groupstaticsize")) {
        ir_replace(call, narrow(self, declare_shared(self->unit, NEUTRAL_OWN_PREFIX "dynamic")));
        return;
    }
    const unsigned count = LLVMGetNumArgOperands(call);
    rewrite_attributes(self, call, count);
    /* Variable arguments travel through memory. */
    for (unsigned i = LLVMCountParamTypes(LLVMGetCalledFunctionType(call)); i < count; i++)
        if (!ir_attribute(call, i + 1, "byref")) store_operand(self, call, i);
}

static void rewrite_instruction(struct pointer_rewriter *self, LLVMValueRef instruction) {
    ir_position_before(self->unit, instruction);
    const LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    if (opcode == LLVMAlloca) {
        LLVMTypeRef type = LLVMGetAllocatedType(instruction);
        if (is_short(type) && is_only_moved(instruction, type))
            map_put(&self->plain_locals, instruction, instruction);
    } else if (opcode == LLVMLoad) {
        rewrite_load(self, instruction);
    } else if (opcode == LLVMStore) {
        if (shrinks(self, LLVMTypeOf(LLVMGetOperand(instruction, 0))) &&
            !is_plain_local(self, LLVMGetOperand(instruction, 1)))
            store_operand(self, instruction, 0);
    } else if (opcode == LLVMCall) {
        rewrite_call(self, instruction);
    } else if (opcode == LLVMPtrToInt || opcode == LLVMIntToPtr || opcode == LLVMGetElementPtr) {
        LLVMValueRef replacement =
            replacement_of(self, instruction, opcode, ir_operands(self->unit, instruction).items);
        if (replacement) ir_replace(instruction, replacement);
    }
}

static void rewrite_function(struct pointer_rewriter *self, LLVMValueRef function) {
    rewrite_attributes(self, function, LLVMCountParams(function));
    if (LLVMIsDeclaration(function)) return;
    self->function = function;
    self->landmark = NULL;
    const struct values instructions = ir_instructions(self->unit, function);
    ir_position_at_entry(self->unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        for (int i = 0; i < LLVMGetNumOperands(instruction); i++) {
            LLVMValueRef operand = LLVMGetOperand(instruction, i);
            LLVMValueRef value = rewrite_constant(self, operand);
            if (value != operand) LLVMSetOperand(instruction, i, value);
        }
    }
    VALUES_FOR_EACH (instruction, instructions) rewrite_instruction(self, instruction);
}

/* The C API cannot change a variable's type, so another takes its place. */
static LLVMValueRef retype(struct unit *unit, LLVMValueRef old, LLVMTypeRef type) {
    const char *name = arena_string(unit->arena, ir_name(old));
    LLVMValueRef variable = LLVMAddGlobalInAddressSpace(
        unit->module, type, "", LLVMGetPointerAddressSpace(LLVMTypeOf(old)));
    LLVMSetLinkage(variable, LLVMGetLinkage(old));
    LLVMSetAlignment(variable, LLVMGetAlignment(old));
    LLVMSetGlobalConstant(variable, LLVMIsGlobalConstant(old));
    LLVMSetExternallyInitialized(variable, LLVMIsExternallyInitialized(old));
    if (LLVMGetSection(old)) LLVMSetSection(variable, LLVMGetSection(old));
    LLVMReplaceAllUsesWith(old, variable);
    LLVMDeleteGlobal(old);
    LLVMSetValueName2(variable, name, strlen(name));
    return variable;
}

static void rewrite_variable(struct pointer_rewriter *self, LLVMValueRef variable) {
    LLVMTypeRef type = stored_type(self, LLVMGlobalGetValueType(variable));
    LLVMValueRef value = LLVMGetInitializer(variable);
    if (value) value = convert(self, rewrite_constant(self, value), type);
    if (type == LLVMGlobalGetValueType(variable)) {
        LLVMSetInitializer(variable, value);
        return;
    }
    /* The value may hold the variable's own address, so it waits where LLVM keeps that current. */
    LLVMValueRef holder = LLVMAddGlobal(self->unit->module, type, "");
    LLVMSetInitializer(holder, value);
    variable = retype(self->unit, variable, type);
    LLVMSetInitializer(variable, LLVMGetInitializer(holder));
    LLVMDeleteGlobal(holder);
}

bool front_short_pointers(struct unit *unit) {
    struct pointer_rewriter self = {.unit = unit};
    /* So that a new local is in AMD's private space, as the others are. */
    LLVMSetDataLayout(unit->module, unit_format(unit, "%s-A5", load_image_layout(unit)));
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) rewrite_variable(&self, variable);
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) rewrite_function(&self, function);
    map_free(&self.stored_types);
    map_free(&self.unaffected);
    map_free(&self.plain_locals);
    return true;
}
