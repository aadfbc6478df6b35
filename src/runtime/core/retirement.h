/* Deferred release. A retiree is memory, a module or a graph that the program has given up while
 * queued work may still use it. The program's call returns at once, and a later call that finds the
 * work done releases the retiree. */
#ifndef ANYHIP_RUNTIME_CORE_RETIREMENT_H
#define ANYHIP_RUNTIME_CORE_RETIREMENT_H

#include "runtime/core/stream.h"

typedef ARRAY(struct marker *) marker_array;

struct retiree {
    void (*release)(void *argument);
    void *argument;
    struct device *device; /* a reset of this device releases the retiree; may be null */
    size_t bytes;
    marker_array users; /* the ends of work that may rightly use the retiree */
    /* The ends of other devices' kernels, which reach the retiree only if the program frees too
     * early. Such a kernel may never end, so only a bounded amount is kept for bystanders. */
    marker_array bystanders;
};

/* These add the ends of the unfinished work of a stream, or of all streams of a device. */
void markers_add_stream(marker_array *markers, struct stream *stream);
void markers_add_device(marker_array *markers, struct device *device);

/* Takes the markers over. If all have been reached, the release happens at once. */
void retire(struct retiree retiree);

/* Releases some retirees whose work is done. The cost does not grow with the number of others. */
void retirees_release_some(void);
/* Releases every retiree that has no users, and returns whether there was any. */
bool retirees_release_unused(void);
/* Before the reset of an idle device: releases the device's retirees, and drops its markers. */
void retirees_reset(struct device *device);

#endif
