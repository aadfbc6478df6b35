/* The public calls that share memory, pools and events with other processes. */
#include "runtime/memory/interprocess.h"
#include "runtime/api/result.h"
#include "runtime/core/event.h"
#include "runtime/core/shared_event.h"
#include "runtime/core/status.h"
#include "runtime/memory/pool.h"

#include <string.h>

_Static_assert(sizeof(struct export_name) <= HIP_IPC_HANDLE_SIZE, "a handle holds a name");

/* Libraries compare handles to find memory that they have opened before, so the rest is zeros. */
static hipError_t export_to(void *handle, const void *address, bool from_pool) {
    struct export_name name;
    hipError_t status = handle ? memory_export(address, from_pool, &name) : hipErrorInvalidValue;
    if (!status) memcpy(memset(handle, 0, HIP_IPC_HANDLE_SIZE), &name, sizeof name);
    return status;
}

static hipError_t import_from(const void *handle, const struct pool *pool, void **address) {
    if (!handle || !address) return hipErrorInvalidValue;
    struct export_name name;
    memcpy(&name, handle, sizeof name);
    return memory_import(&name, pool, address);
}

hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *shared, void *address) {
    return api_result(export_to(shared, address, false));
}

hipError_t hipIpcOpenMemHandle(void **address, hipIpcMemHandle_t shared, unsigned flags) {
    return api_result(flags == hipIpcMemLazyEnablePeerAccess ? import_from(&shared, NULL, address)
                                                             : hipErrorInvalidValue);
}

hipError_t hipIpcCloseMemHandle(void *address) { return api_result(import_close(address)); }

hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *shared, hipEvent_t event) {
    SCOPED struct event *found = NULL;
    hipError_t status = shared && event ? event_acquire(event, &found) : hipErrorInvalidValue;
    if (!status && !found->shared) status = hipErrorInvalidConfiguration;
    return api_result(status ? status : shared_event_export(found->shared, shared));
}

hipError_t hipIpcOpenEventHandle(hipEvent_t *event, hipIpcEventHandle_t shared) {
    return api_result(event ? event_open(event, &shared) : hipErrorInvalidValue);
}

static bool is_descriptor(const void *shared, hipMemAllocationHandleType type, unsigned flags) {
    return shared && type == hipMemHandleTypePosixFileDescriptor && !flags;
}

hipError_t hipMemPoolExportToShareableHandle(void *shared, hipMemPool_t pool,
                                             hipMemAllocationHandleType type, unsigned flags) {
    SCOPED struct pool *found = NULL;
    hipError_t status =
        is_descriptor(shared, type, flags) ? pool_acquire(pool, &found) : hipErrorInvalidValue;
    return api_result(status ? status : pool_export(found, shared));
}

hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t *pool, void *shared,
                                               hipMemAllocationHandleType type, unsigned flags) {
    return api_result(pool && is_descriptor(shared, type, flags)
                          ? pool_import((int)(intptr_t)shared, pool)
                          : hipErrorInvalidValue);
}

hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData *shared, void *address) {
    return api_result(export_to(shared, address, true));
}

hipError_t hipMemPoolImportPointer(void **address, hipMemPool_t pool,
                                   hipMemPoolPtrExportData *shared) {
    SCOPED struct pool *found = NULL;
    hipError_t status = pool_acquire(pool, &found);
    return api_result(status ? status : import_from(shared, found, address));
}
