#include "libs/rccl/cpu/interface.h"

#include "base/diagnostic.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>

/* `list` has prefixes between commas. A leading ^ excludes them, and a leading = makes them whole
 * names. */
static bool is_selected(const char *name, const char *list) {
    bool excludes = *list == '^';
    list += excludes;
    bool exact = *list == '=';
    list += exact;
    while (*list) {
        size_t length = strcspn(list, ",");
        if (length && strncmp(name, list, length) == 0 && !(exact && name[length]))
            return !excludes;
        list += length + (list[length] == ',');
    }
    return excludes;
}

static bool find(const struct ifaddrs *all, const char *list, struct in_addr *address) {
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
        if (!(each->ifa_flags & IFF_UP) || !is_selected(each->ifa_name, list)) continue;
        *address = ((const struct sockaddr_in *)each->ifa_addr)->sin_addr;
        return true;
    }
    return false;
}

bool interface_choose(struct in_addr *address) {
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) return report_error("RCCL cannot list the network interfaces");
    const char *wanted = getenv("NCCL_SOCKET_IFNAME");
    bool found = wanted && *wanted ? find(all, wanted, address)
                                   : find(all, "^docker,lo", address) ||
                                         find(all, "docker", address) || find(all, "lo", address);
    freeifaddrs(all);
    return found ||
           report_error("RCCL finds no interface with an IPv4 address. See NCCL_SOCKET_IFNAME");
}
