#include "hsa/copies.h"

#include "hsa/signals.h"

using namespace emulator;

hsa_status_t emulator::run_after(std::vector<hsa_signal_t> dependencies, hsa_signal_t completion,
                                 std::function<void()> work) {
    std::erase_if(dependencies,
                  [](hsa_signal_t signal) { return kCompleted.holds_for(Signal::of(signal).load()); });
    if (dependencies.empty()) {
        const u64 start_time = nanoseconds();
        work();
        if (completion.handle) Signal::of(completion).complete(start_time);
        return HSA_STATUS_SUCCESS;
    }
    // It has a thread of its own, since a program's callback can hold up the thread of HIP's handlers.
    static Watcher engine;
    Signal& awaited = Signal::of(dependencies.back());
    dependencies.pop_back();
    engine.watch(awaited, kCompleted, [=](i64) {
        run_after(dependencies, completion, work);
        return false;
    });
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_memory_copy(void* to, const void* from, size_t size) {
    std::memmove(to, from, size);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_async_copy(void* to, hsa_agent_t, const void* from, hsa_agent_t, size_t size,
                                       u32 count, const hsa_signal_t* dependencies, hsa_signal_t completion) {
    return run_after({dependencies, dependencies + count}, completion, [=] { std::memmove(to, from, size); });
}

hsa_status_t hsa_amd_memory_async_copy_on_engine(void* to, hsa_agent_t to_agent, const void* from,
                                                 hsa_agent_t from_agent, size_t size, u32 count,
                                                 const hsa_signal_t* dependencies, hsa_signal_t completion,
                                                 hsa_amd_sdma_engine_id_t, bool) {
    return hsa_amd_memory_async_copy(to, to_agent, from, from_agent, size, count, dependencies, completion);
}

hsa_status_t hsa_amd_memory_async_copy_rect(const hsa_pitched_ptr_t* to, const hsa_dim3_t* to_corner,
                                            const hsa_pitched_ptr_t* from, const hsa_dim3_t* from_corner,
                                            const hsa_dim3_t* size, hsa_agent_t, hsa_amd_copy_direction_t,
                                            u32 count, const hsa_signal_t* dependencies,
                                            hsa_signal_t completion) {
    const auto rows_of = [](hsa_pitched_ptr_t memory, hsa_dim3_t corner) {
        return [=](u64 y, u64 z) {
            return static_cast<u8*>(memory.base) + corner.x + (corner.y + y) * memory.pitch +
                   (corner.z + z) * memory.slice;
        };
    };
    const auto copy = [to_row = rows_of(*to, *to_corner), from_row = rows_of(*from, *from_corner),
                       size = *size] {
        for (u32 z = 0; z < size.z; ++z) {
            for (u32 y = 0; y < size.y; ++y) std::memmove(to_row(y, z), from_row(y, z), size.x);
        }
    };
    return run_after({dependencies, dependencies + count}, completion, copy);
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t, u32* free_engines) {
    return answer(free_engines, u32{HSA_AMD_SDMA_ENGINE_0 | HSA_AMD_SDMA_ENGINE_1});
}

// The oldest headers that the emulator compiles with do not declare this.
extern "C" hsa_status_t hsa_amd_memory_get_preferred_copy_engine(hsa_agent_t, hsa_agent_t, u32* engines) {
    return answer(engines, u32{0});
}
