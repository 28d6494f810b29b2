// Order within and between streams, their flags and priorities, and the special streams.
#include "gate.cuh"

// Not commutative, so the result tells the order of the launches.
__global__ void append_digit(int* numbers, int digit) {
    numbers[threadIdx.x] = numbers[threadIdx.x] * 10 + digit;
}

static void order_between_streams() {
    DeviceVector<int> numbers(counting<int>(4));
    cudaStream_t first, second;
    cudaEvent_t handed_over;
    CHECK(cudaStreamCreate(&first));
    CHECK(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
    CHECK(cudaEventCreateWithFlags(&handed_over, cudaEventDisableTiming));
    append_digit<<<1, 4>>>(numbers.data, 1);
    append_digit<<<1, 4, 0, first>>>(numbers.data, 2);  // A blocking stream waits for the default one.
    append_digit<<<1, 4, 0, cudaStreamLegacy>>>(numbers.data, 3);
    append_digit<<<1, 4, 0, first>>>(numbers.data, 4);
    CHECK(cudaEventRecord(handed_over, first));
    CHECK(cudaStreamWaitEvent(second, handed_over));
    append_digit<<<1, 4, 0, second>>>(numbers.data, 5);
    CHECK(cudaStreamSynchronize(second));
    append_digit<<<1, 4, 0, cudaStreamPerThread>>>(numbers.data, 6);
    CHECK(cudaStreamSynchronize(cudaStreamPerThread));
    show("order of launches", numbers.read());

    unsigned first_flags = 9, second_flags = 9;
    CHECK(cudaStreamGetFlags(first, &first_flags));
    CHECK(cudaStreamGetFlags(second, &second_flags));
    show("flags", first_flags == cudaStreamDefault, second_flags == cudaStreamNonBlocking);

    Gate gate(second);
    show("query of a busy and an idle stream", cudaStreamQuery(second), cudaStreamQuery(first));
    show("not being ready is no error", cudaGetLastError());
    gate.open();
    CHECK(cudaStreamSynchronize(second));
    show("query afterwards", cudaStreamQuery(second));
    CHECK(cudaEventDestroy(handed_over));
    CHECK(cudaStreamDestroy(first));
    CHECK(cudaStreamDestroy(second));
}

static int priority_given(int asked) {
    cudaStream_t stream;
    int given = 99;
    CHECK(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, asked));
    CHECK(cudaStreamGetPriority(stream, &given));
    CHECK(cudaStreamDestroy(stream));
    return given;
}

static void priorities() {
    int least, greatest;
    CHECK(cudaDeviceGetStreamPriorityRange(&least, &greatest));
    show("a greater priority is a smaller number", greatest < least);
    show("priorities are kept", priority_given(least) == least, priority_given(greatest) == greatest);
    show("priorities are clamped", priority_given(100) == least, priority_given(-100) == greatest);
}

static void pipeline() {
    const int parts = 3, length = 64;
    int* host;
    DeviceVector<int> device(parts * length);
    CHECK(cudaMallocHost(&host, device.bytes()));
    for (int index = 0; index < parts * length; ++index) host[index] = index;
    for (int part = 0; part < parts; ++part) {
        int *here = host + part * length, *there = device.data + part * length;
        cudaStream_t stream;
        CHECK(cudaStreamCreate(&stream));
        CHECK(cudaMemcpyAsync(there, here, length * sizeof(int), cudaMemcpyHostToDevice, stream));
        append_digit<<<1, length, 0, stream>>>(there, part);
        CHECK(cudaMemcpyAsync(here, there, length * sizeof(int), cudaMemcpyDeviceToHost, stream));
        CHECK(cudaStreamDestroy(stream));  // Its work still runs.
    }
    CHECK(cudaDeviceSynchronize());
    show("pipeline", host[1], host[length + 1], host[parts * length - 1]);
    CHECK(cudaFreeHost(host));
}

int main() {
    order_between_streams();
    priorities();
    pipeline();
    return failed_calls;
}
