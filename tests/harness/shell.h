/* For tests that run programs and look at what they print and leave behind. */
#ifndef ANYHIP_TESTS_HARNESS_SHELL_H
#define ANYHIP_TESTS_HARNESS_SHELL_H

#include "harness/test.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The strings that these functions return live until the test program ends. */
struct outcome {
    int status; /* the exit status; 128 + the signal; or -1 after a timeout or a failed start */
    const char *output; /* standard output and error together */
};

/* Runs a program with these arguments. Prefix "env", "NAME=value" to set a variable. */
#define RUN(...) test_run(__VA_ARGS__, (const char *)0)
struct outcome test_run(const char *program, ...) __attribute__((sentinel));

/* Expects status 0, and prints the output otherwise. */
#define EXPECT_SUCCESS(outcome) test_success(__FILE__, __LINE__, outcome)
bool test_success(const char *file, int line, struct outcome outcome);

/* Changes into a new, empty folder, which is removed when the test program ends. */
void test_enter_scratch_folder(void);
void test_write_file(const char *path, const char *contents);
/* NULL if it cannot be read. */
const char *test_read_file(const char *path);

/* A path in the test's source folder, or in the build tree. */
const char *test_source_path(const char *relative);
const char *test_prefix_path(const char *relative);

#ifdef __cplusplus
}
#endif

#endif
