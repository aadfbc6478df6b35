/* Calls of inline assembly, taken apart. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_H

#include "compiler/ir/ir.h"

/* A copy of the text, or null if the instruction is no call of assembly. */
char *assembly_text(struct unit *unit, LLVMValueRef instruction);

/* What $0, $1, ... hold at the start. An output holds the input that is tied to it by number, as
 * "+v" does, and otherwise zero. */
struct values assembly_operands(struct unit *unit, LLVMValueRef call);

/* Reads a word such as "$2", which may be null. False unless it names one of the operands. */
bool assembly_parse_operand(const char *word, struct values operands, size_t *number);

/* Replaces the call by the outputs among `operands`, and a clobber of memory by a fence. */
void assembly_replace(struct unit *unit, LLVMValueRef call, struct values operands);

#endif
