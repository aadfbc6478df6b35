/* How a library hands a call, whose arguments it has checked, to a stream:
 *
 *     struct fft_command { struct library_call base; struct library_range ranges[2]; ... };
 *
 *     library_call_init(&command->base, &fft_ops, "hipfft", "ExecC2C");
 *     command->base.ranges = command->ranges; ...
 *     return library_call_submit(&command->base, plan->stream, fft_statuses);
 *
 * Stream order, capture, the checker and the profiler then need no code in the library. */
#ifndef ANYHIP_LIBS_COMMON_COMMAND_H
#define ANYHIP_LIBS_COMMON_COMMAND_H

#include "hal/library_call.h"

/* Sets all but the ranges and `answers_host`. The call has one reference, and is named by the two
 * parts together: "hipblas" and "Sgemm". */
void library_call_init(struct library_call *call, const struct library_call_ops *ops,
                       const char *prefix, const char *routine);

/* The library's statuses for the ways in which a stream refuses a call. */
struct stream_statuses {
    int cannot_capture, failed;
};

/* Takes the reference over. Returns a status of the library. */
int library_call_submit(struct library_call *call, hipStream_t stream,
                        struct stream_statuses statuses);

#endif
