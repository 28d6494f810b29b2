"""The built-in model, as StableHLO and as NumPy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from iree_trainer.cuda_tuning import Product, tuning_spec
from iree_trainer.devices import Device
from iree_trainer.errors import TrainerError
from iree_trainer.program import Program, render

# A call to IREE has a fixed cost on a GPU. More steps than these gain little and compile slowly.
GPU_STEPS_PER_CALL = range(32, 15, -1)
MAX_WIDTH = 32768


@dataclass(frozen=True)
class Mlp:
    """Fully connected layers with ReLU between them, trained by plain SGD on softmax cross-entropy."""

    hidden: tuple[int, ...] = (512, 512)
    """The widths of the hidden layers."""

    def __post_init__(self) -> None:
        if np.ndim(self.hidden) != 1:
            raise TrainerError(f"hidden must be a tuple of widths, such as (64,), not {self.hidden!r}")
        if not all(isinstance(width, SupportsIndex) and 0 < width <= MAX_WIDTH for width in self.hidden):
            raise TrainerError(f"each hidden layer must have 1 to {MAX_WIDTH} units, not {self.hidden}")


def mlp_program(
    model: Mlp, features: int, classes: int, batch: int, device: Device, steps_per_epoch: int = 1
) -> Program:
    widths = (features, *model.hidden, classes)
    return Program(
        functions=render("mlp.mlir.j2", widths=widths, batch=batch),
        train_step="train_step",
        parameters=tuple(shape for layer in pairwise(widths) for shape in (layer, layer[1:])),
        image_shape=(batch, features),
        classes=classes,
        steps_per_call=1 if device.kind == "cpu" else _steps_per_call(steps_per_epoch),
        uses_scratch=True,
        replays=device.kind != "cpu",
        tuning_spec=tuning_spec(matrix_products(widths, batch)) if device.kind == "cuda" else None,
    )


def _steps_per_call(steps_per_epoch: int) -> int:
    """The number that leaves an epoch the fewest steps to take one at a time."""
    return min(steps_per_epoch, min(GPU_STEPS_PER_CALL, key=lambda steps: steps_per_epoch % steps))


def matrix_products(widths: Sequence[int], batch: int) -> Iterator[Product]:
    for layer, (inputs, outputs) in enumerate(pairwise(widths)):
        yield Product(batch, outputs, inputs, "mk", "kn")  # the activations
        yield Product(inputs, outputs, batch, "km", "kn")  # the weights' gradient
        if layer:
            yield Product(batch, inputs, outputs, "mk", "nk")  # the inputs' gradient


def reference_step(
    parameters: Sequence[NDArray[np.float64]],
    images: NDArray[np.float64],
    labels: NDArray[np.uint8],
    rate: float,
) -> float:
    """Takes one step in place, and returns the loss before it."""
    layers = list(zip(parameters[::2], parameters[1::2], strict=True))
    activations = [images]
    for weights, bias in layers[:-1]:
        activations.append(np.maximum(activations[-1] @ weights + bias, 0))
    logits = activations[-1] @ layers[-1][0] + layers[-1][1]
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_probabilities = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    at_labels = np.arange(len(labels)), labels

    delta = np.exp(log_probabilities)
    delta[at_labels] -= 1
    delta /= len(labels)
    for (weights, bias), inputs in zip(reversed(layers), reversed(activations), strict=True):
        earlier_delta = (delta @ weights.T) * (inputs > 0)
        weights -= rate * inputs.T @ delta
        bias -= rate * delta.sum(axis=0)
        delta = earlier_delta
    return float(-log_probabilities[at_labels].mean())
