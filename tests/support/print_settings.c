/* Settings are read once in a process, so each case of settings.c runs this program. */
#include "contract/settings.h"

#include <stdio.h>

int main(void) {
    const struct settings *all = settings();
    printf("devices=");
    for (unsigned i = 0; i < all->device_count; i++)
        putchar(all->devices[i] == DEVICE_SETTING_CPU ? 'c' : 'n');
    printf(" scalar=%d isa=%u host=%d threads=%u log=%d%d cache=%s\n",
           all->engine == ENGINE_SETTING_SCALAR, all->isa, all->managed == MANAGED_SETTING_HOST,
           all->threads, all->log_level == LOG_CALLS, all->log_compile,
           all->cache ? all->cache : "none");
    return all->invalid;
}
