/* Graph calls in the forms of CUDA 11, 12 and 13. HIP has the forms of CUDA 11.
 * CUDA 13's edge data lets a node start before the one it depends on ends; a full dependency is as right. */
#ifndef HIPIFY_RUNTIME_GRAPHS_H
#define HIPIFY_RUNTIME_GRAPHS_H

#include <hipify/runtime/base.h>
#include <hipify/runtime/memory.h>

typedef struct hipifyGraphExecUpdateResultInfo {
    hipGraphExecUpdateResult result;
    hipGraphNode_t errorNode;
    hipGraphNode_t errorFromNode;
} hipifyGraphExecUpdateResultInfo;

static inline hipError_t HIPIFY_FORM(hipifyGraphInstantiate, 3)(hipGraphExec_t* executable, hipGraph_t graph,
                                                                unsigned long long flags HIPIFY_DEFAULT(0)) {
    return hipGraphInstantiateWithFlags(executable, graph, flags);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphInstantiate, 5)(hipGraphExec_t* executable, hipGraph_t graph,
                                                                hipGraphNode_t* error_node, char* log,
                                                                size_t log_bytes) {
    return hipGraphInstantiate(executable, graph, error_node, log, log_bytes);
}

static inline hipError_t hipifyGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                                         unsigned long long flags HIPIFY_DEFAULT(0)) {
    return hipGraphInstantiateWithFlags(executable, graph, flags);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphExecUpdate, 3)(hipGraphExec_t executable, hipGraph_t graph,
                                                               hipifyGraphExecUpdateResultInfo* info) {
    if (!info) return hipErrorInvalidValue;
    info->errorNode = info->errorFromNode = NULL;
    return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphExecUpdate, 4)(hipGraphExec_t executable, hipGraph_t graph,
                                                               hipGraphNode_t* error_node,
                                                               hipGraphExecUpdateResult* result) {
    return hipGraphExecUpdate(executable, graph, error_node, result);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphAddNode, 5)(hipGraphNode_t* node, hipGraph_t graph,
                                                            const hipGraphNode_t* dependencies, size_t count,
                                                            hipGraphNodeParams* parameters) {
    return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphAddNode, 6)(hipGraphNode_t* node, hipGraph_t graph,
                                                            const hipGraphNode_t* dependencies,
                                                            const hipGraphEdgeData* edges, size_t count,
                                                            hipGraphNodeParams* parameters) {
    (void)edges;
    return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

/* HIP takes the source first. */
static inline hipError_t hipifyGraphKernelNodeCopyAttributes(hipGraphNode_t to, hipGraphNode_t from) {
    return hipGraphKernelNodeCopyAttributes(from, to);
}

#define HIPIFY_EDGE_EDITOR(adapter, call)                                                           \
    static inline hipError_t HIPIFY_FORM(adapter, 4)(hipGraph_t graph, const hipGraphNode_t* from,  \
                                                     const hipGraphNode_t* to, size_t count) {      \
        return call(graph, from, to, count);                                                        \
    }                                                                                               \
    static inline hipError_t HIPIFY_FORM(adapter, 5)(hipGraph_t graph, const hipGraphNode_t* from,  \
                                                     const hipGraphNode_t* to,                      \
                                                     const hipGraphEdgeData* edges, size_t count) { \
        (void)edges;                                                                                \
        return call(graph, from, to, count);                                                        \
    }
HIPIFY_EDGE_EDITOR(hipifyGraphAddDependencies, hipGraphAddDependencies)
HIPIFY_EDGE_EDITOR(hipifyGraphRemoveDependencies, hipGraphRemoveDependencies)
#undef HIPIFY_EDGE_EDITOR

/* Zeros describe a full dependency. `*count` holds the room in `edges` until HIP is asked. */
static inline void hipifyClearEdges(hipGraphEdgeData* edges, const size_t* count) {
    if (edges && count) memset(edges, 0, *count * sizeof *edges);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphGetEdges, 4)(hipGraph_t graph, hipGraphNode_t* from,
                                                             hipGraphNode_t* to, size_t* count) {
    return hipGraphGetEdges(graph, from, to, count);
}

static inline hipError_t HIPIFY_FORM(hipifyGraphGetEdges, 5)(hipGraph_t graph, hipGraphNode_t* from,
                                                             hipGraphNode_t* to, hipGraphEdgeData* edges,
                                                             size_t* count) {
    hipifyClearEdges(edges, count);
    return hipGraphGetEdges(graph, from, to, count);
}

#define HIPIFY_NEIGHBOUR_QUERY(adapter, call)                                                     \
    static inline hipError_t HIPIFY_FORM(adapter, 3)(hipGraphNode_t node, hipGraphNode_t * found, \
                                                     size_t* count) {                             \
        return call(node, found, count);                                                          \
    }                                                                                             \
    static inline hipError_t HIPIFY_FORM(adapter, 4)(hipGraphNode_t node, hipGraphNode_t * found, \
                                                     hipGraphEdgeData * edges, size_t* count) {   \
        hipifyClearEdges(edges, count);                                                           \
        return call(node, found, count);                                                          \
    }
HIPIFY_NEIGHBOUR_QUERY(hipifyGraphNodeGetDependencies, hipGraphNodeGetDependencies)
HIPIFY_NEIGHBOUR_QUERY(hipifyGraphNodeGetDependentNodes, hipGraphNodeGetDependentNodes)
#undef HIPIFY_NEIGHBOUR_QUERY

/* `id` is an unsigned long long in the runtime API and a uint64_t in the driver's. */
static inline hipError_t HIPIFY_FORM(hipifyStreamGetCaptureInfo,
                                     6)(hipStream_t stream, hipStreamCaptureStatus* status,
                                        void* id HIPIFY_DEFAULT(0), hipGraph_t* graph HIPIFY_DEFAULT(0),
                                        const hipGraphNode_t** dependencies HIPIFY_DEFAULT(0),
                                        size_t* count HIPIFY_DEFAULT(0)) {
    return hipStreamGetCaptureInfo_v2(stream, status, (unsigned long long*)id, graph, dependencies, count);
}

static inline hipError_t HIPIFY_FORM(hipifyStreamGetCaptureInfo,
                                     7)(hipStream_t stream, hipStreamCaptureStatus* status, void* id,
                                        hipGraph_t* graph, const hipGraphNode_t** dependencies,
                                        const hipGraphEdgeData** edges, size_t* count) {
    /* Every call that takes edge data reads a null pointer as "all full dependencies". */
    if (edges) *edges = NULL;
    return hipStreamGetCaptureInfo_v2(stream, status, (unsigned long long*)id, graph, dependencies, count);
}

static inline hipError_t HIPIFY_FORM(hipifyStreamUpdateCaptureDependencies,
                                     4)(hipStream_t stream, hipGraphNode_t* dependencies, size_t count,
                                        unsigned flags HIPIFY_DEFAULT(0)) {
    return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

static inline hipError_t HIPIFY_FORM(hipifyStreamUpdateCaptureDependencies,
                                     5)(hipStream_t stream, hipGraphNode_t* dependencies,
                                        const hipGraphEdgeData* edges, size_t count,
                                        unsigned flags HIPIFY_DEFAULT(0)) {
    (void)edges;
    return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

#ifndef __cplusplus

#define hipifyStreamGetCaptureInfo3(stream, status, id) \
    hipifyStreamGetCaptureInfo6(stream, status, id, 0, 0, 0)

#define hipifyGraphInstantiate(...) HIPIFY_PICK_FORM(hipifyGraphInstantiate, __VA_ARGS__)
#define hipifyGraphExecUpdate(...) HIPIFY_PICK_FORM(hipifyGraphExecUpdate, __VA_ARGS__)
#define hipifyGraphAddNode(...) HIPIFY_PICK_FORM(hipifyGraphAddNode, __VA_ARGS__)
#define hipifyGraphAddDependencies(...) HIPIFY_PICK_FORM(hipifyGraphAddDependencies, __VA_ARGS__)
#define hipifyGraphRemoveDependencies(...) HIPIFY_PICK_FORM(hipifyGraphRemoveDependencies, __VA_ARGS__)
#define hipifyGraphGetEdges(...) HIPIFY_PICK_FORM(hipifyGraphGetEdges, __VA_ARGS__)
#define hipifyGraphNodeGetDependencies(...) HIPIFY_PICK_FORM(hipifyGraphNodeGetDependencies, __VA_ARGS__)
#define hipifyGraphNodeGetDependentNodes(...) HIPIFY_PICK_FORM(hipifyGraphNodeGetDependentNodes, __VA_ARGS__)
#define hipifyStreamGetCaptureInfo(...) HIPIFY_PICK_FORM(hipifyStreamGetCaptureInfo, __VA_ARGS__)
#define hipifyStreamUpdateCaptureDependencies(...) \
    HIPIFY_PICK_FORM(hipifyStreamUpdateCaptureDependencies, __VA_ARGS__)

#define hipifyGraphAddMemcpyNodeToSymbol hipGraphAddMemcpyNodeToSymbol
#define hipifyGraphAddMemcpyNodeFromSymbol hipGraphAddMemcpyNodeFromSymbol
#define hipifyGraphMemcpyNodeSetParamsToSymbol hipGraphMemcpyNodeSetParamsToSymbol
#define hipifyGraphMemcpyNodeSetParamsFromSymbol hipGraphMemcpyNodeSetParamsFromSymbol
#define hipifyGraphExecMemcpyNodeSetParamsToSymbol hipGraphExecMemcpyNodeSetParamsToSymbol
#define hipifyGraphExecMemcpyNodeSetParamsFromSymbol hipGraphExecMemcpyNodeSetParamsFromSymbol

#else

/* HIP's versions of these take only an address, and would take a pointer variable's value for one. */
template <class T>
hipError_t hipifyGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                            const hipGraphNode_t* dependencies, size_t count, const T& symbol,
                                            const void* from, size_t bytes, size_t offset,
                                            hipMemcpyKind kind) {
    return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, count, hipifySymbolAddress(symbol), from,
                                         bytes, offset, kind);
}

template <class T>
hipError_t hipifyGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                              const hipGraphNode_t* dependencies, size_t count, void* to,
                                              const T& symbol, size_t bytes, size_t offset,
                                              hipMemcpyKind kind) {
    return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, count, to, hipifySymbolAddress(symbol),
                                           bytes, offset, kind);
}

template <class T>
hipError_t hipifyGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const T& symbol, const void* from,
                                                  size_t bytes, size_t offset, hipMemcpyKind kind) {
    return hipGraphMemcpyNodeSetParamsToSymbol(node, hipifySymbolAddress(symbol), from, bytes, offset, kind);
}

template <class T>
hipError_t hipifyGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* to, const T& symbol,
                                                    size_t bytes, size_t offset, hipMemcpyKind kind) {
    return hipGraphMemcpyNodeSetParamsFromSymbol(node, to, hipifySymbolAddress(symbol), bytes, offset, kind);
}

template <class T>
hipError_t hipifyGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                      const T& symbol, const void* from, size_t bytes,
                                                      size_t offset, hipMemcpyKind kind) {
    return hipGraphExecMemcpyNodeSetParamsToSymbol(executable, node, hipifySymbolAddress(symbol), from, bytes,
                                                   offset, kind);
}

template <class T>
hipError_t hipifyGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                        void* to, const T& symbol, size_t bytes,
                                                        size_t offset, hipMemcpyKind kind) {
    return hipGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, to, hipifySymbolAddress(symbol), bytes,
                                                     offset, kind);
}

#endif
#endif
