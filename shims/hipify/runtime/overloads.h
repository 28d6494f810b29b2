/* Overloads and default arguments that only CUDA's C++ API has. They are templates, so that they give way to
 * any that a later HIP adds. */
#ifndef HIPIFY_RUNTIME_OVERLOADS_H
#define HIPIFY_RUNTIME_OVERLOADS_H

#include <hipify/runtime/base.h>

#ifdef __cplusplus

template <class = void>
hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
    return hipEventCreateWithFlags(event, flags);
}

template <class = void>
hipError_t hipGraphCreate(hipGraph_t* graph) {
    return hipGraphCreate(graph, 0);
}

template <class = void>
hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launches, unsigned count) {
    return hipLaunchCooperativeKernelMultiDevice(launches, (int)count, 0);
}

template <class = void>
hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* semaphores,
                                            const hipExternalSemaphoreSignalParams* parameters,
                                            unsigned count) {
    return hipSignalExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

template <class = void>
hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* semaphores,
                                          const hipExternalSemaphoreWaitParams* parameters, unsigned count) {
    return hipWaitExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

#endif
#endif
