#include "contract/architecture.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* In the order of their bits. */
static const char *const feature_names[] = {":sramecc+", ":sramecc-", ":xnack+", ":xnack-"};

enum { ON_BITS = SRAMECC_ON | XNACK_ON };

static uint32_t opposites(uint32_t features) {
    return (features & ON_BITS) << 1 | (features >> 1 & ON_BITS);
}

static const char *parse_features(const char *rest, uint32_t *features) {
    while (*rest) {
        unsigned i = 0;
        while (i < COUNT_OF(feature_names) && !string_starts_with(rest, feature_names[i])) i++;
        if (i == COUNT_OF(feature_names))
            return "the features are :sramecc+, :sramecc-, :xnack+ and :xnack-";
        if ((*features | opposites(*features)) & 1U << i) return "it names a feature twice";
        *features |= 1U << i;
        rest += strlen(feature_names[i]);
    }
    return NULL;
}

const char *architecture_parse(const char *name, struct architecture *architecture) {
    const size_t length = strcspn(name, ":");
    if (!string_starts_with(name, "gfx") || length < strlen("gfx900") || length >= PROCESSOR_BYTES)
        return "it is not an AMD architecture such as gfx1030 or gfx90a";
    /* From gfx10 on, warps have 32 lanes. The older names have one digit for the generation. */
    *architecture = (struct architecture){.warp_size = string_starts_with(name, "gfx1") ? 32 : 64};
    memcpy(architecture->processor, name, length);
    return parse_features(name + length, &architecture->features);
}

struct architecture_name architecture_name(const struct architecture *architecture) {
    const uint32_t features = architecture->features;
    struct architecture_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s", architecture->processor,
             features & (SRAMECC_ON | SRAMECC_OFF) ? feature_names[!(features & SRAMECC_ON)] : "",
             features & (XNACK_ON | XNACK_OFF) ? feature_names[2 + !(features & XNACK_ON)] : "");
    return name;
}

uint32_t architecture_named_features(const struct architecture *architecture) {
    return (architecture->features | opposites(architecture->features)) & ON_BITS;
}

/* The members are those of "AMDGPU Generic Processors" in LLVM's AMDGPUUsage. */
static bool is_in_family(const char *generic, const char *processor) {
    static const struct {
        const char *generic, *member_prefix;
    } families[] = {
        {"gfx9-generic", "gfx900"},    {"gfx9-generic", "gfx902"},   {"gfx9-generic", "gfx904"},
        {"gfx9-generic", "gfx906"},    {"gfx9-generic", "gfx909"},   {"gfx9-generic", "gfx90c"},
        {"gfx9-4-generic", "gfx942"},  {"gfx9-4-generic", "gfx950"}, {"gfx10-1-generic", "gfx101"},
        {"gfx10-3-generic", "gfx103"}, {"gfx11-generic", "gfx11"},   {"gfx12-generic", "gfx120"},
    };
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (string_equals(generic, families[i].generic) &&
            string_starts_with(processor, families[i].member_prefix))
            return true;
    return false;
}

bool architecture_runs_on(const struct architecture *code, const struct architecture *gpu) {
    return !(code->features & opposites(gpu->features)) &&
           (string_equals(code->processor, gpu->processor) ||
            is_in_family(code->processor, gpu->processor) ||
            is_in_family(gpu->processor, code->processor));
}

unsigned architecture_fit(const struct architecture *code, const struct architecture *gpu) {
    return (4U * architecture_runs_on(code, gpu)) +
           (2U * string_equals(code->processor, gpu->processor)) +
           (code->warp_size == gpu->warp_size);
}
