#include "runtime/core/library.h"

#include "contract/settings.h"
#include "runtime/core/submit.h"
#include "runtime/core/work.h"

/* A marker is the least work that the null stream's rule applies to. */
static hipError_t find_if_idle(struct stream *stream, bool *idle) {
    struct marker *end = NULL;
    hipError_t status = stream_mark(stream, false, &end);
    *idle = !status && marker_is_reached(end);
    marker_release(end);
    return status;
}

/* An idle CPU stream runs the call at once, so that the program gets its errors. A busy one must
 * not be awaited: its work may be waiting for what the program does next. The checker would take
 * the wait for the program's own. */
static hipError_t perform(struct stream *stream, const struct work *work) {
    struct work plain = {.command = work->command};
    struct library_command *library = &plain.command.library;
    struct library_call *replacement = NULL;
    bool on_host = device_can(stream->device).memory_on_host;
    plain.command.awaited = library->call->answers_host;
    bool may_wait = !library->call->waits_for_peers && !settings()->check;
    hipError_t status = on_host && !plain.command.awaited && may_wait
                            ? find_if_idle(stream, &plain.command.awaited)
                            : hipSuccess;
    if (status) return status;
    if (library->call->ops->prepare && !(on_host && plain.command.awaited))
        *library->outcome = library->call->ops->prepare(library->call, stream->object.handle,
                                                        on_host, &replacement);
    if (replacement) library->call = replacement;
    if (!*library->outcome) status = stream_submit(stream, &plain);
    library_call_release(replacement);
    return status;
}

hipError_t library_submit(struct stream *stream, struct library_call *call, int *outcome) {
    *outcome = 0;
    struct command command = {.kind = COMMAND_LIBRARY, .library = {call, outcome}};
    return stream_submit(stream, &(struct work){.perform = perform, .command = command});
}
