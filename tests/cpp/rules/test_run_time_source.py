import pytest

from tests.translating import findings, translated

NVRTC = "#include <nvrtc.h>\n"


def test_creating_a_program_gets_one_note():
    source = NVRTC + "nvrtcCreateProgram(&a, s, 0, 0, 0, 0);\nnvrtcCreateProgram(&b, s, 0, 0, 0, 0);"
    assert findings(source) == [(2, "HP520")]


@pytest.mark.parametrize(
    "literal",
    [
        'R"cu(__global__ void k(int *x) {\n  asm("mov.u32 %0, %%laneid;" : "=r"(*x));\n})cu"',
        '"__global__ void k(int *x) {\\n"\n"  asm(\\"mov.u32 %0, %%laneid;\\" : \\"=r\\"(*x));\\n"\n"}"',
        '"__global__ void k(int *x) { \\\n  asm volatile(\\"pmevent 1;\\"); }"',
        'R"(__global__ void k() {\n  __prof_trigger(1); })"',
        'R"(__device__ int x;\n#include <cuda/ptx>\n)"',
        'R"(__global__ void k(int *lock) {\n  while (atomicCAS(lock, 0, 1) != 0) {} })"',
    ],
)
def test_a_fault_in_a_string_is_reported_on_its_line(literal):
    source = f"{NVRTC}const char *source = {literal};"
    assert findings(source) == [(3, "HP521")]
    assert literal in translated(source)


@pytest.mark.parametrize(
    "kernel",
    [
        "__global__ void k(float4 *x) { *x = float4{1}; __shfl_sync(~0u, warpSize, 0); }",
        '__global__ void k() { asm volatile("" ::: "memory"); }',
        '__global__ void k() {\n#ifndef __HIPCC__\nasm("bar.sync 0;");\n#endif\n}',
        "__global__ void k(%s *x) { if (x[{}]) {",
    ],
)
def test_what_the_prelude_adapts_is_not_reported(kernel):
    assert findings(f'{NVRTC}const char *source = R"--({kernel})--";') == []


def test_strings_of_a_project_without_nvrtc_are_only_text():
    assert findings('const char *help = R"(__global__ void k() { asm("bar.sync 0;"); })";') == []
