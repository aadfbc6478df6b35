#include "runtime/core/execution_context.h"

#include "runtime/core/capture_hooks.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"

static void destroy(void *object) {
    pthread_mutex_destroy(&((struct execution_context *)object)->lock);
    free(object);
}

static hipExecutionCtx_t create(struct device *device, bool is_primary) {
    struct execution_context *context = malloc(sizeof *context);
    if (!context) return NULL;
    *context = (struct execution_context){
        .device = device, .is_primary = is_primary, .lock = PTHREAD_MUTEX_INITIALIZER};
    return object_publish(context, OBJECT_EXECUTION_CONTEXT, destroy);
}

hipError_t execution_context_create(struct device *device, hipExecutionCtx_t *handle) {
    *handle = create(device, false);
    return status_of_allocation(*handle);
}

hipError_t execution_context_primary(struct device *device, hipExecutionCtx_t *handle) {
    static hipExecutionCtx_t primaries[MAX_DEVICES]; /* each under its device's lock */
    pthread_mutex_lock(&device->lock);
    if (!primaries[device->ordinal]) primaries[device->ordinal] = create(device, true);
    *handle = primaries[device->ordinal];
    pthread_mutex_unlock(&device->lock);
    return status_of_allocation(*handle);
}

hipError_t execution_context_acquire(hipExecutionCtx_t handle, struct execution_context **context) {
    hipError_t status = runtime_start();
    if (status) return status;
    *context = object_acquire(OBJECT_EXECUTION_CONTEXT, handle);
    return *context ? hipSuccess : hipErrorInvalidValue;
}

hipError_t execution_context_destroy(struct execution_context *context) {
    if (context->is_primary || !object_revoke(context)) return hipErrorInvalidValue;
    SCOPED struct stream *joint = object_acquire(OBJECT_STREAM, context->joint);
    if (joint) stream_close(joint);
    return hipSuccess;
}

struct member_visit {
    const struct execution_context *context;
    hipError_t (*visit)(struct stream *member, void *argument);
    void *argument;
    hipError_t status;
};

static void visit_if_member(void *object, void *argument) {
    struct stream *stream = object;
    struct member_visit *walk = argument;
    const struct execution_context *context = walk->context;
    bool is_member = context->is_primary
                         ? stream->device == context->device && stream->role != STREAM_HELPER
                         : stream->execution_context == context->object.handle;
    if (is_member && !walk->status) walk->status = capture_check(CONFLICT_STREAM_WAIT, stream);
    if (is_member && !walk->status) walk->status = walk->visit(stream, walk->argument);
}

static hipError_t for_each_member(const struct execution_context *context,
                                  hipError_t (*visit)(struct stream *member, void *argument),
                                  void *argument) {
    struct member_visit walk = {context, visit, argument, hipSuccess};
    object_for_each(OBJECT_STREAM, visit_if_member, &walk);
    return walk.status;
}

static hipError_t wait_for(struct stream *member, void *unused) {
    (void)unused;
    return stream_wait_alone(member, true);
}

hipError_t execution_context_wait(struct execution_context *context) {
    return for_each_member(context, wait_for, NULL);
}

/* A reset destroys the stream, which is then made again. */
static hipError_t acquire_joint(struct execution_context *context, struct stream **joint) {
    hipError_t status = hipSuccess;
    pthread_mutex_lock(&context->lock);
    while (!status && !(*joint = object_acquire(OBJECT_STREAM, context->joint)))
        status =
            stream_create(context->device, STREAM_HELPER, hipStreamNonBlocking, 0, &context->joint);
    pthread_mutex_unlock(&context->lock);
    return status;
}

static hipError_t join(struct stream *member, void *joint) {
    struct marker *end = NULL;
    hipError_t status = stream_mark_aside(member, &end);
    if (!status) status = stream_follow(joint, end);
    marker_release(end);
    return status;
}

hipError_t execution_context_record(struct execution_context *context, struct event *event) {
    SCOPED struct stream *joint = NULL;
    hipError_t status = acquire_joint(context, &joint);
    if (!status) status = for_each_member(context, join, joint);
    return status ? status : event_record((struct event_use){.event = event}, joint);
}

static hipError_t follow(struct stream *member, void *event) {
    return event_precede((struct event_use){.event = event}, member);
}

hipError_t execution_context_follow(struct execution_context *context, struct event *event) {
    return for_each_member(context, follow, event);
}
