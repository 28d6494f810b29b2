// half and bfloat16 in a file that no GPU compiler reads. host_float16.txt is what it prints with CUDA's
// headers.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

template <class Scalar, class Pair>
void print_arithmetic() {
    const Scalar third = 1.0 / 3, three(3), big = 2049LL, nan = NAN;
    Scalar sum = 0;
    for (int step = 0; step < 3000; ++step) sum += Scalar(1);
    std::printf("layout %zu %zu\n", sizeof(Pair), alignof(Pair));
    std::printf("rounded at each step %a %a %a\n", float(third * three - Scalar(1)), float(-third / three),
                float(sum));
    std::printf("integers %g %d %d %u\n", float(big), (signed char)Scalar(-300), int(Scalar(INFINITY)),
                unsigned(-three));
    std::printf("scalars %a %a %a %g %g %g\n", float(__hadd(big, three)), float(__hmul(third, third)),
                float(__hdiv(three, big)), float(__habs(__hneg(three))), float(__hmax(nan, three)),
                float(__hsub_sat(three, third)));
    std::printf("order %d%d%d%d%d%d%d\n", third < three, __hlt(nan, three), __hltu(nan, three),
                __hne(nan, nan), __hneu(nan, nan), __hge(three, three), __hisnan(nan));

    const Pair a(third, three), b = __lowhigh2highlow(a);
    for (const Pair& pair :
         {a * b + a, __hsub2(a, b), __h2div(a, b), __hneg2(a), __hlt2(a, b), __hmin2(a, b)})
        std::printf("pair %a %a\n", __low2float(pair), __high2float(pair));
}

int main() {
    print_arithmetic<half, half2>();
    print_arithmetic<nv_bfloat16, nv_bfloat162>();

    // Through a float this would be a tie, and round down.
    const double above_a_tie = 1 + 0x1p-11 + 0x1p-40;
    half assigned;
    assigned = above_a_tie;
    std::printf("doubles %x %x\n", __half_as_ushort(half(above_a_tie)), __half_as_ushort(assigned));

    float tenth = 0.1f;
    std::transform(&tenth, &tenth + 1, &assigned, __float2half);
    std::transform(&assigned, &assigned + 1, &tenth, __half2float);
    std::printf("as arguments %a\n", tenth);

    const float2 halves = __half22float2(__floats2half2_rn(1, 2));
    const float2 bfloats = __bfloat1622float2(__float22bfloat162_rn(make_float2(3, 4)));
    const half2 highs = __highs2half2(make_half2(5, 6), __half2half2(__ushort_as_half(0x4700)));
    std::printf("elements %g %g %g %g %g %g\n", halves.x, halves.y, bfloats.x, bfloats.y,
                __half2float(__low2half(highs)), float(half(nv_bfloat16(float(highs.y)))));
}
