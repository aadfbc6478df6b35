/* The constraints of a statement, which say what %0, %1, ... are. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_CONSTRAINTS_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_CONSTRAINTS_H

#include "compiler/ir/ir.h"

struct asm_constraint {
    const char *code; /* such as "v", "0" or "{vcc}" */
    LLVMTypeRef type;
    LLVMValueRef argument; /* null for an output that the call returns */
    unsigned position;     /* among the arguments, or among those outputs */
    bool is_output, is_early, is_indirect, is_immediate;
};

struct asm_constraints {
    struct asm_constraint *items;
    size_t count;
    unsigned output_count; /* that the call returns */
    bool clobbers_memory;
};

struct asm_constraints constraints_of(struct unit *unit, LLVMValueRef call);

/* The output whose register an input shares, as "+v" makes it; else null. */
const struct asm_constraint *constraints_tie(const struct asm_constraints *all,
                                             const struct asm_constraint *input);

/* What a call of that type returns for these outputs, at the builder's position. */
LLVMValueRef constraints_result(struct unit *unit, LLVMTypeRef type, struct values outputs);

#endif
