/* Builds the function for one statement: it takes the inputs, and returns the outputs. */
#include "compiler/front/assembly/statement.h"

#include "compiler/front/assembly/constraints.h"
#include "compiler/front/assembly/gcn.h"
#include "compiler/front/assembly/ptx.h"

#include <string.h>

enum { REGISTER_BITS = 32 };

static struct assembly_operand operand_in_named_register(struct assembly_reader *reader,
                                                         const char *code) {
    struct assembly_operand operand = {0};
    reader->at = code + 1;
    if (!gcn_parse_register(reader, &operand)) assembly_fail(reader);
    return operand;
}

/* A constant is used as it is, so that it can also be a register's number. */
static struct assembly_operand immediate(struct assembly_reader *reader,
                                         const struct asm_constraint *constraint) {
    struct unit *unit = reader->unit;
    LLVMValueRef value = constraint->argument;
    if (!LLVMIsAConstant(value)) value = LLVMGetParam(reader->function, constraint->position);
    if (constraint->type == unit->i1)
        value = bits_as(unit, value, unit->i64);
    else if (!bits_are_real(constraint->type))
        value = bits_as_signed(unit, value, unit->i64);
    return (struct assembly_operand){.value = value, .is_literal = true};
}

static struct assembly_operand operand_for(struct assembly_reader *reader,
                                           const struct asm_constraints *all,
                                           const struct asm_constraint *constraint) {
    struct unit *unit = reader->unit;
    const struct asm_constraint *tie = constraints_tie(all, constraint);
    if (tie) return reader->operands[tie - all->items];
    /* Such operands only tell the compiler what the statement touches. */
    if (constraint->is_indirect) return (struct assembly_operand){.is_opaque = true};
    if (!bits_can_hold(constraint->type))
        return (struct assembly_operand){.variable = assembly_local(reader, constraint->type),
                                         .is_opaque = true};
    if (constraint->is_immediate) return immediate(reader, constraint);
    if (*constraint->code == '{') return operand_in_named_register(reader, constraint->code);
    const bool is_narrow = bits_in(unit, constraint->type) < REGISTER_BITS;
    return (struct assembly_operand){
        .variable = assembly_local(reader, is_narrow ? unit->i32 : constraint->type)};
}

static void bind_operands(struct assembly_reader *reader, const struct asm_constraints *all) {
    reader->operands = ARENA_NEW(reader->unit->arena, struct assembly_operand, all->count);
    for (size_t i = 0; i < all->count && !reader->failed; i++) {
        const struct asm_constraint *constraint = &all->items[i];
        struct assembly_operand *operand = &reader->operands[reader->operand_count++];
        *operand = operand_for(reader, all, constraint);
        if (constraint->argument && !operand->is_literal)
            assembly_write(reader, operand, LLVMGetParam(reader->function, constraint->position),
                           false);
    }
}

static void return_outputs(struct assembly_reader *reader, const struct asm_constraints *all,
                           LLVMTypeRef type) {
    struct values outputs = {0};
    for (size_t i = 0; i < all->count; i++)
        if (!all->items[i].argument)
            values_push(reader->unit, &outputs,
                        assembly_read(reader, &reader->operands[i], all->items[i].type));
    LLVMValueRef result = constraints_result(reader->unit, type, outputs);
    if (result)
        LLVMBuildRet(reader->builder, result);
    else
        LLVMBuildRetVoid(reader->builder);
}

static void restrain_optimiser(struct assembly_reader *reader) {
    LLVMBuildFence(reader->builder, LLVMAtomicOrderingSequentiallyConsistent, true, "");
}

/* Registers are plain variables, so any other access is one of the statement's own. */
static bool touches_memory(struct assembly_reader *reader) {
    const struct values instructions = ir_instructions(reader->unit, reader->function);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef address = ir_address_of(instruction);
        if (address ? !LLVMIsAAllocaInst(address) : LLVMIsACallInst(instruction) != NULL)
            return true;
    }
    return false;
}

static void build(struct assembly_reader *reader, LLVMValueRef call, bool is_ptx) {
    const struct asm_constraints all = constraints_of(reader->unit, call);
    char *text = assembly_text(reader->unit, LLVMGetCalledValue(call));
    reader->instruction = text;
    helper_begin(reader->unit, reader->function);
    bind_operands(reader, &all);
    if (reader->failed) return;
    if (all.clobbers_memory) restrain_optimiser(reader);
    if (is_ptx)
        ptx_read_statement(reader, text);
    else
        gcn_read_statement(reader, text);
    assembly_check_labels(reader);
    if (all.clobbers_memory && touches_memory(reader)) restrain_optimiser(reader);
    return_outputs(reader, &all, LLVMTypeOf(call));
}

static const char *describe_failure(const struct assembly_reader *reader) {
    const char *text = reader->instruction + strspn(reader->instruction, " \t\r\n");
    size_t length = strcspn(text, "\n");
    while (length > 0 && strchr(" \t\r", text[length - 1])) length--;
    return unit_format(reader->unit, "the inline assembly \"%.*s\" %s", (int)length, text,
                       reader->problem);
}

const char *statement_translate(struct assembly_module *module, LLVMValueRef call, bool is_ptx) {
    struct unit *unit = module->unit;
    struct assembly_reader reader = {
        .unit = unit,
        .builder = unit->builder,
        .module = module,
        .function =
            LLVMAddFunction(unit->module, "__anyhip_assembly", LLVMGetCalledFunctionType(call)),
        .problem = is_ptx && unit->variant.target != TARGET_PTX ? "is not supported on the CPU"
                                                                : "is not supported",
        .is_volatile = LLVMGetInlineAsmHasSideEffects(LLVMGetCalledValue(call)),
    };
    build(&reader, call, is_ptx);
    map_free(&reader.written);
    string_map_free(&reader.labels);
    if (reader.failed) {
        LLVMDeleteFunction(reader.function);
        return describe_failure(&reader);
    }
    ir_position_before(unit, call);
    LLVMValueRef replacement =
        ir_call(unit, reader.function, ir_operands(unit, call).items, LLVMGetNumArgOperands(call));
    ir_replace(call, LLVMGetFirstUse(call) ? replacement : NULL);
    return NULL;
}
