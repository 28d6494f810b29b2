// One launch of a kernel, as the runtime asks for it.
#pragma once

#include "base/types.h"

namespace emulator {

// The 64 bytes that a kernel's `.kd` symbol names. LLVM's "User Guide for AMDGPU Backend" describes them.
struct KernelDescriptor {
    u32 lds_bytes;
    u32 scratch_bytes;
    u32 argument_bytes;
    u32 reserved_0;
    i64 entry_offset;
    u8 reserved_1[20];
    u32 resources_3;
    u32 resources_1;
    u32 resources_2;
    u16 properties;
    u16 argument_preload;
    u32 reserved_2;

    // The values that a kernel can ask to find in its first scalar registers, in their order there.
    enum Input { ScratchBuffer, Packet, Queue, Arguments, DispatchId, ScratchBase, ScratchSize };

    bool wants(Input input) const { return has_bit(properties, input); }
    int lanes() const { return has_bit(properties, 10) ? 32 : 64; }
    bool has_dynamic_stack() const { return has_bit(properties, 11); }
    u32 preloaded_words() const { return bit_field(argument_preload, 0, 7); }
    u32 first_preloaded_word() const { return bit_field(argument_preload, 7, 9); }
    u32 vgpr_blocks() const { return bit_field(resources_1, 0, 6) + 1; }
    u32 rounding_and_denormals() const { return bit_field(resources_1, 12, 8); }
    bool clamps_nan() const { return has_bit(resources_1, 21); }
    bool is_ieee() const { return has_bit(resources_1, 23); }
    bool saturates_halves() const { return has_bit(resources_1, 26); }
    u32 user_sgprs() const { return bit_field(resources_2, 1, 5); }
    bool wants_workgroup_id(int axis) const { return has_bit(resources_2, 7 + axis); }
    bool wants_workgroup_info() const { return has_bit(resources_2, 10); }
};
static_assert(sizeof(KernelDescriptor) == 64);

struct Launch {
    u64 descriptor_address;
    Dim3 threads;  // In the whole grid. The last workgroup along an axis may be incomplete.
    Dim3 workgroup_size;
    u32 lds_bytes;
    u32 scratch_bytes;
    u64 arguments;
    u64 packet;
    u64 queue;
    u64 dispatch_id;
    // Tells the host that the kernel has changed the signal with this event number.
    void (*interrupt_host)(u32 event);

    const KernelDescriptor& kernel() const {
        return *reinterpret_cast<const KernelDescriptor*>(descriptor_address);
    }
    Dim3 workgroups() const {
        const auto count = [](u32 total, u32 each) { return u32(round_up(total, each) / each); };
        return {count(threads.x, workgroup_size.x), count(threads.y, workgroup_size.y),
                count(threads.z, workgroup_size.z)};
    }
};

}  // namespace emulator
