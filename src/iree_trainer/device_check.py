"""Compares the built-in model on a device with NumPy.

IREE has miscompiled a GPU reduction so that the loss was wrong and still fell, so a falling loss proves nothing.
"""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from iree_trainer.data import Dataset
from iree_trainer.devices import Device
from iree_trainer.engine import Engine
from iree_trainer.errors import TrainerError
from iree_trainer.mlp import reference_step
from iree_trainer.program import Program

# Small, so that rounding does not grow from step to step.
CHECK_RATE = 0.005
LOSS_TOLERANCE = 1e-3
# Rounding can switch a ReLU that is near zero, which moves an update far more than it moves the loss.
UPDATE_TOLERANCE = 0.05


@dataclass(frozen=True)
class Disagreement:
    """The largest relative errors. NaN if the device gave one."""

    loss: float
    update: float


def compare_with_numpy(
    engine: Engine, program: Program, data: Dataset, steps: int, rate: float
) -> Disagreement:
    """Trains from the engine's present parameters on the first examples, there and in float64."""
    before = engine.read_parameters()
    batches = np.resize(np.arange(len(data.train_labels)), (steps, program.batch))
    losses = engine.train(batches, rate)

    mean, scale = data.normalisation
    expected = [values.astype(np.float64) for values in before]
    expected_losses = np.empty(steps)
    for step, batch in enumerate(batches):
        images = (data.train_images[batch].reshape(program.batch, -1) - mean) * scale
        expected_losses[step] = reference_step(expected, images, data.train_labels[batch], rate)

    update_errors = [
        # The second term allows for float32's rounding of the parameter itself.
        np.linalg.norm(actual - wanted)
        / (np.linalg.norm(wanted - start) + 1e-5 * np.linalg.norm(start) + 1e-7)
        for start, actual, wanted in zip(before, engine.read_parameters(), expected, strict=True)
    ]
    loss_errors = np.abs(losses - expected_losses) / np.maximum(expected_losses, 0.01)
    return Disagreement(float(np.max(loss_errors)), float(np.max(update_errors)))


def check_device(program: Program, module: Path, data: Dataset, device: Device) -> None:
    """Raises unless each of the module's training functions agrees with NumPy."""
    examples = program.batch * program.steps_per_call
    sample = Dataset(
        data.train_images[:examples], data.train_labels[:examples], data.test_images[:1], data.test_labels[:1]
    )
    with closing(Engine(program, module, sample, device)) as engine:
        engine.initialize(seed=0)
        for steps in sorted({1, program.steps_per_call}):
            error = compare_with_numpy(engine, program, sample, steps, CHECK_RATE)
            if not (error.loss <= LOSS_TOLERANCE and error.update <= UPDATE_TOLERANCE):
                raise TrainerError(
                    f"IREE computes wrong results on {device} ({device.chip}): against NumPy, the loss is off by "
                    f"{error.loss:.2%} and the update by {error.update:.2%}. Try another batch size or device."
                )
