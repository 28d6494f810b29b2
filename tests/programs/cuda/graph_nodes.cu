// Graphs built node by node, then edited, cloned and nested.
#include "show.cuh"

__device__ int offsets[4];

__global__ void scale_and_offset(int* values, int factor) {
    values[threadIdx.x] = values[threadIdx.x] * factor + offsets[threadIdx.x];
}

static void run(cudaGraphExec_t executable) {
    CHECK(cudaGraphLaunch(executable, 0));
    CHECK(cudaStreamSynchronize(0));
}

static void run_once(cudaGraph_t graph) {
    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiateWithFlags(&executable, graph));
    run(executable);
    CHECK(cudaGraphExecDestroy(executable));
}

static bool has_type(cudaGraphNode_t node, cudaGraphNodeType expected) {
    cudaGraphNodeType type;
    CHECK(cudaGraphNodeGetType(node, &type));
    return type == expected;
}

int main() {
    DeviceVector<int> values(4);
    std::vector<int> given = {1, 2, 3, 4}, result(4);
    int factor = 10;
    void* arguments[] = {&values.data, &factor};
    cudaKernelNodeParams launch = {};
    launch.func = (void*)scale_and_offset;
    launch.gridDim = dim3(1);
    launch.blockDim = dim3(4);
    launch.kernelParams = arguments;
    const cudaMemsetParams sevens = {values.data, 0, 7, sizeof(int), 4, 1};

    cudaGraph_t graph;
    cudaGraphNode_t inputs[2], kernel, output;
    CHECK(cudaGraphCreate(&graph, 0));
    CHECK(cudaGraphAddMemsetNode(&inputs[0], graph, nullptr, 0, &sevens));
    CHECK(cudaGraphAddMemcpyNodeToSymbol(&inputs[1], graph, nullptr, 0, offsets, given.data(), sizeof offsets,
                                         0, cudaMemcpyHostToDevice));
    CHECK(cudaGraphAddKernelNode(&kernel, graph, inputs, 2, &launch));
    CHECK(cudaGraphAddMemcpyNode1D(&output, graph, nullptr, 0, result.data(), values.data, values.bytes(),
                                   cudaMemcpyDeviceToHost));
    CHECK(cudaGraphAddDependencies(graph, &kernel, &output, nullptr, 1));
    size_t before, after;
    CHECK(cudaGraphNodeGetDependencies(kernel, nullptr, nullptr, &before));
    CHECK(cudaGraphNodeGetDependentNodes(kernel, nullptr, nullptr, &after));
    show("the kernel's neighbours", before, after);
    show("types", has_type(inputs[0], cudaGraphNodeTypeMemset), has_type(inputs[1], cudaGraphNodeTypeMemcpy),
         has_type(kernel, cudaGraphNodeTypeKernel));

    cudaGraphExec_t executable;
    factor = -1;  // The node has its own copy.
    CHECK(cudaGraphInstantiate(&executable, graph));
    run(executable);
    show("as built", result);
    CHECK(cudaGraphExecKernelNodeSetParams(executable, kernel, &launch));
    run(executable);
    show("with other arguments", result);
    CHECK(cudaGraphNodeSetEnabled(executable, kernel, 0));
    run(executable);
    show("with the kernel disabled", result);
    CHECK(cudaGraphExecDestroy(executable));

    cudaGraph_t clone, parent;
    cudaGraphNode_t cloned_kernel, child, last;
    CHECK(cudaGraphClone(&clone, graph));
    CHECK(cudaGraphNodeFindInClone(&cloned_kernel, kernel, clone));
    factor = 3;
    CHECK(cudaGraphKernelNodeSetParams(cloned_kernel, &launch));
    run_once(clone);
    show("an edited clone", result);

    CHECK(cudaGraphCreate(&parent, 0));
    CHECK(cudaGraphAddChildGraphNode(&child, parent, nullptr, 0, graph));
    CHECK(cudaGraphAddKernelNode(&last, parent, &child, 1, &launch));
    run_once(parent);
    show("as a child, and after it", result, values.read());

    cudaKernelNodeAttrValue attribute = {};
    attribute.cooperative = 1;
    CHECK(cudaGraphKernelNodeSetAttribute(kernel, cudaKernelNodeAttributeCooperative, &attribute));
    CHECK(cudaGraphKernelNodeCopyAttributes(last, kernel));
    for (cudaGraphNode_t node : {kernel, last}) {
        CHECK(cudaGraphKernelNodeGetAttribute(node, cudaKernelNodeAttributeCooperative, &attribute));
        show("cooperative, once attributes are copied", attribute.cooperative);
    }

    for (cudaGraph_t each : {graph, clone, parent}) CHECK(cudaGraphDestroy(each));
    return failed_calls;
}
