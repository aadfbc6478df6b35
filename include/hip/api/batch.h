/* Many copies or hints in one call. Attributes and locations hold for runs of the items, and
 * `starts` has the first item of each run. */
#ifndef ANYHIP_API_BATCH_H
#define ANYHIP_API_BATCH_H

#include "copy.h"
#include "memory_pool.h"

typedef enum hipMemcpyFlags {
    hipMemcpyFlagDefault = 0,
    hipMemcpyFlagPreferOverlapWithCompute = 1,
    hipMemcpyFlagExtPreferCE = 0x100,
    /* These give hipErrorNotSupported. */
    hipMemcpyFlagExtOpSwap = 0x200,
    hipMemcpyFlagExtOpIndirectSrc = 0x400,
    hipMemcpyFlagExtOpIndirectDst = 0x800
} hipMemcpyFlags;

typedef enum hipMemcpySrcAccessOrder {
    hipMemcpySrcAccessOrderInvalid,
    hipMemcpySrcAccessOrderStream,
    hipMemcpySrcAccessOrderDuringApiCall, /* the call waits for such a copy */
    hipMemcpySrcAccessOrderAny,
    hipMemcpySrcAccessOrderMax = INT32_MAX
} hipMemcpySrcAccessOrder;

typedef struct hipMemcpyAttributes {
    hipMemcpySrcAccessOrder srcAccessOrder;
    hipMemLocation srcLocHint, dstLocHint;
    unsigned flags;
} hipMemcpyAttributes;

typedef enum hipMemcpy3DOperandType {
    hipMemcpyOperandTypePointer = 1,
    hipMemcpyOperandTypeArray = 2,
    hipMemcpyOperandTypeMax = INT32_MAX
} hipMemcpy3DOperandType;

typedef struct hipOffset3D {
    size_t x, y, z;
} hipOffset3D;

typedef struct hipMemcpy3DOperand {
    hipMemcpy3DOperandType type;
    union {
        struct {
            void *ptr;
            size_t rowLength, layerHeight; /* 0 for the extent's */
            hipMemLocation locHint;
        } ptr;
        struct {
            hipArray_t array;
            hipOffset3D offset;
        } array;
    } op;
} hipMemcpy3DOperand;

typedef struct hipMemcpy3DBatchOp {
    hipMemcpy3DOperand src, dst;
    hipExtent extent;
    hipMemcpySrcAccessOrder srcAccessOrder;
    unsigned flags;
} hipMemcpy3DBatchOp;

ANYHIP_BEGIN_API

/* `failed` may be null. It gets the index of the copy that was refused, or else SIZE_MAX. */
hipError_t hipMemcpyBatchAsync(void **to, void **from, size_t *bytes, size_t count,
                               hipMemcpyAttributes *attributes, size_t *starts,
                               size_t attribute_count, size_t *failed,
                               hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp *copies, size_t *failed,
                                 unsigned long long flags,
                                 hipStream_t stream ANYHIP_DEFAULT(nullptr));

hipError_t hipMemPrefetchBatchAsync(void **addresses, size_t *bytes, size_t count,
                                    hipMemLocation *locations, size_t *starts,
                                    size_t location_count, unsigned long long flags,
                                    hipStream_t stream);
/* A discard allows the contents to be lost. They stay. */
hipError_t hipMemDiscardBatchAsync(void **addresses, size_t *bytes, size_t count,
                                   unsigned long long flags, hipStream_t stream);
hipError_t hipDrvMemDiscardBatchAsync(hipDeviceptr_t *addresses, size_t *bytes, size_t count,
                                      unsigned long long flags, hipStream_t stream);
hipError_t hipMemDiscardAndPrefetchBatchAsync(void **addresses, size_t *bytes, size_t count,
                                              hipMemLocation *locations, size_t *starts,
                                              size_t location_count, unsigned long long flags,
                                              hipStream_t stream);
hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(hipDeviceptr_t *addresses, size_t *bytes,
                                                 size_t count, hipMemLocation *locations,
                                                 size_t *starts, size_t location_count,
                                                 unsigned long long flags, hipStream_t stream);

ANYHIP_END_API

#endif
