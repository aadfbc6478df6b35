#include "code/host.h"

#include <asm/hwcap.h>
#include <stdint.h>
#include <sys/auxv.h>
#include <sys/prctl.h>

enum { SVE, NEON }; /* as in host_processor.isas */

/* What the compiler's "neon" takes for granted. */
enum {
    NEON_FEATURES = HWCAP_ATOMICS | HWCAP_FPHP | HWCAP_ASIMDHP | HWCAP_ASIMDDP,
    SVE_FEATURES = NEON_FEATURES | HWCAP_SVE,
};

static bool has(unsigned long features) { return (getauxval(AT_HWCAP) & features) == features; }

/* Code is made for one length of vector, which threads inherit. */
static const char *sve_of_this_length(void) {
    switch (prctl(PR_SVE_GET_VL, 0, 0, 0, 0) & PR_SVE_VL_LEN_MASK) {
    case 16: return "sve128";
    case 32: return "sve256";
    case 64: return "sve512";
    default: return NULL;
    }
}

const char *host_offers(unsigned level) {
    if (level == SVE) return has(SVE_FEATURES) ? sve_of_this_length() : NULL;
    if (level == NEON) return has(NEON_FEATURES) ? "neon" : NULL;
    return "baseline";
}

/* Cores of several models may share a chip, and a thread moves between them. The features are the
 * same on all, so the key does not change from run to run. */
struct hash host_add_model(struct hash hash) {
    const uint64_t features[] = {getauxval(AT_HWCAP), getauxval(AT_HWCAP2)};
    return hash_add(hash, features, sizeof features);
}
