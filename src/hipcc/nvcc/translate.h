/* nvcc's command line in hipcc's terms. */
#ifndef ANYHIP_HIPCC_NVCC_TRANSLATE_H
#define ANYHIP_HIPCC_NVCC_TRANSLATE_H

#include "base/arena.h"
#include "base/array.h"

enum nvcc_outcome {
    NVCC_FAILED, /* and has said why */
    NVCC_BUILDS,
    NVCC_ANSWERED, /* it only asked for the version or the like */
};

/* Replaces all the arguments, which are nvcc's. */
enum nvcc_outcome nvcc_translate(string_array *arguments, struct arena *arena);

/* Replaces the arguments that follow an -Xnvcc, as NVRTC passes its options. */
enum nvcc_outcome nvcc_translate_marked(string_array *arguments, struct arena *arena);

#endif
