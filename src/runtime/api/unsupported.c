/* The calls of HIP that anyhip lacks, so that programs which only might use them still link. */
#include "runtime/api/result.h"

/* On every host the caller cleans up after a call, so these can ignore whatever they are passed. */
#define UNSUPPORTED(call)                                                                          \
    hipError_t refuse_##call(void) __asm__(#call);                                                 \
    hipError_t refuse_##call(void) { return api_record(#call, hipErrorNotSupported); }
#include "runtime/api/unsupported.def"

/* The numbers come from ROCm's tracing interface, which anyhip does not have. */
const char *hipApiName(uint32_t id) {
    (void)id;
    return "unknown";
}
