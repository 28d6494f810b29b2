"""A kernel launch as data, which an emulated AMD GPU and an NVIDIA GPU can both carry out."""

from dataclasses import dataclass

import numpy as np


class LaunchError(Exception):
    """The kernel trapped, faulted or never ended."""


@dataclass(frozen=True)
class Launch:
    """`arguments` are in the kernel's order: an array is passed as a pointer, a NumPy scalar by value.

    Each is aligned to its size, as in a struct, so a struct that is passed by value is given as its fields.
    """

    kernel: str
    arguments: dict[str, np.ndarray | np.generic]
    grid: tuple[int, int, int] = (1, 1, 1)
    block: tuple[int, int, int] = (128, 1, 1)
    shared_bytes: int = 0
    cooperative: bool = False

    @property
    def buffers(self) -> dict[str, np.ndarray]:
        return {name: value for name, value in self.arguments.items() if isinstance(value, np.ndarray)}

    def packed_arguments(self, addresses: dict[str, int]) -> np.ndarray:
        """One struct of all the arguments, given the address of each buffer on the GPU."""
        values = [
            np.uint64(addresses[name]) if name in addresses else value
            for name, value in self.arguments.items()
        ]
        return np.array([tuple(values)], np.dtype([("", value.dtype) for value in values], align=True))

    def symbol_among(self, symbols: list[str]) -> str:
        """The kernel's symbol: its name, or a mangled name that holds it."""
        if self.kernel in symbols:
            return self.kernel
        found = [symbol for symbol in symbols if f"{len(self.kernel)}{self.kernel}" in symbol]
        if len(found) != 1:
            raise LaunchError(f"{len(found)} kernels are called {self.kernel}, among {symbols}")
        return found[0]
