/* Deferred release. A retiree is memory, a module or a graph that the program has given up while
 * queued work may still use it. The program's call returns at once, and a later call that finds the
 * work done releases the retiree.
 *
 * Nothing here can fail. Without the memory to note some work, the call waits for that work. */
#ifndef ANYHIP_RUNTIME_CORE_RETIREMENT_H
#define ANYHIP_RUNTIME_CORE_RETIREMENT_H

#include "runtime/core/stream.h"

typedef ARRAY(struct marker *) marker_array;

struct retiree {
    void (*release)(void *argument);
    void *argument;
    size_t argument_bytes; /* if not 0, the argument is copied where it has to outlast `retire` */
    struct device *device; /* a reset of this device releases the retiree; may be null */
    size_t bytes;
    marker_array users; /* the ends of work that may rightly use the retiree */
    /* The ends of other devices' kernels, which reach the retiree only if the program frees too
     * early. Such a kernel may never end, so only a bounded amount is kept for bystanders. */
    marker_array bystanders;
    bool kept_for_ever; /* a host function could neither note a user nor wait for that user */
};

/* Takes the marker over. Accepts null. */
void retiree_add_user(struct retiree *retiree, struct marker *end);
/* These add the end of the stream's unfinished work, to the users or to the bystanders. */
void retiree_add_stream(struct retiree *retiree, struct stream *stream);
void retiree_add_bystander(struct retiree *retiree, struct stream *stream);

/* Takes the markers over. If all have been reached, the release happens at once. */
void retire(struct retiree retiree);

/* Releases some retirees whose work is done. The cost does not grow with the number of others. */
void retirees_release_some(void);
/* Releases every retiree that has no users, and returns whether there was any. */
bool retirees_release_unused(void);
/* Before the reset of an idle device: releases the device's retirees, and drops its markers. */
void retirees_reset(struct device *device);

#endif
