/* hipRTC from run to run, and under the profiler, the checker and gdb. */
#include "base/file.h"
#include "harness/shell.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *subject(void) { return test_prefix_path("tests/hiprtc/subject"); }

static void start_cold(void) {
    test_enter_scratch_folder();
    char *folder = realpath(".", NULL);
    char *cache = xformat("%s/cache", folder);
    setenv("ANYHIP_CACHE", cache, true);
    free(cache);
    free(folder);
}

/* The built-in header is slow, so an empty one stands in for it. */
static void start_without_builtins(void) {
    start_cold();
    EXPECT(folder_create("early/hip/device", 0700) && folder_create("late", 0700));
    test_write_file("early/hip/device/hiprtc_builtins.h", "");
}

#define KERNEL(value) "__attribute__((global)) void set(int *p) { *p = " value "; }"
#define RUN_WITH(setting, ...)                                                                     \
    RUN("env", "ANYHIP_LOG=compile", "ANYHIP_ENGINE=scalar", setting, subject(), __VA_ARGS__,      \
        "-nogpuinc", "-Iearly", "-Ilate")                                                          \
        .output
#define RUN_SUBJECT(...) RUN_WITH("UNUSED=", __VA_ARGS__)
#define FOUND "hipRTC program set.hip: found in the cache"
#define COMPILED "hipRTC program set.hip: compiled"

TEST(a_second_run_gets_the_code_the_log_and_the_names_from_the_cache) {
    start_without_builtins();
    const char *source = "#warning look\n" KERNEL("7");
    EXPECT_CONTAINS(RUN_SUBJECT(source), COMPILED);
    const char *output = RUN_WITH("TMPDIR=late", source);
    EXPECT_CONTAINS(output, FOUND);
    EXPECT_TIMES(output, "set.hip:1:2: warning: look", 1);
    EXPECT_CONTAINS(output, "result: 7\n");
    EXPECT_CONTAINS(RUN_SUBJECT(source, "-Werror"), "error: look");
    EXPECT_CONTAINS(RUN_WITH("ANYHIP_CACHE=/dev/null/cache", source), "result: 7\n");
}

TEST(a_header_that_changes_or_newly_shadows_another_is_noticed) {
    start_without_builtins();
    const char *source = "#include <v\xc3\xa4lue.h>\n"
                         "#if __has_include(<optional.h>)\n#define MORE 100\n"
                         "#else\n#define MORE 0\n#endif\n" KERNEL("VALUE + MORE");
    const char *late = "late/v\xc3\xa4lue.h";
    test_write_file(late, "enum { VALUE = 1 + 0 + __builtin_COLUMN() };");
    EXPECT_CONTAINS(RUN_SUBJECT(source), "result: 25\n");

    /* The same size, time and preprocessed text. */
    test_write_file(late, "enum { VALUE = 1 +   __builtin_COLUMN() };");
    EXPECT_CONTAINS(RUN_SUBJECT(source), "result: 23\n");
    struct stat status;
    EXPECT_OK(stat(late, &status));
    test_write_file(late, "enum { VALUE = 1 + __builtin_COLUMN()   };");
    EXPECT_OK(utimensat(AT_FDCWD, late, (struct timespec[]){status.st_atim, status.st_mtim}, 0));
    EXPECT_CONTAINS(RUN_SUBJECT(source), "result: 21\n");

    test_write_file("early/v\xc3\xa4lue.h", "#define VALUE 3");
    EXPECT_CONTAINS(RUN_SUBJECT(source), "result: 3\n");
    test_write_file("late/optional.h", "");
    EXPECT_CONTAINS(RUN_SUBJECT(source), "result: 103\n");
}

static bool cache_has_prelude(void) { return RUN("grep", "-rqa", "^CPCH", "cache").status == 0; }

TEST(precompiled_headers_follow_their_files_and_options_and_keep_their_warnings) {
    start_without_builtins();
    const char *builtins = "early/hip/device/hiprtc_builtins.h";
    test_write_file(builtins, "enum { BASE = 10 * TENS };");
    EXPECT_CONTAINS(RUN_SUBJECT(KERNEL("BASE + 1"), "-DTENS=1"), "result: 11\n");
    EXPECT(!cache_has_prelude());
    EXPECT_CONTAINS(RUN_SUBJECT(KERNEL("BASE + 2"), "-DTENS=1"), "result: 12\n");
    EXPECT(cache_has_prelude());
    EXPECT_CONTAINS(RUN_SUBJECT(KERNEL("BASE + 3"), "-DTENS=2"), "result: 23\n");
    test_write_file(builtins, "#warning look\nenum { BASE = 30 * TENS };");
    EXPECT_CONTAINS(RUN_SUBJECT(KERNEL("BASE + 4"), "-DTENS=1"), "result: 34\n");
    EXPECT_TIMES(RUN_SUBJECT(KERNEL("BASE + 5"), "-DTENS=1"), "warning: look", 1);
    EXPECT_TIMES(RUN_SUBJECT(KERNEL("BASE + 6"), "-DTENS=1"), "warning: look", 1);
}

TEST(the_environment_and_the_time_are_noticed) {
    start_without_builtins();
    const char *source = KERNEL("__TIME__[7] - '0'");
    EXPECT_CONTAINS(RUN_WITH("SOURCE_DATE_EPOCH=4", source), "result: 4\n");
    EXPECT_CONTAINS(RUN_WITH("SOURCE_DATE_EPOCH=5", source), "result: 5\n");
    source = KERNEL("(char)200");
    EXPECT_CONTAINS(RUN_SUBJECT(source), "result: -56\n");
    EXPECT_CONTAINS(RUN_WITH("HIPRTC_COMPILE_OPTIONS_APPEND=-funsigned-char", source),
                    "result: 200\n");
    test_write_file("flags.cfg", "");
    EXPECT_CONTAINS(RUN_SUBJECT(source, "--config=./flags.cfg"), "result: -56\n");
    test_write_file("flags.cfg", "-funsigned-char");
    EXPECT_CONTAINS(RUN_SUBJECT(source, "--config=./flags.cfg"), "result: 200\n");
}

TEST(the_profile_has_the_time_of_compiling) {
    start_without_builtins();
    const char *script = "for run in 1 2; do \"$0\" \"$1\" -nogpuinc -Iearly; done";
    const char *table = RUN("anyhip", "profile", "sh", "-c", script, subject(), KERNEL("1")).output;
    EXPECT_CONTAINS(table, "  compile       hiprtcCompileProgram\n");
    EXPECT_CONTAINS(table, "  compile       hiprtcCompileProgram, cached\n");
    EXPECT_CONTAINS(table, "  compile       kernel compiler\n");
}

TEST(the_checker_names_the_line_unasked) {
    start_without_builtins();
    EXPECT_CONTAINS(
        RUN("anyhip", "check", subject(), "\n\n" KERNEL("p[1]"), "-nogpuinc", "-Iearly").output,
        "set.hip:3");
}

static const char stepped[] = "#include <deep/twice.h>\n"
                              "__global__ void set(int *p) {\n"
                              "    int local = threadIdx.x + sizeof __FILE__;\n"
                              "    *p = twice(local);\n"
                              "}\n";

static void expect_text_and_variables(const char *output) {
    EXPECT_CONTAINS(output, "4\t    *p = twice(local);\n$1 = 8\n");
    EXPECT_CONTAINS(output, "2\t    return 2 * value;\n");
    EXPECT(!strstr(output, "more recent"));
}

TEST(gdb_has_the_text_and_the_variables) {
    start_cold();
    test_write_file("script",
                    "set breakpoint pending on\nbreak set.hip:4\nrun\nprint local\nstep\n");
    expect_text_and_variables(
        RUN("gdb", "-nx", "-batch", "-x", "script", "--args", subject(), stepped, "-g").output);
    expect_text_and_variables(
        RUN("anyhip", "debug", "-nx", "-batch", "-x", "script", "--", subject(), stepped, "-O3")
            .output);
    EXPECT_SUCCESS(RUN("anyhip", "cache", "clear"));
    EXPECT_STRING(RUN("ls", "cache").output, "ledger.anyhip\n");
}
