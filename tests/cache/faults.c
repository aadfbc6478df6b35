/* A program gives the right result whatever befalls the kernel cache or the compiler. */
#include "base/process.h"
#include "base/text.h"
#include "code/host.h"
#include "hipcc/quick.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* In these scripts, `run` launches 8 threads, which write 0, 3, 6 and so on. */
#define RIGHT "sum 84\n"
#define SCRIPT(text) RUN("bash", "-ec", PREAMBLE text)
#define PREAMBLE                                                                                   \
    "export ANYHIP_CACHE=$PWD/cache ANYHIP_DEVICES=cpu ANYHIP_LOG=compile\n"                       \
    "export ANYHIP_ENGINE=simd; unset ANYHIP_ISA\n"                                                \
    "run() { \"$LAUNCH\" fill.co 8 \"$@\"; }\n"                                                    \
    "quietly() { \"$@\" >/dev/null 2>&1; }\n"

static void write_source(void) {
    test_write_file("fill.hip",
                    "extern \"C\" __global__ void fill(int *out) {\n"
                    "  int i = __builtin_amdgcn_workitem_id_x(); out[i] = i * FACTOR; }");
}

static void build(const char *name, const char *factor) {
    write_source();
    EXPECT_SUCCESS(HIPCC("--genco", "--no-gpu-bundle-output", factor, "fill.hip", "-o", name));
}

static void start(void) {
    static char first[4096];
    test_enter_scratch_folder();
    if (*first) {
        EXPECT_SUCCESS(RUN("cp", "-t", ".", first));
        return;
    }
    build("fill.co", "-DFACTOR=3");
    EXPECT(realpath("fill.co", first));
}

#define EXPECT_PRINTED(outcome, part, times) EXPECT_TIMES((outcome).output, part, times)

/* An installation in `prefix` whose compiler first runs these shell commands. */
static void install_with_compiler(const char *commands) {
    EXPECT_SUCCESS(SCRIPT("mkdir -p prefix/lib prefix/libexec/anyhip\n"
                          "cp \"$ANYHIP_TEST_PREFIX\"/lib/libamdhip64.so.7 prefix/lib"));
    char *script = xformat("#!/bin/bash\nulimit -c 0\n%s\nexec '%s' \"$@\"\n", commands,
                           test_prefix_path("libexec/anyhip/anyhip-kc"));
    test_write_file("prefix/libexec/anyhip/anyhip-kc", script);
    free(script);
    EXPECT_SUCCESS(RUN("chmod", "+x", "prefix/libexec/anyhip/anyhip-kc"));
}

#define INSTALLED "export LD_LIBRARY_PATH=$PWD/prefix/lib\n"

TEST(a_warm_start_runs_no_compiler) {
    start();
    install_with_compiler("echo >> starts");
    struct outcome warm = SCRIPT(INSTALLED "quietly run; rm starts; run; test ! -e starts");
    EXPECT_SUCCESS(warm);
    EXPECT_PRINTED(warm, RIGHT, 1);
    EXPECT_PRINTED(warm, "found in the cache", 2);
    EXPECT_PRINTED(warm, "loaded from a file", 1);
}

TEST(of_32_cold_starts_at_once_one_compiles) {
    start();
    struct outcome all = SCRIPT("for i in {1..32}; do run > log$i 2>&1 & done; wait; cat log*");
    EXPECT_PRINTED(all, RIGHT, 32);
    EXPECT_PRINTED(all, "compiled in", 2); /* the manifest and the kernel */
}

TEST(damaged_entries_are_made_again) {
    static const char *const damages[] = {
        "truncate -s 0 \"$1\"",
        "truncate -s -1 \"$1\"",
        "truncate -s 100 \"$1\"",
        "printf 'damage' | dd of=\"$1\" bs=1 seek=60 conv=notrunc status=none",
        "echo more >> \"$1\"",
        "rm \"$1\"; mkfifo \"$1\"",
        "rm \"$1\"; ln -s ../fill.co \"$1\"",
    };
    start();
    EXPECT_SUCCESS(SCRIPT("run"));
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        test_write_file("damage", damages[i]);
        struct outcome twice =
            SCRIPT("for entry in cache/[0-9a-f]*; do bash damage \"$entry\"; done; run; run");
        EXPECT_PRINTED(twice, RIGHT, 2);
        EXPECT_PRINTED(twice, "compiled in", 2);
    }
}

TEST(the_key_covers_what_shapes_the_code) {
    start();
    build("other.co", "-DFACTOR=4");
    install_with_compiler("");
    EXPECT_SUCCESS(SCRIPT(INSTALLED "run"));
    EXPECT_PRINTED(SCRIPT(INSTALLED "\"$LAUNCH\" other.co 8"), "sum 112\n", 1);
    const struct outcome changes[] = {
        SCRIPT(INSTALLED "run 16"),
        SCRIPT(INSTALLED "ANYHIP_ENGINE=scalar run"),
        SCRIPT(INSTALLED "ANYHIP_ISA=baseline run"),
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        EXPECT_CONTAINS(changes[i].output, RIGHT);
        if (i < 2 || !string_equals(host_isa(), "baseline"))
            EXPECT_CONTAINS(changes[i].output, "compiled in");
    }
    struct outcome upgraded = SCRIPT(INSTALLED "touch prefix/libexec/anyhip/anyhip-kc; run");
    EXPECT_PRINTED(upgraded, "compiled in", 2);
}

TEST(the_folder_may_be_missing_or_impossible) {
    start();
    struct outcome missing =
        SCRIPT("ANYHIP_CACHE='a b/\"c\"/d' run; stat -c 'mode %a' 'a b/\"c\"/d'");
    EXPECT_PRINTED(missing, RIGHT "loaded from a file\nmode 700", 1);
    EXPECT_PRINTED(SCRIPT("ANYHIP_CACHE=fill.co/cache run"), RIGHT "loaded from memory", 1);
    struct outcome homeless = SCRIPT("unset ANYHIP_CACHE HOME XDG_CACHE_HOME; run 16");
    EXPECT_PRINTED(homeless, RIGHT "sum 360\nloaded from memory", 1);
}

TEST(the_program_may_have_closed_its_streams) {
    start();
    EXPECT_PRINTED(SCRIPT("run <&- 2>&-"), RIGHT, 1);
    EXPECT_SUCCESS(SCRIPT("run 16 <&- >&- 2>&-"));
    EXPECT_PRINTED(SCRIPT("run 16"), "compiled in", 0);
}

#define MOUNTED(options, commands)                                                                 \
    SCRIPT("mkdir -p cache; export -f run quietly\n"                                               \
           "unshare -rm bash -ec 'mount -t tmpfs -o mode=700," options " none cache; " commands    \
           "'")

TEST(the_disk_may_be_full_read_only_or_noexec) {
    start();
    if (MOUNTED("size=1m", "true").status != 0) {
        test_skip("cannot mount a file system of its own");
        return;
    }
    struct outcome full = MOUNTED("size=12k", "run; ls cache");
    EXPECT_PRINTED(full, RIGHT "loaded from memory", 1);
    EXPECT_PRINTED(full, ".anyhip.", 0); /* nothing half-written */
    struct outcome fixed =
        MOUNTED("size=1m", "quietly run; mount -o remount,ro,bind cache; run 16");
    EXPECT_PRINTED(fixed, RIGHT "sum 360\n", 1);
    EXPECT_PRINTED(fixed, "compiled in", 1);
    struct outcome noexec = MOUNTED("size=1m,noexec", "quietly run; run");
    EXPECT_PRINTED(noexec, RIGHT "loaded from memory", 1);
    EXPECT_PRINTED(noexec, "compiled in", 0);
}

TEST(nothing_is_loaded_from_where_others_can_write) {
    start();
    struct outcome entries = SCRIPT("quietly run; chmod o+w cache/[0-9a-f]*; run");
    EXPECT_PRINTED(entries, "compiled in", 2);
    EXPECT_PRINTED(entries, RIGHT, 1);
    EXPECT_PRINTED(SCRIPT("chmod 777 cache; run; chmod 700 cache"), RIGHT "loaded from memory", 1);
    EXPECT_PRINTED(SCRIPT("chmod 770 .; run; chmod 700 ."), RIGHT "loaded from memory", 1);
}

TEST(nothing_is_loaded_that_another_user_owns) {
    if (geteuid() != 0) {
        test_skip("only root can give files away");
        return;
    }
    start();
    EXPECT_SUCCESS(SCRIPT("quietly run"));
    EXPECT_PRINTED(SCRIPT("chown 4242 cache/[0-9a-f]*; run"), "compiled in", 2);
    EXPECT_PRINTED(SCRIPT("chown 4242 cache; run"), RIGHT "loaded from memory", 1);
}

TEST(a_compiler_that_is_killed_halfway_is_started_again) {
    start();
    install_with_compiler("if mkdir \"killed-$1\" 2>/dev/null; then echo half; kill -KILL $$; fi");
    struct outcome cold = SCRIPT(INSTALLED "run; test -e killed-module -a -e killed-kernel");
    EXPECT_SUCCESS(cold);
    EXPECT_PRINTED(cold, RIGHT, 1);
    EXPECT_PRINTED(cold, "warning", 0);
}

TEST(a_program_that_is_killed_while_compiling_blocks_no_other) {
    start();
    install_with_compiler("if mkdir killed 2>/dev/null; then kill -KILL $PPID; exit; fi");
    EXPECT_PRINTED(SCRIPT(INSTALLED "run || true; timeout 15 \"$LAUNCH\" fill.co 8"), RIGHT, 1);
}

TEST(a_crash_of_the_simd_compiler_costs_one_warning) {
    start();
    install_with_compiler("case $* in *=simd*) kill -SEGV $$ ;; esac");
    struct outcome cold = SCRIPT(INSTALLED "run 16");
    EXPECT_PRINTED(cold, RIGHT "sum 360\n", 1);
    EXPECT_PRINTED(cold, "warning: kernel fill runs on the slower scalar engine", 1);
    struct outcome warm = SCRIPT(INSTALLED "run");
    EXPECT_PRINTED(warm, "fell back: the SIMD compiler was ended by a signal", 1);
    EXPECT_PRINTED(warm, "compiled in", 0);
}

TEST(a_simd_compiler_that_takes_too_long_is_stopped) {
    start();
    install_with_compiler("case $* in *=simd*) exec sleep 100 ;; esac");
    struct outcome slow = SCRIPT(INSTALLED "ANYHIP_COMPILE_TIME=1 run");
    EXPECT_PRINTED(slow, RIGHT, 1);
    EXPECT_PRINTED(slow, "scalar engine, because the SIMD compiler took too long", 1);
}

/* The compiler must set its limit; the one that it reaches here is lower, to spare the machine. */
TEST(a_simd_compiler_that_needs_too_much_memory_is_stopped) {
#ifdef __SANITIZE_ADDRESS__
    test_skip("the sanitizer's shadow memory would count");
#else
    start();
    const char *const arguments[] = {test_prefix_path("libexec/anyhip/anyhip-kc"),
                                     "kernel",
                                     "--kernel=fill",
                                     "--target=simd",
                                     "fill.co",
                                     NULL};
    struct text output = {0};
    struct invocation command = {.arguments = arguments, .output = &output, .errors = &output};
    struct process compiler = process_start(&command);
    struct rlimit limit = {0};
    EXPECT_OK(waitid(P_PID, (id_t)compiler.id, &(siginfo_t){0}, WEXITED | WNOWAIT));
    EXPECT_OK(prlimit(compiler.id, RLIMIT_DATA, NULL, &limit));
    EXPECT(limit.rlim_cur <= (rlim_t)4 << 30);
    EXPECT(process_succeeded(process_wait(&compiler)));
    text_free(&output);

    install_with_compiler("case $* in *=simd*) ulimit -d 2500 ;; esac");
    struct outcome starved = SCRIPT(INSTALLED "run 16");
    EXPECT_PRINTED(starved, RIGHT "sum 360\n", 1);
    EXPECT_PRINTED(starved, "scalar engine, because the SIMD compiler ran out of memory", 1);
#endif
}

/* The SIMD compiler starts only once the program has printed its result. */
TEST(a_slow_kernel_starts_on_quick_code_and_exit_waits_for_the_good) {
    start();
    install_with_compiler("[[ $* != *=simd* ]] || until grep -q sum out; do sleep 0.05; done");
    EXPECT_SUCCESS(SCRIPT(INSTALLED "unset ANYHIP_ENGINE; stdbuf -oL \"$LAUNCH\" fill.co 8 > out"));
    EXPECT_PRINTED(SCRIPT("cat out"), RIGHT, 1);
    struct outcome warm = SCRIPT(INSTALLED "unset ANYHIP_ENGINE; run");
    EXPECT_CONTAINS(warm.output, "block 8x1x1: simd");
    EXPECT_PRINTED(warm, "found in the cache", 2);
}

TEST(a_kernel_that_is_launched_often_gets_a_special_version_that_later_runs_start_with) {
    start();
    struct outcome often = SCRIPT("touch log; until grep -q special log; do echo 1024; sleep 0.01; "
                                  "done | \"$LAUNCH\" fill.co - > out 2> log; sort -u out");
    EXPECT_PRINTED(often, "sum", 1);
    EXPECT_PRINTED(often, "sum 1571328\n", 1);
    struct outcome next = SCRIPT("\"$LAUNCH\" fill.co 1024");
    EXPECT_CONTAINS(next.output, "special");
    EXPECT_PRINTED(next, "compiled in", 0);
    EXPECT_PRINTED(SCRIPT("ANYHIP_SPECIALIZE=never \"$LAUNCH\" fill.co 1024"), "special", 0);
}

TEST(a_program_that_ignores_its_children_compiles_and_can_be_ended_meanwhile) {
    start();
    EXPECT_PRINTED(SCRIPT("trap '' CHLD; exec \"$LAUNCH\" fill.co 8"), RIGHT, 1);
    install_with_compiler("exec setpriv --pdeathsig KILL sh -c 'kill $(cat id); exec sleep 200'");
    EXPECT_EQ(SCRIPT(INSTALLED "trap '' CHLD; echo $$ > id; exec \"$LAUNCH\" fill.co 8").status,
              128 + SIGTERM);
}

TEST(of_a_thousand_kernels_only_the_launched_one_is_compiled) {
    start();
    struct text others = {0};
    for (int i = 0; i < 1000; i++)
        text_format(&others, "__global__ void other%d(int *out) { *out = %d; }\n", i, i);
    test_write_file("others.h", others.data);
    text_free(&others);
    write_source();
    EXPECT_SUCCESS(
        HIPCC("--genco", "-DFACTOR=3", "-include", "others.h", "fill.hip", "-o", "fill.co"));
    struct outcome cold = SCRIPT("run");
    EXPECT_PRINTED(cold, RIGHT, 1);
    EXPECT_PRINTED(cold, "compiled in", 2);
}

TEST(an_image_from_a_newer_release_gets_a_clear_message) {
    start();
    struct outcome newer =
        SCRIPT("printf '\\177' | dd of=fill.co bs=1 seek=8 conv=notrunc status=none; run");
    EXPECT_PRINTED(newer, "built by a newer anyhip; upgrade anyhip", 1);
    EXPECT_PRINTED(newer, "failed with hipErrorInvalidImage", 1);
}

TEST(a_limit_on_the_size_of_files_gives_an_error_and_no_signal) {
    start();
    EXPECT_PRINTED(SCRIPT("(ulimit -f 1; run) 2>&1 | cat"), "could not be run (File too large)", 1);
    EXPECT_PRINTED(SCRIPT("quietly run; (ulimit -f 1; run) 2>&1 | cat"), RIGHT, 1);
    EXPECT_PRINTED(SCRIPT("ulimit -f 10000; anyhip check \"$LAUNCH\" fill.co 8"),
                   "cannot reserve its address space: File too large", 1);
}

TEST(a_missing_compiler_is_an_error_that_names_it) {
    start();
    install_with_compiler("");
    struct outcome missing = SCRIPT(INSTALLED "rm prefix/libexec/anyhip/anyhip-kc; run");
    EXPECT_EQ(missing.status, 1);
    EXPECT_CONTAINS(missing.output, "prefix/libexec/anyhip/anyhip-kc could not be run");
    EXPECT_CONTAINS(missing.output, "failed with hipError");
}

TEST(the_command_shows_and_clears_only_what_is_the_caches) {
    start();
    EXPECT_CONTAINS(SCRIPT("quietly run; anyhip cache").output, "/cache\nentries  2\nsize ");
    struct outcome cleared = SCRIPT("echo mine > cache/notes; anyhip cache clear; cat cache/notes");
    EXPECT_CONTAINS(cleared.output, "entries  0\nsize     0.0 of 1024 MiB\nmine");
    EXPECT_CONTAINS(SCRIPT("ANYHIP_CACHE_SIZE=' 5 ' anyhip cache").output, "of 5 MiB");
    EXPECT_EQ(SCRIPT("anyhip cache wipe").status, 2);
}
