#include "hal/nvidia/queues/graph.h"

#include "contract/ptx_abi.h"
#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/context/storage.h"
#include "hal/nvidia/kernels/unit.h"
#include "hal/nvidia/queues/launch.h"
#include "hal/nvidia/queues/transfer.h"

#include <stdlib.h>
#include <string.h>

struct bank_user {
    struct gpu_constants *constants;
    struct gpu_bank *bank;
};

struct gpu_graph {
    struct gpu *gpu;
    cu_exec exec;
    size_t steps;
    /* Refreshed before the graph starts, which is right while none of its steps writes a constant.
     */
    ARRAY(struct bank_user) banks;
    atomic_uint references;
    struct gpu_leftover leftover;
};

static struct gpu_graph *graph_of(struct backend_graph *graph) { return (struct gpu_graph *)graph; }

/* ---- Building */

/* Where the driver is to put a node. */
struct place {
    cu_node *node;
    cu_graph graph;
    const cu_node *follows;
    size_t count;
};

static bool note_bank(struct gpu_graph *graph, struct gpu_kernel *kernel, struct gpu_unit *unit) {
    if (!unit->bank.refresh) return true;
    ARRAY_FOR_EACH (user, &graph->banks)
        if (user->bank == &unit->bank) return true;
    return ARRAY_TRY_PUSH(&graph->banks,
                          ((struct bank_user){&kernel->segment->constants, &unit->bank}));
}

static int add_launch(struct gpu_graph *graph, const struct launch_command *launch,
                      struct place at) {
    struct gpu_kernel *kernel = (struct gpu_kernel *)launch->kernel;
    /* The one needs a stream's workspace, and the other may need a larger stack later. */
    if (launch->cooperative || kernel->has_open_stack) return DRIVER_NOT_SUPPORTED;
    const uint32_t *block = launch->block;
    struct gpu_unit *unit = gpu_unit_find(kernel, block[0] * block[1] * block[2]);
    if (!unit) return DRIVER_NOT_READY;
    if (!note_bank(graph, kernel, unit)) return DRIVER_NO_HOST_MEMORY;
    struct cu_kernel_node node = {
        .function = unit->function,
        .shared_bytes = kernel->reserved_bytes + launch->dynamic_shared_bytes,
        .parameters =
            (void **)calloc(kernel->entry->argument_count + PTX_HIDDEN_PARAMETERS, sizeof(void *))};
    if (!node.parameters) return DRIVER_NO_HOST_MEMORY;
    memcpy(node.grid, launch->grid, sizeof node.grid);
    memcpy(node.block, block, sizeof node.block);
    struct kernel_start start = {launch, kernel, .workspace = NULL};
    gpu_list_parameters(&start, node.parameters);
    const int status = driver.graph_add_kernel(at.node, at.graph, at.follows, at.count, &node);
    free((void *)node.parameters);
    return status;
}

static int add_copy(const struct gpu *gpu, const struct copy_command *copy, struct place at) {
    struct cu_box_copy box;
    if ((gpu_is_on_host(copy->to.kind) && gpu_is_on_host(copy->from.kind)) ||
        gpu_constants_contain(copy->to.address) || !gpu_copy_as_box(copy, &box))
        return DRIVER_NOT_SUPPORTED;
    return driver.graph_add_copy(at.node, at.graph, at.follows, at.count, &box,
                                 gpu->primary.context);
}

static int add_fill(const struct gpu *gpu, const struct fill_command *fill, struct place at) {
    if (fill->depth != 1 || gpu_constants_contain(fill->to.address)) return DRIVER_NOT_SUPPORTED;
    const struct cu_fill_node node = {.to = fill->to.address,
                                      .row_pitch = fill->to.row_pitch,
                                      .pattern =
                                          fill->pattern & (~0U >> (32 - 8 * fill->pattern_bytes)),
                                      .pattern_bytes = fill->pattern_bytes,
                                      .patterns_per_row = fill->width / fill->pattern_bytes,
                                      .rows = fill->height};
    return driver.graph_add_fill(at.node, at.graph, at.follows, at.count, &node,
                                 gpu->primary.context);
}

static int add_step(struct gpu_graph *graph, const struct graph_step *step, struct place at) {
    if (step->is_empty) return driver.graph_add_empty(at.node, at.graph, at.follows, at.count);
    switch (step->command.kind) {
    case COMMAND_LAUNCH: return add_launch(graph, &step->command.launch, at);
    case COMMAND_COPY: return add_copy(graph->gpu, &step->command.copy, at);
    case COMMAND_FILL: return add_fill(graph->gpu, &step->command.fill, at);
    default: return DRIVER_NOT_SUPPORTED;
    }
}

static int add_steps(struct gpu_graph *graph, cu_graph draft, const struct graph_step *steps) {
    cu_node *nodes = (cu_node *)calloc(2 * graph->steps, sizeof *nodes);
    if (!nodes) return DRIVER_NO_HOST_MEMORY;
    cu_node *follows = nodes + graph->steps;
    int status = DRIVER_OK;
    for (size_t i = 0; i < graph->steps && status == DRIVER_OK; i++) {
        const size_t count = steps[i].follows_count;
        for (size_t k = 0; k < count; k++) follows[k] = nodes[steps[i].follows[k]];
        status = add_step(graph, &steps[i],
                          (struct place){&nodes[i], draft, count ? follows : NULL, count});
    }
    free((void *)nodes);
    return status;
}

/* The driver makes streams and allocates for a graph, so this too needs an idle GPU. */
static int instantiate(struct gpu_graph *graph, cu_graph draft) {
    struct gpu *gpu = graph->gpu;
    if (!gpu_pause(gpu, GPU_PATIENCE_CALLER_MS)) return DRIVER_NOT_READY;
    int status = driver.exec_create(&graph->exec, draft, 0);
    if (status == DRIVER_OK) status = driver.exec_upload(graph->exec, gpu->primary.stream);
    if (status == DRIVER_OK) status = driver.stream_synchronize(gpu->primary.stream);
    gpu_resume(gpu);
    return status;
}

static int build(struct gpu_graph *graph, const struct graph_step *steps) {
    cu_graph draft = NULL;
    int status = driver.graph_create(&draft, 0);
    if (status != DRIVER_OK) return status;
    status = add_steps(graph, draft, steps);
    if (status == DRIVER_OK) status = instantiate(graph, draft);
    (void)driver.graph_destroy(draft);
    return status;
}

/* ---- Life cycle */

static void free_graph(void *object) {
    struct gpu_graph *graph = object;
    if (graph->exec) (void)driver.exec_destroy(graph->exec);
    ARRAY_FREE(&graph->banks);
    free(graph);
}

void gpu_graph_retain(struct backend_graph *graph) { graph_of(graph)->references++; }

void gpu_graph_release(struct backend_graph *graph) {
    struct gpu_graph *own = graph_of(graph);
    if (--own->references > 0) return;
    if (own->exec)
        gpu_leave_over(own->gpu, free_graph, &own->leftover);
    else
        free_graph(own);
}

static hipError_t create(struct backend_device *device, const struct graph_step *steps,
                         size_t count, struct backend_graph **made) {
    struct gpu_graph *graph = malloc(sizeof *graph);
    if (!graph) return hipErrorOutOfMemory;
    *graph = (struct gpu_graph){gpu_of(device), .steps = count, .references = 1,
                                .leftover.object = graph};
    GPU_VISIT visit = gpu_enter(graph->gpu);
    const int status = visit.status == DRIVER_OK ? build(graph, steps) : visit.status;
    if (status == DRIVER_OK)
        *made = (struct backend_graph *)graph;
    else
        gpu_graph_release((struct backend_graph *)graph);
    return gpu_result(gpu_of(device), status);
}

static bool is_usable(struct backend_device *device, struct backend_graph *graph) {
    (void)device;
    ARRAY_FOR_EACH (user, &graph_of(graph)->banks)
        if (user->constants->exposed) return false;
    return true;
}

static void destroy(struct backend_device *device, struct backend_graph *graph) {
    (void)device;
    gpu_graph_release(graph);
}

const struct graph_ops gpu_graphs = {create, is_usable, destroy};

int gpu_graph_launch(struct backend_graph *graph, struct gpu_stream *stream) {
    const struct gpu_graph *own = graph_of(graph);
    int status = DRIVER_OK;
    stream->weight += (unsigned)(own->steps + own->banks.count);
    gpu_stream_begin_start(stream);
    ARRAY_FOR_EACH (user, &own->banks)
        if (status == DRIVER_OK)
            status = gpu_constants_refresh_if_stale(user->constants, user->bank, stream);
    if (status == DRIVER_OK) status = driver.exec_launch(own->exec, stream->handle);
    if (status == DRIVER_OK) gpu_trail_note_unmarked(stream->trail, GPU_GRAPH_WORK);
    gpu_stream_end_start(stream);
    return status;
}
