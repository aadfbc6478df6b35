/* The kernel cache: a folder of files named by their keys, which any number of processes share.
 *
 * An entry's file has the contents first, then a note and a checksum, so the loader can open a
 * cached shared object in place. Any failure, a lack of memory too, only makes an entry missing.
 * With a null `folder`, every entry is missing. */
#ifndef ANYHIP_CODE_CACHE_H
#define ANYHIP_CODE_CACHE_H

#include "base/hash.h"
#include "base/text.h"

struct cache {
    const char *folder;
    uint64_t limit; /* in bytes */
};

/* The cache that the settings name. */
struct cache cache_of_settings(void);

/* Adds the file's size and time: hashing the contents would take longer than a whole warm start. */
struct hash cache_key_add_program(struct hash key, const char *path);

struct cache_entry {
    struct text contents;
    struct text note; /* what the compiler said, for ANYHIP_LOG */
};

void cache_entry_free(struct cache_entry *entry);

/* Finds only an entry that is whole, and that no other user can have written. */
bool cache_find(const struct cache *cache, struct hash key, struct cache_entry *entry);

/* Removes the entries that were used longest ago if the cache outgrows its limit. */
bool cache_store(const struct cache *cache, struct hash key, const struct cache_entry *entry);

/* The entry's file for the caller to free, or null if another user could replace the file. */
char *cache_private_path(const struct cache *cache, struct hash key);

/* Keeps a text for other programs to read, as a file of this name in a folder of its own, which is
 * removed like an entry. Gives the absolute path for the caller to free, or null. */
char *cache_keep_file(const struct cache *cache, const char *name, const char *text);

/* Claims the making of an entry, so that it is compiled only once: waits a while for another
 * thread's or process's claim. The claim ends with cache_release or with the process. */
int cache_claim(const struct cache *cache, struct hash key);
void cache_release(int claim);

struct cache_usage {
    uint64_t entries, bytes;
    bool failed; /* memory ran out */
};

struct cache_usage cache_measure(const struct cache *cache);

/* Leaves alone any file that is not the cache's. Returns false, with errno, if an entry stays. */
bool cache_clear(const struct cache *cache);

#endif
