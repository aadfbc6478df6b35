#ifndef ANYHIP_CLI_QUOTE_H
#define ANYHIP_CLI_QUOTE_H

#include "base/text.h"

/* One word for a POSIX shell, which the caller frees. */
static inline char *quote_for_shell(const char *string) {
    struct text word = {0};
    text_append_char(&word, '\'');
    for (const char *at = string; *at; at++) {
        if (*at == '\'')
            text_append(&word, "'\\''");
        else
            text_append_char(&word, *at);
    }
    text_append_char(&word, '\'');
    return text_take(&word);
}

#endif
