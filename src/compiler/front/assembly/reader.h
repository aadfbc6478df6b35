/* What the readers of AMD's and NVIDIA's assembly share.
 *
 * A reader walks the text of one statement and builds a function that does the same. Each register
 * is a variable. Most instructions are calls: devlib/assembly defines __gcn_v_add_f32 and
 * __ptx_mul_hi_u32, and a function's signature gives the types of the instruction's operands.
 *
 * The first thing that is not understood sets `failed`. Every function here still returns something
 * of the right type, so a reader only has to look at `failed` where it loops. */
#ifndef ANYHIP_COMPILER_FRONT_ASSEMBLY_READER_H
#define ANYHIP_COMPILER_FRONT_ASSEMBLY_READER_H

#include "base/map.h"
#include "base/text.h"
#include "compiler/front/bits.h"
#include "compiler/front/helpers.h"

/* Starts the names of the variables for registers that the text names, such as vcc. */
#define ASSEMBLY_REGISTER_PREFIX "anyhip.register."

/* No instruction has more operands, or more modifiers. */
enum { ASSEMBLY_MOST_OPERANDS = 12 };

/* A register, a value, or a list of operands from the low bits up. With none, it drops a write. */
struct assembly_operand {
    LLVMValueRef variable;
    unsigned offset, bits; /* a part of the variable, unless `bits` is 0 */
    LLVMValueRef value;
    bool is_literal; /* the value is a number, which takes the width that an instruction needs */
    bool is_opaque;  /* no register can hold it, so no instruction may name it */
    struct assembly_operand *parts;
    unsigned count;
    bool negated, absolute, inverted, sign_extended;
};

/* What the statements of one module share. */
struct assembly_module {
    struct unit *unit;
    LLVMModuleRef library; /* opened on demand, for its signatures */
    struct map carried;    /* the registers that a statement reads before it writes them */
    bool has_lane_masks;
};

struct assembly_reader {
    struct unit *unit;
    LLVMBuilderRef builder;
    struct assembly_module *module;
    LLVMValueRef function;
    bool is_volatile;
    struct assembly_operand *operands; /* %0, %1, ... */
    size_t operand_count;

    const char *instruction; /* the text of the one being read */
    const char *at;          /* within that */
    bool failed;
    const char *problem; /* how the message of a failure goes on after the instruction */

    struct map written;       /* the named registers that hold a value from this statement */
    bool may_skip;            /* a guard or a branch can keep a write from happening */
    struct string_map labels; /* to blocks */
};

/* text.c: the scanner. Each function first skips spaces. */

/* The statement's text as it was written, but with "%%" as "%", and without comments as C has. */
char *assembly_text(struct unit *unit, LLVMValueRef assembly);
void assembly_fail(struct assembly_reader *reader);
char assembly_peek(struct assembly_reader *reader);
bool assembly_accept(struct assembly_reader *reader, const char *symbol);
void assembly_expect(struct assembly_reader *reader, const char *symbol);
/* A name, which may hold dots and "::". Empty if none comes next. */
char *assembly_word(struct assembly_reader *reader);
/* Whether `word` is among `words`, which spaces separate. */
bool assembly_is_among(const char *word, const char *words);

/* numbers.c */

/* Reads %0 or the like; null if none comes next. */
const struct assembly_operand *assembly_numbered_operand(struct assembly_reader *reader);
bool assembly_at_number(struct assembly_reader *reader);
/* An expression as in C, which may use operands. It has 64 bits. */
LLVMValueRef assembly_integer(struct assembly_reader *reader);
/* One that must be known now. */
unsigned assembly_constant(struct assembly_reader *reader);
struct assembly_operand assembly_number(struct assembly_reader *reader);

/* registers.c */

LLVMValueRef assembly_local(struct assembly_reader *reader, LLVMTypeRef type);
/* A register that keeps its value for later statements. The first adds it if need be. */
struct assembly_operand assembly_register(struct assembly_reader *reader, const char *name,
                                          LLVMTypeRef type);
LLVMValueRef assembly_find_register(struct assembly_reader *reader, const char *name);
void assembly_append_part(struct assembly_reader *reader, struct assembly_operand *list,
                          struct assembly_operand part);
/* How many registers of 32 bits the operand fills; at least one. */
unsigned assembly_words_in(struct assembly_reader *reader, const struct assembly_operand *operand);
bool assembly_is_predicate(struct assembly_reader *reader, const struct assembly_operand *operand);
/* Leaves the operand's modifiers, but for `inverted`, to the caller. */
LLVMValueRef assembly_read(struct assembly_reader *reader, const struct assembly_operand *operand,
                           LLVMTypeRef type);
/* A register that is wider than the value is filled with zeros, or with the sign. */
void assembly_write(struct assembly_reader *reader, const struct assembly_operand *operand,
                    LLVMValueRef value, bool is_signed);
/* The pointer for an address in shared memory, which may have 32 bits. */
LLVMValueRef assembly_shared_pointer(struct assembly_reader *reader,
                                     const struct assembly_operand *operand, LLVMValueRef offset);
LLVMValueRef assembly_shared_origin(struct assembly_reader *reader);
LLVMValueRef assembly_offset(struct assembly_reader *reader, LLVMValueRef pointer,
                             LLVMValueRef bytes);

/* labels.c */

void assembly_place_label(struct assembly_reader *reader, const char *name);
/* Without a condition, it always branches. */
void assembly_branch(struct assembly_reader *reader, const char *name, LLVMValueRef condition);
/* Fails if a branch leads to no label. */
void assembly_check_labels(struct assembly_reader *reader);

/* semantics.c: the library. A function here belongs to the library's module until it is called. */

LLVMValueRef assembly_find(struct assembly_reader *reader, const char *format, ...) PRINTF_LIKE(2);
LLVMTypeRef assembly_result_type(LLVMValueRef function);
LLVMTypeRef assembly_parameter_type(LLVMValueRef function, unsigned index);
LLVMValueRef assembly_call(struct assembly_reader *reader, LLVMValueRef function,
                           LLVMValueRef *arguments);
/* Calls the library's __anyhip_NAME_f32, or the one for the type of the value. */
LLVMValueRef assembly_adjust(struct assembly_reader *reader, const char *name, LLVMValueRef value);

#endif
