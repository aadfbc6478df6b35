/* Each packer makes a `struct call` of its arguments, as its signature says. */
#include "libs/blas/packers.h"

#include "libs/blas/arguments.h"

#define ARGUMENT(kind, ...) BLAS_##kind(MEANING, __VA_ARGS__)
#define MEANING(class, type, name, ...) MEANING_##class(__VA_ARGS__)
#define MEANING_NUMBER(...) __VA_ARGS__,
#define MEANING_POINTER(...) __VA_ARGS__,
#define MEANING_IMPLIED(...) __VA_ARGS__,
#define MEANING_TYPE(...)
#define MEANING_CHECKED(...)
#define MEANING_UNUSED(...)

#define BLAS_API BLAS_PACKERS
#define BLAS_ROUTINE(function, packer, item, signature, ...)                                       \
    PACKER_PROTOTYPE(packer, signature, __VA_ARGS__) {                                             \
        return submit(entry, &(struct call){item, BLAS_FORM,                                       \
                                            .arguments = {signature(ARGUMENT, __VA_ARGS__)}});     \
    }
#include "libs/blas/forms.def"
