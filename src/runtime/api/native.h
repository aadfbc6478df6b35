/* For anyhip's own libraries, such as hipBLAS, whose work is done by a library of the platform. */
#ifndef ANYHIP_RUNTIME_API_NATIVE_H
#define ANYHIP_RUNTIME_API_NATIVE_H

#include "hal/backend.h"
#include "runtime/graph/library_job.h"

#include <stdbool.h>

/* For a GPU, the work gets the driver's stream, and what it queues there obeys HIP's stream order.
 * For the CPU, this waits for all that must come before, and the work gets null and does the job.
 */
hipError_t anyhip_stream_native(hipStream_t handle, struct native_work *work);

/* Whether the stream is a CPU's and has unfinished work before it, for which the call above would
 * wait. */
bool anyhip_stream_holds_up_host(hipStream_t handle);

/* Makes the job a node of the graph that the stream is capturing. Takes it over in any case. */
hipError_t anyhip_stream_capture_job(hipStream_t handle, struct library_job *job);

/* Around the work that the caller does itself, so that the checker lets it use device memory. */
void anyhip_host_work_begin(void);
void anyhip_host_work_end(void);

#endif
