// The system, and what the CPU and the GPU say about themselves.
#include <hsa/hsa_ext_image.h>

#include <array>
#include <chrono>
#include <cstdlib>

#include "base/memory_map.h"
#include "base/targets.h"
#include "hsa/api.h"
#include "hsa/handlers.h"

using namespace emulator;

namespace {

// Far fewer than a real GPU has, since programs size their grids by this number.
constexpr u32 kComputeUnits = 8;
constexpr u32 kClockMegahertz = 1000;

// These are newer than the oldest headers that the emulator compiles with.
constexpr int kScratchLimitMax = 0xA116, kScratchLimitCurrent = 0xA117;

hsa_status_t answer_text(void* where, const std::string& text) {
    std::memcpy(where, text.c_str(), text.size() + 1);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t answer_about_images(int attribute, void* value) {
    // A GPU with no texture units still offers the extension, with limits of zero.
    const auto limit = [](u32 value) { return target().has_images() ? value : 0; };
    const u32 side = limit(16384), depth = limit(8192);
    switch (attribute) {
        case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS:
        case HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS: return answer(value, side);
        case HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS: return answer(value, limit(~u32{0}));
        case HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS:
        case HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS: return answer(value, std::array{side, side});
        case HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS: return answer(value, std::array{side, side, depth});
        case HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS: return answer(value, depth);
        case HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES: return answer(value, limit(128));
        case HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES: return answer(value, limit(64));
        case HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS: return answer(value, limit(16));
    }
    return not_emulated(format("agent attribute %#x", attribute));
}

}  // namespace

u64 emulator::nanoseconds() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

hsa_status_t hsa_init() {
    target();  // Ends the run now if there is none.
    std::atexit(begin_exit);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_shut_down() { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_status_string(hsa_status_t, const char** text) {
    return answer(text, +"an error in the emulated GPU's runtime");
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void* value) {
    switch (int(attribute)) {
        case HSA_SYSTEM_INFO_VERSION_MAJOR:
        case HSA_SYSTEM_INFO_VERSION_MINOR: return answer(value, u16{1});
        case HSA_SYSTEM_INFO_TIMESTAMP: return answer(value, nanoseconds());
        case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: return answer(value, u64{1'000'000'000});
        case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
        case HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED: return answer(value, true);
        case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:
        case HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED:
        case HSA_AMD_SYSTEM_INFO_XNACK_ENABLED: return answer(value, false);
    }
    return not_emulated(format("system attribute %#x", attribute));
}

hsa_status_t hsa_system_extension_supported(u16 extension, u16, u16, bool* result) {
    return answer(result, extension == HSA_EXTENSION_IMAGES);
}

hsa_status_t hsa_agent_extension_supported(u16 extension, hsa_agent_t, u16, u16, bool* result) {
    return answer(result, extension == HSA_EXTENSION_IMAGES);
}

// HIP checks each entry of a table before it calls it.
hsa_status_t hsa_system_get_major_extension_table(u16, u16, size_t size, void* table) {
    std::memset(table, 0, size);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_iterate_agents(hsa_status_t (*visit)(hsa_agent_t, void*), void* context) {
    const hsa_status_t status = visit(kCpuAgent, context);
    return status == HSA_STATUS_SUCCESS ? visit(kGpuAgent, context) : status;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void* value) {
    const bool is_gpu = agent.handle == kGpuAgent.handle;
    switch (int(attribute)) {
        case HSA_AGENT_INFO_NAME: return answer_text(value, is_gpu ? target().name : "CPU");
        case HSA_AGENT_INFO_VENDOR_NAME: return answer_text(value, "AMD");
        case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
            return answer_text(value, format("Emulated AMD %s", target().name));
        case HSA_AMD_AGENT_INFO_UUID: return answer_text(value, "GPU-0123456789abcdef");
        case HSA_AGENT_INFO_DEVICE: return answer(value, is_gpu ? HSA_DEVICE_TYPE_GPU : HSA_DEVICE_TYPE_CPU);
        case HSA_AGENT_INFO_PROFILE: return answer(value, is_gpu ? HSA_PROFILE_BASE : HSA_PROFILE_FULL);
        case HSA_AGENT_INFO_VERSION_MAJOR:
        case HSA_AGENT_INFO_VERSION_MINOR: return answer(value, u16{1});
        case HSA_AGENT_INFO_NODE:
        case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID: return answer(value, u32{is_gpu});
        case HSA_AMD_AGENT_INFO_NEAREST_CPU: return answer(value, kCpuAgent);
        case HSA_AMD_AGENT_INFO_CHIP_ID: return answer(value, u32{target().pci_device});
        case HSA_AMD_AGENT_INFO_BDFID: return answer(value, u32{0x300});
        case HSA_AMD_AGENT_INFO_DOMAIN:
        case HSA_AMD_AGENT_INFO_ASIC_REVISION: return answer(value, u32{0});
        case HSA_AGENT_INFO_EXTENSIONS: return answer(value, std::array<u8, 128>{1 << HSA_EXTENSION_IMAGES});

        case HSA_AGENT_INFO_WAVEFRONT_SIZE: return answer(value, u32(target().wave_lanes()));
        case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE: return answer(value, u32{1024});
        case HSA_AGENT_INFO_WORKGROUP_MAX_DIM: return answer(value, std::array<u16, 3>{1024, 1024, 1024});
        case HSA_AGENT_INFO_QUEUE_MAX_SIZE: return answer(value, u32{131072});
        case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
        case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT: return answer(value, kComputeUnits);
        case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES: return answer(value, true);
        case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU: return answer(value, u32{32});
        case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU: return answer(value, u32(target().is_cdna() ? 4 : 2));
        case HSA_AMD_AGENT_INFO_NUM_XCC: return answer(value, u32{1});
        case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG: return answer(value, u32{2});
        case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
        case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY: return answer(value, kClockMegahertz);
        case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY: return answer(value, u64{100'000'000});

        case HSA_AGENT_INFO_CACHE_SIZE: return answer(value, std::array<u32, 4>{32 << 10, 4 << 20});
        case HSA_AMD_AGENT_INFO_CACHELINE_SIZE: return answer(value, u32{128});
        case HSA_AMD_AGENT_INFO_MEMORY_WIDTH: return answer(value, u32{384});
        case HSA_AMD_AGENT_INFO_MEMORY_AVAIL:
            return answer(value, kDeviceMemoryBytes - allocated_device_bytes());
        case HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES: return answer(value, std::array<u8, 8>{});
        case HSA_AMD_AGENT_INFO_HDP_FLUSH: return answer(value, hsa_amd_hdp_flush_t{});
        case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS: return answer(value, false);
        case kScratchLimitMax:
        case kScratchLimitCurrent: return answer(value, u64{1} << 32);
    }
    return answer_about_images(attribute, value);
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t, hsa_status_t (*visit)(hsa_isa_t, void*), void* context) {
    return visit({1}, context);
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t, hsa_isa_info_t attribute, void* value) {
    const std::string name = target().isa_name();
    if (attribute == HSA_ISA_INFO_NAME_LENGTH) return answer(value, u32(name.size()));
    if (attribute != HSA_ISA_INFO_NAME) return not_emulated(format("ISA attribute %#x", attribute));
    name.copy(static_cast<char*>(value), name.size());
    return HSA_STATUS_SUCCESS;
}

// A fault ends the process with the emulator's own report, so the handler is never needed.
hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t, void*) {
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_coherency_set_type(hsa_agent_t, hsa_amd_coherency_type_t) { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_amd_enable_logging(u8*, void*) { return HSA_STATUS_SUCCESS; }
