/* Replaces the widened kernel by a function that runs whole blocks.
 *
 *     kernel { A; barrier; B }    becomes    for each group of blocks {
 *                                                for each gang: A
 *                                                for each gang: B
 *                                            }
 *
 * phases.c finds A and B, phase_copy.c copies them, and rounds.c writes the loops over the gangs.
 * Needs widened code. Leaves no query, placeholder or barrier, and defines `anyhip_kernel`. */
#include "compiler/cpu/simd/drive/drive.h"

#include "base/memory.h"
#include "compiler/cpu/common/entry.h"
#include "compiler/cpu/common/queries.h"
#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/simd/drive/passes.h"
#include "compiler/ir/operations.h"
#include "contract/cpu_abi.h"

#include <string.h>

/* Barriers that may be skipped make phases overlap. Beyond this, compiling takes too long. */
enum { MAX_INSTRUCTIONS = 400000 };

/* Of the blocks that a worker takes at once. A whole group is useful, but more would leave workers
 * idle on a small grid. */
enum { MAX_PREFERRED_BLOCKS = 64 };

/* What the blocks of a group may keep across stops. More would push their data out of the cache. */
enum { LARGEST_GROUP_BYTES = 512 << 10 };

LLVMBasicBlockRef driver_block(const struct gang_driver *driver) {
    return LLVMAppendBasicBlockInContext(driver->unit->context, driver->function, "");
}

LLVMValueRef driver_variable(const struct gang_driver *driver, LLVMTypeRef type) {
    LLVMBuilderRef builder = driver->unit->builder;
    LLVMBasicBlockRef here = LLVMGetInsertBlock(builder);
    ir_position_at_entry(driver->unit, driver->function);
    LLVMValueRef variable = LLVMBuildAlloca(builder, type, "");
    LLVMPositionBuilderAtEnd(builder, here);
    return variable;
}

void driver_report_block(const struct gang_driver *driver, unsigned dimension, LLVMValueRef id) {
    size_t offset = offsetof(struct cpu_worker, block_id) + dimension * sizeof(uint32_t);
    LLVMValueRef field = ir_offset(driver->unit, driver->worker, offset);
    LLVMSetVolatile(LLVMBuildStore(driver->unit->builder, id, field), true);
}

static LLVMValueRef load_field(struct unit *unit, LLVMTypeRef type, LLVMValueRef record,
                               size_t offset) {
    return LLVMBuildLoad2(unit->builder, type, ir_offset(unit, record, offset), "");
}

/* A function that runs lane by lane finds shared memory by itself, not through a parameter. */
static bool shared_has_other_ways_in(const struct gang_driver *driver) {
    struct values calls = ir_calls_to(driver->unit, operation_find(driver->unit, OP_SHARED));
    VALUES_FOR_EACH (call, calls) {
        if (LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)) != driver->unit->kernel)
            return true;
    }
    return false;
}

static void declare_function(struct gang_driver *driver) {
    struct unit *unit = driver->unit;
    unsigned count = LLVMCountParams(unit->kernel), total = count + DRIVER_PARAMETERS;
    LLVMTypeRef *types = unit_alloc(unit, total, sizeof(LLVMTypeRef));
    LLVMGetParamTypes(LLVMGlobalGetValueType(unit->kernel), types);
    for (unsigned i = 0; i < DRIVER_PARAMETERS; i++)
        types[count + i] = i < DRIVER_FIRST ? unit->ptr : unit->i64;
    LLVMValueRef function = driver->function =
        LLVMAddFunction(unit->module, "", LLVMFunctionType(unit->void_type, types, total, false));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    cpu_set_function_target(unit, function);
    ir_add_attribute(function, IR_FUNCTION, "noinline", 0);
    /* Without a frame pointer LLVM does not align spills, which then straddle cache lines. */
    ir_set_string_attribute(function, "frame-pointer", "all");
    for (unsigned i = 0; i < count; i++) {
        map_put(&driver->counterparts, LLVMGetParam(unit->kernel, i), LLVMGetParam(function, i));
        if (ir_attribute(unit->kernel, i + 1, "noalias"))
            ir_add_attribute(function, i + 1, "noalias", 0);
    }
    for (unsigned i = 0; i < DRIVER_PARAMETERS; i++) {
        driver->parameters[i] = LLVMGetParam(function, count + i);
        if (i < DRIVER_THREAD && !(i == DRIVER_SHARED && shared_has_other_ways_in(driver)))
            ir_add_attribute(function, count + i + 1, "noalias", 0);
    }
}

static void emit_entry(struct gang_driver *driver) {
    struct unit *unit = driver->unit;
    LLVMPositionBuilderAtEnd(unit->builder, driver_block(driver));
    struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        if (!LLVMIsAAllocaInst(instruction)) continue;
        LLVMValueRef copy = LLVMInstructionClone(instruction);
        LLVMInsertIntoBuilder(unit->builder, copy);
        map_put(&driver->counterparts, instruction, copy);
    }
    LLVMValueRef worker = driver->worker = load_field(
        unit, unit->ptr, driver->parameters[DRIVER_THREAD], offsetof(struct cpu_thread, worker));
    driver->globals = load_field(unit, unit->ptr, worker, offsetof(struct cpu_worker, globals));
    for (unsigned i = 0; i < 3; i++) {
        size_t skip = i * sizeof(uint32_t);
        driver->grid_dim[i] =
            load_field(unit, unit->i32, worker, offsetof(struct cpu_worker, grid_dim) + skip);
        driver->block_dim[i] =
            load_field(unit, unit->i32, worker, offsetof(struct cpu_worker, block_dim) + skip);
    }
}

/* The variables of the walk over the blocks. */
struct block_walk {
    LLVMValueRef id[3], remaining;
};

static struct block_walk begin_walk(const struct gang_driver *driver) {
    struct unit *unit = driver->unit;
    LLVMBuilderRef builder = unit->builder;
    struct block_walk walk = {.remaining = driver_variable(driver, unit->i64)};
    LLVMBuildStore(builder, driver->parameters[DRIVER_COUNT], walk.remaining);
    LLVMValueRef rest = driver->parameters[DRIVER_FIRST];
    for (unsigned i = 0; i < 3; i++) {
        LLVMValueRef extent = LLVMBuildZExt(builder, driver->grid_dim[i], unit->i64, "");
        LLVMValueRef id = i < 2 ? LLVMBuildURem(builder, rest, extent, "") : rest;
        if (i < 2) rest = LLVMBuildUDiv(builder, rest, extent, "");
        walk.id[i] = driver_variable(driver, unit->i32);
        LLVMBuildStore(builder, LLVMBuildTrunc(builder, id, unit->i32, ""), walk.id[i]);
    }
    return walk;
}

static LLVMValueRef lesser(struct unit *unit, LLVMValueRef a, LLVMValueRef b) {
    return ir_call_intrinsic(unit, "llvm.umin", &unit->i64, 1, (LLVMValueRef[]){a, b}, 2);
}

static void enter_group(struct gang_driver *driver, const struct block_walk *walk) {
    struct unit *unit = driver->unit;
    LLVMBuilderRef builder = unit->builder;
    for (unsigned i = 0; i < 3; i++) {
        driver->block_id[i] = LLVMBuildLoad2(builder, unit->i32, walk->id[i], "");
        driver_report_block(driver, i, driver->block_id[i]);
    }
    LLVMValueRef blocks = ir_integer(unit->i64, driver->layout.group_blocks);
    if (driver->layout.group_blocks > 1) {
        LLVMValueRef in_row = LLVMBuildSub(builder, driver->grid_dim[0], driver->block_id[0], "");
        blocks = lesser(unit, LLVMBuildZExt(builder, in_row, unit->i64, ""), blocks);
        blocks = lesser(unit, LLVMBuildLoad2(builder, unit->i64, walk->remaining, ""), blocks);
    }
    driver->blocks = LLVMBuildTrunc(builder, blocks, unit->i32, "");
}

/* Steps past the group's blocks, and gives whether any blocks remain. */
static LLVMValueRef pass_group(const struct gang_driver *driver, const struct block_walk *walk) {
    struct unit *unit = driver->unit;
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef step = driver->blocks;
    for (unsigned i = 0; i < 3; i++) {
        LLVMValueRef id = LLVMBuildAdd(builder, driver->block_id[i], step, "");
        LLVMValueRef wraps = LLVMBuildICmp(builder, LLVMIntEQ, id, driver->grid_dim[i], "");
        LLVMBuildStore(builder, LLVMBuildSelect(builder, wraps, LLVMConstNull(unit->i32), id, ""),
                       walk->id[i]);
        step = LLVMBuildZExt(builder, wraps, unit->i32, "");
    }
    LLVMValueRef remaining =
        LLVMBuildSub(builder, LLVMBuildLoad2(builder, unit->i64, walk->remaining, ""),
                     LLVMBuildZExt(builder, driver->blocks, unit->i64, ""), "");
    LLVMBuildStore(builder, remaining, walk->remaining);
    return LLVMBuildIsNotNull(builder, remaining, "");
}

static void define_function(struct gang_driver *driver) {
    LLVMBuilderRef builder = driver->unit->builder;
    declare_function(driver);
    emit_entry(driver);
    struct block_walk walk = begin_walk(driver);
    LLVMBasicBlockRef group = driver_block(driver), done = driver_block(driver),
                      end = driver_block(driver);
    LLVMBuildBr(builder, group);
    LLVMPositionBuilderAtEnd(builder, group);
    enter_group(driver, &walk);
    rounds_emit(driver, done);
    LLVMPositionBuilderAtEnd(builder, done);
    LLVMBuildCondBr(builder, pass_group(driver, &walk), group, end);
    LLVMPositionBuilderAtEnd(builder, end);
    /* Stores that bypass the cache are not ordered with the one that reports the work as done. */
    const char *fence = driver->unit->options.isa->stream_fence_intrinsic;
    if (driver->layout.streams && fence) ir_call_intrinsic(driver->unit, fence, NULL, 0, NULL, 0);
    LLVMBuildRetVoid(builder);
}

/* Scratch memory holds the gangs' states, then their private memory with slack at both ends. */
static uint64_t private_offset(const struct gang_driver *driver) {
    return align_up(driver->kept_gangs * driver->phases.state_bytes, CPU_MEMORY_ALIGNMENT) +
           CPU_LOCAL_SLACK;
}

static LLVMValueRef define_run_blocks(const struct gang_driver *driver) {
    struct unit *unit = driver->unit;
    LLVMTypeRef types[] = {unit->ptr, unit->i64, unit->i64};
    LLVMValueRef function = LLVMAddFunction(unit->module, "anyhip_run_blocks",
                                            LLVMFunctionType(unit->void_type, types, 3, false));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    cpu_set_function_target(unit, function);
    LLVMPositionBuilderAtEnd(unit->builder,
                             LLVMAppendBasicBlockInContext(unit->context, function, ""));
    LLVMValueRef worker =
        load_field(unit, unit->ptr, LLVMGetParam(function, 0), offsetof(struct cpu_thread, worker));
    LLVMValueRef *loaded = cpu_load_arguments(
        unit, load_field(unit, unit->ptr, worker, offsetof(struct cpu_worker, arguments)));
    unsigned count = LLVMCountParams(unit->kernel);
    LLVMValueRef *arguments = unit_alloc(unit, count + DRIVER_PARAMETERS, sizeof(LLVMValueRef));
    for (unsigned i = 0; i < count; i++) arguments[i] = loaded[i];
    LLVMValueRef *own = arguments + count;
    own[DRIVER_SHARED] = load_field(unit, unit->ptr, worker, offsetof(struct cpu_worker, shared));
    own[DRIVER_STATES] = load_field(unit, unit->ptr, worker, offsetof(struct cpu_worker, scratch));
    own[DRIVER_PRIVATE] = ir_offset(unit, own[DRIVER_STATES], private_offset(driver));
    for (unsigned i = 0; i < 3; i++) own[DRIVER_THREAD + i] = LLVMGetParam(function, i);
    ir_call(unit, driver->function, arguments, count + DRIVER_PARAMETERS);
    LLVMBuildRetVoid(unit->builder);
    return function;
}

static bool waits_for_others(const struct gang_driver *driver) {
    for (unsigned i = 1; i < driver->phases.count; i++)
        if (placeholder_of_call(driver->phases.items[i].stop) == PLACEHOLDER_POLL) return true;
    return false;
}

static void define_kernel(const struct gang_driver *driver) {
    const struct gang_layout *layout = &driver->layout;
    struct cpu_kernel fields = {
        .engine = CPU_ENGINE_SIMD,
        .width = layout->width,
        .scratch_bytes = private_offset(driver) +
                         (uint64_t)driver->kept_gangs * layout->private_bytes + CPU_LOCAL_SLACK,
        .flags = waits_for_others(driver) ? CPU_KERNEL_POLLS : 0,
        .preferred_blocks = layout->group_blocks < MAX_PREFERRED_BLOCKS ? layout->group_blocks
                                                                        : MAX_PREFERRED_BLOCKS,
    };
    cpu_define_kernel(driver->unit, &fields, define_run_blocks(driver));
}

static void shrink_group_to_fit(struct gang_driver *driver) {
    struct gang_layout *layout = &driver->layout;
    uint64_t block_bytes =
        layout->gangs_per_block * (driver->phases.state_bytes + layout->private_bytes);
    while (driver->phases.count > 1 && layout->group_blocks > 1 &&
           layout->group_blocks * block_bytes > LARGEST_GROUP_BYTES)
        layout->group_blocks /= 2;
}

static unsigned count_kept_gangs(const struct gang_driver *driver) {
    const struct gang_layout *layout = &driver->layout;
    if (driver->phases.count == 1) return 1;
    return layout->gangs_per_block ? layout->group_blocks * layout->gangs_per_block
                                   : MAX_BLOCK_THREADS / layout->width;
}

/* Profilers know the kernel by its name. */
static void take_kernels_place(const struct gang_driver *driver) {
    struct unit *unit = driver->unit;
    const char *name = unit_format(unit, "%s", ir_name(unit->kernel));
    LLVMDeleteFunction(unit->kernel);
    LLVMSetValueName2(driver->function, name, strlen(name));
    unit->kernel = driver->function;
    layout_write(unit, &driver->layout);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) cpu_lower_queries(unit, function);
    }
}

bool simd_drive(struct unit *unit) {
    struct gang_driver driver = {.unit = unit, .layout = layout_read(unit)};
    if (unit->variant.check) driver.layout.group_blocks = 1; /* it follows one block at a time */
    phases_find(unit, &driver.phases);
    bool fits = driver.phases.instructions <= MAX_INSTRUCTIONS;
    if (fits) {
        shrink_group_to_fit(&driver);
        driver.kept_gangs = count_kept_gangs(&driver);
        define_function(&driver);
        define_kernel(&driver);
        take_kernels_place(&driver);
        unit_note(unit, "width %u", driver.layout.width);
    }
    phases_free(&driver.phases);
    map_free(&driver.counterparts);
    return fits || unit_decline(unit, NULL, "it has too much code between its barriers");
}
