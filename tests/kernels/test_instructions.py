"""What the warp and matrix adapters cost, in the instructions that hipcc emits."""

import re

import pytest

from tests.emulating import run_tool
from tests.translating import translate_files

KERNELS = """
extern "C" __global__ void {prefix}_reduction(float* values) {{
    float sum = values[threadIdx.x];
    for (int offset = 16; offset > 0; offset /= 2) sum += {shuffle};
    values[threadIdx.x] = sum;
}}
extern "C" __global__ void {prefix}_ballot(unsigned* values) {{
    values[threadIdx.x] = {ballot};
}}
"""
CUDA = KERNELS.format(
    prefix="translated",
    shuffle="__shfl_down_sync(0xffffffff, sum, offset)",
    ballot="__ballot_sync(0xffffffff, values[threadIdx.x] > 7)",
)
HIP_BY_HAND = {
    "gfx1100": {"shuffle": "__shfl_down(sum, offset)", "ballot": "__ballot(values[threadIdx.x] > 7)"},
    "gfx942": {
        "shuffle": "__shfl_down(sum, offset, 32)",
        "ballot": "__ballot(values[threadIdx.x] > 7) >> (__lane_id() & 32)",
    },
}


def assembly_of(source, arch, optimisation):
    flags = [f"--offload-arch={arch}", "--cuda-device-only", optimisation, "-Ihipify-shims", "-S", "-o", "-"]
    return run_tool(["hipcc", *flags, source.name], folder=source.parent)


def instructions(assembly, kernel):
    body = re.search(rf"^{kernel}:.*?s_endpgm", assembly, re.MULTILINE | re.DOTALL)[0]
    return re.findall(r"^\t([a-z][^;\n]*)", body, re.MULTILINE)


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", HIP_BY_HAND)
def test_adapters_give_the_instructions_of_hand_written_hip(arch, tmp_path):
    translate_files(tmp_path, {"kernels.cu": CUDA})
    both = '#include "kernels.hip"\n' + KERNELS.format(prefix="by_hand", **HIP_BY_HAND[arch])
    (tmp_path / "hip" / "both.hip").write_text(both)
    assembly = assembly_of(tmp_path / "hip" / "both.hip", arch, "-O3")

    for kernel, cross_lane, count in [("reduction", "ds_bpermute", 5), ("ballot", "v_cmp", 1)]:
        translated = instructions(assembly, f"translated_{kernel}")
        assert translated == instructions(assembly, f"by_hand_{kernel}")
        assert sum(line.startswith(cross_lane) for line in translated) == count


PRODUCTS = """
#include <mma.h>
using namespace nvcuda::wmma;
template <int m, int n, int k, class Factor, class Stored, class Sum>
__device__ void multiply(const Stored* in, Sum* out) {
    fragment<matrix_a, m, n, k, Factor, row_major> a;
    fragment<matrix_b, m, n, k, Factor, col_major> b;
    fragment<accumulator, m, n, k, Sum> sums;
    load_matrix_sync(a, in, 16);
    load_matrix_sync(b, in, 16);
    fill_fragment(sums, 0);
    mma_sync(sums, a, b, sums);
    store_matrix_sync(out, sums, n, mem_row_major);
}
#define KERNEL(name, m, n, k, Factor, Stored, Sum) \\
    extern "C" __global__ void name(const Stored* in, Sum* out) { multiply<m, n, k, Factor>(in, out); }
KERNEL(square_half, 16, 16, 16, half, half, float)
KERNEL(square_bf16, 16, 16, 16, nv_bfloat16, nv_bfloat16, float)
KERNEL(square_byte, 16, 16, 16, signed char, signed char, int)
KERNEL(tall_half, 32, 8, 16, half, half, float)
KERNEL(tall_bf16, 32, 8, 16, nv_bfloat16, nv_bfloat16, float)
KERNEL(tall_byte, 32, 8, 16, signed char, signed char, int)
KERNEL(narrow_float, 16, 16, 8, precision::tf32, float, float)
"""


@pytest.mark.hipcc
@pytest.mark.parametrize(("arch", "without"), [("gfx1100", ["narrow_float"]), ("gfx942", [])])
def test_products_use_the_matrix_instructions(arch, without, tmp_path):
    """Shuffles give the same results, so no recording shows this. Tall products share mma.sync's code."""
    translate_files(tmp_path, {"kernels.cu": PRODUCTS})
    assembly = assembly_of(tmp_path / "hip" / "kernels.hip", arch, "-O1")

    names = re.findall(r"^KERNEL\((\w+)", PRODUCTS, re.MULTILINE)
    code = {name: "\n".join(instructions(assembly, name)) for name in names}
    assert [name for name in names if not re.search("v_wmma|v_mfma", code[name])] == without
    assert [name for name in names if name.startswith("square") and "permute" in code[name]] == []
