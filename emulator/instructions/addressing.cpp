#include "instructions/addressing.h"

#include "base/messages.h"
#include "base/targets.h"
#include "code/code_object.h"
#include "machine/initial_state.h"

namespace emulator {
namespace {

std::string describe_access(const Instruction& instruction, u32 bytes) {
    const bool reads = instruction.result().kind != Operand::Absent,
               writes = instruction.operands[kData].kind == Operand::Vector;
    return format("out of bounds: %s of %u bytes",
                  reads && writes ? "an atomic access"
                  : writes        ? "a write"
                                  : "a read",
                  bytes);
}

u64 locate_private(Wave& wave, const Instruction& instruction, u32 offset, u32 bytes, int lane) {
    if (u64{offset} + bytes > wave.scratch_bytes) {
        throw Fault{describe_access(instruction, bytes) +
                        format(" at offset %d of the thread's %u bytes of local memory and stack", offset,
                               wave.scratch_bytes),
                    lane};
    }
    return wave.scratch_start + u64{wave.scratch_bytes} * lane + offset;
}

// True if all these lanes' accesses lie in one range. That is the usual case, and can be tested at once.
bool are_within(const Wave& wave, const Locations& locations, u32 bytes, u64 start, u64 size) {
    const u64 last = size - bytes;
    const LaneMask outside =
        lanes_where(wave, [&](size_t lane) { return locations.addresses[lane] - start > last; });
    return size >= bytes && (outside & locations.lanes) == 0;
}

void resolve_generic(Wave& wave, const Instruction& instruction, u32 bytes, Locations& locations) {
    if (!locations.lanes) return;
    const u64 first = locations.addresses[std::countr_zero(locations.lanes)];
    if (first < kSharedAperture) {
        const Region* region = wave.regions->find(first, bytes);
        if (region && are_within(wave, locations, bytes, region->start, region->size)) return;
    }
    const bool is_flat = instruction.memory.space == Space::Flat;
    for_each_lane(locations.lanes, [&](int lane) {
        u64& address = locations.addresses[lane];
        // A small step back from the start of a window is still meant for it.
        const u64 window = (address + (u64{1} << 31)) >> 32 << 32;
        if (is_flat && window == kSharedAperture) {
            address = locate_shared(wave, instruction, address, bytes, lane);
            if (!address) locations.lanes &= ~(LaneMask{1} << lane);
        } else if (is_flat && window == kPrivateAperture) {
            address = locate_private(wave, instruction, address, bytes, lane);
        } else {
            check_global(wave, instruction, address, bytes, lane);
        }
    });
}

// The address is a 64-bit vector, or a scalar base with a 32-bit vector offset.
void locate_generic(Wave& wave, const Instruction& instruction, u32 bytes, i64 offset, Locations& locations) {
    const Operand &address = instruction.operands[kAddress], &base = instruction.operands[kBase];
    const u32* low = wave.vgpr(address.index);
    if (base.kind == Operand::Scalar) {
        const u64 start = wave.sgpr_pair(base.index) + offset;
        fill_lanes(wave, locations.addresses.values, [&](size_t lane) { return start + low[lane]; });
    } else {
        const u32* high = wave.vgpr(address.index + 1);
        fill_lanes(wave, locations.addresses.values,
                   [&](size_t lane) { return join_words(low[lane], high[lane]) + offset; });
    }
    resolve_generic(wave, instruction, bytes, locations);
}

void locate_in_lds(Wave& wave, const Instruction& instruction, u32 bytes, u32 offset, Locations& locations) {
    const u32* offsets = wave.vgpr(instruction.operands[kAddress].index);
    const u64 start = wave.lds_start;
    fill_lanes(wave, locations.addresses.values,
               [&](size_t lane) { return start + u32(offsets[lane] + offset); });
    const u32 last = wave.lds_bytes - bytes;
    const LaneMask outside = lanes_where(wave, [&](size_t lane) { return offsets[lane] + offset > last; });
    if (wave.lds_bytes >= bytes && (outside & locations.lanes) == 0) return;
    for_each_lane(locations.lanes, [&](int lane) {
        if (!locate_shared(wave, instruction, offsets[lane] + offset, bytes, lane))
            locations.lanes &= ~(LaneMask{1} << lane);
    });
}

void locate_in_scratch(Wave& wave, const Instruction& instruction, u32 bytes, u32 offset,
                       Locations& locations) {
    const Operand& address = instruction.operands[kAddress];
    const u32* offsets = address.kind == Operand::Vector ? wave.vgpr(address.index) : nullptr;
    for_each_lane(locations.lanes, [&](int lane) {
        locations.addresses[lane] =
            locate_private(wave, instruction, offset + (offsets ? offsets[lane] : 0), bytes, lane);
    });
}

// A buffer's descriptor gives its start and its size. The hardware ignores an access beyond that size.
void locate_in_buffer(Wave& wave, const Instruction& instruction, u32 bytes, u32 offset,
                      Locations& locations) {
    const MemoryAccess& access = instruction.memory;
    const u32* descriptor = wave.sgprs + instruction.operands[kBase].index;
    const u32 scalar_offset = read_scalar<u32>(wave, instruction.operands[kScalarOffset]);
    if (has_bit(descriptor[3], kPerLaneBufferBit) && target().generation == Generation::Cdna2) {
        // The stack pointer counts the bytes of the whole wave.
        return locate_in_scratch(wave, instruction, bytes, offset + scalar_offset / wave.lanes, locations);
    }
    const bool is_swizzled =
        has_bit(descriptor[1], 31) || (!target().is_cdna() && has_bit(descriptor[1], 30));
    if (is_swizzled || has_bit(descriptor[3], kPerLaneBufferBit))
        throw Fault{"unknown instruction: swizzled buffers are not emulated"};

    const u64 start = join_words(descriptor[0], u16(descriptor[1]));
    const u32 stride = bit_field(descriptor[1], 16, 14), records = descriptor[2];
    enum RangeCheck { kIndexAndOffset, kIndexAlone, kEmptyAlone, kRaw };
    const u32 check = !target().is_cdna()          ? bit_field(descriptor[3], 28, 2)
                      : stride && access.has_index ? kIndexAlone
                                                   : kRaw;
    static constexpr u32 kZeros[kMaxLanes] = {};
    const int first = instruction.operands[kAddress].index;
    const u32* indices = access.has_index ? wave.vgpr(first) : kZeros;
    const u32* offsets = access.has_offset ? wave.vgpr(first + access.has_index) : kZeros;
    const auto end_within = [&](i64 size) -> LaneMask {
        const i64 last = size - offset - bytes;
        return last < 0 ? 0 : lanes_where(wave, [&](size_t lane) { return offsets[lane] <= u32(last); });
    };
    if (check == kRaw) locations.lanes &= end_within(i64{records} - scalar_offset);
    if (check == kIndexAndOffset) locations.lanes &= end_within(stride);
    if (check == kEmptyAlone && records == 0) locations.lanes = 0;
    if (check == kIndexAndOffset || check == kIndexAlone) {
        locations.lanes &= lanes_where(wave, [&](size_t lane) { return indices[lane] < records; });
    }
    const u64 base = start + scalar_offset + offset;
    fill_lanes(wave, locations.addresses.values,
               [&](size_t lane) { return base + u64{indices[lane]} * stride + offsets[lane]; });
    // Usually the whole buffer lies in one allocation.
    if (check == kRaw && !access.has_index && wave.regions->find_recent(start, records)) return;
    resolve_generic(wave, instruction, bytes, locations);
}

}  // namespace

void check_global(Wave& wave, const Instruction& instruction, u64 address, u32 bytes, int lane) {
    if (wave.regions->find(address, bytes)) return;
    throw Fault{
        describe_access(instruction, bytes) + format(" at %#lx, ", address) + describe_address(address),
        lane};
}

u64 locate_shared(Wave& wave, const Instruction& instruction, u32 offset, u32 bytes, int lane) {
    if (u64{offset} + bytes <= wave.lds_bytes) return wave.lds_start + offset;
    if (wave.current->code->is_from_amd_library()) return 0;
    throw Fault{describe_access(instruction, bytes) +
                    format(" at offset %d of the block's %u bytes of shared memory", offset, wave.lds_bytes),
                lane};
}

void locate(Wave& wave, const Instruction& instruction, u32 bytes, u32 extra_offset, Locations& locations) {
    const i32 offset = instruction.memory.offset + extra_offset;
    locations.lanes = wave.exec();
    switch (instruction.memory.space) {
        case Space::Flat:
        case Space::Global: return locate_generic(wave, instruction, bytes, offset, locations);
        case Space::Shared: return locate_in_lds(wave, instruction, bytes, offset, locations);
        case Space::Buffer: return locate_in_buffer(wave, instruction, bytes, offset, locations);
        case Space::Scratch:
            return locate_in_scratch(wave, instruction, bytes,
                                     offset + read_scalar<u32>(wave, instruction.operands[kBase]), locations);
    }
}

void arrange_operands(Instruction& instruction, Space space, int bytes, OperandsPresent present) {
    const auto written = instruction.operands;
    auto& arranged = instruction.operands = {};
    auto next = written.begin();
    if (space == Space::Buffer) {
        // One register serves as the data and the result.
        if (present.result) arranged[kResult] = *next;
        if (present.data) arranged[kData] = *next;
        if (present.result || present.data) ++next;
        for (const auto place : {kAddress, kBase, kScalarOffset}) arranged[place] = *next++;
    } else {
        if (present.result) arranged[kResult] = *next++;
        arranged[kAddress] = *next++;
        if (present.data > 0) arranged[kData] = *next++;
        if (present.data > 1) arranged[kSecondData] = *next++;
        arranged[kBase] = *next;
    }
    Modifiers& modifiers = instruction.modifiers;
    instruction.memory = {space, u8(bytes), modifiers.take_flag("idxen"), modifiers.take_flag("offen"),
                          modifiers.take_number("offset").value_or(0)};
    take_cache_policy(modifiers);
}

void take_cache_policy(Modifiers& modifiers) {
    for (const char* policy : {"glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "th", "scope"})
        modifiers.take(policy);
}

}  // namespace emulator
