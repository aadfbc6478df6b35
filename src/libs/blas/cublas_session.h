/* What cublas.c, which forwards calls, shares with cublas_composed.c, which builds the routines
 * that cuBLAS lacks. */
#ifndef ANYHIP_LIBS_BLAS_CUBLAS_SESSION_H
#define ANYHIP_LIBS_BLAS_CUBLAS_SESSION_H

#include "libs/blas/call.h"

/* cuBLAS's handle while it is locked, and what it is set to. */
struct cublas_session {
    void *handle, *stream;
    hipblasPointerMode_t pointer_mode;
};

hipblasStatus_t cublas_invoke(const char *name, const intptr_t words[MAX_WORDS]);
#define CUBLAS(session, name, ...) cublas_invoke(name, WORDS((session)->handle, __VA_ARGS__))

/* Runs a call in the best way that there is, or each of its items so. */
hipblasStatus_t cublas_dispatch(struct cublas_session *session, const struct call *call);
hipblasStatus_t cublas_dispatch_items(struct cublas_session *session, const struct call *call);

/* Null unless the call has to be built from others. */
typedef hipblasStatus_t composition(struct cublas_session *session, const struct call *call);
composition *cublas_composition(const struct call *call);

#endif
