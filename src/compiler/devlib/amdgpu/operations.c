/* The operations that the headers call, on a real AMD GPU, for `hipcc --strict` and `anyhip dump`.
 * With ocml they make a kernel's code, and so its use of registers, close to what ROCm gives.
 * Services such as printf stay calls, as they do in ROCm.
 *
 * One library serves every processor, so intrinsics that a builtin would tie to a processor's
 * features are named directly. */
#include <stdbool.h>
#include <stdint.h>

#define INLINED __attribute__((always_inline))
#define CONSTANT __attribute__((address_space(4)))
#define SHARED __attribute__((address_space(3)))

uint32_t ballot_of_32(bool predicate) __asm__("llvm.amdgcn.ballot.i32");
uint64_t ballot_of_64(bool predicate) __asm__("llvm.amdgcn.ballot.i64");

/* What ocml asks. Its code is the same for every processor from gfx900 on. */
CONSTANT const int __oclc_ISA_version = 9000;
CONSTANT const bool __oclc_correctly_rounded_sqrt32 = true;
CONSTANT const bool __oclc_daz_opt = false;
CONSTANT const bool __oclc_finite_only_opt = false;
CONSTANT const bool __oclc_unsafe_math_opt = false;

/* The hidden arguments of code object version 5 and later. */
struct hidden_arguments {
    uint32_t block_count[3];
    uint16_t block_size[3];
    uint8_t unused[70];
    void *grid_workspace;
};

INLINED static CONSTANT const struct hidden_arguments *hidden(void) {
    return __builtin_amdgcn_implicitarg_ptr();
}

INLINED uint32_t __anyhip_thread_id(uint32_t axis) {
    if (axis == 0) return __builtin_amdgcn_workitem_id_x();
    return axis == 1 ? __builtin_amdgcn_workitem_id_y() : __builtin_amdgcn_workitem_id_z();
}

INLINED uint32_t __anyhip_block_id(uint32_t axis) {
    if (axis == 0) return __builtin_amdgcn_workgroup_id_x();
    return axis == 1 ? __builtin_amdgcn_workgroup_id_y() : __builtin_amdgcn_workgroup_id_z();
}

INLINED uint32_t __anyhip_block_dim(uint32_t axis) { return hidden()->block_size[axis]; }
INLINED uint32_t __anyhip_grid_dim(uint32_t axis) { return hidden()->block_count[axis]; }
INLINED void *__anyhip_grid_workspace(void) { return hidden()->grid_workspace; }

INLINED uint32_t __anyhip_lane_id(void) {
    const uint32_t low = __builtin_amdgcn_mbcnt_lo(~0U, 0);
    return __builtin_amdgcn_wavefrontsize() == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0U, low);
}

INLINED void __anyhip_barrier(void) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

/* Like ROCm's, this takes some of the block's shared memory. */
INLINED uint32_t __anyhip_barrier_count(uint32_t predicate) {
    static SHARED uint32_t count __attribute__((loader_uninitialized));
    __anyhip_barrier();
    count = 0;
    __anyhip_barrier();
    __scoped_atomic_fetch_add(&count, predicate != 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    __anyhip_barrier();
    return count;
}

INLINED uint64_t __anyhip_ballot(uint64_t mask, uint32_t predicate) {
    const uint64_t votes = __builtin_amdgcn_wavefrontsize() == 32 ? ballot_of_32(predicate != 0)
                                                                  : ballot_of_64(predicate != 0);
    return mask ? votes & mask : votes;
}

INLINED uint32_t __anyhip_shuffle(uint64_t mask, uint32_t value, uint32_t lane) {
    return (uint32_t)__builtin_amdgcn_ds_bpermute((int)(lane * sizeof value), (int)value);
}

INLINED void __anyhip_warp_sync(uint64_t mask) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

INLINED uint64_t __anyhip_clock(void) { return __builtin_readcyclecounter(); }
INLINED uint64_t __anyhip_wall_clock(void) { return __builtin_readsteadycounter(); }
INLINED void __anyhip_pause(void) { __builtin_amdgcn_s_sleep(1); }
INLINED _Noreturn void __anyhip_trap(void) { __builtin_trap(); }
