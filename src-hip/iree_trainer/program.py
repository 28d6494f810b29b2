"""A model as the compiler and the loop see it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
import numpy as np
from numpy.typing import NDArray

Shape = tuple[int, ...]
Parameters = list[NDArray[np.float32]]


@dataclass(frozen=True)
class Program:
    functions: str
    """Private MLIR functions, `train_step` and `init` among them."""
    train_step: str
    parameters: tuple[Shape, ...]
    image_shape: Shape
    """Of a whole batch."""
    classes: int
    init: str | None = None
    uses_rate: bool = True
    steps_per_call: int = 1
    uses_scratch: bool = False
    """Intermediate values live in one buffer of the loop's. IREE can do this for straight-line code only."""
    replays: bool = False
    """Each entry point records its kernel launches once, as a graph. This needs `uses_scratch`."""
    tuning_spec: str | None = None

    @property
    def batch(self) -> int:
        return self.image_shape[0]

    @property
    def features(self) -> int:
        return int(np.prod(self.image_shape[1:]))

    def source(self) -> str:
        """The module to compile: the functions, and the entry points that the loop calls."""
        return render("entry_points.mlir.j2", program=self, step_counts=sorted({1, self.steps_per_call}))

    def default_parameters(self, seed: int) -> Parameters:
        """He's initialisation, with the outputs along the last axis. Vectors and scalars are zeros."""
        random = np.random.default_rng(seed)
        return [
            random.standard_normal(shape, np.float32) * np.float32(np.sqrt(2 / np.prod(shape[:-1])))
            if len(shape) > 1
            else np.zeros(shape, np.float32)
            for shape in self.parameters
        ]


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values, f32=_f32_tensor)


def _f32_tensor(*sizes: int) -> str:
    return f"tensor<{''.join(f'{size}x' for size in sizes)}f32>"


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    return jinja2.Environment(loader=loader, trim_blocks=True, undefined=jinja2.StrictUndefined)
