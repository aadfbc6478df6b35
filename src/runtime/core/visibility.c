#include "runtime/core/visibility.h"

#include "base/diagnostic.h"
#include "contract/settings.h"
#include "hal/cpu/platform.h"
#include "hal/nvidia/platform.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define CUDA_VARIABLE "CUDA_VISIBLE_DEVICES"

enum { ENTRY_BYTES = 64, NO_DEVICE = -1 };

/* Copies the next entry of a list without its spaces. `*list` becomes null after the last. */
static bool next_entry(const char **list, char entry[ENTRY_BYTES]) {
    if (!*list) return false;
    const char *start = *list + strspn(*list, " \t");
    size_t length = strcspn(start, ",");
    *list = start[length] ? start + length + 1 : NULL;
    while (length && isspace((unsigned char)start[length - 1])) length--;
    (void)snprintf(entry, ENTRY_BYTES, "%.*s", (int)length, start);
    return true;
}

/* A CPU's UUID is digits already, as an AMD GPU's is. NVIDIA's are written with hyphens. */
static bool has_uuid(struct candidate device, const char *start) {
    bool is_binary = device.platform == &nvidia_platform;
    hipUUID uuid = (is_binary ? nvidia_platform : cpu_platform).uuid(device.ordinal);
    char text[ENTRY_BYTES] = "GPU-", *end = text + strlen(text);
    for (size_t i = 0; i < sizeof uuid.bytes; i++) {
        if (is_binary && i >= 4 && i <= 10 && i % 2 == 0) *end++ = '-';
        end += snprintf(end, 3, is_binary ? "%02x" : "%c", (unsigned char)uuid.bytes[i]);
    }
    return strncasecmp(text, start, strlen(start)) == 0;
}

static int find_by_uuid(const struct candidates *all, const char *start) {
    int found = NO_DEVICE, matches = 0;
    for (int i = 0; i < all->count; i++) {
        if (!has_uuid(all->items[i], start)) continue;
        found = i;
        matches++;
    }
    return matches == 1 ? found : NO_DEVICE;
}

static int find(const struct candidates *all, const char *entry) {
    if (strncasecmp(entry, "GPU-", 4) == 0) return find_by_uuid(all, entry);
    char *end = NULL;
    long index = strtol(entry, &end, 10);
    return end > entry && !*end && index >= 0 && index < all->count ? (int)index : NO_DEVICE;
}

/* The GPU that the driver has offered for this entry of CUDA_VISIBLE_DEVICES. */
static int find_as_driver(const struct candidates *all, const char *entry) {
    const char *list = getenv(CUDA_VARIABLE);
    char other[ENTRY_BYTES];
    for (int ordinal = 0; next_entry(&list, other); ordinal++)
        for (int i = 0; i < all->count && strcmp(entry, other) == 0; i++)
            if (all->items[i].platform == &nvidia_platform && all->items[i].ordinal == ordinal)
                return i;
    return NO_DEVICE;
}

/* Launchers give each variable the same numbers of the machine's GPUs, so such a list is not
 * counted again within what the driver has left. */
static bool repeats_driver_list(const struct candidates *all, const char *list) {
    char entry[ENTRY_BYTES];
    while (next_entry(&list, entry))
        if (find_as_driver(all, entry) == NO_DEVICE) return false;
    return true;
}

/* As in ROCm, the list ends at the first entry that names no device. */
static struct candidates choose(const struct candidates *all, const char *variable) {
    const char *whole = getenv(variable), *list = whole;
    if (!list) return *all;
    bool as_driver = repeats_driver_list(all, list);
    struct candidates visible = {.has_seen_gpus = all->has_seen_gpus};
    char entry[ENTRY_BYTES];
    for (uint32_t seen = 0; next_entry(&list, entry);) {
        int index = as_driver ? find_as_driver(all, entry) : find(all, entry);
        if (index == NO_DEVICE) break;
        if (!(seen >> index & 1)) visible.items[visible.count++] = all->items[index];
        seen |= 1U << index;
    }
    bool means_none = !isalnum((unsigned char)whole[strspn(whole, " \t")]);
    if (visible.count || !all->count || means_none) return visible;
    /* The checker's CPU stands in for whichever GPU the program would have had. */
    if (settings()->check) return *all;
    report_warning("%s=%s names none of the %d devices", variable, whole, all->count);
    return visible;
}

struct candidates candidates_keep_visible(struct candidates all) {
    struct candidates first = choose(&all, "ROCR_VISIBLE_DEVICES");
    if (getenv("HIP_VISIBLE_DEVICES")) return choose(&first, "HIP_VISIBLE_DEVICES");
    return all.has_seen_gpus ? first : choose(&first, CUDA_VARIABLE);
}
