#include "code/code.h"

#include "base/arena.h"
#include "base/clock.h"
#include "base/demangle.h"
#include "base/diagnostic.h"
#include "code/host.h"
#include "code/job.h"
#include "code/module.h"
#include "contract/profile_record.h"
#include "contract/ptx_abi.h"
#include "contract/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* The SIMD compiler's time limit. Too little sends large kernels to the scalar engine on a busy
 * machine; too much looks like a hang. */
enum { DEFAULT_COMPILE_SECONDS = 120 };

/* A request for a manifest or a kernel, on its way through the cache and the compiler. */
struct task {
    struct code_module *module;
    const char *kernel; /* null for the manifest */
    struct variant variant;
    struct code_request request; /* zeros for the manifest */
    struct variant_words words;  /* the job's arguments point into these two */
    struct arena strings;
    struct job job;
    struct hash key;
    bool compiled, in_cache;
};

enum variant_target code_target(const struct code_module *module, const struct variant *variant) {
    if (variant->target != TARGET_ANY_CPU) return variant->target;
    if (settings()->engine == ENGINE_SETTING_SCALAR) return TARGET_SCALAR;
    bool is_for_debugger = !variant->check && (module->image.flags & IMAGE_DEBUG) &&
                           (module->image.flags & IMAGE_UNOPTIMIZED);
    return is_for_debugger && settings()->engine == ENGINE_SETTING_DEFAULT ? TARGET_SCALAR
                                                                           : TARGET_SIMD;
}

static void add_argument(struct job *job, const char *argument) {
    job->arguments[job->argument_count++] = argument;
}

static void add_option(struct task *task, const char *name, const char *value) {
    if (value) add_argument(&task->job, arena_try_format(&task->strings, "--%s=%s", name, value));
}

/* Returns false if memory ran out. */
static bool describe_kernel_job(struct task *task) {
    struct job *job = &task->job;
    unsigned seconds = settings()->compile_seconds;
    if (!seconds) seconds = DEFAULT_COMPILE_SECONDS;
    job->timeout_ms = task->variant.target == TARGET_SIMD ? 1000 * seconds : 0;
    job->manifest = &task->module->encoded_manifest;
    job->extra_file = task->variant.target == TARGET_PTX ? ptx_libdevice() : NULL;
    job->argument_count = 0;
    add_argument(job, "kernel");
    add_option(task, "kernel", task->kernel);
    add_option(task, "libdevice", job->extra_file);
    add_option(task, "emit", task->request.as_text ? "assembly" : NULL);
    task->words = variant_spell(&task->variant);
    for (size_t i = 0; i < task->words.count; i++) add_argument(job, task->words.items[i]);
    return !task->strings.failed;
}

static const char *subject_of(struct task *task) {
    if (!task->kernel) return "manifest";
    char *name = try_demangle(task->kernel);
    const char *subject = arena_try_format(&task->strings, "kernel %s", name ? name : task->kernel);
    free(name);
    return subject ? subject : task->kernel;
}

static void warn_once(struct task *task, const char *end) {
    struct code_module *module = task->module;
    pthread_mutex_lock(&module->lock);
    if (!string_map_get(&module->warned, task->kernel))
        report_warning("%s runs on the slower scalar engine, because the SIMD compiler %s",
                       subject_of(task), end);
    (void)!string_map_try_put(&module->warned, task->kernel, module); /* at worst it warns again */
    pthread_mutex_unlock(&module->lock);
}

/* After the SIMD compiler has crashed. The scalar code is then cached under the SIMD job's key. */
static bool fall_back(struct task *task) {
    const struct process_clause end = job_describe_end(&task->job);
    task->variant.target = TARGET_SCALAR;
    if (!describe_kernel_job(task)) {
        task->job.end = (struct process_result){PROCESS_NOT_STARTED, ENOMEM};
        return false;
    }
    if (!job_run(&task->job)) return false;
    text_try_format(&task->job.result.note, ", fell back: the SIMD compiler %s", end.text);
    warn_once(task, end.text);
    return true;
}

static bool compile_and_store(struct task *task, const struct cache *cache) {
    task->compiled = true;
    bool lasting = true;
    if (!job_run(&task->job)) {
        lasting = !job_was_killed(&task->job);
        if (task->variant.target != TARGET_SIMD || task->request.optional ||
            !job_crashed(&task->job) || !fall_back(task))
            return false;
    }
    task->in_cache = lasting && cache_store(cache, task->key, &task->job.result);
    return true;
}

static bool obtain(struct task *task) {
    struct cache cache = cache_of_settings();
    task->key = job_key(&task->job);
    task->in_cache = cache_find(&cache, task->key, &task->job.result);
    if (task->in_cache || task->request.cached_only) return task->in_cache;
    int claim = cache_claim(&cache, task->key);
    task->in_cache = cache_find(&cache, task->key, &task->job.result);
    bool obtained = task->in_cache || compile_and_store(task, &cache);
    cache_release(claim);
    return obtained;
}

static void log_task(struct task *task, uint64_t start) {
    double milliseconds = (double)(clock_nanoseconds() - start) / NANOSECONDS_PER_MILLISECOND;
    const uint32_t *block = task->variant.block;
    char shape[64] = "";
    if (block[0])
        (void)snprintf(shape, sizeof shape, ", block %ux%ux%u", block[0], block[1], block[2]);
    const char *note = text_string(&task->job.result.note);
    report("%s%s: %s%s%s in %.1f ms", subject_of(task), shape, note, *note ? "; " : "",
           task->compiled ? "compiled" : "found in the cache", milliseconds);
}

static enum code_status run_task(struct task *task) {
    uint64_t start = clock_nanoseconds();
    task->job.image = task->request.on_own_image ? &task->module->own_image : &task->module->image;
    if (!obtain(task))
        return task->request.optional ? CODE_UNSUPPORTED : job_report(&task->job, subject_of(task));
    if (task->compiled) profile_compilation("kernel compiler", start);
    const bool is_guess = task->request.optional && !task->request.cached_only &&
                          !task->variant.quick && !task->variant.facts.known;
    if (settings()->log_compile && !is_guess) log_task(task, start);
    return CODE_OK;
}

static void destroy_task(struct task *task) {
    cache_entry_free(&task->job.result);
    arena_free(&task->strings);
}

static enum code_status get_manifest(struct code_module *module) {
    struct task task = {.module = module};
    add_argument(&task.job, "module");
    enum code_status status = run_task(&task);
    /* This step does little but read bitcode, and LLVM's reader crashes on some damaged images. */
    if (status != CODE_OK && job_crashed(&task.job) && !job_was_killed(&task.job))
        status = CODE_INVALID_IMAGE;
    module->encoded_manifest = task.job.result.contents;
    task.job.result.contents = (struct text){0};
    destroy_task(&task);
    if (status != CODE_OK) return status;
    module->manifest =
        manifest_read(module->encoded_manifest.data, module->encoded_manifest.length);
    if (module->manifest) return CODE_OK;
    if (errno == ENOMEM) return code_out_of_memory();
    report_error("cannot read the manifest that the compiler wrote");
    return CODE_SYSTEM_ERROR;
}

enum code_status code_module_open(const void *image, size_t size, struct code_module **module) {
    struct image header;
    const char *problem = image_read(image, size, &header);
    if (!problem && (header.flags & IMAGE_RELOCATABLE))
        problem = "it was built with -fgpu-rdc, so hipcc must link the program";
    if (problem) {
        report_error("cannot use the device code: %s", problem);
        return CODE_INVALID_IMAGE;
    }
    struct code_module *opened = calloc(1, sizeof *opened);
    if (!opened) return code_out_of_memory();
    opened->references = 1;
    opened->image = header;
    pthread_mutex_init(&opened->lock, NULL);
    enum code_status status = get_manifest(opened);
    if (status == CODE_OK)
        *module = opened;
    else
        code_module_close(opened);
    return status;
}

void code_module_close(struct code_module *module) {
    if (!module || --module->references > 0) return;
    free((void *)module->own_image.bytes);
    text_free(&module->encoded_manifest);
    free(module->manifest);
    string_map_free(&module->warned);
    pthread_mutex_destroy(&module->lock);
    free(module);
}

const struct image *code_module_image(const struct code_module *module) { return &module->image; }

const struct manifest *code_module_manifest(const struct code_module *module) {
    return module->manifest;
}

static enum code_status take_code(struct task *task, struct code *code) {
    code->size = task->job.result.contents.length;
    code->bytes = text_try_take(&task->job.result.contents);
    if (!code->bytes) return code_out_of_memory();
    struct cache cache = cache_of_settings();
    if (task->in_cache && task->variant.target != TARGET_PTX)
        code->path = cache_private_path(&cache, task->key);
    return CODE_OK;
}

enum code_status code_obtain(struct code_module *module, const struct code_request *request,
                             struct code *code) {
    *code = (struct code){0};
    struct task task = {module, request->kernel, request->variant, .request = *request};
    struct variant *variant = &task.variant;
    variant->target = code_target(module, variant);
    if (!variant->isa && variant->target != TARGET_PTX) variant->isa = host_isa();
    enum code_status status = describe_kernel_job(&task) ? run_task(&task) : code_out_of_memory();
    if (status == CODE_OK) status = take_code(&task, code);
    destroy_task(&task);
    return status;
}

enum code_status code_compile(struct code_module *module, const char *kernel,
                              const struct variant *variant, struct code *code) {
    return code_obtain(module, &(struct code_request){kernel, .variant = *variant}, code);
}

enum code_status code_compile_to_text(struct code_module *module, const char *kernel,
                                      const struct variant *variant, struct code *code) {
    bool is_text_anyway = variant->target == TARGET_PTX;
    return code_obtain(module, &(struct code_request){kernel, *variant, .as_text = !is_text_anyway},
                       code);
}
