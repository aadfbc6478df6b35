#include "code/habit.h"

#include "code/job.h"

#include <string.h>

static struct hash key_of(const struct code_module *module, const char *kernel,
                          const struct variant *variant) {
    return job_key(&(struct job){.image = code_module_image(module),
                                 .arguments = {"habit", kernel, target_name(variant->target)},
                                 .argument_count = 3});
}

void code_keep_habit(const struct code_module *module, const char *kernel,
                     const struct variant *variant) {
    char text[FACTS_TEXT_BYTES];
    facts_spell(&variant->facts, text);
    const struct cache cache = cache_of_settings();
    const struct cache_entry entry = {.contents = {.data = text, .length = strlen(text)}};
    (void)cache_store(&cache, key_of(module, kernel, variant), &entry);
}

bool code_recall_habit(const struct code_module *module, const char *kernel,
                       struct variant *variant) {
    const struct cache cache = cache_of_settings();
    struct cache_entry entry = {0};
    const bool found = cache_find(&cache, key_of(module, kernel, variant), &entry) &&
                       facts_parse(&variant->facts, text_string(&entry.contents));
    cache_entry_free(&entry);
    return found;
}

static struct hash key_of_launch(const struct image *image, const char *kernel) {
    return job_key(
        &(struct job){.image = image, .arguments = {"launched", kernel}, .argument_count = 2});
}

bool code_was_launched(const struct image *image, const char *kernel) {
    const struct cache cache = cache_of_settings();
    struct cache_entry entry = {0};
    const bool found = cache_find(&cache, key_of_launch(image, kernel), &entry);
    cache_entry_free(&entry);
    return found;
}

void code_note_launched(const struct image *image, const char *kernel) {
    if (code_was_launched(image, kernel)) return;
    const struct cache cache = cache_of_settings();
    const struct cache_entry nothing = {0};
    (void)cache_store(&cache, key_of_launch(image, kernel), &nothing);
    (void)cache_store(&cache, key_of_launch(image, ""), &nothing);
}
