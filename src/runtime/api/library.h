/* The private entry through which anyhip's own libraries reach a stream. */
#ifndef ANYHIP_RUNTIME_API_LIBRARY_H
#define ANYHIP_RUNTIME_API_LIBRARY_H

#include "hal/library_call.h"

/* As library_submit in runtime/core/library.h. The caller keeps its reference to the call. The
 * program's last error does not change. */
hipError_t anyhip_library_submit(hipStream_t stream, struct library_call *call, int *outcome);

/* As target_follows_rocm in runtime/core/target.h. */
bool anyhip_follows_rocm(void);

/* For cuda_runtime_api.h, since a CUDA program without kernels has no image that says so. */
void anyhip_note_cuda(void);

#endif
