"""Checks, before training, that IREE computes the right numbers on a device.

IREE has miscompiled a GPU reduction so that the loss was wrong and still fell: a falling loss proves nothing.
"""

import warnings
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from iree_trainer.compiler import compile_program
from iree_trainer.data import Dataset
from iree_trainer.devices import Device
from iree_trainer.engine import Engine
from iree_trainer.errors import TrainerError
from iree_trainer.mlp import reference_step
from iree_trainer.program import Program

# Small, so that rounding does not grow from step to step.
CHECK_RATE = 0.005


@dataclass(frozen=True)
class Disagreement:
    """The largest relative errors. NaN if the device gave one."""

    loss: float
    update: float


# Rounding can switch a ReLU that is near zero, which moves an update far more than it moves the loss.
NUMPY_TOLERANCE = Disagreement(loss=1e-3, update=0.05)
# A user's model may work in half precision, or divide by gradients that are rounding noise, as Adam does.
CPU_TOLERANCE = Disagreement(loss=0.02, update=0.25)


def check_against_numpy(program: Program, module: Path, data: Dataset, device: Device) -> None:
    """Raises unless each training function in a module of the built-in model agrees with NumPy."""
    sample = _first_examples(data, program.batch * program.steps_per_call)
    with closing(Engine(program, module, sample, device)) as engine:
        engine.initialize(seed=0)
        for steps in sorted({1, program.steps_per_call}):
            error = compare_with_numpy(engine, program, sample, steps, CHECK_RATE)
            _require(error, NUMPY_TOLERANCE, device, "NumPy", "Try another batch size or device.")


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
    return _disagreement(losses, expected_losses, before, engine.read_parameters(), expected)


def check_against_cpu(program: Program, module: Path, data: Dataset, device: Device) -> None:
    """Raises unless a step of a user's model comes out the same on the device as on the CPU."""
    sample, cpu = _first_examples(data, program.batch), Device("cpu", "host")
    try:
        cpu_module = compile_program(program, cpu)
    except TrainerError as error:
        warnings.warn(f"the model's results on {device} are not checked, as {error}", stacklevel=4)
        return
    with (
        closing(Engine(program, module, sample, device)) as engine,
        closing(Engine(program, cpu_module, sample, cpu)) as reference,
    ):
        reference.initialize(seed=0)
        before = reference.read_parameters()
        engine.write_parameters(before)
        loss, expected_loss = (
            each.train(np.arange(program.batch), CHECK_RATE) for each in (engine, reference)
        )
        # As one vector, since the update of a single parameter may be nothing but noise.
        vectors = (
            [np.concatenate(parameters, axis=None)]
            for parameters in (before, engine.read_parameters(), reference.read_parameters())
        )
        advice = "A known cause is a reduction over two axes at once: reduce one axis at a time."
        _require(_disagreement(loss, expected_loss, *vectors), CPU_TOLERANCE, device, "the CPU", advice)


def _first_examples(data: Dataset, count: int) -> Dataset:
    return Dataset(
        data.train_images[:count], data.train_labels[:count], data.test_images[:1], data.test_labels[:1]
    )


def _disagreement(
    losses: NDArray[Any],
    expected_losses: NDArray[Any],
    before: Sequence[NDArray[Any]],
    after: Sequence[NDArray[Any]],
    expected_after: Sequence[NDArray[Any]],
) -> Disagreement:
    size = np.linalg.norm
    update_errors = [
        # The second term allows for float32's rounding of the parameter itself.
        size(actual - expected) / (size(expected - start) + 1e-5 * size(start) + 1e-7)
        for start, actual, expected in zip(before, after, expected_after, strict=True)
    ]
    loss_errors = np.abs(losses - expected_losses) / np.maximum(np.abs(expected_losses), 0.01)
    return Disagreement(float(np.max(loss_errors)), float(np.max(update_errors)))


def _require(error: Disagreement, limit: Disagreement, device: Device, reference: str, advice: str) -> None:
    if not (error.loss <= limit.loss and error.update <= limit.update):
        raise TrainerError(
            f"IREE computes wrong results on {device} ({device.chip}): against {reference}, "
            f"the loss is off by {error.loss:.2%} and the update by {error.update:.2%}. {advice}"
        )
