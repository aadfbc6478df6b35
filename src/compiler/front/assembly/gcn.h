/* The reader of AMD's assembly, for every generation from gfx8 on. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_GCN_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_GCN_H

#include "compiler/front/assembly/reader.h"
#include "compiler/ir/conventions.h"

#define GCN_BALLOT NEUTRAL_BUILTIN_PREFIX "ballot_i64"
#define GCN_INVERSE_BALLOT NEUTRAL_BUILTIN_PREFIX "inverse_ballot_i64"

/* Such as glc, offset:16, op_sel:[0,1] or dst_sel:WORD_1. One that nothing takes is a failure. */
struct gcn_modifier {
    const char *name;
    LLVMValueRef number; /* of 32 bits; a list is packed from the low bits up */
    const char *word;
    bool is_taken;
};

struct gcn_instruction {
    struct assembly_reader *reader;
    struct unit *unit;
    const char *name;
    struct assembly_operand operands[ASSEMBLY_MOST_OPERANDS];
    unsigned count;
    struct gcn_modifier modifiers[ASSEMBLY_MOST_OPERANDS];
    unsigned modifier_count;
    LLVMValueRef enabled; /* the lane's bit in exec; null if the statement leaves exec alone */
};

/* gcn.c */

bool gcn_appears_in(const char *text);
void gcn_read_statement(struct assembly_reader *reader, char *text);

/* gcn_operands.c */

bool gcn_parse_register(struct assembly_reader *reader, struct assembly_operand *operand);
/* vcc, exec, scc or m0. */
struct assembly_operand gcn_special_register(struct assembly_reader *reader, const char *name);
void gcn_parse_operands(struct gcn_instruction *self);
/* Null if the instruction has no such modifier. */
const struct gcn_modifier *gcn_take(struct gcn_instruction *self, const char *name);
LLVMValueRef gcn_take_number(struct gcn_instruction *self, const char *name, unsigned otherwise);
unsigned gcn_take_constant(struct gcn_instruction *self, const char *name, unsigned otherwise);
/* Fails unless the instruction has that many operands. */
bool gcn_has_operands(struct gcn_instruction *self, unsigned count);
/* Between a flag in each lane and a register with a bit for each lane. */
LLVMValueRef gcn_read_flag(struct assembly_reader *reader, const struct assembly_operand *mask);
void gcn_write_flag(struct assembly_reader *reader, const struct assembly_operand *mask,
                    LLVMValueRef flag);

/* gcn_lanes.c: the sources and the result of a vector instruction */

/* Applies the modifiers of data-parallel primitives (DPP): the first source comes from another
 * lane, and a lane without such a source is no longer enabled. */
void gcn_fetch_across_lanes(struct gcn_instruction *self, struct assembly_operand *source,
                            LLVMTypeRef type);
/* Applies the operand's "-" and "|...|", or `negate` for a packed instruction. */
LLVMValueRef gcn_with_signs(struct gcn_instruction *self, const struct assembly_operand *operand,
                            LLVMValueRef value, bool negate);
/* The low or the high `type` of a register that holds two. */
LLVMValueRef gcn_read_half(struct gcn_instruction *self, const struct assembly_operand *operand,
                           LLVMTypeRef type, bool high);
/* Writes in the lanes that are enabled. The second keeps the register's other bits. */
void gcn_write(struct gcn_instruction *self, const struct assembly_operand *target,
               LLVMValueRef value);
void gcn_write_part(struct gcn_instruction *self, const struct assembly_operand *target,
                    unsigned offset, LLVMValueRef value);

/* Each returns false, having done nothing, for an instruction of another kind. */

bool gcn_access_memory(struct gcn_instruction *self);
bool gcn_multiply_matrices(struct gcn_instruction *self);
bool gcn_compute(struct gcn_instruction *self);

#endif
