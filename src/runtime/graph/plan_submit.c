/* Submitting a plan. The strands take turns, a step at a time, so that no queue fills up behind a
 * kernel that waits for one which has not been submitted. */
#include "base/memory.h"
#include "runtime/core/event.h"
#include "runtime/core/host_call.h"
#include "runtime/core/library.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"
#include "runtime/graph/block.h"
#include "runtime/graph/plan.h"
#include "runtime/memory/stream_value.h"

#include <unistd.h>

/* Between two looks at strands that are held up. Less takes time from kernels; more delays the
 * strands.
 */
enum { POLL_MICROSECONDS = 50 };

/* ---- One node */

static hipError_t order_streams(struct stream *earlier, struct stream *later) {
    struct marker *end = NULL;
    hipError_t status = stream_mark(earlier, false, &end);
    if (!status) status = stream_follow(later, end);
    marker_release(end);
    return status;
}

/* For work that has been submitted, whose order a want of memory must not lose. */
static hipError_t join_branch(struct stream *branch, struct stream *stream) {
    hipError_t status = order_streams(branch, stream);
    return status == hipErrorOutOfMemory ? stream_wait_alone(branch, true) : status;
}

static hipError_t submit_on_other_device(struct work *work, struct stream *stream) {
    SCOPED struct stream *branch = NULL;
    hipError_t status = stream_branch(stream, work->elsewhere, 0, &branch);
    work->elsewhere = NULL;
    if (!status) status = order_streams(stream, branch);
    if (!status) status = stream_submit(branch, work);
    return status ? status : join_branch(branch, stream);
}

/* Without `block`, returns hipErrorNotReady in place of waiting for the stream. */
static hipError_t submit_work(const struct action *action, struct stream *stream, bool block) {
    struct work work;
    hipError_t status = action_prepare(action, stream->device, &work);
    if (status) return status;
    /* A CPU reaches pageable memory at any time, and the program must keep a graph's. */
    if (device_can(stream->device).reaches_pageable && !work.elsewhere)
        work.command.awaited = false;
    if (work.elsewhere && devices_share_platform(work.elsewhere, stream->device))
        return submit_on_other_device(&work, stream);
    if (!block && (work.elsewhere || work.command.awaited))
        status = stream_wait_alone(stream, false);
    return status ? status : stream_submit(stream, &work);
}

static hipError_t submit_event(const struct action *action, struct stream *stream) {
    SCOPED struct event *event = NULL;
    hipError_t status = event_acquire(action->event, &event);
    if (status) return status;
    return action->type == hipGraphNodeTypeEventRecord
               ? event_record_anywhere(event, stream)
               : event_precede((struct event_use){.event = event}, stream);
}

static hipError_t submit_library_call(const struct action *action, struct stream *stream) {
    if (action->device != stream->device) return hipErrorNotSupported;
    int outcome = 0;
    hipError_t status = library_submit(stream, action->library->call, &outcome);
    if (status == hipErrorOutOfMemory || outcome == action->library->call->ops->out_of_memory)
        return hipErrorOutOfMemory;
    return status || outcome ? hipErrorLaunchFailure : hipSuccess;
}

static hipError_t submit_node(const struct node *node, struct stream *stream, bool block) {
    if (!node || node->disabled) return hipSuccess;
    const struct action *action = &node->action;
    switch (action->type) {
    case hipGraphNodeTypeKernel:
    case hipGraphNodeTypeMemcpy:
    case hipGraphNodeTypeMemset: return submit_work(action, stream, block);
    case hipGraphNodeTypeHost:
        return action->library ? submit_library_call(action, stream)
                               : host_call_submit(stream, action->host.fn, action->host.userData);
    case hipGraphNodeTypeWaitEvent:
    case hipGraphNodeTypeEventRecord: return submit_event(action, stream);
    case hipGraphNodeTypeBatchMemOp: return word_batch_submit(&action->words, stream);
    case hipGraphNodeTypeMemAlloc: return graph_block_allocate(action->block, stream);
    case hipGraphNodeTypeMemFree: return graph_block_free(action->block, stream);
    default: return hipSuccess;
    }
}

/* ---- Several strands */

struct plan_strand {
    struct stream *stream; /* a reference */
    uint32_t next;         /* the step */
    uint32_t waits_done;   /* of that step's */
};

struct progress {
    const struct plan *plan;
    struct plan_strand strands[MAX_STRANDS];
    struct marker **ends; /* by number, of the awaited steps that have been submitted */
    size_t steps_done;
    uint32_t turns_done;
};

static bool is_due(const struct progress *progress, const struct plan_strand *strand) {
    if (!strand->next) return false;
    const struct plan_step *step = plan_step(progress->plan, strand->next);
    for (uint32_t i = 0; i < step->wait_count; i++)
        if (!progress->ends[progress->plan->waits.items[step->first_wait + i]]) return false;
    return step->turn <= progress->turns_done + 1;
}

static hipError_t advance(struct progress *progress, struct plan_strand *strand, bool block) {
    const struct plan_step *step = plan_step(progress->plan, strand->next);
    hipError_t status = hipSuccess;
    while (!status && strand->waits_done < step->wait_count) {
        uint32_t awaited = progress->plan->waits.items[step->first_wait + strand->waits_done++];
        status = stream_follow(strand->stream, progress->ends[awaited]);
    }
    if (!status) status = submit_node(step->node, strand->stream, block);
    if (!status && step->awaited)
        status = stream_mark(strand->stream, false, &progress->ends[strand->next]);
    if (status) return status;
    progress->steps_done++;
    progress->turns_done += step->turn != 0;
    strand->next = step->next_in_strand;
    strand->waits_done = 0;
    return hipSuccess;
}

/* The host waits for one strand only when no other could go on, as that strand may need the others.
 */
static hipError_t advance_each(struct progress *progress) {
    size_t before = progress->steps_done, held_count = 0;
    struct plan_strand *held = NULL;
    for (uint32_t i = 0; i < progress->plan->strand_count; i++) {
        struct plan_strand *strand = &progress->strands[i];
        hipError_t status =
            is_due(progress, strand) ? advance(progress, strand, false) : hipSuccess;
        if (status && status != hipErrorNotReady) return status;
        if (status) held = strand;
        held_count += status != hipSuccess;
    }
    if (progress->steps_done > before || !held) return hipSuccess;
    if (held_count == 1) return advance(progress, held, true);
    usleep(POLL_MICROSECONDS);
    return stream_check_wait(held->stream);
}

static hipError_t fork_strands(struct progress *progress, struct stream *stream) {
    const struct plan *plan = progress->plan;
    struct marker *start = NULL;
    progress->strands[0] =
        (struct plan_strand){object_retain(stream), .next = plan->first_in_strand[0]};
    hipError_t status = hipSuccess;
    for (uint32_t i = 1; i < plan->strand_count && !status; i++) {
        struct plan_strand *strand = &progress->strands[i];
        strand->next = plan->first_in_strand[i];
        status = stream_branch(stream, stream->device, i, &strand->stream);
        if (status || plan_step(plan, strand->next)->wait_count) continue;
        if (!start) status = stream_mark(stream, false, &start);
        if (!status) status = stream_follow(strand->stream, start);
    }
    marker_release(start);
    return status;
}

/* A strand whose last step is awaited has joined another, unless the launch was cut short. */
static hipError_t join_strands(const struct progress *progress, hipError_t status) {
    bool complete = status == hipSuccess;
    for (uint32_t i = 1; i < progress->plan->strand_count && progress->strands[i].stream; i++) {
        if (complete && plan_step(progress->plan, progress->plan->last_in_strand[i])->awaited)
            continue;
        hipError_t own = join_branch(progress->strands[i].stream, progress->strands[0].stream);
        if (!status) status = own;
    }
    return status;
}

static hipError_t submit_strands(const struct plan *plan, struct stream *stream) {
    struct progress progress = {
        plan, .ends = (struct marker **)calloc(plan->steps.count + 1, sizeof(void *))};
    if (!progress.ends) return hipErrorOutOfMemory;
    hipError_t status = fork_strands(&progress, stream);
    while (!status && progress.steps_done < plan->steps.count) status = advance_each(&progress);
    status = join_strands(&progress, status);
    for (uint32_t i = 0; i < plan->strand_count; i++) object_release(progress.strands[i].stream);
    for (size_t i = 1; i <= plan->steps.count; i++) marker_release(progress.ends[i]);
    free((void *)progress.ends);
    return status;
}

hipError_t plan_submit(const struct plan *plan, struct stream *stream) {
    if (plan->strand_count > 1) return submit_strands(plan, stream);
    hipError_t status = hipSuccess;
    for (size_t i = 0; i < plan->steps.count && !status; i++)
        status = submit_node(plan->steps.items[i].node, stream, true);
    return status;
}
