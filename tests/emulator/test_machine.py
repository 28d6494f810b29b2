"""Floating-point modes, the order in which blocks run, atomics and clocks."""

from pathlib import Path

import numpy as np
import pytest

from tests.emulating import ARCHITECTURES, WAVE_LANES, run_tool
from tests.kernels.amd import build
from tests.kernels.launch import Launch

pytestmark = [pytest.mark.hipcc, pytest.mark.xdist_group("emulator-machine")]

SOURCE = Path(__file__).parent / "programs/machine.hip"


@pytest.fixture(scope="module", params=ARCHITECTURES)
def code(request, tmp_path_factory):
    flags = ["-mllvm", "-amdgpu-atomic-optimizer-strategy=DPP"]
    return build(SOURCE, request.param, tmp_path_factory.mktemp("machine"), flags)


def test_f32_denormals_are_flushed_only_on_request(code, tmp_path):
    # The last value scales the others: one from a denormal, and one to a denormal.
    values, wide = np.float32([1e-39, 2e-38, 0.25]), np.float64([1e-310, 3e-308, 0.25])
    launch = Launch("scale", {"values": values, "wide": wide}, block=(2, 1, 1))
    kept = code.run(launch)
    flushed = build(SOURCE, code.arch, tmp_path, ["-fgpu-flush-denormals-to-zero"]).run(launch)
    assert kept["values"][:2].tolist() == (values[:2] * values[2]).tolist() != [0, 0]
    assert flushed["values"][:2].tolist() == [0, 0]
    assert kept["wide"][:2].tolist() == flushed["wide"][:2].tolist() == (wide[:2] / 4).tolist()


def test_each_rounding_mode(code):
    terms = np.random.default_rng(1).normal(size=(2, 128)).astype(np.float32)
    exact = terms.astype(np.float64).sum(axis=0)
    nearest = exact.astype(np.float32)
    up = np.where(nearest < exact, np.nextafter(nearest, np.float32(np.inf)), nearest)
    down = np.where(nearest > exact, np.nextafter(nearest, np.float32(-np.inf)), nearest)
    out = code.run(Launch("round_each_way", {"in": terms, "out": np.zeros((4, 128), np.float32)}))["out"]
    assert (up != down).any()
    np.testing.assert_array_equal(out, [nearest, up, down, np.where(exact > 0, down, up)])


def test_blocks_can_wait_for_blocks_that_have_not_started(code):
    arguments = {"arrived": np.zeros(1, np.int32), "seen": np.zeros(40, np.int32)}
    assert code.run(Launch("wait_for_all", arguments, grid=(40, 1, 1)))["seen"].tolist() == [40] * 40


def test_atomics_lose_nothing_between_cores(code):
    types = {"count": np.uint32, "sum": np.float32, "wide_sum": np.float64, "lowest": np.int64}
    out = code.run(Launch("contend", {name: np.zeros(2, dtype) for name, dtype in types.items()}, (64, 1, 1)))
    turns = 64 * 128 * 50
    assert [out[name][0] for name in types] == [turns, turns / 2, turns / 2, -63127 << 32]


def test_a_wait_for_the_clock_ends(code):
    launch = Launch("wait_for_the_clock", {"waited": np.zeros(1, np.int64)}, block=(1, 1, 1))
    assert 10_000_000 <= code.run(launch)["waited"][0] < 10_001_000


def test_shared_memory_does_not_start_as_zeros(code):
    launch = Launch("read_unset_shared_memory", {"out": np.zeros(128, np.uint32)}, shared_bytes=512)
    assert code.run(launch)["out"].tolist() == [0xCDCDCDCD] * 128


def test_sums_across_the_wave(code):
    lanes = WAVE_LANES[code.arch]
    values = np.random.default_rng(2).integers(-1000, 1000, 128, dtype=np.int32)
    out = code.run(Launch("add_across_the_wave", {"in": values, "out": np.zeros((3, 128), np.int32)}))["out"]
    np.testing.assert_array_equal(out, [values.reshape(-1, lanes).sum(axis=1).repeat(lanes)] * 3)


def test_a_program_ends_cleanly_when_hips_other_threads_lag(code, tmp_path, monkeypatch):
    slow = tmp_path / "slow.so"
    run_tool(["gcc", "-shared", "-fPIC", SOURCE.with_name("slow_threads.c"), "-o", slow])
    monkeypatch.setenv("LD_PRELOAD", str(slow))
    # With these, glibc overwrites all that is freed, so that a late use of it crashes.
    monkeypatch.setenv("MALLOC_PERTURB_", "165")
    monkeypatch.setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")
    launch = Launch("read_unset_shared_memory", {"out": np.zeros(128, np.uint32)}, shared_bytes=512)
    assert code.run(launch)["out"].all()
