/* Moves everything into address space 0, which makes the module flat.
 *
 *     addrspacecast ptr addrspace(3) %p to ptr    becomes    %p
 *     llvm.amdgcn.s.barrier()                     becomes    __amdgcn_s_barrier()
 *     ptr addrspace(8), a buffer resource         becomes    <4 x i32>
 *
 * Left apart, the spaces turn pointer arguments into integers, which loses __restrict__, and NVPTX
 * miscompiles allocas in AMD's private space. The C API can change neither a type nor a debug
 * expression, so this pass prints the module, rewrites its tokens and parses it again.
 *
 * Needs a labelled module (load.h), in which sections say what the spaces said. */
#include "base/text.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"

#include <ctype.h>
#include <llvm-c/IRReader.h>
#include <string.h>

enum { RESOURCE_SPACE = 8 };

static void drop_what_fits_only_a_pointer(LLVMValueRef function, unsigned parameter) {
    static const char *const names[] = {"captures", "readonly", "writeonly", "readnone"};
    LLVMTypeRef type = LLVMTypeOf(LLVMGetParam(function, parameter));
    if (LLVMGetTypeKind(type) != LLVMPointerTypeKind ||
        LLVMGetPointerAddressSpace(type) != RESOURCE_SPACE)
        return;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ir_remove_attribute(function, parameter + 1, names[i]);
}

/* These intrinsics name address spaces in their types, so they become ordinary functions. */
static void rename_builtin(struct unit *unit, LLVMValueRef function) {
    const char *rest = string_after(ir_name(function), "llvm.amdgcn.");
    if (!rest) return;
    char *name = unit_format(unit, NEUTRAL_BUILTIN_PREFIX "%s", rest);
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) *dot = '_';
    LLVMSetValueName2(function, name, strlen(name));
    for (unsigned i = 0; i < LLVMCountParams(function); i++) {
        ir_remove_attribute(function, i + 1, "immarg");
        drop_what_fits_only_a_pointer(function, i);
    }
}

static const char *skip_digits(const char *text) { return text + strspn(text, "0123456789"); }

static const char *skip_word(const char *text) {
    while (isalnum((unsigned char)*text) || (*text && strchr("_.$-%@!", *text))) text++;
    return text;
}

/* "DW_OP_constu, N, DW_OP_swap, DW_OP_xderef" reads from a space, and gdb cannot. */
static const char *skip_space_dereference(const char *text, struct text *output) {
    const char *rest = string_after(text, "DW_OP_constu, ");
    if (rest) rest = string_after(skip_digits(rest), ", DW_OP_swap, DW_OP_xderef");
    if (!rest) return NULL;
    if (string_starts_with(rest, ", ")) return rest + 2;
    if (string_ends_with(output->data + output->length - 2, ", "))
        text_truncate(output, output->length - 2);
    return rest;
}

static bool is_word(const char *start, const char *end, const char *word) {
    return (size_t)(end - start) == strlen(word) && memcmp(start, word, strlen(word)) == 0;
}

/* Appends the word from `text` to `end`, or what stands for it, and returns where to go on. */
static const char *rewrite_word(const char *text, const char *end, struct text *output) {
    const char *after_resource = string_after(text, "ptr addrspace(8)");
    if (after_resource) {
        const char *after_null = string_after(after_resource, " null");
        text_append(output, after_null ? "<4 x i32> zeroinitializer" : "<4 x i32>");
        return after_null ? after_null : after_resource;
    }
    if (is_word(text, end, "addrspace") && *end == '(') {
        text_append(output, "addrspace(0");
        return skip_digits(end + 1);
    }
    if (is_word(text, end, "addrspacecast") && *end == ' ') {
        text_append(output, "bitcast");
        return end;
    }
    /* Kernels pass unset values to shuffles, which must not let the optimiser delete the call. */
    if (is_word(text, end, "noundef") && *end != ':') return end;
    const char *rest =
        is_word(text, end, "DW_OP_constu") ? skip_space_dereference(text, output) : NULL;
    if (rest) return rest;
    text_append_bytes(output, text, (size_t)(end - text));
    return end;
}

static void rewrite(const char *text, struct text *output) {
    while (*text) {
        const char *end = text + 1;
        if (*text == '"') {
            end = strchrnul(end, '"'); /* a quote within a string is printed as \22 */
            if (*end) end++;
        } else if (*text == ';') {
            text = strchrnul(text, '\n');
            continue;
        } else if (skip_word(text) != text) {
            text = rewrite_word(text, skip_word(text), output);
            continue;
        }
        text_append_bytes(output, text, (size_t)(end - text));
        text = end;
    }
}

static bool parse_again(struct unit *unit, const struct text *text) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRange(text->data, text->length, "flattened", true);
    LLVMModuleRef module = NULL;
    char *message = NULL;
    if (LLVMParseIRInContext2(unit->context, buffer, &module, &message))
        unit_error(unit, NULL, "cannot flatten the address spaces: %s", message);
    else
        unit_set_module(unit, module);
    LLVMDisposeMessage(message);
    LLVMDisposeMemoryBuffer(buffer);
    return module != NULL;
}

static void drop_empty_casts(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (cast, instructions) {
        if (LLVMIsABitCastInst(cast) && LLVMTypeOf(cast) == LLVMTypeOf(LLVMGetOperand(cast, 0)))
            ir_replace(cast, LLVMGetOperand(cast, 0));
    }
}

bool front_flatten(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) rename_builtin(unit, function);
    LLVMSetTarget(unit->module, unit->options.isa->triple);
    LLVMSetDataLayout(unit->module, unit->options.isa->data_layout);

    char *before = LLVMPrintModuleToString(unit->module);
    struct text after = {0};
    rewrite(before, &after);
    LLVMDisposeMessage(before);
    bool parsed = parse_again(unit, &after);
    text_free(&after);
    if (parsed) drop_empty_casts(unit);
    return parsed;
}
