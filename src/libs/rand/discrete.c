/* The order of each sum and of each pairing decides which value a word draws, and is rocRAND's. */
#include "libs/rand/discrete.h"

#include <rocrand/rocrand.h>

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void normalize(double *weights, unsigned size) {
    double sum = 0;
    for (unsigned i = 0; i < size; i++) sum += weights[i];
    for (unsigned i = 0; i < size; i++) weights[i] /= sum;
}

static void accumulate(double *weights, unsigned size) {
    for (unsigned i = 1; i < size; i++) weights[i] += weights[i - 1];
}

/* Vose's alias method, which turns the weights into thresholds. The light values are stacked from
 * the front of `stacks`, and the heavy ones from its back. */
static void pair_up(double *weights, unsigned *aliases, unsigned *stacks, unsigned size) {
    double average = 1.0 / size;
    unsigned light_end = 0, heavy_top = size;
    for (unsigned i = 0; i < size; i++) {
        stacks[weights[i] >= average ? --heavy_top : light_end++] = i;
        aliases[i] = 0;
    }
    while (light_end && heavy_top < size) {
        unsigned light = stacks[--light_end], heavy = stacks[heavy_top++];
        weights[heavy] = weights[heavy] + weights[light] - average;
        weights[light] *= size;
        aliases[light] = heavy;
        stacks[weights[heavy] >= average ? --heavy_top : light_end++] = heavy;
    }
    while (light_end) weights[stacks[--light_end]] = 1;
    while (heavy_top < size) weights[stacks[heavy_top++]] = 1;
}

static double poisson_probability(double lambda, double value) {
    int sign;
    return exp(value * log(lambda) - lgamma_r(value + 1, &sign) - lambda);
}

/* The values around lambda whose probability counts. Returns how many. */
static unsigned poisson_range(double lambda, unsigned *first) {
    const double negligible = 1e-12;
    unsigned last = *first = (unsigned)lambda;
    while (*first && poisson_probability(lambda, *first - 1) >= negligible) --*first;
    while (last < UINT_MAX && poisson_probability(lambda, last + 1) >= negligible) last++;
    return last - *first + 1;
}

static void poisson_weights(double lambda, unsigned first, unsigned size, double *weights) {
    for (unsigned i = 0; i < size; i++) weights[i] = poisson_probability(lambda, first + i);
}

void poisson_table_fill(struct poisson_table *table, double lambda, bool cumulative) {
    table->lambda = lambda;
    table->size = poisson_range(lambda, &table->first_value);
    assert(table->size <= POISSON_TABLE_ENTRIES);
    poisson_weights(lambda, table->first_value, table->size, table->thresholds);
    normalize(table->thresholds, table->size);
    unsigned stacks[POISSON_TABLE_ENTRIES];
    if (cumulative)
        accumulate(table->thresholds, table->size);
    else
        pair_up(table->thresholds, table->aliases, stacks, table->size);
}

typedef struct rocrand_discrete_distribution_st distribution_head;

/* The arrays follow the head, in one allocation. */
static distribution_head head_at(void *base, unsigned size, unsigned offset) {
    distribution_head head = {.size = size, .offset = offset};
    head.probability = (double *)((distribution_head *)base + 1);
    head.cdf = head.probability + size;
    head.alias = (unsigned *)(head.cdf + size);
    return head;
}

static rocrand_status create_on_device(const double *weights, unsigned size, unsigned offset,
                                       rocrand_discrete_distribution *distribution) {
    size_t bytes = sizeof(distribution_head) + size * (2 * sizeof(double) + sizeof(unsigned));
    distribution_head *image = malloc(bytes + size * sizeof(unsigned));
    void *on_device = NULL;
    if (!image || hipMalloc(&on_device, bytes)) {
        free(image);
        return ROCRAND_STATUS_ALLOCATION_FAILED;
    }
    distribution_head here = head_at(image, size, offset);
    memcpy(here.probability, weights, size * sizeof *weights);
    normalize(here.probability, size);
    memcpy(here.cdf, here.probability, size * sizeof *weights);
    accumulate(here.cdf, size);
    pair_up(here.probability, here.alias, here.alias + size, size);
    *image = head_at(on_device, size, offset);
    hipError_t error = hipMemcpy(on_device, image, bytes, hipMemcpyHostToDevice);
    free(image);
    if (error)
        (void)hipFree(on_device);
    else
        *distribution = on_device;
    if (error == hipErrorOutOfMemory) return ROCRAND_STATUS_ALLOCATION_FAILED;
    return error ? ROCRAND_STATUS_INTERNAL_ERROR : ROCRAND_STATUS_SUCCESS;
}

rocrand_status rocrand_create_discrete_distribution(const double *probabilities, unsigned size,
                                                    unsigned offset,
                                                    rocrand_discrete_distribution *distribution) {
    if (!distribution || !probabilities || !size) return ROCRAND_STATUS_OUT_OF_RANGE;
    return create_on_device(probabilities, size, offset, distribution);
}

rocrand_status rocrand_create_poisson_distribution(double lambda,
                                                   rocrand_discrete_distribution *distribution) {
    if (!distribution || !(lambda > 0 && lambda <= UINT_MAX)) return ROCRAND_STATUS_OUT_OF_RANGE;
    unsigned first, size = poisson_range(lambda, &first);
    double *weights = malloc(size * sizeof *weights);
    if (!weights) return ROCRAND_STATUS_ALLOCATION_FAILED;
    poisson_weights(lambda, first, size, weights);
    rocrand_status status = create_on_device(weights, size, first, distribution);
    free(weights);
    return status;
}

rocrand_status rocrand_destroy_discrete_distribution(rocrand_discrete_distribution distribution) {
    if (!distribution) return ROCRAND_STATUS_OUT_OF_RANGE;
    return hipFree(distribution) ? ROCRAND_STATUS_INTERNAL_ERROR : ROCRAND_STATUS_SUCCESS;
}
