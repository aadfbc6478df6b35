/* Entries appear by rename, so readers need no lock. One more file, the ledger, holds the sum of
 * the entries' sizes. A lock on the ledger's byte 0 guards the sum; a lock on a later byte, chosen
 * by the key, is a claim on an entry. */
#include "code/cache.h"

#include "base/array.h"
#include "base/file.h"
#include "contract/settings.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define ENTRY_SUFFIX ".anyhip"
#define KEPT_SUFFIX ENTRY_SUFFIX "-folder"
#define LEDGER_NAME "ledger" ENTRY_SUFFIX

enum {
    DEFAULT_MEBIBYTES = 1024,
    KEY_DIGITS = 32,
    BLOCK_BYTES = 4096,
    /* A lock's holder may be stopped in a debugger. A shorter wait repeats long compilations. */
    CLAIM_WAIT_MS = 20000,
    LEDGER_WAIT_MS = 2000,
    POLL_MS = 5,
};

struct trailer {
    uint64_t note_size;
    struct hash checksum; /* of the key and of all the file before this field */
};

struct cache cache_of_settings(void) {
    uint64_t mebibytes =
        settings()->cache_mebibytes ? settings()->cache_mebibytes : DEFAULT_MEBIBYTES;
    return (struct cache){settings()->cache, mebibytes << 20};
}

struct hash cache_key_add_program(struct hash key, const char *path) {
    struct stat status = {0};
    (void)stat(path, &status);
    const int64_t identity[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    return hash_add(key, identity, sizeof identity);
}

void cache_entry_free(struct cache_entry *entry) {
    text_free(&entry->contents);
    text_free(&entry->note);
}

static char *entry_path(const char *folder, struct hash key) {
    return try_format("%s/%s" ENTRY_SUFFIX, folder, hash_digits(key).text);
}

static bool has_trusted_owner(const struct stat *status) {
    return status->st_uid == geteuid() || status->st_uid == 0;
}

static bool is_private(const struct stat *status) {
    return has_trusted_owner(status) && !(status->st_mode & (S_IWGRP | S_IWOTH));
}

/* Gives -1 for a null path, and for anything but a plain file that only this user can write. */
static int open_private(const char *path, int flags) {
    if (!path) return -1;
    int descriptor = open(path, flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
    struct stat status;
    if (descriptor < 0 ||
        (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && is_private(&status)))
        return descriptor;
    close(descriptor);
    return -1;
}

/* `entry->contents` has the whole file. Verifies the checksum and splits off the note. */
static bool unwrap(struct hash key, struct cache_entry *entry) {
    struct text *file = &entry->contents;
    struct trailer trailer;
    if (file->length < sizeof trailer) return false;
    size_t body = file->length - sizeof trailer;
    memcpy(&trailer, file->data + body, sizeof trailer);
    if (trailer.note_size > body ||
        !hash_equals(trailer.checksum,
                     hash_add(key, file->data, file->length - sizeof(struct hash))))
        return false;
    text_try_append_bytes(&entry->note, file->data + body - trailer.note_size, trailer.note_size);
    text_truncate(file, body - trailer.note_size);
    return !entry->note.failed;
}

bool cache_find(const struct cache *cache, struct hash key, struct cache_entry *entry) {
    if (!cache->folder) return false;
    char *path = entry_path(cache->folder, key);
    int descriptor = open_private(path, O_RDONLY);
    free(path);
    if (descriptor < 0) return false;
    bool found = file_read_descriptor(descriptor, &entry->contents) && unwrap(key, entry);
    if (found)
        futimens(descriptor, NULL); /* marks the entry as recently used */
    else
        cache_entry_free(entry);
    close(descriptor);
    return found;
}

/* In a sticky folder, such as /tmp, others can add files but cannot replace ours. */
static bool is_private_all_the_way(const char *path) {
    char *part = strdup(path);
    if (!part) return false;
    bool private = true;
    for (char *slash = part + strlen(part); private && slash; slash = strrchr(part, '/')) {
        *slash = '\0';
        struct stat status;
        private = lstat(*part ? part : "/", &status) == 0 &&
                  (is_private(&status) || (has_trusted_owner(&status) && S_ISDIR(status.st_mode) &&
                                           (status.st_mode & S_ISVTX)));
    }
    free(part);
    return private;
}

char *cache_private_path(const struct cache *cache, struct hash key) {
    char folder[PATH_MAX];
    char *path = cache->folder && realpath(cache->folder, folder) ? entry_path(folder, key) : NULL;
    if (path && is_private_all_the_way(path)) return path;
    free(path);
    return NULL;
}

/* Gives the ledger with one of its bytes locked, or -1. */
static int lock_ledger(const struct cache *cache, off_t byte, unsigned wait_ms) {
    if (!cache->folder || !folder_create(cache->folder, 0700)) return -1;
    char *path = try_format("%s/" LEDGER_NAME, cache->folder);
    int ledger = open_private(path, O_RDWR | O_CREAT);
    free(path);
    struct flock lock = {.l_type = F_WRLCK, .l_start = byte, .l_len = 1};
    for (unsigned waited = 0; ledger >= 0 && waited < wait_ms; waited += POLL_MS) {
        if (fcntl(ledger, F_OFD_SETLK, &lock) == 0) return ledger;
        if (errno != EAGAIN && errno != EACCES) break;
        nanosleep(&(struct timespec){.tv_nsec = POLL_MS * 1000000L}, NULL);
    }
    if (ledger >= 0) close(ledger);
    return -1;
}

int cache_claim(const struct cache *cache, struct hash key) {
    return lock_ledger(cache, (off_t)(key.low >> 34) + 1, CLAIM_WAIT_MS);
}

void cache_release(int claim) {
    if (claim < 0) return;
    /* Closing alone might not unlock: a child that was forked meanwhile shares the lock. */
    fcntl(claim, F_OFD_SETLK, &(struct flock){.l_type = F_UNLCK});
    close(claim);
}

struct listed_file {
    char *path;
    uint64_t bytes;
    struct timespec used;
};

struct cache_listing {
    ARRAY(struct listed_file) files;
    uint64_t bytes;
};

/* An entry, or with a longer name a kept file's folder, or what a killed writer has left. */
static bool is_ours(const char *name) {
    return strspn(name, "0123456789abcdef") == KEY_DIGITS &&
           string_starts_with(name + KEY_DIGITS, ENTRY_SUFFIX);
}

/* Of a kept file's folder. */
static uint64_t bytes_within(const char *path) {
    uint64_t bytes = 0;
    DIR *folder = opendir(path);
    if (!folder) return 0;
    const int descriptor = dirfd(folder);
    struct stat status;
    for (const struct dirent *item = readdir(folder); item; item = readdir(folder))
        if (descriptor >= 0 &&
            fstatat(descriptor, item->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(status.st_mode))
            bytes += align_up((size_t)status.st_size, BLOCK_BYTES);
    closedir(folder);
    return bytes;
}

static bool list_file(struct cache_listing *listing, char *path) {
    if (!path) return false;
    struct stat status = {0}; /* another process may just have removed the file */
    (void)lstat(path, &status);
    uint64_t bytes = align_up((size_t)status.st_size, BLOCK_BYTES);
    if (S_ISDIR(status.st_mode)) bytes = BLOCK_BYTES + bytes_within(path);
    listing->bytes += bytes;
    if (ARRAY_TRY_PUSH(&listing->files, (struct listed_file){path, bytes, status.st_mtim}))
        return true;
    free(path);
    return false;
}

/* Returns false if memory ran out. */
static bool list_files(const struct cache *cache, struct cache_listing *listing) {
    if (!cache->folder) return true;
    DIR *folder = opendir(cache->folder);
    if (!folder) return errno != ENOMEM;
    bool whole = true;
    for (const struct dirent *item = readdir(folder); whole && item; item = readdir(folder))
        if (is_ours(item->d_name))
            whole = list_file(listing, try_format("%s/%s", cache->folder, item->d_name));
    closedir(folder);
    return whole;
}

static void free_listing(struct cache_listing *listing) {
    ARRAY_FOR_EACH (file, &listing->files) free(file->path);
    ARRAY_FREE(&listing->files);
}

static int compare_use(const void *left, const void *right) {
    struct timespec first = ((const struct listed_file *)left)->used;
    struct timespec second = ((const struct listed_file *)right)->used;
    if (first.tv_sec != second.tv_sec) return first.tv_sec < second.tv_sec ? -1 : 1;
    return (first.tv_nsec > second.tv_nsec) - (first.tv_nsec < second.tv_nsec);
}

static void remove_oldest(struct cache_listing *listing, uint64_t goal) {
    if (listing->files.count == 0) return;
    qsort(listing->files.items, listing->files.count, sizeof *listing->files.items, compare_use);
    ARRAY_FOR_EACH (file, &listing->files) {
        if (goal > 0 && listing->bytes <= goal) break;
        const bool removed = string_ends_with(file->path, KEPT_SUFFIX) ? folder_remove(file->path)
                                                                       : unlink(file->path) == 0;
        if (removed || errno == ENOENT) listing->bytes -= file->bytes;
    }
}

/* Gives the bytes that remain. If memory runs out, gives UINT64_MAX, so the next store trims. */
static uint64_t trim(const struct cache *cache, uint64_t goal) {
    struct cache_listing listing = {0};
    bool listed = list_files(cache, &listing);
    if (listed) remove_oldest(&listing, goal);
    free_listing(&listing);
    return listed ? listing.bytes : UINT64_MAX;
}

/* Adds to the ledger's sum, which may be too high until the next trim counts again, but is never
 * too low. A trim goes well below the limit, so that trims are rare. */
static void account_for(const struct cache *cache, uint64_t bytes) {
    int ledger = lock_ledger(cache, 0, LEDGER_WAIT_MS);
    uint64_t total = 0;
    if (ledger < 0 || pread(ledger, &total, sizeof total, 0) != sizeof total)
        total = trim(cache, cache->limit);
    else if (total > cache->limit || total + bytes > cache->limit)
        total = trim(cache, cache->limit / 4 * 3);
    else
        total += bytes;
    if (ledger >= 0 && pwrite(ledger, &total, sizeof total, 0) != sizeof total)
        (void)!ftruncate(ledger, 0);
    cache_release(ledger);
}

static bool may_write(const struct cache *cache, size_t size) {
    return cache->folder && size <= cache->limit / 2 && file_size_allowed(size) &&
           folder_create(cache->folder, 0700);
}

/* Unlike file_write, this replaces a pipe or device at `path` and never writes to one. */
static bool replace_file(const char *path, const struct text *contents) {
    char *sibling = try_format("%s.XXXXXX", path);
    if (!sibling) return false;
    int descriptor = mkostemp(sibling, O_CLOEXEC);
    bool written =
        descriptor >= 0 && file_write_descriptor(descriptor, contents->data, contents->length);
    if (descriptor >= 0) written = close(descriptor) == 0 && written && rename(sibling, path) == 0;
    if (descriptor >= 0 && !written) unlink(sibling);
    free(sibling);
    return written;
}

bool cache_store(const struct cache *cache, struct hash key, const struct cache_entry *entry) {
    if (entry->contents.failed || entry->note.failed ||
        !may_write(cache, entry->contents.length + entry->note.length + sizeof(struct trailer)))
        return false;
    struct text file = {0};
    uint64_t note_size = entry->note.length;
    text_try_append_bytes(&file, text_string(&entry->contents), entry->contents.length);
    text_try_append_bytes(&file, text_string(&entry->note), note_size);
    text_try_append_bytes(&file, &note_size, sizeof note_size);
    struct hash checksum = hash_add(key, text_string(&file), file.length);
    text_try_append_bytes(&file, &checksum, sizeof checksum);

    char *path = entry_path(cache->folder, key);
    bool stored = path && !file.failed && replace_file(path, &file);
    if (stored) account_for(cache, align_up(file.length, BLOCK_BYTES));
    free(path);
    text_free(&file);
    return stored;
}

static bool make_private_folder(const char *path) {
    struct stat status;
    return (mkdir(path, 0700) == 0 || errno == EEXIST) && lstat(path, &status) == 0 &&
           S_ISDIR(status.st_mode) && is_private(&status);
}

/* A file that is right stays untouched, since gdb warns of a source that is newer than the code. */
static bool write_unless_present(const struct cache *cache, const char *path,
                                 const struct text *contents) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        (size_t)status.st_size == contents->length)
        return true;
    if (!replace_file(path, contents)) return false;
    account_for(cache, BLOCK_BYTES + align_up(contents->length, BLOCK_BYTES));
    return true;
}

char *cache_keep_file(const struct cache *cache, const char *name, const char *text) {
    const struct text contents = {.data = (char *)text, .length = strlen(text)};
    char root[PATH_MAX];
    if (!may_write(cache, contents.length) || !realpath(cache->folder, root)) return NULL;
    const struct hash key = hash_add_string(hash_bytes(text, contents.length), name);
    char *folder = try_format("%s/%s" KEPT_SUFFIX, root, hash_digits(key).text);
    char *path = folder ? try_format("%s/%s", folder, name) : NULL;
    bool kept = path && make_private_folder(folder) && write_unless_present(cache, path, &contents);
    if (kept) utimensat(AT_FDCWD, folder, NULL, 0); /* marks it as recently used */
    free(folder);
    if (kept) return path;
    free(path);
    return NULL;
}

struct cache_usage cache_measure(const struct cache *cache) {
    struct cache_listing listing = {0};
    bool listed = list_files(cache, &listing);
    struct cache_usage usage = {listing.files.count, listing.bytes, .failed = !listed};
    free_listing(&listing);
    return usage;
}

bool cache_clear(const struct cache *cache) { return trim(cache, 0) == 0; }
