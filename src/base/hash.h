/* 128-bit content hashes (XXH3). They guard against accidents, not against attackers. */
#ifndef ANYHIP_BASE_HASH_H
#define ANYHIP_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct hash {
    uint64_t low, high;
};

struct hash_digits {
    char text[33];
};

struct hash hash_bytes(const void *data, size_t size);
/* The hash of a sequence: of what `previous` covers, then of this part. */
struct hash hash_add(struct hash previous, const void *data, size_t size);
struct hash hash_add_string(struct hash previous, const char *string);
bool hash_equals(struct hash left, struct hash right);
/* 32 hexadecimal digits. */
struct hash_digits hash_digits(struct hash hash);

#endif
