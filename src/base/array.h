/* A growable array of any type. A zeroed one is empty. The macros evaluate `array` repeatedly.
 *
 *     ARRAY(int) numbers = {0};
 *     ARRAY_PUSH(&numbers, 7);
 *     ARRAY_FOR_EACH(number, &numbers) sum += *number;
 *     ARRAY_FREE(&numbers);
 */
#ifndef ANYHIP_BASE_ARRAY_H
#define ANYHIP_BASE_ARRAY_H

#include <stddef.h>
#include <stdlib.h>

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        __typeof__(type) *items;                                                                   \
        size_t count, capacity;                                                                    \
    }

/* Returns `items`, moved if necessary, with room for `needed` of them. */
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

#define ARRAY_RESERVE(array, needed)                                                               \
    ((array)->items = (__typeof__((array)->items))array_grow(                                      \
         (void *)(array)->items, &(array)->capacity, needed, sizeof *(array)->items))

/* The item may be a compound literal, and may be read from the array itself. */
#define ARRAY_PUSH(array, ...)                                                                     \
    __extension__({                                                                                \
        __typeof__(*(array)->items) pushed_item = (__VA_ARGS__);                                   \
        ARRAY_RESERVE(array, (array)->count + 1);                                                  \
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
