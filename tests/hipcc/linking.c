/* Programs put together in each way that builds do it, and then run. */
#include "base/text.h"
#include "hipcc/quick.h"

#include <stdlib.h>

/* Every file has a static kernel and a static variable of the same names. */
static void write_part(const char *path, const char *declarations, const char *function,
                       const char *value) {
    char *source =
        xformat("%s\n"
                "static __device__ int own = 1;\n"
                "static __global__ void compute(int *out) { *out = own++ * (%s); }\n"
                "extern \"C\" int %s() {\n"
                "    int *out, result = -1;\n"
                "    if (hipMalloc(&out, sizeof result)) return -1;\n"
                "    compute<<<1, 1>>>(out);\n"
                "    if (hipMemcpy(&result, out, sizeof result, hipMemcpyDefault)) return -1;\n"
                "    return hipFree(out) ? -1 : result;\n"
                "}\n",
                declarations, value, function);
    test_write_file(path, source);
    free(source);
}

static void begin(void) {
    test_enter_scratch_folder();
    test_write_file("main.c", "#include <stdio.h>\n"
                              "int first(void), second(void);\n"
                              "int main(void) {\n"
                              "    int a = first();\n"
                              "    printf(\"%d %d\", a, second());\n"
                              "}\n");
}

TEST(one_source_compiled_twice_links_with_the_system_compiler) {
    begin();
    write_part("part.hip", "", "NAME", "VALUE");
    EXPECT_SUCCESS(HIPCC("-c", "part.hip", "-DNAME=first", "-DVALUE=3", "-o", "first.o"));
    EXPECT_SUCCESS(HIPCC("-c", "part.hip", "-DNAME=second", "-DVALUE=4", "-o", "second.o"));
    const char *libraries = test_prefix_path("lib");
    EXPECT_SUCCESS(RUN("g++", "-xc", "main.c", "-xnone", "first.o", "second.o", "-L", libraries,
                       "-lamdhip64", "-Xlinker", "-rpath", "-Xlinker", libraries));
    EXPECT_STRING(RUN("./a.out").output, "3 4");
}

/* `second` sees what `first` did to a variable that a third file, with no host code, defines. */
static void compile_relocatable_parts(void) {
    begin();
    write_part("first.hip", "__device__ int next();", "first", "next()");
    write_part("second.hip", "extern __device__ int counter;", "second", "counter * 10");
    test_write_file("shared.hip", "__device__ int counter = 5;\n"
                                  "__device__ int next() { return ++counter; }\n");
    EXPECT_SUCCESS(HIPCC("-fgpu-rdc", "-fPIC", "-c", "first.hip", "second.hip", "shared.hip"));
}

static void expect_relocatable_parts_run(struct outcome link) {
    if (EXPECT_SUCCESS(link)) EXPECT_STRING(RUN("./a.out").output, "6 60");
}

TEST(device_code_links_across_objects_archives_and_libraries) {
    compile_relocatable_parts();
    expect_relocatable_parts_run(HIPCC("-fgpu-rdc", "main.c", "first.hip", "second.o", "shared.o"));

    EXPECT_SUCCESS(RUN("ar", "rcs", "libparts.a", "second.o", "shared.o"));
    expect_relocatable_parts_run(
        HIPCC("-fgpu-rdc", "--hip-link", "main.c", "first.o", "-L.", "-lparts", "libparts.a"));

    EXPECT_SUCCESS(RUN("ar", "rcsT", "thin.a", "first.o", "second.o", "shared.o"));
    expect_relocatable_parts_run(HIPCC("main.c", "thin.a"));

    EXPECT_SUCCESS(HIPCC("-shared", "first.o", "libparts.a", "second.o", "-o", "both.so.1.2"));
    expect_relocatable_parts_run(HIPCC("-xc", "main.c", "./both.so.1.2"));

    EXPECT_SUCCESS(HIPCC("--emit-static-lib", "first.o", "second.o", "shared.o", "-o", "whole.a"));
    const char *libraries = test_prefix_path("lib");
    expect_relocatable_parts_run(RUN("gcc", "main.c", "whole.a", "-L", libraries, "-lamdhip64",
                                     "-Xlinker", "-rpath", "-Xlinker", libraries));
}

TEST(a_weak_device_symbol_that_no_file_defines_is_null) {
    compile_relocatable_parts();
    write_part("weak.hip",
               "extern __device__ int counter;\n"
               "[[gnu::weak]] extern __device__ int absent;\n"
               "[[gnu::weak]] __device__ int hook(), next();",
               "second", "&absent ? absent : hook ? hook() : next ? counter * 10 : 0");
    expect_relocatable_parts_run(HIPCC("-fgpu-rdc", "main.c", "first.o", "weak.hip", "shared.o"));
    expect_relocatable_parts_run(
        HIPCC("-fgpu-rdc", "-O0", "main.c", "first.o", "weak.hip", "shared.o"));
}

TEST(device_code_that_does_not_fit_together_is_refused) {
    compile_relocatable_parts();
    EXPECT_SUCCESS(HIPCC("-fgpu-rdc", "-c", "shared.hip", "-o", "twin.o"));
    EXPECT_CONTAINS(HIPCC("main.c", "first.o", "second.o", "shared.o", "twin.o").output,
                    "multiply defined");
    EXPECT_SUCCESS(HIPCC("-fgpu-rdc", "--offload-arch=gfx942", "-c", "shared.hip"));
    EXPECT_CONTAINS(HIPCC("main.c", "first.o", "second.o", "shared.o").output,
                    "'shared.o' for gfx942 (warps of 64)");
}

TEST(a_library_with_kernels_can_be_opened_and_closed_again_and_again) {
    test_enter_scratch_folder();
    write_part("plugin.hip", "", "first", "7");
    test_write_file("host.c",
                    "#include <dlfcn.h>\n"
                    "#include <stdio.h>\n"
                    "int main(void) {\n"
                    "    for (int i = 0; i < 3; i++) {\n"
                    "        void *plugin = dlopen(\"./plugin.so\", RTLD_NOW);\n"
                    "        printf(\"%d\", ((int (*)(void))dlsym(plugin, \"first\"))());\n"
                    "        dlclose(plugin);\n"
                    "    }\n"
                    "}\n");
    EXPECT_SUCCESS(HIPCC("-shared", "-fPIC", "plugin.hip", "-o", "plugin.so"));
    EXPECT_SUCCESS(RUN("gcc", "host.c"));
    EXPECT_STRING(RUN("./a.out").output, "777");
}
