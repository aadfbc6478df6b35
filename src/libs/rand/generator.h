/* A generator and its settings. As in ROCm, one thread at a time may use a generator. */
#ifndef ANYHIP_LIBS_RAND_GENERATOR_H
#define ANYHIP_LIBS_RAND_GENERATOR_H

#include "libs/rand/discrete.h"
#include "libs/rand/job.h"
#include "libs/rand/memory.h"

enum rand_runner { RAND_BY_DEVICE, RAND_BY_HOST_IN_STREAM, RAND_BY_CALLER };

struct rocrand_generator_base_type {
    enum rand_engine engine;
    struct rand_engine_facts facts;
    bool scrambled;
    enum rand_runner runner;
    hipStream_t stream;
    unsigned dimensions;
    struct rand_seed seed;
    struct rand_progress progress;
    struct poisson_table poisson; /* for the last lambda */
    /* The states, a copy of `poisson`, and the constants. Null until a job needs one of them. */
    struct rand_memory *memory;
    size_t uploaded_constants; /* bytes */
};

#endif
