/* mma.h on HIP: nvcuda::wmma. A fragment belongs to 32 lanes on every GPU.
 *
 * Fragments of 16 by 16 by 16 have the layout that suits the GPU, unless HIPIFY_WMMA_NVIDIA_LAYOUT is
 * defined. All others have NVIDIA's. */
#ifndef HIPIFY_MMA_H
#define HIPIFY_MMA_H

#include <hipify/begin.h>

#include <hipify/hip/hip_bf16.h>

#if defined(__HIP__) && defined(__cplusplus)
#include <hipify/matrix/fragments.h>
#include <hipify/ptx/floating.h>

namespace nvcuda { namespace wmma {

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
}  // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental

}}  // namespace nvcuda::wmma

namespace hipify { namespace matrix {

/* How a fragment holds an element type. A Stored holds `packed` elements, and a Memory is what loads read. */
template <class FormatType, class StoredType, int packed_count = 1>
struct Storage {
    using Format = FormatType;
    using Stored = StoredType;
    using Memory = typename std::conditional<packed_count == 1, Stored, void>::type;
    static constexpr int packed = packed_count;
};

template <class T>
struct StorageOf;
template <>
struct StorageOf<__half> : Storage<f16, __half> {};
template <>
struct StorageOf<__hip_bfloat16> : Storage<bf16, __hip_bfloat16> {};
template <>
struct StorageOf<nvcuda::wmma::precision::tf32> : Storage<tf32, float> {};
template <>
struct StorageOf<double> : Storage<f64, double> {};
template <>
struct StorageOf<signed char> : Storage<s8, signed char> {};
template <>
struct StorageOf<unsigned char> : Storage<u8, unsigned char> {};
template <>
struct StorageOf<nvcuda::wmma::experimental::precision::s4> : Storage<s4, int, 8> {};
template <>
struct StorageOf<nvcuda::wmma::experimental::precision::u4> : Storage<u4, unsigned, 8> {};
template <>
struct StorageOf<nvcuda::wmma::experimental::precision::b1> : Storage<b1_xor, unsigned, 32> {};
template <>
struct StorageOf<float> : Storage<void, float> {};
template <>
struct StorageOf<int> : Storage<void, int> {};

/* The name keeps files that differ in layout from being linked as if they agreed. */
#ifdef HIPIFY_WMMA_NVIDIA_LAYOUT
#define HIPIFY_WMMA_NAMESPACE hipify_nvidia_layout
template <int m, int n, int k>
using LayoutOf = NvidiaLayout<m, n, k>;
#else
#define HIPIFY_WMMA_NAMESPACE hipify_amd_layout
template <int m, int n, int k>
using LayoutOf =
    typename std::conditional<m == 16 && n == 16 && k == 16, AmdLayout, NvidiaLayout<m, n, k>>::type;
#endif

/* Sub-byte elements move as the words that hold them, and k counts those. */
template <class Use, int m, int n, int k, class T>
struct FragmentOf {
    using Held = StorageOf<T>;
    using Layout = LayoutOf<m, n, k / Held::packed>;
    static constexpr int per_word = Held::Format::per_word / Held::packed;
    static constexpr bool is_a = std::is_same<Use, nvcuda::wmma::matrix_a>::value;
    using Places = typename std::conditional<is_a, typename Layout::template PlacesOfA<per_word>,
                                             typename Layout::template PlacesOfB<per_word>>::type;
    /* NVIDIA's factors of halves repeat their elements to make 16. */
    static constexpr bool is_padded =
        std::is_same<T, __half>::value && !std::is_same<Layout, AmdLayout>::value;
    static constexpr int length = is_padded ? 16 : Places::count;
    using Registers = Pack<typename Held::Format::Word, Places::count / per_word>;
};

template <int m, int n, int k, class T>
struct FragmentOf<nvcuda::wmma::accumulator, m, n, k, T> {
    using Held = StorageOf<T>;
    using Places = typename LayoutOf<m, n, k>::PlacesOfSums;
    static constexpr int length = Places::count;
    using Number = typename std::conditional<std::is_same<T, int>::value, unsigned, T>::type;
    using Registers = Pack<typename std::conditional<sizeof(T) == 2, _Float16, Number>::type, length>;
};

template <class Fragment>
HIPIFY_WARP_FUNCTION typename Fragment::hipify_traits::Registers registers_of(const Fragment& fragment) {
    typename Fragment::hipify_traits::Registers registers;
    __builtin_memcpy(&registers, fragment.x, sizeof registers);
    return registers;
}

template <class Fragment, class Registers>
HIPIFY_WARP_FUNCTION void set_registers(Fragment& fragment, Registers registers) {
    static_assert(sizeof registers == sizeof fragment.x, "the sizes must agree");
    __builtin_memcpy(static_cast<void*>(fragment.x), &registers, sizeof registers);
}

}}  // namespace hipify::matrix

namespace nvcuda { namespace wmma { inline namespace HIPIFY_WMMA_NAMESPACE {

template <class Use, int m, int n, int k, class T, class Order = void>
class alignas(8) fragment {
public:
    using hipify_traits = hipify::matrix::FragmentOf<Use, m, n, k, T>;
    using element_type = T;
    using storage_element_type = typename hipify_traits::Held::Stored;
    enum { num_elements = hipify_traits::length * hipify_traits::Held::packed };
    enum { num_storage_elements = hipify_traits::length };

    storage_element_type x[num_storage_elements];
};

template <class Use, int m, int n, int k, class T, class Order>
HIPIFY_WARP_FUNCTION void fill_fragment(fragment<Use, m, n, k, T, Order>& filled,
                                        const typename hipify::matrix::StorageOf<T>::Stored& value) {
    using namespace hipify::matrix;
    using Traits = FragmentOf<Use, m, n, k, T>;
    auto bits = bits_of(value);
    if (Traits::Held::packed == 8) bits = (bits & 15) * 0x11111111u;
    if (Traits::Held::packed == 32) bits = (bits & 1) * 0xffffffffu;
    set_registers(filled, Pack<decltype(bits), Traits::length>(bits));
}

template <class Use, int m, int n, int k, class T, class Order>
HIPIFY_WARP_FUNCTION void load_matrix_sync(fragment<Use, m, n, k, T, Order>& factor,
                                           const typename hipify::matrix::StorageOf<T>::Memory* memory,
                                           unsigned stride) {
    using namespace hipify::matrix;
    using Traits = FragmentOf<Use, m, n, k, T>;
    const bool are_lines_whole = Traits::is_a == std::is_same<Order, row_major>::value;
    hipify_syncwarp();
    set_registers(factor, load_places<typename Traits::Places, Traits::length>(
                              (const typename Traits::Held::Stored*)memory, stride / Traits::Held::packed,
                              are_lines_whole));
}

template <int m, int n, int k, class T>
HIPIFY_WARP_FUNCTION void load_matrix_sync(fragment<accumulator, m, n, k, T>& sums,
                                           const hipify::device::NotDeduced<T>* memory, unsigned stride,
                                           layout_t order) {
    using namespace hipify::matrix;
    using Places = typename FragmentOf<accumulator, m, n, k, T>::Places;
    hipify_syncwarp();
    set_registers(sums, load_places<Places, Places::count>(
                            memory, stride, Places::is_by_columns == (order == mem_col_major)));
}

template <int m, int n, int k, class T>
HIPIFY_WARP_FUNCTION void store_matrix_sync(hipify::device::NotDeduced<T>* memory,
                                            const fragment<accumulator, m, n, k, T>& sums, unsigned stride,
                                            layout_t order) {
    using namespace hipify::matrix;
    using Places = typename FragmentOf<accumulator, m, n, k, T>::Places;
    hipify_syncwarp();
    store_places<Places>(memory, recast<Pack<BitsOf<T>, Places::count>>(registers_of(sums)), stride,
                         Places::is_by_columns == (order == mem_col_major));
    hipify_syncwarp();
}

/* Floating point. C and D may differ in type. */
template <int m, int n, int k, class T, class OrderA, class OrderB, class C, class D>
HIPIFY_WARP_FUNCTION void mma_sync(fragment<accumulator, m, n, k, D>& d,
                                   const fragment<matrix_a, m, n, k, T, OrderA>& a,
                                   const fragment<matrix_b, m, n, k, T, OrderB>& b,
                                   const fragment<accumulator, m, n, k, C>& c) {
    using namespace hipify::matrix;
    using Format = typename StorageOf<T>::Format;
    using Wide = Pack<typename Format::Sum, m * n / 32>;
    using Result = typename FragmentOf<accumulator, m, n, k, D>::Registers;
    const Wide before = __builtin_convertvector(registers_of(c), Wide);
    const Wide after = LayoutOf<m, n, k>::multiply(Format(), registers_of(a), registers_of(b), before);
    set_registers(d, __builtin_convertvector(after, Result));
}

template <int m, int n, class OrderA, class OrderB>
HIPIFY_WARP_FUNCTION void mma_sync(fragment<accumulator, m, n, 16, __half>& d,
                                   const fragment<matrix_a, m, n, 16, __half, OrderA>& a,
                                   const fragment<matrix_b, m, n, 16, __half, OrderB>& b,
                                   const fragment<accumulator, m, n, 16, __half>& c) {
    using namespace hipify::matrix;
    set_registers(d, LayoutOf<m, n, 16>::multiply_halves(registers_of(a), registers_of(b), registers_of(c)));
}

template <int m, int n, int k, class T, class OrderA, class OrderB>
HIPIFY_WARP_FUNCTION void mma_sync(fragment<accumulator, m, n, k, int>& d,
                                   const fragment<matrix_a, m, n, k, T, OrderA>& a,
                                   const fragment<matrix_b, m, n, k, T, OrderB>& b,
                                   const fragment<accumulator, m, n, k, int>& c, bool saturates = false) {
    using namespace hipify::matrix;
    const Words<m * n / 32> before = registers_of(c), zeros = 0;
    const auto after = LayoutOf<m, n, k>::multiply(typename StorageOf<T>::Format(), registers_of(a),
                                                   registers_of(b), saturates ? zeros : before);
    set_registers(d, saturates ? saturating_sum(after, before) : after);
}

HIPIFY_WARP_FUNCTION void bmma_sync(
    fragment<accumulator, 8, 8, 128, int>& d,
    const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>& a,
    const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major>& b,
    const fragment<accumulator, 8, 8, 128, int>& c,
    experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
    using namespace hipify::matrix;
    set_registers(d, operation == experimental::bmmaBitOpAND
                         ? product(b1_and(), b1_and(), registers_of(a), registers_of(b), registers_of(c))
                         : product(b1_xor(), b1_xor(), registers_of(a), registers_of(b), registers_of(c)));
}

HIPIFY_WARP_FUNCTION float __float_to_tf32(float value) { return hipify::ptx::to_tf32(value); }

}}}  // namespace nvcuda::wmma::HIPIFY_WMMA_NAMESPACE

#undef HIPIFY_WMMA_NAMESPACE
#endif

#include <hipify/end.h>

#endif
