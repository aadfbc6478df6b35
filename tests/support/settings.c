#include "harness/shell.h"

#define WITH(...) RUN("env", "-i", __VA_ARGS__, test_prefix_path("tests/support/print-settings"))

TEST(values_may_have_any_case_and_stray_spaces) {
    struct outcome outcome =
        WITH("ANYHIP_DEVICES= NVIDIA , cpu,Cpu,", "ANYHIP_ENGINE=Scalar\r", "ANYHIP_ISA=\tBASELINE",
             "ANYHIP_MANAGED=HOST ", "ANYHIP_THREADS= 12 ", "ANYHIP_LOG=Compile, API",
             "ANYHIP_CACHE= /My Cache ");
    EXPECT_STRING(outcome.output,
                  "devices=ncc scalar=1 isa=3 host=1 threads=12 log=11 cache=/My Cache\n");
}

TEST(blank_values_count_as_unset) {
    EXPECT_STRING(WITH("ANYHIP_DEVICES=", "ANYHIP_ENGINE= ", "ANYHIP_THREADS=").output,
                  "devices= scalar=0 isa=0 host=0 threads=0 log=00 cache=none\n");
}

TEST(a_wrong_value_names_the_setting_and_its_choices) {
    struct outcome outcome = WITH("ANYHIP_ENGINE=fast", "ANYHIP_DEVICES=cpu,amd");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_CONTAINS(outcome.output,
                    "ANYHIP_ENGINE cannot be 'fast'; the choices are: simd, scalar");
    EXPECT_CONTAINS(outcome.output, "ANYHIP_DEVICES cannot be 'amd'; the choices are: cpu, nvidia");
    EXPECT_CONTAINS(WITH("ANYHIP_THREADS=0").output, "a number from 1 to");
    EXPECT_CONTAINS(WITH("ANYHIP_THREADS=4x").output, "a number from 1 to");
}

TEST(the_cache_follows_the_xdg_rules) {
    EXPECT_CONTAINS(WITH("HOME=/h", "XDG_CACHE_HOME=/x").output, "cache=/x/anyhip\n");
    EXPECT_CONTAINS(WITH("HOME=/h", "XDG_CACHE_HOME=relative").output, "cache=/h/.cache/anyhip\n");
}
