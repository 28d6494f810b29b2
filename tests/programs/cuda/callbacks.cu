// Host code that runs in a stream's order, and launches from several host threads.
#include <thread>

#include "show.cuh"

__global__ void twice(int* cell) { *cell *= 2; }

struct Log {
    int* cell;
    cudaStream_t stream;
    std::vector<int> seen;
};

static void CUDART_CB note_and_add_one(void* data) {
    Log& log = *static_cast<Log*>(data);
    log.seen.push_back((*log.cell)++);
}

static void CUDART_CB note_with_status(cudaStream_t stream, cudaError_t status, void* data) {
    show("a callback's arguments", stream == static_cast<Log*>(data)->stream, status);
    note_and_add_one(data);
}

static void in_stream_order() {
    Log log;
    CHECK(cudaMallocHost(&log.cell, sizeof(int)));
    CHECK(cudaStreamCreate(&log.stream));
    *log.cell = 3;
    twice<<<1, 1, 0, log.stream>>>(log.cell);
    CHECK(cudaLaunchHostFunc(log.stream, note_and_add_one, &log));
    twice<<<1, 1, 0, log.stream>>>(log.cell);
    CHECK(cudaStreamAddCallback(log.stream, note_with_status, &log, 0));
    twice<<<1, 1, 0, log.stream>>>(log.cell);
    CHECK(cudaStreamSynchronize(log.stream));
    show("seen by the host", log.seen, *log.cell);

    cudaGraph_t graph;
    cudaGraphExec_t executable;
    CHECK(cudaStreamBeginCapture(log.stream, cudaStreamCaptureModeGlobal));
    CHECK(cudaLaunchHostFunc(log.stream, note_and_add_one, &log));
    twice<<<1, 1, 0, log.stream>>>(log.cell);
    CHECK(cudaStreamEndCapture(log.stream, &graph));
    CHECK(cudaGraphInstantiate(&executable, graph));
    for (int run = 0; run < 2; ++run) CHECK(cudaGraphLaunch(executable, log.stream));
    CHECK(cudaStreamSynchronize(log.stream));
    show("and from a graph", log.seen, *log.cell);
    CHECK(cudaGraphExecDestroy(executable));
    CHECK(cudaGraphDestroy(graph));
    CHECK(cudaStreamDestroy(log.stream));
    CHECK(cudaFreeHost(log.cell));
}

static void from_host_threads() {
    DeviceVector<int> cells(counting<int>(3, 1));
    std::vector<std::thread> threads;
    for (int index = 0; index < 3; ++index) {
        threads.emplace_back([&, index] {
            for (int launch = 0; launch <= index; ++launch)
                twice<<<1, 1, 0, cudaStreamPerThread>>>(cells.data + index);
            CHECK(cudaStreamSynchronize(cudaStreamPerThread));
        });
    }
    for (std::thread& thread : threads) thread.join();
    show("from host threads", cells.read());

    std::thread([] { cudaSetDevice(-1); }).join();
    show("another thread's error stays there", cudaGetLastError());
}

int main() {
    in_stream_order();
    from_host_threads();
    return failed_calls;
}
