/* The flags that hipcc must know about. Any other goes to every clang run as it is. */
#ifndef ANYHIP_HIPCC_FLAGS_H
#define ANYHIP_HIPCC_FLAGS_H

#include "hipcc/options.h"

enum flag_form {
    FORM_PLAIN,    /* -c */
    FORM_JOINED,   /* -O2 */
    FORM_SEPARATE, /* -include FILE */
    FORM_EITHER,   /* -DNAME or -D NAME */
    FORM_BOTH,     /* -Xarch_gfx90a FLAG */
};

enum flag_action {
    ACTION_NONE,
    ACTION_SET,   /* sets the bool at `detail` in struct options */
    ACTION_CLEAR, /* clears it */
    ACTION_GOAL,  /* `detail` is an enum goal */
    ACTION_OUTPUT,
    ACTION_LANGUAGE,
    ACTION_ARCHITECTURE,
    ACTION_NO_ARCHITECTURE,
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
