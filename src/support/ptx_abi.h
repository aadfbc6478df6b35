/* The contract between PTX from the kernel compiler and the back end that loads it. PTX lives only
 * in the kernel cache, so this may change freely.
 *
 * A kernel that does not use its module's state is compiled alone. All the others form one joint
 * unit with the variables, because the driver gives each unit its own instance of those.
 *
 * An entry takes the kernel's arguments, but for those of size zero. After them it may take a
 * pointer to the grid workspace. */
#ifndef ANYHIP_SUPPORT_PTX_ABI_H
#define ANYHIP_SUPPORT_PTX_ABI_H

#include <stdint.h>

/* Compute capability 7.0: the first with scoped atomics and masks that hold across branches. */
#define PTX_OLDEST_ARCHITECTURE 70

#define PTX_GRID_WORKSPACE_BYTES 64

/* Starts a comment that goes on with "ENTRY BYTES". That entry keeps static shared variables in the
 * first BYTES of its dynamic shared memory, so each launch must ask for that much more. */
#define PTX_RESERVE_COMMENT "// anyhip reserves dynamic shared memory: "

/* An entry without parameters. If the joint unit has it, one thread must run it before all else. */
#define PTX_INITIALIZER_SYMBOL "__anyhip_initialize"

/* printf passes records to the host through a ring of 64-bit words, and waits while that is full.
 *
 * A record is a header, the slots, the format, and the strings of those %s whose slot is not null.
 * Each text ends with a zero byte and is padded to whole words. The header, which is written last,
 * holds the record's length in words, and in its upper half the number of slots. */
#define PTX_RING_WORDS (1U << 17)

struct ptx_ring {
    uint64_t consumed;              /* words so far; the host writes it, with release */
    uint64_t words[PTX_RING_WORDS]; /* zero where free */
};

/* A unit that prints has this variable, which the back end sets. */
#define PTX_PRINTER_SYMBOL "__anyhip_printer"

struct ptx_printer {
    uint64_t *reserved;    /* words so far, in device memory */
    struct ptx_ring *ring; /* in pinned memory */
};

/* The name of a kernel or variable in PTX, which allows fewer characters. The caller frees it. */
char *ptx_symbol(const char *name);

/* The path of NVIDIA's math library, or null if it is not installed. Thread-safe. */
const char *ptx_libdevice(void);

#define PTX_LIBDEVICE_ADVICE                                                                       \
    "install nvidia-cuda-toolkit (Debian), cuda-nvvm (NVIDIA, conda-forge) or nvidia-nvvm "        \
    "(PyPI), and set CUDA_HOME to the folder that holds nvvm/ if it is still not found"

#endif
