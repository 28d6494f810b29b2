"""PTX text and constraints that come from macros."""

import pytest

from tests.emulating import BuildError, run_tool
from tests.translating import findings, translate_files, translated

PLAIN = 'asm("ld.global.cs.u32 %0, [%1];" : "=r"(x) : "l"(p));'


def last_line(source):
    return translated(source).splitlines()[-1]


@pytest.mark.parametrize(
    ("macros", "statement"),
    [
        ('#define OP "ld.global"\n#define LINE OP ".cs.u32 %0, [%1];"', 'asm(LINE : "=r"(x) : "l"(p));'),
        ("#define S(x) #x", 'asm("ld.global." S(cs.u32) " %0, [%1];" : "=r"(x) : "l"(p));'),
        ("#define S(...) #__VA_ARGS__", 'asm(S(ld.global.cs.u32 %0, [%1];) : "=r"(x) : "l"(p));'),
        (
            "#define S_(x) #x\n#define S(x) S_(x)\n#define TYPE(bits) u ## bits\n#define BITS 32",
            'asm("ld.global.cs." S(TYPE(32)) " %0, [%1];" : "=r"(x) : "l"(p));',
        ),
        ('#define OUT "=" WORD\n#define WORD "r"', 'asm("ld.global.cs.u32 %0, [%1];" : OUT (x) : "l"(p));'),
        ("#define C(x) #x", 'asm("ld.global.cs.u32 %0, [%1];" : "=" C(r)(x) : C(l)(p));'),
        ("", 'asm("ld.global.cs.u32 %0, [%1];" : "=r"(x) : _CG_ASM_PTR_CONSTRAINT(p));'),
    ],
)
def test_a_statement_means_what_it_expands_to(macros, statement):
    source = f"{macros}\n{statement}"
    assert last_line(source).replace("> (x)", ">(x)") == translated(PLAIN)
    assert findings(source) == []


def test_an_argument_that_is_made_a_string_is_not_expanded():
    source = '#define S(x) #x\n#define cs cg\nasm("ld.global." S(cs) ".u32 %0, [%1];" : "=r"(x) : "l"(p));'
    assert last_line(source) == translated(PLAIN)


@pytest.mark.parametrize(
    "macros",
    [
        "",
        "#define TEXT TEXT",
        "#define TEXT 4",
        '#define F(a, b) a b\n#define TEXT F("x")',
        '#define M0 " "\n' + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40)) + "#define TEXT M40",
    ],
    ids=["undefined", "itself", "no string", "too few arguments", "huge"],
)
def test_text_that_cannot_be_worked_out_gets_an_error(macros):
    source = f'{macros}\nasm("mov.u32 %0, 1;" TEXT : "=r"(x));'
    assert findings(source) == [(source.count("\n") + 1, "HP401")]


def test_a_call_that_has_no_translation_does_not_stop_the_others():
    source = '#define DO(op) asm(#op ".b32 %0, %0;" : "+r"(x))\nDO(brev);\nDO(banana);'
    assert findings(source) == [(1, "HP401")]
    assert 'place_among(#op, "brev")' in translated(source)


def test_a_macro_with_the_name_of_a_shims_function_does_not_reach_it():
    assert last_line(f"#define run(x) x\n{PLAIN}").startswith("(hipify_ptx::run)([]")
    assert findings(f"#define load 1\n{PLAIN}") == [(2, "HP401")]


HEADER = """
#ifdef WIDE
#define STEP "3"
#else
#define STEP "5"
#endif
#define ADD(type, constraint, x) asm("add." #type " %0, %0, " STEP ";" : "+" constraint(x))
#define ADD_WORD(sign, x) ADD(sign##32, "r", x)
"""
KERNELS = """
#include "add.cuh"
extern "C" __global__ void word(int* out) { int x = 1000; ADD_WORD(s, x); *out = x; }
extern "C" __global__ void real(float* out) { float x = 2000; ADD(f32, "f", x); *out = x; }
"""


def compiled(folder, *flags):
    command = ["hipcc", "--offload-arch=gfx1100", "--cuda-device-only", "-Ihipify-shims"]
    return run_tool([*command, *flags, "kernels.hip"], folder=folder / "hip")


@pytest.mark.hipcc
def test_the_compiler_chooses_among_definitions_and_calls_in_other_files(tmp_path):
    assert not translate_files(tmp_path, {"add.cuh": HEADER, "kernels.cu": KERNELS}).findings
    code = compiled(tmp_path, "-DWIDE", "-O1", "-S", "-emit-llvm", "-o", "-")
    assert "store i32 1003" in code
    assert "store float 2.003000e+03" in code

    with (tmp_path / "hip" / "kernels.hip").open("a") as kernels:
        kernels.write('__global__ void unseen(int* x) { ADD(u32, "r", *x); }')
    with pytest.raises(BuildError, match="no translation"):
        compiled(tmp_path, "-c")
