#include "runtime/api/library.h"

#include "runtime/core/library.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/target.h"

hipError_t anyhip_library_submit(hipStream_t stream, struct library_call *call, int *outcome) {
    SCOPED struct stream *found = NULL;
    *outcome = 0;
    hipError_t status = stream_acquire(stream, &found);
    return status ? status : library_submit(found, call, outcome);
}

bool anyhip_follows_rocm(void) { return target_follows_rocm(); }

void anyhip_note_cuda(void) { target_note_cuda(); }
