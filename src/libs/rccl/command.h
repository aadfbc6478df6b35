/* Hands operations to their streams. */
#ifndef ANYHIP_LIBS_RCCL_COMMAND_H
#define ANYHIP_LIBS_RCCL_COMMAND_H

#include "libs/rccl/operation.h"

/* Takes the list over. The operations of each stream become one command. */
ncclResult_t operations_submit(struct rccl_call *first);

#endif
