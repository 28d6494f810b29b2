"""What is said of barriers for a part of a block. tests/kernels/named_barriers.cu checks that they work."""

import pytest

from tests.translating import findings

HELPERS = """__device__ void wait(int id, int n) { asm("bar.sync %0, %1;" :: "r"(id), "r"(n)); }
#define ARRIVE(id) asm volatile("bar.arrive %0, 128;" :: "n"(id))
"""


def kernel(body, helpers=HELPERS):
    return f"{helpers}__global__ void kernel(int n) {{ const int warp = threadIdx.x / warpSize;\n{body} }}"


@pytest.mark.parametrize(
    "body",
    [
        "if (warp == 0) ARRIVE(1); else wait(1, 128);",
        "if (warp % 2) { wait(1, 64); } if (!(warp & 1)) { __barrier_sync_count(1, 64); }",
        'if (threadIdx.x < 96) asm("bar.sync 3, 128;"); else if (n) asm("barrier.arrive.aligned 3, 128;");',
    ],
)
def test_warps_of_one_wave_that_meet_from_different_branches(body):
    assert findings(kernel(body)) == [(4, "HP407")]


@pytest.mark.parametrize(
    "body",
    [
        "if (warp < 2) ARRIVE(1); else wait(1, 128);",
        "if (warp < 3) wait(1, 96); else wait(2, 96);",
        "if (warp < n) ARRIVE(1); else wait(1, 128);",
        "if (warp < 3) { wait(1, 96); wait(1, 96); }",
    ],
)
def test_other_uses_get_one_warning(body):
    assert findings(kernel(body)) == [(1, "HP406")]


@pytest.mark.parametrize("text", ["bar.sync 1;", "bar.sync 1, 32;"])
def test_a_barrier_of_the_whole_block_or_of_one_warp_is_safe(text):
    assert findings(kernel(f'asm("{text}");', helpers="")) == []
