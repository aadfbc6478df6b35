#include "libs/rtc/entry.h"

#include <string.h>

static bool read_note(const struct text *note, hiprtcProgram program) {
    const char *next = text_string(note);
    const char *end = next + note->length;
    ARRAY_FOR_EACH (name, &program->expressions) {
        next += strlen(next) + 1;
        if (next >= end) return false;
        name->symbol = *next ? arena_try_string(&program->arena, next) : NULL;
        if (*next && !name->symbol) return false;
    }
    if (text_try_append(&program->log, text_string(note))) return true;
    text_free(&program->log);
    return false;
}

bool entry_find(const struct cache *cache, struct hash key, hiprtcProgram program) {
    struct cache_entry entry = {0};
    const bool found = cache_find(cache, key, &entry) && read_note(&entry.note, program);
    if (found) {
        program->image = entry.contents;
        entry.contents = (struct text){0};
    }
    cache_entry_free(&entry);
    return found;
}

static void append_with_zero(struct text *note, const char *string) {
    text_try_append_bytes(note, string, strlen(string) + 1);
}

void entry_store(const struct cache *cache, struct hash key, hiprtcProgram program) {
    struct cache_entry entry = {.contents = program->image};
    append_with_zero(&entry.note, text_string(&program->log));
    ARRAY_FOR_EACH (name, &program->expressions)
        append_with_zero(&entry.note, name->symbol ? name->symbol : "");
    cache_store(cache, key, &entry);
    text_free(&entry.note);
}
