/* clang's offload bundle: a table of named entries, one for each architecture. It is the format of
 * ROCm's code objects and executables too, so clang-offload-bundler takes ours apart. */
#ifndef ANYHIP_CONTRACT_BUNDLE_H
#define ANYHIP_CONTRACT_BUNDLE_H

#include "base/text.h"

#include <stdint.h>

#define BUNDLE_MAGIC "__CLANG_OFFLOAD_BUNDLE__"

/* The architecture follows. */
#define BUNDLE_LINKED_CODE "hipv4-amdgcn-amd-amdhsa--"
#define BUNDLE_UNLINKED_CODE "hip-amdgcn-amd-amdhsa--"

/* In a bundle of texts, a comment that ends in one of these and the entry's name stands on a line
 * before and after each entry. */
#define BUNDLE_TEXT_START " " BUNDLE_MAGIC "__START__ "
#define BUNDLE_TEXT_END " " BUNDLE_MAGIC "__END__ "

struct bundle_entry {
    const char *name; /* not zero-terminated */
    size_t name_length;
    const char *bytes;
    size_t size;
};

/* Writes ROCm's empty entry for the host first. */
MUST_CHECK bool bundle_try_write(const struct bundle_entry *entries, size_t count,
                                 struct text *output);

struct bundle_reader {
    const char *data;
    size_t size; /* or SIZE_UNKNOWN */
    uint64_t position, remaining;
    bool truncated;
};

/* False if the data is no bundle. The data needs no alignment. */
bool bundle_open(struct bundle_reader *reader, const void *data, size_t size);

/* Skips empty entries. False at the end, or with `truncated` set. Where the bundle's size is
 * unknown, an entry's bytes may not be readable. */
bool bundle_next(struct bundle_reader *reader, struct bundle_entry *entry);

#endif
