/* Calls a function that was found by name, and whose parameters are all integers or pointers:
 *
 *     const intptr_t *words = WORDS(handle, n, &alpha);
 *     int status = CALL_WITH_WORDS(int, function, words);
 *
 * On every host each such parameter takes one word, and a function ignores words that it does not
 * expect. A function that takes a float or a double by value needs a pointer of its own type. */
#ifndef ANYHIP_LIBS_COMMON_WORDS_H
#define ANYHIP_LIBS_COMMON_WORDS_H

#include <stdint.h>

enum { MAX_WORDS = 24 };

/* An array of MAX_WORDS words: the arguments, and then zeros. */
#define WORDS(...)                                                                                 \
    ((const intptr_t[MAX_WORDS]){CAST_24(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, \
                                         0, 0, 0, 0, 0, 0, 0, 0, 0)})
#define CAST_8(a, b, c, d, e, f, g, h, ...)                                                        \
    (intptr_t)(a), (intptr_t)(b), (intptr_t)(c), (intptr_t)(d), (intptr_t)(e), (intptr_t)(f),      \
        (intptr_t)(g), (intptr_t)(h)
#define CAST_16(a, b, c, d, e, f, g, h, ...) CAST_8(a, b, c, d, e, f, g, h, 0), CAST_8(__VA_ARGS__)
#define CAST_24(a, b, c, d, e, f, g, h, ...) CAST_8(a, b, c, d, e, f, g, h, 0), CAST_16(__VA_ARGS__)

/* `words` is an array of MAX_WORDS integers or pointers, and is evaluated many times. */
#define CALL_WITH_WORDS(result_type, function, words)                                              \
    ((result_type (*)(WORD_TYPES_8, WORD_TYPES_8, WORD_TYPES_8))(function))(                       \
        WORDS_12(words), WORDS_12((words) + 12))
#define WORD_TYPES_8 intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t
#define WORDS_4(w) (intptr_t)(w)[0], (intptr_t)(w)[1], (intptr_t)(w)[2], (intptr_t)(w)[3]
#define WORDS_12(w) WORDS_4(w), WORDS_4((w) + 4), WORDS_4((w) + 8)

#endif
