// Awkward operands made from random bits, and a way to fill the rows of an output one after another.
#pragma once

#include "kernel.cuh"

template <class T>
struct Rows {
    T* buffer;
    unsigned next = 0;
    template <class... Values>
    __device__ void operator()(Values... values) {
        ((at(buffer, next++) = T(values)), ...);
    }
};

template <class T>
__device__ Rows<T> rows_of(T* buffer) {
    return {buffer};
}

// The bits of a float of any format. Half of them are near 1, some with few digits so that sums and products
// tie. The rest are zeros, subnormals, huge values, infinities, NaNs and anything at all.
template <class Bits, int kFractionBits>
__device__ Bits awkward_bits(Bits random, unsigned kind) {
    constexpr Bits kSign = Bits(1) << (8 * sizeof(Bits) - 1), kOne = Bits(1) << kFractionBits;
    constexpr Bits kInfinity = Bits(kSign - kOne), kBias = kInfinity / kOne / 2;
    const Bits sign = random & kSign, fraction = random & (kOne - 1);
    const Bits near_one = (kBias - 4 + random / kOne % 16) * kOne;
    const Bits choices[] = {
        0,         fraction,        Bits(kOne + fraction), Bits(kInfinity - kOne + fraction),
        kInfinity, Bits(kSign - 1), Bits(random & ~kSign), Bits(random & ~kSign)};
    if (kind % 16 < 8) return sign | choices[kind % 16];
    return sign | near_one | (kind % 16 < 12 ? fraction : fraction & ~(kOne / 16 - 1));
}

// Operand number `index`, for an input of random 64-bit words.
template <class Bits, int kFractionBits>
__device__ Bits awkward_operand(const unsigned long long* random, unsigned index) {
    const unsigned kind = (at(random, 2 * index + 1) * 0x9e3779b97f4a7c15ull + rank_in_block()) >> 40;
    return awkward_bits<Bits, kFractionBits>(Bits(at(random, 2 * index)), kind);
}

__device__ inline float awkward_float(const unsigned long long* random, unsigned index) {
    return __uint_as_float(awkward_operand<unsigned, 23>(random, index));
}

__device__ inline double awkward_double(const unsigned long long* random, unsigned index) {
    return __longlong_as_double(awkward_operand<unsigned long long, 52>(random, index));
}

__device__ inline unsigned short awkward_f16(const unsigned long long* random, unsigned index) {
    return awkward_operand<unsigned short, 10>(random, index);
}

__device__ inline unsigned short awkward_bf16(const unsigned long long* random, unsigned index) {
    return awkward_operand<unsigned short, 7>(random, index);
}

// NaNs may differ in their bits, so all become the same one.
__device__ inline unsigned one_nan(unsigned short bits, unsigned infinity) {
    return (bits & 0x7fff) > infinity ? 0x7fff : bits;
}
__device__ inline unsigned f16_pair(unsigned bits) {
    return one_nan(bits, 0x7c00) | one_nan(bits >> 16, 0x7c00) << 16;
}
__device__ inline unsigned bf16_pair(unsigned bits) {
    return one_nan(bits, 0x7f80) | one_nan(bits >> 16, 0x7f80) << 16;
}
