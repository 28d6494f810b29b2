// Jumps, calls, barriers, traps, and the waits that have nothing to wait for here.
#include <atomic>
#include <mutex>

#include "code/code_object.h"
#include "instructions/operands.h"
#include "instructions/table.h"
#include "machine/workgroup.h"

namespace emulator {
namespace {

// Every loop has a backward jump, so that is the only place where a wave needs to give way.
void jump(Wave& wave, const Instruction& from, const Instruction& to) {
    wave.next = &to;
    if (to.address <= from.address && --wave.jumps_left <= 0) wave.state = Wave::State::SliceEnded;
}

u64 return_address(const Instruction& instruction) { return instruction.address + instruction.size; }

void branch(Wave& wave, const Instruction& instruction) {
    const Instruction* target = __atomic_load_n(&instruction.branch_target, __ATOMIC_ACQUIRE);
    if (!target) [[unlikely]] {
        const i64 words = i16(instruction.first_word);
        target = &instruction.code->instruction_at(return_address(instruction) + words * sizeof(u32));
        __atomic_store_n(&instruction.branch_target, target, __ATOMIC_RELEASE);
    }
    jump(wave, instruction, *target);
}

template <class Condition>
Definition branch_if(Condition) {
    return plain([](Wave& wave, const Instruction& instruction) {
        if (Condition{}(wave)) branch(wave, instruction);
    });
}

// An indirect jump usually goes where it went last time.
void jump_to_address(Wave& wave, const Instruction& instruction, u64 address) {
    const Instruction* target = __atomic_load_n(&instruction.branch_target, __ATOMIC_ACQUIRE);
    if (!target || target->address != address) {
        CodeObject* code =
            instruction.code->contains(address) ? instruction.code : CodeObject::containing(address);
        if (!code) throw Fault{format("a call or jump to %#lx, where there is no GPU code", address)};
        target = &code->instruction_at(address);
        if (code == instruction.code) __atomic_store_n(&instruction.branch_target, target, __ATOMIC_RELEASE);
    }
    jump(wave, instruction, *target);
}

void jump_or_return(Wave& wave, const Instruction& instruction) {
    const u64 address = read_scalar<u64>(wave, instruction.operands[0]);
    if (!wave.calls.empty() && return_address(*wave.calls.back()) == address) wave.calls.pop_back();
    jump_to_address(wave, instruction, address);
}

void note_call(Wave& wave, const Instruction& instruction) {
    // Assembly may call and never return, and the list is only for reports.
    constexpr size_t kDeepestCall = 1 << 16;
    if (wave.calls.size() < kDeepestCall) wave.calls.push_back(&instruction);
    write_scalar(wave, instruction.result(), return_address(instruction));
}

void call_address(Wave& wave, const Instruction& instruction) {
    jump_to_address(wave, instruction, read_scalar<u64>(wave, instruction.source(0)));
    note_call(wave, instruction);
}

void call_nearby(Wave& wave, const Instruction& instruction) {
    branch(wave, instruction);
    note_call(wave, instruction);
}

void signal_barrier(Wave& wave, const Instruction&) { wave.workgroup->arrive_at_barrier(wave); }

void wait_for_barrier(Wave& wave, const Instruction&) { wave.state = Wave::State::AtBarrier; }

// RDNA 4 numbers its barriers. The workgroup's own is -1.
Definition on_workgroup_barrier(Handler handler) {
    return [handler](Instruction& instruction) {
        const Operand& barrier = instruction.operands[0];
        if (barrier.kind != Operand::Immediate || i16(barrier.constant.as_16_bits) != -1) {
            throw Fault{"named barriers are not emulated"};
        }
        instruction.execute = handler;
    };
}

// gfx90a synchronises a cooperative grid through a counter in the hardware, which one wave of each workgroup
// meets. The operand is the number of those waves, less one.
void meet_at_grid_barrier(Wave& wave, const Instruction& instruction) {
    static std::mutex mutex;
    static u64 completed = 0, arrived = 0;
    if (!wave.exec()) return;
    const std::lock_guard lock(mutex);
    if (wave.awaited_grid_barrier == 0) {
        wave.awaited_grid_barrier = completed + 1;
        if (arrived++ >= wave.vgpr(instruction.operands[0].index)[std::countr_zero(wave.exec())]) {
            arrived = 0;
            ++completed;
        }
    }
    if (completed >= wave.awaited_grid_barrier) {
        wave.awaited_grid_barrier = 0;
    } else {
        wave.next = &instruction;
        wave.state = Wave::State::Sleeping;
    }
}

void trap(Wave&, const Instruction&) {
    throw Fault{"the kernel trapped, as it does after a failed assert, __trap() or abort()"};
}

Definition whatever_its_modifiers(Handler handler) {
    return [handler](Instruction& instruction) {
        instruction.modifiers.discard_all();
        instruction.execute = handler;
    };
}

}  // namespace

void add_control_flow(InstructionTable& table) {
    table.add("s_branch", branch);
    table.add("s_cbranch_scc0", branch_if([](Wave& wave) { return !wave.scc; }));
    table.add("s_cbranch_scc1", branch_if([](Wave& wave) { return wave.scc; }));
    table.add("s_cbranch_vccz", branch_if([](Wave& wave) { return wave.mask_in(kVcc) == 0; }));
    table.add("s_cbranch_vccnz", branch_if([](Wave& wave) { return wave.mask_in(kVcc) != 0; }));
    table.add("s_cbranch_execz", branch_if([](Wave& wave) { return wave.exec() == 0; }));
    table.add("s_cbranch_execnz", branch_if([](Wave& wave) { return wave.exec() != 0; }));
    table.add("s_getpc_b64", [](Wave& wave, const Instruction& instruction) {
        write_scalar(wave, instruction.result(), return_address(instruction));
    });
    table.add("s_setpc_b64", jump_or_return);
    table.add("s_swappc_b64", call_address);
    table.add("s_call_b64", call_nearby);
    table.add("s_endpgm", [](Wave& wave, const Instruction&) { wave.state = Wave::State::Ended; });
    table.add("s_trap s_sethalt", trap);

    table.add("s_barrier", [](Wave& wave, const Instruction& instruction) {
        signal_barrier(wave, instruction);
        wait_for_barrier(wave, instruction);
    });
    table.add("s_barrier_signal", on_workgroup_barrier(signal_barrier));
    table.add("s_barrier_wait", on_workgroup_barrier(wait_for_barrier));
    table.add("ds_gws_barrier", [](Instruction& instruction) {
        instruction.modifiers.take("gds");
        instruction.execute = meet_at_grid_barrier;
    });

    // Memory is coherent and each instruction completes before the next, so these have nothing to do.
    table.add(
        "s_nop v_nop ds_nop s_clause s_delay_alu s_setprio s_wakeup s_version s_incperflevel s_decperflevel "
        "s_waitcnt s_waitcnt_vscnt s_waitcnt_vmcnt s_waitcnt_lgkmcnt s_waitcnt_expcnt s_waitcnt_depctr "
        "s_wait_alu s_wait_idle s_wait_loadcnt s_wait_storecnt s_wait_dscnt s_wait_kmcnt s_wait_samplecnt "
        "s_wait_bvhcnt s_wait_expcnt s_wait_loadcnt_dscnt s_wait_storecnt_dscnt ds_gws_init "
        "s_set_inst_prefetch_distance s_prefetch_inst s_prefetch_inst_pc_rel s_prefetch_data "
        "s_prefetch_data_pc_rel s_buffer_prefetch_data s_icache_inv s_ttracedata s_ttracedata_imm",
        whatever_its_modifiers([](Wave&, const Instruction&) {}));

    // A kernel's memory fences consist of these, and the host's other cores need a fence as well.
    table.add(
        "buffer_gl0_inv buffer_gl1_inv buffer_inv buffer_invl2 buffer_wbl2 buffer_wbinvl1 buffer_wbinvl1_vol "
        "global_inv global_wb global_wbinv s_dcache_inv s_dcache_inv_vol s_dcache_wb s_dcache_wb_vol "
        "s_gl1_inv",
        whatever_its_modifiers(
            [](Wave&, const Instruction&) { std::atomic_thread_fence(std::memory_order_seq_cst); }));
}

}  // namespace emulator
