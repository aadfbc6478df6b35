/* Every routine of the table but the solvers and Ex routines, in every type. hipBLAS's plain one
 * must change its data, and each other form, width and name must do to each item what that one
 * does. */
#include "base/text.h"
#include "fixture.h"
#include "libs/blas/call.h"

#include <math.h>
#include <rocblas/rocblas.h>
#include <string.h>

/* A routine's parameters are spelt with a letter each, and a lower-case one is followed by the size
 * of its elements. */
#define OPERATION(...) 'O'
#define FILL(...) 'F'
#define DIAGONAL(...) 'D'
#define SIDE(...) 'S'
#define LENGTH(...) '2'
#define SIZE(...) '2'
#define DEPTH(...) '2'
#define BAND(...) '1'
#define STEP(...) '1'
#define INTEGER(...) '1'
#define LEAD(...) '3'
#define BATCH(...) '2'
#define STRIDE(...) 'T'
#define SCALAR(...) 'A'
#define TYPE_OF(type) sizeof(type)
#define DATA(name, bytes, need) 'd', bytes
#define SCALARS(name, bytes, count) 'd', bytes
#define UPDATED(name, bytes, count) 'd', bytes
#define RESULT(name, bytes) 'r', bytes
#define POSITION(name) 'p', sizeof(BLAS_INT)

struct routine {
    const char *name, *packer;
    enum form form;
    void *function;
    char spelling[2 * MAX_ARGUMENTS];
};

/* These belong to routines that have other tests. */
#define PIVOTS(...) '?'
#define OUTCOMES(...) '?'
#define VERDICT(...) '?'
#define EXECUTION(...) '?'
#define COMPUTE(...) '?'
enum { aType, bType, cType, dType, xType, yType, resultType, computeType };

#define MEANING(class, type, name, ...) MEANING_##class(__VA_ARGS__)
#define MEANING_NUMBER(...) __VA_ARGS__,
#define MEANING_POINTER(...) __VA_ARGS__,
#define MEANING_IMPLIED(...) __VA_ARGS__,
#define MEANING_TYPE(...)
#define MEANING_CHECKED(...)
#define MEANING_UNUSED(...)
#define SPELL(kind, ...) BLAS_##kind(MEANING, __VA_ARGS__)
#define TEXT(name) #name
#define ROW(function, packer, item, signature, ...)                                                \
    {TEXT(function),                                                                               \
     &TEXT(packer)[sizeof "anyhip_blas"],                                                          \
     BLAS_FORM,                                                                                    \
     (void *)function,                                                                             \
     {signature(SPELL, __VA_ARGS__)}},

static const struct routine routines[] = {
#define BLAS_API BLAS_HIPBLAS
#define BLAS_ROUTINE ROW
#include "libs/blas/widths.def"
#define BLAS_API BLAS_ROCBLAS
#define BLAS_ROUTINE ROW
#include "libs/blas/widths.def"
};

/* All operands lie in one pool, a slot for each, and the second item's follow the first's. */
enum { SLOTS = 6, ITEM_BYTES = 128, SLOT_BYTES = 2 * ITEM_BYTES, POOL_BYTES = SLOTS * SLOT_BYTES };

union pool {
    double doubles[POOL_BYTES / sizeof(double)];
    float floats[POOL_BYTES / sizeof(float)];
    _Float16 halves[POOL_BYTES / sizeof(_Float16)];
};

static size_t real_bytes_of(const struct routine *routine) {
    const char *letters = routine->packer;
    if (*letters == 'I') letters++;
    if (*letters == 'H' || *letters == 'B') return sizeof(_Float16);
    return strchr("SCsc", *letters) ? sizeof(float) : sizeof(double);
}

static double number_at(const union pool *pool, size_t bytes, size_t i) {
    if (bytes == sizeof(double)) return pool->doubles[i];
    return bytes == sizeof(float) ? pool->floats[i] : (float)pool->halves[i];
}

static union pool small_numbers(size_t bytes) {
    union pool pool;
    for (size_t i = 0; i < POOL_BYTES / bytes; i++) {
        int number = 2 + (int)(i * i % 7);
        if (bytes == sizeof(double)) pool.doubles[i] = number;
        if (bytes == sizeof(float)) pool.floats[i] = (float)number;
        if (bytes == sizeof(_Float16)) pool.halves[i] = (_Float16)number;
    }
    return pool;
}

struct operands {
    char *pool;    /* on the device */
    char **arrays; /* on the device: each slot's two items */
    void *scalars;
};

static intptr_t word_for(char letter, const struct operands *operands, size_t element_bytes) {
    switch (letter) {
    case 'O': return N;
    case 'F': return UPPER;
    case 'D': return NON_UNIT;
    case 'S': return HIPBLAS_SIDE_LEFT;
    case 'T': return ITEM_BYTES / element_bytes;
    case 'A': return (intptr_t)operands->scalars;
    default: return letter - '0';
    }
}

/* UBSan would object to the one type by which this calls every routine. */
__attribute__((no_sanitize("undefined"))) static void
call(const struct routine *routine, const struct operands *operands, size_t item) {
    intptr_t words[MAX_ARGUMENTS] = {(intptr_t)blas()}, *next = words + 1;
    size_t slot = 0, bytes = 1;
    for (const char *letter = routine->spelling; *letter; letter++) {
        if (!strchr("drp", *letter)) {
            *next++ = word_for(*letter, operands, bytes);
            continue;
        }
        bool is_result = *letter++ != 'd';
        bytes = (size_t)*letter;
        if (!is_result && routine->form == FORM_POINTERS)
            *next++ = (intptr_t)(operands->arrays + 2 * slot++);
        else
            *next++ = (intptr_t)(operands->pool + SLOT_BYTES * slot++ +
                                 item * (is_result ? bytes : ITEM_BYTES));
    }
    hipblasStatus_t status = CALL_WITH_WORDS(hipblasStatus_t, routine->function, words);
    if (status) FAIL("%s gives %d", routine->name, status);
}

/* Stores the two positions, which are in the second slot, as 64-bit numbers. */
static void unify_positions(union pool *pool, bool is_64) {
    char *slot = (char *)pool + SLOT_BYTES;
    int narrow[2];
    memcpy(narrow, slot, sizeof narrow);
    if (!is_64) memcpy(slot, (int64_t[]){narrow[0], narrow[1]}, 2 * sizeof(int64_t));
}

static union pool start_for(const struct routine *routine) {
    size_t bytes = real_bytes_of(routine);
    union pool pool = small_numbers(bytes);
    /* rotm's parameters are in the third slot, and begin with a flag. */
    for (size_t item = 0;
         item < 2 && strstr(routine->packer, "rotm") && !strstr(routine->packer, "rotmg"); item++) {
        size_t flag = ((2 * SLOT_BYTES) + (item * ITEM_BYTES)) / bytes;
        if (bytes == sizeof(double)) pool.doubles[flag] = -1;
        if (bytes == sizeof(float)) pool.floats[flag] = -1;
    }
    return pool;
}

static union pool outcome_of(const struct routine *routine, const struct operands *operands) {
    union pool pool = start_for(routine);
    EXPECT_OK(hipMemcpy(operands->pool, &pool, sizeof pool, hipMemcpyHostToDevice));
    call(routine, operands, 0);
    if (routine->form == FORM_PLAIN) call(routine, operands, 1);
    EXPECT_OK(hipMemcpy(&pool, operands->pool, sizeof pool, hipMemcpyDeviceToHost));
    if (routine->packer[0] == 'I') unify_positions(&pool, string_ends_with(routine->name, "_64"));
    return pool;
}

/* The tolerance is relative, so it also tells small integers apart. */
static bool agree(const union pool *a, const union pool *b, size_t bytes) {
    for (size_t i = 0; i < POOL_BYTES / bytes; i++) {
        double x = number_at(a, bytes, i), y = number_at(b, bytes, i);
        if (!(fabs(x - y) <= 1e-4 * fabs(x))) return false;
    }
    return true;
}

/* The first with the same stem is hipBLAS's, and plain. */
static const struct routine *plain_form_of(const struct routine *routine) {
    size_t stem = strlen(routine->packer) -
                  strlen((const char *[]){"", "Batched", "StridedBatched"}[routine->form]);
    const struct routine *plain = routines;
    while (strlen(plain->packer) != stem || strncmp(plain->packer, routine->packer, stem) != 0)
        plain++;
    return plain;
}

TEST(all_forms_agree_with_the_plain_one) {
    union pool start = small_numbers(sizeof(float));
    char *pool = upload(&start, sizeof start), *items[2 * SLOTS];
    for (size_t i = 0; i < COUNT_OF(items); i++) items[i] = pool + i * ITEM_BYTES;
    /* The last slot is no routine's operand. */
    struct operands operands = {pool, upload((const void *)items, sizeof items),
                                items[2 * SLOTS - 1]};
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_DEVICE));
    size_t compared = 0;
    for (const struct routine *routine = routines; routine < routines + COUNT_OF(routines);
         routine++) {
        if (memchr(routine->spelling, '?', sizeof routine->spelling)) continue;
        const struct routine *plain = plain_form_of(routine);
        if (plain == routine) continue;
        size_t bytes = real_bytes_of(routine);
        union pool before = start_for(plain), expected = outcome_of(plain, &operands);
        union pool actual = outcome_of(routine, &operands);
        if (agree(&before, &expected, bytes)) FAIL("%s changes nothing", plain->name);
        if (!agree(&expected, &actual, bytes)) FAIL("%s differs", routine->name);
        compared++;
    }
    EXPECT(compared > 1900);
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_HOST));
}
