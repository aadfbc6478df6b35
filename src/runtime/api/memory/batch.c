/* The public calls that copy many ranges at once. */
#include "runtime/api/result.h"
#include "runtime/core/stream_handle.h"
#include "runtime/memory/batch_runs.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/texture/array.h"
#include "runtime/texture/array_copy.h"

struct batch_item {
    struct transfer transfer;
    hipMemcpySrcAccessOrder order;
    unsigned flags;
};

typedef struct batch_item batch_reader(const void *batch, size_t index);

static hipError_t check_item(struct batch_item item, struct device *device) {
    const unsigned hints = hipMemcpyFlagPreferOverlapWithCompute | hipMemcpyFlagExtPreferCE;
    const unsigned of_amd_engines =
        hipMemcpyFlagExtOpSwap | hipMemcpyFlagExtOpIndirectSrc | hipMemcpyFlagExtOpIndirectDst;
    if (!item.order || item.order > hipMemcpySrcAccessOrderAny ||
        item.flags & ~(hints | of_amd_engines))
        return hipErrorInvalidValue;
    if (item.flags & of_amd_engines) return hipErrorNotSupported;
    if (item.transfer.status || transfer_is_empty(&item.transfer)) return item.transfer.status;
    return transfer_prepare(&item.transfer, device, TRANSFER_ASYNCHRONOUS, &(struct work){0});
}

static hipError_t submit_item(struct batch_item item, hipStream_t stream) {
    bool source_is_lent = item.order == hipMemcpySrcAccessOrderDuringApiCall;
    return transfer_run(item.transfer, stream,
                        source_is_lent ? TRANSFER_AND_WAIT : TRANSFER_ASYNCHRONOUS);
}

/* Checks all copies before it submits any. */
static hipError_t run_batch(batch_reader *read, const void *batch, size_t count, size_t *failed,
                            hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = batch && count ? stream_acquire(handle, &stream) : hipErrorInvalidValue;
    size_t index = SIZE_MAX;
    for (size_t i = 0; i < count && !status; index = i++)
        status = check_item(read(batch, i), stream->device);
    for (size_t i = 0; i < count && !status; index = i++)
        status = submit_item(read(batch, i), handle);
    if (failed) *failed = status ? index : SIZE_MAX;
    return status;
}

/* ---- Linear copies */

struct linear_batch {
    void **to, **from;
    const size_t *bytes;
    const hipMemcpyAttributes *attributes;
    const size_t *starts; /* the first copy of each set of attributes */
    size_t attribute_count;
};

static struct batch_item read_linear(const void *argument, size_t index) {
    const struct linear_batch *batch = argument;
    struct batch_item item = {
        copy_1d(batch->to[index], batch->from[index], batch->bytes[index], hipMemcpyDefault),
        .order = hipMemcpySrcAccessOrderStream};
    if (!batch->attribute_count) return item;
    const hipMemcpyAttributes *own =
        &batch->attributes[batch_run_of(batch->starts, batch->attribute_count, index)];
    return (struct batch_item){item.transfer, own->srcAccessOrder, own->flags};
}

hipError_t hipMemcpyBatchAsync(void **to, void **from, size_t *bytes, size_t count,
                               hipMemcpyAttributes *attributes, size_t *starts,
                               size_t attribute_count, size_t *failed, hipStream_t stream) {
    struct linear_batch batch = {to, from, bytes, attributes, starts, attribute_count};
    bool is_valid =
        to && from && bytes &&
        (!attribute_count || (attributes && batch_runs_are_valid(starts, attribute_count, count)));
    return api_result(run_batch(read_linear, is_valid ? &batch : NULL, count, failed, stream));
}

/* ---- Boxes. Their sizes count the texels of an array, or bytes if there is none. */

static size_t texel_bytes(const hipMemcpy3DOperand *side) {
    struct array array;
    bool found =
        side->type == hipMemcpyOperandTypeArray && !array_find(side->op.array.array, &array);
    return found ? (size_t)array.memory.texel_bytes : 0;
}

static bool read_operand(const hipMemcpy3DOperand *side, hipExtent extent, size_t unit,
                         hipArray_t *array, hipPos *at, hipPitchedPtr *memory) {
    if (side->type == hipMemcpyOperandTypeArray) {
        const hipOffset3D *offset = &side->op.array.offset;
        *array = side->op.array.array;
        *at = (hipPos){offset->x, offset->y, offset->z};
        return *array;
    }
    size_t row = side->op.ptr.rowLength, rows = side->op.ptr.layerHeight;
    *memory = (hipPitchedPtr){side->op.ptr.ptr, 0, extent.width, rows ? rows : extent.height};
    return side->type == hipMemcpyOperandTypePointer &&
           !__builtin_mul_overflow(row ? row : extent.width, unit, &memory->pitch);
}

static struct batch_item read_box(const void *boxes, size_t index) {
    const hipMemcpy3DBatchOp *box = (const hipMemcpy3DBatchOp *)boxes + index;
    size_t unit = texel_bytes(&box->src) ? texel_bytes(&box->src) : texel_bytes(&box->dst);
    if (!unit) unit = 1;
    hipMemcpy3DParms copy = {.extent = box->extent, .kind = hipMemcpyDefault};
    bool is_valid =
        read_operand(&box->src, box->extent, unit, &copy.srcArray, &copy.srcPos, &copy.srcPtr) &&
        read_operand(&box->dst, box->extent, unit, &copy.dstArray, &copy.dstPos, &copy.dstPtr);
    return (struct batch_item){is_valid ? copy_3d(&copy) : transfer_refused(hipErrorInvalidValue),
                               box->srcAccessOrder, box->flags};
}

hipError_t hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp *copies, size_t *failed,
                                 unsigned long long flags, hipStream_t stream) {
    return api_result(run_batch(read_box, flags ? NULL : copies, count, failed, stream));
}
