/* A function that is marked WITH_HALF_INSTRUCTIONS converts halves without the compiler's library,
 * and may be called only if has_half_instructions(). */
#ifndef ANYHIP_LIBS_COMMON_PROCESSORS_HALVES_H
#define ANYHIP_LIBS_COMMON_PROCESSORS_HALVES_H

#include <stdbool.h>

#ifdef __x86_64__
#define WITH_HALF_INSTRUCTIONS __attribute__((target("f16c")))
static inline bool has_half_instructions(void) { return __builtin_cpu_supports("f16c"); }
#else
#define WITH_HALF_INSTRUCTIONS
static inline bool has_half_instructions(void) { return true; }
#endif

#endif
