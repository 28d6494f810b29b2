// Recording, querying and timing events.
#include "gate.cuh"

__global__ void increment(int* cell) { atomicAdd(cell, 1); }

int main() {
    DeviceVector<int> cell(1);
    cudaStream_t stream;
    cudaEvent_t start, middle, stop, untimed, unused;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudaEventCreate(&start));
    CHECK(cudaEventCreate(&middle, cudaEventBlockingSync));
    CHECK(cudaEventCreateWithFlags(&stop, cudaEventDefault));
    CHECK(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
    CHECK(cudaEventCreate(&unused));

    CHECK(cudaEventRecord(start, stream));
    increment<<<2, 96, 0, stream>>>(cell.data);
    CHECK(cudaEventRecord(middle, stream));
    increment<<<1, 8, 0, stream>>>(cell.data);
    CHECK(cudaEventRecord(untimed, stream));
    CHECK(cudaEventRecord(stop, stream));
    CHECK(cudaEventSynchronize(stop));
    show("work before the event is done", cell.read(), cudaEventQuery(start), cudaEventQuery(untimed));

    float part = -1, whole = -1, none = -1;
    CHECK(cudaEventElapsedTime(&part, start, middle));
    CHECK(cudaEventElapsedTime(&whole, start, stop));
    CHECK(cudaEventElapsedTime(&none, start, start));
    show("times are in order", part > 0, whole >= part, none);

    show("an event that was never recorded", cudaEventQuery(unused), cudaEventSynchronize(unused),
         cudaStreamWaitEvent(stream, unused));
    show("timing it", cudaEventElapsedTime(&none, start, unused));
    show("timing an untimed event", cudaEventElapsedTime(&none, start, untimed));
    cudaGetLastError();

    Gate gate(stream);
    CHECK(cudaEventRecord(stop, stream));
    show("recorded again behind unfinished work", cudaEventQuery(stop),
         cudaEventElapsedTime(&none, start, stop));
    gate.open();
    CHECK(cudaEventSynchronize(stop));
    show("afterwards", cudaEventQuery(stop));

    for (cudaEvent_t event : {start, middle, stop, untimed, unused}) CHECK(cudaEventDestroy(event));
    CHECK(cudaStreamDestroy(stream));
    return failed_calls;
}
