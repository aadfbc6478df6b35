/* `anyhip cache` shows the kernel cache, and `anyhip cache clear` empties it. */
#include "code/cache.h"
#include "base/diagnostic.h"
#include "cli/cli.h"
#include "contract/settings.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double mebibytes(uint64_t bytes) { return (double)bytes / (1 << 20); }

int cache_command(int count, char **arguments) {
    const bool clear = count > 0 && string_equals(arguments[0], "clear");
    if (count > clear) return usage_error("unexpected argument '%s'", arguments[clear]);
    if (settings()->invalid) return EXIT_FAILURE;
    const struct cache cache = cache_of_settings();
    if (!cache.folder) {
        puts("There is no kernel cache; set ANYHIP_CACHE or HOME.");
        return EXIT_SUCCESS;
    }
    if (clear && !cache_clear(&cache)) {
        report_error("cannot clear %s: %s", cache.folder, strerror(errno));
        return EXIT_FAILURE;
    }
    const struct cache_usage usage = cache_measure(&cache);
    if (usage.failed) out_of_memory();
    printf("folder   %s\nentries  %" PRIu64 "\nsize     %.1f of %.0f MiB\n", cache.folder,
           usage.entries, mebibytes(usage.bytes), mebibytes(cache.limit));
    return EXIT_SUCCESS;
}
