"""A launch to record and compare, and a source file's worth of them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.kernels.launch import Launch


@dataclass(frozen=True)
class Case:
    """Integers must match exactly. So must the bits of floats, NaNs apart, unless there is a tolerance."""

    name: str
    launch: Launch
    outputs: tuple[str, ...]
    rtol: float = 0
    atol: float = 0

    def digest(self) -> str:
        """Changes when the launch's shape or inputs do, which makes a recording useless."""
        launch = self.launch
        digest = hashlib.sha256(repr((launch.grid, launch.block, launch.shared_bytes)).encode())
        for value in launch.arguments.values():
            digest.update(value.tobytes())
        return digest.hexdigest()[:16]

    def differences(self, actual: dict[str, np.ndarray], expected: dict[str, np.ndarray]) -> list[str]:
        """One line for each output that differs."""
        lines = []
        for name in self.outputs:
            ours, theirs = actual[name], expected[name]
            wrong = np.argwhere(~self._agree(ours, theirs))
            examples = [
                f"{index.tolist()}: {_show(ours[*index])}, not {_show(theirs[*index])}" for index in wrong[:6]
            ]
            if examples:
                rows = f" in rows {np.unique(wrong[:, 0]).tolist()}" if ours.ndim > 1 else ""
                lines.append(f"{name}: {len(wrong)} of {ours.size} differ{rows}; {'; '.join(examples)}")
        return lines

    def _agree(self, ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
        if ours.dtype.kind != "f":
            return ours == theirs
        if self.rtol or self.atol:
            return np.isclose(ours, theirs, self.rtol, self.atol, equal_nan=True)
        same_bits = ours.view(f"u{ours.itemsize}") == theirs.view(f"u{ours.itemsize}")
        return same_bits | (np.isnan(ours) & np.isnan(theirs))


@dataclass(frozen=True)
class Suite:
    """The cases of one CUDA file. `hip_tree` holds its translation, if that is not to be made afresh."""

    name: str
    tree: Path
    file: str
    cases: list[Case]
    hip_tree: Path | None = None


def _show(value: np.generic) -> str:
    return hex(value) if value.dtype.kind == "u" else str(value)
