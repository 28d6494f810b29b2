// The GPUs that can be emulated. hipify_py/toolchain/emulator/ lists the same names.
#pragma once

#include <string>

#include "base/types.h"

namespace emulator {

enum class Generation { Cdna2, Cdna3, Rdna3, Rdna4 };

struct Target {
    const char* name;
    const char* features;
    Generation generation;
    // How a code object's ELF flags name this GPU, and the generic target that includes it.
    u8 machine;
    u8 generic_machine;
    u16 pci_device;

    bool is_cdna() const { return generation == Generation::Cdna2 || generation == Generation::Cdna3; }
    bool has_images() const { return generation != Generation::Cdna3; }
    int wave_lanes() const { return is_cdna() ? 64 : 32; }
    std::string isa_name() const { return std::string("amdgcn-amd-amdhsa--") + name + features; }
};

const Target& find_target();

// The one that this run emulates.
inline const Target& target() {
    static const Target& chosen = find_target();
    return chosen;
}

}  // namespace emulator
