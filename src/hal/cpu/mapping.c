#include "hal/cpu/mapping.h"

#include "base/memory.h"
#include "base/shared_file.h"
#include "hal/cpu/allocator.h"
#include "hal/cpu/arch.h"
#include "hal/cpu/device.h"
#include "hal/cpu/escape.h"
#include "hal/cpu/machine.h"
#include "hal/cpu/sharing.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define PINNED_MEMORY_FILE "pinned"

/* A GPU's reservations start at such a multiple, and programs have come to expect that. */
enum { LEAST_ALIGNMENT = 2 << 20 };

struct file_memory {
    int file;
    size_t charged; /* what counts against the device */
};

static size_t grain(struct backend_device *device) {
    (void)device;
    return CPU_PAGE_BYTES;
}

static char *map_nothing(void *address, size_t bytes, int protection, int flags) {
    char *start = mmap(address, bytes, protection,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

static char *reserve_aligned(size_t bytes, size_t alignment) {
    char *raw = map_nothing(NULL, bytes + alignment, PROT_NONE, 0);
    if (!raw) return NULL;
    size_t before = align_up((uintptr_t)raw, alignment) - (uintptr_t)raw;
    if (before) munmap(raw, before);
    munmap(raw + before + bytes, alignment - before);
    return raw + before;
}

static hipError_t reserve(struct backend_device *device, size_t bytes, size_t alignment,
                          void *wanted, void **address) {
    (void)device;
    bool is_aligned = wanted && (!alignment || (uintptr_t)wanted % alignment == 0);
    char *start = is_aligned ? map_nothing(wanted, bytes, PROT_NONE, 0) : NULL;
    if (start && start != wanted) munmap(start, bytes);
    if (!start || start != wanted)
        start = reserve_aligned(bytes, alignment > LEAST_ALIGNMENT ? alignment : LEAST_ALIGNMENT);
    *address = start;
    return start ? hipSuccess : hipErrorOutOfMemory;
}

static void unreserve(struct backend_device *device, void *address, size_t bytes) {
    (void)device;
    munmap(address, bytes);
}

static void destroy(struct backend_device *device, struct backend_memory *handle) {
    struct file_memory *memory = (struct file_memory *)handle;
    if (memory->file >= 0) close(memory->file);
    ((struct cpu_device *)device)->allocated_bytes -= memory->charged;
    free(memory);
}

static hipError_t create(struct backend_device *device, struct memory_description description,
                         struct backend_memory **result) {
    size_t total = cpu_machine()->memory_bytes;
    struct file_memory *memory = description.bytes <= total ? malloc(sizeof *memory) : NULL;
    if (!memory) return hipErrorOutOfMemory;
    bool on_device = description.kind == MEMORY_DEVICE;
    *memory = (struct file_memory){
        shared_file_create(on_device ? CPU_MEMORY_FILE : PINNED_MEMORY_FILE, description.bytes),
        on_device ? description.bytes : 0};
    size_t used = ((struct cpu_device *)device)->allocated_bytes += memory->charged;
    if (memory->file < 0 || used > total) {
        destroy(device, (struct backend_memory *)memory);
        return hipErrorOutOfMemory;
    }
    *result = (struct backend_memory *)memory;
    return hipSuccess;
}

static hipError_t export_file(struct backend_device *device, struct backend_memory *memory,
                              int *descriptor) {
    (void)device;
    *descriptor = shared_file_reopen(((struct file_memory *)memory)->file);
    return *descriptor >= 0 ? hipSuccess : hipErrorOutOfMemory;
}

static hipError_t import_file(struct backend_device *device, int descriptor,
                              struct memory_description *description,
                              struct backend_memory **result) {
    struct shared_file_place place;
    struct stat status;
    bool on_device = shared_file_locate(descriptor, CPU_MEMORY_FILE, &place);
    if ((!on_device && !shared_file_locate(descriptor, PINNED_MEMORY_FILE, &place)) ||
        fstat(descriptor, &status) != 0)
        return hipErrorInvalidValue;
    struct file_memory *memory = malloc(sizeof *memory);
    if (!memory) return hipErrorOutOfMemory;
    *memory = (struct file_memory){.file = shared_file_reopen(descriptor)};
    if (memory->file < 0) {
        destroy(device, (struct backend_memory *)memory);
        return hipErrorOutOfMemory;
    }
    *description = (struct memory_description){on_device ? MEMORY_DEVICE : MEMORY_PINNED,
                                               (size_t)status.st_size, .exportable = true};
    *result = (struct backend_memory *)memory;
    return hipSuccess;
}

static hipError_t map(struct backend_device *device, void *address, size_t bytes,
                      struct backend_memory *memory) {
    (void)device;
    int file = ((struct file_memory *)memory)->file;
    if (mmap(address, bytes, PROT_NONE, MAP_SHARED | MAP_FIXED, file, 0) == MAP_FAILED)
        return hipErrorOutOfMemory;
    (void)madvise(address, bytes, MADV_HUGEPAGE);
    return hipSuccess;
}

/* The host and all CPU devices have the same page tables. */
static hipError_t set_access(struct backend_device *device, void *address, size_t bytes,
                             struct access_change change) {
    (void)device;
    int protection = change.widest ? PROT_READ : PROT_NONE;
    if (change.widest == hipMemAccessFlagsProtReadWrite) protection |= PROT_WRITE;
    return mprotect(address, bytes, protection) == 0 ? hipSuccess : hipErrorOutOfMemory;
}

static void unmap(struct backend_device *device, void *address, size_t bytes) {
    (void)device;
    (void)map_nothing(address, bytes, PROT_NONE, MAP_FIXED);
}

static hipError_t share(struct backend_device *device, void *address, size_t bytes,
                        struct memory_ticket *ticket) {
    (void)device;
    cpu_fault_watch_signals();
    return cpu_share(cpu_pages_around(address, bytes), address, ticket);
}

static void detach(struct backend_device *device, void *address, size_t bytes) {
    (void)device;
    size_t lead = (uintptr_t)address % CPU_PAGE_BYTES;
    munmap((char *)address - lead - CPU_MARGIN_BYTES,
           lead + bytes + ((size_t)2 * CPU_MARGIN_BYTES));
}

static hipError_t attach(struct backend_device *device, const struct memory_ticket *ticket,
                         size_t bytes, void **address) {
    size_t lead = cpu_ticket_lead(ticket);
    char *start =
        map_nothing(NULL, lead + bytes + ((size_t)2 * CPU_MARGIN_BYTES), PROT_READ | PROT_WRITE, 0);
    if (!start) return hipErrorOutOfMemory;
    *address = start + CPU_MARGIN_BYTES + lead;
    hipError_t status =
        cpu_ticket_map(ticket, bytes, start + CPU_MARGIN_BYTES, PROT_READ | PROT_WRITE);
    if (status) detach(device, *address, bytes);
    return status;
}

const struct mapping_ops cpu_mapping = {grain,       reserve,     unreserve, create,     destroy,
                                        export_file, import_file, map,       set_access, unmap,
                                        share,       attach,      detach};
