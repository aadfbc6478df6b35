/* A batch gives attributes or locations for runs of its items. `starts` has each run's first item.
 */
#ifndef ANYHIP_RUNTIME_MEMORY_BATCH_RUNS_H
#define ANYHIP_RUNTIME_MEMORY_BATCH_RUNS_H

#include <stdbool.h>
#include <stddef.h>

static inline bool batch_runs_are_valid(const size_t *starts, size_t runs, size_t items) {
    if (!starts || !runs || runs > items || starts[0] != 0) return false;
    for (size_t i = 1; i < runs; i++)
        if (starts[i] <= starts[i - 1] || starts[i] >= items) return false;
    return true;
}

static inline size_t batch_run_of(const size_t *starts, size_t runs, size_t item) {
    size_t low = 0;
    for (size_t high = runs; high - low > 1;) {
        size_t middle = low + ((high - low) / 2);
        *(starts[middle] <= item ? &low : &high) = middle;
    }
    return low;
}

#endif
