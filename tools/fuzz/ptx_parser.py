"""Fuzz the translation of inline PTX."""

import sys

import atheris

with atheris.instrument_imports(include=["hipify_py.cpp.ptx", "hipify_py.cpp.rules.inline_ptx"]):
    from hipify_py.cpp.ptx import discovery, lowering, rewriting  # noqa: F401
    from tools.fuzz.ptx_properties import check_statement, check_template

PTX_WORDS = (
    *("add.s32 %0, %3, ", "mov.b64 ", "mov.b32 ", "ld.global.u32 %0, [%1", "st.shared", "ld", "red"),
    *("atom.add.u32 ", "cp.async.ca.shared.global [%3], [%1], 4", "prefetch.L2 ", "cvt.rn", "fma.rn"),
    *("setp.lt.s32 p", "shfl.up.b32 %0|p, %3, 1, 0;", "mul.f32 %2, %2, ", "addc.cc.u32 ", "bra L;", "L:"),
    *("bar.sync ", "mma.", ".reg .pred p;", ".reg .b32 r<2>;", ".reg ", ".pragma "),
    *(".v2", ".u32", ".f32", ".f16x2", ".pred", ".b8", ".acquire", ".L2::cache_hint"),
    *("%0", "%1", "%2", "%3", "%4", "%5", "%6", "%%laneid", "%=", "r0", "@p ", "@!p "),
    *("0f3F800000", "0x10", "1.5", "017", "WARP_SZ", "<<", "//", "/*", "*/", ", ", "\n", " "),
    *"{}[]()|;+-!~_1",
)
CPP_WORDS = (
    *("asm", " volatile", '("', '"mov.u32 %0, 1;"', '"exit;"', '""', '"=r"(a)', '"+f"(b)', '"n"(1)'),
    *('"memory"', 'R"(', ')"', "\\\n", "\n#if A\n", "\n#endif\n", '\n#define T "trap;"\n', " T "),
    *("\n", "\r\n", "/*", "*/", "//", "cudaSuccess", "warpSize", *'(){}[]:,;"#'),
)


def run_one(data: bytes) -> None:
    # Each high byte stands for a word, so that short inputs reach the deep rules.
    words, check = (PTX_WORDS, check_template) if data[:1] < b"\xc0" else (CPP_WORDS, check_statement)
    check("".join(words[(byte - 128) % len(words)] if byte > 127 else chr(byte) for byte in data[1:]))


if __name__ == "__main__":
    atheris.Setup(sys.argv, run_one)
    atheris.Fuzz()
