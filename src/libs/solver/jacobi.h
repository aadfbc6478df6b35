/* The object behind hipsolverSyevjInfo_t and hipsolverGesvdjInfo_t. */
#ifndef ANYHIP_LIBS_SOLVER_JACOBI_H
#define ANYHIP_LIBS_SOLVER_JACOBI_H

#include <stdatomic.h>
#include <stdbool.h>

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

/* Null if the object is not a live one. */
struct jacobi *jacobi_find(void *info);

/* Accepts null. */
void jacobi_release(struct jacobi *jacobi);

#endif
