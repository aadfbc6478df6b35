/* A packer for each routine and form, and the macros that turn a signature into lists. */
#ifndef ANYHIP_LIBS_BLAS_PACKERS_H
#define ANYHIP_LIBS_BLAS_PACKERS_H

#include "libs/blas/entry.h"

/* Each of these is an X for a signature, and puts a comma before each entry of its list. */

/* The parameters of a public function. */
#define PUBLIC_PARAMETER(kind, ...) BLAS_##kind(PUBLIC, __VA_ARGS__)
#define PUBLIC(class, type, name, ...) PUBLIC_##class(type name)
#define PUBLIC_NUMBER(declaration) , declaration
#define PUBLIC_POINTER(declaration) , declaration
#define PUBLIC_TYPE(declaration) , declaration
#define PUBLIC_CHECKED(declaration) , declaration
#define PUBLIC_UNUSED(declaration) , declaration __attribute__((unused))
#define PUBLIC_IMPLIED(declaration)

/* What it passes to its packer. The includer defines PASSED_TYPE. */
#define PASSED_ARGUMENT(kind, ...) BLAS_##kind(PASSED, __VA_ARGS__)
#define PASSED(class, type, name, ...) PASSED_##class(name)
#define PASSED_NUMBER(name) , name
#define PASSED_POINTER(name) , (const void *)(name)
#define PASSED_CHECKED(name) , name
#define PASSED_UNUSED(name)
#define PASSED_IMPLIED(name)

/* The parameters of a packer. */
#define PACKER_PARAMETER(kind, ...) BLAS_##kind(PACKER, __VA_ARGS__)
#define PACKER(class, type, name, ...) PACKER_##class(name)
#define PACKER_NUMBER(name) , int64_t name
#define PACKER_POINTER(name) , const void *name
#define PACKER_TYPE(name) , hipDataType name
#define PACKER_CHECKED(name) , int64_t name
#define PACKER_UNUSED(name)
#define PACKER_IMPLIED(name)

#define PACKER_PROTOTYPE(packer, signature, ...)                                                   \
    hipblasStatus_t packer(struct blas_entry *entry signature(PACKER_PARAMETER, __VA_ARGS__))

#define BLAS_API BLAS_PACKERS
#define BLAS_ROUTINE(function, packer, item, ...) PACKER_PROTOTYPE(packer, __VA_ARGS__);
#include "libs/blas/forms.def"

#endif
