/* Inlines the kernel and moves its locals into registers, without losing a faulty access.
 *
 *     int i = 4, own[4]; own[i] = 1;    becomes    int own[4]; own[4] = 1;   (LLVM would drop it)
 *
 * Unoptimised IR has every access as it was written, but checking all of its locals would be slow,
 * and a variable's bounds show only where the access and the variable are in one function. Leaves
 * simplified loops, and debug locations that keep the chain of inlined calls. */
#include "compiler/cpu/check/steps.h"
#include "compiler/cpu/common/lockstep.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/pins.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

#define ESCAPE_SYMBOL "anyhip.check.escape"

static unsigned source_kind(struct unit *unit) {
    return LLVMGetMDKindIDInContext(unit->context, CHECK_SOURCE_METADATA,
                                    strlen(CHECK_SOURCE_METADATA));
}

bool check_is_from_source(struct unit *unit, LLVMValueRef instruction) {
    return LLVMGetMetadata(instruction, source_kind(unit)) != NULL;
}

static void tag_source_accesses(struct unit *unit) {
    LLVMMetadataRef node = LLVMMDNodeInContext2(unit->context, NULL, 0);
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsALoadInst(instruction) || LLVMIsAMemIntrinsic(instruction))
            ir_set_metadata(unit, instruction, CHECK_SOURCE_METADATA, node);
    }
}

static void locate_function(struct unit *unit, LLVMDIBuilderRef builder, LLVMMetadataRef file,
                            LLVMValueRef function) {
    const char *name = ir_name(function);
    LLVMMetadataRef type =
        LLVMDIBuilderCreateSubroutineType(builder, file, NULL, 0, LLVMDIFlagZero);
    LLVMMetadataRef subprogram =
        LLVMDIBuilderCreateFunction(builder, file, name, strlen(name), name, strlen(name), file, 0,
                                    type, true, true, 0, LLVMDIFlagZero, false);
    LLVMSetSubprogram(function, subprogram);
    LLVMMetadataRef location =
        LLVMDIBuilderCreateDebugLocation(unit->context, 0, 0, subprogram, NULL);
    struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) LLVMInstructionSetDebugLoc(instruction, location);
}

/* Without -g, locations that name only the function let inlining keep the chain of calls. What is
 * always inlined, such as atomicAdd, is better shown as part of its caller. */
static void locate_functions(struct unit *unit) {
    if (LLVMGetSubprogram(unit->kernel)) return;
    LLVMStripModuleDebugInfo(unit->module);
    LLVMDIBuilderRef builder = LLVMCreateDIBuilder(unit->module);
    LLVMMetadataRef file = LLVMDIBuilderCreateFile(builder, "none", strlen("none"), "", 0);
    LLVMDIBuilderCreateCompileUnit(builder, LLVMDWARFSourceLanguageC_plus_plus, file, "", 0, false,
                                   "", 0, 0, "", 0, LLVMDWARFEmissionLineTablesOnly, 0, false,
                                   false, "", 0, "", 0);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        bool is_wrapper =
            function != unit->kernel && ir_attribute(function, IR_FUNCTION, "alwaysinline");
        if (!LLVMIsDeclaration(function) && !is_wrapper)
            locate_function(unit, builder, file, function);
    }
    LLVMDIBuilderFinalize(builder);
    LLVMDisposeDIBuilder(builder);
}

/* After inlining, HIP's _sync functions could not be told from those of cooperative groups, whose
 * masks may name more lanes. All of the former take their mask through one helper. */
static void mark_named_lanes(struct unit *unit) {
    if (unit->is_cuda) return;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!ir_name_starts_with(function, "_ZN8__anyhip11named_lanes")) continue;
        LLVMValueRef mark = ir_declare(unit, CHECK_NAMED_LANES_SYMBOL,
                                       LLVMFunctionType(unit->void_type, &unit->i64, 1, false));
        struct values calls = ir_calls_to(unit, function);
        VALUES_FOR_EACH (call, calls) {
            ir_position_before(unit, call);
            LLVMPositionBuilderBefore(unit->builder, LLVMGetNextInstruction(call));
            ir_call(unit, mark, &call, 1);
        }
    }
}

static bool is_certainly_stray(const struct memory_access *access) {
    return access->origin.kind == ORIGIN_PRIVATE && access->origin.has_offset &&
           LLVMIsAConstantInt(access->size) &&
           (!check_is_within(&access->origin, LLVMConstIntGetZExtValue(access->size)) ||
            access->origin.offset % access->site.alignment != 0);
}

/* SROA deletes an access that is certainly out of bounds, and forgets that one is misaligned,
 * unless the variable's address escapes. And an `inbounds` that is false would let later passes
 * delete the test that finds the access. */
static void keep_stray_accesses(struct unit *unit) {
    LLVMValueRef escape =
        ir_declare(unit, ESCAPE_SYMBOL, LLVMFunctionType(unit->void_type, &unit->ptr, 1, false));
    memory_accesses accesses = {0};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAGetElementPtrInst(instruction)) LLVMGEPSetNoWrapFlags(instruction, 0);
        check_find_accesses(unit, instruction, &accesses);
    }
    ARRAY_FOR_EACH (access, &accesses) {
        if (!is_certainly_stray(access)) continue;
        ir_position_before(unit, access->instruction);
        ir_call(unit, escape, &access->origin.base, 1);
    }
    ARRAY_FREE(&accesses);
}

bool check_prepare(struct unit *unit) {
    if (!pass_run_llvm(unit, "globaldce")) return false;
    locate_functions(unit);
    tag_source_accesses(unit);
    check_mark_unset_locals(unit);
    if (!pass_run_llvm(unit, "function(mem2reg)")) return false;
    check_restore_alignment(unit);
    mark_named_lanes(unit);
    keep_stray_accesses(unit);
    check_mark_unset_members(unit);
    if (!lockstep_inline(unit)) return false;
    keep_stray_accesses(unit);
    check_mark_unset_members(unit);
    if (!pass_run_llvm(unit, "function(sroa<preserve-cfg>)")) return false;
    check_forward_members(unit);
    if (!pass_run_llvm(unit, "function(adce)")) return false;
    check_follow_unset_locals(unit);
    check_split_small_copies(unit);
    /* Else a loop with a `continue` could become two, and lanes would rejoin elsewhere. */
    pins_add_everywhere(unit);
    if (!cfg_make_all_natural(unit)) return false;
    pins_remove(unit);
    LLVMValueRef escape = LLVMGetNamedFunction(unit->module, ESCAPE_SYMBOL);
    struct values escapes = ir_calls_to(unit, escape);
    VALUES_FOR_EACH (call, escapes) ir_replace(call, NULL);
    LLVMDeleteFunction(escape);
    return true;
}
