/* hipcc's command line, sorted by the step that each word is for. */
#ifndef ANYHIP_HIPCC_OPTIONS_H
#define ANYHIP_HIPCC_OPTIONS_H

#include "base/arena.h"
#include "base/array.h"

#include <stdbool.h>

/* How far to go. Where a command line asks for several, the one named last here wins. */
enum goal {
    GOAL_LINK,
    GOAL_OBJECT,
    GOAL_ASSEMBLY,
    GOAL_SYNTAX,
    GOAL_PREPROCESS,
    GOAL_DEPENDENCIES
};

enum step {
    STEP_DEVICE = 1 << 0, /* the device side of a HIP source */
    STEP_HOST = 1 << 1,   /* its host side, or a plain C++ source */
    STEP_C = 1 << 2,      /* a source in C or assembly */
    STEP_LINK = 1 << 3,
};
enum {
    STEP_COMPILE = STEP_DEVICE | STEP_HOST | STEP_C,
    STEP_ALL = STEP_COMPILE | STEP_LINK,
};

enum word_kind {
    WORD_FLAG,
    WORD_SOURCE,
    WORD_OBJECT,         /* or an archive or shared library */
    WORD_LIBRARY,        /* -lNAME */
    WORD_LIBRARY_FOLDER, /* -LFOLDER */
};

struct word {
    enum word_kind kind;
    const char *text;
    unsigned steps;       /* enum step: which clang runs get it as it is */
    const char *language; /* of a source, as clang's -x names it */
};

struct options {
    struct arena arena;
    ARRAY(struct word) words; /* in the user's order, which matters to the linker */
    enum goal goal;
    const char *output; /* NULL if not named */

    const char *architecture; /* without target features */
    unsigned warp_size;
    const char *optimization; /* the device side's last -O, or NULL */
    bool as_clang;            /* called by one of clang's names: no -O3, and .cpp is plain C++ */
    bool as_c_compiler;       /* called as `clang`: links no C++ library */
    bool debug, fast_math, buffered_printf, relocatable, emit_llvm;
    bool device_only, host_only;
    bool without_headers, without_runtime, defines_platform;
    bool static_library, partial_link;
    bool dependencies, dependency_file, dependency_target; /* -MD or -MMD; -MF; -MT or -MQ */
    bool save_temps, save_temps_by_output;
    bool verbose, dry_run, version, help;
};

/* Reports what is wrong and returns false. Either way, the caller frees the options. */
bool options_parse(struct options *options, int argc, char **argv);
void options_free(struct options *options);

bool word_is_hip_source(const struct word *word);

/* Whether the extension is that of a source in HIP, C++ or C. */
bool is_named_like_source(const char *path);

#endif
