#include "compiler/front/describe.h"

#include "compiler/front/initial.h"
#include "compiler/front/load.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/reach.h"
#include "contract/cpu_abi.h"
#include "contract/limits.h"

#include <llvm-c/Target.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A pointer to a member function keeps a flag in its lowest bit. */
    FUNCTION_SLOT_BYTES = 8,
    /* For what the kernel step may add: the counter of barrier_count, and PTX's barriers. */
    SPARE_SHARED_BYTES = (3 * DESCRIBE_GAP_BYTES) + DESCRIBE_BARRIER_BYTES,
};

static LLVMTargetDataRef layout_of(LLVMValueRef global) {
    return LLVMGetModuleDataLayout(LLVMGetGlobalParent(global));
}

uint64_t describe_size(LLVMValueRef variable) {
    return LLVMABISizeOfType(layout_of(variable), LLVMGlobalGetValueType(variable));
}

static uint64_t alignment_of(LLVMValueRef variable) {
    unsigned stated = LLVMGetAlignment(variable);
    return stated ? stated
                  : LLVMABIAlignmentOfType(layout_of(variable), LLVMGlobalGetValueType(variable));
}

uint64_t describe_place(LLVMValueRef variable, uint64_t *end) {
    uint64_t offset =
        align_up(align_up(*end + DESCRIBE_GAP_BYTES, DESCRIBE_GAP_BYTES), alignment_of(variable));
    *end = offset + describe_size(variable);
    return offset;
}

struct parameter_list {
    LLVMTargetDataRef layout;
    struct manifest_parameter *items;
    uint32_t count;
};

/* Longer arrays hold data, not sizes, and arrays of bytes are padding. */
static void list_parameters(struct parameter_list *list, LLVMTypeRef type, uint64_t offset) {
    enum { LONGEST_ARRAY = 8 };
    const LLVMTypeKind kind = LLVMGetTypeKind(type);
    const uint64_t size = LLVMABISizeOfType(list->layout, type);
    if (list->count == FACT_ITEMS - FACT_FIRST_PARAMETER) return;
    if (kind == LLVMStructTypeKind) {
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            list_parameters(list, LLVMStructGetTypeAtIndex(type, i),
                            offset + LLVMOffsetOfElement(list->layout, type, i));
    } else if (kind == LLVMArrayTypeKind) {
        const uint64_t length = LLVMGetArrayLength2(type);
        for (uint64_t i = 0; length <= LONGEST_ARRAY && size > length && i < length; i++)
            list_parameters(list, LLVMGetElementType(type), offset + (i * (size / length)));
    } else if (kind == LLVMPointerTypeKind
                   ? size == sizeof(uint64_t)
                   : kind == LLVMIntegerTypeKind && size <= sizeof(uint64_t)) {
        list->items[list->count++] = (struct manifest_parameter){(uint32_t)offset, (uint16_t)size,
                                                                 kind == LLVMPointerTypeKind};
    }
}

static void describe_arguments(struct unit *unit, LLVMTargetDataRef layout, LLVMValueRef function,
                               struct manifest_kernel *kernel) {
    kernel->argument_count = LLVMCountParams(function);
    struct manifest_argument *arguments =
        ARENA_NEW(unit->arena, struct manifest_argument, kernel->argument_count);
    struct parameter_list parameters = {
        layout, ARENA_NEW(unit->arena, struct manifest_parameter, FACT_ITEMS), 0};
    for (unsigned i = 0; i < kernel->argument_count; i++) {
        LLVMAttributeRef byref = ir_attribute(function, i + 1, "byref");
        LLVMAttributeRef stated = byref ? ir_attribute(function, i + 1, "align") : NULL;
        LLVMTypeRef type =
            byref ? LLVMGetTypeAttributeValue(byref) : LLVMTypeOf(LLVMGetParam(function, i));
        uint64_t alignment =
            stated ? LLVMGetEnumAttributeValue(stated) : LLVMABIAlignmentOfType(layout, type);
        arguments[i].offset = (uint32_t)align_up(kernel->argument_bytes, alignment);
        arguments[i].size = (uint32_t)LLVMABISizeOfType(layout, type);
        kernel->argument_bytes = arguments[i].offset + arguments[i].size;
        list_parameters(&parameters, type, arguments[i].offset);
    }
    kernel->arguments = arguments;
    kernel->parameters = parameters.items;
    kernel->parameter_count = parameters.count;
}

static void describe_bounds(struct unit *unit, LLVMValueRef function,
                            struct manifest_kernel *kernel) {
    const char *threads = ir_string_attribute(unit, function, "amdgpu-flat-work-group-size");
    const char *highest = threads ? strchr(threads, ',') : NULL;
    kernel->max_threads = highest ? (uint32_t)strtoul(highest + 1, NULL, 10) : MAX_BLOCK_THREADS;
    const char *waves = ir_string_attribute(unit, function, "amdgpu-waves-per-eu");
    kernel->min_waves = waves ? (uint32_t)strtoul(waves, NULL, 10) : 0;
}

/* The kernel step places the shared variables that it still needs, in any order. */
static void describe_needs(struct reach_graph *graph, LLVMValueRef function,
                           struct manifest_kernel *kernel) {
    struct reach reach = reach_from(graph, function);
    kernel->private_bytes = reach.private_bytes;
    kernel->calls_indirectly = reach.calls_indirectly;
    uint64_t room = SPARE_SHARED_BYTES + DESCRIBE_GAP_BYTES;
    VALUES_FOR_EACH (variable, reach.variables) {
        if (!neutral_is_shared(variable) || LLVMIsDeclaration(variable)) continue;
        uint64_t size = describe_size(variable);
        uint64_t alignment = alignment_of(variable);
        kernel->static_shared_bytes = align_up(kernel->static_shared_bytes, alignment) + size;
        room += align_up(size, DESCRIBE_GAP_BYTES) + align_up(alignment, DESCRIBE_GAP_BYTES);
    }
    kernel->dynamic_shared_offset = align_up(room, CPU_MEMORY_ALIGNMENT);
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static const char *copy_name(struct unit *unit, LLVMValueRef global) {
    return arena_string(unit->arena, ir_name(global));
}

static void describe_kernels(struct reach_graph *graph, LLVMTargetDataRef packing,
                             struct manifest *manifest) {
    struct unit *unit = graph->unit;
    struct values functions = ir_functions(unit);
    struct manifest_kernel *kernels =
        ARENA_NEW(unit->arena, struct manifest_kernel, functions.count);
    VALUES_FOR_EACH (function, functions) {
        if (!neutral_is_kernel(function) || LLVMIsDeclaration(function)) continue;
        struct manifest_kernel *kernel = &kernels[manifest->kernel_count++];
        kernel->name = copy_name(unit, function);
        describe_arguments(unit, packing, function, kernel);
        describe_bounds(unit, function, kernel);
        describe_needs(graph, function, kernel);
    }
    qsort(kernels, manifest->kernel_count, sizeof *kernels, compare_names);
    manifest->kernels = kernels;
}

static bool is_in_an_initializer(LLVMValueRef value) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAGlobalVariable(user) || (LLVMIsAConstant(user) && is_in_an_initializer(user)))
            return true;
    }
    return false;
}

/* Kernels carry their own copies of constants. The segment has one too if the host can ask for it
 * or another variable points to it. */
static bool belongs_in_segment(LLVMValueRef variable) {
    if (neutral_is_shared(variable)) return false;
    return neutral_is_state(variable) || !ir_is_local(variable) || is_in_an_initializer(variable);
}

static enum manifest_variable_kind kind_of(LLVMValueRef variable) {
    return neutral_is_constant(variable) || LLVMIsGlobalConstant(variable) ? MANIFEST_CONSTANT
                                                                           : MANIFEST_DEVICE;
}

static bool describe_segment(struct reach_graph *graph, struct manifest *manifest) {
    struct unit *unit = graph->unit;
    struct values globals = ir_variables(unit);
    struct manifest_variable *variables =
        ARENA_NEW(unit->arena, struct manifest_variable, globals.count + graph->callable.count);
    uint64_t end = 0;
    manifest->segment_alignment = DESCRIBE_GAP_BYTES;
    VALUES_FOR_EACH (function, graph->callable) {
        variables[manifest->variable_count++] = (struct manifest_variable){
            .name = copy_name(unit, function),
            .offset = end,
            .size = FUNCTION_SLOT_BYTES,
            .kind = MANIFEST_FUNCTION,
        };
        end += FUNCTION_SLOT_BYTES;
    }
    /* Constants lie together, so that one comparison tells whether a copy writes any. */
    for (uint32_t kind = MANIFEST_DEVICE; kind <= MANIFEST_CONSTANT; kind++) {
        VALUES_FOR_EACH (global, globals) {
            if (!belongs_in_segment(global) || kind_of(global) != kind) continue;
            variables[manifest->variable_count++] = (struct manifest_variable){
                .name = copy_name(unit, global),
                .offset = describe_place(global, &end),
                .size = describe_size(global),
                .kind = kind,
            };
            if (alignment_of(global) > manifest->segment_alignment)
                manifest->segment_alignment = alignment_of(global);
        }
    }
    qsort(variables, manifest->variable_count, sizeof *variables, compare_names);
    manifest->variables = variables;
    manifest->segment_bytes = end ? end + DESCRIBE_GAP_BYTES : 0;
    return initial_describe(unit, manifest, variables);
}

bool describe_module(struct unit *unit) {
    struct manifest *manifest = ARENA_NEW(unit->arena, struct manifest, 1);
    unit->manifest = manifest;
    struct reach_graph graph;
    reach_graph_init(&graph, unit);
    /* Arguments are packed by AMD's layout, and variables by the one that kernels will have. */
    LLVMTargetDataRef packing = LLVMCreateTargetData(LLVMGetDataLayoutStr(unit->module));
    LLVMSetDataLayout(unit->module, load_image_layout(unit));
    describe_kernels(&graph, packing, manifest);
    LLVMDisposeTargetData(packing);
    bool described = describe_segment(&graph, manifest);
    reach_graph_destroy(&graph);
    return described;
}
