/* Hash maps to pointers: `map` from addresses or integers, `string_map` from strings. A zeroed
 * struct is an empty map. Values are never NULL, which stands for "absent". Not thread-safe. */
#ifndef ANYHIP_BASE_MAP_H
#define ANYHIP_BASE_MAP_H

#include "base/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct map_entry {
    uint64_t key;
    void *value;
};

struct map {
    struct map_entry *entries;
    size_t count, capacity;
};

void *map_get_integer(const struct map *map, uint64_t key);
/* Adds the key or replaces its value. Replacing never needs memory. */
MUST_CHECK bool map_try_put_integer(struct map *map, uint64_t key, void *value);
ABORTS void map_put_integer(struct map *map, uint64_t key, void *value);
/* Makes room for `count` keys in all, before a step that cannot be undone. The room stays until
 * map_free, and map_put_reserved needs it. */
MUST_CHECK bool map_try_reserve(struct map *map, size_t count);
void map_put_reserved_integer(struct map *map, uint64_t key, void *value);
/* Returns the value that the key had. */
void *map_remove_integer(struct map *map, uint64_t key);

static inline void *map_get(const struct map *map, const void *key) {
    return map_get_integer(map, (uintptr_t)key);
}
MUST_CHECK static inline bool map_try_put(struct map *map, const void *key, void *value) {
    return map_try_put_integer(map, (uintptr_t)key, value);
}
ABORTS void map_put(struct map *map, const void *key, void *value);
static inline void map_put_reserved(struct map *map, const void *key, void *value) {
    map_put_reserved_integer(map, (uintptr_t)key, value);
}
static inline void *map_remove(struct map *map, const void *key) {
    return map_remove_integer(map, (uintptr_t)key);
}

/* The entry after `previous` (NULL for the first), or NULL at the end. With addresses for keys the
 * order differs from run to run, so it must never shape generated code. */
struct map_entry *map_next(const struct map *map, struct map_entry *previous);
#define MAP_FOR_EACH(entry, map)                                                                   \
    for (struct map_entry * (entry) = map_next(map, NULL); entry; (entry) = map_next(map, entry))

/* Removes the entries for which `drops` is true. `drops` may free their values. Needs no memory. */
void map_remove_if(struct map *map, bool (*drops)(void *value, void *context), void *context);

void map_free(struct map *map);

/* Keeps its own copies of the keys. */
struct string_map {
    struct map chains; /* from a key's hash to the entries that have it */
};

void *string_map_get(const struct string_map *map, const char *key);
MUST_CHECK bool string_map_try_put(struct string_map *map, const char *key, void *value);
ABORTS void string_map_put(struct string_map *map, const char *key, void *value);
void string_map_free(struct string_map *map);

#endif
