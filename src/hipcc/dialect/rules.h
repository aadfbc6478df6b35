/* What nvcc accepts and clang refuses, with an edit for each that keeps nvcc's meaning. */
#ifndef ANYHIP_HIPCC_DIALECT_RULES_H
#define ANYHIP_HIPCC_DIALECT_RULES_H

#include "base/arena.h"
#include "hipcc/dialect/draft.h"

/* An error of clang's, or one of its notes. */
struct complaint {
    const char *message;
    struct spot spot;
    struct spot in_macro; /* where the innermost macro spells what is at `spot` */
};

/* What the rules work with, and what they ask for apart from edits. */
struct mending {
    struct arena *arena;
    bool opens_library; /* kernels need what the standard library makes constexpr only in C++20 */
};

/* Whether clang's messages have an error that there is a rule for. */
bool rules_know(const char *messages);

/* Call it for an error with a null `note`, and then with each note. */
void rules_apply(struct mending *mending, const struct complaint *error,
                 const struct complaint *note);

#endif
