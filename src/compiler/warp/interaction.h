/* Instructions through which a thread deals with other threads. */
#ifndef ANYHIP_COMPILER_WARP_INTERACTION_H
#define ANYHIP_COMPILER_WARP_INTERACTION_H

#include "compiler/ir/unit.h"

/* A ballot, a shuffle or a warp's synchronisation. */
bool is_warp_operation(LLVMValueRef instruction);

/* A ballot of a constant among the active lanes, as __activemask() makes. */
bool asks_for_active_lanes(LLVMValueRef instruction);

/* A warp operation, a meeting or a barrier. */
bool is_collective(LLVMValueRef instruction);

/* A barrier of the whole block. */
bool is_barrier(LLVMValueRef instruction);

/* A fence of any scope, but for those that only repeat the barrier before them. */
bool is_own_fence(LLVMValueRef instruction);

/* A load, store or atomic operation on anything but one of the thread's own variables. */
bool is_public_access(LLVMValueRef instruction);

/* A pause, or an access whose result is used and may change when another thread writes. */
bool observes_others(LLVMValueRef instruction);

/* A warp operation, a volatile public access, or an instruction that observes others. */
bool interacts(LLVMValueRef instruction);

#endif
