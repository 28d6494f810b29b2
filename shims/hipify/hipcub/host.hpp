/* CUB's host functions that hipCUB lacks. */
#ifndef HIPIFY_HIPCUB_HOST_HPP
#define HIPIFY_HIPCUB_HOST_HPP

#include <hipify/config.h>

#include <rocprim/device/device_merge.hpp>

namespace hipcub {

inline int CurrentDevice() {
    int device = -1;
    return HipcubDebug(hipGetDevice(&device)) ? -1 : device;
}

inline int DeviceCount() {
    int count = -1;
    return HipcubDebug(hipGetDeviceCount(&count)) ? -1 : count;
}

inline hipError_t SyncStream(hipStream_t stream) { return HipcubDebug(hipStreamSynchronize(stream)); }

inline hipError_t PtxVersion(int& version, int = 0) {
    version = HIPIFY_COMPUTE_CAPABILITY * 10;
    return hipSuccess;
}

inline hipError_t SmVersion(int& version, int device = 0) { return PtxVersion(version, device); }

template <class Kernel>
hipError_t MaxSmOccupancy(int& blocks, Kernel kernel, int threads, int shared_bytes = 0) {
    return HipcubDebug(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes));
}

#if !__has_include(<hipcub/device/device_merge.hpp>)
struct DeviceMerge {
    template <class Keys1, class Keys2, class KeysOut, class Compare = ::rocprim::less<>>
    static hipError_t MergeKeys(void* storage, size_t& bytes, Keys1 keys1, int count1, Keys2 keys2,
                                int count2, KeysOut keys_out, Compare compare = {},
                                hipStream_t stream = nullptr) {
        return ::rocprim::merge(storage, bytes, keys1, keys2, keys_out, count1, count2, compare, stream);
    }

    template <class Keys1, class Values1, class Keys2, class Values2, class KeysOut, class ValuesOut,
              class Compare = ::rocprim::less<>>
    static hipError_t MergePairs(void* storage, size_t& bytes, Keys1 keys1, Values1 values1, int count1,
                                 Keys2 keys2, Values2 values2, int count2, KeysOut keys_out,
                                 ValuesOut values_out, Compare compare = {}, hipStream_t stream = nullptr) {
        return ::rocprim::merge(storage, bytes, keys1, keys2, keys_out, values1, values2, values_out, count1,
                                count2, compare, stream);
    }
};
#endif

}  // namespace hipcub

#endif
