/* A workspace has the stacks and buffers with which one host thread runs blocks. Only that thread
 * touches the workspace, and keeps it between launches. */
#ifndef ANYHIP_HAL_CPU_WORKSPACE_H
#define ANYHIP_HAL_CPU_WORKSPACE_H

#include "contract/cpu_abi.h"
#include "hal/cpu/arch.h"
#include "hal/cpu/fault.h"
#include "hal/cpu/stacks.h"

/* Null unless this thread is inside a kernel. */
extern _Thread_local
    __attribute__((tls_model("initial-exec"))) struct cpu_thread *anyhip_current_thread;

struct cpu_buffer {
    char *data;
    size_t bytes;
};

struct cpu_workspace {
    struct cpu_worker worker; /* first, so a cast gives the workspace */
    struct cpu_thread thread; /* for kernels whose threads have no fibers */
    unsigned number;          /* among all workspaces */

    struct cpu_launch *launch;
    struct cpu_fiber *home; /* where the thread was before it entered the kernel */
    struct cpu_block_range claim;
    uint64_t pauses;        /* since the running blocks were claimed */
    uint64_t waiting_since; /* nanoseconds; 0 until the blocks have paused for a while */
    uint32_t dozed_at;      /* the number of tries at which a wait last slept */

    struct cpu_stacks stack; /* one: kernels never run on the stack of the program's thread */
    struct cpu_stacks signal_stack;
    struct cpu_buffer shared, scratch;
    struct cpu_stacks lane_stacks;
    struct cpu_block *block; /* the scalar engine's state, from calloc */
};

struct cpu_workspace_needs {
    size_t stack_bytes, shared_bytes, scratch_bytes;
};

/* The calling thread's workspace, with at least this much room. Null if there is too little memory.
 */
struct cpu_workspace *cpu_workspace_acquire(const struct cpu_workspace_needs *needs);

/* Only inside a kernel. */
static inline struct cpu_workspace *cpu_current_workspace(void) {
    return (struct cpu_workspace *)anyhip_current_thread->worker;
}

#endif
