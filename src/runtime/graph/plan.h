/* How a graph is spread over streams, so that its independent branches run at the same time.
 *
 * A strand is what one stream runs. A node goes to a strand whose last step it must follow anyway,
 * or else opens a new one; an edge between strands becomes a wait.
 *
 *         a             strand 0:  a  b  (waits for c)  d
 *       b   c           strand 1:  (waits for a)  c
 *         d
 *
 * A child graph's nodes are steps too, between two empty ones. */
#ifndef ANYHIP_RUNTIME_GRAPH_PLAN_H
#define ANYHIP_RUNTIME_GRAPH_PLAN_H

#include "runtime/core/stream.h"
#include "runtime/graph/graph.h"

/* Further branches queue behind earlier ones, as they do beyond ROCm's four; a multiple of four
 * never joins two of a fork's branches that ROCm keeps apart. More strands cost a CPU more threads.
 */
enum { MAX_STRANDS = 32 };

/* Steps are numbered from 1, and 0 is none. */
struct plan_step {
    const struct node *node; /* null for an empty step */
    uint32_t strand, next_in_strand;
    uint32_t first_wait, wait_count; /* in the plan's `waits` */
    /* Event and memory nodes act as they are submitted, so they are submitted in their order. */
    uint32_t turn; /* among those, from 1; 0 for any other step */
    bool awaited;  /* by another strand */
};

struct plan {
    ARRAY(struct plan_step) steps; /* each after those that it follows */
    ARRAY(uint32_t) waits;
    uint32_t strand_count;
    uint32_t first_in_strand[MAX_STRANDS], last_in_strand[MAX_STRANDS];
};

static inline struct plan_step *plan_step(const struct plan *plan, uint32_t number) {
    return &plan->steps.items[number - 1];
}

/* For a graph that nothing else uses meanwhile. A cycle is hipErrorInvalidValue. A failure leaves
 * the plan empty. */
hipError_t plan_make(struct plan *plan, const struct graph *graph);
void plan_free(struct plan *plan);

/* Submits all steps, after the stream's earlier work and before its later. After a failure, what
 * has been submitted still runs. */
hipError_t plan_submit(const struct plan *plan, struct stream *stream);

#endif
