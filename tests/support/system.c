#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "harness/shell.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

TEST(a_failed_write_keeps_the_old_file_and_leaves_no_other) {
    test_enter_scratch_folder();
    test_write_file("file", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bool written = file_write("file", "too long", 8, 0666);
    int error = errno;
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT(!written);
    EXPECT_EQ(error, EFBIG);
    EXPECT_STRING(test_read_file("file"), "old");
    EXPECT_STRING(RUN("ls", "-A").output, "file\n");
}

TEST(folders_are_made_with_their_parents_and_removed_without_following_links) {
    test_enter_scratch_folder();
    EXPECT(folder_create("a/b//c/", 0700));
    EXPECT(folder_create("a/b", 0700));
    EXPECT(folder_create("kept", 0700));
    test_write_file("kept/file", "");
    EXPECT(!folder_create("kept/file", 0700));
    EXPECT_SUCCESS(RUN("ln", "-s", "../kept", "a/link"));
    EXPECT(folder_remove("a"));
    EXPECT(!file_exists("a"));
    EXPECT(file_exists("kept/file"));
}

TEST(paths_come_apart) {
    EXPECT_STRING(path_name("a.b/c"), "c");
    EXPECT_STRING(path_extension("a.b/c"), "");
    EXPECT_STRING(path_extension("a/b.tar.gz"), ".gz");
    const char *const folders[][2] = {{"a/b/c", "a/b"}, {"/a", "/"}, {"a", "."}};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *folder = path_folder(folders[i][0]);
        EXPECT_STRING(folder, folders[i][1]);
        free(folder);
    }
}

static void check_every_end_of_a_process(void) {
    struct text output = {0}, errors = {0};
    const char *const talker[] = {"sh", "-c", "echo \"$0\"; echo no >&2; exit 3", "$x 'y'", NULL};
    struct process_result result =
        process_run(&(struct invocation){talker, .output = &output, .errors = &errors});
    EXPECT_EQ(result.end, PROCESS_EXITED);
    EXPECT_EQ(result.code, 3);
    EXPECT_STRING(output.data, "$x 'y'\n");
    EXPECT_STRING(errors.data, "no\n");
    text_free(&output);
    text_free(&errors);

    EXPECT_EQ(RUN("sh", "-c", "kill -TERM $$").status, 128 + SIGTERM);
    const char *const sleeper[] = {"sleep", "100", NULL};
    EXPECT_EQ(process_run(&(struct invocation){sleeper, .timeout_ms = 20}).end, PROCESS_TIMED_OUT);
    const char *const missing[] = {"./no such program", NULL};
    result = process_run(&(struct invocation){.arguments = missing});
    EXPECT_EQ(result.end, PROCESS_NOT_STARTED);
    EXPECT_EQ(result.code, ENOENT);
}

TEST(a_process_tells_how_it_ended) { check_every_end_of_a_process(); }

TEST(processes_run_where_sigchld_is_ignored) {
    signal(SIGCHLD, SIG_IGN);
    check_every_end_of_a_process();
    signal(SIGCHLD, SIG_DFL);
}

static volatile sig_atomic_t child_signals;

static void reap_any_child(int signal_number) {
    (void)signal_number;
    child_signals++;
    waitpid(-1, NULL, WNOHANG);
}

TEST(a_sigchld_handler_sees_nothing_of_our_processes) {
    signal(SIGCHLD, reap_any_child);
    check_every_end_of_a_process();
    signal(SIGCHLD, SIG_DFL);
    EXPECT_EQ(child_signals, 0);
}

TEST(a_program_that_awaits_sigchld_gets_none_from_our_processes) {
    sigset_t signals, before;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, &before);
    check_every_end_of_a_process();
    sigpending(&signals);
    EXPECT(!sigismember(&signals, SIGCHLD));
    sigprocmask(SIG_SETMASK, &before, NULL);
}
