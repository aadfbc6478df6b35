/* Literals and integer expressions. An operand with the constraint "n" is no constant until its
 * function has been inlined, so an expression becomes code, which folds where it can. */
#include "compiler/front/assembly/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Deeper expressions are refused, so that no text can exhaust the stack. */
enum { DEEPEST = 64 };

static const struct binary_operator {
    const char *symbol;
    unsigned precedence;
    LLVMOpcode opcode;
} operators[] = {
    {"|", 1, LLVMOr},   {"^", 2, LLVMXor},   {"&", 3, LLVMAnd},
    {"<<", 4, LLVMShl}, {">>", 4, LLVMAShr}, {"+", 5, LLVMAdd},
    {"-", 5, LLVMSub},  {"*", 6, LLVMMul},   {"/", 6, LLVMSDiv},
};

const struct assembly_operand *assembly_numbered_operand(struct assembly_reader *reader) {
    if (assembly_peek(reader) != '%' || !isdigit((unsigned char)reader->at[1])) return NULL;
    char *end = NULL;
    const size_t number = strtoul(reader->at + 1, &end, 10);
    if (number >= reader->operand_count || reader->operands[number].is_opaque) return NULL;
    reader->at = end;
    return &reader->operands[number];
}

bool assembly_at_number(struct assembly_reader *reader) {
    const char *start = reader->at;
    reader->at += strspn(start, " \t\r\n+-~(");
    const struct assembly_operand *operand = assembly_numbered_operand(reader);
    const bool found = operand ? operand->is_literal && !bits_are_real(LLVMTypeOf(operand->value))
                               : isdigit((unsigned char)reader->at[*reader->at == '.']);
    reader->at = start;
    return found;
}

static LLVMValueRef expression(struct assembly_reader *reader, unsigned precedence, unsigned depth);

static LLVMValueRef integer_literal(struct assembly_reader *reader) {
    if (!isdigit((unsigned char)assembly_peek(reader))) assembly_fail(reader);
    const bool is_binary = assembly_accept(reader, "0b") || assembly_accept(reader, "0B");
    char *end = NULL;
    const uint64_t number = strtoull(reader->at, &end, is_binary ? 2 : 0);
    reader->at = end + strspn(end, "uUlL");
    return ir_integer(reader->unit->i64, number);
}

static LLVMValueRef term(struct assembly_reader *reader, unsigned depth) {
    if (depth > DEEPEST) assembly_fail(reader);
    if (reader->failed) return ir_integer(reader->unit->i64, 0);
    if (assembly_accept(reader, "+")) return term(reader, depth + 1);
    if (assembly_accept(reader, "-"))
        return LLVMBuildNeg(reader->builder, term(reader, depth + 1), "");
    if (assembly_accept(reader, "~"))
        return LLVMBuildNot(reader->builder, term(reader, depth + 1), "");
    if (assembly_accept(reader, "(")) {
        LLVMValueRef inner = expression(reader, 0, depth + 1);
        assembly_expect(reader, ")");
        return inner;
    }
    const struct assembly_operand *operand = assembly_numbered_operand(reader);
    return operand ? assembly_read(reader, operand, reader->unit->i64) : integer_literal(reader);
}

static const struct binary_operator *accept_operator(struct assembly_reader *reader,
                                                     unsigned precedence) {
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].precedence > precedence && assembly_accept(reader, operators[i].symbol))
            return &operators[i];
    return NULL;
}

static LLVMValueRef expression(struct assembly_reader *reader, unsigned precedence,
                               unsigned depth) {
    LLVMValueRef left = term(reader, depth);
    while (!reader->failed) {
        const struct binary_operator *found = accept_operator(reader, precedence);
        if (!found) break;
        LLVMValueRef right = expression(reader, found->precedence, depth + 1);
        left = LLVMBuildBinOp(reader->builder, found->opcode, left, right, "");
    }
    if (LLVMIsPoison(left)) assembly_fail(reader);
    return left;
}

LLVMValueRef assembly_integer(struct assembly_reader *reader) { return expression(reader, 0, 0); }

unsigned assembly_constant(struct assembly_reader *reader) {
    LLVMValueRef value = assembly_integer(reader);
    if (LLVMIsAConstantInt(value)) return (unsigned)LLVMConstIntGetZExtValue(value);
    assembly_fail(reader);
    return 0;
}

/* PTX gives a float's bits as 0f3F800000, and a double's after 0d. */
static LLVMValueRef exact_real(struct assembly_reader *reader) {
    struct unit *unit = reader->unit;
    const bool is_float = assembly_accept(reader, "0f") || assembly_accept(reader, "0F");
    if (!is_float && !assembly_accept(reader, "0d") && !assembly_accept(reader, "0D")) return NULL;
    char *end = NULL;
    const uint64_t bits = strtoull(reader->at, &end, 16);
    reader->at = end;
    return bits_as(unit, ir_integer(unit->i64, bits), is_float ? unit->f32 : unit->f64);
}

static LLVMValueRef real_literal(struct assembly_reader *reader) {
    LLVMValueRef exact = exact_real(reader);
    if (exact) return exact;
    const char after_digits = reader->at[strspn(reader->at, "0123456789")];
    if (after_digits != '.' && tolower((unsigned char)after_digits) != 'e') return NULL;
    char *end = NULL;
    const double number = strtod(reader->at, &end);
    reader->at = end;
    return LLVMConstReal(reader->unit->f64, number);
}

struct assembly_operand assembly_number(struct assembly_reader *reader) {
    const char *start = reader->at;
    const bool is_negative = assembly_accept(reader, "-");
    LLVMValueRef value = real_literal(reader);
    if (value && is_negative) value = LLVMBuildFNeg(reader->builder, value, "");
    if (!value) {
        reader->at = start;
        value = assembly_integer(reader);
    }
    return (struct assembly_operand){.value = value, .is_literal = true};
}
