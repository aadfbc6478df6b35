/* The kernel cache and the calls to the compiler when memory runs out. The compiler is
 * starved_compiler.sh, which repeats the real compiler's answers quickly. */
#include "base/file.h"
#include "code/cache.h"
#include "code/code.h"
#include "contract/cpu_abi.h"
#include "harness/starvation.h"
#include "hipcc/quick.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define CODE(call) STARVED(call, CODE_OUT_OF_MEMORY)

static struct text image;

static void start(void) {
    test_enter_scratch_folder();
    setenv("ANYHIP_CACHE", "cache", true);
    unsetenv("ANYHIP_ENGINE");
    test_write_file("fill.hip", "extern \"C\" __global__ void fill(int *out) { *out = 3; }");
    EXPECT_SUCCESS(HIPCC("--genco", "fill.hip", "-o", "fill.co"));
    text_free(&image);
    EXPECT(file_read("fill.co", &image));
}

static void expect_compilers_answer(const struct code *code) {
    struct text answer = {0};
    EXPECT(file_read("kernel.answer", &answer) && code->size == answer.length &&
           memcmp(code->bytes, answer.data, answer.length) == 0);
    text_free(&answer);
}

/* The second round finds what the first has stored. */
static void compile_twice(void) {
    (void)folder_remove("cache");
    for (int round = 0; round < 2; round++) {
        struct code_module *module = NULL;
        struct code code;
        CODE(code_module_open(image.data, image.length, &module));
        EXPECT(manifest_find_kernel(code_module_manifest(module), "fill"));
        CODE(code_compile(module, "fill", &(struct variant){0}, &code));
        expect_compilers_answer(&code);
        code_release(&code);
        code_module_close(module);
    }
}

TEST(code_is_whole_or_refused) {
    start();
    starve(compile_twice, LEAKS_FAIL);
}

TEST(so_is_the_code_after_a_crash_of_the_simd_compiler) {
    start();
    test_write_file("crash", "");
    starve(compile_twice, LEAKS_FAIL);
}

static void load(void) {
    struct code_module *module = NULL;
    struct code code;
    void *kernel = NULL;
    EXPECT(dlopen(test_prefix_path("lib/libamdhip64.so.7"), RTLD_NOW)); /* kernels import from it */
    EXPECT_OK(code_module_open(image.data, image.length, &module));
    EXPECT_OK(code_compile(module, "fill", &(struct variant){0}, &code));
    CODE(code_load(&code, CPU_KERNEL_SYMBOL, &kernel));
    EXPECT_EQ(((const struct cpu_kernel *)kernel)->engine, CPU_ENGINE_SIMD);
}

TEST(a_kernel_is_loaded_or_refused) {
    start();
    starve(load, LEAKS_PASS); /* dlopen keeps its last message */
}

static bool store(const struct cache *cache, int number) {
    static char contents[10000];
    const struct cache_entry entry = {.contents = {contents, sizeof contents}};
    return cache_store(cache, hash_bytes(&number, sizeof number), &entry);
}

static void overfill(void) {
    const struct cache cache = {"small", 40000};
    (void)folder_remove(cache.folder);
    for (int number = 0; number < 4; number++) STARVED(!store(&cache, number), true);
    EXPECT(store(&cache, 4));
    EXPECT(cache_measure(&cache).bytes <= cache.limit);
}

TEST(the_cache_keeps_to_its_limit) {
    test_enter_scratch_folder();
    starve(overfill, LEAKS_FAIL);
}
