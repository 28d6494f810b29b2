"""Sizes that CUDA and HIP treat differently: of grids, and of records that hold 32-byte vectors."""

import pytest

from hipify_py import translate_tree
from tests.translating import findings, write_tree


@pytest.mark.parametrize(
    ("launch", "is_refused"),
    [
        ("k<<<1 << 22, 1024>>>()", True),
        ("k<<<(1 << 22) - 1, 1024>>>()", False),
        ("k<<<BLOCKS, threads, 0, stream>>>()", True),
        ("k<<<dim3(BLOCKS, 2), dim3{512, 2}>>>()", True),
        ("k<<<dim3(65535, 65535), 1024>>>()", False),
        ("k<<<dim3(BLOCKS), dim3(32, 32)>>>()", False),
        ("k<<<count, 1024>>>()", False),
    ],
)
def test_a_launch_of_too_many_threads(launch, is_refused):
    source = f"#define BLOCKS (8 << 20)\nconst int threads = 512;\nvoid run(int count) {{ {launch}; }}\n"
    assert findings(source, "unit.cu") == [(3, "HP514")] * is_refused


@pytest.mark.parametrize(
    ("record", "differs"),
    [
        ("struct A { int kind; double4 at; };", True),
        ("struct A { double4 at; int kind; };", True),
        ("typedef struct { float2 uv[2]; ulonglong4 bits; float4 pad; } A;", True),
        ("struct A { Other other; double4_16a at; };", True),
        ("using Wide = long4; class A { char c; Wide w[3]; };", True),
        ("struct In { double4 v; }; struct A { int kind; In in; };", True),
        ("struct A { double4 at, force; };", False),
        ("struct A { double3 v; unsigned long int id; double4 at; int cell[8]; };", False),
        ("struct A { int kind; double4* at; double4 get(); static double4 zero; };", False),
        ("struct A { int kind; double4_32a at; double4* other; };", False),
        ("struct A { int kind; float4 at; }; double4 alone;", False),
        ("union A { double4 whole; double parts[4]; }; struct B;", False),
        ("struct double4 { double v[4]; }; struct A { int kind; double4 at; };", False),
    ],
)
def test_a_record_that_holds_a_wide_vector(record, differs):
    assert findings(f"{record}\n", "unit.cu") == [(1, "HP515")] * differs


def test_the_vector_may_come_through_another_file(tmp_path):
    files = {
        "real.h": "#include <cuda_runtime.h>\ntypedef double4 real4;\n",
        "body.cu": '#include "real.h"\nstruct Body {\n  int kind;\n  real4 at;\n};\n',
    }
    report = translate_tree(write_tree(tmp_path / "cuda", files), tmp_path / "hip")
    assert [(finding.line, finding.code) for finding in report.findings] == [(4, "HP515")]


@pytest.mark.parametrize(
    ("condition", "fails"),
    [
        ("alignof(long4) == 16", True),
        ("sizeof(Wide) == 32 && alignof(Wide) == 16", True),
        ('std::is_trivial<float2>::value && std::is_pod_v<float2>, "plain"', True),
        ("std::is_aggregate_v<Wide>", True),
        ("alignof(float4) == 16 && alignof(Other) == 16", False),
        ("alignof(long4) >= 16", False),
        ("alignof(long4) == 16 || alignof(long4) == 32", False),
        ("!(std::is_trivial_v<float2>)", False),
        ("std::is_trivial_v<Other> && std::is_trivially_copyable_v<float2>", False),
    ],
)
def test_an_assertion_that_holds_only_in_cuda(condition, fails):
    source = f"using Wide = double4;\nstatic_assert({condition});\n"
    assert findings(source, "unit.cu") == [(2, "HP208")] * fails
