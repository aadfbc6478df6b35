/* Shows a debugger what a GPU thread sees: threadIdx and its kin, and the __shared__ and __device__
 * variables that have become offsets. Also makes the debugger stop at a FATAL operation's line.
 *
 *     tile, with no location    becomes    tile, at (*anchor)->worker->shared + 64
 *
 * DWARF can locate a variable through a thread-local, but only through one of the same object. So
 * the kernel gets one, the anchor, which points to anyhip_current_thread. But gdb cannot watch such
 * a variable, as it evaluates the location in any thread. With variant.watched, where blocks run
 * one after the other, the variables that a kernel can change hang from a plain global instead.
 *
 * Needs the entry function. Does nothing without debug information. */
#include "base/memory.h"
#include "compiler/cpu/common/queries.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/cpu/scalar/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "contract/cpu_abi.h"

#include <llvm-c/DebugInfo.h>
#include <stddef.h>
#include <string.h>

#define UNITS_METADATA "llvm.dbg.cu"

enum {
    DW_OP_DEREF = 0x06,
    DW_OP_PLUS_UCONST = 0x23,
    DW_ATE_SIGNED = 0x05,
    DW_ATE_UNSIGNED = 0x07,
    DW_ATE_UNSIGNED_CHAR = 0x08,

    /* Positions of operands, from LLVM's DebugInfoMetadata.h. */
    COMPILE_UNIT_GLOBALS = 6,
    GLOBAL_VARIABLE_EXPRESSION = 1,
};

/* What placed variables are offsets from. */
struct variable_base {
    uint64_t field;    /* of struct cpu_worker */
    LLVMValueRef copy; /* a global that holds the field's value, or null */
};

struct debug_writer {
    struct unit *unit;
    LLVMDIBuilderRef builder;
    LLVMValueRef anchor;
    struct variable_base shared, globals;
    LLVMMetadataRef compile_unit; /* the one being extended, and the variables that it will list */
    struct values listed;
};

/* Starting at the struct cpu_thread, loads the pointer at each offset but the last. */
static LLVMMetadataRef locate(const struct debug_writer *debug, const uint64_t *offsets,
                              size_t count) {
    uint64_t operations[12] = {DW_OP_DEREF};
    size_t length = 1;
    for (size_t i = 0; i < count; i++) {
        operations[length++] = DW_OP_DEREF;
        operations[length++] = DW_OP_PLUS_UCONST;
        operations[length++] = offsets[i];
    }
    return LLVMDIBuilderCreateExpression(debug->builder, operations, length);
}

static LLVMMetadataRef locate_in_worker(const struct debug_writer *debug, uint64_t field) {
    return locate(debug, (uint64_t[]){offsetof(struct cpu_thread, worker), field}, 2);
}

static void attach_placed(const struct debug_writer *debug, LLVMMetadataRef variable,
                          struct variable_base base, uint64_t offset) {
    uint64_t from_copy[] = {DW_OP_DEREF, DW_OP_PLUS_UCONST, offset};
    uint64_t from_anchor[] = {offsetof(struct cpu_thread, worker), base.field, offset};
    LLVMMetadataRef location =
        base.copy ? LLVMDIBuilderCreateExpression(debug->builder, from_copy, COUNT_OF(from_copy))
                  : locate(debug, from_anchor, COUNT_OF(from_anchor));
    LLVMReplaceMDNodeOperandWith(LLVMMetadataAsValue(debug->unit->context, variable),
                                 GLOBAL_VARIABLE_EXPRESSION, location);
    LLVMGlobalAddDebugInfo(base.copy ? base.copy : debug->anchor, variable);
}

static LLVMMetadataRef basic_type(const struct debug_writer *debug, const char *name, uint64_t bits,
                                  LLVMDWARFTypeEncoding encoding) {
    return LLVMDIBuilderCreateBasicType(debug->builder, name, strlen(name), bits, encoding,
                                        LLVMDIFlagZero);
}

static LLVMMetadataRef index_type(const struct debug_writer *debug) {
    static const char name[] = "anyhip_index";
    static const char axes[] = "xyz";
    LLVMMetadataRef word = basic_type(debug, "unsigned int", 32, DW_ATE_UNSIGNED);
    LLVMMetadataRef members[3];
    for (size_t i = 0; i < COUNT_OF(members); i++)
        members[i] = LLVMDIBuilderCreateMemberType(debug->builder, NULL, &axes[i], 1, NULL, 0, 32,
                                                   0, 32 * i, LLVMDIFlagZero, word);
    return LLVMDIBuilderCreateStructType(debug->builder, NULL, name, strlen(name), NULL, 0, 96, 0,
                                         LLVMDIFlagZero, NULL, members, COUNT_OF(members), 0, NULL,
                                         "", 0);
}

static LLVMMetadataRef list_variable(struct debug_writer *debug, const char *name,
                                     LLVMMetadataRef type, LLVMMetadataRef location) {
    LLVMMetadataRef variable = LLVMDIBuilderCreateGlobalVariableExpression(
        debug->builder, debug->compile_unit, name, strlen(name), "", 0, NULL, 0, type, true,
        location, NULL, 0);
    values_push(debug->unit, &debug->listed, LLVMMetadataAsValue(debug->unit->context, variable));
    return variable;
}

static void add_variable(struct debug_writer *debug, const char *name, LLVMMetadataRef type,
                         LLVMMetadataRef location) {
    LLVMGlobalAddDebugInfo(debug->anchor, list_variable(debug, name, type, location));
}

static void add_built_in_variables(struct debug_writer *debug) {
    LLVMMetadataRef index = index_type(debug);
    add_variable(debug, "threadIdx", index,
                 locate(debug, (uint64_t[]){offsetof(struct cpu_thread, thread_id)}, 1));
    add_variable(debug, "blockIdx", index,
                 locate_in_worker(debug, offsetof(struct cpu_worker, block_id)));
    add_variable(debug, "blockDim", index,
                 locate_in_worker(debug, offsetof(struct cpu_worker, block_dim)));
    add_variable(debug, "gridDim", index,
                 locate_in_worker(debug, offsetof(struct cpu_worker, grid_dim)));
    list_variable(
        debug, "warpSize", basic_type(debug, "int", 32, DW_ATE_SIGNED),
        LLVMDIBuilderCreateConstantValueExpression(debug->builder, debug->unit->options.warp_size));
}

/* clang describes no `extern` variable, so the type of its elements is lost. */
static void add_dynamic_shared_variables(struct debug_writer *debug) {
    LLVMMetadataRef byte = basic_type(debug, "unsigned char", 8, DW_ATE_UNSIGNED_CHAR);
    LLVMMetadataRef any_length = LLVMDIBuilderGetOrCreateSubrange(debug->builder, 0, -1);
    LLVMMetadataRef bytes =
        LLVMDIBuilderCreateArrayType(debug->builder, 0, 0, byte, &any_length, 1);
    for (size_t i = 0; i < debug->unit->shared.count; i++) {
        const struct placed_variable *variable = &debug->unit->shared.items[i];
        if (variable->size != 0 || variable->debug) continue;
        LLVMMetadataRef listed =
            list_variable(debug, variable->name, bytes, locate(debug, NULL, 0));
        attach_placed(debug, listed, debug->shared, variable->offset);
    }
}

static struct values operands_of(struct unit *unit, LLVMValueRef node) {
    size_t count = node ? LLVMGetMDNodeNumOperands(node) : 0;
    struct values operands = {unit_alloc(unit, count + 1, sizeof(LLVMValueRef)), count, count + 1};
    if (node) LLVMGetMDNodeOperands(node, operands.items);
    return operands;
}

/* A debugger looks in the frame's own compile unit first, and so never finds another kernel's. */
static void extend_compile_unit(struct debug_writer *debug, LLVMValueRef compile_unit) {
    struct unit *unit = debug->unit;
    debug->compile_unit = LLVMValueAsMetadata(compile_unit);
    debug->listed = operands_of(unit, operands_of(unit, compile_unit).items[COMPILE_UNIT_GLOBALS]);
    add_built_in_variables(debug);
    add_dynamic_shared_variables(debug);

    LLVMMetadataRef *list = unit_alloc(unit, debug->listed.count, sizeof(LLVMMetadataRef));
    for (size_t i = 0; i < debug->listed.count; i++)
        list[i] = LLVMValueAsMetadata(debug->listed.items[i]);
    LLVMReplaceMDNodeOperandWith(compile_unit, COMPILE_UNIT_GLOBALS,
                                 LLVMMDNodeInContext2(unit->context, list, debug->listed.count));
}

static void relocate(const struct debug_writer *debug, const struct placed_variables *placed,
                     struct variable_base base) {
    for (size_t i = 0; i < placed->count; i++)
        if (placed->items[i].debug)
            attach_placed(debug, placed->items[i].debug, base, placed->items[i].offset);
}

/* A global that is given this value at the builder's position. */
static LLVMValueRef store_in_new_global(struct unit *unit, const char *name, LLVMValueRef value) {
    LLVMValueRef global = LLVMAddGlobal(unit->module, unit->ptr, name);
    LLVMSetInitializer(global, LLVMConstNull(unit->ptr));
    LLVMSetVisibility(global, LLVMHiddenVisibility);
    LLVMBuildStore(unit->builder, value, global);
    return global;
}

static LLVMValueRef load_field(struct unit *unit, LLVMValueRef object, uint64_t offset) {
    return LLVMBuildLoad2(unit->builder, unit->ptr, ir_offset(unit, object, offset), "");
}

static void create_anchors(struct debug_writer *debug, LLVMValueRef entry) {
    struct unit *unit = debug->unit;
    ir_position_at_entry(unit, entry);
    LLVMValueRef thread = cpu_current_thread(unit);
    debug->anchor = store_in_new_global(unit, "anyhip_debug_anchor", LLVMGetOperand(thread, 0));
    if (!unit->variant.watched || !unit->options.isa->hides_thread_locals)
        LLVMSetThreadLocalMode(debug->anchor, LLVMLocalDynamicTLSModel);
    debug->shared.field = offsetof(struct cpu_worker, shared);
    debug->globals.field = offsetof(struct cpu_worker, globals);
    if (!unit->variant.watched) return;
    LLVMValueRef worker = load_field(unit, thread, offsetof(struct cpu_thread, worker));
    debug->shared.copy = store_in_new_global(unit, "anyhip_debug_shared",
                                             load_field(unit, worker, debug->shared.field));
    debug->globals.copy = store_in_new_global(unit, "anyhip_debug_globals",
                                              load_field(unit, worker, debug->globals.field));
}

/* Without a frame pointer, gdb's `step` may stop before a function has stored its arguments. */
static void keep_frame_pointers(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) ir_set_string_attribute(function, "frame-pointer", "all");
    }
}

/* With no debugger attached, the back end steps over the breakpoint. */
static void break_at_fatal_operations(struct unit *unit) {
    for (enum operation operation = 0; operation < OP_NONE; operation++) {
        if (operation_kind(operation) != OP_KIND_FATAL) continue;
        struct values calls = ir_calls_to(unit, operation_find(unit, operation));
        VALUES_FOR_EACH (call, calls) {
            ir_position_before(unit, call);
            ir_call_intrinsic(unit, "llvm.debugtrap", NULL, 0, NULL, 0);
        }
    }
}

bool scalar_has_debug_information(const struct unit *unit) {
    return !unit->variant.check &&
           LLVMGetNamedMetadataNumOperands(unit->module, UNITS_METADATA) > 0;
}

bool scalar_describe_for_debugger(struct unit *unit) {
    LLVMValueRef entry = LLVMGetNamedFunction(unit->module, SCALAR_ENTRY_SYMBOL);
    if (!entry || !scalar_has_debug_information(unit)) return true;
    break_at_fatal_operations(unit);
    keep_frame_pointers(unit);

    struct debug_writer debug = {
        .unit = unit,
        .builder = LLVMCreateDIBuilderDisallowUnresolved(unit->module),
    };
    create_anchors(&debug, entry);
    relocate(&debug, &unit->shared, debug.shared);
    relocate(&debug, &unit->globals, debug.globals);
    unsigned count = LLVMGetNamedMetadataNumOperands(unit->module, UNITS_METADATA);
    LLVMValueRef *compile_units = unit_alloc(unit, count, sizeof(LLVMValueRef));
    LLVMGetNamedMetadataOperands(unit->module, UNITS_METADATA, compile_units);
    for (unsigned i = 0; i < count; i++) extend_compile_unit(&debug, compile_units[i]);
    LLVMDisposeDIBuilder(debug.builder);
    return true;
}
