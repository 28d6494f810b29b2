struct Pair {
    int first;
    Pair() = default;
    __device__ Pair(const Pair&) = default;
    friend __host__ __device__ int sum(const Pair& one, const Pair& other);
    friend __device__ bool operator<(const Pair& one, const Pair& other);
};

int sum(const Pair& one, const Pair& other) { return one.first + other.first; }
bool operator<(const Pair& one, const Pair& other) { return one.first < other.first; }

// HIP has a function of this name, and CUDA does not.
__device__ inline float unsafeAtomicAdd(float* cell, float value) { return atomicAdd(cell, value); }

__global__ void add(Pair* pairs, float* total) {
    __device__ __shared__ int slot;
    slot = sum(pairs[0], pairs[1]) + (pairs[0] < pairs[1]);
    unsafeAtomicAdd(total, slot);
}

Pair copy_on_the_host(const Pair& pair) { return pair; }
