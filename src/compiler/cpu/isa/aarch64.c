/* aarch64: the first NEON; NEON with atomic arithmetic, halves and dot products; and SVE, for each
 * length of its vectors. The engine's vectors have a fixed length, which LLVM maps onto SVE's. */
#include "base/memory.h"
#include "base/text.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>

enum { NEON_BYTES = 16, MAX_PICKS = 256 };

static void initialize_back_end(void) {
    LLVMInitializeAArch64TargetInfo();
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
    LLVMInitializeAArch64AsmPrinter();
}

static unsigned length_of(LLVMValueRef vector) { return LLVMGetVectorSize(LLVMTypeOf(vector)); }

static unsigned element_bits(LLVMTypeRef type) { return LLVMGetIntTypeWidth(ir_scalar_type(type)); }

/* The constant whose element i is `first + i / run * run_step + i % run * step`. */
static LLVMValueRef steps(LLVMTypeRef element, unsigned length, unsigned first, unsigned run,
                          unsigned run_step, unsigned step) {
    LLVMValueRef elements[MAX_PICKS];
    for (unsigned i = 0; i < length; i++)
        elements[i] = ir_integer(element, first + (i / run * run_step) + (i % run * step));
    return LLVMConstVector(elements, length);
}

/* ---- A register of fixed length as one of SVE's, and back */

static LLVMTypeRef scalable_type(struct unit *unit, LLVMTypeRef type) {
    return LLVMScalableVectorType(LLVMGetElementType(type),
                                  LLVMGetVectorSize(type) / unit->options.isa->vector_scale);
}

static LLVMValueRef insert(struct unit *unit, LLVMValueRef whole, LLVMValueRef part, unsigned at) {
    return ir_call_intrinsic(unit, "llvm.vector.insert",
                             (LLVMTypeRef[]){LLVMTypeOf(whole), LLVMTypeOf(part)}, 2,
                             (LLVMValueRef[]){whole, part, ir_integer(unit->i64, at)}, 3);
}

static LLVMValueRef extract(struct unit *unit, LLVMValueRef whole, LLVMTypeRef type, unsigned at) {
    return ir_call_intrinsic(unit, "llvm.vector.extract", (LLVMTypeRef[]){type, LLVMTypeOf(whole)},
                             2, (LLVMValueRef[]){whole, ir_integer(unit->i64, at)}, 2);
}

static LLVMValueRef as_scalable(struct unit *unit, LLVMValueRef vector) {
    return insert(unit, LLVMGetPoison(scalable_type(unit, LLVMTypeOf(vector))), vector, 0);
}

/* ---- Lowerings that the engine asks for
 *
 * The engine's passes know only vectors of fixed length. So until `finish`, a call stands for each
 * of SVE's instructions. */

#define LOOK_UP_SYMBOL "anyhip.sve.look_up"
#define GATHER_SYMBOL "anyhip.sve.gather"

/* The attribute `memory(read)`: two bits for each kind of memory. */
enum { READS_MEMORY = 0x555, MAX_OPERANDS = 4 };

static LLVMValueRef stand_in(struct unit *unit, const char *symbol, LLVMTypeRef result,
                             LLVMValueRef *operands, unsigned count) {
    LLVMTypeRef types[MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(operands[i]);
    const char *name = unit_format(unit, "%s.%u.%u.%u", symbol, LLVMGetVectorSize(result),
                                   element_bits(result), element_bits(types[count - 1]));
    LLVMValueRef function = ir_declare(unit, name, LLVMFunctionType(result, types, count, false));
    ir_add_attribute(function, IR_FUNCTION, "memory", types[0] == unit->ptr ? READS_MEMORY : 0);
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(function, IR_FUNCTION, "willreturn", 0);
    return ir_call(unit, function, operands, count);
}

static LLVMValueRef look_up(struct unit *unit, LLVMValueRef table, LLVMValueRef indices) {
    LLVMTypeRef type = LLVMTypeOf(table);
    LLVMValueRef operands[] = {table, indices};
    if (unit->options.isa->vector_scale) return stand_in(unit, LOOK_UP_SYMBOL, type, operands, 2);
    return ir_call_intrinsic(unit, "llvm.aarch64.neon.tbl1", &type, 1, operands, 2);
}

static LLVMValueRef shuffle_bytes(struct unit *unit, LLVMValueRef bytes, LLVMValueRef indices) {
    const unsigned length = length_of(bytes);
    LLVMTypeRef full = LLVMVectorType(unit->i8, 4 * unit->options.isa->vector_lanes);
    indices = LLVMBuildAdd(unit->builder, indices,
                           steps(unit->i8, length, 0, NEON_BYTES, NEON_BYTES, 0), "");
    LLVMValueRef found = look_up(unit, insert(unit, LLVMConstNull(full), bytes, 0),
                                 insert(unit, LLVMConstNull(full), indices, 0));
    return extract(unit, found, LLVMTypeOf(bytes), 0);
}

static LLVMValueRef permute(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = LLVMTypeOf(values), bytes = LLVMVectorType(unit->i8, NEON_BYTES);
    lanes = LLVMBuildAnd(builder, lanes, ir_integer(type, length_of(values) - 1), "");
    if (unit->options.isa->vector_scale) return look_up(unit, values, lanes);
    /* Lane n has the bytes 4n to 4n + 3. */
    lanes = LLVMBuildMul(builder, lanes, ir_integer(type, 0x04040404), "");
    lanes = LLVMBuildAdd(builder, lanes, ir_integer(type, 0x03020100), "");
    LLVMValueRef found = look_up(unit, LLVMBuildBitCast(builder, values, bytes, ""),
                                 LLVMBuildBitCast(builder, lanes, bytes, ""));
    return LLVMBuildBitCast(builder, found, type, "");
}

/* Indices and mask get lanes that fill a register, as a shorter element does in `lower_gather`. */
static LLVMValueRef gather_sve(struct unit *unit, const struct gather *gather) {
    const bool has_short_lanes = length_of(gather->mask) == unit->options.isa->vector_lanes;
    LLVMTypeRef lanes = ir_type_like(gather->type, has_short_lanes ? unit->i32 : unit->i64);
    LLVMValueRef operands[] = {
        gather->base, LLVMBuildSExtOrBitCast(unit->builder, gather->indices, lanes, ""),
        LLVMBuildSExt(unit->builder, gather->mask, lanes, ""),
        /* Only its type counts, which no pass can change. */
        LLVMConstNull(LLVMIntTypeInContext(unit->context, 8 * gather->scale))};
    return stand_in(unit, GATHER_SYMBOL, gather->type, operands, COUNT_OF(operands));
}

/* ---- The last changes before the back end */

static void lower_look_up(struct unit *unit, LLVMValueRef call) {
    ir_position_before(unit, call);
    LLVMValueRef operands[] = {as_scalable(unit, LLVMGetOperand(call, 0)),
                               as_scalable(unit, LLVMGetOperand(call, 1))};
    LLVMTypeRef type = LLVMTypeOf(operands[0]);
    LLVMValueRef found = ir_call_intrinsic(unit, "llvm.aarch64.sve.tbl", &type, 1, operands, 2);
    ir_replace(call, extract(unit, found, LLVMTypeOf(call), 0));
}

/* LLVM would take a gather of fixed length apart where SVE is no longer than NEON. */
static void lower_gather(struct unit *unit, LLVMValueRef call) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, call);
    LLVMTypeRef lanes = LLVMTypeOf(LLVMGetOperand(call, 1));
    LLVMTypeRef type = scalable_type(unit, LLVMTypeOf(call));
    LLVMValueRef indices = as_scalable(unit, LLVMGetOperand(call, 1));
    LLVMValueRef addresses = LLVMBuildGEP2(builder, LLVMTypeOf(LLVMGetOperand(call, 3)),
                                           LLVMGetOperand(call, 0), &indices, 1, "");
    LLVMValueRef operands[] = {
        addresses, LLVMBuildIsNotNull(builder, as_scalable(unit, LLVMGetOperand(call, 2)), ""),
        LLVMConstNull(type)};
    LLVMValueRef words =
        ir_call_intrinsic(unit, "llvm.masked.gather", (LLVMTypeRef[]){type, LLVMTypeOf(addresses)},
                          2, operands, COUNT_OF(operands));
    words = LLVMBuildZExtOrBitCast(builder, words, scalable_type(unit, lanes), "");
    ir_replace(call, LLVMBuildTruncOrBitCast(builder, extract(unit, words, lanes, 0),
                                             LLVMTypeOf(call), ""));
}

static LLVMValueRef slice(struct unit *unit, LLVMValueRef vector, unsigned first, unsigned count) {
    return LLVMBuildShuffleVector(unit->builder, vector, vector,
                                  steps(unit->i32, count, first, 1, 1, 0), "");
}

/* Takes a masked load or store whose operands are `data`, `address` and `mask` apart into halves,
 * until each fills one register. For a load, `data` is what the other lanes get. */
static LLVMValueRef move_by_registers(struct unit *unit, bool loads, LLVMValueRef data,
                                      LLVMValueRef address, LLVMValueRef mask) {
    LLVMTypeRef overloads[] = {LLVMTypeOf(data), unit->ptr};
    const unsigned length = length_of(data), half = length / 2;
    const uint64_t bytes = LLVMStoreSizeOfType(LLVMGetModuleDataLayout(unit->module), overloads[0]);
    if (bytes <= NEON_BYTES || length % 2)
        return ir_call_intrinsic(
            unit, loads ? "llvm.masked.load" : "llvm.masked.store", overloads, 2,
            loads ? (LLVMValueRef[]){address, mask, data} : (LLVMValueRef[]){data, address, mask},
            3);
    LLVMValueRef halves[2];
    for (unsigned i = 0; i < 2; i++) {
        LLVMValueRef skip = ir_integer(unit->i64, i * bytes / 2);
        LLVMValueRef start = LLVMBuildGEP2(unit->builder, unit->i8, address, &skip, 1, "");
        halves[i] = move_by_registers(unit, loads, slice(unit, data, i * half, half), start,
                                      slice(unit, mask, i * half, half));
    }
    return loads ? LLVMBuildShuffleVector(unit->builder, halves[0], halves[1],
                                          steps(unit->i32, length, 0, 1, 1, 0), "")
                 : NULL;
}

/* Where SVE is no longer than NEON, LLVM moves a longer masked vector lane by lane. */
static void split_masked_move(struct unit *unit, LLVMValueRef call, bool loads) {
    ir_position_before(unit, call);
    LLVMValueRef moved =
        move_by_registers(unit, loads, LLVMGetOperand(call, loads ? 2 : 0),
                          LLVMGetOperand(call, loads ? 0 : 1), LLVMGetOperand(call, loads ? 1 : 2));
    if (loads) LLVMReplaceAllUsesWith(call, moved);
    LLVMInstructionEraseFromParent(call);
}

/* fminnm and fmaxnm give NaN for a signalling NaN, where a GPU gives the other operand. */
static void ignore_every_nan(struct unit *unit, LLVMValueRef call, const char *intrinsic) {
    ir_position_before(unit, call);
    LLVMValueRef operands[] = {LLVMGetOperand(call, 0), LLVMGetOperand(call, 1)};
    LLVMValueRef extreme =
        ir_call_intrinsic(unit, intrinsic, (LLVMTypeRef[]){LLVMTypeOf(call)}, 1, operands, 2);
    LLVMSetFastMathFlags(extreme, LLVMGetFastMathFlags(call));
    ir_replace(call, extreme);
}

static void finish(struct unit *unit) {
    const bool splits = unit->options.isa->vector_scale == 1;
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        LLVMValueRef callee = ir_callee(call);
        if (!callee) continue;
        if (ir_name_starts_with(callee, LOOK_UP_SYMBOL))
            lower_look_up(unit, call);
        else if (ir_name_starts_with(callee, GATHER_SYMBOL))
            lower_gather(unit, call);
        else if (ir_calls_intrinsic(call, "llvm.minnum"))
            ignore_every_nan(unit, call, "llvm.minimumnum");
        else if (ir_calls_intrinsic(call, "llvm.maxnum"))
            ignore_every_nan(unit, call, "llvm.maximumnum");
        else if (splits && ir_calls_intrinsic(call, "llvm.masked.load"))
            split_masked_move(unit, call, true);
        else if (splits && ir_calls_intrinsic(call, "llvm.masked.store"))
            split_masked_move(unit, call, false);
    }
}

#define EVERY_LEVEL                                                                                \
    .triple = "aarch64-unknown-linux-gnu", .cpu = "generic",                                       \
    .data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-"     \
                   "n32:64-S128-Fn32",                                                             \
    .initialize_back_end = initialize_back_end, .vector_registers = 32, .has_fma = true,           \
    .reorders_memory = true, .hides_thread_locals = true, .swapped_bytes = 16,                     \
    .build_permute = permute, .finish = finish

#define NEON_FEATURES "+lse,+fullfp16,+dotprod"

#define SVE(bits, tables, bfloats)                                                                 \
    {.name = "sve" #bits,                                                                          \
     .features = NEON_FEATURES ",+sve",                                                            \
     EVERY_LEVEL,                                                                                  \
     .vector_scale = (bits) / 128,                                                                 \
     .vector_lanes = (bits) / 32,                                                                  \
     .masked_element_bytes = 1,                                                                    \
     .masked_vector_bytes = NEON_BYTES,                                                            \
     .table_registers = (tables),                                                                  \
     .for_bfloats = (bfloats),                                                                     \
     .build_gather = gather_sve,                                                                   \
     .build_byte_shuffle = shuffle_bytes}

/* LLVM holds a mask of fixed length in ordinary lanes, so SVE has no mask registers to it. */
static const struct isa all[] = {
    {.name = "neon", .features = NEON_FEATURES, EVERY_LEVEL, .vector_lanes = 4},
    {.name = "baseline", .features = "", EVERY_LEVEL, .vector_lanes = 4},
    SVE(128, 2, NULL),
    SVE(256, 4, &all[0]),
    SVE(512, 8, &all[0]),
};

const struct isa *isa_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (!name || string_equals(name, all[i].name)) return &all[i];
    return NULL;
}
