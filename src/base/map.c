/* Open addressing with linear probing, at most half full. Removal shifts the following entries
 * back, so a map that is filled and emptied forever does not degrade. */
#include "base/map.h"

#include "base/hash.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

/* Fibonacci hashing: takes the top bits, since addresses share their low ones. */
static size_t home_slot(const struct map *map, uint64_t key) {
    return (key * UINT64_C(0x9e3779b97f4a7c15)) >> (__builtin_clzll(map->capacity) + 1);
}

/* The key's entry, or the empty one where it belongs. */
static struct map_entry *find(const struct map *map, uint64_t key) {
    size_t slot = home_slot(map, key);
    while (map->entries[slot].value && map->entries[slot].key != key)
        slot = (slot + 1) & (map->capacity - 1);
    return &map->entries[slot];
}

bool map_try_reserve(struct map *map, size_t count) {
    if (count <= map->capacity / 2) return true;
    if (count > SIZE_MAX / 4) return false;
    size_t capacity = map->capacity ? map->capacity : FIRST_CAPACITY;
    while (capacity / 2 < count) capacity *= 2;
    struct map grown = {calloc(capacity, sizeof *map->entries), map->count, capacity};
    if (!grown.entries) return false;
    MAP_FOR_EACH (entry, map) *find(&grown, entry->key) = *entry;
    free(map->entries);
    *map = grown;
    return true;
}

void *map_get_integer(const struct map *map, uint64_t key) {
    return map->count ? find(map, key)->value : NULL;
}

void map_put_reserved_integer(struct map *map, uint64_t key, void *value) {
    assert(value && map->entries);
    struct map_entry *entry = find(map, key);
    if (!entry->value) map->count++;
    assert(map->count <= map->capacity / 2);
    *entry = (struct map_entry){key, value};
}

bool map_try_put_integer(struct map *map, uint64_t key, void *value) {
    bool full = map->count == map->capacity / 2;
    if (full && !map_get_integer(map, key) && !map_try_reserve(map, map->count + 1)) return false;
    map_put_reserved_integer(map, key, value);
    return true;
}

void *map_remove_integer(struct map *map, uint64_t key) {
    void *value = map_get_integer(map, key);
    if (!value) return NULL;
    size_t mask = map->capacity - 1;
    size_t hole = (size_t)(find(map, key) - map->entries);
    for (size_t slot = (hole + 1) & mask; map->entries[slot].value; slot = (slot + 1) & mask) {
        size_t displacement = (slot - home_slot(map, map->entries[slot].key)) & mask;
        if (displacement < ((slot - hole) & mask)) continue;
        map->entries[hole] = map->entries[slot];
        hole = slot;
    }
    map->entries[hole].value = NULL;
    map->count--;
    return value;
}

struct map_entry *map_next(const struct map *map, struct map_entry *previous) {
    size_t first = previous ? (size_t)(previous - map->entries) + 1 : 0;
    for (size_t slot = first; slot < map->capacity; slot++)
        if (map->entries[slot].value) return &map->entries[slot];
    return NULL;
}

void map_remove_if(struct map *map, bool (*drops)(void *value, void *context), void *context) {
    if (!map->count) return;
    /* No entry shifts across an empty slot, so a walk that starts at one meets each entry once. */
    size_t start = 0;
    while (map->entries[start].value) start++;
    for (size_t i = 1; i < map->capacity; i++) {
        const struct map_entry *entry = &map->entries[(start + i) & (map->capacity - 1)];
        while (entry->value && drops(entry->value, context)) map_remove_integer(map, entry->key);
    }
}

void map_free(struct map *map) {
    free(map->entries);
    *map = (struct map){0};
}

struct string_entry {
    struct string_entry *next;
    void *value;
    char key[];
};

static uint64_t string_hash(const char *key) { return hash_bytes(key, strlen(key)).low; }

static struct string_entry *find_in_chain(struct string_entry *entry, const char *key) {
    while (entry && !string_equals(entry->key, key)) entry = entry->next;
    return entry;
}

void *string_map_get(const struct string_map *map, const char *key) {
    struct string_entry *entry =
        find_in_chain(map_get_integer(&map->chains, string_hash(key)), key);
    return entry ? entry->value : NULL;
}

bool string_map_try_put(struct string_map *map, const char *key, void *value) {
    uint64_t hash = string_hash(key);
    struct string_entry *chain = map_get_integer(&map->chains, hash);
    struct string_entry *entry = find_in_chain(chain, key);
    if (!entry) {
        size_t size = strlen(key) + 1;
        if (!map_try_reserve(&map->chains, map->chains.count + 1)) return false;
        entry = malloc(sizeof *entry + size);
        if (!entry) return false;
        entry->next = chain;
        memcpy(entry->key, key, size);
        map_put_reserved_integer(&map->chains, hash, entry);
    }
    entry->value = value;
    return true;
}

void string_map_free(struct string_map *map) {
    MAP_FOR_EACH (chain, &map->chains) {
        for (struct string_entry *entry = chain->value, *next = NULL; entry; entry = next) {
            next = entry->next;
            free(entry);
        }
    }
    map_free(&map->chains);
}
