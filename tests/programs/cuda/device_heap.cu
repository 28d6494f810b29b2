// malloc and new in kernels, with virtual calls and recursion on what they allocate.
#include "show.cuh"

struct Expression {
    __device__ virtual int value() const = 0;
    __device__ virtual ~Expression() {}
};

struct Number : Expression {
    int number;
    __device__ Number(int number) : number(number) {}
    __device__ int value() const override { return number; }
};

struct Difference : Expression {
    Expression *left, *right;
    __device__ Difference(Expression* left, Expression* right) : left(left), right(right) {}
    __device__ int value() const override { return 2 * left->value() - right->value(); }
    __device__ ~Difference() override { delete left, delete right; }
};

__device__ Expression* tree(int depth, int seed) {
    if (depth == 0) return new Number(seed);
    return new Difference(tree(depth - 1, seed + 1), tree(depth - 1, seed * 3));
}

__global__ void build(Expression** trees) { trees[threadIdx.x] = tree(threadIdx.x % 3, threadIdx.x); }

__global__ void evaluate_and_delete(Expression** trees, int* values) {
    values[threadIdx.x] = trees[threadIdx.x]->value();
    delete trees[threadIdx.x];
}

__global__ void share_within_block(int* sums) {
    __shared__ int* cells;
    if (threadIdx.x == 0) {
        cells = (int*)malloc(blockDim.x * sizeof(int));
        memset(cells, 0, blockDim.x * sizeof(int));
    }
    __syncthreads();
    cells[threadIdx.x] += threadIdx.x + blockIdx.x;
    __syncthreads();
    if (threadIdx.x != 0) return;
    for (int index = 0; index < blockDim.x; ++index) sums[blockIdx.x] += cells[index];
    sums[blockIdx.x] += (size_t)cells % 16;
    free(cells);
}

int main() {
    size_t heap = 0, stack = 0;
    CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
    CHECK(cudaDeviceGetLimit(&heap, cudaLimitMallocHeapSize));
    CHECK(cudaDeviceGetLimit(&stack, cudaLimitStackSize));
    show("limits", heap, stack);

    DeviceVector<Expression*> trees(6);
    DeviceVector<int> values(6), sums(2);
    build<<<1, 6>>>(trees.data);
    evaluate_and_delete<<<1, 6>>>(trees.data, values.data);
    show("trees that outlive a kernel", values.read());
    share_within_block<<<2, 70>>>(sums.data);
    show("shared within a block", sums.read());
    return failed_calls;
}
