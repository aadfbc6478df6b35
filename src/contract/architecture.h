/* The AMD GPU that device code is built for, as --offload-arch names it: gfx90a:xnack+. */
#ifndef ANYHIP_CONTRACT_ARCHITECTURE_H
#define ANYHIP_CONTRACT_ARCHITECTURE_H

#include <stdbool.h>
#include <stdint.h>

/* Warps of 32 and no matrix instructions, which is what runs on every back end. */
#define DEFAULT_PROCESSOR "gfx1030"

enum { PROCESSOR_BYTES = 32 };

/* Images store these. Code that has neither bit of a feature runs with the feature on or off. */
enum architecture_feature {
    SRAMECC_ON = 1 << 0,
    SRAMECC_OFF = 1 << 1,
    XNACK_ON = 1 << 2,
    XNACK_OFF = 1 << 3,
};

struct architecture {
    char processor[PROCESSOR_BYTES]; /* such as "gfx1030"; zero-terminated */
    uint32_t features;               /* enum architecture_feature */
    uint32_t warp_size;
};

/* Returns NULL, or what is wrong as a clause. Only clang knows which processors exist. The warp
 * size becomes the processor's usual one. */
const char *architecture_parse(const char *name, struct architecture *architecture);

/* With the features, in the order in which clang writes them. */
struct architecture_name {
    char text[PROCESSOR_BYTES + sizeof ":sramecc+:xnack+"];
};
struct architecture_name architecture_name(const struct architecture *architecture);

/* The features that are named at all, whether on or off, by their `_ON` bits. */
uint32_t architecture_named_features(const struct architecture *architecture);

/* Whether ROCm would load the code on that GPU. */
bool architecture_runs_on(const struct architecture *code, const struct architecture *gpu);

/* How well the code stands in for code of that GPU. More is better. */
unsigned architecture_fit(const struct architecture *code, const struct architecture *gpu);

#endif
