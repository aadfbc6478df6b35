/* hipcc's command line, sorted by the step that each word is for. */
#ifndef ANYHIP_HIPCC_COMMAND_LINE_H
#define ANYHIP_HIPCC_COMMAND_LINE_H

#include "base/arena.h"
#include "base/array.h"
#include "contract/architecture.h"
#include "contract/hipcc_flags.h"

#include <stdbool.h>

struct command_word {
    enum word_kind kind;
    const char *text;
    unsigned steps;       /* enum step: which clang runs get it as it is */
    const char *language; /* of a source, as clang's -x names it */
    bool cuda;            /* of a source: it is written for CUDA; see cuda_is_source */
};

struct options {
    struct arena arena;
    ARRAY(struct command_word) words; /* in the user's order, which matters to the linker */
    enum goal goal;
    const char *output; /* NULL if not named */

    ARRAY(struct architecture) architectures; /* at least one, in the user's order */
    unsigned cuda_capability;                 /* from --cuda-arch, such as 80; else 0 */
    const char *optimization;                 /* the device side's last -O, or NULL */
    bool as_clang;      /* called by one of clang's names: no -O3, and .cpp is plain C++ */
    bool as_c_compiler; /* called as `clang`: links no C++ library */
    bool as_nvcc;       /* called as `nvcc`: .cpp is plain C++ */
    bool answered;      /* nvcc has printed what was asked for, and there is no more to do */
    bool defines_platform, names_amd_gpu;
    bool save_temps, save_temps_by_output;
    struct switches switches;
};

#endif
