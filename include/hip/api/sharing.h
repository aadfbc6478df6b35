/* Sharing memory and events with other processes and with graphics APIs. */
#ifndef ANYHIP_API_SHARING_H
#define ANYHIP_API_SHARING_H

#include "memory_pool.h"

#define HIP_IPC_HANDLE_SIZE 64
#define hipIpcMemLazyEnablePeerAccess 1
#define hipExternalMemoryDedicated 1

typedef struct hipIpcMemHandle_st {
    char reserved[HIP_IPC_HANDLE_SIZE];
} hipIpcMemHandle_t;

typedef struct hipIpcEventHandle_st {
    char reserved[HIP_IPC_HANDLE_SIZE];
} hipIpcEventHandle_t;

typedef struct hipMemPoolPtrExportData {
    unsigned char reserved[HIP_IPC_HANDLE_SIZE];
} hipMemPoolPtrExportData;

typedef void *hipExternalMemory_t;
typedef void *hipExternalSemaphore_t;
typedef struct _hipGraphicsResource hipGraphicsResource, *hipGraphicsResource_t;
typedef struct hipExternalMemoryMipmappedArrayDesc_st hipExternalMemoryMipmappedArrayDesc;
struct hipMipmappedArray;

typedef enum hipExternalMemoryHandleType_enum {
    hipExternalMemoryHandleTypeOpaqueFd = 1,
    hipExternalMemoryHandleTypeOpaqueWin32,
    hipExternalMemoryHandleTypeOpaqueWin32Kmt,
    hipExternalMemoryHandleTypeD3D12Heap,
    hipExternalMemoryHandleTypeD3D12Resource,
    hipExternalMemoryHandleTypeD3D11Resource,
    hipExternalMemoryHandleTypeD3D11ResourceKmt,
    hipExternalMemoryHandleTypeNvSciBuf
} hipExternalMemoryHandleType;

typedef enum hipExternalSemaphoreHandleType_enum {
    hipExternalSemaphoreHandleTypeOpaqueFd = 1,
    hipExternalSemaphoreHandleTypeOpaqueWin32,
    hipExternalSemaphoreHandleTypeOpaqueWin32Kmt,
    hipExternalSemaphoreHandleTypeD3D12Fence,
    hipExternalSemaphoreHandleTypeD3D11Fence,
    hipExternalSemaphoreHandleTypeNvSciSync,
    hipExternalSemaphoreHandleTypeKeyedMutex,
    hipExternalSemaphoreHandleTypeKeyedMutexKmt,
    hipExternalSemaphoreHandleTypeTimelineSemaphoreFd,
    hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
} hipExternalSemaphoreHandleType;

typedef enum hipGraphicsRegisterFlags {
    hipGraphicsRegisterFlagsNone = 0,
    hipGraphicsRegisterFlagsReadOnly = 1,
    hipGraphicsRegisterFlagsWriteDiscard = 2,
    hipGraphicsRegisterFlagsSurfaceLoadStore = 4,
    hipGraphicsRegisterFlagsTextureGather = 8
} hipGraphicsRegisterFlags;

union anyhip_external_handle {
    int fd;
    struct {
        void *handle;
        const void *name;
    } win32;
    const void *nvSciBufObject, *NvSciSyncObj;
};

typedef struct hipExternalMemoryHandleDesc_st {
    hipExternalMemoryHandleType type;
    union anyhip_external_handle handle;
    unsigned long long size;
    unsigned flags, reserved[16];
} hipExternalMemoryHandleDesc;

typedef struct hipExternalMemoryBufferDesc_st {
    unsigned long long offset, size;
    unsigned flags, reserved[16];
} hipExternalMemoryBufferDesc;

typedef struct hipExternalSemaphoreHandleDesc_st {
    hipExternalSemaphoreHandleType type;
    union anyhip_external_handle handle;
    unsigned flags, reserved[16];
} hipExternalSemaphoreHandleDesc;

struct anyhip_semaphore_values {
    struct {
        unsigned long long value;
    } fence;
    union {
        void *fence;
        unsigned long long reserved;
    } nvSciSync;
    struct {
        unsigned long long key;
        unsigned timeoutMs; /* of a wait */
    } keyedMutex;
    unsigned reserved[10];
};

typedef struct hipExternalSemaphoreSignalParams_st {
    struct anyhip_semaphore_values params;
    unsigned flags, reserved[16];
} hipExternalSemaphoreSignalParams;

typedef struct hipExternalSemaphoreWaitParams_st {
    struct anyhip_semaphore_values params;
    unsigned flags, reserved[16];
} hipExternalSemaphoreWaitParams;

typedef struct hipExternalSemaphoreSignalNodeParams {
    hipExternalSemaphore_t *extSemArray;
    const hipExternalSemaphoreSignalParams *paramsArray;
    unsigned numExtSems;
} hipExternalSemaphoreSignalNodeParams;

typedef struct hipExternalSemaphoreWaitNodeParams {
    hipExternalSemaphore_t *extSemArray;
    const hipExternalSemaphoreWaitParams *paramsArray;
    unsigned numExtSems;
} hipExternalSemaphoreWaitNodeParams;

ANYHIP_BEGIN_API

hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *shared, void *address);
hipError_t hipIpcOpenMemHandle(void **address, hipIpcMemHandle_t shared, unsigned flags);
hipError_t hipIpcCloseMemHandle(void *address);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *shared, hipEvent_t event);
hipError_t hipIpcOpenEventHandle(hipEvent_t *event, hipIpcEventHandle_t shared);

hipError_t hipMemPoolExportToShareableHandle(void *shared, hipMemPool_t pool,
                                             hipMemAllocationHandleType type, unsigned flags);
hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t *pool, void *shared,
                                               hipMemAllocationHandleType type, unsigned flags);
hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData *shared, void *address);
hipError_t hipMemPoolImportPointer(void **address, hipMemPool_t pool,
                                   hipMemPoolPtrExportData *shared);

/* All that follows is declared so that programs build, and returns hipErrorNotSupported. */
hipError_t hipImportExternalMemory(hipExternalMemory_t *memory,
                                   const hipExternalMemoryHandleDesc *description);
hipError_t hipExternalMemoryGetMappedBuffer(void **address, hipExternalMemory_t memory,
                                            const hipExternalMemoryBufferDesc *description);
hipError_t
hipExternalMemoryGetMappedMipmappedArray(struct hipMipmappedArray **array,
                                         hipExternalMemory_t memory,
                                         const hipExternalMemoryMipmappedArrayDesc *description);
hipError_t hipDestroyExternalMemory(hipExternalMemory_t memory);

hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t *semaphore,
                                      const hipExternalSemaphoreHandleDesc *description);
hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t *semaphores,
                                            const hipExternalSemaphoreSignalParams *signals,
                                            unsigned count, hipStream_t stream);
hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t *semaphores,
                                          const hipExternalSemaphoreWaitParams *waits,
                                          unsigned count, hipStream_t stream);
hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t semaphore);

hipError_t hipGraphicsMapResources(int count, hipGraphicsResource_t *resources,
                                   hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipGraphicsUnmapResources(int count, hipGraphicsResource_t *resources,
                                     hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipGraphicsResourceGetMappedPointer(void **address, size_t *bytes,
                                               hipGraphicsResource_t resource);
hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t *array, hipGraphicsResource_t resource,
                                                unsigned index, unsigned level);
hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t resource);

ANYHIP_END_API

#endif
