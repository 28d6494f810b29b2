"""What a suite's kernels computed on an NVIDIA GPU, stored as one .npz file."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.kernels.case import Case

FOLDER = Path(__file__).parent / "recordings"
FORMAT_VERSION = 1
RECORD_AGAIN = "run `python -m tests.kernels.record` on a machine with an NVIDIA GPU"


class RecordingError(Exception):
    """There is no usable recording."""


def path_of(suite_name: str) -> Path:
    return FOLDER / f"{suite_name}.npz"


@dataclass(frozen=True)
class Recording:
    gpu: str
    compiler: str
    digests: dict[str, str]
    outputs: dict[str, dict[str, np.ndarray]]

    def outputs_of(self, case: Case) -> dict[str, np.ndarray]:
        if self.digests.get(case.name) != case.digest():
            raise RecordingError(f"{case.name} is new or its launch has changed: {RECORD_AGAIN}")
        return self.outputs[case.name]

    def save(self, path: Path) -> None:
        about = {
            "version": FORMAT_VERSION,
            "gpu": self.gpu,
            "compiler": self.compiler,
            "digests": self.digests,
        }
        arrays = {
            f"{case}.{name}": array
            for case, outputs in self.outputs.items()
            for name, array in outputs.items()
        }
        np.savez_compressed(path, about=np.frombuffer(json.dumps(about).encode(), np.uint8), **arrays)

    @classmethod
    def load(cls, path: Path) -> "Recording":
        if not path.exists():
            raise RecordingError(f"{path.name} does not exist: {RECORD_AGAIN}")
        with np.load(path) as archive:
            arrays = dict(archive)
        about = json.loads(arrays.pop("about").tobytes())
        if about["version"] != FORMAT_VERSION:
            raise RecordingError(f"{path.name} has format {about['version']}: {RECORD_AGAIN}")
        outputs: dict[str, dict[str, np.ndarray]] = {case: {} for case in about["digests"]}
        for key, array in arrays.items():
            case, name = key.split(".")
            outputs[case][name] = array
        return cls(about["gpu"], about["compiler"], about["digests"], outputs)
