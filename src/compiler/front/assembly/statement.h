/* One statement of inline assembly, and the steps of the pass `assembly`. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_STATEMENT_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_STATEMENT_H

#include "compiler/front/assembly/reader.h"

/* Replaces the call by one of a new function and returns null, or says why it cannot. */
const char *statement_translate(struct assembly_module *module, LLVMValueRef call, bool is_ptx);

/* Turns the named registers into locals. */
bool assembly_localise_registers(struct assembly_module *module);

/* Takes out the ballots whose result each lane reads only for its own bit. */
bool assembly_fold_lane_masks(struct unit *unit);

/* Replaces a statement of PTX by one for NVIDIA's back end. Null if it has to be translated. */
LLVMValueRef assembly_pass_on(struct unit *unit, LLVMValueRef call);

#endif
