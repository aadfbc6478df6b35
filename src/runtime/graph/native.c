#include "runtime/graph/native.h"

#include "runtime/core/log_level.h"
#include "runtime/memory/allocation.h"
#include "runtime/module/function_code.h"

#include <string.h>

/* Fewer steps start as soon one by one. */
enum { FEWEST_STEPS = 3 };

static uint64_t id_of(const struct memory_region *region) {
    struct allocation allocation;
    return allocation_find(region->address, &allocation) ? allocation.id : 0;
}

/* False for a step that only the runtime can submit, or that would fail. */
static bool describe(const struct node *node, struct device *device, struct graph_step *step,
                     struct step_identity *identity) {
    *identity = (struct step_identity){0};
    step->is_empty = !node || node->disabled || node->action.type == hipGraphNodeTypeEmpty;
    if (step->is_empty) return true;
    struct work work;
    if (node->action.type > hipGraphNodeTypeMemset || action_prepare(&node->action, device, &work))
        return false;
    if (work.perform || work.elsewhere || work.borrows || work.command.awaited) return false;
    step->command = work.command;
    switch (work.command.kind) {
    case COMMAND_LAUNCH: identity->kernel = work.command.launch.kernel; return true;
    case COMMAND_FILL: identity->to = id_of(&work.command.fill.to); return identity->to != 0;
    case COMMAND_COPY:
        identity->to = id_of(&work.command.copy.to);
        identity->from = id_of(&work.command.copy.from);
        return identity->to != 0 && identity->from != 0;
    default: return false;
    }
}

/* Kernels are most of a graph, and only the unloading of their module can change them. */
static bool keeps_kernel(const struct node *node, struct device *device,
                         const struct backend_kernel *known) {
    struct backend_kernel *kernel = NULL;
    return known && !function_code(node->action.kernel.function, device, NULL, &kernel) &&
           kernel == known;
}

static bool is_current(const struct native_graph *native, const struct plan *plan) {
    for (size_t i = 0; i < plan->steps.count; i++) {
        if (keeps_kernel(plan->steps.items[i].node, native->device, native->identities[i].kernel))
            continue;
        struct graph_step step;
        struct step_identity now;
        if (!describe(plan->steps.items[i].node, native->device, &step, &now) ||
            memcmp(&now, &native->identities[i], sizeof now) != 0)
            return false;
    }
    return BACKEND_CALL(native->device->inner, graphs->is_usable, native->inner);
}

/* `edges` has room for one for each step and each wait. */
static void connect(const struct plan *plan, struct graph_step *steps, uint32_t *edges) {
    uint32_t latest[MAX_STRANDS] = {0};
    for (uint32_t i = 0; i < plan->steps.count; i++) {
        const struct plan_step *step = &plan->steps.items[i];
        steps[i].follows = edges;
        if (latest[step->strand]) *edges++ = latest[step->strand] - 1;
        for (uint32_t k = 0; k < step->wait_count; k++)
            *edges++ = plan->waits.items[step->first_wait + k] - 1;
        steps[i].follows_count = (size_t)(edges - steps[i].follows);
        latest[step->strand] = i + 1;
    }
}

static hipError_t create(struct native_graph *native, const struct plan *plan) {
    const size_t count = plan->steps.count;
    if (!native->identities) native->identities = calloc(count, sizeof *native->identities);
    struct graph_step *steps = calloc(count, sizeof *steps);
    uint32_t *edges = calloc(count + plan->waits.count, sizeof *edges);
    hipError_t status = steps && edges && native->identities ? hipSuccess : hipErrorOutOfMemory;
    for (size_t i = 0; i < count && !status; i++)
        if (!describe(plan->steps.items[i].node, native->device, &steps[i], &native->identities[i]))
            status = hipErrorNotSupported;
    if (!status) connect(plan, steps, edges);
    if (!status)
        status = BACKEND_CALL(native->device->inner, graphs->create, steps, count, &native->inner);
    free(steps);
    free(edges);
    return status;
}

static void destroy_inner(struct native_graph *native) {
    if (native->inner) BACKEND_CALL(native->device->inner, graphs->destroy, native->inner);
    native->inner = NULL;
}

static bool is_worth_making(const struct native_graph *native, const struct plan *plan,
                            const struct device *device) {
    /* Making a graph costs several replays, and a try on a busy device may wait a moment. So a
     * graph that changes for each launch is never made, and tries grow rarer. */
    const uint64_t replays = native->replays;
    return device->inner->ops->graphs && !native->declined && replays > 0 &&
           (replays & (replays - 1)) == 0 && plan->steps.count >= FEWEST_STEPS &&
           log_level() != LOG_CALLS;
}

struct backend_graph *native_graph_for_launch(struct native_graph *native, const struct plan *plan,
                                              struct device *device) {
    if (native->inner && native->device != device) return NULL;
    if (!native->inner && is_worth_making(native, plan, device)) {
        native->device = device;
        const hipError_t status = create(native, plan);
        native->declined = status && status != hipErrorNotReady;
    }
    if (native->inner && is_current(native, plan)) return native->inner;
    destroy_inner(native);
    native->replays++;
    return NULL;
}

void native_graph_forget(struct native_graph *native) {
    destroy_inner(native);
    free(native->identities);
    *native = (struct native_graph){0};
}
