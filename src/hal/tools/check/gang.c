#include "hal/tools/check/gang.h"

char *gang_confine(struct check_thread *thread, const struct check_site *site, const char *variable,
                   char *address) {
    char *other =
        anyhip_check_stray(thread, site, (int64_t)((uintptr_t)address - (uintptr_t)variable),
                           site->size, gang_variable_bytes((struct gang){thread, .site = site}));
    return other ? other : address;
}

void gang_do_thread(struct check_thread *thread, const struct check_site *site,
                    enum check_gang_use use, char *address, char *value, uint64_t together) {
    if (use == CHECK_GANG_STORE)
        anyhip_check_store(thread, site, address, value, together);
    else if (use == CHECK_GANG_NEED)
        anyhip_check_need(thread, site, address);
    else if (use == CHECK_GANG_PROBE)
        memcpy(value, anyhip_check_probe(thread, site, address), site->size);
    else if (site->size == GRANULE_BYTES) /* a constant size spares a call to the C library */
        memcpy(value, anyhip_check_load(thread, site, address), GRANULE_BYTES);
    else
        memcpy(value, anyhip_check_load(thread, site, address), site->size);
}

char *anyhip_check_gang_stray(struct check_thread *thread, const struct check_site *site,
                              int64_t offset, uint64_t size, uint64_t variable_bytes) {
    return anyhip_check_stray(thread, site, offset, size, variable_bytes);
}

void anyhip_check_gang_unset(struct check_thread *thread, const struct check_site *site) {
    anyhip_check_unset(thread, site);
}
