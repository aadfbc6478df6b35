#include "fuzz/batch.h"

#include "base/arena.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/process.h"
#include "fuzz/program/case.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

/* A kernel takes well under a second, but a busy machine must not look like a hang. A program
 * that spins ends itself much sooner. */
enum { TIMEOUT_MS = 90 * 1000 };

const char *place_name(enum place place) {
    static const char *const names[] = {"host", "scalar", [ON_NVIDIA] = "nvidia"};
    return names[place] ? names[place] : host_processor.isas[place - ON_SIMD];
}

void batch_add(struct batch *batch, const struct recipe *recipe) {
    char *name = xformat("seed%" PRIu64 "_%zu", recipe->seed, batch->kernels.count);
    ARRAY_PUSH(&batch->kernels, generate_kernel(recipe, name));
    free(name);
}

void batch_free(struct batch *batch) {
    ARRAY_FOR_EACH (kernel, &batch->kernels) generated_free(kernel);
    ARRAY_FREE(&batch->kernels);
    text_free(&batch->digests);
}

bool batch_write_source(const struct batch *batch) {
    struct text source = {0};
    text_format(&source, "#include \"fuzz/program/%s.h\"\n",
                batch->setup->lockstep ? "lockstep" : "prelude");
    ARRAY_FOR_EACH (kernel, &batch->kernels)
        text_format(&source, "\n%s", text_string(&kernel->source));
    text_append(&source,
                "\n#ifndef __HIP_DEVICE_COMPILE__\n// Kernel, seed, launches: {grid, block}.\n"
                "const fuzz_case CASES[] = {\n");
    ARRAY_FOR_EACH (kernel, &batch->kernels) text_append(&source, text_string(&kernel->row));
    text_format(&source,
                "};\n#ifdef __HIP__\nconst u32 fuzz_case_count = %zu, fuzz_warp_size = "
                "__AMDGCN_WAVEFRONT_SIZE;\n#endif\n#endif\n",
                batch->kernels.count);
    char *path = xformat("%s/kernels.hip", batch->setup->folder);
    bool written = file_write(path, source.data, source.length, 0644);
    if (!written) perror(path);
    free(path);
    text_free(&source);
    return written;
}

static bool compile(const struct setup *setup, const char *compiler, const char *const *flags,
                    string_array more) {
    static const char *const common[] = {"-w", "-std=c++17",  "-ffp-contract=off",
                                         "-I", FUZZ_INCLUDES, NULL};
    string_array arguments = {0};
    ARRAY_PUSH(&arguments, compiler);
    for (const char *const *flag = common; *flag; flag++) ARRAY_PUSH(&arguments, *flag);
    for (const char *const *flag = flags; *flag; flag++) ARRAY_PUSH(&arguments, *flag);
    ARRAY_FOR_EACH (flag, &more) ARRAY_PUSH(&arguments, *flag);
    ARRAY_PUSH(&arguments, NULL);
    bool compiled = process_succeeded(
        process_run(&(struct invocation){.arguments = arguments.items, .folder = setup->folder}));
    if (!compiled) fprintf(stderr, "%s failed in %s\n", compiler, setup->folder);
    ARRAY_FREE(&arguments);
    return compiled;
}

bool batch_build(const struct batch *batch) {
    /* The sanitizer checks the generator's own promise. */
    static const char *const for_host[] = {"-fsanitize=undefined",
                                           "-fsanitize-trap=undefined",
                                           "-fPIC",
                                           "-I",
                                           FUZZ_HIP_INCLUDES,
                                           "-c",
                                           "-xc++",
                                           "kernels.hip",
                                           "-o",
                                           "host.o",
                                           NULL};
    static const char *const for_device[] = {"-c", "kernels.hip", "-o", "device.o", NULL};
    static const char *const for_both[] = {"device.o", "host.o",  FUZZ_PROGRAM_LIBRARY,
                                           "-o",       "program", NULL};
    const struct setup *setup = batch->setup;
    char *clang = path_of_llvm_tool("clang");
    bool built = batch_write_source(batch) && compile(setup, clang, for_host, (string_array){0}) &&
                 compile(setup, setup->hipcc, for_device, setup->hipcc_flags) &&
                 compile(setup, setup->hipcc, for_both, setup->hipcc_flags);
    free(clang);
    return built;
}

/* One kernel's trial. */
struct trial {
    const struct batch *batch;
    size_t index;
    struct verdict verdict;
};

/* `isa` is empty for the best one. */
static bool run(struct trial *trial, enum place place, const char *isa, struct text *output) {
    struct arena arena = {0};
    const char *folder = trial->batch->setup->folder;
    const char *arguments[] = {
        "env",
        "ANYHIP_LOG=compile",
        arena_format(&arena, "ANYHIP_CACHE=%s/cache", folder),
        arena_format(&arena, "ANYHIP_DEVICES=%s", place == ON_NVIDIA ? "nvidia" : "cpu"),
        arena_format(&arena, "ANYHIP_ENGINE=%s", place == ON_SCALAR ? "scalar" : "simd"),
        arena_format(&arena, "ANYHIP_ISA=%s", isa),
        "./program",
        arena_format(&arena, "%zu", trial->index),
        place == ON_HOST ? "host" : "device",
        NULL};
    struct verdict *verdict = &trial->verdict;
    text_truncate(output, 0);
    text_truncate(&verdict->details, 0);
    struct process_result result = process_run(&(struct invocation){.arguments = arguments,
                                                                    .folder = folder,
                                                                    .timeout_ms = TIMEOUT_MS,
                                                                    .output = output,
                                                                    .errors = &verdict->details});
    arena_free(&arena);

    verdict->place = place;
    if (!process_succeeded(result)) {
        bool spun = result.end == PROCESS_SIGNALLED && result.code == SIGVTALRM;
        verdict->fault = spun || result.end == PROCESS_TIMED_OUT ? FAULT_HUNG : FAULT_FAILED;
        char *description = process_describe(result);
        text_format(&verdict->details, "the program %s\n", description);
        free(description);
    } else if (!trial->batch->kernels.items[trial->index].may_fall_back &&
               strstr(text_string(&verdict->details), "fell back")) {
        verdict->fault = FAULT_FELL_BACK;
    }
    return verdict->fault == FAULT_NONE;
}

#define DESCRIBE_MEMBER(type, name, count)                                                         \
    {#name, offsetof(struct fuzz_output, name), sizeof(type), count},
static const struct member {
    const char *name;
    size_t offset, element_size, count;
} members[] = {FUZZ_OUTPUT_MEMBERS(DESCRIBE_MEMBER)};

static uint64_t first_word(const char *element, size_t size) {
    uint64_t word = 0;
    memcpy(&word, element, size < sizeof word ? size : sizeof word);
    return word;
}

static void describe_member(struct text *details, const struct member *member, size_t launch,
                            const char *actual, const char *expected) {
    size_t differing = 0, size = member->element_size;
    for (size_t i = 0; i < member->count; i++) {
        size_t offset = (launch * sizeof(struct fuzz_output)) + member->offset + (i * size);
        if (memcmp(actual + offset, expected + offset, size) == 0 || differing++ > 0) continue;
        text_format(details, "launch %zu: %s[%zu] is %#" PRIx64 ", not %#" PRIx64, launch,
                    member->name, i, first_word(actual + offset, size),
                    first_word(expected + offset, size));
    }
    if (differing > 0) text_format(details, " (%zu differ)\n", differing);
}

static bool same(const struct text *left, const struct text *right) {
    return left->length == right->length &&
           memcmp(text_string(left), text_string(right), left->length) == 0;
}

static bool compare(struct trial *trial, const struct text *actual, const struct text *expected) {
    if (same(actual, expected)) return true;
    trial->verdict.fault = FAULT_DIFFERS;
    size_t length = actual->length < expected->length ? actual->length : expected->length;
    for (size_t launch = 0; launch < length / sizeof(struct fuzz_output); launch++)
        for (size_t i = 0; i < COUNT_OF(members); i++)
            describe_member(&trial->verdict.details, &members[i], launch, actual->data,
                            expected->data);
    return false;
}

static bool matches_digest(struct trial *trial, const struct text *actual) {
    struct hash digest = hash_bytes(actual->data, actual->length);
    const char *saved = trial->batch->digests.data + (trial->index * sizeof digest);
    if (memcmp(&digest, saved, sizeof digest) != 0) trial->verdict.fault = FAULT_DIFFERS;
    return trial->verdict.fault == FAULT_NONE;
}

struct verdict batch_judge(const struct batch *batch, size_t index) {
    struct trial trial = {.batch = batch, .index = index};
    bool inexact = batch->kernels.items[index].inexact;
    struct text expected = {0}, actual = {0};
    bool by_digest = !inexact && batch->digests.length > 0;
    bool right = inexact || by_digest || run(&trial, ON_HOST, "", &expected);
    for (enum place place = ON_SCALAR; right && place < PLACE_COUNT; place++) {
        bool is_simd = place != ON_SCALAR && place != ON_NVIDIA;
        if (!batch->setup->places[place] || (inexact && !is_simd)) continue;
        const char *isa = is_simd ? place_name(place) : "";
        /* Whether a multiplication fuses may depend on the instruction set. */
        if (inexact) right = run(&trial, ON_SCALAR, isa, &expected);
        right = right && run(&trial, place, isa, &actual) &&
                (by_digest ? matches_digest(&trial, &actual) : compare(&trial, &actual, &expected));
    }
    text_free(&expected);
    text_free(&actual);
    return trial.verdict;
}

static bool append_digest(const struct batch *batch, size_t index, struct text *digests) {
    struct trial trial = {.batch = batch, .index = index};
    struct text output = {0};
    bool ran = batch->kernels.items[index].inexact || run(&trial, ON_HOST, "", &output);
    if (!ran)
        fprintf(stderr, "kernel %zu in %s failed on the host: %s", index, batch->setup->folder,
                text_string(&trial.verdict.details));
    struct hash digest = hash_bytes(text_string(&output), output.length);
    text_append_bytes(digests, &digest, sizeof digest);
    text_free(&output);
    text_free(&trial.verdict.details);
    return ran;
}

static void remove_intermediate_files(const char *folder) {
    static const char *const names[] = {"kernels.hip", "host.o", "device.o"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = xformat("%s/%s", folder, names[i]);
        remove(path);
        free(path);
    }
}

bool batch_save(const struct batch *batch) {
    static const char *const for_devices[] = {
        "device.o", FUZZ_PROGRAM_LIBRARY, "-s", "-o", "program", NULL};
    const struct setup *setup = batch->setup;
    struct text digests = {0};
    bool saved = true;
    for (size_t i = 0; saved && i < batch->kernels.count; i++)
        saved = append_digest(batch, i, &digests);
    saved = saved && compile(setup, setup->hipcc, for_devices, setup->hipcc_flags);
    char *path = xformat("%s/digests", setup->folder);
    if (saved && !file_write(path, digests.data, digests.length, 0644)) {
        perror(path);
        saved = false;
    }
    if (saved) remove_intermediate_files(setup->folder);
    free(path);
    text_free(&digests);
    return saved;
}

bool batch_load(struct batch *batch) {
    char *path = xformat("%s/digests", batch->setup->folder);
    bool loaded = file_read(path, &batch->digests);
    if (!loaded) perror(path);
    free(path);
    return loaded;
}
