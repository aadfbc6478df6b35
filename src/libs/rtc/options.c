#include "libs/rtc/options.h"

#include "contract/hipcc_flags.h"
#include "contract/settings.h"

#include <string.h>

struct option_reader {
    struct rtc_workspace *workspace;
    struct rtc_options options;
    bool expects_value; /* the next word belongs to the last flag */
    bool names_level;   /* there was an -O */
};

static void note_flag(struct option_reader *reader, const struct flag *flag) {
    reader->names_level |= flag->action == ACTION_OPTIMIZE;
    if (flag->action != ACTION_SET && flag->action != ACTION_CLEAR) return;
    const bool set = flag->action == ACTION_SET;
    if (flag->detail == offsetof(struct switches, relocatable)) reader->options.relocatable = set;
    if (flag->detail == offsetof(struct switches, debug)) reader->options.debug = set;
}

static void add_option(struct option_reader *reader, const char *option) {
    const char *architecture = string_after(option, "--gpu-architecture");
    if (architecture)
        option = workspace_format(reader->workspace, "--offload-arch%s", architecture);
    if (!reader->expects_value) note_flag(reader, flag_find(option));
    const bool restricts = string_equals(option, "-Xarch_device"); /* what follows is a flag */
    reader->expects_value = !reader->expects_value && !restricts && flag_takes_next_word(option);
    workspace_add_word(reader->workspace, &reader->options.words, option);
}

static void add_options_from_environment(struct option_reader *reader) {
    const char *text = getenv("HIPRTC_COMPILE_OPTIONS_APPEND");
    char *rest = text ? arena_try_string(&reader->workspace->arena, text) : NULL;
    reader->workspace->out_of_memory |= text && !rest;
    for (const char *word = strsep(&rest, " \t\n"); word; word = strsep(&rest, " \t\n"))
        if (*word) add_option(reader, word);
}

struct rtc_options options_gather(struct rtc_workspace *workspace, size_t count,
                                  const char *const *own) {
    struct option_reader reader = {.workspace = workspace};
    workspace_add_word(workspace, &reader.options.words, "-O3");
    add_options_from_environment(&reader);
    const bool user_names_level = reader.names_level;
    for (size_t i = 0; i < count; i++) add_option(&reader, own[i]);

    /* As for hipcc, -g alone means no optimisation. `anyhip debug` also overrules a library's -O,
     * which the user cannot change, while `anyhip check` leaves the code as it would be. */
    const bool unoptimized = (reader.options.debug && !reader.names_level) ||
                             (settings()->debugging && !user_names_level);
    if (unoptimized) add_option(&reader, "-O0");
    if (settings()->debugging || settings()->check) add_option(&reader, "-g");
    return reader.options;
}
