/* What the pass `assembly` leaves behind. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_H

#include "compiler/ir/ir.h"

/* Why the target cannot run this call of assembly. Null if it can, and for any other value. */
const char *assembly_problem(struct unit *unit, LLVMValueRef instruction);

/* Whether the module holds PTX that goes to NVIDIA's driver as the program wrote it. */
bool assembly_is_passed_on(struct unit *unit);

#endif
