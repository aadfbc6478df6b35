/* What the runtime must know of an image without reading its bitcode.
 *
 * The kernel compiler writes it once per image, for all targets. It lives only in the kernel cache,
 * so its encoding may change freely. */
#ifndef ANYHIP_CONTRACT_MANIFEST_H
#define ANYHIP_CONTRACT_MANIFEST_H

#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Arguments are packed as AMD packs them: each at the next multiple of its alignment. */
struct manifest_argument {
    uint32_t offset;
    uint32_t size; /* the bytes to copy from the caller's pointer */
};

/* An integer or a pointer among the packed arguments, which may be a member of a struct. */
struct manifest_parameter {
    uint32_t offset;
    uint16_t size; /* 1, 2, 4 or 8 */
    uint16_t is_pointer;
};

struct manifest_kernel {
    const char *name; /* mangled, as the host registers it */
    const struct manifest_argument *arguments;
    const struct manifest_parameter *parameters; /* the items of contract/facts.h */
    uint32_t argument_count, parameter_count;
    uint32_t argument_bytes;
    uint32_t max_threads;           /* of __launch_bounds__, else MAX_BLOCK_THREADS */
    uint32_t min_waves;             /* the second parameter of __launch_bounds__, else 0 */
    uint64_t static_shared_bytes;   /* what the program declared */
    uint64_t dynamic_shared_offset; /* CPU: a block needs this much plus the dynamic bytes */
    uint64_t private_bytes;         /* per thread, unoptimised, counting each function once */
    bool calls_indirectly;
};

enum manifest_variable_kind {
    MANIFEST_DEVICE,   /* for a __managed__ variable, the pointer that the runtime must set */
    MANIFEST_CONSTANT, /* __constant__, and data that never changes */
    MANIFEST_FUNCTION, /* a slot whose address stands for that of a function */
};

struct manifest_variable {
    const char *name;
    const void *initial; /* `size` bytes, or null for zeros */
    uint64_t offset;     /* in the data segment */
    uint64_t size;
    uint32_t kind; /* enum manifest_variable_kind */
};

/* The pointer at `offset` in the data segment points to `target` in the same segment. */
struct manifest_relocation {
    uint64_t offset;
    uint64_t target;
};

struct manifest {
    const struct manifest_kernel *kernels;     /* sorted by name */
    const struct manifest_variable *variables; /* sorted by name */
    const struct manifest_relocation *relocations;
    size_t kernel_count, variable_count, relocation_count;
    uint64_t segment_bytes, segment_alignment;
};

/* Null if there is none of that name. */
const struct manifest_kernel *manifest_find_kernel(const struct manifest *manifest,
                                                   const char *name);
const struct manifest_variable *manifest_find_variable(const struct manifest *manifest,
                                                       const char *name);

/* Initialises `segment_bytes` of zeroed memory, which kernels will see at `address`. */
void manifest_fill_segment(const struct manifest *manifest, void *segment, uintptr_t address);

MUST_CHECK bool manifest_try_write(const struct manifest *manifest, struct text *output);
static inline void manifest_write(const struct manifest *manifest, struct text *output) {
    if (!manifest_try_write(manifest, output)) out_of_memory();
}

/* Gives one allocation for free(), which does not refer to `bytes`. Null with errno ENOMEM, or
 * with EINVAL if the bytes are damaged. */
struct manifest *manifest_read(const void *bytes, size_t size);

#endif
