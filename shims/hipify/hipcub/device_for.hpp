/* cub::DeviceFor. hipCUB's hands the operation a copy of each element and then writes it back, which breaks
 * operations that take the element's address or change other elements. */
#ifndef HIPIFY_HIPCUB_DEVICE_FOR_HPP
#define HIPIFY_HIPCUB_DEVICE_FOR_HPP

#include <hipify/hip/hip_runtime.h>

namespace hipify { namespace collectives {

template <class Count, class Operation>
__global__ void for_each_index(Count count, Operation operation) {
    const size_t stride = size_t(gridDim.x) * blockDim.x;
    for (size_t index = size_t(blockIdx.x) * blockDim.x + threadIdx.x; index < size_t(count);
         index += stride) {
        operation(Count(index));
    }
}

template <class Iterator, class Operation>
struct OnElement {
    Iterator first;
    Operation operation;
    __device__ void operator()(size_t index) { operation(*(first + index)); }
};

}}  // namespace hipify::collectives

namespace hipcub {

struct DeviceFor {
    template <class Count, class Operation>
    static hipError_t Bulk(Count count, Operation operation, hipStream_t stream = nullptr) {
        constexpr size_t threads = 256, most_blocks = 1 << 20;
        if (count <= 0) return hipSuccess;
        const size_t needed = (size_t(count) + threads - 1) / threads;
        const unsigned blocks = unsigned(needed < most_blocks ? needed : most_blocks);
        hipify::collectives::for_each_index<<<blocks, threads, 0, stream>>>(count, operation);
        return hipPeekAtLastError();
    }

    template <class Iterator, class Count, class Operation>
    static hipError_t ForEachN(Iterator first, Count count, Operation operation,
                               hipStream_t stream = nullptr) {
        return Bulk(count, hipify::collectives::OnElement<Iterator, Operation>{first, operation}, stream);
    }

    template <class Iterator, class Operation>
    static hipError_t ForEach(Iterator first, Iterator last, Operation operation,
                              hipStream_t stream = nullptr) {
        return ForEachN(first, last - first, operation, stream);
    }

    template <class Iterator, class Count, class Operation>
    static hipError_t ForEachCopyN(Iterator first, Count count, Operation operation,
                                   hipStream_t stream = nullptr) {
        return ForEachN(first, count, operation, stream);
    }

    template <class Iterator, class Operation>
    static hipError_t ForEachCopy(Iterator first, Iterator last, Operation operation,
                                  hipStream_t stream = nullptr) {
        return ForEach(first, last, operation, stream);
    }

    /* Each also has the two-call form of CUB's other algorithms, though it needs no storage. */
#define HIPIFY_WITH_STORAGE(name)                                                            \
    template <class First, class Second, class... Rest>                                      \
    static auto name(void* storage, size_t& bytes, First first, Second second, Rest... rest) \
        -> decltype(name(first, second, rest...)) {                                          \
        if (storage) return name(first, second, rest...);                                    \
        bytes = 1;                                                                           \
        return hipSuccess;                                                                   \
    }

    HIPIFY_WITH_STORAGE(Bulk)
    HIPIFY_WITH_STORAGE(ForEachN)
    HIPIFY_WITH_STORAGE(ForEach)
    HIPIFY_WITH_STORAGE(ForEachCopyN)
    HIPIFY_WITH_STORAGE(ForEachCopy)

#undef HIPIFY_WITH_STORAGE
};

}  // namespace hipcub

#endif
