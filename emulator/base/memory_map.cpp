#include "base/memory_map.h"

#include <sys/mman.h>

#include <deque>
#include <map>
#include <mutex>

#include "base/messages.h"

namespace emulator {
namespace {

// Device-side malloc finds a block's slab by rounding its address down to this.
constexpr u64 kLargePageBytes = 2 << 20;
constexpr u64 kGapBytes = 1 << 20;
// The addresses of this many freed allocations are not used again, so that a stale pointer is caught.
constexpr size_t kQuarantineLength = 1024;

struct Allocation {
    Region region;
    void* mapping;
    u64 mapping_size;
};

std::mutex mutex;
std::multimap<u64, Region> regions;
std::map<u64, Allocation> allocations;
std::deque<Allocation> quarantine;
u64 device_bytes = 0;

void* map_inaccessible(void* where, u64 size) {
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (where ? MAP_FIXED : 0);
    return mmap(where, size, PROT_NONE, flags, -1, 0);
}

bool erase_region(u64 start, MemoryKind kind) {
    for (auto [entry, end] = regions.equal_range(start); entry != end; ++entry) {
        if (entry->second.kind == kind) {
            regions.erase(entry);
            return true;
        }
    }
    return false;
}

std::string describe_region(const Region& region) {
    if (region.kind == MemoryKind::Code) return "the program's code and __device__ variables";
    return format("the allocation of %lu bytes at %#lx", region.size, region.start);
}

}  // namespace

u64 allocate_memory(u64 size, MemoryKind kind) {
    const u64 alignment = size >= kLargePageBytes ? kLargePageBytes : kPageBytes;
    const u64 mapping_size = round_up(size, kPageBytes) + alignment + kGapBytes;
    void* mapping = map_inaccessible(nullptr, mapping_size);
    if (mapping == MAP_FAILED) return 0;
    const Region region{round_up(address_of(mapping), alignment), size, kind};
    if (mprotect(reinterpret_cast<void*>(region.start), size, PROT_READ | PROT_WRITE) != 0) {
        munmap(mapping, mapping_size);
        return 0;
    }
    const std::lock_guard lock(mutex);
    regions.emplace(region.start, region);
    allocations[region.start] = {region, mapping, mapping_size};
    if (kind == MemoryKind::Device) device_bytes += size;
    return region.start;
}

bool free_memory(u64 start) {
    const std::lock_guard lock(mutex);
    const auto entry = allocations.extract(start);
    if (!entry) return false;
    const Allocation& allocation = entry.mapped();
    erase_region(start, allocation.region.kind);
    if (allocation.region.kind == MemoryKind::Device) device_bytes -= allocation.region.size;
    map_inaccessible(allocation.mapping, allocation.mapping_size);
    quarantine.push_back(allocation);
    if (quarantine.size() > kQuarantineLength) {
        munmap(quarantine.front().mapping, quarantine.front().mapping_size);
        quarantine.pop_front();
    }
    return true;
}

u64 allocated_device_bytes() {
    const std::lock_guard lock(mutex);
    return device_bytes;
}

void add_region(const Region& region) {
    const std::lock_guard lock(mutex);
    regions.emplace(region.start, region);
}

bool remove_region(u64 start, MemoryKind kind) {
    const std::lock_guard lock(mutex);
    return erase_region(start, kind);
}

std::optional<Region> find_region(u64 address, u64 bytes) {
    const std::lock_guard lock(mutex);
    for (auto entry = regions.upper_bound(address); entry != regions.begin();) {
        --entry;
        if (entry->second.holds(address, bytes)) return entry->second;
    }
    return std::nullopt;
}

std::string describe_address(u64 address) {
    if (address < kGapBytes) return "near a null pointer";
    const std::lock_guard lock(mutex);
    for (const Allocation& freed : quarantine) {
        if (freed.region.holds(address, 1))
            return "in " + describe_region(freed.region) + ", which was freed";
    }
    const auto above = regions.upper_bound(address);
    const u64 to_next = above == regions.end() ? kGapBytes : above->second.start - address;
    if (above != regions.begin()) {
        const Region& below = std::prev(above)->second;
        if (address < below.end()) return "across the end of " + describe_region(below);
        const u64 past = address - below.end();
        if (past < kGapBytes && past < to_next) {
            return format("%lu bytes past the end of %s", past, describe_region(below).c_str());
        }
    }
    if (to_next < kGapBytes)
        return format("%lu bytes before %s", to_next, describe_region(above->second).c_str());
    return "in no allocation (ordinary host memory is not visible to the GPU)";
}

}  // namespace emulator
