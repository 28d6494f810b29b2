/* Groups whose size is known at compile time: part of a warp, a warp, or several. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_TILES_H
#define HIPIFY_COOPERATIVE_GROUPS_TILES_H

#include <hipify/cooperative_groups/groups.h>

namespace hipify { namespace groups {

using cooperative_groups::thread_block;
using cooperative_groups::thread_group;

constexpr unsigned max_block_size = 1024;

template <unsigned Size>
class TileInWarp : public thread_group {
public:
    HIPIFY_WARP_FUNCTION TileInWarp() : thread_group(Span::lanes, lanes()) {}

    static HIPIFY_WARP_FUNCTION void sync() { hipify_syncwarp(); }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl(HIPIFY_MAYBE_UNSET Value value, int rank) const {
        return hipify::warp::read_lane(value, rank, Size);
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl_up(HIPIFY_MAYBE_UNSET Value value, unsigned delta) const {
        return hipify::warp::read_below(value, delta, Size);
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl_down(HIPIFY_MAYBE_UNSET Value value, unsigned delta) const {
        return hipify::warp::read_above(value, delta, Size);
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl_xor(HIPIFY_MAYBE_UNSET Value value, unsigned rank_bits) const {
        return hipify::warp::read_partner(value, rank_bits, Size);
    }

    HIPIFY_WARP_FUNCTION mask_t ballot(int predicate) const {
        return ranks_in(hipify::warp::ballot(predicate));
    }
    HIPIFY_WARP_FUNCTION int any(int predicate) const { return ballot(predicate) != 0; }
    HIPIFY_WARP_FUNCTION int all(int predicate) const { return ballot(predicate) == ranks_in(lanes()); }

    template <class Value>
    HIPIFY_WARP_FUNCTION mask_t match_any(Value value) const {
        return ranks_in(hipify::warp::lanes_holding(value));
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION mask_t match_all(Value value, int& all_same) const {
        all_same = hipify::warp::all_hold(lanes(), value);
        return all_same ? ranks_in(lanes()) : 0;
    }

    template <class Parent>
    static HIPIFY_WARP_FUNCTION void hipify_prepare(const Parent&) {}

private:
    static HIPIFY_WARP_FUNCTION unsigned first_lane() {
        return Size == HIPIFY_WARP_LANES ? 0 : hipify_lane_id() & ~(Size - 1);
    }
    static HIPIFY_WARP_FUNCTION mask_t lanes() { return hipify::warp::lane_range(first_lane(), Size); }
    static HIPIFY_WARP_FUNCTION mask_t ranks_in(mask_t chosen) { return (chosen & lanes()) >> first_lane(); }
};

/* The hardware has one barrier for a block, so these meet at a counter in shared memory. */
template <unsigned Size>
class TileOfWarps {
public:
    static HIPIFY_WARP_FUNCTION void sync() {
        const unsigned waves = Size / warpSize;
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
        __builtin_amdgcn_wave_barrier();
        if (__lane_id() == 0) {
            const unsigned ticket = __atomic_fetch_add(&arrivals(), 1, __ATOMIC_RELAXED);
            const unsigned round_start = ticket - ticket % waves;
            while (__atomic_load_n(&arrivals(), __ATOMIC_RELAXED) - round_start < waves) {
                __builtin_amdgcn_s_sleep(1);
            }
        }
        __builtin_amdgcn_wave_barrier();
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl(HIPIFY_MAYBE_UNSET Value value, int rank) const {
        const unsigned source = unsigned(rank) % Size;
        return hipify_from_warp(value, source % HIPIFY_WARP_LANES, source / HIPIFY_WARP_LANES);
    }

    HIPIFY_WARP_FUNCTION int any(int predicate) const {
        const int in_warp = hipify_any(predicate);
        return hipify_any(hipify_from_warp(in_warp, 0, hipify_lane_id() % (Size / HIPIFY_WARP_LANES)));
    }

    HIPIFY_WARP_FUNCTION int all(int predicate) const { return !any(!predicate); }

    /* One lane of each warp offers its value, and each thread takes that of the tile's warp that it names. */
    template <class Value>
    static HIPIFY_WARP_FUNCTION Value hipify_from_warp(Value value, unsigned offering_lane, unsigned warp) {
        __shared__ int offers[max_block_size / HIPIFY_WARP_LANES][(sizeof(Value) + 3) / 4];
        void* const own = __builtin_addressof(value);
        if (hipify_lane_id() == offering_lane) __builtin_memcpy(offers[hipify_warp_id()], own, sizeof(Value));
        sync();
        const unsigned first_warp = hipify::warp::thread_rank() / Size * (Size / HIPIFY_WARP_LANES);
        __builtin_memcpy(own, offers[first_warp + warp], sizeof(Value));
        sync();
        return value;
    }

    /* The first barrier is for tiles of an earlier partition that still watch the counter. */
    template <class Parent>
    static HIPIFY_WARP_FUNCTION void hipify_prepare(const Parent& parent) {
        if (parent.size() == Size && !std::is_base_of<thread_block, Parent>::value) return;
        parent.sync();
        if (hipify::warp::thread_rank() % Size == 0) arrivals() = 0;
        parent.sync();
    }

private:
    static HIPIFY_WARP_FUNCTION unsigned& arrivals() {
        __shared__ unsigned counters[max_block_size / Size];
        return counters[hipify::warp::thread_rank() / Size];
    }
};

template <unsigned Size>
using WithinWarp = std::integral_constant<bool, Size <= HIPIFY_WARP_LANES>;

template <unsigned Size>
using Tile = typename std::conditional<WithinWarp<Size>::value, TileInWarp<Size>, TileOfWarps<Size>>::type;

}}  // namespace hipify::groups

namespace cooperative_groups {

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public hipify::groups::Tile<Size> {
    static_assert(Size > 0 && Size <= hipify::groups::max_block_size && (Size & (Size - 1)) == 0,
                  "a tile's size is a power of two, up to 1024");

public:
    HIPIFY_WARP_FUNCTION explicit thread_block_tile(hipify::groups::Place place) : place_(place) {}

    static HIPIFY_WARP_FUNCTION unsigned thread_rank() { return hipify::warp::thread_rank() % Size; }
    static __host__ __device__ constexpr unsigned num_threads() { return Size; }
    static __host__ __device__ constexpr unsigned size() { return Size; }
    HIPIFY_WARP_FUNCTION unsigned meta_group_rank() const { return place_.rank; }
    HIPIFY_WARP_FUNCTION unsigned meta_group_size() const { return place_.count; }

private:
    hipify::groups::Place place_;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
    HIPIFY_WARP_FUNCTION thread_block_tile()
        : thread_block_tile<Size, void>(hipify::groups::Place{meta_group_rank(), meta_group_size()}) {}

    static HIPIFY_WARP_FUNCTION unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
    static HIPIFY_WARP_FUNCTION unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }
};

HIPIFY_WARP_FUNCTION thread_block_tile<1> this_thread() {
    return thread_block_tile<1>(hipify::groups::Place{0, 1});
}

}  // namespace cooperative_groups

#endif
