/* A libcuda.so.1 with one GPU that can do nothing. Variables say how it introduces itself. */
#include "hal/nvidia/driver/driver.h"

#include <stdlib.h>
#include <string.h>

static int setting(const char *name, int usual) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

/* No call that the tests reach needs more than its first two arguments. */
static int answer(const char *call, void *first, intptr_t second) {
    int *result = first;
    if (strcmp(call, "init") == 0) return setting("STAND_IN_STATUS", DRIVER_OK);
    if (strcmp(call, "version") == 0)
        *result = setting("STAND_IN_VERSION", DRIVER_OLDEST_VERSION);
    else if (strcmp(call, "device_count") == 0)
        *result = 1;
    else if (strcmp(call, "device_name") == 0)
        strcpy(first, "Stand-in GPU");
    else if (strcmp(call, "device_attribute") == 0)
        *result = (int)second == DRIVER_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
                      ? setting("STAND_IN_MAJOR", 9)
                      : 0;
    else if (strncmp(call, "device_", strlen("device_")) != 0)
        return DRIVER_NOT_SUPPORTED;
    return DRIVER_OK;
}

#define DRIVER_FUNCTION(field, symbol, parameters)                                                 \
    int symbol(void *first, intptr_t second);                                                      \
    int symbol(void *first, intptr_t second) { return answer(#field, first, second); }
#include "hal/nvidia/driver/functions.def"
