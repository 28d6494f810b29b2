"""Which code gets NVIDIA's layout of fragments. tests/kernels/wmma*.cu check what each layout computes."""

import pytest

from hipify_py import Settings, translate_source, translate_tree
from tests.kernels.discovery import FOLDER as KERNELS
from tests.translating import findings, translate_files

SHIM = "hipify/mma_nvidia_layout.h"
START = """#include <mma.h>
using namespace nvcuda;
using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;
struct Points { float x[8]; };
__global__ void kernel(float* out, float alpha, Points points, float4 v) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a, other_a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, half> narrow;
  Sums c, tiles[2][4];
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize, t = threadIdx.x % 4;
"""
EACH = "for (int i = 0; i < c.num_elements; ++i)"


def keeps_layout(source):
    translation = translate_source(source.encode(), "kernel.cu")
    codes = [finding.code for finding in translation.findings]
    assert codes == ["HP405"] * (SHIM in translation.shims)
    return bool(codes)


@pytest.mark.parametrize(
    "code",
    [
        "wmma::mma_sync(c, a, b, tiles[0][1]); tiles[1][1] = c;",
        f"{EACH} c.x[i] = alpha * tiles[0][warp].x[i] + c.x[i];",
        f"{EACH} narrow.x[i] = __float2half(c.x[i]);",
        f"{EACH} {{ float y = c.x[i]; y *= y; if (y > 0) c.x[i] = fmaxf(y, alpha); }}",
        f"if (warp * 16 < 100) {{ {EACH} c.x[i] *= out[warp]; }}",
        "for (int i = 0; i < Sums::num_elements; i++) c.x[i] = 0;",
        "for (int i = 0; i < 8; i++) c.x[i] = 0;",
        "for (int i = 0; i < a.num_elements; i++) other_a.x[i] = a.x[i];",
        "out[t] = points.x[t] + v.x + *(int*)&v.x + *(int*)points.x;",
    ],
)
def test_code_that_treats_every_element_alike_gets_the_fast_layout(code):
    assert not keeps_layout(f"{START}{code}\n}}")


@pytest.mark.parametrize(
    "code",
    [
        "out[t] = c.x[0];",
        f"{EACH} out[8 * threadIdx.x + i] = c.x[i];",
        f"{EACH} c.x[i] *= out[i / 2 % 2];",
        f"{EACH} c.x[i] = c.x[i ^ 1];",
        f"{EACH} a.x[i] = c.x[i];",
        f"{EACH} alpha = fmaxf(alpha, c.x[i]);",
        f"{EACH} atomicAdd(out, c.x[i]);",
        f"{EACH} record(c.x[i]);",
        f"{EACH} *out++ = c.x[i];",
        f"{EACH} c.x[i] = __shfl_xor_sync(~0u, c.x[i], 1);",
        f"{EACH} c.x[i] += out[t];",
        f"if (t == 0) {{ {EACH} c.x[i] = 0; }}",
        "for (int i = 0; i < 4; i++) c.x[i] = 0;",
        "for (int i = 0; i < c.num_elements; i += 2) c.x[i] = 0;",
        "for (int i = 0; i < c.num_elements; i++) a.x[i] = 0;",
        "for (int i = 0; i < 8; i++) a.x[i] = 0;",
        "for (int i = 0; i < a.num_elements; i++) b.x[i] = a.x[i];",
        "TypeFromElsewhere d; out[0] = d.x[0];",
        "float* p = tiles[1][2].x;",
        "auto& alias = c; out[0] = alias.x[1];",
        "auto& alias = c; use(reinterpret_cast<float4*>(alias.x));",
        "unsigned* words = reinterpret_cast<unsigned*>(&a);",
        "auto& words = reinterpret_cast<unsigned(&)[4]>(a);",
        "use((float*)tiles);",
        "memcpy(out, &c, 32);",
        "union { Sums sums; float4 parts[2]; } both;",
        "#define FIRST(f) f.x[0]",
    ],
)
def test_any_other_use_keeps_the_layout_of_nvidia(code):
    assert keeps_layout(f"{START}{code}\n}}")


def test_a_template_may_be_given_a_fragment():
    helper = "#include <mma.h>\nusing namespace nvcuda::wmma;\n"
    helper += "template <class F> __device__ void change(F& c) { %s }"
    assert keeps_layout(helper % "c.x[3] = 0;")
    assert keeps_layout(helper % "fill_fragment(c, 0); use(c.x);")
    assert not keeps_layout(helper % "use(c.x);")
    assert not keeps_layout(helper % f"{EACH} c.x[i] = 0;")


def test_code_without_fragments_is_left_alone():
    assert not keeps_layout('#include "mma.h"\ntemplate <class T> __device__ int f(T t) { return t.x[0]; }')


def test_the_rest_of_the_namespace_is_reported():
    assert findings("nvcuda::experimental::pipeline stages;") == [(1, "HP101")]


def test_files_that_are_compiled_together_agree(tmp_path):
    files = {
        "tiles.cuh": "#include <mma.h>\nnamespace w = nvcuda::wmma;\n",
        "first.cuh": "template <class F> __device__ float first(F& f) { return f.x[0]; }\n",
        "peeks.cu": '#include "tiles.cuh"\n#include "first.cuh"\n',
        "shares.cu": '#include <mma.h>\n#include "tiles.cuh"\n',
        "apart.cu": "#include <mma.h>\n",
    }

    def with_shim(files):
        translate_files(tmp_path, files)
        return {path.stem for path in (tmp_path / "hip").glob("*.*") if f"<{SHIM}>" in path.read_text()}

    assert with_shim(files) == {"tiles", "shares"}
    assert with_shim(files | {"first.cuh": ""}) == set()


@pytest.mark.parametrize(("name", "is_kept"), [("wmma.cu", False), ("wmma_layout.cu", True)])
def test_the_recorded_kernels_cover_both_layouts(name, is_kept, tmp_path):
    report = translate_tree(KERNELS, tmp_path, Settings(include=(name, "*.cuh")))
    assert any(finding.code == "HP405" for finding in report.findings) == is_kept
