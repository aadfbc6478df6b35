/* The kind of processor that programs and their CPU kernels run on. A folder with the processor's
 * name defines it. */
#ifndef ANYHIP_CONTRACT_HOST_PROCESSOR_H
#define ANYHIP_CONTRACT_HOST_PROCESSOR_H

#include <stdint.h>

enum { HOST_MAX_ISAS = 3 };

struct host_processor {
    const char *name; /* as `uname -m` prints it */
    const char *triple;
    const char *bundle_entry; /* the name of the host's entry in an offload bundle */
    uint8_t image_mark;       /* stored in images, so it never changes and is never reused */
    /* The values of ANYHIP_ISA, the best first, and then null. The last is "baseline". */
    const char *isas[HOST_MAX_ISAS + 1];
};

extern const struct host_processor host_processor;

#endif
