/* The forms of runtime calls that CUDA has and HIP lacks. Most of CUDA's names are macros for
 * HIP's, so these overload HIP's functions. C gets the forms of CUDA 12, and C++ also those of 11
 * and 13. */
#pragma once

typedef struct cudaGraphExecUpdateResultInfo_st {
    cudaGraphExecUpdateResult result;
    cudaGraphNode_t errorNode, errorFromNode;
} cudaGraphExecUpdateResultInfo;

static inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *exec, cudaGraph_t graph,
                                               unsigned long long flags ANYHIP_DEFAULT(0)) {
    return hipGraphInstantiateWithFlags(exec, graph, flags);
}

static inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph,
                                              cudaGraphExecUpdateResultInfo *info) {
    if (!info) return hipGraphExecUpdate(exec, graph, NULL, NULL);
    info->errorFromNode = NULL;
    return hipGraphExecUpdate(exec, graph, &info->errorNode, &info->result);
}

static inline cudaError_t cudaMallocManaged(void **address, size_t bytes,
                                            unsigned flags ANYHIP_DEFAULT(cudaMemAttachGlobal)) {
    return bytes ? hipMallocManaged(address, bytes, flags) : hipMalloc(address, 0);
}

static inline int __anyhip_device_at(cudaMemLocation location) {
    return location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId;
}
static inline cudaError_t cudaMemAdvise_v2(const void *address, size_t bytes,
                                           cudaMemoryAdvise advice, cudaMemLocation location) {
    return hipMemAdvise(address, bytes, advice, __anyhip_device_at(location));
}
static inline cudaError_t cudaMemPrefetchAsync_v2(const void *address, size_t bytes,
                                                  cudaMemLocation location, unsigned flags,
                                                  cudaStream_t stream ANYHIP_DEFAULT(nullptr)) {
    return hipMemPrefetchAsync(address, bytes,
                               flags ? cudaInvalidDeviceId : __anyhip_device_at(location), stream);
}

#ifdef __cplusplus
extern "C++" {

inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *exec, cudaGraph_t graph,
                                        cudaGraphNode_t *faulty, char *log, size_t log_bytes) {
    return hipGraphInstantiate(exec, graph, faulty, log, log_bytes);
}
inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph,
                                       cudaGraphNode_t *faulty, cudaGraphExecUpdateResult *result) {
    return hipGraphExecUpdate(exec, graph, faulty, result);
}
static inline cudaError_t cudaMemAdvise(const void *address, size_t bytes, cudaMemoryAdvise advice,
                                        cudaMemLocation location) {
    return cudaMemAdvise_v2(address, bytes, advice, location);
}
static inline cudaError_t cudaMemPrefetchAsync(const void *address, size_t bytes,
                                               cudaMemLocation location, unsigned flags,
                                               cudaStream_t stream = nullptr) {
    return cudaMemPrefetchAsync_v2(address, bytes, location, flags, stream);
}

inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
    return cudaEventCreateWithFlags(event, flags);
}
template <class T>
cudaError_t cudaMallocManaged(T **address, size_t bytes, unsigned flags = cudaMemAttachGlobal) {
    return cudaMallocManaged((void **)address, bytes, flags);
}
template <class T> cudaError_t cudaMallocHost(T **address, size_t bytes, unsigned flags) {
    return cudaHostAlloc(address, bytes, flags);
}
template <class T>
cudaError_t cudaHostGetDevicePointer(T **device_address, void *address, unsigned flags) {
    return cudaHostGetDevicePointer((void **)device_address, address, flags);
}
template <class T>
cudaError_t cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes,
                                    size_t offset = 0) {
    return cudaMemcpyToSymbolAsync(symbol, from, bytes, offset, cudaMemcpyHostToDevice);
}
template <class T>
cudaError_t cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset = 0) {
    return cudaMemcpyFromSymbolAsync(to, symbol, bytes, offset, cudaMemcpyDeviceToHost);
}
template <class... Parameters>
cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void **arguments,
                             size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
    return cudaLaunchKernel((const void *)kernel, grid, block, arguments, shared_bytes, stream);
}
template <class... Parameters>
cudaError_t cudaFuncSetSharedMemConfig(void (*kernel)(Parameters...), cudaSharedMemConfig config) {
    return cudaFuncSetSharedMemConfig((const void *)kernel, config);
}
}
#endif
