/* The driver API's graph nodes, whose parameters have other members than HIP's. */
#pragma once

#define __ANYHIP_NEW_NODE CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count

typedef struct CUDA_KERNEL_NODE_PARAMS_st {
    CUfunction func;
    unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
    void **kernelParams, **extra;
    CUkernel kern; /* counts if there is no `func` */
    CUcontext ctx;
} CUDA_KERNEL_NODE_PARAMS;

/* This and the next give null for null, which HIP then refuses. */
static inline hipKernelNodeParams *__anyhip_kernel_node(const CUDA_KERNEL_NODE_PARAMS *from,
                                                        hipKernelNodeParams *to) {
    if (!from) return NULL;
    CUfunction function = from->func;
    if (!function && from->kern) (void)hipKernelGetFunction(&function, from->kern);
    const dim3 grid = {from->gridDimX, from->gridDimY, from->gridDimZ};
    const dim3 block = {from->blockDimX, from->blockDimY, from->blockDimZ};
    const hipKernelNodeParams made = {block, from->extra,        function,
                                      grid,  from->kernelParams, from->sharedMemBytes};
    *to = made;
    return to;
}

typedef struct CUDA_MEMSET_NODE_PARAMS_st {
    CUdeviceptr dst;
    size_t pitch;
    unsigned value, elementSize;
    size_t width, height;
} CUDA_MEMSET_NODE_PARAMS;

static inline hipMemsetParams *__anyhip_memset_node(const CUDA_MEMSET_NODE_PARAMS *from,
                                                    hipMemsetParams *to) {
    if (!from) return NULL;
    const hipMemsetParams made = {__ANYHIP_AT(from->dst),
                                  from->elementSize,
                                  from->height,
                                  from->pitch,
                                  from->value,
                                  from->width};
    *to = made;
    return to;
}

#define __ANYHIP_NODE_FORM(name, Own, parameters, call)                                            \
    static inline CUresult name parameters {                                                       \
        Own own;                                                                                   \
        return __anyhip_driver_result(call);                                                       \
    }
__ANYHIP_NODE_FORM(cuGraphAddKernelNode, hipKernelNodeParams,
                   (__ANYHIP_NEW_NODE, const CUDA_KERNEL_NODE_PARAMS *launch),
                   hipGraphAddKernelNode(node, graph, after, count,
                                         __anyhip_kernel_node(launch, &own)))
__ANYHIP_NODE_FORM(cuGraphKernelNodeSetParams, hipKernelNodeParams,
                   (CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS *launch),
                   hipGraphKernelNodeSetParams(node, __anyhip_kernel_node(launch, &own)))
__ANYHIP_NODE_FORM(cuGraphExecKernelNodeSetParams, hipKernelNodeParams,
                   (CUgraphExec exec, CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS *launch),
                   hipGraphExecKernelNodeSetParams(exec, node, __anyhip_kernel_node(launch, &own)))
static inline CUresult cuGraphKernelNodeGetParams(CUgraphNode node,
                                                  CUDA_KERNEL_NODE_PARAMS *launch) {
    hipKernelNodeParams own;
    const hipError_t status = hipGraphKernelNodeGetParams(node, launch ? &own : NULL);
    if (status != hipSuccess) return __anyhip_driver_result(status);
    const CUDA_KERNEL_NODE_PARAMS made = {
        (CUfunction)own.func, own.gridDim.x,  own.gridDim.y,  own.gridDim.z,
        own.blockDim.x,       own.blockDim.y, own.blockDim.z, own.sharedMemBytes,
        own.kernelParams,     own.extra,      NULL,           NULL};
    *launch = made;
    return CUDA_SUCCESS;
}

__ANYHIP_NODE_FORM(cuGraphAddMemsetNode, hipMemsetParams,
                   (__ANYHIP_NEW_NODE, const CUDA_MEMSET_NODE_PARAMS *fill, CUcontext context),
                   hipDrvGraphAddMemsetNode(node, graph, after, count,
                                            __anyhip_memset_node(fill, &own), context))
__ANYHIP_NODE_FORM(cuGraphMemsetNodeSetParams, hipMemsetParams,
                   (CUgraphNode node, const CUDA_MEMSET_NODE_PARAMS *fill),
                   hipGraphMemsetNodeSetParams(node, __anyhip_memset_node(fill, &own)))
__ANYHIP_NODE_FORM(cuGraphExecMemsetNodeSetParams, hipMemsetParams,
                   (CUgraphExec exec, CUgraphNode node, const CUDA_MEMSET_NODE_PARAMS *fill,
                    CUcontext context),
                   hipDrvGraphExecMemsetNodeSetParams(exec, node, __anyhip_memset_node(fill, &own),
                                                      context))
static inline CUresult cuGraphMemsetNodeGetParams(CUgraphNode node, CUDA_MEMSET_NODE_PARAMS *fill) {
    hipMemsetParams own;
    const hipError_t status = hipGraphMemsetNodeGetParams(node, fill ? &own : NULL);
    if (status != hipSuccess) return __anyhip_driver_result(status);
    const CUDA_MEMSET_NODE_PARAMS made = {(uintptr_t)own.dst, own.pitch, own.value,
                                          own.elementSize,    own.width, own.height};
    *fill = made;
    return CUDA_SUCCESS;
}

__ANYHIP_FORM(cuGraphAddMemcpyNode,
              (__ANYHIP_NEW_NODE, const CUDA_MEMCPY3D *copy, CUcontext context),
              hipDrvGraphAddMemcpyNode(node, graph, after, count, (const HIP_MEMCPY3D *)copy,
                                       context))
__ANYHIP_FORM(cuGraphMemcpyNodeGetParams, (CUgraphNode node, CUDA_MEMCPY3D *copy),
              hipDrvGraphMemcpyNodeGetParams(node, (HIP_MEMCPY3D *)copy))
__ANYHIP_FORM(cuGraphMemcpyNodeSetParams, (CUgraphNode node, const CUDA_MEMCPY3D *copy),
              hipDrvGraphMemcpyNodeSetParams(node, (const HIP_MEMCPY3D *)copy))
__ANYHIP_FORM(cuGraphExecMemcpyNodeSetParams,
              (CUgraphExec exec, CUgraphNode node, const CUDA_MEMCPY3D *copy, CUcontext context),
              hipDrvGraphExecMemcpyNodeSetParams(exec, node, (const HIP_MEMCPY3D *)copy, context))

/* The layout is that of hipMemAllocNodeParams. */
typedef struct CUDA_MEM_ALLOC_NODE_PARAMS_st {
    CUmemPoolProps poolProps;
    const CUmemAccessDesc *accessDescs;
    size_t accessDescCount, bytesize;
    CUdeviceptr dptr;
} CUDA_MEM_ALLOC_NODE_PARAMS;
__ANYHIP_FORM(cuGraphAddMemAllocNode, (__ANYHIP_NEW_NODE, CUDA_MEM_ALLOC_NODE_PARAMS *memory),
              hipGraphAddMemAllocNode(node, graph, after, count, (hipMemAllocNodeParams *)memory))
__ANYHIP_FORM(cuGraphMemAllocNodeGetParams, (CUgraphNode node, CUDA_MEM_ALLOC_NODE_PARAMS *memory),
              hipGraphMemAllocNodeGetParams(node, (hipMemAllocNodeParams *)memory))
__ANYHIP_FORM(cuGraphAddMemFreeNode, (__ANYHIP_NEW_NODE, CUdeviceptr address),
              hipGraphAddMemFreeNode(node, graph, after, count, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuGraphMemFreeNodeGetParams, (CUgraphNode node, CUdeviceptr *address),
              hipGraphMemFreeNodeGetParams(node, address))

__ANYHIP_FORM(cuGraphInstantiate, (CUgraphExec * exec, CUgraph graph, unsigned long long flags),
              hipGraphInstantiateWithFlags(exec, graph, flags))

typedef struct CUgraphExecUpdateResultInfo_st {
    CUgraphExecUpdateResult result;
    CUgraphNode errorNode, errorFromNode;
} CUgraphExecUpdateResultInfo;
static inline CUresult cuGraphExecUpdate(CUgraphExec exec, CUgraph graph,
                                         CUgraphExecUpdateResultInfo *info) {
    if (!info) return CUDA_ERROR_INVALID_VALUE;
    info->errorFromNode = NULL;
    return __anyhip_driver_result(hipGraphExecUpdate(exec, graph, &info->errorNode, &info->result));
}
