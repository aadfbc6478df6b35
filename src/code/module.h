/* The inside of a module, for the files of code/. */
#ifndef ANYHIP_CODE_MODULE_H
#define ANYHIP_CODE_MODULE_H

#include "base/map.h"
#include "contract/image.h"
#include "contract/manifest.h"

#include <pthread.h>
#include <stdatomic.h>

struct code_module {
    atomic_uint references; /* the opener's, and one for each future */
    struct image image;
    struct text encoded_manifest;
    struct manifest *manifest;
    _Atomic uint32_t wanted; /* a bit for each of the first kernels: see first_use.c */

    pthread_mutex_t lock;     /* for all below */
    struct string_map warned; /* the kernels that the SIMD compiler failed on */
    struct image own_image;   /* a copy for futures, which may outlast the program's own */
};

#endif
