#include "base/array.h"

#include "base/memory.h"

enum { FIRST_CAPACITY = 8 };

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) return items;
    size_t doubled = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    *capacity = needed > doubled ? needed : doubled;
    size_t bytes = 0;
    if (__builtin_mul_overflow(*capacity, item_size, &bytes)) out_of_memory();
    return xrealloc(items, bytes);
}
