#include "hipcc/architectures.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "contract/settings.h"

#include <string.h>

static void remove_matching(struct options *options, const struct architecture *unwanted) {
    size_t kept = 0;
    ARRAY_FOR_EACH (each, &options->architectures)
        if (!string_equals(each->processor, unwanted->processor) ||
            (each->features & unwanted->features) != unwanted->features)
            options->architectures.items[kept++] = *each;
    options->architectures.count = kept;
}

/* As for clang, all code for one processor names the same features, so that a GPU has one match. */
static bool add(struct options *options, const struct architecture *added) {
    ARRAY_FOR_EACH (each, &options->architectures) {
        if (!string_equals(each->processor, added->processor)) continue;
        if (each->features == added->features) return true;
        if (architecture_named_features(each) != architecture_named_features(added))
            return report_error("the architectures '%s' and '%s' conflict: a feature must be "
                                "named in both or in neither",
                                architecture_name(each).text, architecture_name(added).text);
    }
    ARRAY_PUSH(&options->architectures, *added);
    return true;
}

static bool change(struct options *options, const char *name, bool adds) {
    struct architecture architecture;
    const char *problem = NULL;
    if (!adds && string_equals(name, "all")) {
        options->architectures.count = 0;
        return true;
    }
    if (string_equals(name, "native") || string_equals(name, "amdgcnspirv"))
        architecture = build_settings()->native;
    else
        problem = architecture_parse(name, &architecture);
    if (problem && !string_starts_with(name, "gfx"))
        return !adds || report_error("'%s' is not an AMD architecture such as gfx1030 or gfx90a. "
                                     "For an NVIDIA GPU, name none: the same executable runs there",
                                     name);
    if (problem) return report_error("the architecture cannot be '%s': %s", name, problem);
    if (adds) return add(options, &architecture);
    remove_matching(options, &architecture);
    return true;
}

bool architectures_change(struct options *options, const char *list, bool adds) {
    char *rest = arena_string(&options->arena, list);
    for (const char *name = strsep(&rest, ",; "); name; name = strsep(&rest, ",; "))
        if (*name && !change(options, name, adds)) return false;
    return true;
}

bool architecture_is_addressed(const struct architecture *architecture, const char *word) {
    const char *name = string_after(word, "-Xarch_");
    return name && (string_equals(name, architecture->processor) ||
                    string_equals(name, architecture_name(architecture).text));
}

/* The device side's last flag about the warp size decides, as it does for clang. */
static unsigned warp_size_of(const struct options *options,
                             const struct architecture *architecture) {
    unsigned size = architecture->warp_size;
    bool applies = true;
    ARRAY_FOR_EACH (word, &options->words) {
        if (!(word->steps & STEP_DEVICE)) continue;
        if (applies && string_equals(word->text, "-mwavefrontsize64")) size = 64;
        if (applies && string_equals(word->text, "+wavefrontsize64")) size = 64;
        if (applies && string_equals(word->text, "-mno-wavefrontsize64"))
            size = architecture->warp_size;
        applies = !string_starts_with(word->text, "-Xarch_") ||
                  architecture_is_addressed(architecture, word->text);
    }
    return size;
}

bool architectures_finish(struct options *options) {
    const char *list = getenv("HCC_AMDGPU_TARGET");
    if (!options->architectures.count && list && !architectures_change(options, list, true))
        return false;
    if (!options->architectures.count) add(options, &build_settings()->native);
    ARRAY_FOR_EACH (each, &options->architectures) each->warp_size = warp_size_of(options, each);
    return true;
}

const struct architecture *architectures_usual(const struct options *options) {
    ARRAY_FOR_EACH (each, &options->architectures)
        if (each->warp_size == 32) return each;
    return options->architectures.items;
}
