/* Where a thread stands in its launch, barriers, and the device's services. */
#include "builtins.h"

#define AXIS(axis, dimension)                                                                      \
    uint32_t __amdgcn_workitem_id_##axis(void) { return __anyhip_thread_id(dimension); }           \
    uint32_t __amdgcn_workgroup_id_##axis(void) { return __anyhip_block_id(dimension); }
AXIS(x, 0)
AXIS(y, 1)
AXIS(z, 2)

/* An operation takes only a constant dimension. */
#define BY_DIMENSION(name, operation, beyond)                                                      \
    uint64_t __ockl_get_##name(uint32_t dimension) {                                               \
        const uint32_t x = operation(0);                                                           \
        const uint32_t y = operation(1);                                                           \
        const uint32_t z = operation(2);                                                           \
        if (dimension < 2) return dimension == 0 ? x : y;                                          \
        return dimension == 2 ? z : (beyond);                                                      \
    }
BY_DIMENSION(local_id, __anyhip_thread_id, 0)
BY_DIMENSION(group_id, __anyhip_block_id, 0)
BY_DIMENSION(local_size, __anyhip_block_dim, 1)
BY_DIMENSION(num_groups, __anyhip_grid_dim, 1)

uint64_t __ockl_get_global_size(uint32_t dimension) {
    return __ockl_get_num_groups(dimension) * __ockl_get_local_size(dimension);
}

uint64_t __ockl_get_global_id(uint32_t dimension) {
    return (__ockl_get_group_id(dimension) * __ockl_get_local_size(dimension)) +
           __ockl_get_local_id(dimension);
}

uint64_t __ockl_get_local_linear_id(void) {
    uint32_t row = (__anyhip_thread_id(2) * __anyhip_block_dim(1)) + __anyhip_thread_id(1);
    return (row * __anyhip_block_dim(0)) + __anyhip_thread_id(0);
}

/* The start of HSA's kernel dispatch packet. */
struct dispatch_packet {
    uint16_t header, dimensions;
    uint16_t block_size[3], reserved;
    uint32_t grid_size[3]; /* in threads */
    uint32_t rest[10];
};

void __anyhip_fill_dispatch_packet(struct dispatch_packet *packet) {
    *packet = (struct dispatch_packet){
        .dimensions = 3,
        .block_size = {__anyhip_block_dim(0), __anyhip_block_dim(1), __anyhip_block_dim(2)},
        .grid_size = {__ockl_get_global_size(0), __ockl_get_global_size(1),
                      __ockl_get_global_size(2)},
    };
}

/* The start of the hidden arguments of code object version 5. */
struct implicit_arguments {
    uint32_t block_count[3];
    uint16_t block_size[3], remainder[3];
    uint64_t reserved[2], global_offset[3];
    uint16_t dimensions;
};

void __anyhip_fill_implicit_arguments(struct implicit_arguments *arguments) {
    *arguments = (struct implicit_arguments){
        .block_count = {__anyhip_grid_dim(0), __anyhip_grid_dim(1), __anyhip_grid_dim(2)},
        .block_size = {__anyhip_block_dim(0), __anyhip_block_dim(1), __anyhip_block_dim(2)},
        .dimensions = 3,
    };
}

void __amdgcn_s_barrier(void) { __anyhip_barrier(); }
void __amdgcn_s_barrier_signal(uint32_t barrier) {}
void __amdgcn_s_barrier_wait(IGNORED uint16_t barrier) { __anyhip_barrier(); }

void __anyhip_clear_barriers(uint64_t *barriers, uint32_t count) {
    if (__ockl_get_local_linear_id() == 0)
        for (uint32_t i = 0; i < count; i++) barriers[i] = 0;
    __anyhip_barrier();
}

void __amdgcn_wave_barrier(void) { __anyhip_warp_sync(0); }

/* Hints to AMD's scheduler, and waits for memory, which is always in order here. */
void __amdgcn_s_waitcnt(uint32_t counts) {}
void __amdgcn_s_nop(uint16_t count) {}
void __amdgcn_s_setprio(uint16_t priority) {}
void __amdgcn_sched_barrier(uint32_t mask) {}
void __amdgcn_sched_group_barrier(uint32_t mask, uint32_t size, uint32_t group) {}
void __amdgcn_iglp_opt(uint32_t strategy) {}
void __amdgcn_s_setprio_inc_wg(uint16_t priority) {}
void __amdgcn_s_incperflevel(uint32_t level) {}
void __amdgcn_s_decperflevel(uint32_t level) {}
void __amdgcn_s_ttracedata(uint32_t data) {}
void __amdgcn_s_ttracedata_imm(uint16_t data) {}
void __amdgcn_s_wait_event_export_ready(void) {}
void __amdgcn_s_wait_asynccnt(uint16_t count) {}
void __amdgcn_s_wait_dscnt(uint16_t count) {}
void __amdgcn_s_wait_kmcnt(uint16_t count) {}
void __amdgcn_s_wait_loadcnt(uint16_t count) {}
void __amdgcn_s_wait_storecnt(uint16_t count) {}
void __amdgcn_s_prefetch_data_p0(const void *address, uint32_t length) {}
void __amdgcn_s_prefetch_data_p1(const void *address, uint32_t length) {}
void __amdgcn_s_prefetch_data_p4(const void *address, uint32_t length) {}
void __amdgcn_s_buffer_prefetch_data(uint4 resource, uint32_t offset, uint32_t length) {}
void __amdgcn_flat_prefetch(const void *address, uint32_t policy) {}
void __amdgcn_global_prefetch(const void *address, uint32_t policy) {}

/* Programs drop or write back a cache to see, or to show, what others have stored. */
#define DEFINE_FLUSH(name)                                                                         \
    void __amdgcn_##name(void) { __atomic_thread_fence(__ATOMIC_ACQ_REL); }
DEFINE_FLUSH(s_dcache_inv)
DEFINE_FLUSH(s_dcache_inv_vol)
DEFINE_FLUSH(s_dcache_wb)
DEFINE_FLUSH(buffer_wbinvl1)
DEFINE_FLUSH(buffer_wbinvl1_vol)

void __amdgcn_s_sleep(IGNORED uint32_t duration) { __anyhip_pause(); }
void __amdgcn_s_sleep_var(IGNORED uint32_t duration) { __anyhip_pause(); }
uint64_t __amdgcn_s_memtime(void) { return __anyhip_clock(); }
uint64_t __amdgcn_s_memrealtime(void) { return __anyhip_wall_clock(); }
uint64_t __ockl_cyclectr_u64(void) { return __anyhip_clock(); }
uint64_t __ockl_steadyctr_u64(void) { return __anyhip_wall_clock(); }

bool __amdgcn_is_shared(const void *address) { return __anyhip_is_shared(address); }
bool __amdgcn_is_private(const void *address) { return __anyhip_is_private(address); }

uint64_t __ockl_dm_alloc(uint64_t size) { return (uint64_t)__anyhip_malloc(size); }
void __ockl_dm_dealloc(uint64_t address) { __anyhip_free((void *)address); }

/* new and delete, for code that has not seen <new>, as under hipRTC. */
void *_Znwm(uint64_t size) { return __anyhip_malloc(size ? size : 1); }
void *_Znam(uint64_t size) { return _Znwm(size); }
void _ZdlPv(void *address) { __anyhip_free(address); }
void _ZdaPv(void *address) { __anyhip_free(address); }
void _ZdlPvm(void *address, uint64_t size) {
    (void)size;
    __anyhip_free(address);
}
void _ZdaPvm(void *address, uint64_t size) {
    (void)size;
    __anyhip_free(address);
}

void __cxa_pure_virtual(void) { __anyhip_trap(); }
void __cxa_deleted_virtual(void) { __anyhip_trap(); }
