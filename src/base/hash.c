#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

struct hash hash_bytes(const void *data, size_t size) {
    XXH128_hash_t hash = XXH3_128bits(data, size);
    return (struct hash){.low = hash.low64, .high = hash.high64};
}

struct hash hash_add(struct hash previous, const void *data, size_t size) {
    struct hash pair[] = {previous, hash_bytes(data, size)};
    return hash_bytes(pair, sizeof pair);
}

struct hash hash_add_string(struct hash previous, const char *string) {
    return hash_add(previous, string, strlen(string));
}

bool hash_equals(struct hash left, struct hash right) {
    return left.low == right.low && left.high == right.high;
}

struct hash_digits hash_digits(struct hash hash) {
    struct hash_digits digits;
    snprintf(digits.text, sizeof digits.text, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
    return digits;
}
