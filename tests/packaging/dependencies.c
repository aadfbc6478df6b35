/* scripts/dependencies.sh on made-up machines, whose tools are stand_in_debian.sh. */
#include "base/file.h"
#include "base/memory.h"
#include "harness/shell.h"

#include <stdlib.h>
#include <unistd.h>

static void make_machine(const char *absent) {
    static const char *const tools[] = {"tools/sudo", "tools/dpkg-query", "tools/apt-get",
                                        "tools/apt-cache", "tools/update-alternatives"};
    test_enter_scratch_folder();
    folder_create("tools", 0700);
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        EXPECT_OK(symlink(test_source_path("stand_in_debian.sh"), tools[i]));
    test_write_file("absent", absent);
    test_write_file("default", "reference\n");
    test_write_file("log", "");
    /* AMD's headers and the other sources are there already. */
    folder_create("build/amd", 0700);
    EXPECT_SUCCESS(RUN("cp", test_source_path("../../scripts/amd-headers.txt"), "build/amd"));
    folder_create("build/tools/pocketfft", 0700);
    folder_create("build/tools/ocml", 0700);
}

static struct outcome set_up(const char *group) {
    return RUN("sh", "-c",
               "MACHINE=$PWD PATH=$PWD/tools:$PATH BUILD=build DEPENDENCIES=apt exec \"$@\"", "sh",
               test_source_path("../../scripts/dependencies.sh"), group);
}

TEST(what_is_missing_is_installed_with_debians_fixes_to_the_rest) {
    make_machine("cmake\nlibomp-22-dev\n");
    test_write_file("plan.cmake", "Inst libc6 [2.36-9+deb12u4] (2.36-9+deb12u9 Debian [all])\n"
                                  "Inst cmake (3.25.1-1 Debian [all])\n");
    EXPECT_SUCCESS(set_up("build"));
    EXPECT_CONTAINS(test_read_file("log"), " --no-remove cmake libomp-22-dev\n");
    EXPECT(!file_exists("build/lib"));
}

TEST(another_openmp_stays_and_hipcc_gets_a_copy_of_ours) {
    make_machine("cmake\nlibomp-22-dev\n");
    test_write_file("plan.libomp-22-dev", "Remv libomp-dev [1:14.0-55.7~deb12u1]\n");
    EXPECT_SUCCESS(set_up("build"));
    EXPECT_CONTAINS(test_read_file("log"), " --no-remove cmake\n");
    EXPECT_STRING(test_read_file("build/lib/anyhip/openmp/libomp.so"), "library\n");
    EXPECT_STRING(test_read_file("build/lib/anyhip/openmp/omp.h"), "#define UNPACKED 1\n");

    test_write_file("absent", "libomp-22-dev\n");
    EXPECT_STRING(set_up("build").output, "");

    folder_create("build/bin", 0700);
    EXPECT_SUCCESS(RUN("cp", test_prefix_path("bin/hipcc"), "build/bin"));
    test_write_file("a.c", "");
    const char *commands = RUN("build/bin/hipcc", "-###", "-fopenmp", "a.c").output;
    EXPECT_CONTAINS(commands, "/build/lib/anyhip/openmp -D");
    EXPECT_CONTAINS(commands, "/build/lib/anyhip/openmp -Xlinker -rpath");
}

TEST(any_other_loss_stops_it_before_it_changes_anything) {
    make_machine("cmake\nninja-build\n");
    test_write_file("plan.cmake", "Remv mine [1]\n");
    test_write_file("plan.ninja-build", "Inst yours [1.2-1] (2.0-1 Debian [all])\n");
    const struct outcome outcome = set_up("build");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_CONTAINS(outcome.output, "  remove mine\n  replace yours 1.2 by 2.0\n");
    EXPECT_STRING(test_read_file("log"), "");
}

TEST(a_failed_installation_from_conda_forge_leaves_nothing) {
    make_machine("");
    test_write_file("tools/micromamba", "#!/bin/sh\necho \"$@\" >>log; exit $STATUS\n");
    EXPECT_SUCCESS(RUN("chmod", "+x", "tools/micromamba"));
    const char *script = "unset MAMBA_EXE; PATH=$PWD/tools:$PATH BUILD=build DEPENDENCIES=conda "
                         "STATUS=$1 exec \"$0\" conda";
    const char *path = test_source_path("../../scripts/dependencies.sh");
    EXPECT_EQ(RUN("sh", "-c", script, path, "1").status, 1);
    EXPECT(!file_exists("build/conda"));
    for (int time = 0; time < 2; time++) EXPECT_SUCCESS(RUN("sh", "-c", script, path, "0"));
    EXPECT_TIMES(test_read_file("log"), "--override-channels --channel conda-forge rattler-build",
                 2);
}

TEST(the_machines_default_blas_stays) {
    make_machine("libopenblas0-pthread\n");
    folder_create("build", 0700);
    /* As if the Python packages were there. */
    EXPECT_SUCCESS(RUN("install", "-D", "/bin/true", "build/tools/bin/pip"));
    EXPECT_SUCCESS(set_up("test"));
    EXPECT_CONTAINS(test_read_file("log"), "libopenblas0-pthread");
    EXPECT_STRING(test_read_file("default"), "reference\n");
}
