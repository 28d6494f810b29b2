// What a wave finds in its registers when it starts.
#pragma once

#include "machine/launch.h"
#include "machine/wave.h"

namespace emulator {

// In the last word of a buffer descriptor, this bit gives each lane a slice of its own. gfx90a reaches its
// scratch memory through such a descriptor.
constexpr int kPerLaneBufferBit = 23;

void set_initial_registers(Wave& wave, const Launch& launch, Dim3 workgroup_id, Dim3 workgroup_size);

// The address of the kernel's first instruction.
u64 entry_address(const Launch& launch);

}  // namespace emulator
