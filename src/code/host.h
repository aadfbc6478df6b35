/* The processor that CPU code is compiled for. host.c chooses; a folder with the processor's
 * name implements the rest. */
#ifndef ANYHIP_CODE_HOST_H
#define ANYHIP_CODE_HOST_H

#include "base/hash.h"

/* The best instruction set that the processor has and ANYHIP_ISA allows. */
const char *host_isa(void);

/* The compiler's name for host_processor.isas[level], or null if this processor lacks it. */
const char *host_offers(unsigned level);

/* Adds the processor's model, which code is tuned for. */
struct hash host_add_model(struct hash hash);

#endif
