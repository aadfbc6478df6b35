/* Builds a program from several generated kernels, and compares what each gives where it runs. */
#ifndef ANYHIP_TESTS_FUZZ_BATCH_H
#define ANYHIP_TESTS_FUZZ_BATCH_H

#include "contract/host_processor.h"
#include "fuzz/generator/generator.h"

/* All are compared with the host, or for an inexact kernel with the scalar engine. From
 * ON_SIMD on there is one for each of host_processor.isas. */
enum place { ON_HOST, ON_SCALAR, ON_SIMD, ON_NVIDIA = ON_SIMD + HOST_MAX_ISAS, PLACE_COUNT };
const char *place_name(enum place place);

struct setup {
    const char *folder; /* for the sources, the program and the kernel cache */
    bool lockstep;      /* kernels whose lanes meet through memory */
    bool places[PLACE_COUNT];
    const char *hipcc;
    string_array hipcc_flags;
};

struct batch {
    const struct setup *setup;
    ARRAY(struct generated) kernels;
    struct text digests; /* of the host's results, if the batch was saved */
};

enum fault { FAULT_NONE, FAULT_DIFFERS, FAULT_FELL_BACK, FAULT_FAILED, FAULT_HUNG };

struct verdict {
    enum fault fault;
    enum place place;
    struct text details;
};

void batch_add(struct batch *batch, const struct recipe *recipe);
/* The first writes kernels.hip into the folder, and the second also builds `program` from it. Both
 * print why they fail. */
bool batch_write_source(const struct batch *batch);
bool batch_build(const struct batch *batch);
/* Leaves only what judging needs in the folder of a built batch: the program, without the host's
 * build, and digests of the host's results. These two also print why they fail. */
bool batch_save(const struct batch *batch);
/* In place of batch_build, for the same kernels as were saved. */
bool batch_load(struct batch *batch);
/* The first fault of one kernel. The caller frees the details. */
struct verdict batch_judge(const struct batch *batch, size_t index);
void batch_free(struct batch *batch);

#endif
