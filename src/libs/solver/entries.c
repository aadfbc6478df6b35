/* Makes the exported functions from routines.def. For the type S, the row
 *
 *     CALL(Dn, NAME(potrs), POTRS, uplo_ n_ ...)
 *
 * becomes hipsolverDnSpotrs, which puts its arguments in a struct problem and submits that. */
#include "libs/solver/parameters.h"
#include "libs/solver/submit.h"

#include <hipsolver/hipsolver.h>

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define QUOTE(word) #word
#define FIRST_LETTER(word) QUOTE(word)[0]

/* A list (...)(...)(...) is consumed by two macros in turn, as a macro cannot call itself. */
#define FINISH(...) FINISH_LAST(__VA_ARGS__)
#define FINISH_LAST(...) __VA_ARGS__##_END
#define DECLARE_ODD(use, type, name) , type name DECLARE_EVEN
#define DECLARE_EVEN(use, type, name) , type name DECLARE_ODD
#define DECLARE_ODD_END
#define DECLARE_EVEN_END
#define STORE_ODD(use, type, name) use(name) STORE_EVEN
#define STORE_EVEN(use, type, name) use(name) STORE_ODD
#define STORE_ODD_END
#define STORE_EVEN_END
#define KEEP(name) p.name = (__typeof__(p.name))(name);
#define DROP(name) (void)(name);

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

// NOLINTBEGIN(readability-duplicate-include): once for each type
#define PAIR(real_name, complex_name) NAME(real_name)
#define LETTER S
#define T float
#define R float
#include "libs/solver/routines.def"
#undef LETTER
#undef T
#undef R

#define LETTER D
#define T double
#define R double
#include "libs/solver/routines.def"
#undef LETTER
#undef T
#undef R
#undef PAIR

#define PAIR(real_name, complex_name) NAME(complex_name)
#define LETTER C
#define T hipFloatComplex
#define R float
#include "libs/solver/routines.def"
#undef LETTER
#undef T
#undef R

#define LETTER Z
#define T hipDoubleComplex
#define R double
#include "libs/solver/routines.def"
// NOLINTEND(readability-duplicate-include)
