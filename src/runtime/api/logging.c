/* The public calls that switch the log of calls on and off. */
#include "runtime/api/result.h"
#include "runtime/core/log_level.h"

static atomic_int prepared = -1; /* by hipExtSetLoggingParams, for the next hipExtEnableLogging */

hipError_t hipExtSetLoggingParams(size_t level, size_t bytes, size_t mask) {
    (void)bytes; /* reserved */
    prepared = (int)log_level_from_rocm(level, mask);
    return api_result(hipSuccess);
}

hipError_t hipExtEnableLogging(void) {
    log_level_of_program = prepared;
    return api_result(hipSuccess);
}

hipError_t hipExtDisableLogging(void) {
    log_level_of_program = LOG_NOTHING;
    return api_result(hipSuccess);
}
