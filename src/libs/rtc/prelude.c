/* A prelude is made when its options come for the second time, since a tuner's never do. Until
 * then, its entry in the cache is empty. An entry with a note stays empty: the headers gave those
 * messages, which every program's log must repeat. */
#include "libs/rtc/prelude.h"

#include "base/file.h"
#include "code/cache.h"
#include "libs/rtc/key.h"

static bool make_key(struct rtc_workspace *workspace, const string_array *arguments,
                     struct hash *key) {
    *key = hash_add_string((struct hash){0}, "prelude");
    return key_add_inputs(workspace, arguments, key);
}

/* Returns false if a file has changed since the key was made. */
static bool precompile(struct rtc_workspace *workspace, string_array *arguments, struct hash key,
                       struct cache_entry *entry) {
    /* The key covers the headers' contents, so their times may change. */
    static const char *const last[] = {"-Xclang", "-emit-pch", "-Xclang", "-fno-pch-timestamp"};
    const size_t count = arguments->count;
    workspace_add_words(workspace, arguments, last, COUNT_OF(last));
    struct text *log = workspace->log;
    workspace->log = &entry->note;
    const bool made = workspace_run_hipcc(workspace, arguments, &entry->contents);
    workspace->log = log;
    arguments->count = count;
    if (!made || entry->note.length) text_free(&entry->contents);
    struct hash key_now;
    if (made && make_key(workspace, arguments, &key_now) && hash_equals(key, key_now)) return true;
    text_free(&entry->contents);
    return false;
}

static void find_or_make(struct rtc_workspace *workspace, string_array *arguments,
                         struct cache_entry *entry) {
    const struct cache cache = cache_of_settings();
    struct hash key;
    if (!cache.folder || !make_key(workspace, arguments, &key)) return;
    const bool seen = cache_find(&cache, key, entry);
    if (entry->contents.length || entry->note.length) return;
    if (!seen || precompile(workspace, arguments, key, entry)) cache_store(&cache, key, entry);
}

const char *prelude_obtain(struct rtc_workspace *workspace, const string_array *options) {
    /* clang wants to find the source again when it reads the prelude. Without an identifier, hipcc
     * would make one from the workspace's name. */
    static const char *const source[] = {"-cuid=prelude", "-S", "-x", "hip", "/dev/null"};
    string_array arguments = {0};
    workspace_add_words(workspace, &arguments, options->items, options->count);
    workspace_add_words(workspace, &arguments, source, COUNT_OF(source));
    struct cache_entry entry = {0};
    find_or_make(workspace, &arguments, &entry);
    const char *path = workspace_path(workspace, ".pch");
    const bool ready =
        entry.contents.length && file_write(path, entry.contents.data, entry.contents.length, 0600);
    cache_entry_free(&entry);
    ARRAY_FREE(&arguments);
    return ready ? path : NULL;
}
