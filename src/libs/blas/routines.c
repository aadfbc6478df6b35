/* The routines of fixed type. Each packs its arguments as its signature says. */
#include "libs/blas/arguments.h"
#include "libs/blas/submit.h"

#define MEANING(declaration, meaning) meaning,
#define ARGUMENT(kind, ...) BLAS_##kind(MEANING, __VA_ARGS__)
#define WITHOUT_PREFIX(name) (&#name[sizeof "hipblas" - 1])

#define BLAS_ROUTINE(routine, form, signature, ...)                                                \
    BLAS_PROTOTYPE(routine, form, signature, __VA_ARGS__) {                                        \
        return submit(handle, &(struct call){WITHOUT_PREFIX(routine##form),                        \
                                             WITHOUT_PREFIX(routine),                              \
                                             NULL,                                                 \
                                             {signature(ARGUMENT, __VA_ARGS__)}});                 \
    }
#include "libs/blas/routines.def"
