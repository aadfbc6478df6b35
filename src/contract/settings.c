#include "contract/settings.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "contract/findings.h"
#include "contract/host_processor.h"

#include <ctype.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The settings are read once, so reading must not fail for lack of memory: values are copied to
 * buffers of this size, which holds any path that Linux accepts. */
enum { VALUE_BYTES = PATH_MAX };

static struct settings current; /* written under `pthread_once`, as are the buffers that it names */

/* Copies the variable to `value` without its outer spaces. NULL if it is unset or blank. */
static char *value_of(const char *name, char value[VALUE_BYTES]) {
    const char *raw = secure_getenv(name);
    if (!raw) return NULL;
    while (isspace((unsigned char)*raw)) raw++;
    size_t length = strlen(raw);
    while (length && isspace((unsigned char)raw[length - 1])) length--;
    if (length >= VALUE_BYTES) {
        report_error("%s can have at most %d characters", name, VALUE_BYTES - 1);
        current.invalid = true;
        return NULL;
    }
    memcpy(value, raw, length);
    value[length] = '\0';
    return length ? value : NULL;
}

/* For a value that is used before the next one is read. */
static char *brief_value_of(const char *name) {
    static char value[VALUE_BYTES];
    return value_of(name, value);
}

/* The next item of a list, or NULL at its end. */
static char *next_item(char **list) {
    char *item = NULL;
    do item = strsep(list, ", \t");
    while (item && !*item);
    return item;
}

/* The position of `value` in the NULL-terminated `choices`, from 1; or 0, after a report. */
static unsigned choose(const char *name, const char *value, const char *const *choices) {
    for (unsigned i = 0; choices[i]; i++)
        if (strcasecmp(value, choices[i]) == 0) return i + 1;
    struct text list = {0};
    for (unsigned i = 0; choices[i]; i++) text_try_format(&list, "%s%s", i ? ", " : "", choices[i]);
    report_error("%s cannot be '%s'; the choices are: %s", name, value, text_string(&list));
    text_free(&list);
    current.invalid = true;
    return 0;
}

static unsigned read_choice(const char *name, const char *const *choices) {
    const char *value = brief_value_of(name);
    return value ? choose(name, value, choices) : 0;
}

static void read_devices(void) {
    static const char *const choices[] = {"cpu", "nvidia", NULL};
    char *list = brief_value_of("ANYHIP_DEVICES");
    unsigned count = 0;
    for (const char *item = next_item(&list); item; item = next_item(&list)) {
        unsigned device = choose("ANYHIP_DEVICES", item, choices);
        if (!device) return;
        if (count == SETTINGS_MAX_DEVICES) {
            report_error("ANYHIP_DEVICES can list at most %d devices", SETTINGS_MAX_DEVICES);
            current.invalid = true;
            return;
        }
        current.devices[count++] = (enum device_setting)device;
    }
    current.device_count = count;
}

static void read_log(void) {
    static const char *const choices[] = {"api", "compile", "none", NULL};
    char *list = brief_value_of("ANYHIP_LOG");
    for (const char *item = next_item(&list); item; item = next_item(&list)) {
        unsigned topic = choose("ANYHIP_LOG", item, choices);
        if (topic == 1) current.log_level = LOG_CALLS;
        if (topic == 2) current.log_compile = true;
    }
}

static unsigned read_count(const char *name, long limit) {
    const char *value = brief_value_of(name);
    if (!value) return 0;
    char *end = NULL;
    long count = strtol(value, &end, 10);
    if (!*end && count >= 1 && count <= limit) return (unsigned)count;
    report_error("%s cannot be '%s'; it takes a number from 1 to %ld", name, value, limit);
    current.invalid = true;
    return 0;
}

/* As in ROCm, what is no number counts as 0. */
static unsigned read_rocm_number(const char *name) {
    const char *value = brief_value_of(name);
    return value ? (unsigned)strtoul(value, NULL, 10) : 0;
}

enum log_level log_level_from_rocm(size_t level, size_t mask) {
    enum { ROCM_LEVEL_INFO = 3, ROCM_MASK_API = 1 };
    if (!level || !(mask & ROCM_MASK_API)) return LOG_NOTHING;
    return level < ROCM_LEVEL_INFO ? LOG_FAILED_CALLS : LOG_CALLS;
}

static void read_rocm_log(void) {
    unsigned level = read_rocm_number("AMD_LOG_LEVEL");
    const char *mask = brief_value_of("AMD_LOG_MASK");
    current.log_level = log_level_from_rocm(level, mask ? strtoul(mask, NULL, 0) : ULONG_MAX);
}

static const char *cache_folder(void) {
    static char folder[VALUE_BYTES + sizeof "/.cache/anyhip"];
    if (value_of("ANYHIP_CACHE", folder)) return folder;
    /* The XDG specification says to ignore a relative path. */
    if (value_of("XDG_CACHE_HOME", folder) && folder[0] == '/') return strcat(folder, "/anyhip");
    return value_of("HOME", folder) ? strcat(folder, "/.cache/anyhip") : NULL;
}

static struct build_settings for_builds; /* written under a `pthread_once` of its own */

static void read_architecture(void) {
    static char value[VALUE_BYTES];
    for_builds.names_architecture = value_of("ANYHIP_ARCH", value);
    for (char *letter = value; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    const char *problem =
        architecture_parse(*value ? value : DEFAULT_PROCESSOR, &for_builds.native);
    if (problem) report_error("ANYHIP_ARCH cannot be '%s': %s", value, problem);
    for_builds.invalid = problem;
}

static void read_build_settings(void) {
    static char buffer[VALUE_BYTES];
    read_architecture();
    const char *strict = value_of("ANYHIP_STRICT", buffer);
    for_builds.strict = strict && string_equals(strict, "1");
    if (!strict || for_builds.strict || string_equals(strict, "0")) return;
    report_error("ANYHIP_STRICT cannot be '%s'; the choices are: 0, 1", strict);
    for_builds.invalid = true;
}

const struct build_settings *build_settings(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_build_settings);
    return &for_builds;
}

static void read_settings(void) {
    /* In the order of their enums. */
    static const char *const engines[] = {"simd", "scalar", NULL};
    static const char *const managed[] = {"driver", "host", NULL};
    static const char *const specials[] = {"never", "always", "auto", NULL};
    static char check[VALUE_BYTES], profile[VALUE_BYTES];
    read_devices();
    read_rocm_log();
    read_log();
    current.engine = (enum engine_setting)read_choice("ANYHIP_ENGINE", engines);
    current.isa = read_choice("ANYHIP_ISA", host_processor.isas);
    if (read_choice("ANYHIP_MANAGED", managed) == 2) current.managed = MANAGED_SETTING_HOST;
    current.specialize = (enum special_setting)(read_choice("ANYHIP_SPECIALIZE", specials) % 3);
    current.threads = read_count("ANYHIP_THREADS", SETTINGS_MAX_THREADS);
    current.serialize_kernels = read_rocm_number("AMD_SERIALIZE_KERNEL");
    if (read_rocm_number("HIP_LAUNCH_BLOCKING")) current.serialize_kernels |= SERIALIZE_AFTER;
    current.serialize_copies = read_rocm_number("AMD_SERIALIZE_COPY");
    current.hidden_mebibytes = read_rocm_number("HIP_HIDDEN_FREE_MEM");
    current.cache = cache_folder();
    current.check = value_of(FINDINGS_VARIABLE, check);
    current.profile = value_of(PROFILE_VARIABLE, profile);
    current.debugging = read_count(DEBUGGING_VARIABLE, 1);
    current.wide_warps = read_count(WIDE_WARPS_VARIABLE, 1);
    current.invalid |= build_settings()->invalid;
    current.cache_mebibytes = read_count("ANYHIP_CACHE_SIZE", 1L << 20);
    current.compile_seconds = read_count("ANYHIP_COMPILE_TIME", 24L * 60 * 60);
}

const struct settings *settings(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_settings);
    return &current;
}
