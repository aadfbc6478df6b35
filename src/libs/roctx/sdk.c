/* What only librocprofiler-sdk-roctx has. */
#include "contract/profile_record.h"

#include <rocprofiler-sdk-roctx/roctx.h>
#include <unistd.h>

int roctxGetThreadId(roctx_thread_id_t *tid) {
    if (!tid) return -1;
    *tid = (roctx_thread_id_t)gettid();
    return 0;
}

int roctxProfilerPause(roctx_thread_id_t tid) {
    profile_event(PROFILE_PAUSE, "", tid);
    return 0;
}

int roctxProfilerResume(roctx_thread_id_t tid) {
    profile_event(PROFILE_RESUME, "", tid);
    return 0;
}

int roctxNameOsThread(const char *name) {
    if (!name) return -1;
    profile_event(PROFILE_THREAD_NAME, name, 0);
    return 0;
}

/* As in ROCm, a hint that no profiler takes is no error. */
int roctxNameHsaAgent(const char *name, const struct hsa_agent_s *agent) {
    return name && agent ? 0 : -1;
}

int roctxNameHipDevice(const char *name, int device_id) { return name && device_id >= 0 ? 0 : -1; }

int roctxNameHipStream(const char *name, const struct ihipStream_t *stream) {
    (void)stream;
    return name ? 0 : -1;
}
