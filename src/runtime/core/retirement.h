/* What the program has given up while work may still be using it, and no call is to wait for that.
 *
 * It is released by a later call that finds the work done. */
#ifndef ANYHIP_RUNTIME_CORE_RETIREMENT_H
#define ANYHIP_RUNTIME_CORE_RETIREMENT_H

#include "runtime/core/stream.h"

typedef ARRAY(struct marker *) marker_array;

struct retiree {
    void (*release)(void *argument);
    void *argument;
    struct device *device; /* whose reset ends it; may be null */
    size_t bytes;
    marker_array users; /* the ends of work that has a right to it */
    /* The ends of kernels that could reach it, in a program that frees too early. They may never
     * come, so only a bounded amount is kept for them. */
    marker_array bystanders;
};

/* These add the ends of the unfinished work of a stream, or of all streams of a device. */
void markers_add_stream(marker_array *markers, struct stream *stream);
void markers_add_device(marker_array *markers, struct device *device);

/* Takes the markers over. If all have been reached, the release happens at once. */
void retire(struct retiree retiree);

/* Releases some of what is due, at a cost that does not grow with what is not. */
void retirees_release_some(void);
/* Releases all that has no users, and returns whether there was any. */
bool retirees_release_unused(void);
/* Before the reset of an idle device: releases what is the device's, and drops its markers. */
void retirees_reset(struct device *device);

#endif
