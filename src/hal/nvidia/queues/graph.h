/* The driver's graphs. Their kernels leave no marks for blame.h, which would slow short ones. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_GRAPH_H
#define ANYHIP_HAL_NVIDIA_QUEUES_GRAPH_H

#include "hal/nvidia/context/stream.h"

extern const struct graph_ops gpu_graphs;

/* For a backlog, which may hold a graph that the runtime has destroyed. */
void gpu_graph_retain(struct backend_graph *graph);
void gpu_graph_release(struct backend_graph *graph);

/* The caller has entered the primary context. Returns a driver status. */
int gpu_graph_launch(struct backend_graph *graph, struct gpu_stream *stream);

#endif
