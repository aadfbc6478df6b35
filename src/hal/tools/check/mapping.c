#include "hal/tools/check/mapping.h"

#include "base/memory.h"
#include "hal/cpu/sharing.h"
#include "hal/tools/check/host.h"
#include "hal/tools/check/mapped_state.h"
#include "hal/tools/wrapper.h"

#include <stdlib.h>
#include <sys/mman.h>

static size_t grain(struct backend_device *device) {
    return wrapper_inner(device)->ops->mapping->grain(wrapper_inner(device));
}

/* The space chooses the address, so a hint is not followed. */
static hipError_t reserve(struct backend_device *device, size_t bytes, size_t alignment,
                          void *wanted, void **address) {
    (void)device;
    (void)wanted;
    if (alignment < PAGE_BYTES) alignment = PAGE_BYTES;
    struct check_region region = {.kind = REGION_MAPPED,
                                  .size = bytes + alignment - PAGE_BYTES,
                                  .allocated_at = trace_of_caller()};
    if (!space_add(&region)) return hipErrorOutOfMemory;
    host_watch();
    *address = region.address + (-(uintptr_t)region.address & (alignment - 1));
    return hipSuccess;
}

static void unreserve(struct backend_device *device, void *address, size_t bytes) {
    (void)device;
    (void)bytes;
    struct check_region region;
    struct trace trace = trace_of_caller();
    if (space_find_nearest(space_offset(address), &region))
        space_remove(REGION_MAPPED, region.address, &trace, &region);
}

static hipError_t hand_over(hipError_t error, struct checked_memory *memory,
                            struct backend_memory **result) {
    if (error == hipSuccess)
        *result = (struct backend_memory *)memory;
    else
        free(memory);
    return error;
}

static hipError_t create(struct backend_device *device, struct memory_description description,
                         struct backend_memory **result) {
    struct checked_memory *memory = calloc(1, sizeof *memory);
    if (!memory) return finding_out_of_memory();
    memory->on_host = description.kind != MEMORY_DEVICE;
    memory->is_blank = !memory->on_host;
    return hand_over(WRAPPER_FORWARD(device, mapping->create, description, &memory->inner), memory,
                     result);
}

static void destroy(struct backend_device *device, struct backend_memory *memory) {
    WRAPPER_FORWARD(device, mapping->destroy, ((struct checked_memory *)memory)->inner);
    free(memory);
}

static hipError_t export_file(struct backend_device *device, struct backend_memory *handle,
                              int *descriptor) {
    struct checked_memory *memory = (struct checked_memory *)handle;
    mapped_note_export(memory);
    return WRAPPER_FORWARD(device, mapping->export_file, memory->inner, descriptor);
}

static hipError_t import_file(struct backend_device *device, int descriptor,
                              struct memory_description *description,
                              struct backend_memory **result) {
    struct checked_memory *memory = calloc(1, sizeof *memory);
    if (!memory) return finding_out_of_memory();
    hipError_t error =
        WRAPPER_FORWARD(device, mapping->import_file, descriptor, description, &memory->inner);
    memory->on_host = description->kind != MEMORY_DEVICE;
    return hand_over(error, memory, result);
}

static void unmap(struct backend_device *device, void *address, size_t bytes) {
    (void)device;
    mapped_remove(space_offset(address));
    space_restore(space_offset(address), bytes);
}

static hipError_t map(struct backend_device *device, void *address, size_t bytes,
                      struct backend_memory *handle) {
    struct checked_memory *memory = (struct checked_memory *)handle;
    uint64_t offset = space_offset(address);
    hipError_t error = WRAPPER_FORWARD(device, mapping->map, address, bytes, memory->inner);
    if (error == hipSuccess)
        error =
            WRAPPER_FORWARD(device, mapping->map, space.open_view + offset, bytes, memory->inner);
    if (error == hipSuccess && !mapped_add(offset, bytes, memory)) error = finding_out_of_memory();
    if (error != hipSuccess) unmap(device, address, bytes);
    return error;
}

static hipError_t set_access(struct backend_device *device, void *address, size_t bytes,
                             struct access_change change) {
    uint64_t offset = space_offset(address);
    change.user = change.user ? wrapper_inner(change.user) : NULL;
    hipError_t error =
        WRAPPER_FORWARD(device, mapping->set_access, space.open_view + offset, bytes, change);
    if (error == hipSuccess && mapped_set_accessible(offset, change.widest)->on_host)
        error = WRAPPER_FORWARD(device, mapping->set_access, address, bytes, change);
    return error;
}

static hipError_t share(struct backend_device *device, void *address, size_t bytes,
                        struct memory_ticket *ticket) {
    (void)device;
    space_mark_written(space_offset(address), bytes);
    return cpu_ticket_make(space.file, space_offset(address), ticket);
}

static void detach(struct backend_device *device, void *address, size_t bytes) {
    uint64_t lead = space_offset(address) % PAGE_BYTES;
    space_restore(space_offset(address) - lead, align_up(lead + bytes, PAGE_BYTES));
    unreserve(device, address, bytes);
}

static hipError_t attach(struct backend_device *device, const struct memory_ticket *ticket,
                         size_t bytes, void **address) {
    size_t lead = cpu_ticket_lead(ticket);
    void *page = NULL;
    hipError_t error = reserve(device, lead + bytes, 0, NULL, &page);
    if (error != hipSuccess) return error;
    *address = (char *)page + lead;
    error = cpu_ticket_map(ticket, bytes, page, PROT_NONE);
    if (error == hipSuccess)
        error = cpu_ticket_map(ticket, bytes, space.open_view + space_offset(page),
                               PROT_READ | PROT_WRITE);
    if (error == hipSuccess)
        space_mark_written(space_offset(*address), bytes);
    else
        detach(device, *address, bytes);
    return error;
}

const struct mapping_ops check_mapping = {grain,       reserve,     unreserve, create,     destroy,
                                          export_file, import_file, map,       set_access, unmap,
                                          share,       attach,      detach};
