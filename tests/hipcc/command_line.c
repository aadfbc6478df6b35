#include "base/file.h"
#include "base/process.h"
#include "contract/image.h"
#include "harness/processors.h"
#include "hipcc/quick.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define KERNEL "__global__ void store(int *out) { *out = 1; }\n"

/* With a private $TMPDIR, so that a case can see what is left there. */
static void begin(void) {
    test_enter_scratch_folder();
    folder_create("temporary", 0700);
    setenv("TMPDIR", "temporary", 1);
    test_write_file("a.hip", KERNEL);
}

static const char *files(void) { return RUN("env", "LC_ALL=C", "find", "-type", "f").output; }

static void expect_only_the_source(void) {
    EXPECT_STRING(files(), "./a.hip\n");
    EXPECT_STRING(RUN("ls", "-A", "temporary").output, "");
}

/* Only the header's fields are valid. The warp size is 0 if the file holds no image. */
static struct image image_in(const char *path) {
    struct text contents = {0};
    struct image image = {0};
    size_t offset = 0;
    if (file_read(path, &contents)) image_find(contents.data, contents.length, &offset, &image);
    text_free(&contents);
    return image;
}

static struct image image_with(const char *first, const char *second) {
    EXPECT_SUCCESS(HIPCC("-c", "a.hip", first, second));
    return image_in("a.o");
}

TEST(the_image_records_how_it_was_built) {
    begin();
    struct image plain = image_with("", "");
    EXPECT_STRING(plain.architecture, "gfx1030");
    EXPECT_EQ(plain.warp_size, 32);
    EXPECT_EQ(plain.flags, 0);
    EXPECT_EQ(image_with("-g", "").flags, IMAGE_DEBUG | IMAGE_UNOPTIMIZED);
    EXPECT_EQ(image_with("-O2", "-ggdb3").flags, IMAGE_DEBUG);
    EXPECT_EQ(image_with("-g", "-g0").flags, 0);
    EXPECT_EQ(image_with("-Xarch_host", "-O0").flags, 0);
    EXPECT_EQ(image_with("-Xarch_device", "-O0").flags, IMAGE_UNOPTIMIZED);
    EXPECT_EQ(image_with("-ffast-math", "-munsafe-fp-atomics").flags, IMAGE_FAST_MATH);
    EXPECT_EQ(image_with("-fgpu-rdc", "-flto").flags, IMAGE_RELOCATABLE);
}

TEST(the_architecture_decides_the_warp_size_on_both_sides) {
    begin();
    test_write_file("a.hip", KERNEL "static_assert(__AMDGCN_WAVEFRONT_SIZE == SIZE);\n");
    struct image wide = image_with("--offload-arch=gfx90a:xnack+", "-DSIZE=64");
    EXPECT_STRING(wide.architecture, "gfx90a");
    EXPECT_EQ(wide.warp_size, 64);
    EXPECT_EQ(image_with("--offload-arch=native", "-DSIZE=32").warp_size, 32);
    EXPECT_EQ(image_with("-mwavefrontsize64", "-DSIZE=64").warp_size, 64);
    EXPECT_SUCCESS(HIPCC("-c", "a.hip", "-DSIZE=64", "--offload-arch=gfx1100,gfx90a",
                         "--no-offload-arch=gfx1100"));
    EXPECT_SUCCESS(HIPCC("-c", "a.hip", "-DSIZE=64", "-Xarch_gfx1030", "-mwavefrontsize64"));
    EXPECT_SUCCESS(HIPCC("-c", "a.hip", "-DSIZE=32", "-Xarch_gfx1100", "-mwavefrontsize64"));
    EXPECT_SUCCESS(HIPCC("-c", "a.hip", "-DSIZE=32", "-mwavefrontsize64", "-mno-wavefrontsize64"));
    EXPECT_CONTAINS(HIPCC("-c", "a.hip", "--offload-arch=sm_90").output, "For an NVIDIA GPU");
}

TEST(the_same_command_gives_the_same_object) {
    begin();
    EXPECT_SUCCESS(HIPCC("-g", "-c", "a.hip"));
    EXPECT_SUCCESS(RUN("mv", "a.o", "first.o"));
    EXPECT_SUCCESS(HIPCC("-g", "-c", "a.hip"));
    EXPECT_SUCCESS(RUN("cmp", "a.o", "first.o"));
}

TEST(the_extension_or_x_decides_the_language) {
    begin();
    test_write_file("b.cpp", KERNEL);
    test_write_file("c.c", "#include <hip/hip_runtime_api.h>\nint class;\n");
    test_write_file("d.txt", KERNEL);
    EXPECT_SUCCESS(HIPCC("-std=c++20", "-Werror", "-c", "b.cpp", "c.c", "-x", "hip", "d.txt"));
    EXPECT_EQ(image_in("b.o").warp_size, 32);
    EXPECT(file_exists("c.o"));
    EXPECT_EQ(image_in("d.o").warp_size, 32);
    EXPECT_SUCCESS(HIPCC("-c", "-xc++", "b.cpp"));
    EXPECT_EQ(image_in("b.o").warp_size, 0);
    EXPECT_SUCCESS(RUN("sh", "-c", "\"$@\" < a.hip", "sh", "hipcc", QUICK_FLAGS, "-x", "hip", "-c",
                       "-", "-o", "piped.o"));
    EXPECT_EQ(image_in("piped.o").warp_size, 32);
}

TEST(each_goal_makes_its_own_kind_of_output) {
    begin();
    EXPECT_SUCCESS(HIPCC("-fsyntax-only", "a.hip"));
    EXPECT_CONTAINS(HIPCC("-###", "a.hip").output, "--cuda-device-only");
    EXPECT_CONTAINS(HIPCC("-S", "a.hip", "-o", "-").output, "__hipRegisterFunction");
    EXPECT_CONTAINS(HIPCC("--cuda-device-only", "-S", "a.hip", "-o", "-").output, "amdgpu_kernel");
    EXPECT_SUCCESS(HIPCC("-c", "a.hip", "-o", "/dev/null"));
    expect_only_the_source();
    EXPECT_SUCCESS(HIPCC("--genco", "a.hip", "-o", "a.co"));
    EXPECT_STRING(test_read_file("a.co"), BUNDLE_MAGIC "\2");
    EXPECT_SUCCESS(HIPCC("--genco", "-fgpu-rdc", "-c", "a.hip", "-o", "part.co"));
    EXPECT_EQ(image_in("part.co").flags, IMAGE_RELOCATABLE);
    EXPECT_SUCCESS(HIPCC("--genco", "part.co", "-o", "a.co"));
    EXPECT_EQ(image_in("a.co").flags, 0);
    EXPECT_SUCCESS(HIPCC("-save-temps", "-c", "a.hip"));
    EXPECT(file_exists("a-hip-amdgcn-amd-amdhsa-gfx1030.bc"));
}

TEST(preprocessing_shows_both_sides) {
    begin();
    test_write_file("a.hip", "#ifdef __HIP_DEVICE_COMPILE__\non_device\n#else\non_host\n#endif\n");
    const char *text = RUN("hipcc", "-nogpuinc", "-E", "a.hip").output;
    EXPECT_CONTAINS(text, "on_device");
    EXPECT_CONTAINS(text, "on_host");
    EXPECT(
        !strstr(RUN("hipcc", "-nogpuinc", "-E", "--cuda-host-only", "a.hip").output, "on_device"));
}

TEST(dependency_files_name_the_real_target) {
    begin();
    test_write_file("b.h", "");
    test_write_file("b.hip", "#include \"b.h\"\nint main() {}\n");
    EXPECT_CONTAINS(RUN("hipcc", "-nogpuinc", "-MM", "b.hip").output, "b.o: b.hip b.h");
    EXPECT_SUCCESS(HIPCC("-MMD", "-c", "b.hip", "-o", "c.o"));
    EXPECT_CONTAINS(test_read_file("c.d"), "c.o: b.hip b.h");
    EXPECT_SUCCESS(HIPCC("-MMD", "-MP", "b.hip", "-o", "program"));
    EXPECT_CONTAINS(test_read_file("program.d"), "program: b.hip b.h");
    EXPECT_SUCCESS(HIPCC("-c", "-MMD", "-MF", "deps", "-MT", "goal", "b.hip"));
    EXPECT_CONTAINS(test_read_file("deps"), "goal: b.hip b.h");
}

TEST(rocms_flags_and_folders_are_accepted) {
    begin();
    test_write_file("b.hip", "#include <hip_version.h>\n" KERNEL "int main() {}\n");
    struct outcome outcome =
        HIPCC("-Werror", "b.hip", "-I/opt/rocm/include/hip", "-L/opt/rocm/lib", "-lamdhip64",
              "--hip-link", "--rocm-path=/opt/rocm", "-D__HIP_PLATFORM_AMD__=", HOST_LEVEL_FLAG,
              "-mllvm", "-amdgpu-only-in-rocm=1", "-fstack-protector-strong", "-fPIE",
              "-parallel-jobs=4", "-fopenmp", "--gpu-max-threads-per-block=256", "-pthread");
    EXPECT_SUCCESS(outcome);
    EXPECT_STRING(outcome.output, "");
    EXPECT_CONTAINS(RUN("hipcc", "--version").output, "HIP version: 7.");
    EXPECT_STRING(RUN("hipconfig", "--platform").output, "amd");
}

TEST(flags_for_one_side_or_step_reach_only_that) {
    begin();
    test_write_file("a.hip", "#if defined OTHER || defined OURS != defined __HIP_DEVICE_COMPILE__\n"
                             "#error\n#endif\nint main() {}\n");
    EXPECT_SUCCESS(HIPCC("-Xarch_gfx1030", "-DOURS", "-Xarch_gfx90a", "-DOTHER", "a.hip",
                         "-Xoffload-linker-amdgcn-amd-amdhsa", "--unknown", HOST_CODE_FLAG,
                         "-mllvm=-amdgpu-only-in-rocm", "-fno-gpu-sanitize"));
}

TEST(the_tools_that_list_gpus_name_the_default_architecture) {
    EXPECT_STRING(RUN("rocm_agent_enumerator").output, "gfx1030\n");
    EXPECT_STRING(RUN("offload-arch").output, "gfx1030\n");
    EXPECT_STRING(RUN(test_prefix_path("llvm/bin/amdgpu-arch")).output, "gfx1030\n");
}

TEST(untidy_sources_and_names_build_like_clean_ones) {
    begin();
    const char *name = "it's a \"né$(x)\";.HIP";
    test_write_file(name, "\xef\xbb\xbf// caf\xe9\r\n#define ONE \\\r\n 1\r\n" KERNEL);
    EXPECT_SUCCESS(HIPCC("-Wall", "-Werror", "-c", name, "-o", "out put.o"));
    EXPECT_EQ(image_in("out put.o").warp_size, 32);
}

TEST(response_files_nest_and_quote) {
    begin();
    test_write_file("outer", "\xef\xbb\xbf-c a.hip\r\n@inner\r\n");
    test_write_file("inner", "-o \"it's \"my\\ object.o");
    EXPECT_SUCCESS(HIPCC("@outer"));
    EXPECT(file_exists("it's my object.o"));
    test_write_file("inner", "@outer");
    EXPECT_CONTAINS(HIPCC("@outer").output, "includes itself");
    EXPECT_CONTAINS(HIPCC("@absent").output, "cannot read response file 'absent'");

    struct text many = {0};
    for (int i = 0; i < 10000; i++) text_format(&many, "'-DNAME%d=\"a b\"'\n", i);
    test_write_file("many", many.data);
    text_free(&many);
    test_write_file("a.hip", "static_assert(sizeof NAME9999 == 4);\n");
    EXPECT_SUCCESS(HIPCC("@many", "-c", "a.hip"));
}

TEST(a_message_of_both_sides_is_printed_once) {
    begin();
    test_write_file("a.hip", "void f() { int idle; }\n");
    EXPECT_TIMES(HIPCC("-Wall", "-c", "a.hip").output, "unused variable", 1);
    test_write_file("a.hip", "int x = nonsense;\n");
    EXPECT_TIMES(HIPCC("-c", "a.hip").output, "undeclared identifier", 1);
}

TEST(a_failure_of_any_step_leaves_nothing) {
    static const char *const faults[] = {"#ifdef __HIP_DEVICE_COMPILE__\n#error planted\n#endif\n",
                                         "#ifndef __HIP_DEVICE_COMPILE__\n#error planted\n#endif\n",
                                         "void planted(); int main() { planted(); }\n"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        begin();
        test_write_file("a.hip", faults[i]);
        struct outcome outcome = HIPCC("a.hip", i < 2 ? "-c" : "");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_CONTAINS(outcome.output, "planted");
        expect_only_the_source();
    }
}

TEST(wrong_command_lines_get_a_message_and_lose_nothing) {
    begin();
    EXPECT_CONTAINS(HIPCC("a.hip", "-o", "./a.hip").output, "would overwrite the input");
    EXPECT_CONTAINS(HIPCC("-o", "a.hip", "-lm").output, "named like a source file");
    EXPECT_CONTAINS(HIPCC("a.hip", "-o", "b.cc").output, "named like a source file");
    EXPECT_CONTAINS(HIPCC("b.hip").output, "cannot read 'b.hip'");
    EXPECT_CONTAINS(HIPCC("a.hip", "-o").output, "-o needs a value");
    EXPECT_CONTAINS(HIPCC("-c", "a.hip", "a.hip", "-o", "a.o").output, "several sources");
    EXPECT_CONTAINS(HIPCC("-c", "a.hip", "-o", "absent/a.o").output, "absent/a.o");
    EXPECT_CONTAINS(RUN("env", "HIPCC_LINK_FLAGS_APPEND=", "hipcc").output, "no input files");
    EXPECT_STRING(test_read_file("a.hip"), KERNEL);
    expect_only_the_source();
}

TEST(builds_of_one_source_at_once_do_not_meet) {
    static const char script[] =
        "hipcc \"$@\" -c a.hip -o same.o & hipcc \"$@\" -c a.hip -o same.o &"
        "hipcc \"$@\" -c a.hip --offload-arch=gfx90a -o wide.o; wait";
    begin();
    EXPECT_STRING(RUN("sh", "-c", script, "sh", QUICK_FLAGS).output, "");
    EXPECT_EQ(image_in("same.o").warp_size, 32);
    EXPECT_EQ(image_in("wide.o").warp_size, 64);
    EXPECT_SUCCESS(RUN("rm", "same.o", "wide.o"));
    expect_only_the_source();
}

TEST(an_interrupted_build_leaves_nothing) {
    begin();
    /* The device side stalls in this include, and the host side waits for it. */
    EXPECT_OK(mkfifo("stall.h", 0600));
    test_write_file("a.hip",
                    "#ifdef __HIP_DEVICE_COMPILE__\n#include \"stall.h\"\n#endif\n" KERNEL);
    const char *const arguments[] = {"hipcc", QUICK_FLAGS, "-c", "a.hip", NULL};
    struct invocation command = {.arguments = arguments, .timeout_ms = 60 * 1000};
    struct process hipcc = process_start(&command);
    if (!EXPECT(hipcc.id)) return;
    int stall = open("stall.h", O_WRONLY);
    kill(hipcc.id, SIGTERM);
    struct process_result result = process_wait(&hipcc);
    if (EXPECT(stall >= 0)) close(stall);
    EXPECT_EQ(result.end, PROCESS_SIGNALLED);
    EXPECT_EQ(result.code, SIGTERM);
    expect_only_the_source();
}
