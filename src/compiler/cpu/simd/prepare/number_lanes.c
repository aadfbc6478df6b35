/* Computes each thread's indices from its gang, row and lane. With 100 threads in gangs of 32:
 *
 *     x = thread_id(0);    becomes    x = 32 * gang + lane;  if (x >= 100) return;
 *     r = f(a);            becomes    r = as_thread(a, indices...);
 *
 * `as_thread` stores the indices where a function that runs lane by lane looks for them. Needs the
 * layout. Afterwards the kernel has no thread_id or lane_id, and a gang starts with all lanes
 * active. */
#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "contract/cpu_abi.h"

struct lane_numbering {
    struct unit *unit;
    struct gang_layout layout;
    LLVMValueRef thread_id[3], lane_id, block_x;
    LLVMValueRef
        gang_start;         /* the fastest index in lane 0, where it runs on through several rows */
    LLVMValueRef is_thread; /* true in the lanes that hold one */
};

static LLVMValueRef number(const struct lane_numbering *n, unsigned value) {
    return ir_integer(n->unit->i32, value);
}

static LLVMValueRef add(const struct lane_numbering *n, LLVMValueRef a, LLVMValueRef b) {
    if (LLVMIsNull(a) || LLVMIsNull(b)) return LLVMIsNull(a) ? b : a;
    return LLVMBuildNSWAdd(n->unit->builder, a, b, "");
}

static void require_below(struct lane_numbering *n, LLVMValueRef value, LLVMValueRef limit) {
    LLVMValueRef below = LLVMBuildICmp(n->unit->builder, LLVMIntSLT, value, limit, "");
    n->is_thread = n->is_thread ? LLVMBuildAnd(n->unit->builder, n->is_thread, below, "") : below;
}

static LLVMValueRef block_extent(const struct lane_numbering *n, unsigned dimension) {
    uint32_t size = n->unit->variant.block[dimension];
    if (size) return number(n, size);
    return operation_call(n->unit, OP_BLOCK_DIM, (LLVMValueRef[]){number(n, dimension)});
}

/* The dimensions after the fastest, from the number of the run that a thread is in. */
static void number_slow_dimensions(struct lane_numbering *n, unsigned fastest, LLVMValueRef run) {
    const uint32_t *block = n->unit->variant.block;
    LLVMBuilderRef builder = n->unit->builder;
    if (fastest == 0 && block[1] != 1 && block[2] != 1) {
        n->thread_id[1] = LLVMBuildURem(builder, run, block_extent(n, 1), "");
        n->thread_id[2] = LLVMBuildUDiv(builder, run, block_extent(n, 1), "");
    } else {
        n->thread_id[fastest == 0 && block[1] != 1 ? 1 : 2] = run;
    }
}

static void number_threads(struct lane_numbering *n, LLVMValueRef row, LLVMValueRef lane) {
    const struct gang_layout *layout = &n->layout;
    const uint32_t *block = n->unit->variant.block;
    LLVMBuilderRef builder = n->unit->builder;
    unsigned fastest = layout_fastest_dimension(n->unit), extent = block[fastest];
    unsigned runs = extent ? block[0] * block[1] * block[2] / extent : 0;
    LLVMValueRef gang =
        layout->gangs_per_block == 1 ? number(n, 0) : placeholder_call(n->unit, PLACEHOLDER_GANG);
    LLVMValueRef first = LLVMBuildMul(builder, gang, number(n, layout->width), "");
    LLVMValueRef start = add(n, first, row);
    LLVMValueRef pitch = layout->pitch ? number(n, layout->pitch) : block_extent(n, 0);
    LLVMValueRef position = add(n, start, lane), *index = &n->thread_id[fastest];
    if (layout_rows(layout) > 1 && layout->pitch && layout->pitch % layout->width == 0) {
        n->gang_start = runs == 1 ? first : LLVMBuildURem(builder, first, pitch, "");
        *index = add(n, add(n, n->gang_start, row), lane);
        if (runs != 1) number_slow_dimensions(n, fastest, LLVMBuildUDiv(builder, first, pitch, ""));
    } else if (runs == 1) {
        *index = position;
    } else if (layout->pitch && layout->pitch % layout->row_length == 0) {
        bool one_row = layout->pitch == layout->row_length;
        *index = one_row ? lane : add(n, LLVMBuildURem(builder, start, pitch, ""), lane);
        number_slow_dimensions(n, fastest, LLVMBuildUDiv(builder, start, pitch, ""));
        position = start;
    } else {
        *index = LLVMBuildURem(builder, position, pitch, "");
        number_slow_dimensions(n, fastest, LLVMBuildUDiv(builder, position, pitch, ""));
    }
    if (layout->pitch != extent) require_below(n, *index, number(n, extent));
    if (runs == 0) {
        LLVMValueRef area = LLVMBuildMul(builder, pitch, block_extent(n, 1), "");
        require_below(n, position, LLVMBuildMul(builder, area, block_extent(n, 2), ""));
    } else if (layout->pitch * runs % layout->width != 0) {
        require_below(n, position, number(n, layout->pitch * runs));
    }
}

static void compute_indices(struct lane_numbering *n) {
    struct unit *unit = n->unit;
    LLVMValueRef zero = number(n, 0);
    LLVMValueRef row = layout_rows(&n->layout) > 1 ? placeholder_call(unit, PLACEHOLDER_ROW) : zero;
    LLVMValueRef lane = n->layout.width > 1 ? placeholder_call(unit, PLACEHOLDER_LANE) : zero;
    n->thread_id[0] = n->thread_id[1] = n->thread_id[2] = n->lane_id = zero;
    n->block_x = operation_call(unit, OP_BLOCK_ID, &zero);
    if (n->layout.order == ORDER_ACROSS) {
        n->block_x = LLVMBuildAdd(unit->builder, n->block_x, lane, "");
        require_below(n, lane, placeholder_call(unit, PLACEHOLDER_BLOCKS_LEFT));
    } else {
        n->lane_id = add(n, row, lane);
        number_threads(n, row, lane);
    }
}

static bool is_multiple_of(LLVMValueRef value, unsigned width) {
    int64_t factor;
    LLVMOpcode opcode = opcode_of(value);
    if ((opcode != LLVMShl && opcode != LLVMMul) || !constant_of(LLVMGetOperand(value, 1), &factor))
        return false;
    return opcode == LLVMShl ? factor >= __builtin_ctz(width) : factor % width == 0;
}

/* The value in the gang's first lane, at the builder's position, if only the bits that count lanes
 * differ from that; else null. */
static LLVMValueRef in_first_lane(const struct lane_numbering *n, LLVMValueRef value) {
    if (value == n->thread_id[layout_fastest_dimension(n->unit)]) return n->gang_start;
    for (unsigned side = 0; side < 2 && is_addition(value); side++) {
        LLVMValueRef whole_gangs = LLVMGetOperand(value, side);
        LLVMValueRef rest = is_multiple_of(whole_gangs, n->layout.width)
                                ? in_first_lane(n, LLVMGetOperand(value, !side))
                                : NULL;
        if (rest) return LLVMBuildAdd(n->unit->builder, whole_gangs, rest, "");
    }
    return NULL;
}

/* A warp's number is uniform, though shapes would only show it to be the same along each row. */
static void drop_lanes_from(const struct lane_numbering *n, LLVMValueRef instruction) {
    LLVMOpcode opcode = opcode_of(instruction);
    int64_t constant;
    if ((opcode != LLVMLShr && opcode != LLVMAShr && opcode != LLVMAnd) ||
        !constant_of(LLVMGetOperand(instruction, 1), &constant) ||
        (opcode == LLVMAnd ? constant % n->layout.width != 0
                           : constant < __builtin_ctz(n->layout.width)))
        return;
    ir_position_before(n->unit, instruction);
    LLVMValueRef uniform = in_first_lane(n, LLVMGetOperand(instruction, 0));
    if (uniform) LLVMSetOperand(instruction, 0, uniform);
}

static void store_at(struct unit *unit, LLVMValueRef base, size_t offset, LLVMValueRef value) {
    LLVMSetVolatile(LLVMBuildStore(unit->builder, value, ir_offset(unit, base, offset)), true);
}

enum { AT_THREAD, AT_INDICES, AT_LANE = AT_INDICES + 3, AT_BLOCK_X, CONTEXT_COUNT };

/* Fills `wrapper`, whose last parameters are the thread and its indices, to store the indices and
 * then make `call`. */
static void define_wrapper(struct unit *unit, LLVMValueRef wrapper, LLVMValueRef call) {
    unsigned count = LLVMGetNumArgOperands(call);
    LLVMPositionBuilderAtEnd(unit->builder,
                             LLVMAppendBasicBlockInContext(unit->context, wrapper, ""));
    LLVMValueRef thread = LLVMGetParam(wrapper, count + AT_THREAD);
    for (unsigned i = 0; i < 3; i++)
        store_at(unit, thread, offsetof(struct cpu_thread, thread_id) + i * sizeof(uint32_t),
                 LLVMGetParam(wrapper, count + AT_INDICES + i));
    store_at(unit, thread, offsetof(struct cpu_thread, lane_id),
             LLVMGetParam(wrapper, count + AT_LANE));
    LLVMValueRef worker = LLVMBuildLoad2(
        unit->builder, unit->ptr, ir_offset(unit, thread, offsetof(struct cpu_thread, worker)), "");
    store_at(unit, worker, offsetof(struct cpu_worker, block_id),
             LLVMGetParam(wrapper, count + AT_BLOCK_X));
    LLVMValueRef inner = LLVMInstructionClone(call);
    for (unsigned i = 0; i < count; i++) LLVMSetOperand(inner, i, LLVMGetParam(wrapper, i));
    LLVMSetTailCall(inner, false);
    LLVMInsertIntoBuilder(unit->builder, inner);
    if (LLVMTypeOf(inner) == unit->void_type)
        LLVMBuildRetVoid(unit->builder);
    else
        LLVMBuildRet(unit->builder, inner);
}

static void wrap_call(const struct lane_numbering *n, LLVMValueRef call) {
    struct unit *unit = n->unit;
    unsigned count = LLVMGetNumArgOperands(call), total = count + CONTEXT_COUNT;
    LLVMValueRef *arguments = unit_alloc(unit, total, sizeof(LLVMValueRef));
    LLVMTypeRef *types = unit_alloc(unit, total, sizeof(LLVMTypeRef));
    ir_position_before(unit, call);
    for (unsigned i = 0; i < count; i++) arguments[i] = LLVMGetOperand(call, i);
    arguments[count + AT_THREAD] = placeholder_call(unit, PLACEHOLDER_THREAD);
    for (unsigned i = 0; i < 3; i++) arguments[count + AT_INDICES + i] = n->thread_id[i];
    arguments[count + AT_LANE] = n->lane_id;
    arguments[count + AT_BLOCK_X] = n->block_x;
    for (unsigned i = 0; i < total; i++) types[i] = LLVMTypeOf(arguments[i]);
    LLVMValueRef wrapper = LLVMAddFunction(unit->module, "as_thread",
                                           LLVMFunctionType(LLVMTypeOf(call), types, total, false));
    LLVMSetLinkage(wrapper, LLVMInternalLinkage);
    cpu_set_function_target(unit, wrapper);
    /* Keeps the spills around a rare call out of the common path. */
    if (ir_attribute(ir_callee(call), IR_FUNCTION, "cold"))
        ir_add_attribute(wrapper, IR_FUNCTION, "cold", 0);
    define_wrapper(unit, wrapper, call);
    ir_position_before(unit, call);
    ir_replace(call, ir_call(unit, wrapper, arguments, total));
}

static bool runs_as_thread(LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    if (operation_of_function(callee) == OP_NONE) return callee && !LLVMIsDeclaration(callee);
    return operation_traits_of(instruction).memory == OP_MEMORY_ANY;
}

static void skip_idle_lanes(const struct lane_numbering *n, LLVMValueRef first,
                            const struct values *instructions) {
    struct unit *unit = n->unit;
    LLVMBasicBlockRef entry = cfg_split_before(unit, first), body = LLVMGetInstructionParent(first);
    LLVMBasicBlockRef exit = LLVMAppendBasicBlockInContext(unit->context, unit->kernel, "");
    LLVMInstructionEraseFromParent(LLVMGetBasicBlockTerminator(entry));
    LLVMPositionBuilderAtEnd(unit->builder, entry);
    LLVMBuildCondBr(unit->builder, n->is_thread, body, exit);
    LLVMPositionBuilderAtEnd(unit->builder, exit);
    LLVMBuildRetVoid(unit->builder);
    for (size_t i = 0; i < instructions->count; i++) {
        if (!LLVMIsAReturnInst(instructions->items[i])) continue;
        ir_position_before(unit, instructions->items[i]);
        LLVMBuildBr(unit->builder, exit);
        LLVMInstructionEraseFromParent(instructions->items[i]);
    }
}

bool simd_number_lanes(struct unit *unit) {
    struct lane_numbering n = {.unit = unit, .layout = layout_read(unit)};
    struct values instructions = ir_instructions(unit, unit->kernel);
    ir_position_before(unit, instructions.items[0]);
    compute_indices(&n);
    if (n.is_thread) {
        skip_idle_lanes(&n, instructions.items[0], &instructions);
        instructions = ir_instructions(unit, unit->kernel);
    }
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(unit->kernel);
    unsigned per_lane = 0;
    for (size_t i = 0; i < instructions.count; i++) {
        LLVMValueRef instruction = instructions.items[i];
        enum operation operation = operation_of_call(instruction);
        if (operation == OP_THREAD_ID) {
            ir_replace(instruction, n.thread_id[operation_dimension(instruction)]);
        } else if (operation == OP_LANE_ID) {
            ir_replace(instruction, n.lane_id);
        } else if (operation == OP_BLOCK_ID && operation_dimension(instruction) == 0) {
            if (!n.is_thread || LLVMGetInstructionParent(instruction) != entry)
                ir_replace(instruction, n.block_x);
        } else if (runs_as_thread(instruction) && !update_bytes(unit, instruction)) {
            per_lane += operation == OP_NONE;
            wrap_call(&n, instruction);
        }
    }
    if (n.gang_start) instructions = ir_instructions(unit, unit->kernel);
    for (size_t i = 0; n.gang_start && i < instructions.count; i++)
        drop_lanes_from(&n, instructions.items[i]);
    if (per_lane) unit_note(unit, "%u calls run per lane", per_lane);
    return true;
}
