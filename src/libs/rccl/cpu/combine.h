/* The arithmetic of a reduction. */
#ifndef ANYHIP_LIBS_RCCL_CPU_COMBINE_H
#define ANYHIP_LIBS_RCCL_CPU_COMBINE_H

#include <rccl/rccl.h>

/* 0 for a value that is no type. */
size_t type_bytes(ncclDataType_t type);

/* `rows` has `count` elements from each of `ranks` ranks. The first row becomes their reduction,
 * in the order of the ranks. Integers wrap, and types narrower than float round only once. */
void combine_rows(void *rows, size_t count, int ranks, ncclDataType_t type, ncclRedOp_t op);

#endif
