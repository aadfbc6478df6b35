/* hipModuleLoadData answers any damaged image with an error, and goes on working. */
#include "base/file.h"
#include "contract/image.h"
#include "harness/shell.h"

#include <hip/hip_runtime_api.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static struct text sound_image(void) {
    struct text bytes = {0};
    EXPECT(file_read(test_source_path("../compatibility/version1.co"), &bytes));
    return bytes;
}

static size_t random_below(size_t limit) {
    static uint64_t serial;
    serial++;
    return hash_bytes(&serial, sizeof serial).low % limit;
}

/* Changes, clears or moves a run of bytes. */
static void damage(char *bytes, size_t size) {
    size_t at = random_below(size);
    size_t length = 1 + random_below(size - at < 64 ? size - at : 64);
    switch (random_below(3)) {
    case 0: memset(bytes + at, (int)random_below(256), length); break;
    case 1: memmove(bytes + at, bytes + at + length, size - at - length); break;
    default: bytes[at] = (char)(bytes[at] ^ (1 << random_below(8))); break;
    }
}

static hipError_t load(const void *image) {
    hipModule_t module = NULL;
    hipError_t error = hipModuleLoadData(&module, image);
    if (error == hipSuccess) EXPECT_OK(hipModuleUnload(module));
    return error;
}

TEST(the_reader_refuses_any_damage) {
    struct text sound = sound_image();
    char *copy = xcalloc(sound.length, 1);
    for (int round = 0; round < 20000; round++) {
        memcpy(copy, sound.data, sound.length);
        damage(copy, round % 2 ? sound.length : 96); /* the header, every other time */
        if (memcmp(copy, sound.data, sound.length) == 0) continue;
        struct image image;
        EXPECT(image_read(copy, IMAGE_SIZE_UNKNOWN, &image));
        if (round < 10) EXPECT_EQ(load(copy), hipErrorInvalidImage);
    }
    free(copy);
    text_free(&sound);
}

TEST(a_truncated_image_may_end_where_memory_does) {
    enum { ROOM = 1 << 16 };
    struct text sound = sound_image();
    char *memory =
        mmap(NULL, 2L * ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *end = memory + ROOM;
    EXPECT_OK(mprotect(end, ROOM, PROT_NONE));
    const size_t sizes[] = {0, 5, 50, 96, 5000, sound.length - 1, sound.length};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        EXPECT_EQ(load(memcpy(end - sizes[i], sound.data, sizes[i])),
                  sizes[i] < sound.length ? hipErrorInvalidImage : hipSuccess);
    EXPECT_OK(munmap(memory, 2L * ROOM));
    text_free(&sound);
}

/* With a fresh checksum, the damage reaches LLVM, which may well crash: but in its own process. */
TEST(damaged_bitcode_in_a_sound_image_cannot_hurt_the_program) {
    struct text sound = sound_image();
    struct image image;
    if (!EXPECT(!image_read(sound.data, sound.length, &image))) return;
    const void *bitcode = image.bitcode;
    char *copy = xcalloc(image.bitcode_size, 1);
    image.bitcode = copy;
    int refused = 0;
    for (int round = 0; round < 24; round++) {
        memcpy(copy, bitcode, image.bitcode_size);
        damage(copy, image.bitcode_size);
        struct text damaged = {0};
        image_write(&image, &damaged);
        hipError_t error = load(damaged.data);
        EXPECT(error == hipSuccess || error == hipErrorInvalidImage);
        refused += error != hipSuccess;
        text_free(&damaged);
    }
    EXPECT(refused > 0);
    EXPECT_OK(load(sound.data));
    free(copy);
    text_free(&sound);
}
