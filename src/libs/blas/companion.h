/* What rocSOLVER keeps in a rocBLAS handle, as it has no handles of its own. */
#ifndef ANYHIP_LIBS_BLAS_COMPANION_H
#define ANYHIP_LIBS_BLAS_COMPANION_H

struct blas_companion {
    void *object;                  /* or null */
    void (*release)(void *object); /* runs when the handle is destroyed */
};

/* Null unless the handle is alive. */
struct blas_companion *anyhip_blas_companion(void *handle);

#endif
