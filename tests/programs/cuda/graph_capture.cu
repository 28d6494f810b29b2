// Graphs captured from streams: forks, joins, updates, and a capture that goes wrong.
#include "show.cuh"

__global__ void add(int* values, int amount) { values[threadIdx.x] += amount; }
__global__ void multiply(int* to, const int* left, const int* right) {
    to[threadIdx.x] += left[threadIdx.x] * right[threadIdx.x];
}

static const char* capture_status(cudaStream_t stream) {
    cudaStreamCaptureStatus status;
    CHECK(cudaStreamIsCapturing(stream, &status));
    return status == cudaStreamCaptureStatusNone     ? "none"
           : status == cudaStreamCaptureStatusActive ? "active"
                                                     : "invalidated";
}

static cudaGraph_t capture_diamond(cudaStream_t trunk, int* values, int amount) {
    cudaStream_t branch;
    cudaEvent_t forked, joined;
    cudaGraph_t graph;
    CHECK(cudaStreamCreate(&branch));
    CHECK(cudaEventCreate(&forked));
    CHECK(cudaEventCreate(&joined));
    CHECK(cudaStreamBeginCapture(trunk, cudaStreamCaptureModeThreadLocal));
    CHECK(cudaMemsetAsync(values, 0, 4 * sizeof(int), trunk));
    CHECK(cudaEventRecord(forked, trunk));
    CHECK(cudaStreamWaitEvent(branch, forked));
    add<<<1, 4, 0, trunk>>>(values, amount);
    add<<<1, 4, 0, branch>>>(values + 4, 1);
    show("while capturing", capture_status(trunk), capture_status(branch));
    CHECK(cudaEventRecord(joined, branch));
    CHECK(cudaStreamWaitEvent(trunk, joined));
    multiply<<<1, 4, 0, trunk>>>(values + 8, values, values + 4);
    CHECK(cudaStreamEndCapture(trunk, &graph));
    show("after capturing", capture_status(trunk), capture_status(branch));
    CHECK(cudaEventDestroy(forked));
    CHECK(cudaEventDestroy(joined));
    CHECK(cudaStreamDestroy(branch));
    return graph;
}

int main() {
    DeviceVector<int> values(counting<int>(12));
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    cudaGraph_t graph = capture_diamond(stream, values.data, 2);
    size_t nodes, roots, edges;
    CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
    CHECK(cudaGraphGetRootNodes(graph, nullptr, &roots));
    CHECK(cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges));
    show("nodes, roots and edges", nodes, roots, edges);
    show("nothing has run", values.read());

    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiate(&executable, graph, 0));
    CHECK(cudaGraphDestroy(graph));
    CHECK(cudaGraphUpload(executable, stream));
    for (int run = 0; run < 3; ++run) CHECK(cudaGraphLaunch(executable, stream));
    show("after three runs", values.read());

    graph = capture_diamond(stream, values.data, 100);
    cudaGraphExecUpdateResultInfo update;
    CHECK(cudaGraphExecUpdate(executable, graph, &update));
    CHECK(cudaGraphLaunch(executable, stream));
    show("after an update", update.result == cudaGraphExecUpdateSuccess, values.read());

    cudaGraphNode_t extra;
    CHECK(cudaGraphAddEmptyNode(&extra, graph, nullptr, 0));
    const bool refused = cudaGraphExecUpdate(executable, graph, &update) == cudaErrorGraphExecUpdateFailure;
    show("an update to another shape", refused, update.result == cudaGraphExecUpdateErrorTopologyChanged);
    CHECK(cudaGraphDestroy(graph));
    CHECK(cudaGraphExecDestroy(executable));

    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    add<<<1, 4, 0, stream>>>(values.data, 1);
    show("waiting for a capturing stream", cudaStreamSynchronize(stream));
    show("spoils the capture", capture_status(stream));
    show("which ends with", cudaStreamEndCapture(stream, &graph));
    return failed_calls;
}
