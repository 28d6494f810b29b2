// Queues: rings of packets that HIP fills with launches and barriers. Each has a thread that works through
// it.
#include <hsa/amd_hsa_queue.h>

#include <thread>

#include "base/memory_map.h"
#include "code/instruction.h"
#include "hsa/handlers.h"
#include "hsa/signals.h"
#include "machine/dispatch.h"

using namespace emulator;

namespace {

// Every kind of packet has its header and its completion signal in the same place as this one.
using Packet = hsa_kernel_dispatch_packet_t;

std::atomic_ref<u64> atomically(const volatile u64& value) {
    return std::atomic_ref(const_cast<u64&>(value));
}

class Queue {
public:
    static Queue& of(const hsa_queue_t* queue) {
        return *reinterpret_cast<Queue*>(const_cast<hsa_queue_t*>(queue));
    }

    Queue(u32 size, hsa_queue_type32_t type) : doorbell_(Signal::create(-1)) {
        static std::atomic<u64> next_id = 0;
        auto* packets =
            reinterpret_cast<Packet*>(allocate_memory(size * sizeof(Packet), MemoryKind::Runtime));
        std::fill_n(packets, size, Packet{.header = HSA_PACKET_TYPE_INVALID});
        shared.hsa_queue = {.type = type,
                            .features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH,
                            .base_address = packets,
                            .doorbell_signal = doorbell_.handle(),
                            .size = size,
                            .id = next_id++};
        shared.group_segment_aperture_base_hi = kSharedAperture >> 32;
        shared.private_segment_aperture_base_hi = kPrivateAperture >> 32;
        add_region({address_of(&shared), sizeof shared, MemoryKind::Runtime});
        std::thread(&Queue::serve, this).detach();
    }

    // The thread deletes the queue once it has no packet in hand.
    void close() {
        Signal& doorbell = doorbell_;
        state_ = State::Closing;
        doorbell.add(1);
        state_ = State::Closed;
    }

    // HIP and kernels read this, so it comes first.
    amd_queue_t shared{};

private:
    enum class State { Open, Closing, Closed };

    void serve() {
        for (u64 index = 0; Packet* packet = wait_for_packet(index); ++index) {
            const u64 start_time = nanoseconds();
            process(*packet, index);
            const hsa_signal_t completion = packet->completion_signal;
            std::atomic_ref(packet->header) = HSA_PACKET_TYPE_INVALID;
            atomically(shared.read_dispatch_id) = index + 1;
            if (completion.handle) Signal::of(completion).complete(start_time);
        }
        while (state_ != State::Closed) std::this_thread::yield();
        remove_region(address_of(&shared), MemoryKind::Runtime);
        free_memory(address_of(shared.hsa_queue.base_address));
        doorbell_.destroy();
        delete this;
    }

    // A packet is ready once its header is written. The doorbell rings after that.
    Packet* wait_for_packet(u64 index) {
        Packet* packet = static_cast<Packet*>(shared.hsa_queue.base_address) + index % shared.hsa_queue.size;
        while (true) {
            const i64 last_ring = doorbell_.load();
            if (state_ != State::Open) return nullptr;
            if (u8(std::atomic_ref(packet->header).load()) != HSA_PACKET_TYPE_INVALID) return packet;
            doorbell_.wait({HSA_SIGNAL_CONDITION_NE, last_ring});
        }
    }

    void process(const Packet& packet, u64 index) {
        const auto& value_barrier = reinterpret_cast<const hsa_amd_barrier_value_packet_t&>(packet);
        const u8 type = packet.header;
        if (type == HSA_PACKET_TYPE_KERNEL_DISPATCH) {
            run_kernel({.descriptor_address = packet.kernel_object,
                        .threads = {packet.grid_size_x, packet.grid_size_y, packet.grid_size_z},
                        .workgroup_size = {packet.workgroup_size_x, packet.workgroup_size_y,
                                           packet.workgroup_size_z},
                        .lds_bytes = packet.group_segment_size,
                        .scratch_bytes = packet.private_segment_size,
                        .arguments = address_of(packet.kernarg_address),
                        .packet = address_of(&packet),
                        .queue = address_of(&shared),
                        .dispatch_id = index,
                        .interrupt_host = Signal::interrupt});
        } else if (type == HSA_PACKET_TYPE_BARRIER_AND) {
            for (const hsa_signal_t signal :
                 reinterpret_cast<const hsa_barrier_and_packet_t&>(packet).dep_signal) {
                if (signal.handle) Signal::of(signal).wait(kCompleted);
            }
        } else if (type == HSA_PACKET_TYPE_VENDOR_SPECIFIC &&
                   value_barrier.header.AmdFormat == HSA_AMD_PACKET_TYPE_BARRIER_VALUE) {
            const Condition condition{hsa_signal_condition_t(value_barrier.cond), value_barrier.value,
                                      value_barrier.mask};
            if (value_barrier.signal.handle) Signal::of(value_barrier.signal).wait(condition);
        } else {
            end_run(format("a queue packet of type %d is not emulated", type));
        }
    }

    Signal& doorbell_;
    std::atomic<State> state_ = State::Open;
};

}  // namespace

hsa_status_t hsa_queue_create(hsa_agent_t, u32 size, hsa_queue_type32_t type,
                              void (*)(hsa_status_t, hsa_queue_t*, void*), void*, u32, u32,
                              hsa_queue_t** queue) {
    return answer(queue, &(new Queue(size, type))->shared.hsa_queue);
}

hsa_status_t hsa_queue_destroy(hsa_queue_t* queue) {
    await_handlers_if_exiting();
    Queue::of(queue).close();
    return HSA_STATUS_SUCCESS;
}

u64 hsa_queue_add_write_index_screlease(const hsa_queue_t* queue, u64 count) {
    return atomically(Queue::of(queue).shared.write_dispatch_id).fetch_add(count);
}

u64 hsa_queue_load_write_index_relaxed(const hsa_queue_t* queue) {
    return atomically(Queue::of(queue).shared.write_dispatch_id);
}
u64 hsa_queue_load_read_index_relaxed(const hsa_queue_t* queue) {
    return atomically(Queue::of(queue).shared.read_dispatch_id);
}
u64 hsa_queue_load_read_index_scacquire(const hsa_queue_t* queue) {
    return hsa_queue_load_read_index_relaxed(queue);
}

// These change only how fast a queue's kernels run.
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t*, hsa_amd_queue_priority_t) { return HSA_STATUS_SUCCESS; }
hsa_status_t hsa_amd_queue_cu_set_mask(const hsa_queue_t*, u32, const u32*) { return HSA_STATUS_SUCCESS; }
