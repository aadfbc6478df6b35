/* The public calls on executable graphs. */
#include "runtime/graph/exec.h"
#include "runtime/api/result.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/target.h"
#include "runtime/graph/update.h"

#include <stdio.h>

hipError_t hipGraphInstantiate(hipGraphExec_t *exec, hipGraph_t graph, hipGraphNode_t *faulty,
                               char *log, size_t log_bytes) {
    hipGraphNode_t found = NULL;
    hipError_t status = exec_instantiate(exec, graph, 0, &found);
    if (faulty) *faulty = found;
    if (log && log_bytes) snprintf(log, log_bytes, "%s", status ? hipGetErrorString(status) : "");
    return api_result(status);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *exec, hipGraph_t graph,
                                        unsigned long long flags) {
    const unsigned need_parameters =
        hipGraphInstantiateFlagUpload | hipGraphInstantiateFlagDeviceLaunch;
    if (flags & need_parameters && target_follows_rocm()) return api_result(hipErrorInvalidValue);
    hipGraphNode_t faulty = NULL;
    return api_result(exec_instantiate(exec, graph, flags, &faulty));
}

hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *exec, hipGraph_t graph,
                                         hipGraphInstantiateParams *parameters) {
    if (!parameters) return api_result(hipErrorInvalidValue);
    hipError_t status = exec_instantiate(exec, graph, parameters->flags, &parameters->errNode_out);
    parameters->result_out = status ? hipGraphInstantiateError : hipGraphInstantiateSuccess;
    return api_result(status);
}

hipError_t hipGraphExecGetFlags(hipGraphExec_t exec, unsigned long long *flags) {
    SCOPED struct exec *found = object_acquire(OBJECT_EXEC, exec);
    if (found && flags) *flags = found->flags;
    return api_result(found && flags ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipGraphExecDestroy(hipGraphExec_t exec) {
    SCOPED struct exec *found = object_acquire(OBJECT_EXEC, exec);
    return api_result(found && object_revoke(found) ? hipSuccess : hipErrorInvalidValue);
}

/* Instantiating has compiled the kernels, and nothing else can be done ahead. */
hipError_t hipGraphUpload(hipGraphExec_t exec, hipStream_t stream) {
    SCOPED struct stream *found = NULL;
    return api_result(object_peek(OBJECT_EXEC, exec) ? stream_acquire(stream, &found)
                                                     : hipErrorInvalidValue);
}

hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream) {
    return api_result(exec_launch(exec, stream));
}

hipError_t hipGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph, hipGraphNode_t *faulty,
                              hipGraphExecUpdateResult *result) {
    return api_result(exec_update(exec, graph, faulty, result));
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned enabled) {
    return api_result(exec_use_switch(exec, node, &enabled, true));
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned *enabled) {
    return api_result(exec_use_switch(exec, node, enabled, false));
}
