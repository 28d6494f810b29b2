// Loads and stores in every space.
#include "base/messages.h"
#include "base/targets.h"
#include "instructions/addressing.h"
#include "instructions/compound.h"
#include "instructions/table.h"

namespace emulator {
namespace {

// With all lanes active, a plain loop is faster than a walk through the mask.
template <class Body>
[[gnu::always_inline]] inline void for_located_lanes(const Wave& wave, const Locations& locations,
                                                     Body body) {
    if (locations.lanes != wave.all_lanes()) return for_each_lane(locations.lanes, body);
#pragma clang loop unroll_count(8)
    for (int lane = 0, lanes = wave.lanes; lane < lanes; ++lane) body(lane);
}

template <class T>
void fetch(Wave& wave, const Locations& locations, u32* words) {
    for_each_lane(wave.exec() & ~locations.lanes, [&](int lane) { words[lane] = 0; });
    for_located_lanes(wave, locations,
                      [&](int lane) { words[lane] = load_from<T>(locations.addresses[lane]); });
}

// A buffer checks each word's range separately. Elsewhere an access is in bounds as a whole or not at all.
bool needs_each_word(const Wave& wave, const Instruction& instruction, const Locations& whole) {
    return instruction.memory.space == Space::Buffer && instruction.memory.bytes > sizeof(u32) &&
           whole.lanes != wave.exec();
}

// What one lane loads or stores. It moves in one access, so that another core sees all of a store or none.
// Scans across blocks count on that.
template <int kWords>
struct Row {
    u32 words[kWords];
};

template <int kWords>
void load_located(Wave& wave, const Locations& locations, int first) {
    Lanes<Row<kWords>> rows;
    for_each_lane(wave.all_lanes() & ~locations.lanes, [&](int lane) { rows[lane] = {}; });
    for_located_lanes(wave, locations,
                      [&](int lane) { rows[lane] = load_from<Row<kWords>>(locations.addresses[lane]); });
    Lanes<u32> columns[kWords];
    for (int lane = 0, lanes = wave.lanes; lane < lanes; ++lane) {
        for (int word = 0; word < kWords; ++word) columns[word][lane] = rows[lane].words[word];
    }
    for (int word = 0; word < kWords; ++word)
        write_register(wave, first + word, columns[word].values, wave.exec());
}

template <int kWords>
void store_located(Wave& wave, const Locations& locations, int first) {
    Lanes<Row<kWords>> rows;
    const u32* columns = wave.vgpr(first);
    for (int lane = 0, lanes = wave.lanes; lane < lanes; ++lane) {
        for (int word = 0; word < kWords; ++word) rows[lane].words[word] = columns[word * lanes + lane];
    }
    for_located_lanes(wave, locations, [&](int lane) { store_to(locations.addresses[lane], rows[lane]); });
}

template <int kWords>
void load_words(Wave& wave, const Instruction& instruction) {
    const int first = instruction.result().index;
    Locations locations[kWords];
    locate(wave, instruction, kWords * sizeof(u32), 0, locations[0]);
    if (!needs_each_word(wave, instruction, locations[0]))
        return load_located<kWords>(wave, locations[0], first);
    // The result may replace the address, so every address is worked out first.
    for (int word = 0; word < kWords; ++word)
        locate(wave, instruction, sizeof(u32), word * sizeof(u32), locations[word]);
    for (int word = 0; word < kWords; ++word) load_located<1>(wave, locations[word], first + word);
}

template <int kWords>
void store_words(Wave& wave, const Instruction& instruction) {
    const int first = instruction.operands[kData].index;
    Locations locations;
    locate(wave, instruction, kWords * sizeof(u32), 0, locations);
    if (!needs_each_word(wave, instruction, locations)) return store_located<kWords>(wave, locations, first);
    for (int word = 0; word < kWords; ++word) {
        locate(wave, instruction, sizeof(u32), word * sizeof(u32), locations);
        store_located<1>(wave, locations, first + word);
    }
}

template <class T>
void load_narrow(Wave& wave, const Instruction& instruction) {
    Locations locations;
    locate(wave, instruction, sizeof(T), 0, locations);
    Lanes<u32> values;
    fetch<T>(wave, locations, values.values);
    write_result(wave, instruction, values);
}

template <class T>
void store_narrow(Wave& wave, const Instruction& instruction) {
    Locations locations;
    locate(wave, instruction, sizeof(T), 0, locations);
    const Source<u32> values(wave, instruction.operands[kData]);
    for_located_lanes(wave, locations,
                      [&](int lane) { store_to<T>(locations.addresses[lane], values[lane]); });
}

// CDNA can load straight into LDS. M0 and the instruction's offset say where, and each lane has a word there.
template <class T>
void load_into_lds(Wave& wave, const Instruction& instruction) {
    Locations locations;
    locate(wave, instruction, sizeof(T), 0, locations);
    Lanes<u32> values;
    fetch<T>(wave, locations, values.values);
    for_each_lane(wave.exec(), [&](int lane) {
        const u32 offset = wave.sgprs[kM0] + instruction.memory.offset + lane * sizeof(u32);
        if (const u64 address = locate_shared(wave, instruction, offset, sizeof(u32), lane))
            store_to(address, values[lane]);
    });
}

// RDNA 4 can load matrices transposed. Each group of eight lanes loads eight rows, and receives the columns.
template <class Element>
void load_transposed(Wave& wave, const Instruction& instruction) {
    constexpr int kSide = 8, kWords = kSide * sizeof(Element) / sizeof(u32);
    if (!wave.exec()) return;
    if (wave.exec() != wave.all_lanes() || wave.lanes != 32) {
        throw Fault{"unknown instruction: a transposing load is emulated only for a whole wave of 32 lanes"};
    }
    Locations rows;
    locate(wave, instruction, kSide * sizeof(Element), 0, rows);
    for (int lane = 0; lane < wave.lanes; ++lane) {
        std::array<Element, kSide> column;
        for (int row = 0; row < kSide; ++row) {
            column[row] = load_from<Element>(rows.addresses[lane / kSide * kSide + row] +
                                             lane % kSide * sizeof(Element));
        }
        const auto words = std::bit_cast<std::array<u32, kWords>>(column);
        for (int word = 0; word < kWords; ++word)
            wave.vgpr(instruction.result().index + word)[lane] = words[word];
    }
}

// The endings of the mnemonics: RDNA's and CDNA's for vector memory, and the one for LDS.
struct Form {
    const char* rdna;
    const char* cdna;
    const char* lds;
    int bytes;
    Handler handler;
    Part part = Part::Whole;
    Handler into_lds = nullptr;
};

constexpr Form kLoads[] = {
    {"u8", "ubyte", "u8", 1, load_narrow<u8>, Part::Whole, load_into_lds<u8>},
    {"i8", "sbyte", "i8", 1, load_narrow<i8>, Part::Whole, load_into_lds<i8>},
    {"u16", "ushort", "u16", 2, load_narrow<u16>, Part::Whole, load_into_lds<u16>},
    {"i16", "sshort", "i16", 2, load_narrow<i16>, Part::Whole, load_into_lds<i16>},
    {"b32", "dword", "b32", 4, load_words<1>, Part::Whole, load_into_lds<u32>},
    {"b64", "dwordx2", "b64", 8, load_words<2>},
    {"b96", "dwordx3", "b96", 12, load_words<3>},
    {"b128", "dwordx4", "b128", 16, load_words<4>},
    {"d16_u8", "ubyte_d16", "u8_d16", 1, load_narrow<u8>, Part::LowHalf},
    {"d16_i8", "sbyte_d16", "i8_d16", 1, load_narrow<i8>, Part::LowHalf},
    {"d16_b16", "short_d16", "u16_d16", 2, load_narrow<u16>, Part::LowHalf},
    {"d16_hi_u8", "ubyte_d16_hi", "u8_d16_hi", 1, load_narrow<u8>, Part::HighHalf},
    {"d16_hi_i8", "sbyte_d16_hi", "i8_d16_hi", 1, load_narrow<i8>, Part::HighHalf},
    {"d16_hi_b16", "short_d16_hi", "u16_d16_hi", 2, load_narrow<u16>, Part::HighHalf},
};

constexpr Form kTransposingLoads[] = {
    {.rdna = "tr_b64", .bytes = 8, .handler = load_transposed<u8>},
    {.rdna = "tr_b128", .bytes = 16, .handler = load_transposed<u16>},
};

constexpr Form kStores[] = {
    {"b8", "byte", "b8", 1, store_narrow<u8>},
    {"b16", "short", "b16", 2, store_narrow<u16>},
    {"b32", "dword", "b32", 4, store_words<1>},
    {"b64", "dwordx2", "b64", 8, store_words<2>},
    {"b96", "dwordx3", "b96", 12, store_words<3>},
    {"b128", "dwordx4", "b128", 16, store_words<4>},
    {"d16_hi_b8", "byte_d16_hi", "b8_d16_hi", 1, store_narrow<u8>, Part::HighHalf},
    {"d16_hi_b16", "short_d16_hi", "b16_d16_hi", 2, store_narrow<u16>, Part::HighHalf},
};

Definition load_to_lds(Space space, const Form& form) {
    return [space, &form](Instruction& instruction) {
        arrange_operands(instruction, space, form.bytes, {.result = false, .data = 0});
        instruction.execute = form.into_lds;
    };
}

Definition load(Space space, const Form& form) {
    return [space, &form](Instruction& instruction) {
        if (space == Space::Buffer && form.into_lds && instruction.modifiers.take_flag("lds")) {
            return load_to_lds(space, form)(instruction);
        }
        arrange_operands(instruction, space, form.bytes, {.result = true, .data = 0});
        instruction.operands[kResult].part = form.part;
        // CDNA's registers have error correction, and a load cannot write half of one.
        instruction.rest = target().is_cdna() ? Rest::Zeroed : Rest::Kept;
        instruction.execute = form.handler;
    };
}

Definition store(Space space, const Form& form) {
    return [space, &form](Instruction& instruction) {
        arrange_operands(instruction, space, form.bytes, {.result = false, .data = 1});
        instruction.operands[kData].part = form.part;
        instruction.execute = form.handler;
    };
}

// An LDS instruction with two offsets is two ordinary ones. The offsets count units of `spacing` elements.
Definition two_addresses(bool is_store, int bytes, int spacing) {
    return [=](Instruction& whole) {
        arrange_operands(whole, Space::Shared, bytes, {.result = !is_store, .data = is_store ? 2 : 0});
        const int words = bytes / sizeof(u32);
        const auto access = [&](int number, const char* offset) {
            Instruction step;
            step.operands = whole.operands;
            step.memory = whole.memory;
            step.memory.offset = whole.modifiers.take_number(offset).value_or(0) * bytes * spacing;
            step.operands[kData] = whole.operands[kData + number];
            if (!is_store)
                step.operands[kResult] = Operand::vector(whole.result().index + number * words, words);
            step.execute = words == 1 ? (is_store ? store_words<1> : load_words<1>)
                                      : (is_store ? store_words<2> : load_words<2>);
            return step;
        };
        whole.steps = {access(0, "offset0"), access(1, "offset1")};
        if (whole.steps[0].result().overlaps(whole.operands[kAddress]))
            std::swap(whole.steps[0], whole.steps[1]);
        whole.execute = run_steps;
    };
}

u32 scalar_offset_of(const Wave& wave, const Instruction& instruction) {
    return read_scalar<u32>(wave, instruction.operands[kScalarOffset]);
}

// The hardware drops the low bits of each part of the address, not of their sum.
template <class T>
u64 scalar_address(const Wave& wave, const Instruction& instruction, u64 base) {
    constexpr u64 kAligned = -sizeof(T);
    return (base & kAligned) + (scalar_offset_of(wave, instruction) & kAligned) +
           (i64{instruction.memory.offset} & kAligned);
}

// Compilers widen scalar loads, so one may run past an allocation that it starts in, as far as the page's
// end.
void check_scalar_load(Wave& wave, const Instruction& instruction, u64 address, u32 bytes) {
    const Region* region = wave.regions->find(address, 1);
    if (region && address + bytes <= round_up(region->end(), kPageBytes)) return;
    check_global(wave, instruction, address, bytes, Fault::kAnyLane);
}

template <class T>
void load_scalars(Wave& wave, const Instruction& instruction) {
    const u64 address =
        scalar_address<T>(wave, instruction, wave.sgpr_pair(instruction.operands[kBase].index));
    check_scalar_load(wave, instruction, address, instruction.memory.bytes);
    for (u32 item = 0; item < instruction.memory.bytes / sizeof(T); ++item) {
        wave.sgprs[instruction.result().index + item] = load_from<T>(address + item * sizeof(T));
    }
}

template <class T>
void load_scalars_from_buffer(Wave& wave, const Instruction& instruction) {
    const u32* descriptor = wave.sgprs + instruction.operands[kBase].index;
    const u64 start = join_words(descriptor[0], u16(descriptor[1]));
    const u64 end = start + u64{descriptor[2]} * std::max(bit_field(descriptor[1], 16, 14), 1u);
    u64 address = scalar_address<T>(wave, instruction, start);
    for (u32 item = 0; item < instruction.memory.bytes / sizeof(T); ++item, address += sizeof(T)) {
        if (address < end) check_scalar_load(wave, instruction, address, sizeof(T));
        wave.sgprs[instruction.result().index + item] = address < end ? load_from<T>(address) : 0;
    }
}

Definition scalar_load(Handler handler, int bytes) {
    return [=](Instruction& instruction) {
        const Operand result = instruction.operands[0], base = instruction.operands[1],
                      offset = instruction.operands[2];
        instruction.operands = {result};
        instruction.operands[kBase] = base;
        instruction.memory = {.bytes = u8(bytes),
                              .offset = instruction.modifiers.take_number("offset").value_or(0)};
        if (offset.kind == Operand::Scalar) instruction.operands[kScalarOffset] = offset;
        instruction.memory.offset += offset.constant.as_32_bits;
        take_cache_policy(instruction.modifiers);
        instruction.execute = handler;
    };
}

template <class T>
void add_scalar_load(InstructionTable& table, const std::string& ending, int bytes = sizeof(T)) {
    table.add("s_load_" + ending, scalar_load(load_scalars<T>, bytes));
    table.add("s_buffer_load_" + ending, scalar_load(load_scalars_from_buffer<T>, bytes));
}

}  // namespace

void add_loads_and_stores(InstructionTable& table) {
    for (const auto& [space, prefix] : kVectorMemorySpaces) {
        for (const Form& form : kLoads)
            table.add(format("*load_%s *load_%s", form.rdna, form.cdna), prefix, load(space, form));
        for (const Form& form : kStores)
            table.add(format("*store_%s *store_%s", form.rdna, form.cdna), prefix, store(space, form));
    }
    for (const Form& form : kLoads) {
        table.add("ds_load_* ds_read_*", form.lds, load(Space::Shared, form));
        if (form.into_lds) table.add("global_load_lds_*", form.cdna, load_to_lds(Space::Global, form));
    }
    for (const Form& form : kStores) table.add("ds_store_* ds_write_*", form.lds, store(Space::Shared, form));
    for (const Form& form : kTransposingLoads)
        table.add("global_load_*", form.rdna, load(Space::Global, form));
    for (const int bytes : {4, 8}) {
        const std::string size = format("b%d", 8 * bytes);
        table.add("ds_load_2addr_* ds_read2_*", size, two_addresses(false, bytes, 1));
        table.add("ds_load_2addr_stride64_* ds_read2st64_*", size, two_addresses(false, bytes, 64));
        table.add("ds_store_2addr_* ds_write2_*", size, two_addresses(true, bytes, 1));
        table.add("ds_store_2addr_stride64_* ds_write2st64_*", size, two_addresses(true, bytes, 64));
    }

    for (const int words : {1, 2, 3, 4, 8, 16}) {
        add_scalar_load<u32>(table, format("b%d", 32 * words), 4 * words);
        add_scalar_load<u32>(table, words == 1 ? "dword" : format("dwordx%d", words), 4 * words);
    }
    add_scalar_load<u8>(table, "u8");
    add_scalar_load<i8>(table, "i8");
    add_scalar_load<u16>(table, "u16");
    add_scalar_load<i16>(table, "i16");
}

}  // namespace emulator
