/* How an installation finds its parts, what it says of missing ones, and `anyhip env` and `bundle`.
 */
#include "base/file.h"
#include "base/path.h"
#include "harness/shell.h"

/* Runs in the scratch folder. $1 is the build tree. */
#define SCRIPT(text) RUN("sh", "-ec", text, "sh", test_prefix_path(""), test_source_path(""))

/* The programs and the runtime alone, in a folder whose name a shell or glob could misread. */
#define PREFIX "it's [a] $prefix"
static void install_small(void) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(SCRIPT("mkdir -p p/bin p/lib/anyhip/toolchain/bin p/libexec/anyhip\n"
                          "cp \"$1\"/bin/anyhip \"$1\"/bin/hipcc \"$1\"/bin/hipconfig p/bin\n"
                          "cp \"$1\"/lib/libamdhip64.so.7 p/lib"));
    EXPECT_SUCCESS(RUN("mv", "p", PREFIX));
}

TEST(env_sets_what_builds_look_for_and_can_be_repeated) {
    install_small();
    const struct outcome outcome =
        SCRIPT("unset LD_LIBRARY_PATH; PKG_CONFIG_PATH=/a::/b; export PKG_CONFIG_PATH\n"
               "eval \"$(./it*/bin/anyhip env)\"; first=$PATH; eval \"$(anyhip env)\"\n"
               "test \"$first\" = \"$PATH\"; test \"$ROCM_PATH\" = \"$(hipconfig --path)\"\n"
               "printenv HIP_PATH HIPCXX LD_LIBRARY_PATH PKG_CONFIG_PATH | sed \"s|$(pwd -P)/||\"");
    EXPECT_STRING(outcome.output, PREFIX "\n" PREFIX "/lib/llvm/bin/clang++\n" PREFIX
                                         "/lib\n" PREFIX "/lib/pkgconfig:/a::/b\n");
}

TEST(missing_llvm_is_one_message_with_the_command_for_this_installation) {
    install_small();
    test_write_file("a.hip", "int main() {}\n");
    folder_create(PREFIX "/conda-meta", 0700);
    const struct outcome outcome = RUN(PREFIX "/bin/hipcc", "a.hip");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TIMES(outcome.output, "\n", 1);
    EXPECT_CONTAINS(outcome.output, "toolchain/bin/ld.lld is missing; run: conda install");
    const char *info = RUN("env", "PATH=", PREFIX "/bin/anyhip", "info").output;
    EXPECT_CONTAINS(info, "LLVM 22: missing; for hipcc and hipRTC, run: conda install");
    EXPECT_CONTAINS(info, "linker: missing; for kernels on the CPU, run: conda install");
    EXPECT_CONTAINS(RUN("env", "PATH=", PREFIX "/bin/anyhip", "debug", "a").output,
                    "gdb is not installed; run: conda install -c conda-forge gdb");
}

TEST(parts_beside_the_installation_come_before_the_systems) {
    install_small();
    EXPECT_SUCCESS(SCRIPT("mkdir -p nvidia/cu13/nvvm/libdevice; cd it*\n"
                          ": >../nvidia/cu13/nvvm/libdevice/libdevice.10.bc\n"
                          "cp \"$1\"/lib/libroctx64.so.4 lib/libopenblas.so.0"));
    const char *info = RUN(PREFIX "/bin/anyhip", "info").output;
    EXPECT_CONTAINS(info, PREFIX "/../nvidia/cu13/nvvm/libdevice/libdevice.10.bc\n");
    EXPECT_CONTAINS(info, PREFIX "/lib/libopenblas.so.0\n");
}

TEST(a_copy_of_a_program_in_rocms_llvm_folder_finds_the_installation) {
    install_small();
    EXPECT_SUCCESS(SCRIPT("cd it*; mkdir -p lib/llvm/bin; cp bin/hipconfig lib/llvm/bin\n"
                          "test \"$(lib/llvm/bin/hipconfig --path)\" = \"$(pwd -P)\""));
}

TEST(a_bundle_runs_on_its_own_files_from_anywhere) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(SCRIPT("hipcc \"$2/project/blas.hip\" -lhipblas -o 'my app'\n"
                          "anyhip bundle 'my app'; mv 'my app.bundle' 'moved away'\n"
                          "rm 'my app'; ln -s 'moved away/my app' link"));
    EXPECT_STRING(RUN("env", "ANYHIP_CACHE=cache", "./link").output, "dot 20\n");
    const char *loaded = RUN("env", "LD_DEBUG=libs", "./link").output;
    EXPECT_CONTAINS(loaded, "moved away/lib/libamdhip64.so.7\n");
    EXPECT_CONTAINS(loaded, "moved away/lib/libopenblas.so.0\n");
    EXPECT(file_exists("moved away/licenses/anyhip/LICENSE"));

    EXPECT_SUCCESS(SCRIPT("rm moved*/" PATH_OWN_TOOLCHAIN "/bin/real-ld*"));
    EXPECT_CONTAINS(RUN("env", "ANYHIP_CACHE=other", "./link").output, "the linker");

    /* As on a machine without binutils. */
    EXPECT_SUCCESS(SCRIPT("cd moved*/" PATH_OWN_TOOLCHAIN "/bin; rm ld*; ln -s \"$LLD\" ld"));
    EXPECT_STRING(RUN("env", "ANYHIP_CACHE=third", "./link").output, "dot 20\n");
}

TEST(a_bundle_that_fails_leaves_nothing) {
    test_enter_scratch_folder();
    test_write_file("text", "no program\n");
    static const char *const cases[][2] = {{"absent", "cannot read 'absent'"},
                                           {"text", "cannot bundle"},
                                           {"/bin/true", "is not linked with HIP"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome outcome = RUN("anyhip", "bundle", cases[i][0]);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_CONTAINS(outcome.output, cases[i][1]);
    }
    EXPECT_CONTAINS(RUN("anyhip", "bundle", "--output=text", "/bin/true").output, "there already");
    const struct outcome full =
        SCRIPT("trap '' XFSZ; ulimit -f 100; anyhip bundle \"$1/bin/anyhip\"");
    EXPECT_EQ(full.status, 1);
    EXPECT_TIMES(full.output, "\n", 1);
    EXPECT_STRING(RUN("ls", "-A").output, "text\n");
}
