/* A graph in Graphviz's language. */
#ifndef ANYHIP_RUNTIME_GRAPH_DOT_H
#define ANYHIP_RUNTIME_GRAPH_DOT_H

#include <hip/hip_runtime_api.h>

/* `flags` are hipGraphDebugDotFlags. */
hipError_t graph_write_dot(hipGraph_t graph, const char *path, unsigned flags);

#endif
