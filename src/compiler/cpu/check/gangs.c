/* Prepares accesses for the SIMD engine, which checks one for a whole warp at once.
 *
 *     x = tile[i];    becomes    x = anyhip.check.access(threads, site, &tile[i], tile, load)
 *
 * See common/gang_hooks.h. Needs classified accesses. */
#include "compiler/cpu/check/steps.h"
#include "compiler/cpu/common/gang_hooks.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"

#include <llvm-c/Target.h>

bool check_fits_gangs(struct unit *unit) {
    if (unit->is_cuda) return unit_decline(unit, NULL, "CUDA's lanes are checked one by one");
    struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef callee = ir_callee(instruction);
        if (callee && !LLVMIsDeclaration(callee))
            return unit_decline(unit, instruction, "a checked function is not inlined");
    }
    return true;
}

static bool has_mask(LLVMValueRef instruction) {
    if (!is_warp_operation(instruction)) return false;
    LLVMValueRef mask = LLVMGetOperand(instruction, 0);
    return !LLVMIsAConstant(mask) || !LLVMIsNull(mask);
}

static bool waits_for_warp(LLVMValueRef instruction) {
    return is_collective(instruction) ||
           (LLVMIsAStoreInst(instruction) && is_public_access(instruction));
}

struct values check_find_departures(struct unit *unit, const struct cfg *cfg) {
    struct values departures = {0};
    bool *stays = unit_alloc(unit, cfg->count, sizeof *stays); /* lanes meet again from here on */
    bool any_mask = false;
    for (unsigned i = cfg->count; i-- > 0;) {
        const struct cfg_block *block = cfg->blocks[i];
        any_mask |= cfg_block_has(block, has_mask);
        stays[i] = block->loop || cfg_block_has(block, waits_for_warp);
        for (unsigned next = 0; next < block->successor_count; next++)
            stays[i] |= stays[block->successors[next]->index];
    }
    for (unsigned i = 0; i < cfg->count && any_mask; i++) {
        const struct cfg_block *block = cfg->blocks[i];
        if (block->successor_count != 2 ||
            stays[block->successors[0]->index] == stays[block->successors[1]->index])
            continue;
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block->ref);
        LLVMValueRef leaves = LLVMGetCondition(branch);
        ir_position_before(unit, branch);
        if (stays[block->successors[0]->index]) leaves = LLVMBuildNot(unit->builder, leaves, "");
        LLVMValueRef arguments[] = {LLVMConstNull(unit->i64),
                                    LLVMBuildZExt(unit->builder, leaves, unit->i32, "")};
        values_push(unit, &departures, operation_call(unit, OP_BALLOT, arguments));
    }
    return departures;
}

LLVMValueRef check_first_of_warp(struct unit *unit) {
    LLVMValueRef index = LLVMConstNull(unit->i32);
    for (int axis = 2; axis >= 0; axis--) {
        LLVMValueRef dimension = ir_integer(unit->i32, (uint64_t)axis);
        index =
            LLVMBuildMul(unit->builder, index, operation_call(unit, OP_BLOCK_DIM, &dimension), "");
        index =
            LLVMBuildAdd(unit->builder, index, operation_call(unit, OP_THREAD_ID, &dimension), "");
    }
    return LLVMBuildAnd(unit->builder, index, ir_integer(unit->i32, -unit->options.warp_size), "");
}

/* The type in which a value travels; null if there is none. */
static LLVMTypeRef carrier_of(struct unit *unit, LLVMTypeRef type, uint32_t size) {
    if (type == unit->ptr) return type;
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    if (kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind ||
        ir_scalar_type(type) == unit->ptr ||
        LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), type) != 8 * (uint64_t)size)
        return NULL;
    if (size == 1 || size == 2 || size == 4 || size == 8)
        return LLVMIntTypeInContext(unit->context, 8 * size);
    return (size == 12 || size == CHECK_GANG_ELEMENT_BYTES) && kind == LLVMVectorTypeKind
               ? LLVMVectorType(unit->i32, size / 4)
               : NULL;
}

/* `arguments` lack the use and the value. */
static LLVMValueRef call_access(struct unit *unit, LLVMValueRef arguments[GANG_OPERANDS],
                                enum check_gang_use use, LLVMValueRef value) {
    arguments[GANG_USE] = ir_integer(unit->i32, use);
    arguments[GANG_VALUE] = value;
    LLVMTypeRef carrier = LLVMTypeOf(value), result = carrier;
    if (use == CHECK_GANG_STORE) result = unit->void_type;
    if (use == CHECK_GANG_ADD) result = unit->ptr;
    LLVMTypeRef types[GANG_OPERANDS];
    for (unsigned i = 0; i < GANG_OPERANDS; i++) types[i] = LLVMTypeOf(arguments[i]);
    const char *name =
        unit_format(unit, GANG_ACCESS_PREFIX "%d.%s%llu", use, carrier == unit->ptr ? "p" : "",
                    LLVMStoreSizeOfType(LLVMGetModuleDataLayout(unit->module), carrier));
    LLVMValueRef function =
        ir_declare(unit, name, LLVMFunctionType(result, types, GANG_OPERANDS, false));
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    ir_add_attribute(function, IR_FUNCTION, "nomerge", 0);
    return ir_call(unit, function, arguments, GANG_OPERANDS);
}

static void replace_load(struct unit *unit, const struct memory_access *access,
                         LLVMValueRef arguments[GANG_OPERANDS], LLVMTypeRef carrier) {
    LLVMValueRef none = LLVMConstNull(carrier);
    enum check_gang_use use =
        access->site.flags & CHECK_UNCONTESTED ? CHECK_GANG_UNCONTESTED : CHECK_GANG_LOAD;
    LLVMValueRef value =
        call_access(unit, arguments, access->used_from ? CHECK_GANG_PROBE : use, none);
    value = LLVMBuildBitCast(unit->builder, value, LLVMTypeOf(access->instruction), "");
    if (access->used_from) {
        ir_position_after_phis(unit, access->used_from);
        call_access(unit, arguments, use, none);
    }
    VALUES_FOR_EACH (block, access->needed_in) {
        ir_position_after_phis(unit, LLVMValueAsBasicBlock(block));
        call_access(unit, arguments, CHECK_GANG_NEED, none);
    }
    ir_replace(access->instruction, value);
}

bool check_access_as_gang(struct unit *unit, const struct memory_access *access,
                          LLVMValueRef threads, LLVMValueRef site) {
    LLVMValueRef instruction = access->instruction;
    bool adds = check_only_adds(access);
    LLVMValueRef value =
        LLVMIsALoadInst(instruction) ? instruction : LLVMGetOperand(instruction, adds);
    LLVMTypeRef carrier = carrier_of(unit, LLVMTypeOf(value), access->site.size);
    if (!carrier || (!adds && (access->site.flags & (CHECK_ATOMIC | CHECK_POLLS)))) return false;
    LLVMValueRef arguments[GANG_OPERANDS] = {
        [GANG_THREADS] = threads,
        [GANG_SITE] = site,
        [GANG_POINTER] = LLVMGetOperand(instruction, access->pointer_operand),
        [GANG_VARIABLE] =
            access->origin.kind == ORIGIN_UNKNOWN ? LLVMConstNull(unit->ptr) : access->origin.base,
    };
    if (value == instruction) {
        replace_load(unit, access, arguments, carrier);
        return true;
    }
    value = LLVMBuildBitCast(unit->builder, value, carrier, "");
    if (adds) {
        value = LLVMBuildZExt(unit->builder, value, unit->i64, "");
        LLVMSetOperand(instruction, 0, call_access(unit, arguments, CHECK_GANG_ADD, value));
    } else {
        call_access(unit, arguments, CHECK_GANG_STORE, value);
        ir_replace(instruction, NULL);
    }
    return true;
}
