from typing import Literal

import numpy as np
from numpy.typing import NDArray

FFI: Literal["wheel", "c-api"]

# A build for the CPU alone has none of these functions.

def gpu_success_name() -> str:
    """What the linked GPU runtime calls success."""

def gpu_runtime_path() -> str:
    """The file that the GPU runtime was loaded from."""

def built_chips() -> str:
    """The architectures that the kernels were compiled for, as CMake names them, with spaces between."""

def check_gpu_code(index: int, /) -> None:
    """Raises RuntimeError unless the kernels load on the GPU."""

def describe_gpu(index: int, /) -> tuple[str, str]:
    """The GPU's PCI address, and IREE's description of it."""

class Loop:
    """See native/loop.h. Failures raise RuntimeError."""

    def __init__(
        self,
        gpu: int,
        module_path: bytes,
        images: NDArray[np.uint8],
        labels: NDArray[np.uint8],
        features: int,
        classes: int,
        batch: int,
        steps_per_call: int,
        replays: bool,
        mean: float,
        scale: float,
        shapes: tuple[tuple[int, ...], ...],
    ) -> None: ...
    def initialize(self, seed: int, /) -> None: ...
    def write_parameter(self, index: int, values: NDArray[np.float32], /) -> None: ...
    def read_parameter(self, index: int, values: NDArray[np.float32], /) -> None: ...
    def train(self, indices: NDArray[np.int32], rate: float, losses: NDArray[np.float32], /) -> None: ...
    def measure_loss(self, indices: NDArray[np.int32], /) -> float: ...
    def count_correct(self, indices: NDArray[np.int32], rows: int, /) -> int: ...
    def steps(self) -> int: ...
    def close(self) -> None: ...
