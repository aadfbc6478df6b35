/* A libcuda.so.1 with one GPU whose memory is the host's, and that does all work at once. It keeps
 * the real driver's rules about contexts and about which calls wait for an idle GPU.
 *
 * It runs no code, but acts on the names of the kernels in answer.hip: a "waiter" keeps its stream
 * busy until the flag that it is given is set, a "releaser" sets that flag, and a "faulter" faults.
 */
#include "nvidia/simulated_driver.h"

#include "base/memory.h"
#include "contract/ptx_abi.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct simulation simulation;

struct cu_context_handle {
    _Atomic(atomic_int *) awaited; /* by its last waiter */
};

struct cu_stream_handle {
    _Atomic(atomic_int *) awaited;
};

struct cu_event_handle {
    _Atomic(atomic_int *) awaited;
};

struct cu_module_handle {
    char *ptx;
    char variable[64]; /* serves as every one */
};

static struct cu_context_handle primary;
static _Thread_local cu_context current;

/* The C library's own entries, which harness/starvation.c does not make fail. */
void *__libc_calloc(size_t count, size_t size);
void __libc_free(void *block);

static void *create(size_t bytes) {
    simulation.objects++;
    return __libc_calloc(1, bytes);
}

static void destroy(void *object) {
    if (object) simulation.objects--;
    __libc_free(object);
}

static bool is_pending(const atomic_int *flag) { return flag && *flag == 0; }

static int health(void) {
    if (!current) return DRIVER_INVALID_CONTEXT;
    return simulation.faulted ? DRIVER_ILLEGAL_ADDRESS : DRIVER_OK;
}

static int wait_for_idle(cu_context context) {
    if (context && is_pending(context->awaited)) simulation.hangs++;
    return health();
}

static int wait_for(const atomic_int *flag, bool block) {
    while (block && is_pending(flag) && health() == DRIVER_OK) usleep(100);
    return health() == DRIVER_OK && is_pending(flag) ? DRIVER_NOT_READY : health();
}

#define UNUSED __attribute__((unused))
#define GIVE(place, value) (*(place) = (value), DRIVER_OK)

/* ---- The device and its contexts */

int cuInit(UNUSED unsigned flags) { return DRIVER_OK; }
int cuDriverGetVersion(int *version) { return GIVE(version, DRIVER_OLDEST_VERSION); }
int cuGetErrorString(UNUSED int status, const char **text) { return GIVE(text, "simulated error"); }
int cuDeviceGetCount(int *count) { return GIVE(count, 1); }
int cuDeviceGet(int *device, int ordinal) { return GIVE(device, ordinal); }
int cuDeviceGetName(char *name, UNUSED int size, UNUSED int device) { return GIVE(name, '\0'); }
int cuDeviceGetUuid_v2(char *uuid, UNUSED int device) { return GIVE(uuid, 1); }
int cuDeviceTotalMem_v2(size_t *bytes, UNUSED int device) { return GIVE(bytes, 1 << 30); }

/* Like a GPU under WSL 2, it lacks concurrent access to managed memory. */
int cuDeviceGetAttribute(int *value, int attribute, UNUSED int device) {
    switch (attribute) {
    case DRIVER_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: return GIVE(value, 9);
    case DRIVER_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
    case DRIVER_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: return GIVE(value, 0);
    default: return GIVE(value, 1024);
    }
}

int cuDevicePrimaryCtxRetain(cu_context *context, UNUSED int device) {
    simulation.retentions++;
    return GIVE(context, &primary);
}
int cuDevicePrimaryCtxRelease_v2(UNUSED int device) { return DRIVER_OK; }
int cuCtxGetCurrent(cu_context *context) { return GIVE(context, current); }
int cuCtxSetCurrent(cu_context context) { return GIVE(&current, context); }

static _Thread_local cu_context pushed_over;

int cuCtxCreate_v2(cu_context *context, UNUSED unsigned flags, UNUSED int device) {
    simulation.contexts++;
    pushed_over = current;
    current = create(sizeof *current);
    return GIVE(context, current);
}

int cuCtxPopCurrent_v2(cu_context *context) {
    *context = current;
    return GIVE(&current, pushed_over);
}

int cuCtxDestroy_v2(cu_context context) {
    simulation.contexts--;
    destroy(context);
    return wait_for_idle(&primary);
}

int cuCtxGetLimit(size_t *value, UNUSED int limit) { return GIVE(value, 0); }
int cuCtxSetLimit(UNUSED int limit, UNUSED size_t value) { return wait_for_idle(current); }
int cuCtxGetStreamPriorityRange(int *least, int *greatest) { return GIVE(least, *greatest = 0); }

/* ---- Memory */

static struct block {
    char *base;
    size_t bytes;
    int type;
} allocations[256];
static pthread_mutex_t allocations_lock = PTHREAD_MUTEX_INITIALIZER;

static int allocate(void **address, size_t bytes, int type) {
    if (health() != DRIVER_OK) return health();
    int status = DRIVER_OUT_OF_MEMORY;
    pthread_mutex_lock(&allocations_lock);
    for (size_t i = 0; i < COUNT_OF(allocations) && status != DRIVER_OK; i++) {
        if (allocations[i].base) continue;
        allocations[i] = (struct block){create(bytes), bytes, type};
        status = GIVE(address, allocations[i].base);
    }
    pthread_mutex_unlock(&allocations_lock);
    return status;
}

static struct block find_block(const void *address, bool remove) {
    struct block found = {0};
    pthread_mutex_lock(&allocations_lock);
    for (size_t i = 0; i < COUNT_OF(allocations); i++) {
        if ((uintptr_t)address - (uintptr_t)allocations[i].base >= allocations[i].bytes) continue;
        found = allocations[i];
        if (remove) allocations[i] = (struct block){0};
    }
    pthread_mutex_unlock(&allocations_lock);
    return found;
}

int cuMemAlloc_v2(void **address, size_t bytes) {
    return allocate(address, bytes, DRIVER_MEMORYTYPE_DEVICE);
}

int cuMemHostAlloc(void **address, size_t bytes, UNUSED unsigned flags) {
    return allocate(address, bytes, DRIVER_MEMORYTYPE_HOST);
}

int cuMemAllocManaged(void **address, size_t bytes, UNUSED unsigned flags) {
    simulation.managed_allocations++;
    return allocate(address, bytes, DRIVER_MEMORYTYPE_DEVICE);
}

int cuMemFree_v2(void *address) {
    if (primary.awaited == address && !is_pending(address)) primary.awaited = NULL;
    destroy(find_block(address, true).base);
    return wait_for_idle(&primary);
}

int cuMemFreeHost(void *address) { return cuMemFree_v2(address); }

int cuMemHostRegister_v2(UNUSED void *address, UNUSED size_t bytes, UNUSED unsigned flags) {
    return health();
}

int cuMemHostUnregister(UNUSED void *address) { return health(); }

int cuMemHostGetDevicePointer_v2(void **device_address, void *address, UNUSED unsigned flags) {
    return GIVE(device_address, address);
}

int cuPointerGetAttributes(unsigned count, const int *attributes, void **values,
                           const void *address) {
    const struct block block = find_block(address, false);
    for (unsigned i = 0; i < count; i++) {
        switch (attributes[i]) {
        case DRIVER_POINTER_ATTRIBUTE_MEMORY_TYPE: *(int *)values[i] = block.type; break;
        case DRIVER_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(char **)values[i] = block.base; break;
        case DRIVER_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t *)values[i] = block.bytes; break;
        default: *(int *)values[i] = 0;
        }
    }
    return DRIVER_OK;
}

int cuMemcpyAsync(void *to, const void *from, size_t bytes, UNUSED cu_stream stream) {
    memcpy(to, from, bytes);
    return health();
}

int cuMemsetD8Async(void *to, uint8_t value, size_t count, UNUSED cu_stream stream) {
    memset(to, value, count);
    return health();
}

/* ---- Streams and events */

int cuStreamCreateWithPriority(cu_stream *stream, UNUSED unsigned flags, UNUSED int priority) {
    return GIVE(stream, create(sizeof **stream));
}

int cuStreamDestroy_v2(cu_stream stream) {
    destroy(stream);
    return DRIVER_OK;
}

int cuStreamQuery(cu_stream stream) { return wait_for(stream->awaited, false); }
int cuStreamSynchronize(cu_stream stream) { return wait_for(stream->awaited, true); }

int cuStreamWaitEvent(cu_stream stream, cu_event event, UNUSED unsigned flags) {
    if (is_pending(event->awaited)) stream->awaited = event->awaited;
    return DRIVER_OK;
}

int cuEventCreate(cu_event *event, UNUSED unsigned flags) {
    return GIVE(event, create(sizeof **event));
}

int cuEventDestroy_v2(cu_event event) {
    destroy(event);
    return DRIVER_OK;
}

int cuEventRecord(cu_event event, cu_stream stream) {
    event->awaited = stream->awaited;
    return DRIVER_OK;
}

int cuEventQuery(cu_event event) { return wait_for(event->awaited, false); }
int cuEventSynchronize(cu_event event) { return wait_for(event->awaited, true); }

/* ---- Code. A function is its name in the module's text. */

int cuModuleLoadDataEx(cu_module *module, const void *text, UNUSED unsigned option_count,
                       UNUSED int *options, UNUSED void **values) {
    *module = create(sizeof **module);
    (*module)->ptx = memcpy(create(strlen(text) + 1), text, strlen(text));
    return wait_for_idle(current);
}

int cuModuleUnload(cu_module module) {
    destroy(module->ptx);
    destroy(module);
    return wait_for_idle(current);
}

int cuModuleGetFunction(cu_function *function, cu_module module, const char *name) {
    *function = (cu_function)strstr(module->ptx, name);
    return *function ? DRIVER_OK : DRIVER_NOT_FOUND;
}

int cuModuleGetGlobal_v2(void **address, UNUSED size_t *bytes, cu_module module, const char *name) {
    return strstr(module->ptx, name) ? GIVE(address, module->variable) : DRIVER_NOT_FOUND;
}

int cuFuncGetAttribute(int *value, int attribute, UNUSED cu_function function) {
    return GIVE(value, attribute == DRIVER_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES ? 0 : 1024);
}

int cuFuncSetAttribute(UNUSED cu_function function, UNUSED int attribute, UNUSED int value) {
    return DRIVER_OK;
}

static bool is_named(cu_function function, const char *name) {
    return strncmp((const char *)function, name, strlen(name)) == 0;
}

int cuLaunchKernel(cu_function function, UNUSED unsigned grid_x, UNUSED unsigned grid_y,
                   UNUSED unsigned grid_z, UNUSED unsigned block_x, UNUSED unsigned block_y,
                   UNUSED unsigned block_z, UNUSED unsigned shared_bytes, cu_stream stream,
                   void **parameters, UNUSED void **extra) {
    if (!current) return DRIVER_INVALID_CONTEXT;
    if (is_named(function, PTX_REFRESH_SYMBOL)) {
        simulation.refreshes++;
        return DRIVER_OK;
    }
    if (simulation.faulted || is_pending(stream->awaited)) return DRIVER_OK; /* never starts */
    atomic_int *flag = *(atomic_int **)parameters[0];
    uint64_t *mark = *(uint64_t **)parameters[1];
    if (mark) *mark = *(uint64_t *)parameters[2];
    if (is_named(function, "$waiter")) current->awaited = stream->awaited = flag;
    if (is_named(function, "$releaser")) *flag = 1;
    if (is_named(function, "$faulter")) simulation.faulted = true;
    return DRIVER_OK;
}

int cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, UNUSED cu_function function,
                                                UNUSED int block_threads,
                                                UNUSED size_t shared_bytes) {
    return GIVE(blocks, 1);
}
