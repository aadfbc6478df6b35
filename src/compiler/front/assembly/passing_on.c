/* Hands a statement of PTX to NVIDIA's back end.
 *
 *     asm("ex2.approx.f32 $0, $1;", "=r,r")    becomes    asm("ex2.approx.f32 $0, $1;", "=f,f")
 *
 * clang has checked the constraints against AMD's target, so each operand's type gives its own. */
#include "compiler/front/assembly/constraints.h"
#include "compiler/front/assembly/statement.h"

#include <string.h>

/* The constants and locals of a kernel need not lie in the spaces where nvcc would put them. */
static bool names_a_space_of_ours(const char *text) {
    return strstr(text, ".const.") || strstr(text, "ld.local") || strstr(text, "st.local") ||
           strstr(text, "cvta.local") || strstr(text, "cvta.to.local");
}

/* For AMD's target, clang has made braces and bars the marks of alternative dialects. */
static void append_text(struct unit *unit, struct text *text, LLVMValueRef assembly) {
    size_t length = 0;
    const char *at = LLVMGetInlineAsmAsmString(assembly, &length);
    for (at = arena_copy(unit->arena, at, length); *at; at++) {
        static const char escapes[] = "()|$";
        static const char *const meanings[] = {"{", "}", "|", "$$"};
        const char *escape = *at == '$' && at[1] ? strchr(escapes, at[1]) : NULL;
        if (escape) {
            text_append(text, meanings[escape - escapes]);
            at++;
        } else if (!string_starts_with(at, "%%")) {
            text_append_char(text, *at);
        }
    }
}

static LLVMTypeRef register_type(struct unit *unit, const struct asm_constraint *constraint) {
    LLVMTypeRef type = constraint->type;
    if (type == unit->f32 || type == unit->f64 || type == unit->ptr) return type;
    const unsigned bits = bits_in(unit, type);
    if (bits == 1) return unit->i32;
    return bits_type(unit, bits < 16 ? 16 : bits);
}

static const char *letter_for(struct unit *unit, LLVMTypeRef type) {
    if (bits_are_real(type)) return type == unit->f32 ? "f" : "d";
    switch (bits_in(unit, type)) {
    case 16: return "h";
    case 32: return "r";
    case 64: return "l";
    case 128: return "q";
    default: return NULL;
    }
}

struct native_statement {
    struct text constraints;
    struct values arguments;
    LLVMTypeRef *argument_types, *output_types;
};

static bool add_operand(struct unit *unit, struct native_statement *self,
                        const struct asm_constraints *all, const struct asm_constraint *operand) {
    if (!bits_can_hold(operand->type)) return false;
    const struct asm_constraint *tie = constraints_tie(all, operand);
    LLVMTypeRef type = register_type(unit, tie ? tie : operand);
    const char *code = letter_for(unit, type);
    if (!code) return false;
    if (tie || operand->is_immediate) code = operand->code;
    text_format(&self->constraints, "%s%s%s%s", self->constraints.length ? "," : "",
                operand->argument ? "" : "=", operand->is_early ? "&" : "", code);
    if (!operand->argument) {
        self->output_types[operand->position] = type;
        return true;
    }
    self->argument_types[operand->position] = type;
    values_push(unit, &self->arguments, bits_as(unit, operand->argument, type));
    return true;
}

static LLVMValueRef build_call(struct unit *unit, struct native_statement *self,
                               const struct asm_constraints *all, LLVMValueRef original) {
    LLVMTypeRef result = all->output_count == 1 ? self->output_types[0] : unit->void_type;
    if (all->output_count > 1)
        result = LLVMStructTypeInContext(unit->context, self->output_types, all->output_count, 0);
    const unsigned count = (unsigned)self->arguments.count;
    LLVMTypeRef type = LLVMFunctionType(result, self->argument_types, count, false);
    if (all->clobbers_memory)
        text_format(&self->constraints, "%s~{memory}", self->constraints.length ? "," : "");
    struct text text = {0};
    append_text(unit, &text, LLVMGetCalledValue(original));
    LLVMValueRef assembly = LLVMGetInlineAsm(
        type, text_string(&text), text.length, text_string(&self->constraints),
        self->constraints.length, LLVMGetInlineAsmHasSideEffects(LLVMGetCalledValue(original)),
        false, LLVMInlineAsmDialectATT, false);
    text_free(&text);
    LLVMValueRef call =
        LLVMBuildCall2(unit->builder, type, assembly, self->arguments.items, count, "");
    static const char *const attributes[] = {"convergent", "nounwind", "memory"};
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        LLVMAttributeRef attribute = ir_attribute(original, IR_FUNCTION, attributes[i]);
        if (attribute) LLVMAddCallSiteAttribute(call, IR_FUNCTION, attribute);
    }
    return call;
}

static void replace(struct unit *unit, const struct asm_constraints *all, LLVMValueRef call,
                    LLVMValueRef native) {
    struct values outputs = {0};
    for (size_t i = 0; i < all->count; i++) {
        const struct asm_constraint *output = &all->items[i];
        if (output->argument) continue;
        LLVMValueRef value = all->output_count == 1 ? native
                                                    : LLVMBuildExtractValue(unit->builder, native,
                                                                            output->position, "");
        values_push(unit, &outputs, bits_as(unit, value, output->type));
    }
    ir_replace(call, constraints_result(unit, LLVMTypeOf(call), outputs));
}

LLVMValueRef assembly_pass_on(struct unit *unit, LLVMValueRef call) {
    if (names_a_space_of_ours(assembly_text(unit, LLVMGetCalledValue(call)))) return NULL;
    const struct asm_constraints all = constraints_of(unit, call);
    struct native_statement self = {
        .argument_types = ARENA_NEW(unit->arena, LLVMTypeRef, all.count),
        .output_types = ARENA_NEW(unit->arena, LLVMTypeRef, all.count),
    };
    ir_position_before(unit, call);
    bool fits = true;
    for (size_t i = 0; fits && i < all.count; i++)
        fits = add_operand(unit, &self, &all, &all.items[i]);
    LLVMValueRef native = fits ? build_call(unit, &self, &all, call) : NULL;
    if (native) replace(unit, &all, call, native);
    text_free(&self.constraints);
    return native;
}
