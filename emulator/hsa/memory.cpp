// Memory pools, pinned host memory, and what a pointer points to.
#include "base/memory_map.h"
#include "hsa/api.h"
#include "hsa/handlers.h"

using namespace emulator;

namespace {

struct Pool {
    hsa_agent_t owner;
    hsa_amd_segment_t segment;
    u32 flags;
};

constexpr u32 kFine = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
constexpr u32 kCoarse = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;

constexpr Pool kPools[] = {
    {kCpuAgent, HSA_AMD_SEGMENT_GLOBAL, kFine | HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT},
    {kCpuAgent, HSA_AMD_SEGMENT_GLOBAL, kFine},
    {kCpuAgent, HSA_AMD_SEGMENT_GLOBAL, kCoarse},
    {kGpuAgent, HSA_AMD_SEGMENT_GLOBAL, kCoarse},
    {kGpuAgent, HSA_AMD_SEGMENT_GLOBAL, kFine},
    {kGpuAgent, HSA_AMD_SEGMENT_GROUP, 0},
};

const Pool& pool_of(hsa_amd_memory_pool_t handle) { return *reinterpret_cast<const Pool*>(handle.handle); }

bool is_on_gpu(hsa_amd_memory_pool_t handle) { return pool_of(handle).owner.handle == kGpuAgent.handle; }

}  // namespace

hsa_status_t hsa_amd_agent_iterate_memory_pools(hsa_agent_t agent,
                                                hsa_status_t (*visit)(hsa_amd_memory_pool_t, void*),
                                                void* context) {
    for (const Pool& pool : kPools) {
        if (pool.owner.handle != agent.handle) continue;
        if (const hsa_status_t status = visit({address_of(&pool)}, context)) return status;
    }
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle, hsa_amd_memory_pool_info_t attribute,
                                          void* value) {
    const Pool& pool = pool_of(handle);
    const bool is_global = pool.segment == HSA_AMD_SEGMENT_GLOBAL;
    switch (attribute) {
        case HSA_AMD_MEMORY_POOL_INFO_SEGMENT: return answer(value, pool.segment);
        case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: return answer(value, pool.flags);
        case HSA_AMD_MEMORY_POOL_INFO_SIZE: return answer(value, is_global ? kDeviceMemoryBytes : kLdsBytes);
        case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED: return answer(value, is_global);
        case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT:
        case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
        case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE: return answer(value, kPageBytes);
        default: return not_emulated(format("memory pool attribute %#x", attribute));
    }
}

// The GPU is a card on PCIe, whose memory the CPU is not offered.
hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent, hsa_amd_memory_pool_t pool,
                                                hsa_amd_agent_memory_pool_info_t attribute, void* value) {
    switch (attribute) {
        case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
            return answer(value, agent.handle == kCpuAgent.handle && is_on_gpu(pool)
                                     ? HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED
                                     : HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT);
        case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS: return answer(value, u32{1});
        case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
            return answer(value, hsa_amd_memory_pool_link_info_t{.atomic_support_32bit = true,
                                                                 .atomic_support_64bit = true,
                                                                 .link_type = HSA_AMD_LINK_INFO_TYPE_PCIE,
                                                                 .numa_distance = 20});
        default: return not_emulated(format("memory pool attribute %#x of an agent", attribute));
    }
}

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t pool, size_t size, u32, void** pointer) {
    if (size == 0) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    const u64 available = kDeviceMemoryBytes - (is_on_gpu(pool) ? allocated_device_bytes() : 0);
    const u64 start = size <= available
                          ? allocate_memory(size, is_on_gpu(pool) ? MemoryKind::Device : MemoryKind::Host)
                          : 0;
    return start ? answer(pointer, start) : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_memory_pool_free(void* pointer) {
    await_handlers_if_exiting();
    return !pointer || free_memory(address_of(pointer)) ? HSA_STATUS_SUCCESS
                                                        : HSA_STATUS_ERROR_INVALID_ALLOCATION;
}

hsa_status_t hsa_amd_memory_lock_to_pool(void* host, size_t size, hsa_agent_t*, int, hsa_amd_memory_pool_t,
                                         u32, void** for_gpu) {
    add_region({address_of(host), size, MemoryKind::Pinned});
    return answer(for_gpu, host);
}

hsa_status_t hsa_amd_memory_unlock(void* host) {
    remove_region(address_of(host), MemoryKind::Pinned);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_pointer_info(const void* pointer, hsa_amd_pointer_info_t* info, void* (*)(size_t),
                                  u32* agent_count, hsa_agent_t** agents) {
    if (agent_count) *agent_count = 0;
    if (agents) *agents = nullptr;
    info->type = HSA_EXT_POINTER_TYPE_UNKNOWN;
    const auto region = find_region(address_of(pointer));
    if (!region || region->kind == MemoryKind::Managed) return HSA_STATUS_SUCCESS;
    const bool is_gpus = region->kind == MemoryKind::Device || region->kind == MemoryKind::Code;
    info->type = region->kind == MemoryKind::Pinned ? HSA_EXT_POINTER_TYPE_LOCKED : HSA_EXT_POINTER_TYPE_HSA;
    info->agentBaseAddress = info->hostBaseAddress = reinterpret_cast<void*>(region->start);
    info->sizeInBytes = region->size;
    info->agentOwner = is_gpus ? kGpuAgent : kCpuAgent;
    info->global_flags = is_gpus ? kCoarse : kFine;
    return HSA_STATUS_SUCCESS;
}

// With one GPU, there is nobody else to give access to.
hsa_status_t hsa_amd_agents_allow_access(u32, const hsa_agent_t*, const u32*, const void*) {
    return HSA_STATUS_SUCCESS;
}

// These are hints.
hsa_status_t hsa_memory_register(void*, size_t) { return HSA_STATUS_SUCCESS; }
hsa_status_t hsa_memory_deregister(void*, size_t) { return HSA_STATUS_SUCCESS; }
