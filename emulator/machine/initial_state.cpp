#include "machine/initial_state.h"

#include <algorithm>

#include "base/targets.h"

namespace emulator {
namespace {

void set_user_registers(Wave& wave, const Launch& launch) {
    const KernelDescriptor& kernel = launch.kernel();
    u32* next = wave.sgprs;
    const auto put_pair = [&](u64 value) {
        *next++ = value;
        *next++ = value >> 32;
    };
    if (kernel.wants(KernelDescriptor::ScratchBuffer)) {
        put_pair(0);
        put_pair(join_words(0, 1 << kPerLaneBufferBit));
    }
    if (kernel.wants(KernelDescriptor::Packet)) put_pair(launch.packet);
    if (kernel.wants(KernelDescriptor::Queue)) put_pair(launch.queue);
    if (kernel.wants(KernelDescriptor::Arguments)) put_pair(launch.arguments);
    if (kernel.wants(KernelDescriptor::DispatchId)) put_pair(launch.dispatch_id);
    if (kernel.wants(KernelDescriptor::ScratchBase)) put_pair(0);
    if (kernel.wants(KernelDescriptor::ScratchSize)) *next++ = launch.scratch_bytes;
    for (u32 word = 0; word < kernel.preloaded_words(); ++word) {
        *next++ = load_from<u32>(launch.arguments + sizeof(u32) * (kernel.first_preloaded_word() + word));
    }
}

void set_system_registers(Wave& wave, const KernelDescriptor& kernel, Dim3 id, Dim3 size) {
    const u32 wave_number = wave.first_thread / wave.lanes;
    if (target().generation == Generation::Rdna4) {
        wave.sgprs[kFirstTrapRegister + 7] = join_halves(id.y, id.z);
        wave.sgprs[kFirstTrapRegister + 8] = wave_number << 25;
        wave.sgprs[kFirstTrapRegister + 9] = id.x;
    }
    u32* next = wave.sgprs + kernel.user_sgprs();
    if (kernel.wants_workgroup_id(0)) *next++ = id.x;
    if (kernel.wants_workgroup_id(1)) *next++ = id.y;
    if (kernel.wants_workgroup_id(2)) *next++ = id.z;
    if (kernel.wants_workgroup_info()) {
        const u32 wave_count = round_up(size.volume(), wave.lanes) / wave.lanes;
        *next++ = u32{wave_number == 0} << 31 | wave_number << (target().is_cdna() ? 6 : 20) | wave_count;
    }
}

// v0 holds a thread's x, y and z, ten bits each.
void set_thread_ids(Wave& wave, Dim3 size) {
    const u32 threads = std::min<u64>(wave.lanes, size.volume() - wave.first_thread);
    wave.set_mask(kExec, low_bits(threads));
    Dim3 id = size.position_of(wave.first_thread);
    for (u32 lane = 0; lane < threads; ++lane) {
        wave.vgpr(0)[lane] = id.x | id.y << 10 | id.z << 20;
        if (++id.x < size.x) continue;
        id.x = 0;
        if (++id.y < size.y) continue;
        id.y = 0;
        ++id.z;
    }
}

FloatMode initial_mode(const KernelDescriptor& kernel) {
    // RDNA 4 has dropped the two switches, and their bits in the descriptor mean something else.
    const bool is_fixed = target().generation == Generation::Rdna4;
    return {kernel.rounding_and_denormals() | (is_fixed || kernel.clamps_nan()) << FloatMode::kClampsNanBit |
            (is_fixed || kernel.is_ieee()) << FloatMode::kIeeeBit};
}

}  // namespace

void set_initial_registers(Wave& wave, const Launch& launch, Dim3 workgroup_id, Dim3 workgroup_size) {
    std::ranges::fill(wave.sgprs, 0);
    wave.scc = false;
    wave.mode = initial_mode(launch.kernel());
    set_user_registers(wave, launch);
    set_system_registers(wave, launch.kernel(), workgroup_id, workgroup_size);
    set_thread_ids(wave, workgroup_size);
}

u64 entry_address(const Launch& launch) {
    // A kernel that wants its arguments in registers starts with code for firmware that cannot put them
    // there.
    constexpr u64 kFallbackBytes = 256;
    const KernelDescriptor& kernel = launch.kernel();
    return launch.descriptor_address + kernel.entry_offset + (kernel.preloaded_words() ? kFallbackBytes : 0);
}

}  // namespace emulator
