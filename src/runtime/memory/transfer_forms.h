/* From the parameters of HIP's copy and fill calls to a `struct transfer`. */
#ifndef ANYHIP_RUNTIME_MEMORY_TRANSFER_FORMS_H
#define ANYHIP_RUNTIME_MEMORY_TRANSFER_FORMS_H

#include "runtime/memory/transfer.h"

struct transfer copy_1d(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
struct transfer copy_2d(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                        size_t width, size_t height, hipMemcpyKind kind);

struct transfer fill_1d(void *to, uint32_t pattern, uint32_t pattern_bytes, size_t count);
struct transfer fill_2d(void *to, size_t pitch, int value, size_t width, size_t height);
/* The width counts bytes. */
struct transfer fill_rows(void *to, size_t pitch, uint32_t pattern, uint32_t pattern_bytes,
                          size_t width, size_t height);
struct transfer fill_3d(hipPitchedPtr to, int value, hipExtent extent);

/* For a copy without arrays, whose positions and width count bytes. */
struct transfer copy_box(const hipMemcpy3DParms *copy);
struct transfer transfer_refused(hipError_t status);
bool copy_is_within_device(hipMemcpyKind kind);

#endif
