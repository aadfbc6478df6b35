/* An installation that has been moved after it was made, used as its users would. */
#include "base/file.h"
#include "base/memory.h"
#include "harness/shell.h"

#include <stdlib.h>

#define INSTALL_SCRIPT test_source_path("../../packaging/install.sh")

static char *prefix;

static void install_once(void) {
    test_enter_scratch_folder();
    if (prefix) return;
    EXPECT_SUCCESS(RUN(INSTALL_SCRIPT, test_prefix_path(""), "first"));
    EXPECT_SUCCESS(RUN("mv", "first", "moved"));
    prefix = realpath("moved", NULL);
    char *path = xformat("%s/bin:%s/bin:/usr/local/bin:/usr/bin:/bin", prefix,
                         test_prefix_path("toolchain"));
    setenv("PATH", path, 1);
    free(path);
    test_enter_scratch_folder();
}

TEST(nothing_installed_leads_back_to_the_build_tree) {
    install_once();
    EXPECT_STRING(RUN("hipconfig", "--rocmpath").output, prefix);
    EXPECT_STRING(RUN("grep", "-rlIF", test_prefix_path(""), prefix).output, "");
    EXPECT_STRING(RUN("find", prefix, "-lname", "/*", "-o", "-xtype", "l").output, "");
}

TEST(a_tarball_is_installed_wholly_or_not_at_all) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(
        RUN("sh", "-ec",
            "mkdir -p top/bin top/lib old/bin; cp /bin/true top/bin/anyhip; : >old/bin/mine\n"
            "head -c 900000 /dev/zero >top/lib/large; tar -czf good.tar.gz top\n"
            "head -c 400 good.tar.gz >cut.tar.gz; cp good.tar.gz a-linux-vax.tar.gz"));
    static const char *const cases[][3] = {{"a-linux-vax.tar.gz", "new/inner", "is for vax"},
                                           {"cut.tar.gz", "new/inner", "nothing was installed"},
                                           {"cut.tar.gz", "old", "nothing was installed"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome outcome = RUN(INSTALL_SCRIPT, cases[i][0], cases[i][1]);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_CONTAINS(outcome.output, cases[i][2]);
        EXPECT_TIMES(outcome.output, "\n", 1);
    }
    EXPECT(!file_exists("new"));
    EXPECT_STRING(RUN("find", "old").output, "old\nold/bin\nold/bin/mine\n");
    for (int time = 0; time < 2; time++) EXPECT_SUCCESS(RUN(INSTALL_SCRIPT, "good.tar.gz", "old"));
    EXPECT_STRING(RUN("sh", "-c", "find old -type f | sort").output,
                  "old/bin/anyhip\nold/bin/mine\nold/lib/large\n");
}

TEST(anyhip_run_builds_and_runs_the_example) {
    install_once();
    struct outcome outcome =
        RUN("anyhip", "run", "-O1", test_source_path("../../examples/saxpy.hip"));
    EXPECT_SUCCESS(outcome);
    EXPECT_CONTAINS(outcome.output, "1000000 of 1000000 results are right");
}

TEST(anyhip_run_passes_on_arguments_and_the_exit_status) {
    install_once();
    test_write_file("count.c", "int main(int count, char **words) { return BASE + count; }");
    EXPECT_EQ(RUN("anyhip", "run", "-DBASE=40", "count.c", "-x", "two words").status, 43);
    EXPECT_EQ(RUN("anyhip", "run", "-D", "BASE=7", "-x", "c++", "count.c").status, 8);
    EXPECT_CONTAINS(RUN("anyhip", "run", "count.c").output, "undeclared identifier 'BASE'");
    EXPECT_CONTAINS(RUN("anyhip", "run", "-O2").output, "no source file");
    EXPECT_STRING(RUN("ls").output, "count.c\n");
    test_write_file("options", "-DBASE=20");
    EXPECT_EQ(RUN("anyhip", "run", "@options", "count.c").status, 21);
}

TEST(link_lines_may_name_what_rocms_runtime_depends_on) {
    install_once();
    const char *const compilers[] = {"hipcc", "gcc"};
    for (size_t i = 0; i < COUNT_OF(compilers); i++) {
        EXPECT_SUCCESS(
            RUN("sh", "-c",
                "$0 \"$2\" -I\"$1/include\" -L\"$1/lib\" -Wl,-rpath,\"$1/lib\" -lamd_comgr"
                " -lamdhip64 -lhsa-runtime64 -lhsakmt",
                compilers[i], prefix, test_source_path("project/host.c")));
        EXPECT_STRING(RUN("./a.out").output, "1 device");
    }
}

TEST(pkg_config_serves_the_system_compiler) {
    install_once();
    EXPECT_SUCCESS(RUN("sh", "-c",
                       "export PKG_CONFIG_PATH=\"$1/lib/pkgconfig\" &&"
                       " gcc \"$2\" $(pkg-config --cflags --libs hiprtc hipblas)",
                       "sh", prefix, test_source_path("project/host.c")));
    EXPECT_STRING(RUN("./a.out").output, "1 device");
}

TEST(amds_headers_and_hipify_are_there_with_their_licences) {
    if (!file_exists(test_prefix_path("bin/hipify-perl"))) {
        test_skip("this build lacks AMD's headers");
        return;
    }
    install_once();
    test_write_file("a.cu", "#include <cuda_runtime.h>\nint main() { cudaFree(0); }\n");
    EXPECT_STRING(RUN("hipify-perl", "a.cu").output,
                  "#include <hip/hip_runtime.h>\nint main() { hipFree(0); }\n");
    EXPECT_SUCCESS(
        RUN("sh", "-c",
            "cd \"$1\" && for name in rocprim hipcub rocthrust rocrand hiprand hipify;"
            " do ls share/doc/$name/LICENSE* || exit; done &&"
            " PKG_CONFIG_PATH=lib/pkgconfig pkg-config --cflags rocprim hipcub rocthrust",
            "sh", prefix));
    test_write_file("a.cpp", "#include <hipcub/hipcub_version.hpp>\n"
                             "#include <rocprim/rocprim_version.hpp>\n"
                             "#include <thrust/rocthrust_version.hpp>\n"
                             "int main() { return !__HIP__; }\n");
    test_write_file("CMakeLists.txt",
                    "cmake_minimum_required(VERSION 3.25)\nproject(user CXX)\n"
                    "find_package(rocthrust 2.18 REQUIRED)\nfind_package(hipcub REQUIRED)\n"
                    "find_package(rocprim REQUIRED)\nadd_executable(a a.cpp)\n"
                    "target_link_libraries(a roc::rocthrust hip::hipcub roc::rocprim_hip)\n");
    if (EXPECT_SUCCESS(RUN("cmake", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=amdclang++", ".")))
        EXPECT_SUCCESS(RUN("ninja"));
}

/* As CMake 3.28 and later run it on C++20 sources. */
TEST(clangs_dependency_scanner_finds_the_headers) {
    install_once();
    static const char *const compilers[] = {"bin/hipcc", "bin/amdclang++", "llvm/bin/clang++"};
    char *scanner = xformat("%s/bin/clang-scan-deps", getenv("LLVM_ROOT"));
    for (size_t i = 0; i < COUNT_OF(compilers); i++) {
        char *compiler = xformat("%s/%s", prefix, compilers[i]);
        EXPECT_SUCCESS(RUN(scanner, "-format=p1689", "--", compiler, "-std=c++20", "-xc++", "-c",
                           test_source_path("project/kernel.cpp"), "-o", "kernel.o"));
        free(compiler);
    }
    free(scanner);
}

TEST(cmake_finds_everything_by_path_alone) {
    install_once();
    if (!EXPECT_SUCCESS(RUN("cmake", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=amdclang++",
                            test_source_path("project"))) ||
        !EXPECT_SUCCESS(RUN("ninja", "-j1")))
        return;
    EXPECT_STRING(RUN("./as_language").output, "1");
    EXPECT_STRING(RUN("./as_device_target").output, "2");
    EXPECT_STRING(RUN("./by_find_module").output, "3");
    EXPECT_STRING(RUN("./as_host_target").output, "1 device");
}

TEST(mpi_ranks_exchange_device_memory_and_keep_to_their_cores) {
    install_once();
    EXPECT_SUCCESS(RUN("env", "OMPI_CXX=hipcc", getenv("MPICXX"), "-O1",
                       test_source_path("../../examples/halo_exchange.hip")));
    /* Open MPI leaks from libraries that it has closed by then, which no suppression can name. */
    struct outcome outcome =
        RUN("env", "LSAN_OPTIONS=detect_leaks=0", getenv("MPIRUN"), "--allow-run-as-root",
            "--oversubscribe", "--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo",
            "--bind-to", "hwthread:overload-allowed", "-n", "2", "./a.out");
    EXPECT_SUCCESS(outcome);
    EXPECT_CONTAINS(outcome.output, "rank 0 of 2, on 1 cores: 0 cells are wrong");
    EXPECT_CONTAINS(outcome.output, "rank 1 of 2, on 1 cores: 0 cells are wrong");
}
