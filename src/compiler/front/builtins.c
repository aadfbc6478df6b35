/* Turns AMD's builtins into operations, mostly by linking the device library (devlib/device).
 *
 *     declare @__amdgcn_workitem_id_x    becomes    a definition that calls __anyhip_thread_id(0)
 *     __amdgcn_wavefrontsize()           becomes    32
 *     llvm.trap()                        becomes    __anyhip_trap()
 *
 * Needs a flat module. Leaves a builtin that the library lacks for the pass `unsupported`. */
#include "compiler/front/helpers.h"
#include "compiler/front/load.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

enum { PACKET_BYTES = 256, PACKET_ALIGNMENT = 8 };

static struct values calls_by_name(struct unit *unit, const char *name) {
    return ir_calls_to(unit, LLVMGetNamedFunction(unit->module, name));
}

static void rename_calls(struct unit *unit, const char *name, enum operation operation) {
    struct values calls = calls_by_name(unit, name);
    VALUES_FOR_EACH (call, calls) {
        ir_position_before(unit, call);
        LLVMValueRef result = operation_call(unit, operation, NULL);
        ir_replace(call, LLVMGetFirstUse(call) ? result : NULL);
    }
}

/* The hardware's description of the launch becomes a local that the library fills, and of which the
 * optimiser keeps only the fields that are read. */
static void make_packets(struct unit *unit, const char *name, const char *filler) {
    struct values calls = calls_by_name(unit, name);
    VALUES_FOR_EACH (call, calls) {
        ir_position_at_entry(unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)));
        LLVMValueRef packet =
            LLVMBuildAlloca(unit->builder, LLVMArrayType2(unit->i8, PACKET_BYTES), "packet");
        LLVMSetAlignment(packet, PACKET_ALIGNMENT);
        ir_position_before(unit, call);
        LLVMTypeRef type = LLVMFunctionType(unit->void_type, &unit->ptr, 1, false);
        ir_call(unit, ir_declare(unit, filler, type), &packet, 1);
        ir_replace(call, packet);
    }
}

/* C cannot return LLVM's pair of words, so the library has NAME_as_vector. */
static void define_pair(struct unit *unit, const char *name) {
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    if (!function || !LLVMIsDeclaration(function)) return;
    helper_begin(unit, function);
    LLVMValueRef *arguments = ARENA_NEW(unit->arena, LLVMValueRef, LLVMCountParams(function) + 1);
    LLVMGetParams(function, arguments);
    LLVMValueRef vector = helper_call(unit, LLVMVectorType(unit->i32, 2),
                                      unit_format(unit, "%s_as_vector", name), arguments);
    LLVMValueRef words[2];
    for (unsigned i = 0; i < 2; i++)
        words[i] = LLVMBuildExtractElement(unit->builder, vector, ir_integer(unit->i32, i), "");
    LLVMBuildAggregateRet(unit->builder, words, 2);
}

static void replace_by_constant(struct unit *unit, const char *name, unsigned value) {
    struct values calls = calls_by_name(unit, name);
    VALUES_FOR_EACH (call, calls) ir_replace(call, ir_integer(unit->i32, value));
}

static bool needs_library(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function) && ir_is_used(function) && !LLVMGetIntrinsicID(function) &&
            operation_of_function(function) == OP_NONE && !ir_name_starts_with(function, "__ocml_"))
            return true;
    }
    return false;
}

bool front_builtins(struct unit *unit) {
    make_packets(unit, NEUTRAL_BUILTIN_PREFIX "dispatch_ptr", "__anyhip_fill_dispatch_packet");
    make_packets(unit, NEUTRAL_BUILTIN_PREFIX "implicitarg_ptr",
                 "__anyhip_fill_implicit_arguments");
    define_pair(unit, NEUTRAL_BUILTIN_PREFIX "permlane16_swap");
    define_pair(unit, NEUTRAL_BUILTIN_PREFIX "permlane32_swap");
    if (needs_library(unit) && !load_library(unit, "device")) return false;

    rename_calls(unit, "llvm.trap", OP_TRAP);
    rename_calls(unit, "llvm.debugtrap", OP_TRAP);
    rename_calls(unit, "llvm.ubsantrap", OP_TRAP);
    rename_calls(unit, "llvm.readcyclecounter", OP_CLOCK);
    rename_calls(unit, "llvm.readsteadycounter", OP_WALL_CLOCK);
    replace_by_constant(unit, NEUTRAL_BUILTIN_PREFIX "wavefrontsize", unit->options.warp_size);
    replace_by_constant(unit, NEUTRAL_BUILTIN_PREFIX "architecture", front_architecture(unit));
    return true;
}
