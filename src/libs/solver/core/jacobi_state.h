/* The object behind hipsolverSyevjInfo_t and hipsolverGesvdjInfo_t. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_JACOBI_STATE_H
#define ANYHIP_LIBS_SOLVER_CORE_JACOBI_STATE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

struct jacobi_settings {
    double tolerance; /* 0 for the precision of the type */
    int max_sweeps;
    bool sorted;
};

enum jacobi_use { JACOBI_UNUSED, JACOBI_SINGLE, JACOBI_BATCHED };

struct jacobi {
    atomic_uint references;
    struct jacobi_settings settings; /* a call keeps a copy */
    _Atomic enum jacobi_use use;     /* by the last call that was submitted */
    /* Written by the thread that runs a call. A reader first waits for the stream. */
    _Atomic double residual;
    atomic_int sweeps;
};

/* Accepts null. */
static inline void jacobi_release(struct jacobi *jacobi) {
    if (jacobi && --jacobi->references == 0) free(jacobi);
}

#endif
