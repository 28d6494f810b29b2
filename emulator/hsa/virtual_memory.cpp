// Addresses that are reserved first and given memory later. HIP's stream-ordered pools work this way.
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>
#include <span>

#include "base/memory_map.h"
#include "hsa/api.h"

using namespace emulator;

namespace {

// With this flag HIP reserves ordinary host memory, to use as managed memory. Older headers lack it.
constexpr u64 kUnregisteredFlag = 1;

// An anonymous file, so that it can be mapped at more than one address.
struct Backing {
    int file;
    u64 references = 1;
};

struct Mapping {
    u64 size;
    Backing* backing;
    hsa_access_permission_t access = HSA_ACCESS_PERMISSION_NONE;
};

std::mutex mutex;
std::map<u64, Mapping> mappings;

Backing* backing_of(hsa_amd_vmem_alloc_handle_t handle) { return reinterpret_cast<Backing*>(handle.handle); }

void release(Backing* backing) {
    if (--backing->references > 0) return;
    close(backing->file);
    delete backing;
}

Mapping* mapping_at(const void* pointer) {
    auto entry = mappings.upper_bound(address_of(pointer));
    if (entry == mappings.begin()) return nullptr;
    --entry;
    return address_of(pointer) - entry->first < entry->second.size ? &entry->second : nullptr;
}

void* map_anonymous(void* where, u64 size, int protection, int flags = 0) {
    return mmap(where, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
}

}  // namespace

hsa_status_t hsa_amd_vmem_address_reserve_align(void** start, size_t size, u64 wanted, u64 alignment,
                                                u64 flags) {
    alignment = std::max(alignment, kPageBytes);
    const u64 padded = round_up(size, kPageBytes) + alignment - kPageBytes;
    void* mapped = map_anonymous(reinterpret_cast<void*>(wanted), padded,
                                 flags & kUnregisteredFlag ? PROT_READ | PROT_WRITE : PROT_NONE);
    if (mapped == MAP_FAILED) return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    const u64 aligned = round_up(address_of(mapped), alignment), end = aligned + round_up(size, kPageBytes);
    munmap(mapped, aligned - address_of(mapped));
    munmap(reinterpret_cast<void*>(end), address_of(mapped) + padded - end);
    return answer(start, aligned);
}

hsa_status_t hsa_amd_vmem_address_reserve(void** start, size_t size, u64 wanted, u64 flags) {
    return hsa_amd_vmem_address_reserve_align(start, size, wanted, 0, flags);
}

hsa_status_t hsa_amd_vmem_address_free(void* start, size_t size) {
    remove_region(address_of(start), MemoryKind::Managed);
    return munmap(start, size) == 0 ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_ALLOCATION;
}

hsa_status_t hsa_amd_vmem_handle_create(hsa_amd_memory_pool_t, size_t size, hsa_amd_memory_type_t, u64,
                                        hsa_amd_vmem_alloc_handle_t* handle) {
    const int file = size <= kDeviceMemoryBytes ? memfd_create("emulated-gpu", MFD_CLOEXEC) : -1;
    if (file < 0) return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    Backing* backing = new Backing{file};
    if (ftruncate(file, size) == 0) return answer(handle, backing);
    release(backing);
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_vmem_handle_release(hsa_amd_vmem_alloc_handle_t handle) {
    const std::lock_guard lock(mutex);
    release(backing_of(handle));
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_retain_alloc_handle(hsa_amd_vmem_alloc_handle_t* handle, void* pointer) {
    const std::lock_guard lock(mutex);
    const Mapping* mapping = mapping_at(pointer);
    if (!mapping) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    ++mapping->backing->references;
    return answer(handle, mapping->backing);
}

hsa_status_t hsa_amd_vmem_map(void* start, size_t size, size_t offset, hsa_amd_vmem_alloc_handle_t handle,
                              u64) {
    const std::lock_guard lock(mutex);
    Backing* backing = backing_of(handle);
    if (mapping_at(start) || mmap(start, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, backing->file,
                                  offset) == MAP_FAILED) {
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
    ++backing->references;
    mappings[address_of(start)] = {size, backing};
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_unmap(void* start, size_t size) {
    const std::lock_guard lock(mutex);
    auto entry = mappings.find(address_of(start));
    if (entry == mappings.end()) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    for (; entry != mappings.end() && entry->first < address_of(start) + size;
         entry = mappings.erase(entry)) {
        remove_region(entry->first, MemoryKind::Device);
        map_anonymous(reinterpret_cast<void*>(entry->first), entry->second.size, PROT_NONE, MAP_FIXED);
        release(entry->second.backing);
    }
    return HSA_STATUS_SUCCESS;
}

// Kernels may touch a mapping only once the GPU has been given access to it.
hsa_status_t hsa_amd_vmem_set_access(void* start, size_t size, const hsa_amd_memory_access_desc_t* grants,
                                     size_t count) {
    const std::lock_guard lock(mutex);
    if (!mapping_at(start)) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    const auto end = mappings.lower_bound(address_of(start) + size);
    for (auto entry = std::prev(mappings.upper_bound(address_of(start))); entry != end; ++entry) {
        auto& [address, mapping] = *entry;
        for (const auto& grant : std::span(grants, count)) {
            if (grant.agent_handle.handle != kGpuAgent.handle) continue;
            mapping.access = grant.permissions;
            remove_region(address, MemoryKind::Device);
            if (mapping.access != HSA_ACCESS_PERMISSION_NONE)
                add_region({address, mapping.size, MemoryKind::Device});
        }
    }
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_get_access(void* pointer, hsa_access_permission_t* access, hsa_agent_t agent) {
    const std::lock_guard lock(mutex);
    const Mapping* mapping = mapping_at(pointer);
    if (!mapping) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    return answer(access, agent.handle == kGpuAgent.handle ? mapping->access : HSA_ACCESS_PERMISSION_NONE);
}
