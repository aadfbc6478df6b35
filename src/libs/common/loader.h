/* Loads the library that does the work, such as OpenBLAS or cuBLAS, when a call first needs it. */
#ifndef ANYHIP_LIBS_COMMON_LOADER_H
#define ANYHIP_LIBS_COMMON_LOADER_H

#include "contract/parts.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

enum load_result { LOAD_NO_MEMORY, LOAD_MISSING, LOAD_DONE };

struct loader {
    enum part part;
    /* Optional. Runs once the library is loaded or found missing. `why_not` is dlerror's text. */
    void (*settle)(void *library, const char *why_not);
    bool binds_to_itself; /* the library calls its own functions by names that we also export */
    pthread_mutex_t lock;
    void *library;                   /* written under `lock`, before `result` */
    _Atomic enum load_result result; /* only LOAD_NO_MEMORY, the first value, is tried again */
};

enum load_result loader_load(struct loader *loader);

#endif
