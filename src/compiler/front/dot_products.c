/* Turns inline assembly that holds only dot products into calls of their builtins.
 *
 *     asm("v_dot4_i32_i8 $0, $1, $2, $3")    becomes    $0 = __amdgcn_sdot4($1, $2, $3, false)
 *
 * Libraries write these instructions out to steer AMD's instruction selection. Needs a flat module
 * without the device library. Leaves other instructions, modifiers and literals for the pass
 * `unsupported`. */
#include "base/array.h"
#include "base/text.h"
#include "compiler/front/assembly.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>
#include <string.h>

enum { MOST_STEPS = 64, OPERANDS_OF_STEP = 4, REGISTER_BITS = 32 };
enum dot_factors { FACTORS_IN_WORD, FACTORS_SHORT, FACTORS_HALF };

static const struct dot_product {
    const char *instruction, *builtin;
    enum dot_factors factors;
} products[] = {
    {"v_dot2_f32_f16", "fdot2", FACTORS_HALF},   {"v_dot2_i32_i16", "sdot2", FACTORS_SHORT},
    {"v_dot2_u32_u16", "udot2", FACTORS_SHORT},  {"v_dot4_i32_i8", "sdot4", FACTORS_IN_WORD},
    {"v_dot4_u32_u8", "udot4", FACTORS_IN_WORD}, {"v_dot8_i32_i4", "sdot8", FACTORS_IN_WORD},
    {"v_dot8_u32_u4", "udot8", FACTORS_IN_WORD},
};

struct dot_instruction {
    const struct dot_product *product;
    size_t operands[OPERANDS_OF_STEP]; /* the result, two factors and the addend */
};

struct dot_program {
    struct dot_instruction steps[MOST_STEPS];
    size_t count;
};

static const struct dot_product *product_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(products); i++)
        if (string_equals(name, products[i].instruction)) return &products[i];
    return NULL;
}

static bool fills_a_register(LLVMValueRef value, LLVMTargetDataRef layout) {
    LLVMTypeRef type = LLVMTypeOf(value);
    return LLVMGetTypeKind(type) != LLVMStructTypeKind &&
           LLVMSizeOfTypeInBits(layout, type) == REGISTER_BITS;
}

static bool parse_operand(struct unit *unit, const char *word, struct values operands,
                          size_t *number) {
    return assembly_parse_operand(word, operands, number) &&
           fills_a_register(operands.items[*number], LLVMGetModuleDataLayout(unit->module));
}

static bool parse(struct unit *unit, char *text, struct values operands,
                  struct dot_program *program) {
    static const char separators[] = " ,\t\r\n";
    char *rest = NULL;
    for (char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        if (program->count == MOST_STEPS) return false;
        struct dot_instruction *step = &program->steps[program->count++];
        step->product = product_named(word);
        if (!step->product) return false;
        for (size_t i = 0; i < OPERANDS_OF_STEP; i++)
            if (!parse_operand(unit, strtok_r(NULL, separators, &rest), operands,
                               &step->operands[i]))
                return false;
    }
    return program->count > 0;
}

static void perform(struct unit *unit, const struct dot_instruction *step, struct values operands) {
    LLVMTypeRef factor = unit->i32;
    LLVMTypeRef sum = unit->i32;
    if (step->product->factors == FACTORS_SHORT) factor = LLVMVectorType(unit->i16, 2);
    if (step->product->factors == FACTORS_HALF) {
        factor = LLVMVectorType(LLVMHalfTypeInContext(unit->context), 2);
        sum = unit->f32;
    }
    LLVMTypeRef types[] = {factor, factor, sum, unit->i1};
    LLVMValueRef arguments[] = {NULL, NULL, NULL, LLVMConstNull(unit->i1) /* no clamping */};
    for (size_t i = 0; i + 1 < OPERANDS_OF_STEP; i++)
        arguments[i] =
            LLVMBuildBitCast(unit->builder, operands.items[step->operands[i + 1]], types[i], "");
    LLVMValueRef builtin =
        ir_declare(unit, unit_format(unit, NEUTRAL_BUILTIN_PREFIX "%s", step->product->builtin),
                   LLVMFunctionType(sum, types, COUNT_OF(types), false));
    LLVMValueRef *result = &operands.items[step->operands[0]];
    *result = LLVMBuildBitCast(unit->builder, ir_call(unit, builtin, arguments, COUNT_OF(types)),
                               LLVMTypeOf(*result), "");
}

bool front_dot_products(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        char *text = assembly_text(unit, call);
        if (!text) continue;
        struct values operands = assembly_operands(unit, call);
        struct dot_program program = {0};
        if (!parse(unit, text, operands, &program)) continue;
        ir_position_before(unit, call);
        for (size_t i = 0; i < program.count; i++) perform(unit, &program.steps[i], operands);
        assembly_replace(unit, call, operands);
    }
    return true;
}
