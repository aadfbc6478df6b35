/* The contract between a kernel compiled for the CPU and the back end that runs it.
 *
 * A compiled kernel is a shared object that exports one `struct cpu_kernel` and imports the service
 * operations and `anyhip_current_thread` from libamdhip64. It lives only in the kernel cache, whose
 * key covers the compiler's build, so this layout may change freely. */
#ifndef ANYHIP_CONTRACT_CPU_ABI_H
#define ANYHIP_CONTRACT_CPU_ABI_H

#include <stdint.h>

#define CPU_KERNEL_SYMBOL "anyhip_kernel"

/* The thread-local `struct cpu_thread *` through which one-thread code finds its place. */
#define CPU_CURRENT_THREAD_SYMBOL "anyhip_current_thread"

/* Of shared memory, scratch memory, the data segment and the argument buffer. */
#define CPU_MEMORY_ALIGNMENT 256

/* Shared memory is aligned further, for its 32-bit addresses (compiler/devlib/device/addresses.c).
 */
#define CPU_SHARED_ALIGNMENT (1U << 20)

/* Shared and private memory may be read, and written back unchanged, this far beyond either end. */
#define CPU_LOCAL_SLACK 4096

/* A wait that can give up calls __anyhip_doze after every so many tries. Fewer would slow searches
 * that merely take a while; with more, a wait with a low limit gives up before the first call. */
#define CPU_TRIES_PER_DOZE 512

enum cpu_engine { CPU_ENGINE_SIMD, CPU_ENGINE_SCALAR };

/* One worker's view of a launch. Filled by the back end, and then used by that worker alone. */
struct cpu_worker {
    uint32_t grid_dim[3];
    uint32_t block_dim[3];
    uint32_t block_id[3];  /* of the running block; SIMD code writes it */
    const void *arguments; /* packed at the manifest's offsets */
    char *globals;         /* the module's data segment on this device */
    char *shared;          /* static shared memory, then the dynamic part */
    char *scratch;         /* cpu_kernel.scratch_bytes, for the SIMD engine's own use */
};

/* Scalar engine: a call in progress to a function that holds a meeting point. */
struct cpu_call {
    const struct cpu_call *outer;
    uint32_t position; /* in the caller, as for a meeting point */
};

/* One GPU thread. SIMD code updates this struct only before a call that is made lane by lane. */
struct cpu_thread {
    uint32_t thread_id[3];
    uint32_t lane_id;
    struct cpu_worker *worker;
    const struct cpu_call *call; /* scalar engine: the innermost, or null */
};

enum cpu_kernel_flag {
    /* A loop may wait for another block, and calls __anyhip_pause when it makes no progress. Blocks
     * then go out a few at a time at most, and run_blocks must run them in order. */
    CPU_KERNEL_POLLS = 1,
    /* Scalar engine: the code has meeting points, so each thread needs a stack of its own. */
    CPU_KERNEL_MEETS = 2,
    /* Scalar engine: as in CUDA, a lane may wait for another of its warp, and the lanes of a mask
     * may meet at different positions. */
    CPU_KERNEL_LANES_APART = 4,
    /* The processor must take subnormal operands and results for zero. */
    CPU_KERNEL_FLUSHES = 8,
};

struct cpu_kernel {
    uint32_t engine; /* enum cpu_engine */
    uint32_t width;  /* threads per vector; 1 on the scalar engine */
    uint64_t scratch_bytes;

    /* SIMD engine: runs `count` blocks from linear index `first` (x fastest) to completion.
     * `anyhip_current_thread` must be `thread`. */
    void (*run_blocks)(struct cpu_thread *thread, uint64_t first, uint64_t count);

    /* Scalar engine: runs the thread that `anyhip_current_thread` names. */
    void (*run_thread)(const void *arguments);

    uint32_t flags; /* enum cpu_kernel_flag */
    uint32_t warp_size;
    uint32_t preferred_blocks; /* SIMD engine: run_blocks is slower with a smaller count; or 0 */
};

#define CPU_MATRIX_LANES 64

/* Where a warp holds a matrix. The sum of an entry for each index is `element * CPU_MATRIX_LANES +
 * lane`, and a lane's elements of A, B and C follow each other. */
struct cpu_matrix {
    uint16_t rows[256], columns[256], blocks[16];
};

/* Scalar engine: C += A B, for each of some blocks. */
struct cpu_product {
    struct cpu_matrix a, b, c;
    uint16_t rows, columns, depth, blocks;
    uint16_t of_doubles; /* else of floats */
};

/* Meeting points: scalar code calls these where the lanes of a warp must move in lockstep.
 *
 * Positions number the meeting points of a function in the order in which a warp runs them. Of the
 * waiting lanes, those with the lowest position, compared from the outermost call inwards, go on
 * together. The other parameters are those of the operations in operations.def. */
void anyhip_scalar_meet(uint32_t position);
/* Also lets the block's other warps run. */
void anyhip_scalar_poll(uint32_t position);
void anyhip_scalar_barrier(uint32_t position);
uint64_t anyhip_scalar_ballot(uint32_t position, uint64_t mask, uint32_t predicate);
uint32_t anyhip_scalar_shuffle(uint32_t position, uint64_t mask, uint32_t value, uint32_t source);
void anyhip_scalar_warp_sync(uint32_t position, uint64_t mask);
void anyhip_scalar_matrix(uint32_t position, uint64_t mask, const struct cpu_product *product,
                          void *registers);

#endif
