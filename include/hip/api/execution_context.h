/* Groups of streams with a share of a device. The only share that anyhip has is the whole. */
#ifndef ANYHIP_API_EXECUTION_CONTEXT_H
#define ANYHIP_API_EXECUTION_CONTEXT_H

#include "error.h"

typedef struct ihipExecutionCtx_t *hipExecutionCtx_t;
typedef struct ihipDevResourceDesc_t *hipDevResourceDesc_t;

typedef enum hipDevResourceType {
    hipDevResourceTypeInvalid = 0,
    hipDevResourceTypeSm = 1,
    hipDevResourceTypeWorkqueueConfig = 1000,
    hipDevResourceTypeWorkqueue = 10000
} hipDevResourceType;

typedef enum hipDevSmResourceGroup_flags {
    hipDevSmResourceGroupDefault,
    hipDevSmResourceGroupBackfill
} hipDevSmResourceGroup_flags;

typedef enum hipDevSmResourceSplitByCount_flags {
    hipDevSmResourceSplitIgnoreSmCoscheduling = 1,
    hipDevSmResourceSplitMaxPotentialClusterSize = 2
} hipDevSmResourceSplitByCount_flags;

typedef enum hipDevWorkqueueConfigScope {
    hipDevWorkqueueConfigScopeDeviceCtx,
    hipDevWorkqueueConfigScopeGreenCtxBalanced
} hipDevWorkqueueConfigScope;

typedef struct hipDevSmResource {
    unsigned smCount, minSmPartitionSize, smCoscheduledAlignment, flags;
} hipDevSmResource;

typedef struct hipDevWorkqueueConfigResource {
    int device;
    unsigned wqConcurrencyLimit;
    hipDevWorkqueueConfigScope sharingScope;
} hipDevWorkqueueConfigResource;

typedef struct hipDevWorkqueueResource {
    unsigned char reserved[40];
} hipDevWorkqueueResource;

typedef struct hipDevResource_st {
    hipDevResourceType type;
    unsigned char _internal_padding[92];
    __extension__ union {
        hipDevSmResource sm;
        hipDevWorkqueueConfigResource wqConfig;
        hipDevWorkqueueResource wq;
    };
    struct hipDevResource_st *nextResource;
} hipDevResource;

typedef struct hipDevSmResourceGroupParams_st {
    unsigned smCount, coscheduledSmCount, preferredCoscheduledSmCount, flags, reserved[12];
} hipDevSmResourceGroupParams;

ANYHIP_BEGIN_API

hipError_t hipDeviceGetDevResource(hipDevice_t device, hipDevResource *resource,
                                   hipDevResourceType type);
hipError_t hipStreamGetDevResource(hipStream_t stream, hipDevResource *resource,
                                   hipDevResourceType type);
hipError_t hipDevSmResourceSplitByCount(hipDevResource *groups, unsigned *group_count,
                                        const hipDevResource *whole, hipDevResource *remainder,
                                        unsigned flags, unsigned least_size);
hipError_t hipDevSmResourceSplit(hipDevResource *groups, unsigned group_count,
                                 const hipDevResource *whole, hipDevResource *remainder,
                                 unsigned flags, hipDevSmResourceGroupParams *wishes);
hipError_t hipDevResourceGenerateDesc(hipDevResourceDesc_t *descriptor, hipDevResource *resources,
                                      unsigned count);

hipError_t hipGreenCtxCreate(hipExecutionCtx_t *context, hipDevResourceDesc_t descriptor,
                             int device, unsigned flags);
hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t *context, int device);
hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t context);
hipError_t hipExecutionCtxStreamCreate(hipStream_t *stream, hipExecutionCtx_t context,
                                       unsigned flags, int priority);
hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t context, hipDevResource *resource,
                                         hipDevResourceType type);
hipError_t hipExecutionCtxGetDevice(int *device, hipExecutionCtx_t context);
hipError_t hipExecutionCtxGetId(hipExecutionCtx_t context, unsigned long long *id);
hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t context, hipEvent_t event);
hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t context, hipEvent_t event);
hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t context);

ANYHIP_END_API

#endif
