#include "hipcc/link.h"

#include "base/file.h"
#include "base/path.h"
#include "hipcc/clang.h"
#include "hipcc/cuda.h"
#include "hipcc/device_link.h"

/* The archive that -lNAME or -l:FILE finds in the -L folders, or NULL. */
static const char *find_archive(struct session *session, const char *name) {
    struct arena *arena = &session->arena;
    ARRAY_FOR_EACH (word, &session->options->words) {
        if (word->kind != WORD_LIBRARY_FOLDER) continue;
        const char *folder = string_after(word->text, "-L");
        const char *archive = name[0] == ':' ? arena_format(arena, "%s/%s", folder, name + 1)
                                             : arena_format(arena, "%s/lib%s.a", folder, name);
        if (file_exists(arena_format(arena, "%s/lib%s.so", folder, name))) return NULL;
        if (file_exists(archive)) return archive;
    }
    return NULL;
}

/* The objects and libraries that may hold relocatable device code. */
static string_array list_files(struct session *session, const string_array *objects) {
    string_array files = {0};
    ARRAY_FOR_EACH (compiled, objects) ARRAY_PUSH(&files, *compiled);
    ARRAY_FOR_EACH (word, &session->options->words) {
        const char *file = NULL;
        if (word->kind == WORD_OBJECT && !string_ends_with(word->text, ".so")) file = word->text;
        if (word->kind == WORD_LIBRARY)
            file = find_archive(session, string_after(word->text, "-l"));
        if (file) ARRAY_PUSH(&files, file);
    }
    return files;
}

static bool uses_openmp(const struct options *options) {
    ARRAY_FOR_EACH (word, &options->words)
        if (string_starts_with(word->text, "-fopenmp") || string_equals(word->text, "-lomp"))
            return true;
    return false;
}

static bool link_host_code(struct session *session, const string_array *objects,
                           const char *device_object, const char *output) {
    const struct options *options = session->options;
    bool finished = !options->switches.static_library && !options->switches.partial_link;
    const char *libraries = session_keep(session, path_in_prefix("lib"));

    struct tool_job job = clang_job(session, STEP_LINK);
    job.must_finish = true;
    /* Before the user's folders, which may hold ROCm's libraries of the same names. */
    if (finished)
        JOB_ADD(&job, "-fuse-ld=lld", "-L", libraries, "-Xlinker", "-rpath", "-Xlinker", libraries);
    if (finished) cuda_add_library_folder(session, &job, true);
    const char *openmp = finished && uses_openmp(options) ? clang_own_openmp(session) : NULL;
    if (openmp) JOB_ADD(&job, "-L", openmp, "-Xlinker", "-rpath", "-Xlinker", openmp);
    if (device_object) JOB_ADD(&job, device_object);
    size_t next_object = 0;
    ARRAY_FOR_EACH (word, &options->words) {
        if (word->kind == WORD_SOURCE)
            JOB_ADD(&job, objects->items[next_object++]);
        else if (word->steps & STEP_LINK)
            JOB_ADD(&job, word->text);
    }
    if (finished) cuda_add_library_folder(session, &job, false);
    /* CUDA source calls ROCTX for NVTX, which needs no flag. */
    if (finished && !options->switches.without_runtime)
        JOB_ADD(&job, "-Wl,--push-state,--as-needed,-Bdynamic", "-lamdhip64", "-lroctx64",
                "-Wl,--pop-state");
    JOB_ADD(&job, "-o", output);
    return job_run(session, &job);
}

/* Without device code, the object is empty. */
static bool write_device_object(struct session *session, const char *object, const char *output) {
    struct tool_job job = clang_job(session, STEP_C);
    if (object)
        JOB_ADD(&job, "-fuse-ld=lld", "-r", object, "-o", output);
    else
        JOB_ADD(&job, "-c", "-x", "c", "/dev/null", "-o", output);
    return job_run(session, &job);
}

bool link_program(struct session *session, const string_array *objects) {
    const struct options *options = session->options;
    const char *output = options->switches.device_only ? "a.co" : "a.out";
    if (options->switches.device_link) output = "a_dlink.o";
    if (options->output) output = options->output;
    string_array files = list_files(session, objects);
    const char *device_object = NULL;
    bool linked = options->switches.device_only
                      ? device_link_to_image(session, &files, output)
                      : device_link_to_object(session, &files, &device_object) &&
                            (options->switches.device_link
                                 ? write_device_object(session, device_object, output)
                                 : link_host_code(session, objects, device_object, output));
    ARRAY_FREE(&files);
    if (!linked) session_discard(output);
    return linked;
}
