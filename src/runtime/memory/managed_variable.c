#include "runtime/memory/managed_variable.h"

#include "base/memory.h"

#include <string.h>
#include <unistd.h>

void *managed_variable_create(const void *initial, size_t bytes, size_t alignment) {
    /* Pinning takes whole pages, which two variables must not share. */
    size_t page = (size_t)getpagesize();
    if (alignment < page) alignment = page;
    size_t padded = align_up(bytes + 1, alignment);
    char *storage = aligned_alloc(alignment, padded);
    if (!storage) return NULL;
    memset(storage, 0, padded);
    if (initial) memcpy(storage, initial, bytes);
    struct allocation entry = {storage, bytes ? bytes : 1, MEMORY_MANAGED,
                               .origin = ORIGIN_VARIABLE};
    if (allocation_add(&entry) == hipSuccess) return storage;
    free(storage);
    return NULL;
}

static hipError_t unpin_if_of(struct allocation *allocation, void *device) {
    const struct device *provider = allocation->provider;
    if (!provider || provider != device) return hipSuccess;
    if (provider->inner->ops->pinning)
        BACKEND_CALL(provider->inner, pinning->unpin, allocation->base);
    allocation->device = allocation->provider = NULL;
    return hipSuccess;
}

void managed_variable_destroy(void *storage) {
    struct allocation allocation;
    if (allocation_remove(storage, ORIGIN_VARIABLE, &allocation))
        unpin_if_of(&allocation, allocation.provider);
    free(storage);
}

static hipError_t pin(struct allocation *allocation, void *copy) {
    hipError_t status = hipSuccess;
    if (!allocation->provider) {
        struct device *provider = device_for_shared_memory(device_at(0));
        void *device_base = NULL;
        provider->active = true;
        if (provider->inner->ops->pinning)
            status = BACKEND_CALL(provider->inner, pinning->pin, allocation->base,
                                  allocation->bytes, &device_base);
        allocation->device_base = device_base;
        if (!status) allocation->device = allocation->provider = provider;
    }
    *(struct allocation *)copy = *allocation;
    return status;
}

hipError_t managed_variable_pin(const void *address, struct allocation *allocation) {
    return allocation_edit(address, pin, allocation);
}

void managed_variable_unpin(void *storage, struct device *device) {
    allocation_edit(storage, unpin_if_of, device);
}
