// The memory that kernels may touch. Any other address is out of bounds.
#pragma once

#include <optional>
#include <string>

#include "base/types.h"

namespace emulator {

constexpr u64 kPageBytes = 4096;

enum class MemoryKind { Device, Host, Pinned, Managed, Code, Runtime };

struct Region {
    u64 start = 0;
    u64 size = 0;
    MemoryKind kind = MemoryKind::Runtime;

    u64 end() const { return start + size; }
    bool holds(u64 address, u64 bytes) const { return bytes <= size && address - start <= size - bytes; }
};

// Returns zeroed memory, or 0. A gap follows it, so that an overrun does not land in the next allocation.
u64 allocate_memory(u64 size, MemoryKind kind);
// Returns false if `start` is not the start of an allocation.
bool free_memory(u64 start);
u64 allocated_device_bytes();

// For memory that the process has already. Such regions may overlap.
void add_region(const Region& region);
bool remove_region(u64 start, MemoryKind kind);

std::optional<Region> find_region(u64 address, u64 bytes = 1);

// For a report: where an address that is out of bounds lies, such as "4 bytes past the end of ...".
std::string describe_address(u64 address);

// The regions that one thread has used lately, since most accesses go to the same few.
class RegionCache {
public:
    const Region* find_recent(u64 address, u64 bytes) const {
        for (const Region& region : recent_) {
            if (region.holds(address, bytes)) return &region;
        }
        return nullptr;
    }

    const Region* find(u64 address, u64 bytes) {
        if (const Region* region = find_recent(address, bytes)) return region;
        const auto found = find_region(address, bytes);
        if (!found) return nullptr;
        return &(recent_[misses_++ % kEntries] = *found);
    }

private:
    static constexpr int kEntries = 16;

    Region recent_[kEntries];
    unsigned misses_ = 0;
};

}  // namespace emulator
