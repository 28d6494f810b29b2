"""Tile sizes for the built-in model's matrix products on NVIDIA GPUs.

IREE's own choice suits large matrices. At a batch of 128 it fills 16 of an H100's 132 multiprocessors, and
uses no shared memory.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from iree_trainer.program import render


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
    block_m: int
    block_n: int
    thread_m: int
    thread_n: int
    k: int
    shared: bool
    """The operands go through shared memory."""
    stages: int = 0

    @property
    def threads(self) -> int:
        return (self.block_m // self.thread_m) * (self.block_n // self.thread_n)


def choose_tiling(product: Product) -> Tiling | None:
    return None


def tuning_spec(products: Iterable[Product]) -> str | None:
    return render_spec({product: tiling for product in products if (tiling := choose_tiling(product))})


def render_spec(tilings: Mapping[Product, Tiling]) -> str | None:
    return render("cuda_tuning.mlir.j2", tilings=tilings) if tilings else None
