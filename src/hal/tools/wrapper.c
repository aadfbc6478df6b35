#include "hal/tools/wrapper.h"

#include "hal/mapping.h"

static hipError_t reserve(struct backend_device *device, size_t bytes, void **address) {
    return WRAPPER_FORWARD(device, reservations->reserve, bytes, address);
}

static hipError_t commit(struct backend_device *device, void *address, size_t bytes) {
    return WRAPPER_FORWARD(device, reservations->commit, address, bytes);
}

static void decommit(struct backend_device *device, void *address, size_t bytes) {
    WRAPPER_FORWARD(device, reservations->decommit, address, bytes);
}

static void unreserve(struct backend_device *device, void *address, size_t bytes) {
    WRAPPER_FORWARD(device, reservations->unreserve, address, bytes);
}

static size_t mapping_grain(struct backend_device *device) {
    return wrapper_inner(device)->ops->mapping->grain(wrapper_inner(device));
}

static hipError_t mapping_reserve(struct backend_device *device, size_t bytes, size_t alignment,
                                  void *wanted, void **address) {
    return WRAPPER_FORWARD(device, mapping->reserve, bytes, alignment, wanted, address);
}

static void mapping_unreserve(struct backend_device *device, void *address, size_t bytes) {
    WRAPPER_FORWARD(device, mapping->unreserve, address, bytes);
}

static hipError_t mapping_create(struct backend_device *device,
                                 struct memory_description description,
                                 struct backend_memory **memory) {
    return WRAPPER_FORWARD(device, mapping->create, description, memory);
}

static void mapping_destroy(struct backend_device *device, struct backend_memory *memory) {
    WRAPPER_FORWARD(device, mapping->destroy, memory);
}

static hipError_t mapping_export_file(struct backend_device *device, struct backend_memory *memory,
                                      int *descriptor) {
    return WRAPPER_FORWARD(device, mapping->export_file, memory, descriptor);
}

static hipError_t mapping_import_file(struct backend_device *device, int descriptor,
                                      struct memory_description *description,
                                      struct backend_memory **memory) {
    return WRAPPER_FORWARD(device, mapping->import_file, descriptor, description, memory);
}

static hipError_t mapping_map(struct backend_device *device, void *address, size_t bytes,
                              struct backend_memory *memory) {
    return WRAPPER_FORWARD(device, mapping->map, address, bytes, memory);
}

static hipError_t mapping_set_access(struct backend_device *device, void *address, size_t bytes,
                                     struct access_change change) {
    if (change.user) change.user = wrapper_inner(change.user);
    return WRAPPER_FORWARD(device, mapping->set_access, address, bytes, change);
}

static void mapping_unmap(struct backend_device *device, void *address, size_t bytes) {
    WRAPPER_FORWARD(device, mapping->unmap, address, bytes);
}

static hipError_t mapping_share(struct backend_device *device, void *address, size_t bytes,
                                struct memory_ticket *ticket) {
    return WRAPPER_FORWARD(device, mapping->share, address, bytes, ticket);
}

static hipError_t mapping_attach(struct backend_device *device, const struct memory_ticket *ticket,
                                 size_t bytes, void **address) {
    return WRAPPER_FORWARD(device, mapping->attach, ticket, bytes, address);
}

static void mapping_detach(struct backend_device *device, void *address, size_t bytes) {
    WRAPPER_FORWARD(device, mapping->detach, address, bytes);
}

static bool can_reach(struct backend_device *device, struct backend_device *peer) {
    return WRAPPER_FORWARD(device, peers->can_reach, wrapper_inner(peer));
}

static hipError_t set_access(struct backend_device *device, struct backend_device *peer,
                             bool enabled) {
    return WRAPPER_FORWARD(device, peers->set_access, wrapper_inner(peer), enabled);
}

static hipError_t pin(struct backend_device *device, void *address, size_t bytes,
                      void **device_address) {
    return WRAPPER_FORWARD(device, pinning->pin, address, bytes, device_address);
}

static void unpin(struct backend_device *device, void *address) {
    WRAPPER_FORWARD(device, pinning->unpin, address);
}

static bool identify(struct backend_device *device, const void *address,
                     struct foreign_memory *found) {
    return WRAPPER_FORWARD(device, identify, address, found);
}

static hipError_t reset(struct backend_device *device) {
    return wrapper_inner(device)->ops->reset(wrapper_inner(device));
}

static hipError_t get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value) {
    return WRAPPER_FORWARD(device, get_limit, limit, value);
}

static hipError_t set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value) {
    return WRAPPER_FORWARD(device, set_limit, limit, value);
}

static hipError_t allocate(struct backend_device *device, enum memory_kind kind, size_t bytes,
                           void **address) {
    return WRAPPER_FORWARD(device, allocate, kind, bytes, address);
}

static void release(struct backend_device *device, enum memory_kind kind, void *address,
                    size_t bytes) {
    WRAPPER_FORWARD(device, release, kind, address, bytes);
}

static hipError_t available_memory(struct backend_device *device, size_t *bytes) {
    return WRAPPER_FORWARD(device, available_memory, bytes);
}

static hipError_t queue_create(struct backend_device *device, int priority,
                               struct backend_queue **queue) {
    return WRAPPER_FORWARD(device, queue_create, priority, queue);
}

static void queue_destroy(struct backend_device *device, struct backend_queue *queue) {
    WRAPPER_FORWARD(device, queue_destroy, queue);
}

hipError_t wrapper_submit(struct backend_device *device, struct backend_queue *queue,
                          const struct command *command) {
    if (command->kind != COMMAND_PREFETCH || !command->prefetch.to)
        return WRAPPER_FORWARD(device, submit, queue, command);
    struct command unwrapped = *command;
    unwrapped.prefetch.to = wrapper_inner(command->prefetch.to);
    return WRAPPER_FORWARD(device, submit, queue, &unwrapped);
}

static hipError_t queue_wait(struct backend_device *device, struct backend_queue *queue,
                             bool block) {
    return WRAPPER_FORWARD(device, queue_wait, queue, block);
}

static hipError_t marker_create(struct backend_device *device, bool timed,
                                struct backend_marker **marker) {
    return WRAPPER_FORWARD(device, marker_create, timed, marker);
}

static void marker_destroy(struct backend_device *device, struct backend_marker *marker) {
    WRAPPER_FORWARD(device, marker_destroy, marker);
}

static hipError_t marker_wait(struct backend_device *device, struct backend_marker *marker,
                              bool block) {
    return WRAPPER_FORWARD(device, marker_wait, marker, block);
}

static hipError_t marker_elapsed(struct backend_device *device, struct backend_marker *start,
                                 struct backend_marker *stop, float *milliseconds) {
    return WRAPPER_FORWARD(device, marker_elapsed, start, stop, milliseconds);
}

static hipError_t module_load(struct backend_device *device, struct code_module *code,
                              struct backend_module **module) {
    return WRAPPER_FORWARD(device, module_load, code, module);
}

static void module_unload(struct backend_device *device, struct backend_module *module) {
    WRAPPER_FORWARD(device, module_unload, module);
}

static hipError_t variable_address(struct backend_device *device, struct backend_module *module,
                                   size_t index, void **address) {
    return WRAPPER_FORWARD(device, variable_address, module, index, address);
}

static hipError_t kernel_load(struct backend_device *device, struct backend_module *module,
                              size_t index, const struct variant *variant,
                              struct backend_kernel **kernel) {
    return WRAPPER_FORWARD(device, kernel_load, module, index, variant, kernel);
}

static struct kernel_engine kernel_engine(struct backend_device *device,
                                          struct backend_kernel *kernel) {
    return WRAPPER_FORWARD(device, kernel_engine, kernel);
}

static hipError_t advise(struct backend_device *device, const void *address, size_t bytes,
                         hipMemoryAdvise advice, struct backend_device *about) {
    return WRAPPER_FORWARD(device, advise, address, bytes, advice,
                           about ? wrapper_inner(about) : NULL);
}

static void variable_expose(struct backend_device *device, struct backend_module *module,
                            size_t index) {
    WRAPPER_FORWARD(device, variable_expose, module, index);
}

static hipError_t kernel_usage(struct backend_device *device, struct backend_kernel *kernel,
                               int block_threads, size_t dynamic_shared_bytes,
                               struct kernel_usage *usage) {
    return WRAPPER_FORWARD(device, kernel_usage, kernel, block_threads, dynamic_shared_bytes,
                           usage);
}

static bool is_interrupted(struct backend_device *device) {
    return wrapper_inner(device)->ops->is_interrupted(wrapper_inner(device));
}

static void notify(struct backend_device *device, struct notice notice) {
    WRAPPER_FORWARD(device, notify, notice);
}

static uint64_t create_sampler(struct backend_device *device, const struct __hip_texture *texture) {
    return WRAPPER_FORWARD(device, samplers->create, texture);
}

static void destroy_sampler(struct backend_device *device, uint64_t sampler) {
    WRAPPER_FORWARD(device, samplers->destroy, sampler);
}

static bool complete_special(struct backend_device *device, const struct code_module *code,
                             struct variant *variant) {
    return WRAPPER_FORWARD(device, specials->complete, code, variant);
}

static bool assemble_special(struct backend_device *device, struct code *code) {
    return !wrapper_inner(device)->ops->specials->assemble ||
           WRAPPER_FORWARD(device, specials->assemble, code);
}

static hipError_t load_special(struct backend_device *device, struct backend_module *module,
                               size_t index, const struct variant *variant, struct code *code,
                               struct backend_kernel **kernel) {
    return WRAPPER_FORWARD(device, specials->load, module, index, variant, code, kernel);
}

const struct special_ops wrapper_specials = {complete_special, assemble_special, load_special};

static const struct reservation_ops reservations = {reserve, commit, decommit, unreserve};
static const struct mapping_ops mapping = {
    mapping_grain,      mapping_reserve,     mapping_unreserve,   mapping_create,
    mapping_destroy,    mapping_export_file, mapping_import_file, mapping_map,
    mapping_set_access, mapping_unmap,       mapping_share,       mapping_attach,
    mapping_detach};
static const struct sampler_ops samplers = {create_sampler, destroy_sampler};
static const struct peer_ops peers = {can_reach, set_access};
static const struct pinning_ops pinning = {pin, unpin};

void wrapper_init(struct wrapper *wrapper, struct backend_device *inner) {
    const struct device_ops *has = inner->ops;
    wrapper->base = (struct backend_device){&wrapper->ops, inner->capabilities, inner->platform};
    wrapper->inner = inner;
    wrapper->ops = (struct device_ops){
        .reset = reset,
        .get_limit = get_limit,
        .set_limit = set_limit,
        .allocate = allocate,
        .release = release,
        .available_memory = available_memory,
        .queue_create = queue_create,
        .queue_destroy = queue_destroy,
        .submit = wrapper_submit,
        .queue_wait = queue_wait,
        .marker_create = marker_create,
        .marker_destroy = marker_destroy,
        .marker_wait = marker_wait,
        .marker_elapsed = marker_elapsed,
        .module_load = module_load,
        .module_unload = module_unload,
        .variable_address = variable_address,
        .kernel_load = kernel_load,
        .kernel_engine = kernel_engine,

        .mapping = &mapping,
        .reservations = has->reservations ? &reservations : NULL,
        .samplers = has->samplers ? &samplers : NULL,
        .peers = has->peers ? &peers : NULL,
        .pinning = has->pinning ? &pinning : NULL,
        .identify = has->identify ? identify : NULL,
        .advise = has->advise ? advise : NULL,
        .variable_expose = has->variable_expose ? variable_expose : NULL,
        .kernel_usage = has->kernel_usage ? kernel_usage : NULL,
        .is_interrupted = has->is_interrupted ? is_interrupted : NULL,
        .notify = has->notify ? notify : NULL,
    };
}
