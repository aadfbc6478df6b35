/* Runs a transform on a made-up signal, and compares the result with the defining sum. */
#ifndef ANYHIP_TESTS_HIPFFT_EXAMPLE_H
#define ANYHIP_TESTS_HIPFFT_EXAMPLE_H

#include "harness/test.h"

#include <stddef.h>

/* In the order of rocfft_transform_type. */
enum way { FORWARD, BACKWARD, FROM_REAL, TO_REAL, WAYS };

/* The fastest axis is first, and the batch is last. */
enum { BATCH = 3, AXES };

/* In elements. The two planes of planar data have `offset` and twice `offset`. */
struct placing {
    size_t strides[AXES], offset;
    bool planar;
};

struct example {
    enum way way;
    bool is_double, in_place;
    int rank;
    size_t lengths[AXES]; /* 0 counts as 1 */
    double scale;         /* 0 counts as 1 */
    struct placing in, out;
};

/* Gives both sides the layout that a plan has by default. */
void example_pack(struct example *example);

/* `run` gets the device's buffers, and returns a status. Bytes between results must not change. */
void example_check(const struct example *example,
                   int (*run)(const struct example *example, void *in[2], void *out[2]));

#endif
