#include "compiler/ir/unit.h"

#include "base/demangle.h"
#include "base/text.h"
#include "contract/image.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char *function_name(LLVMValueRef function) {
    return LLVMGetValueName2(function, &(size_t){0});
}

static char *format_list(struct unit *unit, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

static char *format_list(struct unit *unit, const char *format, va_list arguments) {
    struct text text = {0};
    text_vformat(&text, format, arguments);
    char *result = arena_string(unit->arena, text_string(&text));
    text_free(&text);
    return result;
}

/* Without a handler, LLVM prints its errors and exits. */
static void record_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *context) {
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError) return;
    char *description = LLVMGetDiagInfoDescription(diagnostic);
    unit_error(context, NULL, "%s", description);
    LLVMDisposeMessage(description);
}

void unit_init(struct unit *unit, const struct variant *variant,
               const struct unit_options *options) {
    LLVMContextRef context = LLVMContextCreate();
    *unit = (struct unit){
        .variant = *variant,
        .options = *options,
        .arena = xcalloc(1, sizeof(struct arena)),
        .context = context,
        .builder = LLVMCreateBuilderInContext(context),
        .void_type = LLVMVoidTypeInContext(context),
        .i1 = LLVMInt1TypeInContext(context),
        .i8 = LLVMInt8TypeInContext(context),
        .i16 = LLVMInt16TypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .f32 = LLVMFloatTypeInContext(context),
        .f64 = LLVMDoubleTypeInContext(context),
        .ptr = LLVMPointerTypeInContext(context, 0),
    };
    LLVMContextSetDiagnosticHandler(context, record_diagnostic, unit);
}

void unit_destroy(struct unit *unit) {
    LLVMDisposeBuilder(unit->builder);
    if (unit->module) LLVMDisposeModule(unit->module);
    if (unit->machine) LLVMDisposeTargetMachine(unit->machine);
    LLVMContextDispose(unit->context);
    arena_free(unit->arena);
    free(unit->arena);
}

static bool holds_cuda(const struct unit *unit) {
    for (LLVMValueRef function = LLVMGetFirstFunction(unit->module); function;
         function = LLVMGetNextFunction(function))
        if ((!unit->kernel || function == unit->kernel) &&
            LLVMGetStringAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                                          IMAGE_CUDA_ATTRIBUTE, strlen(IMAGE_CUDA_ATTRIBUTE)))
            return true;
    return false;
}

void unit_set_module(struct unit *unit, LLVMModuleRef module) {
    if (unit->module && unit->module != module) LLVMDisposeModule(unit->module);
    unit->module = module;
    unit->kernel = unit->options.kernel ? LLVMGetNamedFunction(module, unit->options.kernel) : NULL;
    unit->is_cuda = unit->is_cuda || holds_cuda(unit);
}

void *unit_alloc(struct unit *unit, size_t count, size_t size) {
    return arena_alloc(unit->arena, count, size);
}

char *unit_format(struct unit *unit, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *result = format_list(unit, format, arguments);
    va_end(arguments);
    return result;
}

static void append_demangled(struct text *text, const char *label, const char *name) {
    char *readable = demangle(name);
    text_format(text, "%s%s: ", label, readable);
    free(readable);
}

static void append_place(struct text *text, const char *kernel, LLVMValueRef where) {
    LLVMValueRef function = where;
    if (LLVMIsAInstruction(where))
        function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(where));
    else if (!LLVMIsAFunction(where))
        return;
    unsigned line = LLVMGetDebugLocLine(where);
    if (line) {
        unsigned length = 0;
        const char *file = LLVMGetDebugLocFilename(where, &length);
        text_format(text, "%.*s:%u: ", (int)length, file, line);
    } else if (!kernel || !string_equals(function_name(function), kernel)) {
        append_demangled(text, "in ", function_name(function));
    }
}

static char *describe(struct unit *unit, const char *kernel, bool name_kernel, LLVMValueRef where,
                      const char *problem) {
    struct text text = {0};
    if (kernel && name_kernel) append_demangled(&text, "kernel ", kernel);
    if (where) append_place(&text, kernel, where);
    char *result = unit_format(unit, "%s%s", text_string(&text), problem);
    text_free(&text);
    return result;
}

char *unit_describe(struct unit *unit, LLVMValueRef kernel, LLVMValueRef where,
                    const char *problem) {
    return describe(unit, kernel ? function_name(kernel) : unit->options.kernel, true, where,
                    problem);
}

/* The first reason stays: later ones are usually its consequences. */
static bool give_up(struct unit *unit, enum unit_status status, LLVMValueRef where,
                    const char *problem) {
    if (unit->status >= status) return false;
    unit->status = status;
    unit->message = unit_describe(unit, NULL, where, problem);
    unit->problem = describe(unit, unit->options.kernel, false, where, problem);
    return false;
}

bool unit_error(struct unit *unit, LLVMValueRef where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *problem = format_list(unit, format, arguments);
    va_end(arguments);
    return give_up(unit, UNIT_FAILED, where, problem);
}

bool unit_decline(struct unit *unit, LLVMValueRef where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *problem = format_list(unit, format, arguments);
    va_end(arguments);
    return give_up(unit, UNIT_DECLINED, where, problem);
}

void unit_note(struct unit *unit, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = format_list(unit, format, arguments);
    va_end(arguments);
    unit->notes = unit->notes ? unit_format(unit, "%s, %s", unit->notes, note) : note;
}
