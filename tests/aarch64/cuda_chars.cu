#include "harness/test.h"

/* Unlike HIP's, CUDA's vectors of chars are signed on every host. */
TEST(cudas_chars_are_signed) { EXPECT_EQ(make_char4(-1, 2, 3, 4).x < 0, true); }
