// Memory that the host and the device both use, with advice and prefetches.
#include "show.cuh"

struct Link {
    int value;
    Link* next;
};

__managed__ int total = 100;
__device__ __managed__ float weights[3] = {0.5f, 1.5f, 2.5f};

__global__ void sum_and_double(Link* link) {
    for (int index = 0; link; link = link->next, ++index) {
        total += link->value;
        weights[index] *= link->value;
        link->value *= 2;
    }
}

__global__ void square(int* values) {
    values[blockIdx.x * blockDim.x + threadIdx.x] *= values[blockIdx.x * blockDim.x + threadIdx.x];
}

static const char* kind_of(const void* pointer) {
    cudaPointerAttributes attributes;
    CHECK(cudaPointerGetAttributes(&attributes, pointer));
    switch (attributes.type) {
        case cudaMemoryTypeManaged: return "managed";
        case cudaMemoryTypeDevice: return "device";
        case cudaMemoryTypeHost: return "pinned";
        case cudaMemoryTypeUnregistered: return "unregistered";
        default: return "other";
    }
}

static void shared_structures() {
    Link* head = nullptr;
    for (int value = 1; value <= 3; ++value) {
        Link* link;
        CHECK(cudaMallocManaged(&link, sizeof(Link)));
        *link = {value, head};
        head = link;
    }
    total += 1000;
    sum_and_double<<<1, 1>>>(head);
    CHECK(cudaDeviceSynchronize());
    show("managed variables", total, weights[0], weights[1], weights[2]);
    show("a linked list", head->value, head->next->value, head->next->next->value);
    while (Link* link = head) {
        head = link->next;
        CHECK(cudaFree(link));
    }
}

static void advice_and_prefetches() {
    const int count = 2048;
    const size_t bytes = count * sizeof(int);
    const cudaMemLocation gpu = {cudaMemLocationTypeDevice, 0}, host = {cudaMemLocationTypeHost, 0};
    int *values, *pinned, on_the_stack = 0;
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudaMallocManaged(&values, bytes, cudaMemAttachHost));
    for (int index = 0; index < count; ++index) values[index] = index;
    CHECK(cudaStreamAttachMemAsync(stream, values));
    CHECK(cudaMemAdvise(values, bytes, cudaMemAdviseSetPreferredLocation, gpu));
    CHECK(cudaMemAdvise(values, bytes, cudaMemAdviseSetAccessedBy, host));
    CHECK(cudaMemPrefetchAsync(values, bytes, gpu, 0, stream));
    square<<<count / 256, 256, 0, stream>>>(values);
    CHECK(cudaMemPrefetchAsync(values, bytes, host, 0, stream));
    CHECK(cudaStreamSynchronize(stream));
    show("squares", values[2], values[count - 1], digest(std::vector<int>(values, values + count)));
    CHECK(cudaMemset(values, 1, 2 * sizeof(int)));
    show("set and copied like device memory", download(values, 3));

    DeviceVector<int> device(4);
    CHECK(cudaMallocHost(&pinned, 16));
    show("kinds of pointer", kind_of(values + 5), kind_of(device.data + 1), kind_of(pinned),
         kind_of(&on_the_stack));
    CHECK(cudaFreeHost(pinned));
    CHECK(cudaFree(values));
    CHECK(cudaStreamDestroy(stream));
}

int main() {
    shared_structures();
    advice_and_prefetches();
    return failed_calls;
}
