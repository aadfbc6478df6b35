#ifndef ANYHIP_COMPILER_IR_EMIT_H
#define ANYHIP_COMPILER_IR_EMIT_H

#include "compiler/ir/unit.h"

/* Generates code for unit->machine and appends it. */
bool emit_module(struct unit *unit, LLVMCodeGenFileType type, struct text *output);

/* Appends the module as IR text. */
void emit_ir(const struct unit *unit, struct text *output);

#endif
