#include "libs/rand/tables.h"

#include "libs/common/unsupported.h"

#include <rocrand/rocrand.h>
#include <rocrand/rocrand_scrambled_sobol32_constants.h>
#include <rocrand/rocrand_scrambled_sobol64_constants.h>

#include <stdint.h>
#include <stdlib.h>

#ifdef RAND_TABLES
#define CONTENT(name) ".incbin \"" RAND_TABLES "/" #name ".bin\""
#else
#define CONTENT(name) ""
#endif
#define EMBED(type, name)                                                                          \
    __asm__(".pushsection .rodata; .balign 8; " #name ":; " CONTENT(name) "; " #name               \
                                                                          "_end:; .popsection");   \
    extern const type name[] __attribute__((visibility("hidden")));                                \
    extern const type name##_end[] __attribute__((visibility("hidden")))

EMBED(uint64_t, sobol64_direction_vectors); /* Joe and Kuo's */
EMBED(uint32_t, mt19937_jump);

const void *mt19937_jumps(size_t *bytes) {
    *bytes = (uintptr_t)mt19937_jump_end - (uintptr_t)mt19937_jump;
    return mt19937_jump;
}

bool rand_has_tables(void) {
    size_t bytes;
    (void)mt19937_jumps(&bytes);
    return bytes != 0;
}

/* rocRAND scrambles a table by adding its length to each word. */
static void *derive_vectors(unsigned word_bytes, bool scrambled) {
    unsigned per_dimension = 8 * word_bytes, length = SOBOL_DIMENSIONS * per_dimension;
    unsigned added = scrambled ? length : 0;
    void *table = malloc((size_t)length * word_bytes);
    for (unsigned i = 0; table && i < length; i++) {
        uint64_t vector = sobol64_direction_vectors[i / per_dimension * 64 + i % per_dimension];
        if (word_bytes == 8)
            ((uint64_t *)table)[i] = vector + added;
        else
            ((uint32_t *)table)[i] = (vector >> 32) + added;
    }
    return table;
}

const void *sobol_vectors(unsigned word_bytes, bool scrambled) {
    static void *_Atomic derived[2][2]; /* the first thread to finish one sets it for good */
    if (word_bytes == 8 && !scrambled) return sobol64_direction_vectors;
    void *_Atomic *place = &derived[word_bytes == 8][scrambled];
    if (!*place) {
        void *none = NULL, *table = derive_vectors(word_bytes, scrambled);
        if (!atomic_compare_exchange_strong(place, &none, table)) free(table);
    }
    return *place;
}

static rocrand_status get_vectors(const void **vectors, unsigned word_bytes, bool scrambled) {
    if (!rand_has_tables())
        return REFUSE(ROCRAND_STATUS_INTERNAL_ERROR,
                      "rocrand_get_direction_vectors in a build without AMD's tables");
    const void *table = sobol_vectors(word_bytes, scrambled);
    if (table) *vectors = table;
    return table ? ROCRAND_STATUS_SUCCESS : ROCRAND_STATUS_ALLOCATION_FAILED;
}

rocrand_status rocrand_get_direction_vectors32(const unsigned **vectors,
                                               rocrand_direction_vector_set set) {
    bool scrambled = set == ROCRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6;
    if (!vectors || (!scrambled && set != ROCRAND_DIRECTION_VECTORS_32_JOEKUO6))
        return ROCRAND_STATUS_OUT_OF_RANGE;
    return get_vectors((const void **)vectors, 4, scrambled);
}

rocrand_status rocrand_get_direction_vectors64(const unsigned long long **vectors,
                                               rocrand_direction_vector_set set) {
    bool scrambled = set == ROCRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6;
    if (!vectors || (!scrambled && set != ROCRAND_DIRECTION_VECTORS_64_JOEKUO6))
        return ROCRAND_STATUS_OUT_OF_RANGE;
    return get_vectors((const void **)vectors, 8, scrambled);
}

rocrand_status rocrand_get_scramble_constants32(const unsigned **constants) {
    if (!constants) return ROCRAND_STATUS_OUT_OF_RANGE;
    *constants = h_scrambled_sobol32_constants;
    return ROCRAND_STATUS_SUCCESS;
}

rocrand_status rocrand_get_scramble_constants64(const unsigned long long **constants) {
    if (!constants) return ROCRAND_STATUS_OUT_OF_RANGE;
    *constants = h_scrambled_sobol64_constants;
    return ROCRAND_STATUS_SUCCESS;
}
