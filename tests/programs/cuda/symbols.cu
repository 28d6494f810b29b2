// Variables and function pointers in device and constant memory, reached from the host by name.
#include "show.cuh"

struct Line {
    float slope, intercept;
};

__device__ int negate(int value) { return -value; }
__device__ int cube(int value) { return value * value * value; }
using Function = int (*)(int);

__constant__ int coefficients[4] = {1, 2, 3, 4};
__constant__ Line line;
__device__ int launches;
__device__ int* destination;
__device__ Function functions[] = {negate, cube};
static __device__ double file_local = 0.25;

namespace settings {
template <class T>
__device__ T bias = T(5);
}

__global__ void evaluate(Function chosen) {
    const int x = threadIdx.x;
    destination[x] = chosen(coefficients[x]) + (int)(line.slope * x + line.intercept) + settings::bias<int>;
    if (x == 0) ++launches, file_local *= 2;
}

int main() {
    DeviceVector<int> results(4);
    const Line steep = {1000, 10000};
    const int replacement[] = {7, 8}, bias = 100000;
    Function second;
    CHECK(cudaMemcpyToSymbol(line, &steep, sizeof steep));
    CHECK(cudaMemcpyToSymbolAsync(destination, &results.data, sizeof results.data));
    CHECK(cudaMemcpyFromSymbol(&second, functions, sizeof second, sizeof second));
    evaluate<<<1, 4>>>(second);
    show("initial values", results.read());

    CHECK(cudaMemcpyToSymbol(coefficients, replacement, sizeof replacement, sizeof(int)));
    CHECK(cudaMemcpyToSymbol(settings::bias<int>, &bias, sizeof bias));
    evaluate<<<1, 4>>>(second);
    show("partly replaced", results.read());

    int *address, count = 0;
    size_t bytes;
    double local;
    CHECK(cudaGetSymbolAddress((void**)&address, launches));
    CHECK(cudaGetSymbolSize(&bytes, coefficients));
    CHECK(cudaMemcpyFromSymbolAsync(&local, file_local, sizeof local));
    CHECK(cudaDeviceSynchronize());
    show("by address, size, file-local", download(address, 1), bytes, local);

    CHECK(cudaMemcpyToSymbol(launches, results.data, sizeof(int), 0, cudaMemcpyDeviceToDevice));
    CHECK(cudaMemcpyFromSymbol(&count, launches, sizeof count));
    show("from device memory", count);
    show("past the end", cudaMemcpyToSymbol(coefficients, replacement, sizeof replacement, 3 * sizeof(int)));
    show("a host variable", cudaMemcpyToSymbol(count, &bias, sizeof bias));
    return failed_calls;
}
