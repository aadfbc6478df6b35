#include "hipcc/dialect/draft.h"

#include <stdlib.h>
#include <string.h>

struct spot draft_find(struct draft *draft, size_t line, size_t column) {
    const char *text = text_string(&draft->text);
    if (draft->line_starts.count == 0) {
        ARRAY_PUSH(&draft->line_starts, 0);
        for (size_t i = 0; i < draft->text.length; i++)
            if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
                ARRAY_PUSH(&draft->line_starts, i + 1);
    }
    if (line == 0 || line > draft->line_starts.count || column == 0) return (struct spot){0};
    const size_t start = draft->line_starts.items[line - 1];
    if (column - 1 > draft->text.length - start) return (struct spot){0};
    return (struct spot){draft, text + start + column - 1};
}

void draft_edit(struct draft *draft, const char *at, size_t removed, const char *inserted) {
    ARRAY_PUSH(&draft->edits,
               (struct edit){(size_t)(at - text_string(&draft->text)), removed, inserted});
}

static int compare_edits(const void *left, const void *right) {
    const struct edit *a = left, *b = right;
    if (a->offset != b->offset) return a->offset < b->offset ? -1 : 1;
    if (a->removed != b->removed) return a->removed < b->removed ? -1 : 1;
    return strcmp(a->inserted, b->inserted);
}

bool draft_apply(struct draft *draft) {
    if (draft->edits.count == 0) return false;
    qsort(draft->edits.items, draft->edits.count, sizeof *draft->edits.items, compare_edits);
    struct text result = {0};
    size_t done = 0;
    ARRAY_FOR_EACH (edit, &draft->edits) {
        if (edit->offset < done ||
            (edit > draft->edits.items && compare_edits(edit - 1, edit) == 0))
            continue;
        text_append_bytes(&result, draft->text.data + done, edit->offset - done);
        text_append(&result, edit->inserted);
        done = edit->offset + edit->removed;
    }
    text_append_bytes(&result, draft->text.data + done, draft->text.length - done);
    draft_free(draft);
    draft->text = result;
    return true;
}

void draft_free(struct draft *draft) {
    text_free(&draft->text);
    ARRAY_FREE(&draft->edits);
    ARRAY_FREE(&draft->line_starts);
}
