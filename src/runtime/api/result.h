/* The way out of every public call. Inner functions return a status, and only the entry records it:
 *
 *     hipError_t hipFree(void *address) { return api_result(memory_free(address)); }
 */
#ifndef ANYHIP_RUNTIME_API_RESULT_H
#define ANYHIP_RUNTIME_API_RESULT_H

#include <hip/hip_runtime_api.h>

/* Logs the call and keeps its status for hipGetLastError. */
hipError_t api_record(const char *call, hipError_t status);
#define api_result(status) api_record(__func__, status)

/* For a launch that cannot return its status, as with <<< >>>. Unless the thread asks for its last
 * error first, its next synchronisation fails in the launch's stead. */
void api_note_lost_launch(hipError_t status);

/* The status of a synchronisation whose wait ended with `waited`. */
hipError_t api_after_wait(hipError_t waited);

#endif
