"""The C loop, in terms of NumPy arrays."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from iree_trainer.data import Dataset
from iree_trainer.devices import Device
from iree_trainer.extension import native_errors
from iree_trainer.program import Parameters, Program


class Engine:
    """A compiled program and a data set on a device. It has no notion of epochs or shuffling."""

    def __init__(self, program: Program, module: Path, data: Dataset, device: Device) -> None:
        from iree_trainer import _native

        self._program = program
        self._failure = f"training on {device} failed"
        self._test_set = np.arange(len(data.test_labels), dtype=np.int32) + len(data.train_labels)
        mean, scale = data.normalisation
        with native_errors(f"cannot load {module} and the data on {device}"):
            self._loop = _native.Loop(
                gpu=-1 if device.kind == "cpu" else device.index,
                module_path=os.fsencode(module),
                images=np.ascontiguousarray(np.concatenate([data.train_images, data.test_images])),
                labels=np.concatenate([data.train_labels, data.test_labels]),
                features=program.features,
                classes=program.classes,
                batch=program.batch,
                steps_per_call=program.steps_per_call,
                replays=program.replays,
                mean=mean,
                scale=scale,
                shapes=program.parameters,
            )

    @property
    def steps(self) -> int:
        """Counted beside the parameters, so that no Ctrl-C can come between a step and its count."""
        with native_errors(self._failure):
            return self._loop.steps()

    def initialize(self, seed: int) -> None:
        if self._program.init is None:
            self.write_parameters(self._program.default_parameters(seed))
            return
        with native_errors(self._failure):
            self._loop.initialize(seed)

    def write_parameters(self, parameters: Parameters) -> None:
        with native_errors(self._failure):
            for index, values in enumerate(parameters):
                self._loop.write_parameter(index, np.ascontiguousarray(values, np.float32))

    def read_parameters(self) -> Parameters:
        parameters = [np.empty(shape, np.float32) for shape in self._program.parameters]
        with native_errors(self._failure):
            for index, values in enumerate(parameters):
                self._loop.read_parameter(index, values)
        return parameters

    def train(self, examples: ArrayLike, rate: float) -> NDArray[np.float32]:
        """Takes a step on each batch of these training examples, and returns the losses."""
        indices = np.ascontiguousarray(examples, np.int32)
        losses = np.empty(indices.size // self._program.batch, np.float32)
        with native_errors(self._failure):
            self._loop.train(indices, rate, losses)
        return losses

    def loss(self, batch: ArrayLike) -> float:
        """The model's loss on one batch of training examples. The parameters stay as they are."""
        with native_errors(self._failure):
            return self._loop.measure_loss(np.ascontiguousarray(batch, np.int32))

    def test_accuracy(self) -> float:
        rows = len(self._test_set)
        whole_batches = np.resize(self._test_set, rows + -rows % self._program.batch)
        with native_errors(self._failure):
            return self._loop.count_correct(whole_batches, rows) / rows

    def close(self) -> None:
        with native_errors(self._failure):
            self._loop.close()
