#include "base/array.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

bool array_try_grow(void *items_field, size_t *capacity, size_t needed, size_t item_size) {
    void *items = NULL;
    memcpy(&items, items_field, sizeof items); /* the field may be any type of pointer */
    if (items && needed <= *capacity) return true;
    size_t doubled = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    size_t count = needed > doubled ? needed : doubled;
    void *grown = reallocarray(items, count, item_size);
    if (!grown) return false;
    memcpy(items_field, &grown, sizeof grown);
    *capacity = count;
    return true;
}

bool array_try_push(void *items_field, size_t *count, size_t *capacity, const void *item,
                    size_t item_size) {
    if (!array_try_grow(items_field, capacity, *count + 1, item_size)) return false;
    char *items = NULL;
    memcpy(&items, items_field, sizeof items);
    memcpy(items + (*count * item_size), item, item_size);
    ++*count;
    return true;
}
