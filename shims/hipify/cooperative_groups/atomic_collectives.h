/* Reductions and scans whose total goes to a cuda::atomic or cuda::atomic_ref. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_ATOMIC_COLLECTIVES_H
#define HIPIFY_COOPERATIVE_GROUPS_ATOMIC_COLLECTIVES_H

#include <hipify/cooperative_groups/collectives.h>

namespace hipify { namespace groups {

using cooperative_groups::plus;

template <class Atomic, class Value, class Combine>
HIPIFY_WARP_FUNCTION Value fetch_and_update(Atomic& target, Value value, Combine& combine) {
    Value old = target.load();
    while (!target.compare_exchange_weak(old, combine(old, value))) {
    }
    return old;
}

template <class Atomic, class Value>
HIPIFY_WARP_FUNCTION Value fetch_and_update(Atomic& target, Value value, plus<Value>&) {
    return target.fetch_add(value);
}

template <class Group, class Atomic, class Value, class Combine>
HIPIFY_WARP_FUNCTION Totals<Value> totals_after(const Group& group, Atomic& target, Value value,
                                                Combine& combine) {
    Totals<Value> own = hipify::groups::totals(group, value, combine);
    const unsigned rank = group.thread_rank(), last = group.size() - 1;
    Value before = value;
    if (rank == last) before = hipify::groups::fetch_and_update(target, own.inclusive, combine);
    before = group.shfl(before, last);
    return {Value(combine(before, own.inclusive)),
            rank == 0 ? before : Value(combine(before, own.exclusive))};
}

}}  // namespace hipify::groups

namespace cooperative_groups {

template <class Group, class Atomic, class Value, class Combine>
HIPIFY_WARP_FUNCTION void reduce_update_async(const Group& group, Atomic&& target, Value value,
                                              Combine combine) {
    value = hipify::groups::total(group, value, combine);
    if (group.thread_rank() == 0) hipify::groups::fetch_and_update(target, value, combine);
}

template <class Group, class Atomic, class Value, class Combine>
HIPIFY_WARP_FUNCTION auto reduce_store_async(const Group& group, Atomic&& target, Value value,
                                             Combine combine) -> decltype(target.store(value)) {
    value = hipify::groups::total(group, value, combine);
    if (group.thread_rank() == 0) target.store(value);
}

template <class Group, class Value, class Combine>
HIPIFY_WARP_FUNCTION void reduce_store_async(const Group& group, Value* target, Value value,
                                             Combine combine) {
    value = hipify::groups::total(group, value, combine);
    if (group.thread_rank() == 0) *target = value;
}

template <class Group, class Atomic, class Value, class Combine = plus<Value>>
HIPIFY_WARP_FUNCTION Value inclusive_scan_update(const Group& group, Atomic&& target, Value value,
                                                 Combine combine = {}) {
    return hipify::groups::totals_after(group, target, value, combine).inclusive;
}

template <class Group, class Atomic, class Value, class Combine = plus<Value>>
HIPIFY_WARP_FUNCTION Value exclusive_scan_update(const Group& group, Atomic&& target, Value value,
                                                 Combine combine = {}) {
    return hipify::groups::totals_after(group, target, value, combine).exclusive;
}

}  // namespace cooperative_groups

#endif
