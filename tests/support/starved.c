/* The functions of base/ and contract/ that libraries use, when memory runs out. */
#include "base/arena.h"
#include "base/array.h"
#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/handles.h"
#include "base/process.h"
#include "contract/format.h"
#include "contract/manifest.h"
#include "contract/settings.h"
#include "harness/shell.h"
#include "harness/starvation.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define SUCCEEDS(call) STARVED(!(call), true)

enum { ITEMS = 100 };

static bool is_odd(void *value, void *visits) {
    ++*(int *)visits;
    return *(int *)value % 2;
}

static void fill_containers(void) {
    static int values[ITEMS];
    ARRAY(int) array = {0};
    struct map map = {0};
    struct handle_set set = HANDLE_SET_INITIALIZER;
    for (int i = 0; i < ITEMS; i++) {
        values[i] = i;
        SUCCEEDS(ARRAY_TRY_PUSH(&array, i));
        SUCCEEDS(map_try_put_integer(&map, (uint64_t)i * i * i, &values[i]));
        SUCCEEDS(handle_set_try_add(&set, &values[i]));
    }
    int visits = 0;
    SUCCEEDS((map_remove_if(&map, is_odd, &visits), true));
    EXPECT(visits == ITEMS && array.count == ITEMS && map.count == ITEMS / 2);
    for (int i = 0; i < ITEMS; i++) {
        EXPECT_EQ(array.items[i], i);
        EXPECT_EQ(map_get_integer(&map, (uint64_t)i * i * i), i % 2 ? NULL : &values[i]);
        EXPECT(handle_set_remove(&set, &values[i]));
    }
    ARRAY_FREE(&array);
    map_free(&map);
    map_free(&set.live);
}

TEST(containers_keep_their_contents) { starve(fill_containers, LEAKS_FAIL); }

static void reserve_then_add(void) {
    static int value;
    ARRAY(int) array = {0};
    struct map map = {0};
    SUCCEEDS(ARRAY_TRY_RESERVE(&array, ITEMS) && map_try_reserve(&map, ITEMS));
    starvation_begin();
    for (int i = 0; i < ITEMS; i++) {
        ARRAY_PUSH_RESERVED(&array, i);
        map_put_reserved_integer(&map, i, &value);
    }
    EXPECT(!starvation_end() && array.count == ITEMS && map.count == ITEMS);
    ARRAY_FREE(&array);
    map_free(&map);
}

TEST(reserved_room_needs_no_memory) { starve(reserve_then_add, LEAKS_FAIL); }

/* The C library allocates for so many digits. */
static char *print_long_number(void) {
    struct text text = {0};
    text_try_append(&text, "a start, ");
    format_slots(&text, "%.70000f", (uint64_t[]){0}, 1);
    text_try_append_char(&text, '!');
    return text_try_take(&text);
}

static void make_strings(void) {
    char *string = NULL;
    SUCCEEDS(string = print_long_number());
    EXPECT_EQ(strlen(string), strlen("a start, 0.!") + 70000);
    free(string);

    struct arena arena = {0};
    struct string_map names = {0};
    SUCCEEDS(string = arena_try_format(&arena, "%s-%d", "name", 7));
    SUCCEEDS(string_map_try_put(&names, string, string));
    EXPECT_STRING(string_map_get(&names, "name-7"), "name-7");
    string_map_free(&names);
    arena_free(&arena);

    struct text encoding = {0};
    const struct manifest written = {.kernels = &(struct manifest_kernel){.name = "kernel"},
                                     .kernel_count = 1};
    struct manifest *manifest = NULL;
    SUCCEEDS((text_free(&encoding), manifest_try_write(&written, &encoding)));
    STARVED((manifest = manifest_read(encoding.data, encoding.length)) ? 0 : errno, ENOMEM);
    EXPECT(manifest && manifest_find_kernel(manifest, "kernel"));
    free(manifest);
    text_free(&encoding);

    SUCCEEDS(string = try_demangle("_Z4stepPf"));
    EXPECT_STRING(string, "step(float*)");
    free(string);
}

TEST(strings_are_whole_or_missing) {
    free(demangle("_Z4loadv")); /* loads the demangler */
    starve(make_strings, LEAKS_FAIL);
}

static int run_echo(struct text *output) {
    text_free(output);
    struct process_result result = process_run(&(struct invocation){
        .arguments = (const char *[]){"echo", "hello", NULL}, .output = output, .folder = "/"});
    return result.code;
}

static void use_the_system(void) {
    struct text text = {0};
    STARVED(run_echo(&text), ENOMEM);
    EXPECT_STRING(text.data, "hello\n");
    signal(SIGCHLD, SIG_IGN);
    STARVED(run_echo(&text), ENOMEM);
    EXPECT_STRING(text.data, "hello\n");

    char *folder = NULL;
    STARVED((folder = folder_create_temporary(".")) ? 0 : errno, ENOMEM);
    STARVED(!folder_create("a/b/c", 0700) || !file_write("a/b/file", "contents", 8, 0600), 0);
    STARVED((text_free(&text), file_read("a/b/file", &text)) ? 0 : errno, ENOMEM);
    EXPECT_STRING(text.data, "contents");
    STARVED(!folder_remove("a") || !folder_remove(folder), 0);
    EXPECT(!file_exists("a"));
    free(folder);

    /* Neither settings nor messages can be refused. */
    const int messages = file_in_memory("messages"), errors = dup(STDERR_FILENO);
    if (!EXPECT(messages >= 0 && errors >= 0)) return;
    setenv("ANYHIP_CACHE", " /cache ", true);
    dup2(messages, STDERR_FILENO);
    STARVED((report_warning("%d left", 0), settings()->invalid), 0);
    dup2(errors, STDERR_FILENO);
    text_free(&text);
    EXPECT(lseek(messages, 0, SEEK_SET) == 0 && file_read_descriptor(messages, &text));
    EXPECT_STRING(text.data, "anyhip: warning: 0 left\n");
    EXPECT_STRING(settings()->cache, "/cache");
    text_free(&text);
}

TEST(files_processes_and_messages) {
    test_enter_scratch_folder();
    starve(use_the_system, LEAKS_FAIL);
}
