#include "code/host.h"

#include "contract/host_processor.h"

#include <cpuid.h>

const char *host_offers(unsigned level) {
    __builtin_cpu_init();
    const bool offered[] = {__builtin_cpu_supports("x86-64-v4"),
                            __builtin_cpu_supports("x86-64-v3"), true};
    return offered[level] ? host_processor.isas[level] : NULL;
}

struct hash host_add_model(struct hash hash) {
    unsigned vendor[4];
    unsigned model[4];
    __cpuid(0, vendor[0], vendor[1], vendor[2], vendor[3]);
    __cpuid(1, model[0], model[1], model[2], model[3]);
    return hash_add(hash_add(hash, vendor, sizeof vendor), model, sizeof model[0]);
}
