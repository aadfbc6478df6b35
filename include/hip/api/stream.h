/* Streams, events and host functions. */
#ifndef ANYHIP_API_STREAM_H
#define ANYHIP_API_STREAM_H

#include "error.h"
#include "launch_attributes.h"

/* The null stream, even where a null handle means the calling thread's own. */
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

#define hipStreamDefault 0
#define hipStreamNonBlocking 1

#define hipEventDefault 0
#define hipEventBlockingSync 1
#define hipEventDisableTiming 2
#define hipEventInterprocess 4
#define hipEventDisableSystemFence 0x20000000
#define hipEventReleaseToDevice 0x40000000
#define hipEventReleaseToSystem 0x80000000

#define hipEventRecordDefault 0
#define hipEventRecordExternal 1
#define hipEventWaitDefault 0
#define hipEventWaitExternal 1

#define hipStreamWriteValueDefault 0
#define hipExtStreamWriteValueIncrement 0x1000
#define hipExtStreamWriteValueDecrement 0x1001

#define hipStreamWaitValueGte 0
#define hipStreamWaitValueEq 1
#define hipStreamWaitValueAnd 2
#define hipStreamWaitValueNor 3

typedef void (*hipStreamCallback_t)(hipStream_t stream, hipError_t status, void *argument);

typedef enum hipStreamBatchMemOpType {
    hipStreamMemOpWaitValue32 = 1,
    hipStreamMemOpWriteValue32,
    hipStreamMemOpFlushRemoteWrites,
    hipStreamMemOpWaitValue64,
    hipStreamMemOpWriteValue64,
    hipStreamMemOpBarrier
} hipStreamBatchMemOpType;

typedef union hipStreamBatchMemOpParams_union {
    hipStreamBatchMemOpType operation;
    struct hipStreamMemOpValueParams_t {
        hipStreamBatchMemOpType operation;
        hipDeviceptr_t address;
        __extension__ union {
            uint32_t value;
            uint64_t value64;
        };
        unsigned flags;
        hipDeviceptr_t alias;
    } waitValue, writeValue;
    struct hipStreamMemOpFenceParams_t {
        hipStreamBatchMemOpType operation;
        unsigned flags;
    } flushRemoteWrites, memoryBarrier;
    uint64_t pad[6];
} hipStreamBatchMemOpParams;

ANYHIP_BEGIN_API

/* Unless made with hipStreamNonBlocking, a stream takes turns with its device's null stream. */
hipError_t hipStreamCreate(hipStream_t *stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority);
hipError_t hipExtStreamCreateWithCUMask(hipStream_t *stream, uint32_t words, const uint32_t *mask);
hipError_t hipStreamDestroy(hipStream_t stream);

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t *device);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags);
hipError_t hipStreamGetId(hipStream_t stream, unsigned long long *id);
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority);
hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                 hipStreamAttrValue *value);
hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                 const hipStreamAttrValue *value);
hipError_t hipStreamCopyAttributes(hipStream_t to, hipStream_t from);
hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t words, uint32_t *mask);
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest);
int hipGetStreamDeviceId(hipStream_t stream);

hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                              unsigned flags ANYHIP_DEFAULT(0));

/* The function runs on a thread of the runtime, and must not call HIP. */
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *argument);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function, void *argument,
                                unsigned flags);

hipError_t hipStreamWaitValue32(hipStream_t stream, void *address, uint32_t value, unsigned flags,
                                uint32_t mask ANYHIP_DEFAULT(UINT32_MAX));
hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned flags,
                                uint64_t mask ANYHIP_DEFAULT(UINT64_MAX));
hipError_t hipStreamWriteValue32(hipStream_t stream, void *address, uint32_t value, unsigned flags);
hipError_t hipStreamWriteValue64(hipStream_t stream, void *address, uint64_t value, unsigned flags);
hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                               hipStreamBatchMemOpParams *operations, unsigned flags);

hipError_t hipEventCreate(hipEvent_t *event);
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream ANYHIP_DEFAULT(nullptr),
                                   unsigned flags ANYHIP_DEFAULT(0));
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop);

ANYHIP_END_API

#endif
