// Runs a kernel's workgroups on the host's cores.
#pragma once

#include "machine/launch.h"

namespace emulator {

// Returns when the kernel has finished. Several may run at once, as on different streams.
void run_kernel(const Launch& launch);

}  // namespace emulator
