#include "compiler/front/load.h"

#include "base/path.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "contract/compiler_protocol.h"
#include "contract/image.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Linker.h>
#include <string.h>

enum { AMD_SHARED_SPACE = 3, AMD_CONSTANT_SPACE = 4 };

static bool is_bitcode(const void *bytes, size_t size) {
    return size >= 2 && memcmp(bytes, "BC", 2) == 0;
}

static bool parse(struct unit *unit, const void *bytes, size_t size, bool lazily) {
    LLVMModuleRef module = NULL;
    if (lazily && is_bitcode(bytes, size)) {
        LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(bytes, size, "", false);
        LLVMGetBitcodeModuleInContext2(unit->context, buffer, &module);
    } else {
        LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes, size, "");
        char *message = NULL;
        if (LLVMParseIRInContext2(unit->context, buffer, &module, &message))
            unit_error(unit, NULL, "%s", message);
        LLVMDisposeMessage(message);
        LLVMDisposeMemoryBuffer(buffer);
    }
    if (!module) return unit_error(unit, NULL, "the bitcode is damaged");
    unit_set_module(unit, module);
    return true;
}

/* The number is the global's position, so that every process that reads the image agrees. */
static void name_if_anonymous(struct unit *unit, LLVMValueRef global, size_t position) {
    if (*ir_name(global)) return;
    const char *name = unit_format(unit, "anyhip.anonymous.%zu", position);
    LLVMSetValueName2(global, name, strlen(name));
}

static void label_variable(LLVMValueRef variable) {
    unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(variable));
    if (space == AMD_SHARED_SPACE) LLVMSetSection(variable, NEUTRAL_SHARED_SECTION);
    if (!LLVMIsExternallyInitialized(variable)) return;
    /* clang marks these `constant`, yet the host writes them. */
    if (space == AMD_CONSTANT_SPACE) LLVMSetSection(variable, NEUTRAL_CONSTANT_SECTION);
    LLVMSetGlobalConstant(variable, false);
}

static void label(struct unit *unit) {
    size_t position = 0;
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        name_if_anonymous(unit, variable, position++);
        if (LLVMGetLinkage(variable) == LLVMAppendingLinkage) {
            LLVMDeleteGlobal(variable); /* such as llvm.compiler.used */
            continue;
        }
        LLVMSetComdat(variable, NULL);
        label_variable(variable);
    }
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        name_if_anonymous(unit, function, position++);
        LLVMSetComdat(function, NULL);
        if (LLVMGetFunctionCallConv(function) != LLVMAMDGPUKERNELCallConv) continue;
        LLVMSetFunctionCallConv(function, LLVMCCallConv);
        ir_set_string_attribute(function, NEUTRAL_KERNEL_ATTRIBUTE, "");
    }
}

/* --hipstdpar lists the host's __attribute__((constructor)) functions too. clang's own initialisers
 * of variables have reserved names. */
static bool is_for_host(struct unit *unit, LLVMValueRef function) {
    return LLVMIsAFunction(function) &&
           ir_string_attribute(unit, function, IMAGE_STDPAR_ATTRIBUTE) &&
           !ir_name_starts_with(function, "_GLOBAL__") && !ir_name_starts_with(function, "__cxx_");
}

static bool lists_device_code(struct unit *unit, const char *name) {
    LLVMValueRef list = LLVMGetNamedGlobal(unit->module, name);
    if (!list || LLVMIsDeclaration(list)) return false;
    struct values entries = ir_operands(unit, LLVMGetInitializer(list));
    VALUES_FOR_EACH (entry, entries) {
        if (!is_for_host(unit, LLVMGetAggregateElement(entry, 1))) return true;
    }
    return false;
}

/* ROCm runs these in a kernel of their own as it loads or unloads the module. */
static bool refuse_constructors(struct unit *unit) {
    if (!lists_device_code(unit, "llvm.global_ctors") &&
        !lists_device_code(unit, "llvm.global_dtors"))
        return true;
    return unit_error(unit, NULL,
                      "constructors and destructors that run on the device as a module is loaded "
                      "(-fgpu-allow-device-init) are not supported; call them from a kernel");
}

static void resolve_aliases(struct unit *unit) {
    for (LLVMValueRef alias = LLVMGetFirstGlobalAlias(unit->module); alias;
         alias = LLVMGetNextGlobalAlias(alias)) {
        LLVMReplaceAllUsesWith(alias, LLVMAliasGetAliasee(alias));
        LLVMSetLinkage(alias, LLVMInternalLinkage);
    }
}

bool load_module(struct unit *unit, const void *bytes, size_t size) {
    pass_set_llvm_option(IMAGE_READER_OPTION);
    if (!parse(unit, bytes, size, false) || !refuse_constructors(unit)) return false;
    label(unit);
    resolve_aliases(unit);
    return true;
}

static void keep_callable_functions(struct unit *unit) {
    struct values callable = {0};
    for (size_t i = 0; i < unit->manifest->variable_count; i++) {
        const struct manifest_variable *slot = &unit->manifest->variables[i];
        if (slot->kind == MANIFEST_FUNCTION)
            values_push(unit, &callable, LLVMGetNamedFunction(unit->module, slot->name));
    }
    LLVMValueRef table = LLVMConstArray2(unit->ptr, callable.items, callable.count);
    LLVMSetInitializer(LLVMAddGlobal(unit->module, LLVMTypeOf(table), LOAD_CALLABLE_SYMBOL), table);
}

/* The runtime takes these values from the manifest, and they may be large. */
static void forget_initial_value(LLVMValueRef variable) {
    if (LLVMIsDeclaration(variable) || !neutral_is_state(variable)) return;
    LLVMSetGlobalConstant(variable, false);
    LLVMSetInitializer(variable, LLVMConstNull(LLVMGlobalGetValueType(variable)));
}

static void link_only_if_used(LLVMValueRef global) {
    if (!LLVMIsDeclaration(global) && !ir_is_local(global))
        LLVMSetLinkage(global, LLVMLinkOnceODRLinkage);
}

/* Linking into an empty module is the C API's way to read a function and just what it uses. */
bool load_kernel(struct unit *unit, const void *bytes, size_t size) {
    if (!parse(unit, bytes, size, true)) return false;
    label(unit);
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        /* The PTX target optimises before it places variables, so it can see into a vtable. */
        if (unit->variant.target != TARGET_PTX || !LLVMIsGlobalConstant(variable))
            forget_initial_value(variable);
        link_only_if_used(variable);
    }
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) link_only_if_used(function);
    for (LLVMValueRef alias = LLVMGetFirstGlobalAlias(unit->module); alias;
         alias = LLVMGetNextGlobalAlias(alias))
        link_only_if_used(alias);
    LLVMSetLinkage(unit->kernel, LLVMExternalLinkage);
    if (unit->entry->calls_indirectly) keep_callable_functions(unit);

    LLVMModuleRef whole = unit->module;
    unit->module = LLVMModuleCreateWithNameInContext("kernel", unit->context);
    size_t length = 0;
    const char *source = LLVMGetSourceFileName(whole, &length);
    LLVMSetSourceFileName(unit->module, source, length); /* for the checker's reports */
    if (LLVMLinkModules2(unit->module, whole))
        return unit_error(unit, NULL, "the bitcode is damaged");
    unit_set_module(unit, unit->module);
    resolve_aliases(unit);
    return true;
}

bool load_link_library(struct unit *unit, LLVMModuleRef library) {
    LLVMSetTarget(library, LLVMGetTarget(unit->module));
    LLVMSetDataLayout(library, LLVMGetDataLayoutStr(unit->module));
    for (LLVMValueRef function = LLVMGetFirstFunction(library); function;
         function = LLVMGetNextFunction(function))
        link_only_if_used(function);
    const char *path = arena_string(unit->arena, LLVMGetModuleIdentifier(library, &(size_t){0}));
    if (LLVMLinkModules2(unit->module, library)) unit_error(unit, NULL, "cannot link %s", path);
    return unit->status == UNIT_OK;
}

static LLVMModuleRef open_file(struct unit *unit, const char *path) {
    LLVMMemoryBufferRef buffer = NULL;
    LLVMModuleRef library = NULL;
    char *message = NULL;
    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message))
        unit_error(unit, NULL, "cannot read %s: %s", path, message);
    else if (LLVMGetBitcodeModuleInContext2(unit->context, buffer, &library))
        unit_error(unit, NULL, "cannot link %s", path);
    LLVMDisposeMessage(message);
    return library;
}

bool load_library_file(struct unit *unit, const char *path) {
    LLVMModuleRef library = open_file(unit, path);
    return library && load_link_library(unit, library);
}

LLVMModuleRef load_open_library(struct unit *unit, const char *name) {
    return open_file(
        unit, unit_format(unit, "%s/" COMPILER_LIBRARY_FOLDER "/%s.bc", path_prefix(), name));
}

bool load_library(struct unit *unit, const char *name) {
    LLVMModuleRef library = load_open_library(unit, name);
    return library && load_link_library(unit, library);
}

const char *load_image_layout(struct unit *unit) {
    return unit_format(unit, "%s-p3:32:32-p5:32:32", unit->options.isa->data_layout);
}
