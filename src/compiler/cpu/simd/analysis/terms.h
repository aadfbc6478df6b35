/* An address as a sum, to tell how two addresses, or one in two turns of a loop, are related.
 *
 *     &a[i + 2], with floats    is    root a, constant 8, and the term 4 * i */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_TERMS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_TERMS_H

#include "compiler/ir/cfg.h"

enum { MAX_TERMS = 8 };

enum extension { EXTEND_NONE, EXTEND_SIGN, EXTEND_ZERO, EXTEND_WRAPPING };

struct term {
    LLVMValueRef value;
    enum extension extension;
    uint64_t scale;
};

/* An index of 32 bits that has been taken apart although its arithmetic may wrap. The sum is then
 * right but for a multiple of 2^32. */
struct wrapping_index {
    LLVMValueRef extension; /* the instruction, or null */
    uint64_t scale;
    int64_t constant; /* the index's own, in its units */
};

/* root + constant + the sum of all terms, in bytes. */
struct terms {
    LLVMValueRef root;
    uint64_t constant;
    unsigned count;
    struct term items[MAX_TERMS];
    bool may_wrap;
    struct wrapping_index wrapping;
};

/* For a pointer of the normalised kernel. */
struct terms terms_of(LLVMValueRef pointer);
struct terms terms_of_access(LLVMValueRef access);

/* The same, but with one index taken apart whether it may wrap or not. */
struct terms terms_of_wrapping_access(LLVMValueRef access);

/* With wrapping indices, that holds unless one wraps on its short way to the other. */
bool terms_differ_by_constant(const struct terms *a, const struct terms *b);

/* a - b, apart from the roots. Returns false if it has too many terms. */
bool terms_subtract(struct terms *a, const struct terms *b);

/* The constant and the terms added up in an integer type, at the builder's position. */
LLVMValueRef terms_build_sum(struct unit *unit, const struct terms *terms, LLVMTypeRef type);

/* The least distance between two different values of the address. */
uint64_t terms_spacing(const struct terms *terms);

bool terms_may_be_shared(const struct terms *terms);

/* If one counter of the loop is all that changes the address, gives its term, and in `step` what
 * each turn adds to the counter. Else null. */
const struct term *terms_find_counter(const struct cfg *cfg, const struct cfg_loop *loop,
                                      const struct terms *terms, LLVMValueRef *step);

/* Says that the access touches no byte which an access of another family in its loop writes, or the
 * other way round, within a few turns. Each loop has a number of its own. */
void accesses_set_family(struct unit *unit, LLVMValueRef access, unsigned loop, unsigned family);
void accesses_copy_family(struct unit *unit, LLVMValueRef to, LLVMValueRef from);

/* Whether offsets from the two pointers may lead to the same byte. */
bool roots_may_overlap(const struct unit *unit, LLVMValueRef a, LLVMValueRef b);

/* Whether two loads or stores of one thread, in one block, may touch the same byte. */
bool accesses_may_overlap(const struct unit *unit, LLVMValueRef a, LLVMValueRef b);

#endif
