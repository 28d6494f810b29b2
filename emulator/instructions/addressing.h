// Where each lane of a memory instruction points, checked against what the kernel may touch.
#pragma once

#include "instructions/operands.h"

namespace emulator {

// Each space writes its operands in another order. arrange_operands() puts them in these places.
enum MemoryOperand { kResult, kAddress, kData, kSecondData, kBase, kScalarOffset };

struct OperandsPresent {
    bool result;
    int data;  // How many.
};

// Also takes the modifiers that bear on addresses and caches.
void arrange_operands(Instruction& instruction, Space space, int bytes, OperandsPresent present);

// There are no caches here, so these modifiers have no effect.
void take_cache_policy(Modifiers& modifiers);

struct Locations {
    // Addresses in this process.
    Lanes<u64> addresses;
    // Active lanes that are not in here are out of a buffer's range. They read zero and write nothing.
    LaneMask lanes;
};

// For an access of `bytes`, `extra_offset` further on than the instruction says. Faults if it is out of
// bounds.
void locate(Wave& wave, const Instruction& instruction, u32 bytes, u32 extra_offset, Locations& locations);

// These fault unless the bytes may be touched. The second returns 0 where AMD's libraries pass the end.
void check_global(Wave& wave, const Instruction& instruction, u64 address, u32 bytes, int lane);
u64 locate_shared(Wave& wave, const Instruction& instruction, u32 offset, u32 bytes, int lane);

struct SpaceName {
    Space space;
    const char* prefix;
};

constexpr SpaceName kVectorMemorySpaces[] = {{Space::Flat, "flat_"},
                                             {Space::Global, "global_"},
                                             {Space::Scratch, "scratch_"},
                                             {Space::Buffer, "buffer_"}};

}  // namespace emulator
