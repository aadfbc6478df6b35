/* Copies that may name arrays, which become copies of pitched memory. */
#ifndef ANYHIP_RUNTIME_TEXTURE_ARRAY_COPY_H
#define ANYHIP_RUNTIME_TEXTURE_ARRAY_COPY_H

#include "runtime/memory/transfer.h"

struct transfer copy_3d(const hipMemcpy3DParms *copy);
struct transfer copy_driver_2d(const hip_Memcpy2D *copy);
struct transfer copy_driver_3d(const HIP_MEMCPY3D *copy);

/* The address of byte x of row y; null if fewer than `bytes` follow it in the first slice. */
void *array_bytes(hipArray_const_t handle, size_t x, size_t y, size_t bytes);

/* One side of a copy of rows: an array from a corner, or memory. */
struct row_side {
    hipArray_const_t array;
    hipPos at;
    hipPitchedPtr memory;
    hipError_t status;
};

struct row_side side_in_array(hipArray_const_t array, size_t x, size_t y);
struct row_side side_in_memory(const void *address, size_t pitch);
/* `width` counts bytes. */
struct transfer copy_rows(struct row_side to, struct row_side from, size_t width, size_t height,
                          hipMemcpyKind kind);
struct transfer copy_one_row(struct row_side to, struct row_side from, size_t bytes,
                             hipMemcpyKind kind);

#endif
