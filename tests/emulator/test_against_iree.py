"""IREE's matrix kernels, which come from a newer LLVM than ROCm's, compute what NumPy does."""

import sys
from pathlib import Path

import numpy as np
import pytest

from tests.emulating import ARCHITECTURES, output_of, run_tool

TOOLS = Path(sys.executable).parent
PRODUCT = """
func.func @product(%a: tensor<64x128x{given}>, %b: tensor<128x64x{given}>) -> tensor<64x64x{sum}> {{
  %x = {narrow} %a : tensor<64x128x{given}> to tensor<64x128x{factor}>
  %y = {narrow} %b : tensor<128x64x{given}> to tensor<128x64x{factor}>
  %zeros = arith.constant dense<{zero}> : tensor<64x64x{sum}>
  %c = linalg.matmul ins(%x, %y : tensor<64x128x{factor}>, tensor<128x64x{factor}>)
                     outs(%zeros : tensor<64x64x{sum}>) -> tensor<64x64x{sum}>
  return %c : tensor<64x64x{sum}>
}}
"""


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("factor", ["f16", "bf16", "i8"])
def test_a_matrix_product(factor, arch, tmp_path):
    if factor == "i8":
        dtype, words = np.int32, {"given": "i32", "sum": "i32", "narrow": "arith.trunci", "zero": "0"}
    else:
        dtype, words = np.float32, {"given": "f32", "sum": "f32", "narrow": "arith.truncf", "zero": "0.0"}
    (tmp_path / "product.mlir").write_text(PRODUCT.format(factor=factor, **words))
    target = ["--iree-hal-target-device=hip", f"--iree-rocm-target={arch}"]
    listing = "--iree-hal-dump-executable-intermediates-to=listings"
    run_tool([TOOLS / "iree-compile", *target, listing, "product.mlir", "-o", "product.vmfb"], tmp_path)
    assembly = "".join(path.read_text() for path in tmp_path.glob("listings/*.rocmasm"))
    assert "v_wmma" in assembly or "v_mfma" in assembly

    a, b = np.random.default_rng(1).integers(-9, 10, (2, 64, 128)).astype(dtype)
    np.save(tmp_path / "a.npy", a)
    np.save(tmp_path / "b.npy", b.T.copy())
    files = ["--module=product.vmfb", "--input=@a.npy", "--input=@b.npy", "--output=@c.npy"]
    output_of(arch, TOOLS / "iree-run-module", "--device=hip", *files, cwd=tmp_path)
    np.testing.assert_array_equal(np.load(tmp_path / "c.npy"), a @ b.T)
