#include "hipcc/inline_ptx.h"

#include "base/arena.h"
#include "base/map.h"

#include <ctype.h>
#include <string.h>

/* A macro that names itself must not be expanded for ever, and none may grow without bound. */
enum { MOST_EXPANSIONS = 64, LONGEST_RAW_DELIMITER = 16 };

enum statement_part { PART_NONE, PART_TEXT, PART_OUTPUTS, PART_INPUTS, PART_CLOBBERS };

struct ptx_adapter {
    struct text *output;
    struct arena arena;
    struct string_map macros; /* to what follows the name; UNDEFINED after #undef */
    enum statement_part part;
    unsigned depth; /* of parentheses within a statement */
};

static char UNDEFINED[] = "";

bool inline_ptx_was_refused(const char *errors) {
    return strstr(errors, "invalid output constraint") ||
           strstr(errors, "invalid input constraint") ||
           strstr(errors, "invalid % escape in inline assembly");
}

static bool is_in_word(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$';
}

/* A number may hold apostrophes. */
static const char *end_of_word(const char *at) {
    const bool is_number = isdigit((unsigned char)*at);
    while (is_in_word(*at) || (is_number && *at == '\'' && is_in_word(at[1]))) at++;
    return at;
}

static char *copy_of(struct ptx_adapter *self, const char *start, const char *end) {
    return arena_copy(&self->arena, start, (size_t)(end - start));
}

/* False for a macro with parameters, or after too many expansions. */
static bool expand(struct ptx_adapter *self, const char *text, unsigned *expansions) {
    while (*text) {
        const char *end = is_in_word(*text) ? end_of_word(text) : text + 1;
        const char *body = string_map_get(&self->macros, copy_of(self, text, end));
        if (!body || body == UNDEFINED)
            text_append_bytes(self->output, text, (size_t)(end - text));
        else if (*body == '(' || ++*expansions > MOST_EXPANSIONS || !expand(self, body, expansions))
            return false;
        text = end;
    }
    return true;
}

/* clang leaves the macros in a loop's pragma for the parser, which will no longer know them. Such a
 * pragma is only a hint, so one that cannot be expanded here is dropped. */
static void adapt_directive(struct ptx_adapter *self, const char *line) {
    const char *defined = string_after(line, "#define ");
    const char *name = defined ? defined : string_after(line, "#undef ");
    const char *count = string_after(line, "#pragma unroll");
    if (!count) count = string_after(line, "#pragma clang loop");
    if (name) {
        const char *end = end_of_word(name);
        string_map_put(&self->macros, copy_of(self, name, end), defined ? (char *)end : UNDEFINED);
    } else if (count) {
        const size_t length = self->output->length;
        text_append_bytes(self->output, line, (size_t)(count - line));
        if (!expand(self, count, &(unsigned){0})) text_truncate(self->output, length);
    } else {
        text_append(self->output, line);
    }
}

static const char *end_of_literal(struct ptx_adapter *self, const char *quote, bool is_raw) {
    const char *open =
        is_raw ? memchr(quote, '(', strnlen(quote, LONGEST_RAW_DELIMITER + 2)) : NULL;
    if (open) {
        const char *close = arena_format(&self->arena, ")%s\"", copy_of(self, quote + 1, open));
        const char *end = strstr(open, close);
        return end ? end + strlen(close) : strchr(open, '\0');
    }
    const char *at = quote + 1;
    while (*at && *at != *quote && *at != '\n') at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at == *quote);
}

/* "%r1" is an operand with a modifier, for nvcc too. */
static bool starts_register_name(const char *after_percent) {
    return (isalpha((unsigned char)*after_percent) || *after_percent == '_') &&
           !(*after_percent == 'r' && isdigit((unsigned char)after_percent[1]));
}

static void adapt_text(struct text *output, const char *at, const char *end) {
    for (; at < end; at++) {
        text_append_char(output, *at);
        if (*at != '%') continue;
        if (at[1] == '%' || starts_register_name(at + 1)) text_append_char(output, '%');
        at += at[1] == '%';
    }
}

static void adapt_literal(struct ptx_adapter *self, const char *at, const char *end) {
    const bool is_constraint = self->part == PART_OUTPUTS || self->part == PART_INPUTS;
    if (self->depth == 1 && self->part == PART_TEXT) {
        adapt_text(self->output, at, end);
    } else if (self->depth == 1 && is_constraint && !memchr(at, '{', (size_t)(end - at))) {
        for (; at < end; at++) text_append_char(self->output, strchr("fdhlq", *at) ? 'r' : *at);
    } else {
        text_append_bytes(self->output, at, (size_t)(end - at));
    }
}

static bool is_keyword_of_assembly(const char *start, const char *end) {
    const size_t length = (size_t)(end - start);
    return (length == strlen("asm") && string_starts_with(start, "asm")) ||
           ((length == strlen("__asm") || length == strlen("__asm__")) &&
            strncmp(start, "__asm__", length) == 0);
}

static void follow_punctuation(struct ptx_adapter *self, char symbol) {
    if (self->part == PART_NONE) return;
    if (symbol == '(') self->depth++;
    if (symbol == ':' && self->depth == 1 && self->part != PART_CLOBBERS) self->part++;
    if (symbol != ')') return;
    if (self->depth > 0) self->depth--;
    if (self->depth == 0) self->part = PART_NONE;
}

/* Returns where the next token starts. */
static const char *adapt_token(struct ptx_adapter *self, const char *source, const char *at) {
    const char *end = at + 1;
    if (*at == '#' && (at == source || at[-1] == '\n')) {
        end = strchrnul(at, '\n');
        adapt_directive(self, copy_of(self, at, end));
        return end;
    }
    if (*at == '"' || *at == '\'') {
        end = end_of_literal(self, at, *at == '"' && at != source && at[-1] == 'R');
        adapt_literal(self, at, end);
        return end;
    }
    if (is_in_word(*at)) end = end_of_word(at);
    /* Where macros give "operator <<" and "<T>", clang writes what it then reads as a launch. */
    const char *shift = string_after(at, "operator");
    if (shift && string_starts_with(shift + strspn(shift, " "), "<<<")) {
        text_append(self->output, "operator << ");
        return shift + strspn(shift, " ") + strlen("<<");
    }
    if (self->part == PART_NONE && is_keyword_of_assembly(at, end)) self->part = PART_TEXT;
    follow_punctuation(self, *at);
    text_append_bytes(self->output, at, (size_t)(end - at));
    return end;
}

void inline_ptx_adapt(const char *source, struct text *adapted) {
    struct ptx_adapter self = {.output = adapted};
    for (const char *at = source; *at;) at = adapt_token(&self, source, at);
    string_map_free(&self.macros);
    arena_free(&self.arena);
}
