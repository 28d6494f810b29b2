// Atomic operations on global memory and LDS.
#include <atomic>

#include "base/messages.h"
#include "instructions/addressing.h"
#include "instructions/numbers.h"
#include "instructions/table.h"

namespace emulator {
namespace {

// An update gives the new bits, from the old ones and one or two operands.
using Update = u64 (*)(u64 old, u64 data, u64 second);

template <class T>
void run_atomic(Wave& wave, const Instruction& instruction) {
    const auto update = reinterpret_cast<Update>(instruction.detail);
    Locations locations;
    locate(wave, instruction, sizeof(T), 0, locations);
    const Source<T> data(wave, instruction.operands[kData]), second(wave, instruction.operands[kSecondData]);
    Lanes<T> results{};
    for_each_lane(locations.lanes, [&](int lane) {
        const u64 address = locations.addresses[lane];
        if (address % sizeof(T))
            throw Fault{format("a misaligned atomic access of %zu bytes", sizeof(T)), lane};
        T* place = reinterpret_cast<T*>(address);
        T& old = results[lane] = __atomic_load_n(place, __ATOMIC_RELAXED);
        if (instruction.memory.space == Space::Shared) {
            // A workgroup has one core, so nothing can come between.
            *place = update(old, data[lane], second[lane]);
        } else {
            while (
                !std::atomic_ref(*place).compare_exchange_weak(old, update(old, data[lane], second[lane]))) {
            }
        }
    });
    if (instruction.result().kind == Operand::Vector) write_result(wave, instruction, results);
}

struct Atomic {
    Update update;
    int bytes;
    bool has_two_operands;
};

template <class T, class Operation>
Atomic atomic(Operation) {
    constexpr bool kHasTwoOperands = std::is_invocable_v<Operation, T, T, T>;
    const Update update = [](u64 old, u64 data, u64 second) -> u64 {
        if constexpr (kHasTwoOperands) {
            return bits_of(T(Operation{}(from_bits<T>(old), from_bits<T>(data), from_bits<T>(second))));
        } else {
            return bits_of(T(Operation{}(from_bits<T>(old), from_bits<T>(data))));
        }
    };
    return {update, sizeof(T), kHasTwoOperands};
}

void install(Instruction& instruction, const Atomic& operation) {
    instruction.detail = reinterpret_cast<u64>(operation.update);
    instruction.execute = operation.bytes == 8 ? run_atomic<u64> : run_atomic<u32>;
}

// Whether the old value is wanted is a modifier, with another name in each generation.
bool take_returns(Modifiers& modifiers) {
    const bool by_hint = modifiers.take("th").value_or("").find("RETURN") != std::string::npos;
    return by_hint || modifiers.take_flag("glc") || modifiers.take_flag("sc0");
}

// `names` has a * for "global_atomic_" and its like.
void add_in_memory(InstructionTable& table, const std::string& names, Atomic operation) {
    for (const SpaceName& name : kVectorMemorySpaces) {
        table.add(names, std::string(name.prefix) + "atomic_", [=](Instruction& instruction) {
            arrange_operands(instruction, name.space, operation.bytes,
                             {.result = take_returns(instruction.modifiers), .data = 1});
            // A second operand is in the registers after the first.
            if (operation.has_two_operands) {
                instruction.operands[kSecondData] =
                    Operand::vector(instruction.operands[kData].index + operation.bytes / 4);
            }
            install(instruction, operation);
        });
    }
}

// `names` has a * where "rtn_" goes if the old value is wanted.
void add_in_lds(InstructionTable& table, const std::string& names, Atomic operation) {
    for (const bool returns : {false, true}) {
        table.add(names, returns ? "rtn_" : "", [=](Instruction& instruction) {
            arrange_operands(instruction, Space::Shared, operation.bytes,
                             {.result = returns, .data = 1 + operation.has_two_operands});
            install(instruction, operation);
        });
    }
}

template <class T>
void add_integer_atomics(InstructionTable& table) {
    using Signed = std::make_signed_t<T>;
    // Takes RDNA's name up to the number of bits, CDNA's name, and the name for LDS.
    const auto add = [&](const char* rdna, const char* cdna, const char* lds, Atomic operation) {
        add_in_memory(table, format("*%s%d *%s%s", rdna, width_of<T>, cdna, sizeof(T) == 8 ? "_x2" : ""),
                      operation);
        add_in_lds(table, format("ds_%s%d", lds, width_of<T>), operation);
    };
    const Atomic exchange = atomic<T>([](T, T data) { return data; });
    add("swap_b", "swap", "storexchg_*b", exchange);
    add("cmpswap_b", "cmpswap", "cmpstore_*b",
        atomic<T>([](T old, T data, T expected) { return old == expected ? data : old; }));
    add("add_u", "add", "add_*u", atomic<T>([](T old, T data) { return old + data; }));
    add("sub_u", "sub", "sub_*u", atomic<T>([](T old, T data) { return old - data; }));
    add("min_u", "umin", "min_*u", atomic<T>([](T old, T data) { return std::min(old, data); }));
    add("max_u", "umax", "max_*u", atomic<T>([](T old, T data) { return std::max(old, data); }));
    add("min_i", "smin", "min_*i",
        atomic<Signed>([](Signed old, Signed data) { return std::min(old, data); }));
    add("max_i", "smax", "max_*i",
        atomic<Signed>([](Signed old, Signed data) { return std::max(old, data); }));
    add("and_b", "and", "and_*b", atomic<T>([](T old, T data) { return old & data; }));
    add("or_b", "or", "or_*b", atomic<T>([](T old, T data) { return old | data; }));
    add("xor_b", "xor", "xor_*b", atomic<T>([](T old, T data) { return old ^ data; }));
    add("inc_u", "inc", "inc_*u", atomic<T>([](T old, T limit) { return old >= limit ? 0 : old + 1; }));
    add("dec_u", "dec", "dec_*u",
        atomic<T>([](T old, T limit) { return old == 0 || old > limit ? limit : old - 1; }));

    const auto add_for_lds = [&](const char* name, Atomic operation) {
        add_in_lds(table, format("ds_%s%d", name, width_of<T>), operation);
    };
    add_for_lds("wrxchg_*b", exchange);
    add_for_lds("cmpst_*b",
                atomic<T>([](T old, T expected, T data) { return old == expected ? data : old; }));
    add_for_lds("rsub_*u", atomic<T>([](T old, T data) { return data - old; }));
    add_for_lds("mskor_*b", atomic<T>([](T old, T cleared, T set) { return (old & ~cleared) | set; }));
}

template <class T>
void add_float_atomics(InstructionTable& table) {
    const auto add = [&](const char* name, Atomic operation) {
        add_in_memory(table, format("*%s_f%d", name, width_of<T>), operation);
        add_in_lds(table, format("ds_%s_*f%d", name, width_of<T>), operation);
    };
    add("add", atomic<T>([](T old, T data) { return old + data; }));
    for (const char* name : {"min", "min_num"})
        add(name, atomic<T>([](T old, T data) { return std::fmin(old, data); }));
    for (const char* name : {"max", "max_num"})
        add(name, atomic<T>([](T old, T data) { return std::fmax(old, data); }));
}

u16 add_f16(u16 a, u16 b) { return bits_of(f16(from_bits<f16>(a) + from_bits<f16>(b))); }

u16 add_bf16(u16 a, u16 b) { return float_to_bf16(bf16_to_float(a) + bf16_to_float(b)); }

template <auto kAdd>
void add_packed_atomic(InstructionTable& table, const std::string& type) {
    const Atomic operation = atomic<u32>(
        [](u32 old, u32 data) { return join_halves(kAdd(old, data), kAdd(old >> 16, data >> 16)); });
    add_in_memory(table, "*pk_add_" + type, operation);
    add_in_lds(table, "ds_pk_add_*" + type, operation);
}

}  // namespace

void add_atomics(InstructionTable& table) {
    add_integer_atomics<u32>(table);
    add_integer_atomics<u64>(table);
    add_float_atomics<f32>(table);
    add_float_atomics<f64>(table);
    add_packed_atomic<add_f16>(table, "f16");
    add_packed_atomic<add_bf16>(table, "bf16");

    const Atomic down_to_zero = atomic<u32>([](u32 old, u32 data) { return old < data ? 0 : old - data; });
    add_in_memory(table, "*csub_u32 *sub_clamp_u32", down_to_zero);
    add_in_lds(table, "ds_sub_clamp_*u32", down_to_zero);
    const Atomic if_enough = atomic<u32>([](u32 old, u32 data) { return old < data ? old : old - data; });
    add_in_memory(table, "*cond_sub_u32", if_enough);
    add_in_lds(table, "ds_cond_sub_*u32", if_enough);
}

}  // namespace emulator
