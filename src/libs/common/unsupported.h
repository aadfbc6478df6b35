/* Routines that a library declares and exports, but does not have. Its unsupported.c is:
 *
 *     #include "libs/common/unsupported.h"
 *
 *     #include <hipfft/hipfft.h>
 *
 *     #define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, HIPFFT_NOT_SUPPORTED)
 *     #include "libs/fft/unsupported.def"
 *
 * A routine that lacks only some case says `return REFUSE(status, "hipfftExecC2C in half");`. */
#ifndef ANYHIP_LIBS_COMMON_UNSUPPORTED_H
#define ANYHIP_LIBS_COMMON_UNSUPPORTED_H

#include <stdatomic.h>

/* Prints "`what` is not supported", unless `reported` is set, and sets it. */
void report_unsupported(atomic_bool *reported, const char *what);

/* The status. Each place in the code prints once. */
#define REFUSE(status, what)                                                                       \
    __extension__({                                                                                \
        static atomic_bool reported;                                                               \
        report_unsupported(&reported, what);                                                       \
        status;                                                                                    \
    })

/* The function ignores its arguments, so it needs no prototype. The header must have one. */
#define DEFINE_UNSUPPORTED(name, status)                                                           \
    _Static_assert(sizeof &name != 0, "declared");                                                 \
    int refuse_##name(void) __asm__(#name);                                                        \
    int refuse_##name(void) { return REFUSE(status, #name); }

#endif
