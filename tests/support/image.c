#include "contract/image.h"
#include "contract/host_processor.h"
#include "harness/test.h"

#include <stdlib.h>
#include <string.h>

static struct text sample(void) {
    struct text bytes = {0};
    image_write(&(struct image){.flags = IMAGE_DEBUG,
                                .warp_size = 64,
                                .architecture = "gfx90a",
                                .bitcode = "bitcode",
                                .bitcode_size = 7},
                &bytes);
    return bytes;
}

/* Users' executables hold these bytes, so this case may never change. */
TEST(an_image_of_version_1_stays_readable) {
    static const char stored[] = "\x7f\x41\x4e\x59\x48\x49\x50\x0a\x01\x00\x00\x00\x01\x00\x00\x00"
                                 "\x40\x00\x00\x00\x00\x00\x00\x00\x67\x66\x78\x39\x30\x61\x00\x00"
                                 "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
                                 "\x00\x00\x00\x00\x00\x00\x00\x00\x07\x00\x00\x00\x00\x00\x00\x00"
                                 "\x94\x45\x60\x63\x39\x34\xdb\xa2\x28\xdd\xc4\x0c\x34\x5d\x49\x84"
                                 "\xba\x58\x88\xf8\x1e\xea\x43\xb9\x32\x05\x90\x78\x32\x6c\x15\xce"
                                 "bitcode";
    struct image image;
    const char *problem = image_read(stored, IMAGE_SIZE_UNKNOWN, &image);
    if (host_processor.image_mark != 0) {
        EXPECT_CONTAINS(problem, "another kind of processor");
        return;
    }
    if (!EXPECT_EQ(problem, NULL)) return;
    EXPECT_EQ(image.flags, IMAGE_DEBUG);
    EXPECT_EQ(image.warp_size, 64);
    EXPECT_STRING(image.architecture, "gfx90a");
    EXPECT_EQ(image.bitcode_size, 7);
    EXPECT_STRING(image.bitcode, "bitcode");
    EXPECT_EQ(image.size, sizeof stored - 1);
}

TEST(every_flipped_bit_and_every_truncation_is_refused) {
    struct text bytes = sample();
    struct image image;
    EXPECT_EQ(image_read(bytes.data, bytes.length, &image), NULL);
    for (size_t bit = 0; bit < bytes.length * 8; bit++) {
        bytes.data[bit / 8] ^= (char)(1 << bit % 8);
        EXPECT(image_read(bytes.data, IMAGE_SIZE_UNKNOWN, &image));
        bytes.data[bit / 8] ^= (char)(1 << bit % 8);
    }
    for (size_t size = 0; size < bytes.length; size++) {
        char *exact = memcpy(xrealloc(NULL, size), bytes.data, size); /* for AddressSanitizer */
        EXPECT(image_read(exact, size, &image));
        free(exact);
    }
    text_free(&bytes);
}

TEST(newer_and_foreign_images_are_told_apart_from_damaged_ones) {
    struct text bytes = sample();
    struct image image;
    bytes.data[8] = IMAGE_VERSION + 1;
    EXPECT_CONTAINS(image_read(bytes.data, bytes.length, &image), "newer anyhip");
    EXPECT_CONTAINS(image_read("\177ELF", IMAGE_SIZE_UNKNOWN, &image), "rebuild it");
    EXPECT_CONTAINS(image_read("", IMAGE_SIZE_UNKNOWN, &image), "not an anyhip image");
    text_free(&bytes);
}

TEST(images_are_found_among_other_bytes) {
    struct text image_bytes = sample();
    struct text file = {0};
    text_append_bytes(&file, image_bytes.data, 21); /* a false start */
    for (int i = 0; i < 2; i++) text_append_bytes(&file, image_bytes.data, image_bytes.length);
    struct image image;
    int found = 0;
    for (size_t offset = 0; image_find(file.data, file.length, &offset, &image);) found++;
    EXPECT_EQ(found, 2);
    text_free(&file);
    text_free(&image_bytes);
}
