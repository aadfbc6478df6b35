/* Graphs as programs build them. Every function here but child_action expects the graphs' lock. */
#ifndef ANYHIP_RUNTIME_GRAPH_GRAPH_H
#define ANYHIP_RUNTIME_GRAPH_GRAPH_H

#include "base/map.h"
#include "runtime/graph/action.h"
#include "runtime/graph/user_object.h"

#include <sys/queue.h>

typedef ARRAY(struct node *) node_array;

struct edge {
    struct node *from, *to;
    TAILQ_ENTRY(edge) of_from, of_to;
    bool chosen; /* only while a list of edges to remove is checked */
};

struct node {
    struct object object;
    struct graph *graph;
    TAILQ_ENTRY(node) of_graph;
    struct action action;
    TAILQ_HEAD(, edge) before, after; /* in the order in which they were added */
    size_t before_count, after_count;
    hipGraphNode_t original; /* the node of which this one is a copy */
    size_t position;         /* in the latest graph_sort */
    uint64_t search;         /* the latest search that came here */
    bool disabled;           /* only in an executable graph */
    bool unjoined;           /* captured in a forked stream that has not come back yet */
};

struct graph {
    struct object object;
    TAILQ_HEAD(, node) nodes; /* in the order in which they were added */
    size_t node_count;
    struct map edges;  /* by their two ends */
    struct map copies; /* from the handle of an original to its copy here */
    node_array order;  /* as of the latest graph_sort */
    struct user_references user_objects;
    struct map spare_sizes;  /* sizes of freed memory that a later node could reuse */
    size_t search_credit;    /* nodes that searches for such memory may still visit */
    hipGraphExec_t instance; /* the latest executable graph made from this one */
    /* The program may not destroy a graph that is borrowed or is being captured. */
    bool borrowed;                                  /* belongs to a node or an executable graph */
    void (*end_capture)(const struct graph *graph); /* set while a capture adds to it */
};

#define FOR_EACH_NODE(each, graph)                                                                 \
    for (struct node * (each) = TAILQ_FIRST(&(graph)->nodes); each;                                \
         (each) = TAILQ_NEXT(each, of_graph))
#define FOR_EACH_EDGE_TO(each, node)                                                               \
    for (struct edge * (each) = TAILQ_FIRST(&(node)->before); each;                                \
         (each) = TAILQ_NEXT(each, of_to))
#define FOR_EACH_EDGE_FROM(each, node)                                                             \
    for (struct edge * (each) = TAILQ_FIRST(&(node)->after); each;                                 \
         (each) = TAILQ_NEXT(each, of_from))

/* Null unless the handle is valid. */
struct graph *graph_find(hipGraph_t handle);
struct node *node_find(hipGraphNode_t handle);
struct node *node_find_in(const struct graph *graph, hipGraphNode_t handle);

/* These give null, and those below false or a refused action, if there is no memory. */
struct graph *graph_create(void);
/* The copy is `borrowed`. */
struct graph *graph_copy(const struct graph *graph);
void graph_destroy(struct graph *graph);
bool graph_has_memory_nodes(const struct graph *graph);

/* Whether these are different nodes of the graph. */
bool graph_holds_each_once(const struct graph *graph, const hipGraphNode_t *handles, size_t count);

/* A search meets each node once: node_visit is true only the first time. */
uint64_t nodes_begin_search(void);
static inline bool node_visit(struct node *node, uint64_t search) {
    bool first = node->search != search;
    node->search = search;
    return first;
}

void node_destroy(struct node *node);
/* Takes the action over. A kernel keeps its attributes. */
void node_replace_action(struct node *node, struct action action);

/* Null if there is none. */
struct edge *edge_between(const struct node *from, const struct node *to);
MUST_CHECK bool nodes_link(struct node *from, struct node *to);
void nodes_unlink(struct node *from, struct node *to);

/* Lists the nodes in topological order, in `order`. The nodes in and after a cycle are
 * missing. Graphs that were built alike give the same order. */
MUST_CHECK bool graph_sort(struct graph *graph);

/* Copies the child. Takes the graphs' lock itself. */
struct action child_action(hipGraph_t child);
struct action action_copy(const struct action *action);
void action_free(struct action *action);

/* Takes the action over, also when it gives null. The node has no edges and no memory yet: see
 * graph_add. */
struct node *node_create(struct graph *graph, struct action action);

#endif
