#include "contract/image.h"

#include "contract/host_processor.h"

#include <assert.h>
#include <string.h>

#define MAGIC "\177ANYHIP\n"
enum { MAGIC_BYTES = sizeof MAGIC - 1 };

/* The flags' highest byte is the host processor's mark: the bitcode has that host's types. */
enum { HOST_MARK_SHIFT = 24 };

/* Little-endian. Later versions keep `magic` and `version` where they are. */
struct image_header {
    char magic[MAGIC_BYTES];
    uint32_t version;
    uint32_t flags;
    uint32_t warp_size;
    uint32_t features;
    char architecture[PROCESSOR_BYTES];
    uint64_t bitcode_size;
    struct hash bitcode_hash;
    struct hash header_hash; /* of the fields before it */
};
static_assert(sizeof(struct image_header) == 96, "stored images depend on this layout");

static struct hash hash_of_header(const struct image_header *header) {
    return hash_bytes(header, offsetof(struct image_header, header_hash));
}

bool image_try_write(const struct image *image, struct text *output) {
    struct image_header header = {
        .version = IMAGE_VERSION,
        .flags = image->flags | (uint32_t)host_processor.image_mark << HOST_MARK_SHIFT,
        .warp_size = image->warp_size,
        .features = image->features,
        .bitcode_size = image->bitcode_size,
        .bitcode_hash = hash_bytes(image->bitcode, image->bitcode_size),
    };
    memcpy(header.magic, MAGIC, MAGIC_BYTES);
    memcpy(header.architecture, image->architecture,
           strnlen(image->architecture, sizeof header.architecture - 1));
    header.header_hash = hash_of_header(&header);
    text_try_append_bytes(output, &header, sizeof header);
    return text_try_append_bytes(output, image->bitcode, image->bitcode_size);
}

struct architecture image_architecture(const struct image *image) {
    struct architecture architecture = {.features = image->features, .warp_size = image->warp_size};
    memcpy(architecture.processor, image->architecture, sizeof architecture.processor);
    return architecture;
}

static const char *read_header(const char *data, size_t size, struct image_header *header) {
    if (!data) return "it is missing";
    if (begins_with(data, size, "\177ELF") || begins_with(data, size, "CCOB"))
        return "it was not built by anyhip's hipcc, and AMD machine code cannot run here; "
               "rebuild it from its source";
    if (!begins_with(data, size, MAGIC)) return "it is not an anyhip image";
    if (!has_bytes(data, size, sizeof *header)) return "it is truncated";
    memcpy(header, data, sizeof *header);
    if (header->version > IMAGE_VERSION)
        return "it was built by a newer anyhip; upgrade anyhip, or rebuild it with this one";
    bool sound = hash_equals(header->header_hash, hash_of_header(header)) && header->version > 0 &&
                 (header->warp_size == 32 || header->warp_size == 64) &&
                 header->architecture[sizeof header->architecture - 1] == '\0' &&
                 header->bitcode_size < SIZE_MAX - sizeof *header;
    return sound ? NULL : "its header is damaged";
}

static const char *check_host(const struct image *image) {
    struct image_header header;
    memcpy(&header, image->bytes, sizeof header);
    if (header.flags >> HOST_MARK_SHIFT == host_processor.image_mark) return NULL;
    return "it was built for a host with another kind of processor; rebuild it on this one";
}

/* Does not look at the bitcode. */
static const char *describe(const char *data, size_t size, struct image *image) {
    struct image_header header;
    const char *problem = read_header(data, size, &header);
    if (problem) return problem;
    *image = (struct image){
        .flags = header.flags & ((1U << HOST_MARK_SHIFT) - 1),
        .warp_size = header.warp_size,
        .features = header.features,
        .bitcode = data + sizeof header,
        .bitcode_size = header.bitcode_size,
        .hash = header.header_hash,
        .bytes = data,
        .size = sizeof header + header.bitcode_size,
    };
    memcpy(image->architecture, header.architecture, sizeof header.architecture);
    return image->size <= size ? NULL : "it is truncated";
}

static const char *check_bitcode(const struct image *image, bool size_is_known) {
    struct image_header header;
    memcpy(&header, image->bytes, sizeof header);
    if (!size_is_known && !has_bytes(image->bytes, SIZE_UNKNOWN, image->size))
        return "it is truncated";
    const struct hash hash = hash_bytes(image->bitcode, image->bitcode_size);
    return hash_equals(header.bitcode_hash, hash) ? NULL : "its code is damaged";
}

struct image_walk image_walk(const void *data, size_t size) {
    struct image_walk walk = {0};
    walk.is_bundle = bundle_open(&walk.bundle, data, size);
    return walk;
}

bool image_next(struct image_walk *walk, struct image *image) {
    struct bundle_entry entry = {.bytes = walk->bundle.data, .size = walk->bundle.size};
    if (walk->problem || (!walk->is_bundle && walk->count)) return false;
    if (walk->is_bundle && !bundle_next(&walk->bundle, &entry)) {
        if (!walk->count) walk->problem = "it holds no device code";
        if (walk->bundle.truncated) walk->problem = "it is truncated";
        return false;
    }
    const size_t size = walk->bundle.size == SIZE_UNKNOWN ? SIZE_UNKNOWN : entry.size;
    walk->problem = describe(entry.bytes, size, image);
    walk->count++;
    return !walk->problem;
}

const char *image_peek(const void *data, size_t size, const struct architecture *gpu,
                       struct image *image) {
    struct image_walk walk = image_walk(data, size);
    unsigned best = 0;
    for (struct image candidate; image_next(&walk, &candidate);) {
        const struct architecture architecture = image_architecture(&candidate);
        const unsigned fit = architecture_fit(&architecture, gpu);
        if (walk.count > 1 && fit <= best) continue;
        best = fit;
        *image = candidate;
    }
    return walk.problem;
}

const char *image_choose(const void *data, size_t size, const struct architecture *gpu,
                         struct image *image) {
    const char *problem = image_peek(data, size, gpu, image);
    if (!problem) problem = check_host(image);
    return problem ? problem : check_bitcode(image, size != SIZE_UNKNOWN);
}

const char *image_read(const void *data, size_t size, struct image *image) {
    return image_choose(data, size, &(struct architecture){.warp_size = 32}, image);
}

/* How far the images at `data` reach, or 0 if one of them is not sound. */
static size_t sound_extent(const char *data, size_t size) {
    struct image_walk walk = image_walk(data, size);
    size_t extent = 0;
    for (struct image image; image_next(&walk, &image);) {
        if (check_bitcode(&image, true)) return 0;
        const size_t end = (size_t)((const char *)image.bytes - data) + image.size;
        if (end > extent) extent = end;
    }
    return walk.problem ? 0 : extent;
}

/* A bundle's table stands before its first image. */
static const char *find_start(const char *from, const char *end) {
    const char *image = memmem(from, (size_t)(end - from), MAGIC, MAGIC_BYTES);
    if (!image) return NULL;
    const size_t length = strlen(BUNDLE_MAGIC);
    for (; (from = memmem(from, (size_t)(image - from), BUNDLE_MAGIC, length)); from += length) {
        struct image_walk walk = image_walk(from, (size_t)(end - from));
        struct image first;
        if (image_next(&walk, &first) && first.bytes == image) return from;
    }
    return image;
}

bool image_find_set(const void *data, size_t size, size_t *offset, struct image_set *set) {
    const char *start = data;
    while (*offset < size) {
        const char *found = find_start(start + *offset, start + size);
        if (!found) break;
        const size_t position = (size_t)(found - start);
        *set = (struct image_set){found, sound_extent(found, size - position)};
        *offset = position + (set->size ? set->size : MAGIC_BYTES);
        if (set->size) return true;
    }
    return false;
}

bool image_find(const void *data, size_t size, size_t *offset, struct image *image) {
    struct image_set set;
    return image_find_set(data, size, offset, &set) && !image_read(set.bytes, set.size, image);
}
