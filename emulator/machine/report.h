// The words in which a fault is reported.
#pragma once

#include <string>

#include "machine/launch.h"
#include "machine/wave.h"

namespace emulator {

std::string kernel_name(const Launch& launch);

std::string describe_fault(const std::string& what, const Launch& launch, const Wave& wave, Dim3 block,
                           Dim3 thread);

}  // namespace emulator
