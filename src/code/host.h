/* The processor that CPU code is compiled for. Each kind of processor has a folder that answers. */
#ifndef ANYHIP_CODE_HOST_H
#define ANYHIP_CODE_HOST_H

#include "base/hash.h"

/* The best instruction set that the processor has and ANYHIP_ISA allows, as that spells it. */
const char *host_isa(void);

/* Adds the processor's model, which code is tuned for. */
struct hash host_add_model(struct hash hash);

#endif
