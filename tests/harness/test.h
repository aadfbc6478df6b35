/* The test harness, for C and HIP. It supplies main, which runs every case in the order of the
 * file, or only those whose names contain one of the program's arguments (`--list` names them).
 *
 *     TEST(sums_a_block) {
 *         EXPECT_OK(hipMalloc(&sum, sizeof *sum));
 *         if (!EXPECT_EQ(total, 42)) return;
 *     }
 *
 * A failed expectation is printed, and the case goes on. Each yields whether it held. */
#ifndef ANYHIP_TESTS_HARNESS_TEST_H
#define ANYHIP_TESTS_HARNESS_TEST_H

#ifdef __cplusplus
extern "C" {
#else
#include <stdbool.h>
#endif

#define TEST(name)                                                                                 \
    static void test_case_##name(void);                                                            \
    __attribute__((constructor)) static void test_register_##name(void) {                          \
        test_register(#name, test_case_##name);                                                    \
    }                                                                                              \
    static void test_case_##name(void)

#define EXPECT(...) test_holds((__VA_ARGS__) || (FAIL("%s is false", #__VA_ARGS__), false))
/* For integers, enums and pointers. */
#define EXPECT_EQ(actual, expected)                                                                \
    test_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))
/* For calls that return 0 on success, as HIP's do. */
#define EXPECT_OK(...) test_equal(__FILE__, __LINE__, #__VA_ARGS__, (long long)(__VA_ARGS__), 0)
/* The tolerance is absolute. An infinity matches itself, and a NaN any NaN. */
#define EXPECT_NEAR(actual, expected, tolerance)                                                   \
    test_near(__FILE__, __LINE__, #actual, (double)(actual), (double)(expected), tolerance)
#define EXPECT_STRING(actual, expected) test_string(__FILE__, __LINE__, #actual, actual, expected)
#define EXPECT_CONTAINS(text, part) test_contains(__FILE__, __LINE__, #text, text, part)
#define EXPECT_TIMES(text, part, times) test_times(__FILE__, __LINE__, #text, text, part, times)
/* Takes printf's arguments. */
#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)

/* Counts the running case as skipped; it should then return. */
void test_skip(const char *reason);

/* Whether an expectation of the running case has failed. */
bool test_has_failed(void);

void test_register(const char *name, void (*run)(void));
bool test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool test_equal(const char *file, int line, const char *source, long long actual,
                long long expected);
bool test_near(const char *file, int line, const char *source, double actual, double expected,
               double tolerance);
bool test_string(const char *file, int line, const char *source, const char *actual,
                 const char *expected);
bool test_contains(const char *file, int line, const char *source, const char *text,
                   const char *part);
bool test_times(const char *file, int line, const char *source, const char *text, const char *part,
                int times);

/* Lets EXPECT's value go unused, while static analysis still sees what it proves. */
static inline bool test_holds(bool holds) { return holds; }

#ifdef __cplusplus
}
#endif

#endif
