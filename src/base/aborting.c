/* Every function that aborts when memory runs out. Only programs link this file: see memory.h. */
#include "base/arena.h"
#include "base/array.h"
#include "base/demangle.h"
#include "base/map.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

void out_of_memory(void) {
    fputs("anyhip: out of memory\n", stderr);
    abort();
}

static void require(bool succeeded) {
    if (!succeeded) out_of_memory();
}

static void *required(void *memory) {
    if (!memory) out_of_memory();
    return memory;
}

void *xcalloc(size_t count, size_t size) { return required(calloc(count ? count : 1, size)); }

void *xrealloc(void *old, size_t size) { return required(realloc(old, size ? size : 1)); }

char *xstrdup(const char *string) { return required(strdup(string)); }

char *xformat(const char *format, ...) {
    char *result = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&result, format, arguments);
    va_end(arguments);
    return required(length < 0 ? NULL : result);
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (!items || needed > *capacity) require(array_try_grow(&items, capacity, needed, item_size));
    return required(items);
}

void map_put_integer(struct map *map, uint64_t key, void *value) {
    require(map_try_put_integer(map, key, value));
}

void map_put(struct map *map, const void *key, void *value) {
    require(map_try_put(map, key, value));
}

void string_map_put(struct string_map *map, const char *key, void *value) {
    require(string_map_try_put(map, key, value));
}

void text_append_bytes(struct text *text, const void *bytes, size_t size) {
    require(text_try_append_bytes(text, bytes, size));
}

void text_append(struct text *text, const char *string) { require(text_try_append(text, string)); }

void text_append_char(struct text *text, char character) {
    require(text_try_append_char(text, character));
}

void text_vformat(struct text *text, const char *format, va_list arguments) {
    require(text_try_vformat(text, format, arguments));
}

void text_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

char *text_take(struct text *text) { return required(text_try_take(text)); }

void *arena_alloc(struct arena *arena, size_t count, size_t size) {
    return required(arena_try_alloc(arena, count, size));
}

void *arena_copy(struct arena *arena, const void *data, size_t size) {
    return required(arena_try_copy(arena, data, size));
}

char *arena_string(struct arena *arena, const char *string) {
    return required(arena_try_string(arena, string));
}

char *arena_format(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *result = arena_try_vformat(arena, format, arguments);
    va_end(arguments);
    return required(result);
}

char *demangle(const char *name) { return required(try_demangle(name)); }

char *process_describe(struct process_result result) {
    return xstrdup(process_clause(result).text);
}

char *path_in_prefix(const char *relative) { return required(path_try_in_prefix(relative)); }

char *path_of_llvm_tool(const char *name) { return xformat("%s/bin/%s", path_toolchain(), name); }

char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return xstrdup(".");
    return xformat("%.*s", slash == path ? 1 : (int)(slash - path), path);
}
