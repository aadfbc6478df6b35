/* The actions of copy and fill nodes. Each keeps its transfer, and parameters to show for it. */
#include "runtime/core/status.h"
#include "runtime/graph/action.h"
#include "runtime/memory/allocation.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/module/registry.h"
#include "runtime/module/symbol_copy.h"
#include "runtime/texture/array.h"
#include "runtime/texture/array_copy.h"

static struct action checked(hipGraphNodeType type, struct transfer_action transfer) {
    struct action action = action_of_type(type);
    struct work work;
    if (!action.status) action.status = transfer.transfer.status;
    if (!action.status && transfer_is_empty(&transfer.transfer))
        action.status = hipErrorInvalidValue;
    if (!action.status)
        action.status =
            transfer_prepare(&transfer.transfer, action.device, TRANSFER_ASYNCHRONOUS, &work);
    action.transfer = transfer;
    return action;
}

/* ---- Fills */

static struct transfer fill_of(const hipMemsetParams *fill) {
    struct transfer row = fill_1d(fill->dst, fill->value, fill->elementSize, fill->width);
    if (row.status || fill->height == 1) return row;
    struct transfer rows = fill_2d(fill->dst, fill->pitch, 0, row.extent.width, fill->height);
    if (fill->pitch % fill->elementSize) rows.status = hipErrorInvalidValue;
    rows.pattern = row.pattern;
    rows.pattern_bytes = row.pattern_bytes;
    return rows;
}

struct action fill_action(const hipMemsetParams *parameters) {
    unsigned size = parameters ? parameters->elementSize : 0;
    if (size != 1 && size != 2 && size != 4) return action_refused(hipErrorInvalidValue);
    return checked(hipGraphNodeTypeMemset,
                   (struct transfer_action){fill_of(parameters), .fill = *parameters});
}

/* ---- Copies */

static hipPitchedPtr as_pitched(const void *address, size_t row_pitch, size_t slice_pitch,
                                hipExtent extent) {
    return make_hipPitchedPtr((void *)address, row_pitch, extent.width,
                              slice_pitch ? slice_pitch / row_pitch : extent.height);
}

static hipMemcpyKind kind_between(bool from_device, bool to_device) {
    if (from_device) return to_device ? hipMemcpyDeviceToDevice : hipMemcpyDeviceToHost;
    return to_device ? hipMemcpyHostToDevice : hipMemcpyHostToHost;
}

static struct transfer_action described_copy(struct transfer transfer, hipMemcpyKind kind) {
    const struct transfer_side *to = &transfer.to, *from = &transfer.from;
    hipMemcpy3DParms copy = {
        .srcPtr = as_pitched(from->address, from->row_pitch, from->slice_pitch, transfer.extent),
        .dstPtr = as_pitched(to->address, to->row_pitch, to->slice_pitch, transfer.extent),
        .extent = transfer.extent,
        .kind = kind};
    return (struct transfer_action){transfer, .copy = copy};
}

struct action copy_3d_action(const hipMemcpy3DParms *parameters) {
    if (!parameters) return action_refused(hipErrorInvalidValue);
    return checked(hipGraphNodeTypeMemcpy,
                   (struct transfer_action){copy_3d(parameters), .copy = *parameters});
}

/* A node is stricter than a copy call: it refuses plain host memory where device memory is claimed,
 * and the host's stand-in for a device variable anywhere. */
static bool is_what_it_claims(const struct transfer_side *side) {
    struct allocation allocation;
    if (allocation_find(side->address, &allocation)) return true;
    return !side->on_device && !registry_has_variable(side->address);
}

static struct action linear_copy_action(struct transfer transfer, hipMemcpyKind kind) {
    if (!transfer.status && !(is_what_it_claims(&transfer.to) && is_what_it_claims(&transfer.from)))
        return action_refused(hipErrorInvalidValue);
    return checked(hipGraphNodeTypeMemcpy, described_copy(transfer, kind));
}

struct action copy_1d_action(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return linear_copy_action(copy_1d(to, from, bytes, kind), kind);
}

static struct action symbol_copy_action(struct transfer transfer, hipMemcpyKind kind) {
    transfer.status =
        status_replace(transfer.status, hipErrorInvalidMemcpyDirection, hipErrorInvalidValue);
    return linear_copy_action(transfer, kind);
}

/* Unlike a call, a node takes hipMemcpyDefault. */
struct action copy_from_symbol_action(void *to, const void *symbol, size_t bytes, size_t offset,
                                      hipMemcpyKind kind) {
    const hipMemcpyKind way = kind == hipMemcpyDefault ? hipMemcpyDeviceToHost : kind;
    return symbol_copy_action(copy_from_symbol(to, symbol, bytes, offset, way), kind);
}

struct action copy_to_symbol_action(const void *symbol, const void *from, size_t bytes,
                                    size_t offset, hipMemcpyKind kind) {
    const hipMemcpyKind way = kind == hipMemcpyDefault ? hipMemcpyHostToDevice : kind;
    return symbol_copy_action(copy_to_symbol(symbol, from, bytes, offset, way), kind);
}

/* ---- The driver's form, which always counts bytes where the other counts an array's texels */

static size_t unit_of(hipArray_t array) {
    struct array found;
    return array_find(array, &found) ? 1 : (size_t)found.memory.texel_bytes;
}

struct action copy_driver_action(const HIP_MEMCPY3D *parameters) {
    if (!parameters) return action_refused(hipErrorInvalidValue);
    const HIP_MEMCPY3D *in = parameters;
    bool from_host = in->srcMemoryType == hipMemoryTypeHost,
         to_host = in->dstMemoryType == hipMemoryTypeHost;
    hipArray_t from_array = in->srcMemoryType == hipMemoryTypeArray ? in->srcArray : NULL;
    hipArray_t to_array = in->dstMemoryType == hipMemoryTypeArray ? in->dstArray : NULL;
    hipMemcpy3DParms copy = {
        .srcArray = from_array,
        .srcPos = {in->srcXInBytes / unit_of(from_array), in->srcY, in->srcZ},
        .srcPtr = {from_host ? (void *)in->srcHost : in->srcDevice, in->srcPitch, in->WidthInBytes,
                   in->srcHeight},
        .dstArray = to_array,
        .dstPos = {in->dstXInBytes / unit_of(to_array), in->dstY, in->dstZ},
        .dstPtr = {to_host ? in->dstHost : in->dstDevice, in->dstPitch, in->WidthInBytes,
                   in->dstHeight},
        .extent = {in->WidthInBytes / unit_of(from_array ? from_array : to_array), in->Height,
                   in->Depth},
        .kind = kind_between(!from_host, !to_host),
    };
    return checked(hipGraphNodeTypeMemcpy,
                   (struct transfer_action){copy_driver_3d(in), .copy = copy});
}

static hipMemoryType memory_type(hipArray_t array, hipMemcpyKind kind, hipMemcpyKind host_kind) {
    if (array) return hipMemoryTypeArray;
    if (kind == hipMemcpyDefault) return hipMemoryTypeUnified;
    return kind == host_kind || kind == hipMemcpyHostToHost ? hipMemoryTypeHost
                                                            : hipMemoryTypeDevice;
}

HIP_MEMCPY3D copy_in_driver_form(const hipMemcpy3DParms *copy) {
    hipMemoryType from = memory_type(copy->srcArray, copy->kind, hipMemcpyHostToDevice);
    hipMemoryType to = memory_type(copy->dstArray, copy->kind, hipMemcpyDeviceToHost);
    return (HIP_MEMCPY3D){
        .srcXInBytes = copy->srcPos.x * unit_of(copy->srcArray),
        .srcY = copy->srcPos.y,
        .srcZ = copy->srcPos.z,
        .srcMemoryType = from,
        .srcHost = from == hipMemoryTypeHost ? copy->srcPtr.ptr : NULL,
        .srcDevice = from == hipMemoryTypeHost ? NULL : copy->srcPtr.ptr,
        .srcArray = copy->srcArray,
        .srcPitch = copy->srcPtr.pitch,
        .srcHeight = copy->srcPtr.ysize,
        .dstXInBytes = copy->dstPos.x * unit_of(copy->dstArray),
        .dstY = copy->dstPos.y,
        .dstZ = copy->dstPos.z,
        .dstMemoryType = to,
        .dstHost = to == hipMemoryTypeHost ? copy->dstPtr.ptr : NULL,
        .dstDevice = to == hipMemoryTypeHost ? NULL : copy->dstPtr.ptr,
        .dstArray = copy->dstArray,
        .dstPitch = copy->dstPtr.pitch,
        .dstHeight = copy->dstPtr.ysize,
        .WidthInBytes =
            copy->extent.width * unit_of(copy->srcArray ? copy->srcArray : copy->dstArray),
        .Height = copy->extent.height,
        .Depth = copy->extent.depth,
    };
}

/* ---- Captured commands */

static struct transfer_side side_of(struct memory_region region) {
    bool on_device = region.kind == MEMORY_DEVICE || region.kind == MEMORY_MANAGED;
    return (struct transfer_side){region.address, region.row_pitch, region.slice_pitch, on_device};
}

static struct transfer_action captured_copy(const struct copy_command *copy) {
    struct transfer transfer = {.to = side_of(copy->to),
                                .from = side_of(copy->from),
                                .extent = {copy->width, copy->height, copy->depth}};
    return described_copy(transfer, kind_between(transfer.from.on_device, transfer.to.on_device));
}

static struct transfer_action captured_fill(const struct fill_command *fill) {
    struct transfer transfer = {.to = side_of(fill->to),
                                .extent = {fill->width, fill->height, fill->depth},
                                .pattern_bytes = fill->pattern_bytes,
                                .pattern = fill->pattern};
    hipMemsetParams shown = {.dst = fill->to.address,
                             .elementSize = fill->pattern_bytes,
                             .height = fill->height,
                             .pitch = fill->to.row_pitch,
                             .value = fill->pattern,
                             .width = fill->width / fill->pattern_bytes};
    return (struct transfer_action){transfer, .fill = shown};
}

struct action captured_transfer_action(const struct command *command, struct device *device) {
    bool is_copy = command->kind == COMMAND_COPY;
    return (struct action){.type = is_copy ? hipGraphNodeTypeMemcpy : hipGraphNodeTypeMemset,
                           .device = device,
                           .transfer = is_copy ? captured_copy(&command->copy)
                                               : captured_fill(&command->fill)};
}
