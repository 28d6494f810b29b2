// Runs the kernels of examples/rms_norm, and prints the bits of what they compute.
#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <cstdio>
#include <cstring>

#include "kernels.h"

constexpr int kRows = 3, kColumns = 250;

template <class T>
T* shared_with_gpu(int count) {
    void* memory = nullptr;
    cudaMallocManaged(&memory, count * sizeof(T));
    return static_cast<T*>(memset(memory, 0, count * sizeof(T)));
}

template <class Scalar>
void run(const char* type) {
    Scalar *x = shared_with_gpu<Scalar>(kRows * kColumns), *y = shared_with_gpu<Scalar>(kRows * kColumns);
    Scalar* weight = shared_with_gpu<Scalar>(kColumns);
    int64_t* counts = shared_with_gpu<int64_t>(kRows);
    for (int i = 0; i < kRows * kColumns; ++i) x[i] = float(i * 7919 % 1013 - 400) / 97;
    for (int i = 0; i < kColumns; ++i) weight[i] = float(i % 13 + 1) / 8;
    normalize_rows(x, weight, y, kRows, kColumns, 1e-5f, nullptr);
    count_above_in_rows(x, counts, kRows, kColumns, 1.5f, nullptr);
    printf("%s: status %d\n", type, int(cudaDeviceSynchronize()));
    for (int row = 0; row < kRows; ++row) {
        double checksum = 0;
        for (int i = 0; i < kColumns; ++i) checksum += double(float(y[row * kColumns + i])) * (i + 1);
        printf("  first %a, checksum %a, above %ld\n", float(y[row * kColumns]), checksum, long(counts[row]));
    }
}

int main() {
    run<float>("float");
    run<c10::Half>("half");
    run<c10::BFloat16>("bfloat16");
}
