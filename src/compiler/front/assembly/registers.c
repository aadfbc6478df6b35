/* Reading and writing operands. */
#include "compiler/front/assembly/reader.h"
#include "compiler/ir/conventions.h"

#include <string.h>

LLVMValueRef assembly_local(struct assembly_reader *reader, LLVMTypeRef type) {
    LLVMBasicBlockRef current = LLVMGetInsertBlock(reader->builder);
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(reader->function);
    LLVMPositionBuilder(reader->builder, entry, LLVMGetFirstInstruction(entry));
    LLVMValueRef variable = LLVMBuildAlloca(reader->builder, type, "");
    LLVMPositionBuilderAtEnd(reader->builder, current);
    LLVMBuildStore(reader->builder, LLVMConstNull(type), variable);
    return variable;
}

static const char *variable_name(struct assembly_reader *reader, const char *name) {
    return unit_format(reader->unit, ASSEMBLY_REGISTER_PREFIX "%s", name);
}

LLVMValueRef assembly_find_register(struct assembly_reader *reader, const char *name) {
    return LLVMGetNamedGlobal(reader->unit->module, variable_name(reader, name));
}

struct assembly_operand assembly_register(struct assembly_reader *reader, const char *name,
                                          LLVMTypeRef type) {
    LLVMValueRef variable = assembly_find_register(reader, name);
    if (!variable)
        variable = LLVMAddGlobal(reader->unit->module, type, variable_name(reader, name));
    return (struct assembly_operand){.variable = variable};
}

void assembly_append_part(struct assembly_reader *reader, struct assembly_operand *list,
                          struct assembly_operand part) {
    const bool is_full = (list->count & (list->count - 1)) == 0;
    if (is_full) {
        struct assembly_operand *parts =
            ARENA_NEW(reader->unit->arena, struct assembly_operand, (2 * list->count) + 1);
        if (list->count) memcpy(parts, list->parts, list->count * sizeof *parts);
        list->parts = parts;
    }
    list->parts[list->count++] = part;
}

static LLVMTypeRef type_of(LLVMValueRef variable) {
    return LLVMIsAAllocaInst(variable) ? LLVMGetAllocatedType(variable)
                                       : LLVMGlobalGetValueType(variable);
}

unsigned assembly_words_in(struct assembly_reader *reader, const struct assembly_operand *operand) {
    if (operand->variable) return (bits_in(reader->unit, type_of(operand->variable)) + 31) / 32;
    unsigned words = 0;
    for (unsigned i = 0; i < operand->count; i++)
        words += assembly_words_in(reader, &operand->parts[i]);
    return words ? words : 1;
}

bool assembly_is_predicate(struct assembly_reader *reader, const struct assembly_operand *operand) {
    return operand->variable && type_of(operand->variable) == reader->unit->i1;
}

static LLVMValueRef load(struct assembly_reader *reader, LLVMValueRef variable) {
    if (LLVMIsAGlobalVariable(variable) && !map_get(&reader->written, variable))
        map_put(&reader->module->carried, variable, variable);
    return LLVMBuildLoad2(reader->builder, type_of(variable), variable, "");
}

/* A real number takes the format of the type, or that of an integer's width. */
static LLVMValueRef read_literal(struct assembly_reader *reader, LLVMValueRef number,
                                 LLVMTypeRef type) {
    struct unit *unit = reader->unit;
    if (!bits_are_real(LLVMTypeOf(number))) {
        if (type == unit->i1) return LLVMBuildIsNotNull(reader->builder, number, "");
        return bits_as_signed(unit, number, type);
    }
    LLVMTypeRef format = ir_scalar_type(type);
    if (!bits_are_real(format)) format = bits_real_type(unit, bits_in(unit, format));
    if (LLVMTypeOf(number) != format) {
        number = LLVMBuildFPCast(reader->builder, number, unit->f64, "");
        number = LLVMBuildFPCast(reader->builder, number, format, "");
    }
    return bits_as(unit, number, type);
}

/* A vector with an element for each part of the list; null if the type cannot be shared out. */
static LLVMTypeRef vector_for(struct assembly_reader *reader, const struct assembly_operand *list,
                              LLVMTypeRef type) {
    if (LLVMGetTypeKind(type) == LLVMVectorTypeKind && LLVMGetVectorSize(type) == list->count)
        return type;
    const unsigned bits = bits_in(reader->unit, type);
    if (bits % (8 * list->count) == 0)
        return LLVMVectorType(bits_type(reader->unit, bits / list->count), list->count);
    assembly_fail(reader);
    return NULL;
}

static LLVMValueRef read_list(struct assembly_reader *reader, const struct assembly_operand *list,
                              LLVMTypeRef type) {
    LLVMTypeRef vector = vector_for(reader, list, type);
    if (!vector) return LLVMConstNull(type);
    LLVMValueRef *elements = ARENA_NEW(reader->unit->arena, LLVMValueRef, list->count);
    for (unsigned i = 0; i < list->count; i++)
        elements[i] = assembly_read(reader, &list->parts[i], LLVMGetElementType(vector));
    return bits_as(reader->unit, ir_build_aggregate(reader->unit, vector, elements, list->count),
                   type);
}

static LLVMValueRef read_as_it_is(struct assembly_reader *reader,
                                  const struct assembly_operand *operand, LLVMTypeRef type) {
    struct unit *unit = reader->unit;
    if (operand->count == 1) return assembly_read(reader, operand->parts, type);
    if (operand->count) return read_list(reader, operand, type);
    if (operand->is_literal) return read_literal(reader, operand->value, type);
    if (operand->value) return bits_as(unit, operand->value, type);
    if (!operand->variable) return LLVMConstNull(type);
    LLVMValueRef value = load(reader, operand->variable);
    if (operand->bits)
        value = bits_field(unit, value, operand->offset, bits_type(unit, operand->bits));
    return bits_as(unit, value, type);
}

LLVMValueRef assembly_read(struct assembly_reader *reader, const struct assembly_operand *operand,
                           LLVMTypeRef type) {
    LLVMValueRef value = read_as_it_is(reader, operand, type);
    if (!operand->inverted) return value;
    if (type == reader->unit->i1) return LLVMBuildNot(reader->builder, value, "");
    assembly_fail(reader);
    return value;
}

static void write_list(struct assembly_reader *reader, const struct assembly_operand *list,
                       LLVMValueRef value, bool is_signed) {
    LLVMTypeRef vector = vector_for(reader, list, LLVMTypeOf(value));
    if (!vector) return;
    value = bits_as(reader->unit, value, vector);
    for (unsigned i = 0; i < list->count; i++) {
        LLVMValueRef index = ir_integer(reader->unit->i32, i);
        assembly_write(reader, &list->parts[i],
                       LLVMBuildExtractElement(reader->builder, value, index, ""), is_signed);
    }
}

void assembly_write(struct assembly_reader *reader, const struct assembly_operand *operand,
                    LLVMValueRef value, bool is_signed) {
    struct unit *unit = reader->unit;
    if (operand->count == 1)
        assembly_write(reader, operand->parts, value, is_signed);
    else if (operand->count)
        write_list(reader, operand, value, is_signed);
    if (operand->value) assembly_fail(reader);
    if (!operand->variable) return;
    LLVMTypeRef type = operand->bits ? bits_type(unit, operand->bits) : type_of(operand->variable);
    value = is_signed ? bits_as_signed(unit, value, type) : bits_as(unit, value, type);
    if (operand->bits)
        value = bits_with_field(unit, load(reader, operand->variable), operand->offset, value);
    LLVMBuildStore(reader->builder, value, operand->variable);
    if (!reader->may_skip) map_put(&reader->written, operand->variable, operand->variable);
}

LLVMValueRef assembly_offset(struct assembly_reader *reader, LLVMValueRef pointer,
                             LLVMValueRef bytes) {
    if (LLVMIsNull(bytes)) return pointer;
    return LLVMBuildGEP2(reader->builder, reader->unit->i8, pointer, &bytes, 1, "");
}

LLVMValueRef assembly_shared_origin(struct assembly_reader *reader) {
    struct unit *unit = reader->unit;
    LLVMValueRef origin = LLVMGetNamedGlobal(unit->module, NEUTRAL_SHARED_ORIGIN);
    if (origin) return origin;
    origin = LLVMAddGlobal(unit->module, LLVMArrayType2(unit->i8, 0), NEUTRAL_SHARED_ORIGIN);
    LLVMSetSection(origin, NEUTRAL_SHARED_SECTION);
    return origin;
}

LLVMValueRef assembly_shared_pointer(struct assembly_reader *reader,
                                     const struct assembly_operand *operand, LLVMValueRef offset) {
    struct unit *unit = reader->unit;
    if (operand->variable && type_of(operand->variable) == unit->ptr)
        return assembly_offset(reader, assembly_read(reader, operand, unit->ptr), offset);
    LLVMValueRef address = LLVMBuildAdd(reader->builder, assembly_read(reader, operand, unit->i32),
                                        bits_as(unit, offset, unit->i32), "");
    return HELPER_CALL(unit, unit->ptr, "__anyhip_widen_shared", address,
                       assembly_shared_origin(reader));
}
