#include "hal/nvidia/ptx_text.h"

#include "contract/ptx_abi.h"

#include <stdlib.h>
#include <string.h>

/* What follows the first `before`, `entry`, `after` in the text; else null. */
static const char *find_entry(const char *ptx, const char *before, const char *entry,
                              const char *after) {
    char *pattern = xformat("%s%s%s", before, entry, after);
    const char *found = strstr(ptx, pattern);
    if (found) found += strlen(pattern);
    free(pattern);
    return found;
}

bool ptx_append_twin(struct text *output, const char *ptx, const char *entry, uint32_t threads) {
    static const char closing[] = "\n}\n";
    const char *parameters = find_entry(ptx, ".entry ", entry, "(");
    const char *directives = parameters ? strchr(parameters, ')') : NULL;
    const char *end = directives ? strstr(directives, closing) : NULL;
    if (!end) return false;
    directives++;
    /* Parameters, registers and labels belong to the entry, so their names can stay. */
    text_format(output, "\n.visible .entry %s" PTX_TWIN_SUFFIX "(", entry);
    text_append_bytes(output, parameters, (size_t)(directives - parameters));
    text_format(output, "\n.maxntid %u", threads);
    text_append_bytes(output, directives, (size_t)(end - directives));
    text_append(output, closing);
    return true;
}

uint32_t ptx_reserved_bytes(const char *ptx, const char *entry) {
    const char *number = find_entry(ptx, PTX_RESERVE_COMMENT, entry, " ");
    return number ? (uint32_t)strtoul(number, NULL, 10) : 0;
}
