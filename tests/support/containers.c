#include "base/arena.h"
#include "base/array.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/text.h"
#include "harness/test.h"

#include <stdalign.h>
#include <string.h>

TEST(arena_memory_is_zeroed_aligned_and_distinct) {
    struct arena arena = {0};
    unsigned char *blocks[200];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        size_t size = 1 + i * i * 3;
        blocks[i] = ARENA_NEW(&arena, unsigned char, size);
        EXPECT_EQ((uintptr_t)blocks[i] % alignof(max_align_t), 0);
        EXPECT_EQ(blocks[i][0] | blocks[i][size - 1], 0);
        memset(blocks[i], (int)i, size);
    }
    for (size_t i = 0; i < COUNT_OF(blocks); i++) EXPECT_EQ(blocks[i][i * i * 3], i);
    arena_free(&arena);
    EXPECT_STRING(arena_format(&arena, "%s-%d", "after", 1), "after-1");
    arena_free(&arena);
}

TEST(an_array_can_push_its_own_item_while_it_grows) {
    ARRAY(long) numbers = {0};
    ARRAY_PUSH(&numbers, 1);
    for (int i = 1; i < 1000; i++) ARRAY_PUSH(&numbers, ARRAY_LAST(&numbers) + 1);
    long sum = 0;
    ARRAY_FOR_EACH (number, &numbers) sum += *number;
    EXPECT_EQ(sum, 1000 * 1001 / 2);
    EXPECT_EQ(ARRAY_POP(&numbers), 1000);
    ARRAY_FREE(&numbers);
}

TEST(text_grows_truncates_and_stays_terminated) {
    struct text text = {0};
    EXPECT_STRING(text_string(&text), "");
    text_format(&text, "%5000d", 7);
    EXPECT_EQ(text.length, 5000);
    text_truncate(&text, 1);
    text_append(&text, "end");
    char *taken = text_take(&text);
    EXPECT_STRING(taken, " end");
    EXPECT_EQ(text.length, 0);
    free(taken);
}

TEST(a_map_agrees_with_a_plain_table_through_puts_and_removals) {
    enum { KEYS = 500, PAGE = 4096 };
    static char values[KEYS];
    void *expected[KEYS] = {0};
    struct map map = {0};
    uint64_t random = 1;
    for (int step = 0; step < 100000; step++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        uint64_t key = (random >> 33) % KEYS;
        if (random >> 63)
            map_put_integer(&map, key * PAGE, &values[step % KEYS]);
        else
            EXPECT_EQ(map_remove_integer(&map, key * PAGE), expected[key]);
        expected[key] = random >> 63 ? &values[step % KEYS] : NULL;
    }
    size_t present = 0;
    for (uint64_t key = 0; key < KEYS; key++) {
        EXPECT_EQ(map_get_integer(&map, key * PAGE), expected[key]);
        present += expected[key] != NULL;
    }
    EXPECT_EQ(map.count, present);
    MAP_FOR_EACH (entry, &map) present--;
    EXPECT_EQ(present, 0);
    map_free(&map);
}

TEST(a_string_map_copies_its_keys) {
    struct string_map map = {0};
    int first = 0, second = 0;
    char key[] = "one";
    string_map_put(&map, key, &first);
    key[0] = 'x';
    EXPECT_EQ(string_map_get(&map, key), NULL);
    EXPECT_EQ(string_map_get(&map, "one"), &first);
    string_map_put(&map, "one", &second);
    EXPECT_EQ(string_map_get(&map, "one"), &second);
    string_map_free(&map);
}

TEST(hashes_are_xxh3_and_tell_where_parts_end) {
    EXPECT_STRING(hash_digits(hash_bytes("", 0)).text, "99aa06d3014798d86001c324468d497f");
    struct hash empty = {0};
    EXPECT(!hash_equals(hash_add_string(hash_add_string(empty, "ab"), "c"),
                        hash_add_string(hash_add_string(empty, "a"), "bc")));
}
