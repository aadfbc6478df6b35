/* A growable array of any type. A zeroed one is empty. The macros evaluate `array` repeatedly.
 *
 *     ARRAY(int) numbers = {0};
 *     ARRAY_PUSH(&numbers, 7);
 *     ARRAY_FOR_EACH(number, &numbers) sum += *number;
 *     ARRAY_FREE(&numbers);
 *
 * ARRAY_PUSH and ARRAY_RESERVE abort when memory runs out. A library uses ARRAY_TRY_PUSH, or makes
 * room before a step that it cannot undo:
 *
 *     if (!ARRAY_TRY_RESERVE(&threads, threads.count + 1)) return false;
 *     ARRAY_PUSH_RESERVED(&threads, start_thread());
 */
#ifndef ANYHIP_BASE_ARRAY_H
#define ANYHIP_BASE_ARRAY_H

#include "base/memory.h"

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        __typeof__(type) *items;                                                                   \
        size_t count, capacity;                                                                    \
    }

/* Returns `items`, moved if necessary, with room for `needed` of them. */
ABORTS NEVER_NULL void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);
/* The same in place: `items_field` is the address of an array's `items`. */
MUST_CHECK bool array_try_grow(void *items_field, size_t *capacity, size_t needed,
                               size_t item_size);
MUST_CHECK bool array_try_push(void *items_field, size_t *count, size_t *capacity, const void *item,
                               size_t item_size);

#define ARRAY_RESERVE(array, needed)                                                               \
    ((array)->items = (__typeof__((array)->items))array_grow(                                      \
         (void *)(array)->items, &(array)->capacity, needed, sizeof *(array)->items))
#define ARRAY_TRY_RESERVE(array, needed)                                                           \
    array_try_grow((void *)&(array)->items, &(array)->capacity, needed, sizeof *(array)->items)

/* In each way to push, the item may be a compound literal, and may be read from the array. */
#define ARRAY_PUSH(array, ...)                                                                     \
    __extension__({                                                                                \
        __typeof__(*(array)->items) pushed_item = (__VA_ARGS__);                                   \
        ARRAY_RESERVE(array, (array)->count + 1);                                                  \
        (array)->items[(array)->count++] = pushed_item;                                            \
    })
#define ARRAY_TRY_PUSH(array, ...)                                                                 \
    array_try_push((void *)&(array)->items, &(array)->count, &(array)->capacity,                   \
                   (const void *)(__typeof__ (*(array)->items)[1]){__VA_ARGS__},                   \
                   sizeof *(array)->items)
#define ARRAY_PUSH_RESERVED(array, ...)                                                            \
    __extension__({                                                                                \
        __typeof__(*(array)->items) pushed_item = (__VA_ARGS__);                                   \
        assert((array)->count < (array)->capacity);                                                \
        (array)->items[(array)->count++] = pushed_item;                                            \
    })

#define ARRAY_POP(array) ((array)->items[--(array)->count])
#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])

/* `item` points to each element in turn. The body must not grow the array. */
#define ARRAY_FOR_EACH(item, array)                                                                \
    for (__typeof__(*(array)->items) *(item) = (array)->items;                                     \
         (item) && (item) < (array)->items + (array)->count; (item)++)

#define ARRAY_FREE(array)                                                                          \
    (free((void *)(array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* Strings that the array does not own. */
typedef ARRAY(const char *) string_array;

#endif
