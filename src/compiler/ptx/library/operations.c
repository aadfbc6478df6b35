/* The operations of operations.def on an NVIDIA GPU. By the time that this is linked, no mask is 0
 * and the grid's workspace has become a parameter. */
#include "contract/ptx_abi.h"

extern __attribute__((address_space(1))) struct ptx_culprit culprit __asm__(PTX_CULPRIT_SYMBOL);

/* The driver links this in. */
void __assertfail(const char *expression, const char *file, unsigned line, const char *function,
                  unsigned long character_size);

#define DIMENSIONS(operation, source)                                                              \
    uint32_t __anyhip_##operation(uint32_t dimension) {                                            \
        if (dimension == 0) return __nvvm_read_ptx_sreg_##source##_x();                            \
        return dimension == 1 ? __nvvm_read_ptx_sreg_##source##_y()                                \
                              : __nvvm_read_ptx_sreg_##source##_z();                               \
    }
DIMENSIONS(thread_id, tid)
DIMENSIONS(block_id, ctaid)
DIMENSIONS(block_dim, ntid)
DIMENSIONS(grid_dim, nctaid)

enum { LAST_LANE = 31, NANOSECONDS_PER_WALL_TICK = 10 };

uint32_t __anyhip_lane_id(void) { return __nvvm_read_ptx_sreg_laneid(); }

void __anyhip_barrier(void) { __syncthreads(); }
uint32_t __anyhip_barrier_count(uint32_t predicate) { return __nvvm_bar0_popc(predicate != 0); }

uint64_t __anyhip_ballot(uint64_t mask, uint32_t predicate) {
    return __nvvm_vote_ballot_sync((uint32_t)mask, predicate != 0);
}
uint32_t __anyhip_shuffle(uint64_t mask, uint32_t value, uint32_t lane) {
    return __nvvm_shfl_sync_idx_i32((uint32_t)mask, (int)value, (int)lane, LAST_LANE);
}
void __anyhip_warp_sync(uint64_t mask) { __nvvm_bar_warp_sync((uint32_t)mask); }

uint64_t __anyhip_clock(void) { return __nvvm_read_ptx_sreg_clock64(); }
uint64_t __anyhip_wall_clock(void) {
    return (uint64_t)__nvvm_read_ptx_sreg_globaltimer() / NANOSECONDS_PER_WALL_TICK;
}
void __anyhip_pause(void) { __nvvm_nanosleep(0); }
uint32_t __anyhip_multiprocessor_id(void) { return __nvvm_read_ptx_sreg_smid(); }

uint32_t __anyhip_is_shared(const void *address) { return __nvvm_isspacep_shared(address); }
uint32_t __anyhip_is_private(const void *address) { return __nvvm_isspacep_local(address); }

uint32_t __anyhip_has_samplers(void) { return 1; }

/* The assembly has no effects, so the calls for one texel's channels become one fetch. */
uint32_t __anyhip_sample(uint64_t sampler, uint32_t x, uint32_t y, uint32_t channel) {
    uint32_t texel[4] = {0};
    __asm__("{ .reg .f32 x, y, r, g, b, a; mov.b32 x, %5; mov.b32 y, %6;"
            " tex.2d.v4.f32.f32 {r, g, b, a}, [%4, {x, y}];"
            " mov.b32 %0, r; mov.b32 %1, g; mov.b32 %2, b; mov.b32 %3, a; }"
            : "=r"(texel[0]), "=r"(texel[1]), "=r"(texel[2]), "=r"(texel[3])
            : "l"(sampler), "r"(x), "r"(y));
    return texel[channel];
}

static void confess(void) {
    *(volatile uint32_t *)culprit.address = culprit.kernel;
    __nvvm_membar_sys();
}

_Noreturn void __anyhip_trap(void) {
    confess();
    __builtin_trap();
}

_Noreturn void __anyhip_assert_fail(const char *expression, const char *file, uint32_t line,
                                    const char *function) {
    confess();
    __assertfail(expression, file, line, function, 1);
    __builtin_trap();
}
