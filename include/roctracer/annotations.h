/* The calls that both of ROCm's ROCTX libraries have. Messages are copied. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void roctxMarkA(const char *message);

/* Ranges that nest within a thread. Both give the range's level, from 0; a pop with no open range
 * gives -1. */
int roctxRangePushA(const char *message);
int roctxRangePop(void);

/* Ranges that may overlap, and end in another thread. */
typedef uint64_t roctx_range_id_t;
roctx_range_id_t roctxRangeStartA(const char *message);
void roctxRangeStop(roctx_range_id_t id);

#ifdef __cplusplus
}
#endif

#define roctxMark(message) roctxMarkA(message)
#define roctxRangePush(message) roctxRangePushA(message)
#define roctxRangeStart(message) roctxRangeStartA(message)
