// Inline PTX that reaches beyond its operands: memory, other lanes, barriers and special registers.
// nvcc: -arch=compute_90
#include "values.cuh"

__device__ unsigned shared_address(const void* pointer) { return __cvta_generic_to_shared(pointer); }

// launch: block=64 rows=18
__global__ void ptx_global_loads(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned* source = in + 4 * threadIdx.x + 4;
    unsigned a, b, c, d;
    unsigned long long wide, other;
    float single;
    asm("ld.global.u32 %0, [%1];" : "=r"(a) : "l"(source));
    asm("ld.global.nc.L1::no_allocate.L2::128B.b32 %0, [%1+4];" : "=r"(b) : "l"(source));
    asm volatile("ld.volatile.global.u32 %0, [%1+-4];" : "=r"(c) : "l"(source));
    asm volatile("ld.acquire.gpu.u32 %0, [%1 + %2];" : "=r"(d) : "l"(source), "n"(8) : "memory");
    put(a, b, c, d);
    asm("ld.global.cs.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "l"(source));
    put(a, b, c, d);
    asm("ld.global.cg.v2.u64 {%0, %1}, [%2];" : "=l"(wide), "=l"(other) : "l"(source));
    put(wide, wide >> 32, other, other >> 32);
    asm("ld.global.s8 %0, [%3+1]; ld.global.cv.u16 %1, [%3+2]; ld.global.lu.f32 %2, [%3];"
        : "=r"(a), "=r"(b), "=f"(single)
        : "l"(source));
    put(a, b, __float_as_uint(single));
    asm volatile("prefetch.global.L2 [%0];" ::"l"(source));
    asm("{ .reg .pred p; setp.ne.u32 p, %2, 0; mov.u32 %0, 7; @p ld.global.u32 %0, [%1]; }"
        : "=r"(a)
        : "l"(threadIdx.x % 2 ? source : nullptr), "r"(threadIdx.x % 2));
    asm("{ .reg .b64 policy; createpolicy.fractional.L2::evict_first.b64 policy, 1.0;"
        "ld.global.L2::cache_hint.v2.b32 {%0, _}, [%1], policy; }"
        : "=r"(b)
        : "l"(source));
    const unsigned* next;
    asm("add.u64 %0, %1, 12;" : "=l"(next) : "l"(source));
    put(a, b, *next);
}

// launch: block=64 rows=12
__global__ void ptx_global_stores(const unsigned* in, unsigned* out) {
    unsigned* target = out + 12 * threadIdx.x;
    const unsigned a = at(in, 0), b = at(in, 1);
    asm volatile("st.global.cs.v4.b32 [%0], {%1, %2, 3, %1};" ::"l"(target), "r"(a), "r"(b) : "memory");
    asm volatile("st.volatile.global.v2.u32 [%0+16], {%2, %1};" ::"l"(target), "r"(a), "r"(b));
    asm volatile("st.global.wt.u8 [%0+25], %1; st.cg.u16 [%0+26], %1;" ::"l"(target), "r"(a));
    asm volatile("st.release.sys.global.f32 [%0+28], 0f40490FDB;" ::"l"(target) : "memory");
    asm volatile("st.relaxed.cta.b64 [%0+32], %1; membar.gl; fence.acq_rel.gpu;" ::"l"(target),
                 "l"(a * 77ull));
}

// launch: block=128 rows=7
__global__ void ptx_shared_and_barriers(const unsigned* in, unsigned* out) {
    __shared__ unsigned words[128];
    unsigned opposite, neighbour, count, all, any, in_shared, in_global;
    asm volatile("st.shared.u32 [%0], %1;" ::"r"(shared_address(&words[threadIdx.x])), "r"(at(in))
                 : "memory");
    asm volatile("membar.cta; bar.sync 0;" ::: "memory");
    asm volatile(
        "{ .reg .u64 wide; .reg .u32 address; cvta.to.shared.u64 wide, %1; cvt.u32.u64 address, wide;"
        "ld.shared.u32 %0, [address]; }"
        : "=r"(opposite)
        : "l"(&words[127 - threadIdx.x]));
    asm volatile("barrier.sync.aligned 1;" ::: "memory");
    words[threadIdx.x] = opposite + 1;
    asm volatile("bar.warp.sync 0xffffffff; ld.volatile.shared::cta.u32 %0, [%1];"
                 : "=r"(neighbour)
                 : "l"(__cvta_generic_to_shared(&words[threadIdx.x ^ 1]))
                 : "memory");
    asm volatile(
        "{ .reg .pred p, q; setp.lt.s32 p, %3, 0; bar.red.popc.u32 %0, 0, p;"
        "bar.red.and.pred q, 0, !p; selp.u32 %1, 1, 0, q; bar.red.or.pred q, 0, p; selp.u32 %2, 1, 0, q; }"
        : "=r"(count), "=r"(all), "=r"(any)
        : "r"(at(in)));
    asm("{ .reg .pred p; isspacep.shared p, %2; selp.u32 %0, 1, 0, p; isspacep.global p, %2; selp.u32 %1, 1, "
        "0, p; }"
        : "=r"(in_shared), "=r"(in_global)
        : "l"(threadIdx.x % 3 ? words : in));
    rows_of(out)(opposite, neighbour, count, all, any, in_shared, in_global);
}

// launch: block=64 rows=12
__global__ void ptx_asynchronous_copies(const unsigned* in, unsigned* out) {
    __shared__ __align__(16) unsigned tile[64][12];
    for (unsigned& word : tile[threadIdx.x]) word = ~0u;
    __syncthreads();
    const unsigned target = shared_address(tile[threadIdx.x]);
    const unsigned* source = in + 4 * threadIdx.x;
    asm volatile("cp.async.cg.shared.global [%0], [%1], %2;" ::"r"(target), "l"(source), "n"(16));
    asm volatile("cp.async.ca.shared.global.L2::128B [%0+16], [%1], 16, %2;" ::"r"(target), "l"(source),
                 "r"(threadIdx.x % 17));
    asm volatile(
        "{ .reg .pred p; setp.eq.u32 p, %2, 0; cp.async.ca.shared.global [%0+32], [%1], 8, p;"
        "@p cp.async.ca.shared.global [%0+40], [%1+8], 4; }" ::"r"(target),
        "l"(source), "r"(threadIdx.x % 2));
    asm volatile("cp.async.commit_group;\n" ::);
    asm volatile("cp.async.wait_group %0;" ::"n"(0));
    asm volatile("cp.async.wait_all;");
    __syncthreads();
    for (unsigned row = 0; row < 12; ++row) at(out, row) = tile[63 - threadIdx.x][row];
}

// launch: block=64 rows=7
__global__ void ptx_atomics(const unsigned* in, unsigned* out) {
    __shared__ unsigned total;
    if (threadIdx.x == 0) total = 0;
    __syncthreads();
    const unsigned value = at(in);
    unsigned* own = &at(out, 1);
    asm volatile("red.shared.add.u32 [%0], %1;" ::"r"(shared_address(&total)), "r"(value));
    asm volatile("red.global.max.s32 [%0], %1; red.release.gpu.global.xor.b32 [%0+4], %1;" ::"l"(out),
                 "r"(value));
    asm volatile(
        "red.global.add.f32 [%0+8], 0.25; red.sys.inc.u32 [%0+12], 9; red.dec.u32 [%0+16], 9;" ::"l"(out));
    asm volatile("red.global.add.noftz.f16x2 [%0+20], %1; red.add.u64 [%0+24], %2;" ::"l"(out),
                 "r"(0x3c00b800), "l"(value * 3ull));
    asm volatile("red.global.add.noftz.bf16 [%0+34], %1;" ::"l"(out), "h"((unsigned short)0x3f80));
    asm volatile("atom.global.exch.b32 %0, [%1], %2;" : "=r"(at(out, 2)) : "l"(own), "r"(value));
    asm volatile("atom.acq_rel.cta.cas.b32 %0, [%1], %2, 5;" : "=r"(at(out, 3)) : "l"(own), "r"(value & ~1u));
    asm volatile("atom.or.b32 %0, [%1], 0x100;" : "=r"(at(out, 4)) : "l"(own));
    asm volatile("atom.min.u32 %0, [%1], %2;" : "=r"(at(out, 5)) : "l"(own), "r"(at(in, 1)));
    __syncthreads();
    at(out, 6) = total;
}

// The scan that CUB made popular: the predicate tells whether the lane below exists.
__device__ int scan_step(int value, int offset) {
    asm volatile(
        "{ .reg .s32 r0; .reg .pred p;"
        "  shfl.sync.up.b32 r0|p, %1, %2, 0, 0xffffffff;"
        "  @p add.s32 r0, r0, %1;"
        "  mov.s32 %0, r0; }"
        : "=r"(value)
        : "r"(value), "r"(offset));
    return value;
}

// launch: block=128 rows=8
__global__ void ptx_shuffles(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned value = at(in, 0), lane = at(in, 1) % 40;
    int sum = value % 100;
    for (int offset = 1; offset < 32; offset *= 2) sum = scan_step(sum, offset);
    put(sum);
    unsigned result, valid;
    asm volatile("shfl.sync.idx.b32 %0, %1, %2, 0x1f, -1;" : "=r"(result) : "r"(value), "r"(lane));
    put(result);
    asm volatile("shfl.sync.idx.b32 %0, %1, %2, 0x181f, -1;" : "=r"(result) : "r"(value), "r"(lane));
    put(result);
    asm volatile("shfl.sync.bfly.b32 %0, %1, 9, 0x181f, -1;" : "=r"(result) : "r"(value));
    put(result);
    asm volatile("shfl.sync.up.b32 %0, %1, 3, 0x1000, -1;" : "=r"(result) : "r"(value));
    put(result);
    asm volatile("{ .reg .pred p; shfl.sync.down.b32 %0|p, %2, 5, 20, -1; selp.u32 %1, 1, 0, p; }"
                 : "=r"(result), "=r"(valid)
                 : "r"(value));
    put(result, valid);
    float single = value % 8;
    asm volatile("{ .reg .f32 t; shfl.sync.bfly.b32 t, %0, 16, 31, -1; add.f32 %0, %0, t; }" : "+f"(single));
    put(single);
}

// launch: block=128 rows=11
__global__ void ptx_votes(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned value = at(in), warp = threadIdx.x / 32;
    const unsigned flag = warp == 0 ? 1 : warp == 3 ? 0 : value % 2;
    unsigned ballot, all, any, uniform, result, same;
    asm volatile(
        "{ .reg .pred p, q; setp.ne.u32 p, %4, 0; vote.sync.ballot.b32 %0, !p, -1;"
        "vote.sync.all.pred q, p, -1; selp.u32 %1, 1, 0, q; vote.sync.any.pred q, p, -1; selp.u32 %2, 1, 0, "
        "q;"
        "vote.sync.uni.pred q, p, -1; selp.u32 %3, 1, 0, q; }"
        : "=r"(ballot), "=r"(all), "=r"(any), "=r"(uniform)
        : "r"(flag));
    put(ballot, all, any, uniform);
    asm volatile("activemask.b32 %0;" : "=r"(result));
    put(result);
    asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(result) : "r"(value % 4));
    put(result);
    asm volatile("{ .reg .pred p; match.all.sync.b32 %0|p, %2, -1; selp.u32 %1, 1, 0, p; }"
                 : "=r"(result), "=r"(same)
                 : "r"(flag));
    put(result, same);
    asm volatile("redux.sync.add.u32 %0, %1, -1;" : "=r"(result) : "r"(value));
    put(result);
    asm volatile("redux.sync.min.s32 %0, %1, -1;" : "=r"(result) : "r"(value));
    put(result);
    asm volatile("redux.sync.xor.b32 %0, %1, -1;" : "=r"(result) : "r"(value));
    put(result);
}

// launch: grid=1,2 block=16,2,2 rows=15
__global__ void ptx_special_registers(unsigned* out) {
    auto put = rows_of(out);
    unsigned word;
    asm("mov.u32 %0, %%laneid;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %lanemask_lt;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%lanemask_le;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%lanemask_eq;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%lanemask_gt;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%lanemask_ge;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, WARP_SZ;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%tid.y;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%ntid.x;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%ctaid.y;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%nctaid.y;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%clusterid.y;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(word));
    put(word);
    asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(word));
    put(word);
    // Hardware numbers warps as it likes, but alike for all of a warp's lanes and not for two warps.
    __shared__ unsigned warp_ids[64];
    asm volatile("mov.u32 %0, %%warpid;" : "=r"(warp_ids[rank_in_block()]));
    __syncthreads();
    put(warp_ids[rank_in_block()] == warp_ids[0]);
}

// launch: block=32 rows=2
__global__ void ptx_clocks_advance(unsigned* out) {
    unsigned long long started, now;
    long long first_cycle, cycle;
    asm volatile("mov.u64 %0, %%globaltimer; mov.u64 %1, %%clock64;" : "=l"(started), "=l"(first_cycle));
    do {
        asm volatile("nanosleep.u32 1000;");
        asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    } while (now - started < 2000000);
    asm volatile("mov.u64 %0, %%clock64;" : "=l"(cycle));
    // Two milliseconds at 0.2 to 10 GHz.
    rows_of(out)(cycle - first_cycle > 400000, cycle - first_cycle < 20000000);
}

// launch: grid=2,2 block=32 rows=9
__global__ void cluster_of_one_block(unsigned* out) {
    __shared__ unsigned words[32];
    words[threadIdx.x] = threadIdx.x + blockIdx.x;
    __cluster_barrier_arrive();
    __cluster_barrier_wait();
    const unsigned* mapped = (const unsigned*)__cluster_map_shared_rank(words, 0);
    rows_of(out)(__clusterDim().x, __clusterIdx().y, __clusterGridDimInClusters().x, __clusterSizeInBlocks(),
                 __clusterRelativeBlockIdx().x, __clusterRelativeBlockRank(), __clusterDimIsSpecified(),
                 __cluster_query_shared_rank(words), mapped[31 - threadIdx.x]);
    __cluster_barrier_arrive();
    __cluster_barrier_wait();
}
