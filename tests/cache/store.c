/* The cache's folder and the manifest's encoding, without a compiler. */
#include "code/cache.h"
#include "contract/manifest.h"
#include "harness/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ENTRY_BYTES = 10000 };

static const struct cache cache = {"cache", 100000};

static struct hash key_of(int number) { return hash_bytes(&number, sizeof number); }

static bool store(int number, size_t size) {
    struct cache_entry entry = {0};
    text_format(&entry.contents, "%0*d", (int)size, number);
    text_append(&entry.note, "note");
    bool stored = cache_store(&cache, key_of(number), &entry);
    cache_entry_free(&entry);
    return stored;
}

static bool has(int number) {
    struct cache_entry entry = {0};
    bool found = cache_find(&cache, key_of(number), &entry);
    if (found) {
        EXPECT_EQ(strtol(entry.contents.data, NULL, 10), number);
        EXPECT_STRING(entry.note.data, "note");
    }
    cache_entry_free(&entry);
    return found;
}

static void age_all(void) {
    EXPECT_SUCCESS(RUN("find", "cache", "-type", "f", "-exec", "touch", "-r", "{}", "-d",
                       "-1 minute", "{}", ";"));
}

TEST(the_size_is_bounded_and_what_is_in_use_stays) {
    test_enter_scratch_folder();
    for (int number = 0; number < 20; number++) {
        EXPECT(store(number, ENTRY_BYTES));
        EXPECT(cache_measure(&cache).bytes <= cache.limit);
        age_all();
        EXPECT(has(0));
    }
    EXPECT(has(19));
    EXPECT(!has(1));
    EXPECT(!store(20, cache.limit));
}

TEST(the_bound_survives_a_damaged_ledger) {
    test_enter_scratch_folder();
    for (int number = 0; number < 20; number++) {
        EXPECT(store(number, ENTRY_BYTES));
        EXPECT(cache_measure(&cache).bytes <= cache.limit);
        test_write_file("cache/ledger.anyhip", number % 2 ? "" : "no number at all");
    }
}

TEST(an_entry_under_another_name_is_not_taken) {
    test_enter_scratch_folder();
    EXPECT(store(1, ENTRY_BYTES) && store(2, ENTRY_BYTES));
    char *first = cache_private_path(&cache, key_of(1));
    char *second = cache_private_path(&cache, key_of(2));
    if (EXPECT(first && second)) EXPECT_OK(rename(first, second));
    EXPECT(!has(2));
    free(first);
    free(second);
}

static void encode_example(struct text *encoded) {
    static const struct manifest_argument arguments[] = {{0, 1}, {8, 8}};
    static const struct manifest_kernel kernels[] = {
        {.name = "first", .arguments = arguments, .argument_count = 2, .argument_bytes = 16},
        {.name = "second", .max_threads = 64},
    };
    static const struct manifest_variable variables[] = {
        {.name = "pointer", .offset = 8, .size = 8},
        {.name = "text", .initial = "abc", .offset = 0, .size = 4},
    };
    static const struct manifest_relocation relocations[] = {{.offset = 8, .target = 2}};
    manifest_write(&(struct manifest){kernels, variables, relocations, 2, 2, 1, 16, 8}, encoded);
}

TEST(a_manifest_comes_back_as_it_was_written) {
    struct text encoded = {0};
    encode_example(&encoded);
    struct manifest *manifest = manifest_read(encoded.data, encoded.length);
    text_free(&encoded);
    if (!EXPECT(manifest)) return;
    EXPECT_EQ(manifest_find_kernel(manifest, "first")->arguments[1].offset, 8);
    EXPECT_EQ(manifest_find_kernel(manifest, "second")->max_threads, 64);
    EXPECT(!manifest_find_variable(manifest, "first"));
    struct {
        char text[8];
        const char *pointer;
    } segment = {0};
    manifest_fill_segment(manifest, &segment, (uintptr_t)&segment);
    EXPECT_STRING(segment.pointer, "c");
    free(manifest);
}

TEST(a_truncated_manifest_is_refused) {
    struct text encoded = {0};
    encode_example(&encoded);
    for (size_t size = 0; size < encoded.length; size++) {
        struct manifest *manifest = manifest_read(encoded.data, size);
        EXPECT(!manifest);
        free(manifest);
    }
    text_free(&encoded);
}
