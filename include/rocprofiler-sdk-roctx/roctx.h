/* ROCTX with control of the profiler. Link with -lrocprofiler-sdk-roctx. */
#pragma once

#include "../roctracer/annotations.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct hsa_agent_s;
struct ihipStream_t;
typedef uint64_t roctx_thread_id_t;

/* All of these give 0 on success. */
int roctxGetThreadId(roctx_thread_id_t *tid);

/* What a paused thread starts is left out of the profile. 0 stands for all threads. */
int roctxProfilerPause(roctx_thread_id_t tid);
int roctxProfilerResume(roctx_thread_id_t tid);

/* Hints, which each profiler may use or not. `anyhip profile` uses the names of threads. */
int roctxNameOsThread(const char *name);
int roctxNameHsaAgent(const char *name, const struct hsa_agent_s *agent);
int roctxNameHipDevice(const char *name, int device_id);
int roctxNameHipStream(const char *name, const struct ihipStream_t *stream);

#ifdef __cplusplus
}
#endif
