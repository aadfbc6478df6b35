#include "libs/common/command.h"

#include "runtime/api/library.h"

#include <stdio.h>

void library_call_init(struct library_call *call, const struct library_call_ops *ops,
                       const char *prefix, const char *routine) {
    *call = (struct library_call){.ops = ops, .references = 1};
    (void)snprintf(call->name, sizeof call->name, "%s%s", prefix, routine);
}

int library_call_submit(struct library_call *call, hipStream_t stream,
                        struct stream_statuses statuses) {
    int outcome = 0;
    hipError_t error = anyhip_library_submit(stream, call, &outcome);
    int out_of_memory = call->ops->out_of_memory;
    library_call_release(call);
    if (outcome || !error) return outcome;
    if (error == hipErrorOutOfMemory) return out_of_memory;
    return error == hipErrorStreamCaptureUnsupported ? statuses.cannot_capture : statuses.failed;
}
