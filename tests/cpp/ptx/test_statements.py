"""Which `asm` statements are taken for PTX, and what becomes of the C++ around them."""

import pytest

from hipify_py import translate_source
from tests.translating import findings, translated

LANE = "hipify_ptx::run([](unsigned& op0) { op0 = hipify_lane_id(); }, hipify_ptx::output<unsigned>(x));"


def on_device(statement):
    return f"__device__ void f() {{ {statement} }}"


@pytest.mark.parametrize(
    "statement",
    [
        'asm("mov.u32 %0, %%laneid;" : "=r"(x));',
        'asm volatile ("mov.u32 %0, %laneid;" : "=r"(x));',
        '__asm__ __volatile__("mov.u32 " "%0, %%laneid;\\n\\t" : "=&r"(x) : :);',
        'asm(R"ptx({ mov.u32 %0, %laneid; })ptx" : "=r"(x));',
        'asm("/* mma.sync */ mov .u32 %0,%laneid; // v_mov_b32" : "=r"(x));',
    ],
)
def test_spellings_of_one_statement(statement):
    assert translated(statement) == LANE
    assert findings(statement) == []


def test_operands_stay_in_place_and_are_translated_too():
    statement = 'asm("add.s32 %0, %1, %2;" : "+r"(a[i ? 1 : 2]) /* why */ : "r"(__popc(b)), "n"(ns::N));'
    assert translated(statement) == (
        "hipify_ptx::run([](unsigned& op0, unsigned op1, long long op2) { op0 = op1 + (unsigned)(op2); }, "
        "hipify_ptx::output<unsigned>(a[i ? 1 : 2]) /* why */, "
        "(unsigned)(hipify_popc(b)), (long long)(ns::N));"
    )


@pytest.mark.parametrize("newline", ["\n", "\r\n", " \\\n", " \\\r\n"], ids=repr)
def test_lines_and_splices_survive(newline):
    lines = ['asm("mov.b32 %0, 1;"', '"add.s32 %0, %0, 2;"', ': "=r"(x)', ":", ': "memory");']
    output = translated("#define M" * ("\\" in newline) + " " + newline.join(lines))
    assert output.count(newline.lstrip(" ")) == output.count("\n") == 4
    assert "asm" not in output


def test_a_volatile_load_cannot_leave_its_loop():
    assert "keep_order" in translated('asm volatile("ld.u32 %0, [%1];" : "=r"(x) : "l"(p));')
    assert "keep_order" not in translated('asm("ld.u32 %0, [%1];" : "=r"(x) : "l"(p));')


def test_an_empty_statement_keeps_a_value_for_each_lane():
    assert "hide(op0)" in translated(on_device('asm volatile("" : "+r"(x));'))


@pytest.mark.parametrize(
    "source",
    [
        'asm volatile("rdtsc" : "=a"(low), "=d"(high));',
        'asm("movl %1, %%eax; addl %%eax, %0;" : "+r"(a) : "r"(b) : "%eax");',
        'asm volatile("prefetch %0; mfence;" :: "m"(*p));',
        'asm(".byte 0x0f, 0x31;");',
        'asm("vadd.f32 q0, q1, q2; vcvt.s32.f32 s0, s0;");',
        'asm("add.w %0, %1, #1; ld1 {v0.4s}, [%1];" : "=r"(a) : "r"(b));',
        'asm("fence.i; fence rw, rw; fmadd.s %0, %1, %1, %1;" : "=f"(a) : "f"(b));',
        'asm("frsp %0, %1" : "=f"(a) : "f"(b));',
        'asm volatile("" : "+r"(x));',
        'float f(float) asm("llvm.sqrt.f32");',
        "int asm_count = s.asm; __asm { nop }",
        '__host__ __device__ void f() { asm("pause"); }',
        on_device('asm("v_cvt_f16_f32 %0, %1;" : "=v"(a) : "v"(b));'),
        on_device('asm volatile("s_waitcnt lgkmcnt(0)" ::: "memory");'),
        on_device('asm volatile("" ::: "memory");'),
        on_device('asm volatile("" : "+v"(x));'),
        on_device('\n#ifdef __HIP_PLATFORM_AMD__\nasm("exp mrt0 off");\n#endif\n'),
        '// asm("trap;");\nconst char* s = "asm(\\"trap;\\")";',
    ],
)
def test_other_assembly_is_left_alone(source):
    assert translated(source) == source
    assert findings(source) == []


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ('asm("exit;");', "`exit`"),
        ('asm("bar.red.popc.u32 %0, 1, 64, 1;" : "=r"(x));', "`bar.red.popc.u32`"),
        ('asm("mov.b32 %0, 1; tex.1d.v4.f32.s32 {%0}, [t];" : "=r"(x));', "`tex.1d.v4.f32.s32`"),
        ('asm("cp.async.bulk.commit_group;");', "`cp.async.bulk.commit_group`"),
        ('asm("add.banana.s32 %0, 1, 1;" : "=r"(x));', "`add.banana.s32`"),
        ('asm("mov.u32 %0, %%envreg3;" : "=r"(x));', "`%envreg3`"),
        ('asm("mov.u32 %0, %1;" : "=r"(x));', "`%1`"),
        ('asm("{ .reg .u32 t; } mov.u32 %0, t;" : "=r"(x));', "`t`"),
        ('asm("{ .reg .pred p;");', "another asm statement"),
        ('asm("mov.b32 %0, 1; bra OUT;" : "=r"(x));', "`OUT`"),
        ('asm("mov.b128 %0, %0;" : "+q"(x));', "`+q`"),
        ('asm("ld." #kind ".u32 %0, [%1];" : "=r"(x) : "l"(p));', "macro"),
        ('asm(\n#if A\n"mov.u32 %0, 1;"\n#else\n"mov.u32 %0, 2;"\n#endif\n: "=r"(x));', "directive"),
        ('asm("mov.u32 %0, 1;" : OUTPUTS);', "operands"),
        (on_device('asm("setmaxnreg.inc 64;");'), "`setmaxnreg.inc`"),
        (on_device("asm(TEXT_FROM_A_HEADER);"), "macro"),
    ],
)
def test_the_rest_stays_with_an_error_that_names_it(statement, named):
    (finding,) = translate_source(statement.encode(), "unit.cuh").findings
    assert (finding.line, finding.code, finding.severity) == (1, "HP401", "error")
    assert named in finding.message
    assert statement.partition("asm")[2].rpartition(")")[0] in translated(statement)
    assert translated(translated(statement)) == translated(statement)


def test_smid_is_translated_with_a_warning():
    statement = 'asm("mov.u32 %0, %%smid;" : "=r"(x));'
    assert "__smid()" in translated(statement)
    assert findings(statement) == [(1, "HP403")]


def test_native_warps_are_told_of_32_lanes():
    statement = 'asm("mov.u32 %0, %%lanemask_lt;" : "=r"(x));'
    assert findings(statement) == []
    assert findings(statement, warp="native") == [(1, "HP404")]


def test_the_output_brings_its_shim():
    translation = translate_source(b'__global__ void k() { asm("trap;"); }', "k.cu")
    assert "hipify/ptx.h" in translation.shims
