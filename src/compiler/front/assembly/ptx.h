/* The reader of NVIDIA's PTX. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_PTX_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_PTX_H

#include "compiler/front/assembly/reader.h"

/* Such as s32, bf16x2 or pred. */
struct ptx_type {
    const char *name; /* of one element */
    char kind;        /* 'b', 'u' or 's' for integers, 'f' for reals, 'p' for predicates */
    unsigned bits, count;
};

/* Such as ld.global.v2.f32 {a, b}, [p+8]. A modifier that nothing takes is a failure. */
struct ptx_instruction {
    struct assembly_reader *reader;
    struct unit *unit;
    const char *name; /* with all its modifiers */
    const char *opcode;
    const char *modifiers[ASSEMBLY_MOST_OPERANDS]; /* null once taken */
    unsigned modifier_count;
    struct ptx_type types[ASSEMBLY_MOST_OPERANDS];
    unsigned type_count;
    struct assembly_operand operands[ASSEMBLY_MOST_OPERANDS];
    LLVMValueRef offsets[ASSEMBLY_MOST_OPERANDS]; /* of the operands that are addresses */
    unsigned count;
    struct assembly_operand second_target; /* p in "d|p" */
};

/* The registers that a statement declares in its scopes. */
struct ptx_scopes {
    struct string_map by_name; /* to the latest struct ptx_binding */
    struct ptx_binding *latest;
    unsigned depth; /* of the scopes that also end in this statement */
};

/* ptx.c */

void ptx_read_statement(struct assembly_reader *reader, const char *text);

/* ptx_operands.c */

/* Reads what follows ".reg". */
void ptx_declare(struct assembly_reader *reader, struct ptx_scopes *scopes);
void ptx_close_scope(struct ptx_scopes *scopes);
struct assembly_operand ptx_parse_operand(struct assembly_reader *reader,
                                          const struct ptx_scopes *scopes);
void ptx_parse_operands(struct ptx_instruction *self, const struct ptx_scopes *scopes);
/* Fails unless the instruction has that many operands and types. */
bool ptx_has(struct ptx_instruction *self, unsigned operands, unsigned types);

/* ptx_modifiers.c */

bool ptx_parse_type(const char *word, struct ptx_type *type);
/* Of one element. Reals of 8 bits are integers. */
LLVMTypeRef ptx_llvm_type(const struct unit *unit, const struct ptx_type *type);
void ptx_split_name(struct ptx_instruction *self);
/* Takes the first modifier that is among `words`, which spaces separate; else null. */
const char *ptx_take(struct ptx_instruction *self, const char *words);
/* Takes all that are left, and joins them as "_mul_hi". */
const char *ptx_take_rest(struct ptx_instruction *self);

/* ptx_memory.c */

/* The pointer for an operand in brackets. */
LLVMValueRef ptx_pointer(struct ptx_instruction *self, unsigned index, bool is_shared);
bool ptx_take_shared(struct ptx_instruction *self);

/* Each returns false, having done nothing, for an instruction of another kind. */

bool ptx_access_memory(struct ptx_instruction *self);
bool ptx_multiply_matrices(struct ptx_instruction *self);
bool ptx_convert(struct ptx_instruction *self);
bool ptx_compute(struct ptx_instruction *self);

#endif
