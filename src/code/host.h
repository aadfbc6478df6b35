/* The processor that CPU code is compiled for. A folder such as x86_64/ implements this. */
#ifndef ANYHIP_CODE_HOST_H
#define ANYHIP_CODE_HOST_H

#include "base/hash.h"

/* The best instruction set that the processor has and ANYHIP_ISA allows, such as "avx2". */
const char *host_isa(void);

/* Adds the processor's model, which code is tuned for. */
struct hash host_add_model(struct hash hash);

#endif
