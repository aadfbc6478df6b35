/* The addresses that graphs allocate, and the memory behind them.
 *
 * A node needs its address when it is made. Where the device can reserve addresses without memory,
 * a range is backed only when a launch needs it, and the memory of freed ranges goes to other
 * ranges. All but range_use expects the graphs' lock to be held. */
#ifndef ANYHIP_RUNTIME_GRAPH_RANGE_H
#define ANYHIP_RUNTIME_GRAPH_RANGE_H

#include "runtime/core/marker.h"
#include "runtime/core/submit.h"
#include "runtime/graph/lock.h"

#include <sys/queue.h>

struct graph_block;

struct range {
    char *address;
    size_t bytes;
    struct device *device;
    size_t references;          /* of blocks */
    struct graph_block *newest; /* to which a free node refers; null once that is gone */
    size_t used_bytes;          /* 0 unless the program is using it */
    struct marker *freed;       /* null if no work can be using it after its free */
    bool separable, backed, was_evicted;
    bool lost; /* a reset of the device has taken it */
    bool idle; /* separable, backed and not in use */
    TAILQ_ENTRY(range) of_idle;
    struct deferred_call end;
};

/* The range has one reference. */
hipError_t range_create(struct device *device, size_t bytes, struct range **range);
/* Lets copies and fills reach the first `bytes` of the range. */
void range_expose(const struct range *range, size_t bytes);
/* Drops a reference. The last one gives the range back, once the program has freed it too. */
void range_release(struct range *range);
struct range *range_find(const void *address);

/* Takes the graphs' lock. May wait for launches whose memory it needs. */
hipError_t range_use(struct range *range, size_t bytes);
/* Without the graphs' lock. */
static inline hipError_t range_note_lifetime(const struct range *range, struct stream *stream,
                                             enum lifetime_event event) {
    return stream_note_lifetime(stream, range->device,
                                (struct lifetime_command){event, range->address});
}
/* Takes the marker over, which may be null. The range may be gone afterwards. */
void range_free(struct range *range, struct marker *freed);

/* Takes the memory from freed ranges whose work is done, and returns whether there was any. */
bool ranges_trim(const struct device *device);
/* The bytes in use, and their highest value: a pair for each of HIP's two attributes. */
uint64_t *ranges_counts(const struct device *device);
/* Frees all ranges of an idle device. */
void ranges_reset(struct device *device);

#endif
