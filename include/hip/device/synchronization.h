/* Block barriers and memory fences. */
#pragma once

#include <hip/device/operations.h>

__ANYHIP_DEVICE void __syncthreads() { __anyhip_barrier(); }
__ANYHIP_DEVICE int __syncthreads_count(int predicate) {
    return __anyhip_barrier_count(predicate != 0);
}
__ANYHIP_DEVICE int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }
__ANYHIP_DEVICE int __syncthreads_and(int predicate) { return !__syncthreads_or(!predicate); }
__ANYHIP_DEVICE void __named_sync() { __anyhip_barrier(); }

__ANYHIP_DEVICE void __threadfence_block() {
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}
__ANYHIP_DEVICE void __threadfence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
__ANYHIP_DEVICE void __threadfence_system() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }
