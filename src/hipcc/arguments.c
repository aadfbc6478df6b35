#include "hipcc/arguments.h"

#include "base/diagnostic.h"
#include "base/file.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

/* Deeper than this, a response file is taken to include itself. */
enum { MAX_NESTING = 32 };

struct response_expansion {
    string_array *arguments;
    struct arena *arena;
    unsigned nesting;
};

static bool add_text(struct response_expansion expansion, const char *text);

static bool add_response_file(struct response_expansion expansion, const char *path) {
    if (++expansion.nesting > MAX_NESTING)
        return report_error("response file '%s' includes itself", path);
    struct text contents = {0};
    bool added = false;
    if (!file_read(path, &contents)) {
        report_error("cannot read response file '%s': %s", path, strerror(errno));
    } else if (strlen(contents.data) != contents.length) {
        report_error("response file '%s' is binary or UTF-16; save it as UTF-8", path);
    } else {
        added = add_text(expansion, string_after_byte_order_mark(contents.data));
    }
    text_free(&contents);
    return added;
}

static bool add(struct response_expansion expansion, const char *argument) {
    if (argument[0] == '@') return add_response_file(expansion, argument + 1);
    ARRAY_PUSH(expansion.arguments, argument);
    return true;
}

/* Returns where the word ends. A backslash escapes the next character, also within quotes. */
static const char *read_word(const char *text, struct text *word) {
    char quote = '\0';
    for (; *text && (quote || !isspace((unsigned char)*text)); text++) {
        if (*text == '\\' && text[1])
            text_append_char(word, *++text);
        else if (*text == quote)
            quote = '\0';
        else if (!quote && (*text == '"' || *text == '\''))
            quote = *text;
        else
            text_append_char(word, *text);
    }
    return text;
}

static bool add_text(struct response_expansion expansion, const char *text) {
    for (;;) {
        while (isspace((unsigned char)*text)) text++;
        if (!*text) return true;
        struct text word = {0};
        text = read_word(text, &word);
        const char *argument = arena_string(expansion.arena, text_string(&word));
        text_free(&word);
        if (!add(expansion, argument)) return false;
    }
}

bool arguments_add(string_array *arguments, struct arena *arena, const char *argument) {
    return add((struct response_expansion){arguments, arena, 0}, argument);
}

bool arguments_add_text(string_array *arguments, struct arena *arena, const char *text) {
    return add_text((struct response_expansion){arguments, arena, 0}, text);
}

void arguments_quote(struct text *text, const char *word) {
    text_append(text, *word ? " " : " ''");
    for (; *word; word++) {
        if (strchr(" \t\r\n\"'\\$`&|;<>()*?[]{}#~!", *word)) text_append_char(text, '\\');
        text_append_char(text, *word);
    }
}
