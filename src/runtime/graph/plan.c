#include "runtime/graph/plan.h"

#include "runtime/graph/block.h"

/* For each strand, a step in it, or 0. */
struct frontier {
    uint32_t steps[MAX_STRANDS];
};

struct planner {
    struct plan *plan;
    ARRAY(struct frontier) passed; /* for each step, the latest that have run when it has */
    uint32_t turns;
    bool out_of_memory;
};

static uint32_t larger(uint32_t one, uint32_t other) { return one > other ? one : other; }

/* ---- Placing one step */

static void pass(const struct planner *planner, struct frontier *passed, uint32_t step) {
    if (!step) return;
    for (uint32_t strand = 0; strand < planner->plan->strand_count; strand++)
        passed->steps[strand] =
            larger(passed->steps[strand], planner->passed.items[step - 1].steps[strand]);
}

static uint32_t choose_strand(const struct planner *planner, const struct frontier *direct,
                              const struct frontier *passed) {
    const uint32_t count = planner->plan->strand_count, *last = planner->plan->last_in_strand;
    for (uint32_t strand = 0; strand < count; strand++)
        if (direct->steps[strand] == last[strand]) return strand;
    for (uint32_t strand = 0; strand < count; strand++)
        if (passed->steps[strand] == last[strand]) return strand;
    if (count < MAX_STRANDS) return count;
    uint32_t oldest = 0;
    for (uint32_t strand = 1; strand < count; strand++)
        if (last[strand] < last[oldest]) oldest = strand;
    return oldest;
}

static void add_waits(struct planner *planner, struct plan_step *step,
                      const struct frontier *direct) {
    struct plan *plan = planner->plan;
    struct frontier known = {0};
    pass(planner, &known, planner->plan->last_in_strand[step->strand]);
    step->first_wait = (uint32_t)plan->waits.count;
    for (uint32_t strand = 0; strand < plan->strand_count; strand++) {
        if (direct->steps[strand] <= known.steps[strand]) continue;
        plan_step(plan, direct->steps[strand])->awaited = true;
        ARRAY_PUSH_RESERVED(&plan->waits, direct->steps[strand]);
        step->wait_count++;
    }
}

static bool acts_when_submitted(const struct node *node) {
    hipGraphNodeType type = node ? node->action.type : hipGraphNodeTypeEmpty;
    return type == hipGraphNodeTypeEventRecord || type == hipGraphNodeTypeWaitEvent ||
           type == hipGraphNodeTypeMemAlloc || type == hipGraphNodeTypeMemFree;
}

static bool make_room_for_step(struct planner *planner) {
    struct plan *plan = planner->plan;
    size_t steps = plan->steps.count + 1;
    planner->out_of_memory |= !ARRAY_TRY_RESERVE(&plan->steps, steps) ||
                              !ARRAY_TRY_RESERVE(&planner->passed, steps) ||
                              !ARRAY_TRY_RESERVE(&plan->waits, plan->waits.count + MAX_STRANDS);
    return !planner->out_of_memory;
}

/* `direct` has the latest step of each strand from which an edge leads here. Returns the number, or
 * 0 if there is no memory. */
static uint32_t add_step(struct planner *planner, const struct node *node,
                         const struct frontier *direct) {
    if (!make_room_for_step(planner)) return 0;
    struct plan *plan = planner->plan;
    struct frontier passed = {0};
    for (uint32_t strand = 0; strand < plan->strand_count; strand++)
        pass(planner, &passed, direct->steps[strand]);
    struct plan_step step = {.node = node, .strand = choose_strand(planner, direct, &passed)};
    if (acts_when_submitted(node)) step.turn = ++planner->turns;
    plan->strand_count = larger(plan->strand_count, step.strand + 1);
    add_waits(planner, &step, direct);
    ARRAY_PUSH_RESERVED(&plan->steps, step);

    uint32_t number = (uint32_t)plan->steps.count,
             *last = &planner->plan->last_in_strand[step.strand];
    *(*last ? &plan_step(plan, *last)->next_in_strand : &plan->first_in_strand[step.strand]) =
        number;
    pass(planner, &passed, *last);
    *last = passed.steps[step.strand] = number;
    ARRAY_PUSH_RESERVED(&planner->passed, passed);
    return number;
}

static void follow(const struct planner *planner, struct frontier *direct, uint32_t step) {
    if (!step) return;
    uint32_t *latest = &direct->steps[plan_step(planner->plan, step)->strand];
    *latest = larger(*latest, step);
}

/* ---- Walking a graph, depth first, so that a branch stays in one strand
 *
 * Until a node is placed, its position counts its unplaced predecessors. From then on, the position
 * is the number of its step.
 */

/* An allocation that reuses memory follows the free of it, even if the program has since removed
 * the edges that showed so. */
struct reuses {
    struct map heir_of_free, free_of_heir;
};

static bool find_reuses(const struct graph *graph, struct reuses *reuses) {
    struct map frees = {0};
    bool noted = true;
    FOR_EACH_NODE (node, graph) {
        const struct action *action = &node->action;
        if (action->type == hipGraphNodeTypeMemFree)
            noted &= map_try_put_integer(&frees, action->block->id, node);
        if (action->type != hipGraphNodeTypeMemAlloc) continue;
        struct node *freeing = map_remove_integer(&frees, action->block->reused_id);
        if (!freeing) continue;
        noted &= map_try_put(&reuses->heir_of_free, freeing, node) &&
                 map_try_put(&reuses->free_of_heir, node, freeing);
    }
    map_free(&frees);
    return noted;
}

/* Puts the nodes from `first` on in reverse, so that they leave the stack as they came. */
static void reverse_top(node_array *stack, size_t first) {
    for (size_t last = stack->count; first + 1 < last; first++, last--) {
        struct node *node = stack->items[first];
        stack->items[first] = stack->items[last - 1];
        stack->items[last - 1] = node;
    }
}

static void push_ready_after(node_array *ready, const struct node *node,
                             const struct reuses *reuses) {
    size_t first = ready->count;
    FOR_EACH_EDGE_FROM (edge, node)
        if (--edge->to->position == 0) ARRAY_PUSH_RESERVED(ready, edge->to);
    struct node *heir = map_get(&reuses->heir_of_free, node);
    if (heir && --heir->position == 0) ARRAY_PUSH_RESERVED(ready, heir);
    reverse_top(ready, first);
}

static bool add_graph(struct planner *planner, const struct graph *graph, uint32_t start);

/* Returns the step at the node's end, or 0 for a cycle in its child or a want of memory. */
static uint32_t add_node(struct planner *planner, const struct node *node, uint32_t start,
                         const struct reuses *reuses) {
    struct frontier direct = {0};
    const struct node *freeing = map_get(&reuses->free_of_heir, node);
    if (freeing) follow(planner, &direct, (uint32_t)freeing->position);
    if (!node->before_count) follow(planner, &direct, start);
    FOR_EACH_EDGE_TO (edge, node) follow(planner, &direct, (uint32_t)edge->from->position);
    if (node->action.type != hipGraphNodeTypeGraph) return add_step(planner, node, &direct);

    uint32_t child_start = add_step(planner, NULL, &direct);
    if (!child_start || !add_graph(planner, node->action.child, child_start)) return 0;
    direct = (struct frontier){0};
    follow(planner, &direct, child_start);
    FOR_EACH_NODE (inner, node->action.child) follow(planner, &direct, (uint32_t)inner->position);
    return add_step(planner, NULL, &direct);
}

static bool add_graph(struct planner *planner, const struct graph *graph, uint32_t start) {
    struct reuses reuses = {0};
    node_array ready = {0};
    planner->out_of_memory |=
        !find_reuses(graph, &reuses) || !ARRAY_TRY_RESERVE(&ready, graph->node_count);
    FOR_EACH_NODE (node, graph) {
        if (planner->out_of_memory) break;
        node->position = node->before_count + (map_get(&reuses.free_of_heir, node) != NULL);
        if (node->position == 0) ARRAY_PUSH_RESERVED(&ready, node);
    }
    reverse_top(&ready, 0);
    size_t placed = 0;
    for (; ready.count; placed++) {
        struct node *node = ARRAY_POP(&ready);
        node->position = add_node(planner, node, start, &reuses);
        if (node->position == 0) break;
        push_ready_after(&ready, node, &reuses);
    }
    ARRAY_FREE(&ready);
    map_free(&reuses.heir_of_free);
    map_free(&reuses.free_of_heir);
    return placed == graph->node_count;
}

hipError_t plan_make(struct plan *plan, const struct graph *graph) {
    *plan = (struct plan){0};
    struct planner planner = {.plan = plan};
    bool complete = add_graph(&planner, graph, 0);
    ARRAY_FREE(&planner.passed);
    if (complete && !planner.out_of_memory) return hipSuccess;
    plan_free(plan);
    return planner.out_of_memory ? hipErrorOutOfMemory : hipErrorInvalidValue;
}

void plan_free(struct plan *plan) {
    ARRAY_FREE(&plan->steps);
    ARRAY_FREE(&plan->waits);
    *plan = (struct plan){0};
}
