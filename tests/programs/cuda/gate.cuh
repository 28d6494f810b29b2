// Holds a stream up, so that a program can look at unfinished work without depending on how fast it runs.
#pragma once

#include <atomic>
#include <thread>

#include "show.cuh"

class Gate {
public:
    explicit Gate(cudaStream_t stream) { CHECK(cudaLaunchHostFunc(stream, wait, this)); }
    void open() { is_open = true; }

private:
    static void CUDART_CB wait(void* gate) {
        while (!static_cast<Gate*>(gate)->is_open) std::this_thread::yield();
    }
    std::atomic<bool> is_open{false};
};
