/* Turns the work that a capturing stream is given into nodes and edges. */
#ifndef ANYHIP_RUNTIME_GRAPH_CAPTURE_WORK_H
#define ANYHIP_RUNTIME_GRAPH_CAPTURE_WORK_H

#include "runtime/core/capture_hooks.h"

extern const struct capture_hooks graph_capture_hooks;

#endif
