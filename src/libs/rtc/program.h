/* What a hiprtcProgram holds, and how it is compiled. */
#ifndef ANYHIP_LIBS_RTC_PROGRAM_H
#define ANYHIP_LIBS_RTC_PROGRAM_H

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"

#include <hip/hiprtc.h>

struct rtc_header {
    const char *name, *contents;
};

struct name_expression {
    const char *expression;
    const char *symbol; /* NULL until it is compiled */
};

/* As in ROCm, one thread at a time may use a program. */
struct _hiprtcProgram {
    struct arena arena;
    const char *name, *source;
    ARRAY(struct rtc_header) headers;
    ARRAY(struct name_expression) expressions;

    /* From the last compilation. */
    struct text log;
    struct text image; /* empty if it failed */
    bool relocatable;
};

hiprtcResult program_compile(hiprtcProgram program, size_t option_count,
                             const char *const *options);

#endif
