// What the programs share: printing results, checking calls, and vectors in device memory.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <type_traits>
#include <vector>

// Each program returns this from main.
inline int failed_calls = 0;

inline void check_call(int status, const char* call, int line) {
    if (status == 0) return;
    fprintf(stderr, "line %d: %s gave %d\n", line, call, status);
    ++failed_calls;
}

// Zero is success in the runtime, the driver and every library.
#define CHECK(...) check_call((int)(__VA_ARGS__), #__VA_ARGS__, __LINE__)

inline void print_value(const char* text) { printf(" %s", text); }

// The vendors number and spell errors differently. What must agree is the enumerator that a status equals.
inline void print_value(cudaError_t status) {
    static const struct {
        cudaError_t status;
        const char* word;
    } words[] = {
        {cudaSuccess, "success"},
        {cudaErrorInvalidValue, "invalid-value"},
        {cudaErrorMemoryAllocation, "out-of-memory"},
        {cudaErrorInvalidDevice, "invalid-device"},
        {cudaErrorInvalidConfiguration, "invalid-configuration"},
        {cudaErrorInvalidPitchValue, "invalid-pitch"},
        {cudaErrorInvalidSymbol, "invalid-symbol"},
        {cudaErrorInvalidMemcpyDirection, "invalid-direction"},
        {cudaErrorInvalidResourceHandle, "invalid-handle"},
        {cudaErrorNotReady, "not-ready"},
        {cudaErrorNotSupported, "not-supported"},
        {cudaErrorHostMemoryAlreadyRegistered, "already-registered"},
        {cudaErrorHostMemoryNotRegistered, "not-registered"},
        {cudaErrorCooperativeLaunchTooLarge, "cooperative-launch-too-large"},
        {cudaErrorStreamCaptureUnsupported, "capture-unsupported"},
        {cudaErrorStreamCaptureInvalidated, "capture-invalidated"},
    };
    for (const auto& entry : words) {
        if (entry.status == status) return print_value(entry.word);
    }
    print_value("another-error");
}

template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
void print_value(Number value) {
    if constexpr (std::is_integral_v<Number>) {
        printf(" %lld", (long long)value);
    } else {
        printf(std::is_same_v<Number, float> ? " %.9g" : " %.17g", (double)value);
    }
}

template <class T>
void print_value(const std::vector<T>& values) {
    for (const T& value : values) print_value(value);
}

// A line that must match the recording exactly.
template <class... Values>
void show(const char* label, const Values&... values) {
    printf("%s:", label);
    (print_value(values), ...);
    printf("\n");
}

// A line whose numbers may differ from the recording by `tolerance` times the largest of them.
template <class... Values>
void show_within(double tolerance, const char* label, const Values&... values) {
    printf("%s (within %g):", label, tolerance);
    (print_value(values), ...);
    printf("\n");
}

template <class T>
std::vector<T> download(const T* device, size_t count) {
    std::vector<T> host(count);
    CHECK(cudaMemcpy(host.data(), device, count * sizeof(T), cudaMemcpyDeviceToHost));
    return host;
}

template <class T>
struct DeviceVector {
    T* data = nullptr;
    size_t size;

    DeviceVector(const std::vector<T>& host) : size(host.size()) {
        CHECK(cudaMalloc(&data, bytes()));
        CHECK(cudaMemcpy(data, host.data(), bytes(), cudaMemcpyHostToDevice));
        // A copy from pageable memory may return early, and non-blocking streams would not wait for it.
        CHECK(cudaStreamSynchronize(0));
    }
    explicit DeviceVector(size_t zeros) : DeviceVector(std::vector<T>(zeros)) {}
    DeviceVector(const DeviceVector&) = delete;
    ~DeviceVector() { CHECK(cudaFree(data)); }

    size_t bytes() const { return size * sizeof(T); }
    std::vector<T> read() const { return download(data, size); }
};

// first, first + 1, and so on.
template <class T>
std::vector<T> counting(size_t count, int first = 0) {
    std::vector<T> values(count);
    for (size_t index = 0; index < count; ++index) values[index] = T(first + (int)index);
    return values;
}

// Whole numbers from `low` to `high`, the same on every machine.
template <class T>
std::vector<T> scattered(size_t count, int low, int high, unsigned seed = 1) {
    std::vector<T> values(count);
    for (T& value : values) {
        seed = seed * 1664525u + 1013904223u;
        value = T(low + (int)((seed >> 8) % (unsigned)(high - low + 1)));
    }
    return values;
}

// Stands for a long vector of whole numbers. It depends on their order.
template <class T>
unsigned digest(const std::vector<T>& values) {
    unsigned sum = 0;
    for (const T& value : values) sum = sum * 31 + (unsigned)(long long)value;
    return sum;
}
