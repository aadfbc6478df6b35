// Programs for the checker's tests. Each holds many cases, and runs the one that is named:
//
//     PROGRAM CASE [mended]
//
// A comment of the form `// CASE: RULE` marks a line that the checker must name for that case,
// unless it is mended. Without an argument a program lists its cases.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (printf("line %d: failed: %s\n", __LINE__, #condition), exit(3)))
#define CALL(call) REQUIRE((call) == 0)

struct Case {
    static inline Case *first = nullptr;
    const char *name;
    void (*run)(bool mended);
    Case *next;

    Case(const char *name, void (*run)(bool)) noexcept : name(name), run(run), next(first) {
        first = this;
    }
};

#define CASE(name)                                                                                 \
    static void name##_run(bool);                                                                  \
    static Case name##_case(#name, name##_run);                                                    \
    static void name##_run([[maybe_unused]] bool mended)

inline void finish_case();

inline int run_case(int count, char **arguments) {
    for (const Case *each = Case::first; each; each = each->next) {
        if (count < 2) {
            puts(each->name);
        } else if (strcmp(each->name, arguments[1]) == 0) {
            each->run(count > 2);
            finish_case();
            return 0;
        }
    }
    return count < 2 ? 0 : 2;
}
