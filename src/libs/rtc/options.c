#include "libs/rtc/options.h"

#include "base/path.h"
#include "contract/hipcc_flags.h"
#include "contract/settings.h"

#include <dlfcn.h>
#include <hip/hip_runtime_api.h>
#include <link.h>
#include <string.h>

struct option_reader {
    struct rtc_workspace *workspace;
    struct rtc_options options;
    bool expects_value; /* the next word belongs to the last flag */
    bool names_level;   /* there was an -O */
    bool names_architecture;
};

static void note_flag(struct option_reader *reader, const struct flag *flag) {
    reader->names_level |= flag->action == ACTION_OPTIMIZE;
    reader->names_architecture |= flag->action == ACTION_ARCHITECTURE;
    if (flag->action != ACTION_SET && flag->action != ACTION_CLEAR) return;
    const bool set = flag->action == ACTION_SET;
    if (flag->detail == offsetof(struct switches, relocatable)) reader->options.relocatable = set;
    if (flag->detail == offsetof(struct switches, debug)) reader->options.debug = set;
}

/* ROCm's built-in declarations are there whatever these say. */
static bool is_about_builtin_headers(const char *option) {
    return string_equals(option, "-hip-pch") || string_equals(option, "-nogpuinc");
}

static void add_option(struct option_reader *reader, const char *option) {
    if (!reader->expects_value && is_about_builtin_headers(option)) return;
    const char *architecture = string_after(option, "--gpu-architecture");
    if (architecture && !reader->expects_value)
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

static int is_runtime(struct dl_phdr_info *library, size_t size, void *path) {
    (void)size;
    *(const char **)path = library->dlpi_name;
    return string_starts_with(path_name(library->dlpi_name), "libamdhip64.so");
}

/* All devices claim the same architecture. */
void options_add_device(struct rtc_workspace *workspace, string_array *words) {
    const char *path = NULL;
    if (!dl_iterate_phdr(is_runtime, (void *)&path)) return;
    void *runtime = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
    workspace->out_of_memory |= !runtime;
    if (!runtime) return;
    __typeof__(hipGetDeviceProperties) *describe = dlsym(runtime, "hipGetDevicePropertiesR0600");
    hipDeviceProp_t device;
    const hipError_t status = describe ? describe(&device, 0) : hipErrorNoDevice;
    workspace->out_of_memory |= status == hipErrorOutOfMemory;
    if (status == hipSuccess) {
        workspace_add_word(workspace, words,
                           workspace_format(workspace, "--offload-arch=%s", device.gcnArchName));
        if (device.warpSize == 64) workspace_add_word(workspace, words, "-mwavefrontsize64");
    }
    dlclose(runtime);
}

struct rtc_options options_gather(struct rtc_workspace *workspace, size_t count,
                                  const char *const *own) {
    struct option_reader reader = {.workspace = workspace};
    workspace_add_word(workspace, &reader.options.words, "-O3");
    add_options_from_environment(&reader);
    const bool user_names_level = reader.names_level;
    for (size_t i = 0; i < count; i++) add_option(&reader, own[i]);
    if (!reader.names_architecture) options_add_device(workspace, &reader.options.words);

    /* As for hipcc, -g alone means no optimisation. `anyhip debug` also overrules a library's -O,
     * which the user cannot change, while `anyhip check` leaves the code as it would be. */
    const bool unoptimized = (reader.options.debug && !reader.names_level) ||
                             (settings()->debugging && !user_names_level);
    if (unoptimized) add_option(&reader, "-O0");
    if (settings()->debugging || settings()->check) add_option(&reader, "-g");
    return reader.options;
}
