"""The built-in model for GPUs, which can be compiled without one."""

import re
import subprocess
from dataclasses import replace
from itertools import product

import pytest
from iree.compiler.tools.binaries import find_tool

from iree_trainer import Mlp
from iree_trainer.compiler import compile_program, speed_flags, target_flags
from iree_trainer.cuda_tuning import Product, SplitSum, choose_tiling
from iree_trainer.devices import Device
from iree_trainer.mlp import matrix_products, mlp_program


def test_iree_uses_our_tiles_for_every_product_on_cuda(tmp_path):
    device = Device("cuda", "sm_90")
    program = replace(mlp_program(Mlp((64,)), 96, 10, 32, device), steps_per_call=1)
    (tmp_path / "tuning.mlir").write_text(program.tuning_spec)
    flags = [*target_flags(device), *speed_flags(program, device), "--compile-to=executable-configurations"]
    command = [find_tool("iree-compile"), "-", *flags]
    output = subprocess.check_output(command, input=program.source(), cwd=tmp_path, text=True)
    used = re.findall(r"reduction = \[0, 0, (\d+)\].*workgroup = \[(\d+), (\d+), \d+\]", output)
    expected = [
        (32 * tiling.warps, 1, 10)
        if isinstance(tiling, SplitSum)
        else (tiling.k, tiling.block_m, tiling.block_n)
        for tiling in map(choose_tiling, matrix_products((96, 64, 10), 32))
    ]
    assert sorted(tuple(map(int, sizes)) for sizes in used) == sorted(expected)
    # Five products, two biases, the softmax, and two for the loss.
    assert len(set(re.findall(r"func.func @loop_train_1_dispatch_\d+", output))) == 10


def test_tiles_divide_their_axes_and_fit_a_block():
    for m, n, k in product([1, 10, 16, 100, 127, 128, 784, 4096], repeat=3):
        tiling = choose_tiling(Product(m, n, k, "mk", "kn"))
        if isinstance(tiling, SplitSum):
            assert k % (32 * tiling.warps) == 0
            continue
        assert m % tiling.block_m == n % tiling.block_n == k % tiling.k == 0
        assert tiling.block_m % tiling.thread_m == tiling.block_n % tiling.thread_n == 0
        assert tiling.threads <= 1024
        assert 4 * tiling.k * (tiling.block_m + tiling.block_n) <= 48 << 10


@pytest.mark.hipcc  # It needs none, but belongs with the other slow checks of the AMD build.
@pytest.mark.filterwarnings("error")
def test_compiles_for_cuda():
    device = Device("cuda", "sm_90")
    program = replace(mlp_program(Mlp((64,)), 96, 10, 32, device), steps_per_call=2)
    assert b".target sm_80" in compile_program(program, device).read_bytes()


@pytest.mark.parametrize(
    ("steps_per_epoch", "steps_per_call"), [(1, 1), (11, 11), (37, 18), (468, 26), (640, 32)]
)
def test_calls_on_a_gpu_fill_an_epoch(steps_per_epoch, steps_per_call):
    program = mlp_program(Mlp((8,)), 4, 2, 8, Device("hip", "gfx1100"), steps_per_epoch)
    assert program.steps_per_call == steps_per_call
