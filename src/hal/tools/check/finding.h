/* Composes findings, counts their repeats and sends them to `anyhip check`. Thread-safe. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_FINDING_H
#define ANYHIP_HAL_TOOLS_CHECK_FINDING_H

#include "base/text.h"
#include "contract/check_abi.h"
#include "contract/findings.h"

#include <hip/hip_runtime_api.h>

/* Enough to get from a library's wrappers to the program's line. Every job holds this many. */
enum { TRACE_FRAMES = 6 };

/* Where something happened: at a place in a kernel, or else on the host. */
struct trace {
    const struct check_place *place;
    uintptr_t frames[TRACE_FRAMES]; /* inside the calling instructions; zero after the last */
};

/* The program's frames that called into this library. */
struct trace trace_of_caller(void);
/* In a signal handler: the frames from the interrupted instruction outwards. */
struct trace trace_of_signal(uintptr_t instruction);
/* The same in every process that runs this program. */
uint64_t trace_key(const struct trace *trace);

struct finding {
    struct text lines;
};

/* Says that this process is being checked. Returns false if nobody listens. */
bool finding_connect(const char *pipe);
/* May come before finding_connect. */
void finding_ask_for_wide_run(const char *pipe);

/* Returns false for a repeat: one of the same kind and keys, in either order. Otherwise at least
 * one note must follow, and then finding_send. */
bool finding_begin(struct finding *finding, enum finding_kind kind, uint64_t key,
                   uint64_t other_key);
/* `trace` may be null. */
void finding_note(struct finding *finding, const struct trace *trace, const char *format, ...)
    PRINTF_LIKE(3);
void finding_send(struct finding *finding);

/* Fails the check, because a lack of memory has left something unchecked or unreported. Needs no
 * memory and takes no lock. Returns hipErrorOutOfMemory, for a hook to pass on. */
hipError_t finding_out_of_memory(void);

/* Sends the counts of the repeats since the last call. */
void finding_send_repeats(void);

#endif
