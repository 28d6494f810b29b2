"""What the warp adapters cost, in the instructions that hipcc emits."""

import re

import pytest

from hipify_py import translate_tree
from tests.emulating import run_tool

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


def instructions(assembly, kernel):
    body = re.search(rf"^{kernel}:.*?s_endpgm", assembly, re.MULTILINE | re.DOTALL)[0]
    return re.findall(r"^\t([a-z][^;\n]*)", body, re.MULTILINE)


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", HIP_BY_HAND)
def test_adapters_give_the_instructions_of_hand_written_hip(arch, tmp_path):
    (tmp_path / "cuda").mkdir()
    (tmp_path / "cuda" / "kernels.cu").write_text(CUDA)
    translate_tree(tmp_path / "cuda", tmp_path / "hip")
    both = '#include "kernels.hip"\n' + KERNELS.format(prefix="by_hand", **HIP_BY_HAND[arch])
    (tmp_path / "hip" / "both.hip").write_text(both)
    flags = [f"--offload-arch={arch}", "--cuda-device-only", "-O3", "-Ihipify-shims", "-S", "-o", "-"]
    assembly = run_tool(["hipcc", *flags, "both.hip"], folder=tmp_path / "hip")

    for kernel, cross_lane, count in [("reduction", "ds_bpermute", 5), ("ballot", "v_cmp", 1)]:
        translated = instructions(assembly, f"translated_{kernel}")
        assert translated == instructions(assembly, f"by_hand_{kernel}")
        assert sum(line.startswith(cross_lane) for line in translated) == count
