"""Tile sizes for the built-in model's matrix products on NVIDIA GPUs.

IREE's own choice suits large matrices. At a batch of 128 it fills 16 of an H100's 132 multiprocessors, and
uses no shared memory.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from iree_trainer.compiler import iree_version
from iree_trainer.program import render

# From here on, larger tiles still give every multiprocessor a block.
MANY_RESULTS = 1 << 18
# Up to here, as in the last layer, there are too few results to give each thread its own.
FEW_COLUMNS = 16


@dataclass(frozen=True)
class Product:
    """An m by n result, summed over k."""

    m: int
    n: int
    k: int
    left_axes: str
    """mk, or km if the left operand is transposed."""
    right_axes: str


@dataclass(frozen=True)
class Tiling:
    """A block computes block_m by block_n results, and takes k terms of their sums at a time."""

    block_m: int
    block_n: int
    thread_m: int
    thread_n: int
    k: int
    shared: bool
    """The operands go through shared memory."""

    @property
    def threads(self) -> int:
        return (self.block_m // self.thread_m) * (self.block_n // self.thread_n)


@dataclass(frozen=True)
class SplitSum:
    """A block computes one row of results, and its threads share out the terms of the sums."""

    warps: int


def choose_tiling(product: Product) -> Tiling | SplitSum:
    """Every tile divides its axis, so that no kernel has a ragged edge."""
    m, n, k = product.m, product.n, product.k
    if m % 16 == 0 and n % 32 == 0 and k % 16 == 0:
        terms = 16 * _divisor(k // 16, 8)
        if n % 64 == 0 and m * n >= MANY_RESULTS:
            return Tiling(16, 64, 4, 2, terms, shared=True)
        return Tiling(16, 32, 2, 1, terms, shared=True)
    if 1 < n <= FEW_COLUMNS and m > 1 and k % 32 == 0:
        return SplitSum(warps=_divisor(k // 32, 4))
    return Tiling(_divisor(m, 4), _divisor(n, 32), 1, 1, _divisor(k, 64), shared=False)


def _divisor(number: int, limit: int) -> int:
    return max(candidate for candidate in range(1, limit + 1) if number % candidate == 0)


def tuning_spec(products: Iterable[Product]) -> str:
    return render(
        "cuda_tuning.mlir.j2",
        tilings={product: choose_tiling(product) for product in products},
        # IREE 3.12 renamed the pipelines. Each release silently ignores a spec that has the other's names.
        pipeline="LLVMGPU%s" if iree_version().startswith("3.11.") else "#iree_gpu.pipeline<%s>",
    )
