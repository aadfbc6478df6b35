/* x86-64, in three of its levels: SSE2, AVX2 with FMA, and AVX-512. */
#include "base/memory.h"
#include "base/text.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>

static void initialize_back_end(void) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
}

/* `names` are by the width of the index, then by that of the element. */
static LLVMValueRef call_gather(struct unit *unit, const char *const names[2][2],
                                const struct gather *gather, LLVMValueRef mask,
                                LLVMTypeRef scale_type) {
    bool long_index = ir_scalar_type(LLVMTypeOf(gather->indices)) == unit->i64;
    bool long_element = ir_scalar_type(gather->type) == unit->i64;
    LLVMValueRef arguments[] = {LLVMConstNull(gather->type), gather->base, gather->indices, mask,
                                ir_integer(scale_type, gather->scale)};
    return ir_call_intrinsic(unit, names[long_index][long_element], NULL, 0, arguments,
                             COUNT_OF(arguments));
}

static LLVMValueRef gather_avx2(struct unit *unit, const struct gather *gather) {
    static const char *const names[2][2] = {
        {"llvm.x86.avx2.gather.d.d.256", "llvm.x86.avx2.gather.d.q.256"},
        {"llvm.x86.avx2.gather.q.d.256", "llvm.x86.avx2.gather.q.q.256"}};
    LLVMValueRef signs = LLVMBuildSExt(unit->builder, gather->mask, gather->type, "");
    return call_gather(unit, names, gather, signs, unit->i8);
}

static LLVMValueRef gather_avx512(struct unit *unit, const struct gather *gather) {
    static const char *const names[2][2] = {
        {"llvm.x86.avx512.mask.gather.dpi.512", "llvm.x86.avx512.mask.gather.dpq.512"},
        {"llvm.x86.avx512.mask.gather.qpi.512", "llvm.x86.avx512.mask.gather.qpq.512"}};
    return call_gather(unit, names, gather, gather->mask, unit->i32);
}

static LLVMValueRef shuffle_bytes(struct unit *unit, LLVMValueRef bytes, LLVMValueRef indices) {
    static const char *const names[] = {"llvm.x86.ssse3.pshuf.b.128", "llvm.x86.avx2.pshuf.b",
                                        "llvm.x86.avx512.pshuf.b.512"};
    return ir_call_intrinsic(unit, names[LLVMGetVectorSize(LLVMTypeOf(bytes)) / 32], NULL, 0,
                             (LLVMValueRef[]){bytes, indices}, 2);
}

static LLVMValueRef permute(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes) {
    static const char *const names[] = {"llvm.x86.avx2.permd", "llvm.x86.avx512.permvar.si.512"};
    return ir_call_intrinsic(unit, names[LLVMGetVectorSize(LLVMTypeOf(values)) / 16], NULL, 0,
                             (LLVMValueRef[]){values, lanes}, 2);
}

static LLVMValueRef estimate_root(struct unit *unit, LLVMValueRef x) {
    LLVMValueRef arguments[] = {x, LLVMConstNull(LLVMTypeOf(x)),
                                LLVMConstAllOnes(LLVMInt16TypeInContext(unit->context))};
    return ir_call_intrinsic(unit, "llvm.x86.avx512.rsqrt14.ps.512", NULL, 0, arguments,
                             COUNT_OF(arguments));
}

/* A register's roots take Intel's cores 20 cycles, and AMD's less than the multiplications would.
 */
static bool is_not_amd(void) {
    char *model = LLVMGetHostCPUName();
    const bool is_amd = string_starts_with(model, "znver");
    LLVMDisposeMessage(model);
    return !is_amd;
}

#define EVERY_LEVEL                                                                                \
    .triple = "x86_64-unknown-linux-gnu",                                                          \
    .features = "+cx16", /* for atomic accesses of 128 bits */                                     \
        .data_layout =                                                                             \
            "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",     \
    .swapped_bytes = 16, .initialize_back_end = initialize_back_end,                               \
    .stream_fence_intrinsic = "llvm.x86.sse.sfence"

static const struct isa baseline = {
    .name = "baseline",
    .cpu = "x86-64",
    EVERY_LEVEL,
    .vector_lanes = 4,
    .vector_registers = 16,
};

static const struct isa avx2 = {
    .name = "avx2",
    .cpu = "x86-64-v3",
    EVERY_LEVEL,
    .vector_lanes = 8,
    .vector_registers = 16,
    .has_fma = true,
    .masked_element_bytes = 4,
    .masked_vector_bytes = 16,
    .table_registers = 2,
    .build_gather = gather_avx2,
    .build_byte_shuffle = shuffle_bytes,
    .build_permute = permute,
};

static const struct isa avx512 = {
    .name = "avx512",
    .cpu = "x86-64-v4",
    EVERY_LEVEL,
    .preferred_vector_bits = "512",
    .vector_lanes = 16,
    .vector_registers = 32,
    .has_fma = true,
    .has_mask_registers = true,
    .masked_element_bytes = 1,
    .masked_vector_bytes = 16,
    .loses_mask_padding = true,
    .table_registers = 8,
    .narrower = &avx2,
    .build_gather = gather_avx512,
    .build_root_estimate = estimate_root,
    .has_slow_roots = is_not_amd,
    .build_byte_shuffle = shuffle_bytes,
    .build_permute = permute,
};

const struct isa *isa_find(const char *name) {
    static const struct isa *const all[] = {&baseline, &avx2, &avx512};
    if (!name) return &avx2;
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (string_equals(name, all[i]->name)) return all[i];
    return NULL;
}
