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
