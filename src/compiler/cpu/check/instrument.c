/* Puts the hooks of contract/check_abi.h around accesses, barriers and the other operations.
 *
 *     x = *p;      becomes   x = *anyhip_check_load(thread, site, p);
 *     barrier      becomes   anyhip_check_arrive(...); barrier; anyhip_check_depart(...)
 *
 * All memory that another thread could reach goes to the hooks. check.h says what the pass needs
 * and leaves. */
#include "compiler/cpu/check/check.h"

#include "compiler/cpu/check/hooks.h"
#include "compiler/front/describe.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/exchanges.h"
#include "compiler/warp/interaction.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>

struct instrumenter {
    struct unit *unit;
    struct site_table sites;
    struct map frames; /* see check_measure_recursion */

    /* Of the function that is being instrumented. */
    LLVMValueRef function;
    LLVMValueRef thread;
    LLVMValueRef gang; /* for the SIMD engine, the first thread of the warp; else null */
    struct map spills; /* from a type to the alloca in which stores of it leave their value */
};

static void position_after(struct unit *unit, LLVMValueRef instruction) {
    ir_position_before(unit, instruction);
    LLVMPositionBuilderBefore(unit->builder, LLVMGetNextInstruction(instruction));
}

static struct hook_thread confining_thread(const struct instrumenter *state) {
    return (struct hook_thread){state->thread, state->gang ? state->gang : state->thread};
}

static LLVMValueRef add_site(struct instrumenter *state, const struct memory_access *access) {
    return site_table_add(&state->sites, access->instruction, &access->site, &access->origin);
}

static LLVMValueRef active_lanes(struct unit *unit) {
    LLVMValueRef arguments[] = {LLVMConstNull(unit->i64), ir_integer(unit->i32, 1)};
    return operation_call(unit, OP_BALLOT, arguments);
}

static LLVMValueRef spill_for(struct instrumenter *state, LLVMTypeRef type) {
    LLVMValueRef spill = map_get(&state->spills, type);
    if (spill) return spill;
    LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(state->function));
    LLVMPositionBuilderBefore(state->unit->builder, first);
    spill = LLVMBuildAlloca(state->unit->builder, type, "");
    map_put(&state->spills, type, spill);
    return spill;
}

static void replace_store(struct instrumenter *state, LLVMValueRef store, LLVMValueRef site,
                          LLVMValueRef pointer) {
    struct unit *unit = state->unit;
    LLVMValueRef value = LLVMGetOperand(store, 0);
    LLVMValueRef spill = spill_for(state, LLVMTypeOf(value));
    ir_position_before(unit, store);
    LLVMValueRef lanes = active_lanes(unit);
    LLVMBuildStore(unit->builder, value, spill);
    HOOK(unit, "store", void_type, state->thread, site, pointer, spill, lanes);
    ir_replace(store, NULL);
}

/* The operand by which check_site.change tells whether memory changes, as the bytes of a word. */
static LLVMValueRef atomic_operand(struct instrumenter *state, const struct memory_access *access) {
    struct unit *unit = state->unit;
    if (access->site.change == CHECK_CHANGES_ALWAYS) return LLVMConstNull(unit->i64);
    LLVMValueRef value = LLVMGetOperand(access->instruction, access->pointer_operand ? 0 : 1);
    LLVMValueRef spill = spill_for(state, unit->i64);
    ir_position_before(unit, access->instruction);
    LLVMBuildStore(unit->builder, LLVMConstNull(unit->i64), spill);
    LLVMBuildStore(unit->builder, value, spill);
    return LLVMBuildLoad2(unit->builder, unit->i64, spill, "");
}

/* Carries "is written" from the source of a move within shared memory to its target. The store
 * itself is instrumented later, as it follows the load. */
static void follow_move(const struct instrumenter *state, const struct memory_access *load,
                        LLVMValueRef site) {
    struct unit *unit = state->unit;
    LLVMValueRef from = LLVMGetOperand(load->instruction, 0);
    LLVMValueRef written = HOOK(unit, "is_written", i32, state->thread, site, from);
    position_after(unit, load->moved_by);
    HOOK(unit, "moved", void_type, state->thread, site, LLVMGetOperand(load->moved_by, 1), written);
    ir_position_before(unit, load->instruction);
}

static void instrument_access(struct instrumenter *state, const struct memory_access *access) {
    struct unit *unit = state->unit;
    LLVMValueRef instruction = access->instruction;
    bool is_public = check_is_public(&access->origin);
    if (!is_public && !check_needs_confining(access)) return;
    LLVMValueRef site = add_site(state, access);
    ir_position_before(unit, instruction);
    if (access->moved_by) follow_move(state, access, site);
    if (state->gang && is_public && check_access_as_gang(unit, access, state->gang, site)) return;
    if (state->gang && !is_public &&
        check_confine_in_place(unit, confining_thread(state), access, site))
        return;
    LLVMValueRef pointer = check_confined_pointer(unit, confining_thread(state), access, site);
    LLVMValueRef usable = pointer;
    if (is_public && check_is_plain_store(access)) {
        replace_store(state, instruction, site, pointer);
        return;
    }
    if (access->site.flags & CHECK_ATOMIC) {
        LLVMValueRef operand = atomic_operand(state, access);
        usable = HOOK(unit, "atomic", ptr, state->thread, site, pointer, operand);
    } else if (access->used_from) {
        usable = HOOK(unit, "probe", ptr, state->thread, site, pointer);
        LLVMValueRef first = LLVMGetFirstInstruction(access->used_from);
        while (LLVMIsAPHINode(first)) first = LLVMGetNextInstruction(first);
        LLVMPositionBuilderBefore(unit->builder, first);
        HOOK(unit, "load", ptr, state->thread, site, pointer);
    } else if (is_public) {
        usable = HOOK(unit, "load", ptr, state->thread, site, pointer);
    }
    VALUES_FOR_EACH (block, access->needed_in) {
        ir_position_after_phis(unit, LLVMValueAsBasicBlock(block));
        HOOK(unit, "need", void_type, state->thread, site, pointer);
    }
    LLVMSetOperand(instruction, access->pointer_operand, usable);
    /* The program goes on after a misaligned access is reported. */
    if (!LLVMIsAtomic(instruction)) LLVMSetAlignment(instruction, 1);
    if (access->acquires) {
        position_after(unit, instruction);
        HOOK(unit, "acquire", void_type, state->thread, site, pointer);
    }
    if (access->spin_entry) {
        ir_position_before(unit, access->spin_entry);
        HOOK(unit, "enter_wait", void_type, state->thread);
    }
}

static bool is_harmless(const struct memory_access *access) {
    return !check_is_public(&access->origin) && !check_needs_confining(access);
}

static bool needs_two_halves(const struct memory_access *read, const struct memory_access *write,
                             LLVMValueRef size) {
    return check_is_public(&read->origin) && check_is_public(&write->origin) &&
           copy_is_in_step(size);
}

static bool is_between_locals(const struct memory_access *read, const struct memory_access *write) {
    return !check_is_public(&read->origin) && write->origin.kind == ORIGIN_PRIVATE &&
           read->site.size && read->site.size <= CHECK_STAND_IN_BYTES;
}

/* A copy or a fill. `read` is null for a fill. */
static void instrument_range(struct instrumenter *state, const struct memory_access *read,
                             const struct memory_access *write) {
    struct unit *unit = state->unit;
    if (is_harmless(write) && (!read || is_harmless(read))) return;
    LLVMValueRef call = write->instruction;
    LLVMValueRef read_site = read ? add_site(state, read) : NULL;
    LLVMValueRef write_site = add_site(state, write);
    ir_position_before(unit, call);
    LLVMValueRef size = check_as_word(unit, LLVMGetOperand(call, 2));
    LLVMValueRef to = check_confined_pointer(unit, confining_thread(state), write, write_site);
    if (read && is_between_locals(read, write)) {
        LLVMValueRef from = check_confined_pointer(unit, confining_thread(state), read, read_site);
        LLVMBuildMemMove(unit->builder, to, 1, from, 1, size);
    } else if (read) {
        LLVMValueRef from = check_confined_pointer(unit, confining_thread(state), read, read_site);
        if (needs_two_halves(read, write, size)) {
            LLVMValueRef copy = HOOK(unit, "begin_copy", ptr, state->thread, read_site, from, size);
            operation_call(unit, OP_MEET, NULL);
            HOOK(unit, "end_copy", void_type, state->thread, read_site, to, copy, size);
        } else {
            HOOK(unit, "copy", void_type, state->thread, read_site, to, from, size);
        }
    } else {
        LLVMValueRef byte = LLVMBuildZExt(unit->builder, LLVMGetOperand(call, 1), unit->i32, "");
        HOOK(unit, "fill", void_type, state->thread, write_site, to, byte, size);
    }
    ir_replace(call, NULL);
}

static LLVMValueRef add_other_site(struct instrumenter *state, LLVMValueRef call) {
    return site_table_add(&state->sites, call, &(struct check_site){.action = CHECK_OTHER}, NULL);
}

static void instrument_barrier(struct instrumenter *state, LLVMValueRef call) {
    struct unit *unit = state->unit;
    LLVMValueRef site = add_other_site(state, call);
    if (state->gang) {
        LLVMValueRef lanes = active_lanes(unit);
        HOOK(unit, "gang_arrive", void_type, state->gang, site, lanes);
        position_after(unit, call);
        HOOK(unit, "gang_depart", void_type, state->gang, active_lanes(unit));
        return;
    }
    HOOK(unit, "arrive", void_type, state->thread, site);
    position_after(unit, call);
    HOOK(unit, "depart", void_type, state->thread);
}

static void instrument_mask(struct instrumenter *state, LLVMValueRef call) {
    struct unit *unit = state->unit;
    LLVMValueRef mask = LLVMGetOperand(call, 0);
    bool has_mask = !LLVMIsAConstant(mask) || !LLVMIsNull(mask);
    bool orders = unit->is_cuda && (has_mask || operation_of_call(call) != OP_BALLOT);
    if (!has_mask && !orders) return;
    if (state->gang && LLVMIsAConstant(mask)) {
        HOOK(unit, "gang_match_mask", void_type, state->gang, add_other_site(state, call), mask,
             active_lanes(unit));
        return;
    }
    if (has_mask) HOOK(unit, "offer_mask", void_type, state->thread, mask);
    /* CUDA's lanes meet by their mask, from wherever they are. */
    LLVMValueRef lanes =
        unit->is_cuda
            ? operation_call(unit, OP_BALLOT, (LLVMValueRef[]){mask, ir_integer(unit->i32, 1)})
            : active_lanes(unit);
    if (has_mask)
        HOOK(unit, "match_mask", void_type, state->thread, add_other_site(state, call), lanes);
    if (orders) HOOK(unit, "sync_lanes", void_type, state->thread, mask, lanes);
}

static void replace_named_lanes(struct instrumenter *state, LLVMValueRef call) {
    struct unit *unit = state->unit;
    LLVMValueRef site = add_other_site(state, call);
    LLVMValueRef lanes = active_lanes(unit);
    LLVMValueRef mask = LLVMGetOperand(call, 0);
    if (state->gang && LLVMIsAConstant(mask))
        HOOK(unit, "gang_name_lanes", void_type, state->gang, site, mask, lanes);
    else
        HOOK(unit, "name_lanes", void_type, state->thread, site, mask, lanes);
    ir_replace(call, NULL);
}

static void replace_unset(struct instrumenter *state, LLVMValueRef call) {
    check_call_hook_if(state->unit, state->gang ? "gang_unset" : "unset", LLVMGetOperand(call, 0),
                       state->thread, add_other_site(state, call));
    ir_replace(call, NULL);
}

static void instrument_recursion(struct instrumenter *state, LLVMValueRef call, uint64_t frame) {
    struct unit *unit = state->unit;
    LLVMValueRef bytes = ir_integer(unit->i64, frame);
    HOOK(unit, "call", void_type, state->thread, add_other_site(state, call), bytes);
    position_after(unit, call);
    HOOK(unit, "return", void_type, state->thread, bytes);
}

static void replace_service(struct instrumenter *state, LLVMValueRef call, const char *hook) {
    LLVMValueRef arguments[MAX_HOOK_PARAMETERS] = {state->thread, add_other_site(state, call)};
    unsigned count = 2;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        arguments[count++] = LLVMGetOperand(call, i);
    LLVMValueRef result = check_call_hook(state->unit, hook, LLVMTypeOf(call), arguments, count);
    ir_replace(call, LLVMGetFirstUse(call) ? result : NULL);
}

static void instrument_other(struct instrumenter *state, LLVMValueRef instruction) {
    struct unit *unit = state->unit;
    uint32_t scope = 0;
    ir_position_before(unit, instruction);
    if (LLVMIsAReturnInst(instruction) && state->gang)
        HOOK(unit, "gang_exit", void_type, state->gang, active_lanes(unit));
    else if (LLVMIsAReturnInst(instruction) && state->function == unit->kernel)
        HOOK(unit, "exit", void_type, state->thread);
    if (LLVMIsAFenceInst(instruction) && check_fence_scope(unit, instruction, &scope)) {
        position_after(unit, instruction);
        HOOK(unit, state->gang ? "gang_fence" : "fence", void_type,
             state->gang ? state->gang : state->thread, ir_integer(unit->i32, scope));
    }
    const enum operation operation = operation_of_call(instruction);
    LLVMValueRef callee = ir_callee(instruction);
    uintptr_t frame = (uintptr_t)map_remove(&state->frames, instruction);
    if (frame)
        instrument_recursion(state, instruction, frame);
    else if (callee && ir_name_starts_with(callee, CHECK_NAMED_LANES_SYMBOL))
        replace_named_lanes(state, instruction);
    else if (callee && ir_name_starts_with(callee, CHECK_UNSET_SYMBOL))
        replace_unset(state, instruction);
    else if (is_barrier(instruction))
        instrument_barrier(state, instruction);
    else if (is_warp_operation(instruction))
        instrument_mask(state, instruction);
    switch (operation) {
    case OP_MALLOC: replace_service(state, instruction, "malloc"); break;
    case OP_FREE: replace_service(state, instruction, "free"); break;
    case OP_PRINTF: replace_service(state, instruction, "printf"); break;
    default: break;
    }
}

/* Every thread reports the variables, as any may be the first of its block; the hook ignores the
 * repeats. */
static void declare_shared_variables(struct instrumenter *state) {
    struct unit *unit = state->unit;
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (!neutral_is_shared(variable) || LLVMIsDeclaration(variable)) continue;
        struct origin origin = check_origin(unit, variable);
        LLVMValueRef name = site_table_name(&state->sites, &origin);
        HOOK(unit, state->gang ? "gang_shared" : "shared", void_type,
             state->gang ? state->gang : state->thread, variable,
             ir_integer(unit->i64, origin.bytes), name);
    }
}

/* The first argument of the `enter` hook stays null until check_instrument has all the sites. */
static void find_thread(struct instrumenter *state) {
    struct unit *unit = state->unit;
    ir_position_at_entry(unit, state->function);
    if (state->function != unit->kernel) {
        state->thread = check_call_hook(unit, "self", unit->ptr, NULL, 0);
        return;
    }
    if (check_is_for_gangs(unit)) {
        LLVMValueRef first = check_first_of_warp(unit);
        state->gang = HOOK(unit, "gang_enter", ptr, LLVMConstNull(unit->ptr), first);
        LLVMValueRef lane = check_as_word(unit, operation_call(unit, OP_LANE_ID, NULL));
        state->thread = LLVMBuildGEP2(unit->builder, LLVMArrayType2(unit->i8, CHECK_THREAD_BYTES),
                                      state->gang, &lane, 1, "");
    } else {
        LLVMValueRef level = LLVMConstNull(unit->i32);
        LLVMValueRef frame = ir_call_intrinsic(unit, "llvm.frameaddress", &unit->ptr, 1, &level, 1);
        state->thread = HOOK(unit, "enter", ptr, LLVMConstNull(unit->ptr), frame);
    }
    declare_shared_variables(state);
}

static void instrument_function(struct instrumenter *state, LLVMValueRef function) {
    struct unit *unit = state->unit;
    state->function = function;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    memory_accesses accesses = check_classify(unit, &cfg);
    if (function == unit->kernel) check_find_uncontested(unit, &cfg, &accesses);
    check_keep_lockstep(unit, &cfg, &accesses);
    struct values departures = {0};
    if (check_is_for_gangs(unit)) departures = check_find_departures(unit, &cfg);
    cfg_free(&cfg);

    struct values instructions = ir_instructions(unit, function);
    find_thread(state);
    VALUES_FOR_EACH (lanes, departures) {
        position_after(unit, lanes);
        HOOK(unit, "gang_leave", void_type, state->gang, lanes);
    }
    VALUES_FOR_EACH (instruction, instructions) instrument_other(state, instruction);
    for (size_t i = 0; i < accesses.count; i++) {
        const struct memory_access *access = &accesses.items[i];
        if (!LLVMIsAMemIntrinsic(access->instruction))
            instrument_access(state, access);
        else if (access->site.action == CHECK_WRITE)
            instrument_range(state, NULL, access);
        else
            instrument_range(state, access, &accesses.items[++i]);
    }
    ARRAY_FREE(&accesses);
    map_free(&state->spills);
    ir_remove_attribute(function, IR_FUNCTION, "memory");
}

bool check_instrument(struct unit *unit) {
    if (!unit->variant.check) return true;
    if (!unit->kernel) return unit_error(unit, NULL, "no kernel was named");
    if (!check_prepare(unit) || (check_is_for_gangs(unit) && !check_fits_gangs(unit))) return false;
    struct instrumenter state = {.unit = unit};
    if (!check_measure_recursion(unit, &state.frames)) return false;
    struct values functions = ir_functions(unit);
    site_table_init(&state.sites, unit);
    LLVMValueRef enter = NULL;
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function)) continue;
        instrument_function(&state, function);
        if (function == unit->kernel) enter = state.gang ? state.gang : state.thread;
    }
    map_free(&state.frames);
    LLVMSetOperand(enter, 0, site_table_finish(&state.sites));
    LLVMStripModuleDebugInfo(unit->module);
    return pass_run_llvm(unit, "always-inline");
}
