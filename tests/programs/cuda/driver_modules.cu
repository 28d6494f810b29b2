// A module compiled at run time, launched through the driver API directly and in a graph.
// libraries: cuda nvrtc
#include "driver.cuh"

static const char source[] = R"(
__device__ int offset = 5;
extern "C" __global__ void append_digit(char digit, int *numbers) {
    extern __shared__ int staged[];
    staged[threadIdx.x] = numbers[threadIdx.x];
    __syncthreads();
    numbers[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x] * TEN + digit + offset;
})";

int main() {
    CUcontext context;
    CHECK(cuInit(0));
    CHECK(cuCtxCreate(&context, nullptr, 0, 0));
    const CUmodule module = compile_module(source);
    CUfunction function, missing;
    CUdeviceptr offset, numbers;
    size_t bytes;
    CHECK(cuModuleGetFunction(&function, module, "append_digit"));
    show("a missing function", cuModuleGetFunction(&missing, module, "absent") == CUDA_ERROR_NOT_FOUND);
    CHECK(cuModuleGetGlobal(&offset, &bytes, module, "offset"));
    show("a variable", bytes, read_integers(offset, 1));
    CHECK(cuMemsetD32(offset, 0, 1));
    CHECK(cuMemAlloc(&numbers, 16));
    CHECK(cuMemcpyHtoD(numbers, counting<int>(4, 1).data(), 16));

    char digit = 1;
    void* arguments[] = {&digit, &numbers};
    CHECK(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1024));
    CHECK(cuLaunchKernel(function, 1, 1, 1, 4, 1, 1, 16, nullptr, arguments, nullptr));
    show("by pointers", read_integers(numbers, 4));

    struct {
        char digit;
        CUdeviceptr numbers;
    } packed = {2, numbers};
    bytes = sizeof packed;
    void* extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &bytes,
                     CU_LAUNCH_PARAM_END};
    CHECK(cuLaunchKernel(function, 1, 1, 1, 4, 1, 1, 16, nullptr, nullptr, extra));
    show("by one buffer", read_integers(numbers, 4));

    CUlaunchConfig config = {1, 1, 1, 4, 1, 1, 16};
    digit = 3;
    CHECK(cuLaunchKernelEx(&config, function, arguments, nullptr));
    show("by a configuration", read_integers(numbers, 4));

    CUgraph graph;
    CUgraphNode fill, kernel;
    CUgraphExec executable;
    const CUDA_MEMSET_NODE_PARAMS nines = {numbers, 0, 9, sizeof(int), 1, 1};
    const CUDA_KERNEL_NODE_PARAMS launch = {function, 1, 1, 1, 4, 1, 1, 16, arguments};
    CHECK(cuGraphCreate(&graph, 0));
    CHECK(cuGraphAddMemsetNode(&fill, graph, nullptr, 0, &nines, context));
    CHECK(cuGraphAddKernelNode(&kernel, graph, &fill, 1, &launch));
    CHECK(cuGraphInstantiate(&executable, graph, 0));
    CHECK(cuGraphLaunch(executable, nullptr));
    show("in a graph", read_integers(numbers, 4));

    int threads = 0, version = 0, major = 0, grid = 0, block = 0;
    CHECK(cuFuncGetAttribute(&threads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function));
    CHECK(cuFuncGetAttribute(&version, CU_FUNC_ATTRIBUTE_BINARY_VERSION, function));
    CHECK(cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0));
    CHECK(cuOccupancyMaxPotentialBlockSize(
        &grid, &block, function, [](int size) { return size * sizeof(int); }, 0, 256));
    show("what is known of it", threads, version / 10 == major, grid > 0, block > 0 && block <= 256);

    CHECK(cuGraphExecDestroy(executable));
    CHECK(cuGraphDestroy(graph));
    CHECK(cuMemFree(numbers));
    CHECK(cuModuleUnload(module));
    CHECK(cuCtxDestroy(context));
    return failed_calls;
}
