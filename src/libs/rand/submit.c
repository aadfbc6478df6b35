#include "libs/rand/submit.h"

#include "libs/rand/tables.h"

#include <stdlib.h>

struct rand_constants {
    const char *on_host;
    size_t bytes, needed_bytes;
};

static struct rand_constants constants_of(rocrand_generator generator) {
    struct rand_constants constants = {0};
    if (rand_is_sobol(generator->engine)) {
        size_t word = rand_word_bytes(generator->engine), dimension = 8 * word * word;
        return (struct rand_constants){sobol_vectors(word, generator->scrambled),
                                       SOBOL_DIMENSIONS * dimension,
                                       generator->dimensions * dimension};
    }
    if (generator->engine == RAND_MTGP32)
        constants.on_host = rand_mtgp_parameters(&constants.bytes);
    if (generator->engine == RAND_MT19937) constants.on_host = mt19937_jumps(&constants.bytes);
    constants.needed_bytes = constants.bytes;
    return constants;
}

static void use_table(struct rand_job *job, struct poisson_table *table) {
    job->table.probability = job->table.cdf = table->thresholds;
    job->table.alias = table->aliases;
}

/* Has the graph that captures the stream, if there is one, call `release` at its end. */
static hipError_t give_to_capture(hipStream_t stream, void *object, hipHostFn_t release,
                                  bool *given) {
    hipStreamCaptureStatus status;
    hipGraph_t graph;
    hipUserObject_t owner;
    *given = false;
    hipError_t error = hipStreamGetCaptureInfo_v2(stream, &status, NULL, &graph, NULL, NULL);
    if (error || status != hipStreamCaptureStatusActive) return error;
    error = hipUserObjectCreate(&owner, object, release, 1, hipUserObjectNoDestructorSync);
    if (error) return error;
    *given = true;
    error = hipGraphRetainUserObject(graph, owner, 1, hipGraphUserObjectMove);
    if (error) (void)hipUserObjectRelease(owner, 1);
    return error;
}

/* The states follow the generator to whichever device is current. */
static hipError_t place_memory(rocrand_generator generator, size_t bytes) {
    struct rand_memory *old = generator->memory, *made;
    size_t state_bytes = generator->facts.state_bytes;
    int device;
    hipError_t error = hipGetDevice(&device);
    if (error || (old && old->device == device)) return error;
    error = rand_memory_create(device, bytes, state_bytes, &made);
    if (error) return error;
    if (old && state_bytes)
        error = hipMemcpyPeer(made->bytes, device, old->bytes, old->device, state_bytes);
    rand_memory_retire(error ? made : old);
    if (error) return error;
    generator->memory = made;
    generator->uploaded_constants = 0;
    return hipSuccess;
}

/* Every job brings its table along, since a graph may run it after jobs with another lambda. */
static hipError_t upload_table(rocrand_generator generator, struct rand_job *job) {
    const struct poisson_table *table = &generator->poisson;
    hipError_t error = rand_upload(job->table.probability, table->thresholds,
                                   table->size * sizeof *table->thresholds, generator->stream);
    if (error || rand_is_sobol(job->engine)) return error;
    return rand_upload(job->table.alias, table->aliases, table->size * sizeof *table->aliases,
                       generator->stream);
}

static hipError_t give_device_memory(rocrand_generator generator, struct rand_job *job,
                                     struct rand_constants constants) {
    size_t table_at = generator->facts.state_bytes,
           constants_at = table_at + sizeof generator->poisson;
    hipError_t error = place_memory(generator, constants_at + constants.bytes);
    if (error) return error;
    struct rand_memory *memory = generator->memory;
    size_t uploaded = generator->uploaded_constants;
    if (uploaded < constants.needed_bytes) {
        error = rand_memory_write(memory, constants_at + uploaded, constants.on_host + uploaded,
                                  constants.needed_bytes - uploaded);
        if (error) return error;
        generator->uploaded_constants = constants.needed_bytes;
    }
    job->states = memory->bytes;
    job->constants = memory->bytes + constants_at;
    use_table(job, (struct poisson_table *)(memory->bytes + table_at));

    bool given;
    rand_memory_hold(memory);
    error = give_to_capture(generator->stream, memory, rand_memory_let_go, &given);
    if (!given) rand_memory_let_go(memory);
    return error;
}

static hipError_t run_on_device(rocrand_generator generator, struct rand_job *job,
                                struct rand_constants constants) {
    bool has_table = job->form == RAND_POISSON_BY_TABLE;
    hipError_t error = hipSuccess;
    if (has_table || generator->facts.state_bytes || constants.bytes)
        error = give_device_memory(generator, job, constants);
    if (error || !job->count) return error;
    if (has_table) error = upload_table(generator, job);
    return error ? error : generator->facts.launch(job, generator->stream);
}

struct host_task {
    struct rand_job job;
    struct poisson_table table;
    struct rand_memory *memory; /* held, or null */
    bool in_graph;
};

static void destroy_task(void *argument) {
    struct host_task *task = argument;
    if (task->memory) rand_memory_let_go(task->memory);
    free(task);
}

static void run_task(void *argument) {
    struct host_task *task = argument;
    rand_engine_facts(task->job.engine).run_on_host(&task->job);
    if (!task->in_graph) destroy_task(task);
}

static hipError_t queue_task(rocrand_generator generator, const struct rand_job *job) {
    struct host_task *task = malloc(sizeof *task);
    if (!task) return hipErrorOutOfMemory;
    *task =
        (struct host_task){.job = *job, .table = generator->poisson, .memory = generator->memory};
    use_table(&task->job, &task->table);
    if (task->memory) rand_memory_hold(task->memory);
    bool given;
    hipError_t error = give_to_capture(generator->stream, task, destroy_task, &given);
    if (!error) {
        task->in_graph = given;
        error = hipLaunchHostFunc(generator->stream, run_task, task);
    }
    if (error && !given) destroy_task(task);
    return error;
}

static hipError_t run_on_host(rocrand_generator generator, struct rand_job *job) {
    size_t state_bytes = generator->facts.state_bytes;
    if (state_bytes && !generator->memory) {
        hipError_t error =
            rand_memory_create(RAND_ON_HOST, state_bytes, state_bytes, &generator->memory);
        if (error) return error;
    }
    if (!job->count) return hipSuccess;
    job->states = state_bytes ? generator->memory->bytes : NULL;
    if (generator->runner == RAND_BY_HOST_IN_STREAM) return queue_task(generator, job);
    use_table(job, &generator->poisson);
    generator->facts.run_on_host(job);
    return hipSuccess;
}

hipError_t rand_submit(rocrand_generator generator, struct rand_job *job) {
    struct rand_constants constants = constants_of(generator);
    if (constants.bytes && !constants.on_host) return hipErrorOutOfMemory;
    if (generator->runner == RAND_BY_DEVICE) return run_on_device(generator, job, constants);
    job->constants = constants.on_host;
    return run_on_host(generator, job);
}
