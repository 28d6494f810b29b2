/* The driver API's kernel and memset nodes. HIP has only the runtime's, whose fields differ. */
#ifndef HIPIFY_DRIVER_GRAPH_NODES_H
#define HIPIFY_DRIVER_GRAPH_NODES_H

#include <hipify/driver/types.h>

typedef struct hipifyDrvKernelNodeParams {
    hipFunction_t func;
    unsigned gridDimX, gridDimY, gridDimZ;
    unsigned blockDimX, blockDimY, blockDimZ;
    unsigned sharedMemBytes;
    void** kernelParams;
    void** extra;
    /* CUDA reads these only when `func` is null, which HIP refuses. */
    void* kern;
    hipCtx_t ctx;
} hipifyDrvKernelNodeParams;

typedef struct hipifyDrvMemsetNodeParams {
    hipifyDeviceptr_t dst;
    size_t pitch;
    unsigned value, elementSize;
    size_t width, height;
} hipifyDrvMemsetNodeParams;

static inline const hipKernelNodeParams* hipifyToKernelNode(const hipifyDrvKernelNodeParams* from,
                                                            hipKernelNodeParams* to) {
    if (!from) return NULL;
    to->func = from->func;
    to->gridDim.x = from->gridDimX, to->gridDim.y = from->gridDimY, to->gridDim.z = from->gridDimZ;
    to->blockDim.x = from->blockDimX, to->blockDim.y = from->blockDimY, to->blockDim.z = from->blockDimZ;
    to->sharedMemBytes = from->sharedMemBytes;
    to->kernelParams = from->kernelParams;
    to->extra = from->extra;
    return to;
}

static inline hipError_t hipifyDrvGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph,
                                                     const hipGraphNode_t* dependencies, size_t count,
                                                     const hipifyDrvKernelNodeParams* parameters) {
    hipKernelNodeParams converted;
    return hipGraphAddKernelNode(node, graph, dependencies, count,
                                 hipifyToKernelNode(parameters, &converted));
}

static inline hipError_t hipifyDrvGraphKernelNodeSetParams(hipGraphNode_t node,
                                                           const hipifyDrvKernelNodeParams* parameters) {
    hipKernelNodeParams converted;
    return hipGraphKernelNodeSetParams(node, hipifyToKernelNode(parameters, &converted));
}

static inline hipError_t hipifyDrvGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                               const hipifyDrvKernelNodeParams* parameters) {
    hipKernelNodeParams converted;
    return hipGraphExecKernelNodeSetParams(executable, node, hipifyToKernelNode(parameters, &converted));
}

static inline hipError_t hipifyDrvGraphKernelNodeGetParams(hipGraphNode_t node,
                                                           hipifyDrvKernelNodeParams* to) {
    hipKernelNodeParams from;
    const hipError_t status = to ? hipGraphKernelNodeGetParams(node, &from) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    memset(to, 0, sizeof *to);
    to->func = (hipFunction_t)from.func;
    to->gridDimX = from.gridDim.x, to->gridDimY = from.gridDim.y, to->gridDimZ = from.gridDim.z;
    to->blockDimX = from.blockDim.x, to->blockDimY = from.blockDim.y, to->blockDimZ = from.blockDim.z;
    to->sharedMemBytes = from.sharedMemBytes;
    to->kernelParams = from.kernelParams;
    to->extra = from.extra;
    return hipSuccess;
}

static inline const hipMemsetParams* hipifyToMemsetNode(const hipifyDrvMemsetNodeParams* from,
                                                        hipMemsetParams* to) {
    if (!from) return NULL;
    to->dst = (void*)from->dst;
    to->pitch = from->pitch;
    to->value = from->value, to->elementSize = from->elementSize;
    to->width = from->width, to->height = from->height;
    return to;
}

static inline hipError_t hipifyDrvGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                                     const hipGraphNode_t* dependencies, size_t count,
                                                     const hipifyDrvMemsetNodeParams* parameters,
                                                     hipCtx_t context) {
    hipMemsetParams converted;
    (void)context;
    return hipGraphAddMemsetNode(node, graph, dependencies, count,
                                 hipifyToMemsetNode(parameters, &converted));
}

static inline hipError_t hipifyDrvGraphMemsetNodeSetParams(hipGraphNode_t node,
                                                           const hipifyDrvMemsetNodeParams* parameters) {
    hipMemsetParams converted;
    return hipGraphMemsetNodeSetParams(node, hipifyToMemsetNode(parameters, &converted));
}

static inline hipError_t hipifyDrvGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                               const hipifyDrvMemsetNodeParams* parameters,
                                                               hipCtx_t context) {
    hipMemsetParams converted;
    (void)context;
    return hipGraphExecMemsetNodeSetParams(executable, node, hipifyToMemsetNode(parameters, &converted));
}

static inline hipError_t hipifyDrvGraphMemsetNodeGetParams(hipGraphNode_t node,
                                                           hipifyDrvMemsetNodeParams* to) {
    hipMemsetParams from;
    const hipError_t status = to ? hipGraphMemsetNodeGetParams(node, &from) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    to->dst = (hipifyDeviceptr_t)from.dst;
    to->pitch = from.pitch;
    to->value = from.value, to->elementSize = from.elementSize;
    to->width = from.width, to->height = from.height;
    return hipSuccess;
}

#endif
