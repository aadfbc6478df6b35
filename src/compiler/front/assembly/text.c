/* The text of a statement, and its words and symbols. */
#include "compiler/front/assembly/reader.h"

#include <ctype.h>
#include <string.h>

/* clang has written "%0" as "$0" or "${0:x}", and put a "$" before some other characters. */
static const char *decode_escape(const char *at, struct text *text) {
    static const char escapes[] = "$()|";
    static const char meanings[] = "${}|";
    const char *escape = *at ? strchr(escapes, *at) : NULL;
    if (escape) {
        text_append_char(text, meanings[escape - escapes]);
        return at + 1;
    }
    if (*at != '{') {
        text_append_char(text, '%');
        return at;
    }
    const size_t digits = strspn(at + 1, "0123456789");
    /* Without a number it is "%=", which keeps the labels of two statements apart. */
    text_format(text, "%s%.*s", digits ? "%" : "0", (int)digits, at + 1);
    at = strchrnul(at, '}');
    return *at ? at + 1 : at;
}

char *assembly_text(struct unit *unit, LLVMValueRef assembly) {
    size_t length = 0;
    const char *at = LLVMGetInlineAsmAsmString(assembly, &length);
    at = arena_copy(unit->arena, at, length);
    struct text text = {0};
    while (*at) {
        if (*at == '$') {
            at = decode_escape(at + 1, &text);
        } else if (string_starts_with(at, "%%")) {
            at++; /* clang leaves both in a statement without operands */
        } else if (string_starts_with(at, "//")) {
            at = strchrnul(at, '\n');
        } else if (string_starts_with(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : strchr(at, '\0');
            text_append_char(&text, ' ');
        } else {
            text_append_char(&text, *at++);
        }
    }
    char *result = arena_string(unit->arena, text_string(&text));
    text_free(&text);
    return result;
}

void assembly_fail(struct assembly_reader *reader) { reader->failed = true; }

char assembly_peek(struct assembly_reader *reader) {
    while (isspace((unsigned char)*reader->at)) reader->at++;
    return *reader->at;
}

bool assembly_accept(struct assembly_reader *reader, const char *symbol) {
    (void)assembly_peek(reader);
    const char *rest = string_after(reader->at, symbol);
    if (rest) reader->at = rest;
    return rest != NULL;
}

void assembly_expect(struct assembly_reader *reader, const char *symbol) {
    if (!assembly_accept(reader, symbol)) assembly_fail(reader);
}

char *assembly_word(struct assembly_reader *reader) {
    const char first = assembly_peek(reader);
    const char *start = reader->at;
    const char *end = start + (first == '%');
    for (;;) {
        if (isalnum((unsigned char)*end) || *end == '_' || *end == '$' || *end == '.')
            end++;
        else if (end != start && string_starts_with(end, "::"))
            end += 2;
        else
            break;
    }
    reader->at = end;
    return arena_copy(reader->unit->arena, start, (size_t)(end - start));
}

bool assembly_is_among(const char *word, const char *words) {
    const size_t length = strlen(word);
    while (*words) {
        const size_t span = strcspn(words, " ");
        if (span == length && strncmp(words, word, length) == 0) return true;
        words += span + (words[span] == ' ');
    }
    return false;
}
