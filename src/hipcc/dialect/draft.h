/* A source file's text in memory, and the edits that wait to be made to it. */
#ifndef ANYHIP_HIPCC_DIALECT_DRAFT_H
#define ANYHIP_HIPCC_DIALECT_DRAFT_H

#include "base/array.h"
#include "base/text.h"

struct edit {
    size_t offset, removed;
    const char *inserted; /* no line break, so that lines keep their numbers */
};

struct draft {
    const char *path;
    const char *copy; /* where the edited text is saved; null until then */
    struct text text;
    ARRAY(struct edit) edits;
    ARRAY(size_t) line_starts; /* found when first needed */
};

/* Where a message points to. Both are null if it is nowhere. */
struct spot {
    struct draft *draft;
    const char *at; /* in the draft's text */
};

/* Both count from 1, and the column in bytes. */
struct spot draft_find(struct draft *draft, size_t line, size_t column);

void draft_edit(struct draft *draft, const char *at, size_t removed, const char *inserted);

/* Of edits that overlap or repeat each other, makes the first. False if there are none. */
bool draft_apply(struct draft *draft);

void draft_free(struct draft *draft);

#endif
