#include "runtime/graph/dot.h"

#include "base/file.h"
#include "runtime/graph/block.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/lock.h"

static const struct {
    const char *name;
    unsigned flag; /* that asks for the node's parameters */
} types[hipGraphNodeTypeCount] = {
    [hipGraphNodeTypeKernel] = {"KERNEL", hipGraphDebugDotFlagsKernelNodeParams},
    [hipGraphNodeTypeMemcpy] = {"MEMCPY", hipGraphDebugDotFlagsMemcpyNodeParams},
    [hipGraphNodeTypeMemset] = {"MEMSET", hipGraphDebugDotFlagsMemsetNodeParams},
    [hipGraphNodeTypeHost] = {"HOST", hipGraphDebugDotFlagsHostNodeParams},
    [hipGraphNodeTypeGraph] = {"GRAPH", 0},
    [hipGraphNodeTypeEmpty] = {"EMPTY", 0},
    [hipGraphNodeTypeWaitEvent] = {"EVENT_WAIT", hipGraphDebugDotFlagsEventNodeParams},
    [hipGraphNodeTypeEventRecord] = {"EVENT_RECORD", hipGraphDebugDotFlagsEventNodeParams},
    [hipGraphNodeTypeMemAlloc] = {"MEM_ALLOC", 0},
    [hipGraphNodeTypeMemFree] = {"MEM_FREE", 0},
    [hipGraphNodeTypeBatchMemOp] = {"BATCH_MEM_OP", 0},
};

struct printer {
    struct text text;
    unsigned flags;
    unsigned graph_count;
};

static bool wants(const struct printer *printer, unsigned flag) {
    return printer->flags & (flag | hipGraphDebugDotFlagsVerbose);
}

static void print_direction(struct text *text, const hipMemcpy3DParms *copy) {
    bool both = copy->kind == hipMemcpyHostToHost;
    char from = both || copy->kind == hipMemcpyHostToDevice ? 'H' : 'D';
    char to = both || copy->kind == hipMemcpyDeviceToHost ? 'H' : 'D';
    if (copy->kind != hipMemcpyDefault)
        text_try_format(text, "\\n%cto%c", copy->srcArray ? 'A' : from, copy->dstArray ? 'A' : to);
}

static void print_parameters(struct text *text, const struct action *action) {
    const struct launch_shape *shape = &action->kernel.shape;
    const struct transfer *transfer = &action->transfer.transfer;
    switch (action->type) {
    case hipGraphNodeTypeKernel:
        text_try_format(text, "\\ngrid (%u, %u, %u), block (%u, %u, %u), %zu shared bytes",
                        shape->grid.x, shape->grid.y, shape->grid.z, shape->block.x, shape->block.y,
                        shape->block.z, shape->shared_bytes);
        break;
    case hipGraphNodeTypeMemcpy:
    case hipGraphNodeTypeMemset:
        text_try_format(text, "\\n%zu x %zu x %zu bytes to %p", transfer->extent.width,
                        transfer->extent.height, transfer->extent.depth,
                        (void *)transfer->to.address);
        if (transfer->pattern_bytes)
            text_try_format(text, "\\nvalue %#x", transfer->pattern);
        else
            text_try_format(text, "\\nfrom %p", (void *)transfer->from.address);
        break;
    case hipGraphNodeTypeHost:
        text_try_format(text, "\\nargument %p", action->host.userData);
        break;
    case hipGraphNodeTypeWaitEvent:
    case hipGraphNodeTypeEventRecord:
        text_try_format(text, "\\nevent %p", (void *)action->event);
        break;
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree:
        text_try_format(text, "\\n%zu bytes at %p", action->block->parameters.bytesize,
                        action->block->parameters.dptr);
        break;
    default: break;
    }
}

static void print_label(struct printer *printer, const struct node *node) {
    struct text *text = &printer->text;
    const struct action *action = &node->action;
    text_try_append(text, types[action->type].name);
    if (action->type == hipGraphNodeTypeKernel)
        text_try_format(text, "\\n%s", action->kernel.function->kernel->name);
    if (action->type == hipGraphNodeTypeMemcpy) print_direction(text, &action->transfer.copy);
    if (wants(printer, types[action->type].flag)) print_parameters(text, action);
    if (action->type == hipGraphNodeTypeKernel &&
        wants(printer, hipGraphDebugDotFlagsKernelNodeAttributes))
        text_try_format(text, "\\ncooperative %d, priority %d",
                        action->kernel.attributes.cooperative, action->kernel.attributes.priority);
    if (wants(printer, hipGraphDebugDotFlagsHandles))
        text_try_format(text, "\\nhandle %p", node->object.handle);
}

/* Each child is a box within its parent's. */
static void print_graph(struct printer *printer, const struct graph *graph) {
    struct text *text = &printer->text;
    unsigned number = printer->graph_count++;
    text_try_format(text, "subgraph cluster_%u {\nlabel=\"graph %u\";\n", number, number);
    size_t count = 0;
    FOR_EACH_NODE (node, graph) {
        node->position = count++;
        text_try_format(text, "node_%u_%zu [label=\"", number, node->position);
        print_label(printer, node);
        if (node->action.type == hipGraphNodeTypeGraph)
            text_try_format(text, "\\ngraph %u", printer->graph_count);
        text_try_append(text, "\"];\n");
        if (node->action.type == hipGraphNodeTypeGraph) print_graph(printer, node->action.child);
    }
    FOR_EACH_NODE (node, graph)
        FOR_EACH_EDGE_FROM (edge, node)
            text_try_format(text, "node_%u_%zu -> node_%u_%zu;\n", number, node->position, number,
                            edge->to->position);
    text_try_append(text, "}\n");
}

static hipError_t print(struct printer *printer, const struct graph *graph) {
    if (!graph) return hipErrorInvalidValue;
    text_try_append(&printer->text, "digraph {\nnode [shape=box];\n");
    print_graph(printer, graph);
    text_try_append(&printer->text, "}\n");
    return printer->text.failed ? hipErrorOutOfMemory : hipSuccess;
}

hipError_t graph_write_dot(hipGraph_t graph, const char *path, unsigned flags) {
    struct printer printer = {.flags = flags};
    hipError_t status =
        path ? WITH_GRAPHS_LOCKED(print(&printer, graph_find(graph))) : hipErrorInvalidValue;
    if (!status && !file_write(path, printer.text.data, printer.text.length, 0666))
        status = hipErrorOperatingSystem;
    text_free(&printer.text);
    return status;
}
