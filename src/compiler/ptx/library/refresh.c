/* The entry that copies __constant__ variables from the data segment to a unit's constant bank. */
#include "compiler/ptx/library/locks.h"
#include "contract/ptx_abi.h"

#define GLOBAL __attribute__((address_space(1)))

typedef uint32_t grain __attribute__((vector_size(PTX_BANK_GRAIN)));

struct bank_copy {
    uint64_t bank_offset, segment_offset, bytes;
};

extern GLOBAL const struct bank_copy table[] __asm__(PTX_BANK_TABLE_SYMBOL);

/* Several streams may refresh at once. They take turns, or one that had read an old value could
 * store it over the new value that another has just stored. */
static GLOBAL uint32_t refreshing;

__attribute__((nvptx_kernel)) void refresh(char *bank, char *segment) __asm__(PTX_REFRESH_SYMBOL);

__attribute__((nvptx_kernel)) void refresh(char *bank, char *segment) {
    const uint64_t first = (uint64_t)__nvvm_read_ptx_sreg_tid_x() * sizeof(grain);
    const uint64_t stride = (uint64_t)__nvvm_read_ptx_sreg_ntid_x() * sizeof(grain);
    if (first == 0) lock((uint32_t *)&refreshing, 0);
    __syncthreads();
    for (GLOBAL const struct bank_copy *row = table; row->bytes != 0; row++)
        for (uint64_t at = first; at < row->bytes; at += stride)
            *(grain *)(bank + row->bank_offset + at) =
                *(volatile grain *)(segment + row->segment_offset + at);
    __syncthreads();
    if (first != 0) return;
    __nvvm_membar_gl();
    *(volatile GLOBAL uint32_t *)&refreshing = 0;
}
