/* Each member copies its share at once, so waiting for a copy is waiting for the group. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H
#define HIPIFY_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H

#include <hipify/cooperative_groups/groups.h>

namespace hipify { namespace groups {

template <size_t Bytes, class Group>
HIPIFY_WARP_FUNCTION void copy_in_pieces(const Group& group, void* to, const void* from, size_t count) {
    for (size_t offset = group.thread_rank() * Bytes; offset < count; offset += group.size() * Bytes) {
        __builtin_memcpy(__builtin_assume_aligned(static_cast<char*>(to) + offset, Bytes),
                         __builtin_assume_aligned(static_cast<const char*>(from) + offset, Bytes), Bytes);
    }
}

}}  // namespace hipify::groups

namespace cooperative_groups {

template <class Group>
HIPIFY_WARP_FUNCTION void memcpy_async(const Group& group, void* to, const void* from, size_t bytes) {
    const size_t low_bits = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | bytes;
    if (low_bits % 16 == 0) return hipify::groups::copy_in_pieces<16>(group, to, from, bytes);
    if (low_bits % 4 == 0) return hipify::groups::copy_in_pieces<4>(group, to, from, bytes);
    hipify::groups::copy_in_pieces<1>(group, to, from, bytes);
}

/* This form counts elements, not bytes. */
template <class Group, class Element>
HIPIFY_WARP_FUNCTION void memcpy_async(const Group& group, Element* to, size_t room, const Element* from,
                                       size_t available) {
    cooperative_groups::memcpy_async(group, to, from,
                                     (room < available ? room : available) * sizeof(Element));
}

template <class Group>
HIPIFY_WARP_FUNCTION void wait(const Group& group) {
    group.sync();
}

template <unsigned Stages, class Group>
HIPIFY_WARP_FUNCTION void wait_prior(const Group& group) {
    group.sync();
}

}  // namespace cooperative_groups

#endif
