/* The flags that hipcc must know about. Any other goes to every clang run as it is.
 * `anyhip run` reads the same table, to tell hipcc's words from those of the user's program. */
#ifndef ANYHIP_CONTRACT_HIPCC_FLAGS_H
#define ANYHIP_CONTRACT_HIPCC_FLAGS_H

#include <stdbool.h>
#include <stddef.h>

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

/* What flags simply turn on or off. */
struct switches {
    bool debug, fast_math, buffered_printf, relocatable, emit_llvm;
    bool device_only, host_only, unbundled, strict;
    bool without_headers, without_runtime;
    bool standard_parallelism, managed_heap; /* --hipstdpar; --hipstdpar-interpose-alloc */
    bool static_library, partial_link, device_link;
    bool dependencies, dependency_file, dependency_target; /* -MD or -MMD; -MF; -MT or -MQ */
    bool verbose, dry_run, version, help;
};

enum flag_form {
    FORM_PLAIN,    /* -c */
    FORM_JOINED,   /* -O2 */
    FORM_SEPARATE, /* -include FILE */
    FORM_EITHER,   /* -DNAME or -D NAME */
    FORM_BOTH,     /* -Xarch_gfx90a FLAG */
};

enum flag_action {
    ACTION_NONE,
    ACTION_SET,   /* sets the bool at `detail` in struct switches */
    ACTION_CLEAR, /* clears that bool */
    ACTION_GOAL,  /* `detail` is an enum goal */
    ACTION_OUTPUT,
    ACTION_LANGUAGE,
    ACTION_ARCHITECTURE,
    ACTION_NO_ARCHITECTURE,
    ACTION_CUDA_ARCHITECTURE,
    ACTION_OPTIMIZE, /* `detail` says whether the level implies fast math */
    ACTION_DEFINE,
    ACTION_INCLUDE_FOLDER,
    ACTION_WORD,     /* adds a word of the enum word_kind in `detail` */
    ACTION_RESTRICT, /* the value is a flag for only the enum step in `detail` */
    ACTION_LLVM_OPTION,
    ACTION_SAVE_TEMPS,
    ACTION_REFUSE,
};

struct flag {
    const char *name;
    enum flag_form form;
    unsigned steps; /* enum step: where the flag is passed on to */
    enum flag_action action;
    size_t detail;
};

/* Never NULL. */
const struct flag *flag_find(const char *argument);

/* Whether the word after this flag is its value. */
bool flag_takes_next_word(const char *argument);

#endif
