// What the files in this folder share. Together they stand in for libhsa-runtime64, the library through which
// AMD's HIP runtime reaches a GPU. They offer one CPU and one GPU.
#pragma once

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include "base/messages.h"
#include "base/types.h"

namespace emulator {

constexpr hsa_agent_t kCpuAgent{1};
constexpr hsa_agent_t kGpuAgent{2};
constexpr u64 kDeviceMemoryBytes = u64{16} << 30;
constexpr u32 kLdsBytes = 64 << 10;

// The clock of signals' timestamps.
u64 nanoseconds();

// Gives the answer to one of the runtime's queries.
template <class T>
hsa_status_t answer(void* where, const T& value) {
    std::memcpy(where, &value, sizeof value);
    return HSA_STATUS_SUCCESS;
}

// For a call that the emulator does not cover. HIP turns the status into an error for the program.
inline hsa_status_t not_emulated(const std::string& what) {
    print_note(what + " is not emulated");
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

}  // namespace emulator
