/* Finds what an instruction means, in the library that is built from devlib/assembly. */
#include "compiler/front/assembly/reader.h"
#include "compiler/front/load.h"

#include <stdarg.h>

LLVMValueRef assembly_find(struct assembly_reader *reader, const char *format, ...) {
    struct assembly_module *module = reader->module;
    if (!module->library) module->library = load_open_library(reader->unit, "assembly");
    if (!module->library) return NULL;
    struct text name = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&name, format, arguments);
    va_end(arguments);
    LLVMValueRef function = LLVMGetNamedFunction(module->library, text_string(&name));
    text_free(&name);
    return function;
}

LLVMTypeRef assembly_result_type(LLVMValueRef function) {
    return LLVMGetReturnType(LLVMGlobalGetValueType(function));
}

LLVMTypeRef assembly_parameter_type(LLVMValueRef function, unsigned index) {
    return LLVMTypeOf(LLVMGetParam(function, index));
}

LLVMValueRef assembly_call(struct assembly_reader *reader, LLVMValueRef function,
                           LLVMValueRef *arguments) {
    struct unit *unit = reader->unit;
    return ir_call(unit, ir_declare(unit, ir_name(function), LLVMGlobalGetValueType(function)),
                   arguments, LLVMCountParams(function));
}

LLVMValueRef assembly_adjust(struct assembly_reader *reader, const char *name, LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    const char *family = bits_are_real(type) ? "f" : "s";
    if (LLVMGetTypeKind(type) == LLVMBFloatTypeKind) family = "bf";
    LLVMValueRef function =
        assembly_find(reader, "__anyhip_%s_%s%u", name, family, bits_in(reader->unit, type));
    if (function && assembly_result_type(function) == type)
        return assembly_call(reader, function, &value);
    assembly_fail(reader);
    return value;
}
