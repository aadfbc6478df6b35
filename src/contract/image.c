#include "contract/image.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { PAGE_BYTES = 4096 };

static const char magic[8] = {'\x7f', 'A', 'N', 'Y', 'H', 'I', 'P', '\n'};

/* Little-endian. Later versions keep `magic` and `version` where they are. */
struct image_header {
    char magic[sizeof magic];
    uint32_t version;
    uint32_t flags;
    uint32_t warp_size;
    uint32_t reserved;
    char architecture[IMAGE_ARCHITECTURE_BYTES];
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
        .flags = image->flags,
        .warp_size = image->warp_size,
        .bitcode_size = image->bitcode_size,
        .bitcode_hash = hash_bytes(image->bitcode, image->bitcode_size),
    };
    memcpy(header.magic, magic, sizeof magic);
    memcpy(header.architecture, image->architecture,
           strnlen(image->architecture, sizeof header.architecture - 1));
    header.header_hash = hash_of_header(&header);
    text_try_append_bytes(output, &header, sizeof header);
    return text_try_append_bytes(output, image->bitcode, image->bitcode_size);
}

/* rt_sigprocmask reads its new mask before it refuses the invalid action, so EFAULT tells whether
 * the page can be read, with no signal. */
static bool is_readable_page(uintptr_t start) {
    return start &&
           (syscall(SYS_rt_sigprocmask, -1, start, NULL, sizeof(uint64_t)) == 0 || errno != EFAULT);
}

/* Where the size is unknown, a truncated image may end where the program's memory does. */
static bool has_bytes(const void *data, size_t size, uint64_t wanted) {
    if (size != IMAGE_SIZE_UNKNOWN) return wanted <= size;
    uintptr_t skipped = (uintptr_t)data % PAGE_BYTES;
    for (uint64_t at = 0; at < wanted; at += PAGE_BYTES - ((skipped + at) % PAGE_BYTES))
        if (!is_readable_page(((uintptr_t)data + at) / PAGE_BYTES * PAGE_BYTES)) return false;
    return true;
}

/* Reads no further than the first difference, since the true size may be unknown. */
static bool begins_with(const char *data, size_t size, const char *start, size_t length) {
    return has_bytes(data, size, length) && strncmp(data, start, length) == 0;
}

static const char *read_header(const char *data, size_t size, struct image_header *header) {
    static const char elf[] = "\177ELF";
    static const char bundle[] = "__CLANG_OFFLOAD_BUNDLE__";
    static const char compressed_bundle[] = "CCOB";
    if (!data) return "it is missing";
    if (begins_with(data, size, elf, strlen(elf)) ||
        begins_with(data, size, bundle, strlen(bundle)) ||
        begins_with(data, size, compressed_bundle, strlen(compressed_bundle)))
        return "it was not built by anyhip's hipcc, and AMD machine code cannot run here; "
               "rebuild it from its source";
    if (!begins_with(data, size, magic, sizeof magic)) return "it is not an anyhip image";
    if (!has_bytes(data, size, sizeof *header)) return "it is truncated";
    memcpy(header, data, sizeof *header);
    if (header->version > IMAGE_VERSION)
        return "it was built by a newer anyhip; upgrade anyhip, or rebuild it with this one";
    bool sound = hash_equals(header->header_hash, hash_of_header(header)) && header->version > 0 &&
                 (header->warp_size == 32 || header->warp_size == 64) &&
                 header->architecture[sizeof header->architecture - 1] == '\0';
    return sound ? NULL : "its header is damaged";
}

const char *image_read(const void *data, size_t size, struct image *image) {
    struct image_header header;
    const char *problem = read_header(data, size, &header);
    if (problem) return problem;
    if (header.bitcode_size > SIZE_MAX - sizeof header ||
        !has_bytes(data, size, sizeof header + header.bitcode_size))
        return "it is truncated";
    const char *bitcode = (const char *)data + sizeof header;
    if (!hash_equals(header.bitcode_hash, hash_bytes(bitcode, header.bitcode_size)))
        return "its code is damaged";
    *image = (struct image){
        .flags = header.flags,
        .warp_size = header.warp_size,
        .bitcode = bitcode,
        .bitcode_size = header.bitcode_size,
        .hash = header.header_hash,
        .bytes = data,
        .size = sizeof header + header.bitcode_size,
    };
    memcpy(image->architecture, header.architecture, sizeof header.architecture);
    return NULL;
}

bool image_find(const void *data, size_t size, size_t *offset, struct image *image) {
    const char *start = data;
    while (*offset < size) {
        const char *found = memmem(start + *offset, size - *offset, magic, sizeof magic);
        if (!found) break;
        size_t position = (size_t)(found - start);
        bool sound = !image_read(found, size - position, image);
        *offset = position + (sound ? image->size : sizeof magic);
        if (sound) return true;
    }
    return false;
}
