#include "contract/cuda_architecture.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

unsigned cuda_capability_of(const char *architecture) {
    const char *number = string_after(architecture, "sm_");
    if (!number) number = string_after(architecture, "compute_");
    if (!number) number = string_after(architecture, "lto_");
    if (!number) return 0;
    size_t digits = strspn(number, "0123456789");
    const char *suffix = number + digits;
    bool valid = (digits == 2 || digits == 3) &&
                 (!*suffix || string_equals(suffix, "a") || string_equals(suffix, "f"));
    return valid ? (unsigned)strtoul(number, NULL, 10) : 0;
}
