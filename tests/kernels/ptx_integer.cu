// Inline PTX on integers, and the ways in which a statement can be written.
#include "values.cuh"

// launch: block=64 rows=31
__global__ void ptx_arithmetic_32(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2);
    unsigned word;
    asm("add.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("add.sat.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("sub.sat.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("sub.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul.lo.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul.hi.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul.hi.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul24.lo.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul24.lo.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul24.hi.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mul24.hi.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("min.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("min.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("max.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("max.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad.hi.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad.hi.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad.hi.sat.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad24.lo.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad24.lo.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad24.hi.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("mad24.hi.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("sad.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("sad.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("abs.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("neg.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("div.s32 %0, %1, -7;" : "=r"(word) : "r"(a));
    put(word);
    asm("div.u32 %0, %1, -7;" : "=r"(word) : "r"(a));
    put(word);
    asm("rem.s32 %0, %1, -7;" : "=r"(word) : "r"(a));
    put(word);
    asm("rem.u32 %0, %1, -7;" : "=r"(word) : "r"(a));
    put(word);
}

// launch: block=64 rows=22
__global__ void ptx_arithmetic_16_and_64(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2);
    const unsigned long long A = at(in, 5), B = at(in, 6), C = at(in, 7);
    const unsigned short h = at(in, 8), i = at(in, 9);
    unsigned short narrow;
    unsigned word;
    unsigned long long wide;
    asm("add.u16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("sub.s16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("mul.lo.u16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("mul.hi.s16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("mul.hi.u16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("min.s16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("max.u16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "h"(i));
    put(narrow);
    asm("mul.wide.s16 %0, %1, %2;" : "=r"(word) : "h"(h), "h"(i));
    put(word);
    asm("mul.wide.u16 %0, %1, %2;" : "=r"(word) : "h"(h), "h"(i));
    put(word);
    asm("mad.wide.s16 %0, %1, %2, %3;" : "=r"(word) : "h"(h), "h"(i), "r"(c));
    put(word);
    asm("mul.wide.s32 %0, %1, %2;" : "=l"(wide) : "r"(a), "r"(b));
    put(wide);
    asm("mul.wide.u32 %0, %1, %2;" : "=l"(wide) : "r"(a), "r"(b));
    put(wide);
    asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(wide) : "r"(a), "r"(b), "l"(C));
    put(wide);
    asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(wide) : "r"(a), "r"(b), "l"(C));
    put(wide);
    asm("add.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B));
    put(wide);
    asm("mul.lo.u64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B));
    put(wide);
    asm("mul.hi.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B));
    put(wide);
    asm("mul.hi.u64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B));
    put(wide);
    asm("min.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B));
    put(wide);
    asm("mad.lo.s64 %0, %1, %2, %3;" : "=l"(wide) : "l"(A), "l"(B), "l"(C));
    put(wide);
    asm("mad.hi.s64 %0, %1, %2, %3;" : "=l"(wide) : "l"(A), "l"(B), "l"(C));
    put(wide);
    asm("abs.s64 %0, %1;" : "=l"(wide) : "l"(A));
    put(wide);
}

// launch: block=64 rows=12
__global__ void ptx_dot_products(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2);
    unsigned word;
    asm("dp4a.s32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp4a.u32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.lo.s32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.lo.s32.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.lo.u32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.lo.u32.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.hi.s32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.hi.s32.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.hi.u32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("dp2a.hi.u32.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
}

// launch: block=64 rows=15
__global__ void ptx_bit_fields(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), p = at(in, 3) % 72, n = at(in, 4) % 72;
    const unsigned long long A = at(in, 5), B = at(in, 6);
    unsigned word;
    unsigned long long wide;
    asm("bfe.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(p), "r"(n));
    put(word);
    asm("bfe.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(p), "r"(n));
    put(word);
    asm("bfe.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("bfe.u32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("bfe.s32 %0, %1, 4, 12;" : "=r"(word) : "r"(a));
    put(word);
    asm("bfe.s64 %0, %1, %2, %3;" : "=l"(wide) : "l"(A), "r"(p), "r"(n));
    put(wide);
    asm("bfe.u64 %0, %1, %2, %3;" : "=l"(wide) : "l"(A), "r"(p), "r"(n));
    put(wide);
    asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(word) : "r"(a), "r"(b), "r"(p), "r"(n));
    put(word);
    asm("bfi.b64 %0, %1, %2, %3, %4;" : "=l"(wide) : "l"(A), "l"(B), "r"(p), "r"(n));
    put(wide);
    asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(word) : "r"(p), "r"(n));
    put(word);
    asm("bmsk.wrap.b32 %0, %1, %2;" : "=r"(word) : "r"(p), "r"(n));
    put(word);
    asm("szext.clamp.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(n));
    put(word);
    asm("szext.clamp.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(n));
    put(word);
    asm("szext.wrap.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(n));
    put(word);
    asm("szext.wrap.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(n));
    put(word);
}

// launch: block=64 rows=16
__global__ void ptx_bit_counts(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0);
    const unsigned long long A = at(in, 5);
    unsigned word;
    unsigned long long wide;
    asm("popc.b32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("clz.b32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("brev.b32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("bfind.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("bfind.u32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("bfind.shiftamt.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("bfind.shiftamt.u32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("popc.b64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("clz.b64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("bfind.s64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("bfind.u64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("bfind.shiftamt.s64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("bfind.shiftamt.u64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("brev.b64 %0, %1;" : "=l"(wide) : "l"(A));
    put(wide);
    asm("fns.b32 %0, %1, 9, 3;" : "=r"(word) : "r"(a));
    put(word);
    asm("fns.b32 %0, %1, 20, -2;" : "=r"(word) : "r"(a));
    put(word);
}

// launch: block=64 rows=23
__global__ void ptx_logic_and_shifts(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), p = at(in, 3) % 72;
    const unsigned long long A = at(in, 5);
    const unsigned short h = at(in, 8);
    unsigned short narrow;
    unsigned word;
    unsigned long long wide;
    asm("and.b32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("or.b32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("xor.b32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("not.b32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cnot.b32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("not.b16 %0, %1;" : "=h"(narrow) : "h"(h));
    put(narrow);
    asm("lop3.b32 %0, %1, %2, %3, 0x96;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("lop3.b32 %0, %1, %2, %3, 0xb8;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("lop3.b32 %0, %1, %2, %3, 0xe8;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("lop3.b32 %0, %1, %2, %3, 0x01;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("lop3.b32 %0, %1, %2, %3, (0xf0&0xcc)|0xaa;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("shl.b32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(p));
    put(word);
    asm("shr.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(p));
    put(word);
    asm("shr.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(p));
    put(word);
    asm("shl.b64 %0, %1, %2;" : "=l"(wide) : "l"(A), "r"(p));
    put(wide);
    asm("shr.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "r"(p));
    put(wide);
    asm("shr.b64 %0, %1, %2;" : "=l"(wide) : "l"(A), "r"(p));
    put(wide);
    asm("shl.b16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "r"(p));
    put(narrow);
    asm("shr.s16 %0, %1, %2;" : "=h"(narrow) : "h"(h), "r"(p));
    put(narrow);
    asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(p));
    put(word);
    asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(p));
    put(word);
    asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(p));
    put(word);
    asm("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(p));
    put(word);
}

// launch: block=64 rows=8
__global__ void ptx_permutes(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2);
    unsigned word;
    asm("prmt.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32.f4e %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32.b4e %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32.rc8 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32.ecl %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32.ecr %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32.rc16 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("prmt.b32 %0, %1, 0, 0x9180;" : "=r"(word) : "r"(a));
    put(word);
}

// launch: block=64 rows=14
__global__ void ptx_video(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), p = at(in, 3) % 72;
    unsigned word;
    asm("vadd.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vsub.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vabsdiff.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vabsdiff.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vmin.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vmin.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vmax.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vmax.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vmin.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vabsdiff2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
    asm("vabsdiff.u32.u32.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("vshl.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(p), "r"(c));
    put(word);
    asm("vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(p), "r"(c));
    put(word);
}

// launch: block=64 rows=28
__global__ void ptx_integer_conversions(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), p = at(in, 3) % 72;
    const unsigned long long A = at(in, 5);
    unsigned short narrow;
    unsigned word;
    unsigned long long wide;
    asm("cvt.s32.s8 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.s32.u8 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.u32.s8 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.u32.u8 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.s32.s16 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.sat.s8.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.sat.u8.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.sat.u32.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.sat.s32.u32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.s8.s32 %0, %1;" : "=r"(word) : "r"(a));
    put(word);
    asm("cvt.s64.s32 %0, %1;" : "=l"(wide) : "r"(a));
    put(wide);
    asm("cvt.s64.u32 %0, %1;" : "=l"(wide) : "r"(a));
    put(wide);
    asm("cvt.u64.s32 %0, %1;" : "=l"(wide) : "r"(a));
    put(wide);
    asm("cvt.u64.u32 %0, %1;" : "=l"(wide) : "r"(a));
    put(wide);
    asm("cvt.u32.u64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("cvt.sat.s32.s64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("cvt.sat.s32.u64 %0, %1;" : "=r"(word) : "l"(A));
    put(word);
    asm("cvt.u16.u32 %0, %1;" : "=h"(narrow) : "r"(a));
    put(narrow);
    asm("cvt.pack.sat.s16.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(p));
    put(word);
    asm("cvt.pack.sat.u16.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(p));
    put(word);
    asm("cvt.pack.sat.s8.s32.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(p), "r"(a), "r"(c));
    put(word);
    asm("cvt.pack.sat.u8.s32.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(p), "r"(a), "r"(c));
    put(word);
    asm("set.lt.u32.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("set.ge.u32.s32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("set.lo.s32.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("set.hs.s32.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("set.eq.s32.u32 %0, %1, %2;" : "=r"(word) : "r"(a), "r"(b));
    put(word);
    asm("slct.b32.s32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "r"(c));
    put(word);
}

// launch: block=64 rows=8
__global__ void ptx_carry_in_one_statement(const unsigned* in, unsigned* out) {
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), d = at(in, 3);
    unsigned r[8];
    asm("add.cc.u32 %0, %3, %4; addc.cc.u32 %1, %5, %6; addc.u32 %2, 0, 0;"
        : "=r"(r[0]), "=r"(r[1]), "=r"(r[2])
        : "r"(a), "r"(b), "r"(c), "r"(d));
    asm("sub.cc.u32 %0, %3, %4; subc.cc.u32 %1, %5, %6; subc.u32 %2, 0, 0;"
        : "=r"(r[3]), "=r"(r[4]), "=r"(r[5])
        : "r"(a), "r"(b), "r"(c), "r"(d));
    // A borrow read as a carry, and the reverse.
    asm("{ .reg .u32 t; sub.cc.u32 t, %2, %3; addc.u32 %0, 0, 0; add.cc.u32 t, %2, %3; subc.u32 %1, 0, 0; }"
        : "=r"(r[6]), "=r"(r[7])
        : "r"(a), "r"(b));
    for (unsigned row = 0; row < 8; ++row) at(out, row) = r[row];
}

#define MULTIPLY_ADD(result, a, b, c) \
    asm volatile("madc.hi.cc.u64 %0, %1, %2, %3;" : "=l"(result) : "l"(a), "l"(b), "l"(c))

__device__ __forceinline__ unsigned long long carry_out() {
    unsigned long long carry;
    asm volatile("addc.u64 %0, 0, 0;" : "=l"(carry));
    return carry;
}

// launch: block=8,4,2 rows=4
__global__ void ptx_carry_across_functions(const unsigned long long* in, unsigned long long* out) {
    const unsigned long long a = at(in, 0), b = at(in, 1), c = at(in, 2), d = at(in, 3);
    unsigned long long low, middle, high;
    asm volatile("mad.lo.cc.u64 %0, %1, %2, %3;" : "=l"(low) : "l"(a), "l"(b), "l"(c));
    MULTIPLY_ADD(middle, a, b, d);
    asm volatile("madc.lo.cc.u64 %0, %1, %1, %2;" : "=l"(high) : "l"(c), "l"(d));
    rows_of(out)(low, middle, high, carry_out());
}

// launch: block=64 rows=4
__global__ void ptx_predicates_and_loops(const int* in, int* out) {
    const int a = at(in, 0), b = at(in, 1);
    int least = a, chosen, both, steps = 0;
    asm("{\n\t"
        ".reg .pred p, q, r;\n\t"
        "setp.lt.s32 p|q, %4, %3;  // q is the opposite\n\t"
        "setp.gt.xor.u32 r, %3, %4, !q;\n\t"
        "@p mov.b32 %0, %4;\n\t"
        "selp.s32 %1, 10, -20, r;\n\t"
        "or.pred p, p, r; not.pred p, p;\n\t"
        "mov.s32 %2, 5; @!p add.s32 %2, %2, 1;\n\t"
        "}"
        : "+r"(least), "=r"(chosen), "=r"(both)
        : "r"(a), "r"(b));
    asm(R"({
        .reg .pred %%more;
        .reg .b32 r<2>;
        and.b32 r0, %1, 0xfff;
        AGAIN:
        { .reg .b32 r0; mov.b32 r0, 3; add.s32 %0, %0, r0; }
        shr.u32 r0, r0, 1;
        setp.ne.b32 %%more, r0, 0;
        @%%more bra AGAIN;
    })"
        : "+r"(steps)
        : "r"(a));
    rows_of(out)(least, chosen, both, steps);
}

template <int kTable>
__device__ unsigned look_up(unsigned a, unsigned b, unsigned c) {
    asm("lop3.b32 %0, %0, %1, %2, %3;" : "+r"(a) : "r"(b), "r"(c), "n"(kTable));
    return a;
}

#define SWAP_HALVES "{ .reg .b16 low, high; mov.b32 {low, high}, %1; mov.b32 %0, {high, low}; }"

// launch: block=64 rows=10
__global__ void ptx_operand_forms(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    unsigned low, high, words[2] = {unsigned(at(in, 1)), unsigned(at(in, 2))};
    asm("mov.b64 {%0, %1}, %2;" : "=r"(low), "=r"(high) : "l"(at(in, 0)));
    unsigned long long joined;
    __asm__ __volatile__("mov.b64 %0, {%2, %1};" : "=l"(joined) : "r"(low), "r"(high));
    put(low, high, joined);
    // The same variable on both sides, and an operand that is an element.
    asm("{ .reg .b32 t; mov.b32 t, %2; mov.b32 %0, %3; mov.b32 %1, t; }"
        : "=r"(low), "=r"(high)
        : "r"(low), "r"(high));
    asm("add.u32 %0, %0, %1;" : "+r"(words[low & 1]) : "n"(-3));
    put(low, high, words[0], look_up<(0xf0 & 0xcc) | 0xaa>(low, high, words[1]));
    asm(SWAP_HALVES : "=r"(low) : "r"(low));
    asm volatile("" : "+r"(high), "+l"(joined));
    put(low, high, joined);
}
