#include "runtime/module/launch_facts.h"

#include "runtime/memory/allocation.h"

#include <string.h>

/* Any other memory may be visible at a second address, or change under the host's hands. */
enum { PLAIN_ORIGINS = ORIGIN_DEVICE | ORIGIN_POOL | ORIGIN_MANAGED };

struct target {
    size_t item;
    uintptr_t address, base, end;
};

/* A pointer to the start of one allocation may also be the end of the one before. */
static bool are_apart(const struct target *one, const struct target *other) {
    return one->base != other->base && one->address != other->end && other->address != one->end;
}

static void relate(struct launch_facts *facts, const struct target *targets, size_t newest) {
    for (size_t i = 0; i < newest; i++) {
        if (!are_apart(&targets[i], &targets[newest])) continue;
        facts->values[targets[i].item] |= (uint64_t)1 << targets[newest].item;
        facts->values[targets[newest].item] |= (uint64_t)1 << targets[i].item;
    }
}

void launch_facts_find(const struct manifest_kernel *kernel, const struct launch_command *launch,
                       struct launch_facts *facts) {
    const size_t count = FACT_FIRST_PARAMETER + kernel->parameter_count;
    *facts = (struct launch_facts){.known = (uint32_t)(((uint64_t)1 << count) - 1)};
    for (size_t axis = 0; axis < FACT_BLOCK; axis++) {
        facts->values[FACT_GRID + axis] = launch->grid[axis];
        facts->values[FACT_BLOCK + axis] = launch->block[axis];
    }
    struct target targets[FACT_ITEMS];
    size_t target_count = 0;
    for (size_t item = FACT_FIRST_PARAMETER; item < count; item++) {
        const struct manifest_parameter *parameter =
            &kernel->parameters[item - FACT_FIRST_PARAMETER];
        uint64_t value = 0;
        memcpy(&value, (const char *)launch->arguments + parameter->offset, parameter->size);
        facts->values[item] = value;
        if (!parameter->is_pointer) continue;
        facts->pointers |= UINT32_C(1) << item;
        facts->values[item] = value % FACT_POINTER_ALIGNMENT ? 0 : FACT_ALIGNED;
        struct allocation found;
        if (!value || !allocation_find((void *)value, &found) || !(found.origin & PLAIN_ORIGINS))
            continue;
        const uintptr_t base = (uintptr_t)found.base;
        targets[target_count] = (struct target){item, value, base, base + found.bytes};
        relate(facts, targets, target_count++);
    }
}
