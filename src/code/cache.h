/* The kernel cache: a folder of files named by their keys, which any number of processes share.
 *
 * An entry is its contents followed by a note and a checksum, so that a shared object can be loaded
 * as it lies. Nothing here can fail in a way that matters: at worst an entry is missing. `folder`
 * may be null, and then every entry is. */
#ifndef ANYHIP_CODE_CACHE_H
#define ANYHIP_CODE_CACHE_H

#include "base/hash.h"
#include "base/text.h"

struct cache {
    const char *folder;
    uint64_t limit; /* in bytes */
};

/* The one that the settings name. */
struct cache cache_of_settings(void);

struct cache_entry {
    struct text contents, note;
};

void cache_entry_free(struct cache_entry *entry);

/* Finds only an entry that is whole, and that no other user can have written. */
bool cache_find(const struct cache *cache, struct hash key, struct cache_entry *entry);

/* Removes the entries that were used longest ago if the cache outgrows its limit. */
bool cache_store(const struct cache *cache, struct hash key, const struct cache_entry *entry);

/* The entry's file for the caller to free, or null if another user could replace it. */
char *cache_private_path(const struct cache *cache, struct hash key);

/* Waits a while for whoever else is making this entry, so that it is made once. The claim ends with
 * cache_release or with the process. */
int cache_claim(const struct cache *cache, struct hash key);
void cache_release(int claim);

struct cache_usage {
    uint64_t entries, bytes;
};

struct cache_usage cache_measure(const struct cache *cache);

/* Leaves alone any file that is not the cache's. Returns false, with errno, if an entry stays. */
bool cache_clear(const struct cache *cache);

#endif
