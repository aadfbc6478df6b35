/* Runs the accuracy program on both CPU engines, which must also agree to the last bit. */
#include "harness/shell.h"

#include <stdlib.h>

static struct outcome run_on(const char *engine) {
    return RUN("env", "MATH_REPORT=1", "ANYHIP_DEVICES=cpu", engine, getenv("ACCURACY"));
}

TEST(both_engines_keep_the_bounds_and_agree) {
    struct outcome scalar = run_on("ANYHIP_ENGINE=scalar");
    struct outcome simd = run_on("ANYHIP_ENGINE=simd");
    EXPECT_SUCCESS(scalar);
    EXPECT_CONTAINS(scalar.output, "fma_rz/64 0 ");
    EXPECT_STRING(simd.output, scalar.output);
}
