/* The calls of a profiled program, and the two ways to show them. */
#ifndef ANYHIP_CLI_PROFILE_CALLS_H
#define ANYHIP_CLI_PROFILE_CALLS_H

#include "base/array.h"
#include "base/text.h"
#include "contract/profile_record.h"

struct profiled_call {
    struct profile_record record;
    const char *name;
    struct profiled_call *outer; /* of a nested range, while the ends are being paired */
    bool open;                   /* likewise */
};

typedef ARRAY(struct profiled_call) call_array;

/* Gives a call for each command, compilation, mark, range and thread's name, but for those that
 * began during a pause. The names point into `file`. */
call_array calls_read(const struct text *file);

/* The name to show, for the caller to free. */
char *call_title(const struct profiled_call *call);

void calls_print_tables(const call_array *calls);
/* A document in the Trace Event format. */
void calls_append_trace(const call_array *calls, struct text *document);

#endif
