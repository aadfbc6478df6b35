/* Makes the exported functions from routines.def. For the type S, the row
 *
 *     CALL(Dn, NAME(potrs), POTRS, uplo_ n_ ...)
 *
 * becomes hipsolverDnSpotrs, which puts its arguments in a struct problem and submits that. */
#include "libs/solver/core/entry.h"
#include "libs/solver/parameters.h"
#include "libs/solver/submit.h"

#include <hipsolver/hipsolver.h>

#define ENTRY(action, function, routine, parameters)                                               \
    hipsolverStatus_t function(hipsolverHandle_t handle FINISH(DECLARE_ODD parameters)) {          \
        struct problem p = problem_create(routine, FIRST_LETTER(LETTER));                          \
        FINISH(STORE_ODD parameters)                                                               \
        return action(handle, __func__, &p);                                                       \
    }

#define PREFIX_Plain hipsolver
#define PREFIX_Dn hipsolverDn
#define NAME(name) JOIN(LETTER, name)
#define TWICE(name) JOIN(LETTER, NAME(name))
#define CALL(form, name, routine, parameters)                                                      \
    ENTRY(solver_submit, JOIN(PREFIX_##form, name), routine, parameters)
#define SIZE(form, name, routine, parameters)                                                      \
    ENTRY(solver_size, JOIN(JOIN(PREFIX_##form, name), _bufferSize), routine, parameters)

#define TABLE "libs/solver/routines.def"
#define COMPLEX_FLOAT hipFloatComplex
#define COMPLEX_DOUBLE hipDoubleComplex
#include "libs/solver/core/each_type.def"
