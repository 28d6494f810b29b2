"""What no NVIDIA GPU can record: warps as wide as the wave, and clusters of one block."""

import numpy as np
import pytest

from tests.emulating import ARCHITECTURES, WAVE_LANES
from tests.kernels import recording
from tests.kernels.case import Suite
from tests.kernels.comparison import build_translated, mismatches
from tests.kernels.discovery import load_suite
from tests.kernels.launch import Launch, LaunchError
from tests.translating import write_tree

pytestmark = pytest.mark.hipcc

NATIVE = """
#include <cooperative_groups.h>

__global__ void whole_waves(unsigned long long* out) {
    unsigned sum = threadIdx.x;
    for (int offset = warpSize / 2; offset > 0; offset /= 2) sum += __shfl_xor_sync(0xffffffff, sum, offset);
    out += threadIdx.x;
    out[0] = sum;
    out[128] = __reduce_add_sync(0xffffffff, threadIdx.x);
    out[256] = __ballot_sync(0xffffffff, threadIdx.x % 2);
    out[384] = __match_any_sync(__activemask(), threadIdx.x % 2);
    out[512] = cooperative_groups::coalesced_threads().size();
}
"""
CLUSTERS = """
#include <cooperative_groups.h>

__global__ void own_cluster(unsigned* out, int rank) {
    __shared__ unsigned slots[128];
    const auto cluster = cooperative_groups::this_cluster();
    slots[cluster.thread_rank()] = threadIdx.x;
    cluster.sync();
    out += blockIdx.x * 512 + threadIdx.x;
    out[0] = cluster.map_shared_rank(slots, rank)[cluster.num_threads() - 1 - threadIdx.x];
    out[128] = cluster.block_rank();
    out[256] = cluster.num_blocks();
    out[384] = cooperative_groups::this_grid().cluster_rank();
}
"""


def build_text(text, arch, folder, **settings):
    tree = write_tree(folder / "cuda", {"kernel.cu": text})
    return build_translated(Suite("kernel", tree, "kernel.cu", cases=[]), arch, folder, **settings)


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_a_native_warp_is_the_whole_wave(arch, tmp_path):
    lanes = WAVE_LANES[arch]
    launch = Launch("whole_waves", {"out": np.zeros((5, 128), np.uint64)})
    out = build_text(NATIVE, arch, tmp_path, warp="native").run(launch)["out"].tolist()
    sums = np.arange(128).reshape(-1, lanes).sum(axis=1).repeat(lanes).tolist()
    odd_lanes = int("10" * (lanes // 2), 2)
    assert out == [sums, sums, [odd_lanes] * 128, [odd_lanes >> 1, odd_lanes] * 64, [lanes] * 128]


def test_tiles_keep_their_size_in_native_warps(tmp_path):
    suite = load_suite("cooperative_groups")
    program = build_translated(suite, "gfx942", tmp_path, warp="native")
    # Threads coalesce across the wave, and a large tile adds its floats wave by wave.
    assert mismatches(suite, program, recording.path_of(suite.name)).keys() == {
        "aggregated_atomic_increment",
        "coalesced_in_a_branch",
        "coalesced_sums_floats",
        "several_warps_sum_floats",
        "split_a_coalesced_group",
    }


def test_a_cluster_is_one_block(tmp_path):
    def launch(rank):
        return Launch(
            "own_cluster", {"out": np.zeros((2, 4, 128), np.uint32), "rank": np.int32(rank)}, (2, 1, 1)
        )

    program = build_text(CLUSTERS, "gfx942", tmp_path)
    expected = [[list(range(127, -1, -1)), [0] * 128, [1] * 128, [block] * 128] for block in range(2)]
    assert program.run(launch(0))["out"].tolist() == expected
    with pytest.raises(LaunchError, match="trapped"):
        program.run(launch(1))
