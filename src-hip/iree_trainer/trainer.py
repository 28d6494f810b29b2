"""Epochs, shuffling, evaluation and checkpoints, around the C loop."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Self, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from iree_trainer.checkpoint import Checkpoint, CheckpointFile
from iree_trainer.compiler import compile_program
from iree_trainer.data import Dataset
from iree_trainer.device_check import check_against_cpu, check_against_numpy
from iree_trainer.devices import Device, find_device
from iree_trainer.divergence import DivergenceGuard
from iree_trainer.engine import Engine
from iree_trainer.errors import TrainerError
from iree_trainer.mlp import Mlp, mlp_program
from iree_trainer.program import Parameters, Program
from iree_trainer.shuffling import Shuffler
from iree_trainer.telemetry import GpuReading, Telemetry
from iree_trainer.user_model import read_program

DEFAULT_BATCH_SIZE = 128
DEFAULT_LEARNING_RATE = 0.05
MAX_SEED = 2**31 - 1
SECONDS_BETWEEN_REPORTS = 0.2


@dataclass(frozen=True)
class Progress:
    epoch: int
    """Counted from 1."""
    step: int
    """Steps taken in all, those before a resume included."""
    loss: float
    """The mean over this epoch's steps so far, in this run."""
    test_accuracy: float | None
    """Set at the end of an epoch."""
    steps_per_second: float
    gpu: GpuReading | None


class Trainer:
    """Trains a model on a data set. Use it in a `with` statement, or call `close`.

    `model` is an `Mlp` or the path of a StableHLO file. `device` is cpu, cuda or hip, with an optional index
    as in hip:1. A setting left as None comes from the checkpoint on resuming, and else from its default.
    """

    def __init__(
        self,
        data: Dataset,
        model: Mlp | str | os.PathLike[str] | None = None,
        *,
        device: str | None = None,
        batch_size: int | None = None,
        learning_rate: float | None = None,
        seed: int | None = None,
        checkpoint: str | os.PathLike[str] | None = None,
        resume: bool = False,
    ) -> None:
        if not isinstance(data, Dataset):
            raise TrainerError(f"the data must be a Dataset, not a {type(data).__name__}; see load_dataset")
        self._data = data
        self._device = find_device(device)
        with ExitStack() as resources:
            self._file = None
            if checkpoint is not None:
                self._file = resources.enter_context(closing(CheckpointFile(Path(checkpoint))))
            saved = _checkpoint_to_resume(self._file, resume, data)
            rate_given = learning_rate is not None
            if saved:
                batch_size = _unchanged("batch size", batch_size, saved.batch_size)
                seed = _unchanged("seed", seed, saved.seed)
                learning_rate = saved.learning_rate if learning_rate is None else learning_rate
            self.learning_rate = DEFAULT_LEARNING_RATE if learning_rate is None else learning_rate
            """May be changed between steps."""
            _check_learning_rate(self.learning_rate)
            self._seed = seed or 0
            if not (isinstance(self._seed, SupportsIndex) and 0 <= self._seed <= MAX_SEED):
                raise TrainerError(f"the seed must be a whole number from 0 to {MAX_SEED}")

            model = Mlp() if model is None else model
            self._program = _program_for(model, data, batch_size, self._device)
            if rate_given and not self._program.uses_rate:
                raise TrainerError(
                    f"{model} does not use its rate argument, so a learning rate has no effect"
                )
            if saved and (shapes := tuple(p.shape for p in saved.parameters)) != self._program.parameters:
                raise TrainerError(
                    f"the checkpoint is of another model: its parameters have shapes {shapes}, "
                    f"and this model's {self._program.parameters}"
                )
            module = compile_program(self._program, self._device)
            if isinstance(model, Mlp):
                check_against_numpy(self._program, module, data, self._device)
            else:
                _check_user_program(self._program, module, data, self._device)

            self._engine = resources.enter_context(closing(Engine(self._program, module, data, self._device)))
            self._engine.initialize(self._seed)  # on resuming too, as the guard measures the untrained model
            self._guard = DivergenceGuard(self._engine, data, self._program.batch) if self._file else None
            if saved:
                self._engine.write_parameters(saved.parameters)
                if self._guard:
                    self._guard.note_saved(self._guard.measure(self.evaluate()))
            self._telemetry = resources.enter_context(closing(Telemetry(self._device)))
            shuffler = Shuffler(self._seed, len(data.train_labels), self._program.batch)
            self._shuffler = resources.enter_context(closing(shuffler))
            self._resources = resources.pop_all()
        self._first_step = saved.step if saved else 0
        self._seconds = 0.0

    @property
    def device(self) -> str:
        return str(self._device)

    @property
    def step(self) -> int:
        """Steps taken in all, those before a resume included."""
        return self._first_step + self._engine.steps

    @property
    def steps_per_epoch(self) -> int:
        """Examples that do not fill a batch wait for the next shuffle."""
        return len(self._data.train_labels) // self._program.batch

    @property
    def steps_per_second(self) -> float:
        """Over this run's training, without set-up, evaluation or checkpoints."""
        return self._engine.steps / self._seconds if self._seconds else 0.0

    def train(self, steps: int) -> NDArray[np.float32]:
        """Takes that many steps, going on into further epochs if need be, and returns each one's loss."""
        _check_learning_rate(self.learning_rate)
        losses = np.empty(max(steps, 0), np.float32)
        done = 0
        while done < steps:
            started = time.perf_counter()
            epoch, first = divmod(self.step, self.steps_per_epoch)
            batches = self._shuffler.batches(epoch)[first : first + steps - done]
            latest = self._engine.train(batches, self.learning_rate)
            self._seconds += time.perf_counter() - started
            if not np.isfinite(latest).all():
                raise self._diverged("its loss is not finite")
            if self._guard:
                self._guard.note_steps(latest)
            losses[done : done + len(latest)] = latest
            done += len(latest)
        return losses

    def _diverged(self, symptom: str) -> TrainerError:
        unsaved = f", and was not saved to {self._file.path}" if self._file else ""
        return TrainerError(
            f"the model diverged by step {self.step}{unsaved}: {symptom}; lower the learning rate"
        )

    def fit(self, epochs: int) -> Iterator[Progress]:
        """Trains until that many epochs are done in all, reporting a few times a second.

        Each epoch ends with an evaluation and, if there is a checkpoint file, a save.
        """
        stride = self._program.steps_per_call
        for epoch in range(self.step // self.steps_per_epoch + 1, epochs + 1):
            loss_sum, loss_count = 0.0, 0
            while (remaining := epoch * self.steps_per_epoch - self.step) > 0:
                losses = self.train(min(stride, remaining))
                loss_sum += float(losses.sum(dtype=np.float64))
                loss_count += len(losses)
                stride = self._steps_between_reports()
                gpu, accuracy = self._telemetry.read(), None
                if len(losses) == remaining:
                    accuracy = self.evaluate()
                    if self._file:
                        self._save(accuracy)
                yield Progress(epoch, self.step, loss_sum / loss_count, accuracy, self.steps_per_second, gpu)

    def _steps_between_reports(self) -> int:
        """Rounded up to whole calls, since single steps are slower."""
        per_call = self._program.steps_per_call
        return math.ceil(self.steps_per_second * SECONDS_BETWEEN_REPORTS / per_call) * per_call

    def evaluate(self) -> float:
        """The share of the test set that the model gets right."""
        return self._engine.test_accuracy()

    def parameters(self) -> Parameters:
        """Copies of the parameters, in the order of the train step's arguments."""
        return self._engine.read_parameters()

    def save(self) -> None:
        """Writes the checkpoint file. If the model has diverged, it raises and leaves the file as it is."""
        self._save(self.evaluate())

    def _save(self, accuracy: float) -> None:
        if self._file is None or self._guard is None:
            raise TrainerError("there is nowhere to save: no checkpoint file was named")
        parameters, quality = self.parameters(), self._guard.measure(accuracy)
        if not all(np.isfinite(values).all() for values in parameters):
            raise self._diverged("its parameters are not finite")
        if symptom := self._guard.symptom(quality):
            raise self._diverged(symptom)
        batch, fingerprint = self._program.batch, self._data.fingerprint
        self._file.save(Checkpoint(self.step, self._seed, batch, self.learning_rate, fingerprint, parameters))
        self._guard.note_saved(quality)

    def close(self) -> None:
        """Frees the device's memory and lets go of the checkpoint file. It saves nothing."""
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _checkpoint_to_resume(file: CheckpointFile | None, resume: bool, data: Dataset) -> Checkpoint | None:
    if not resume:
        if file and file.path.exists():
            raise TrainerError(f"{file.path} exists; resume from it, remove it or name another checkpoint")
        return None
    if file is None:
        raise TrainerError("resuming needs a checkpoint file")
    saved = file.load()
    if saved.data_fingerprint != data.fingerprint:
        raise TrainerError(f"{file.path} was trained on other data")
    return saved


def _unchanged(setting: str, given: int | None, saved: int) -> int:
    if given not in (None, saved):
        raise TrainerError(f"the checkpoint's {setting} is {saved}, and cannot change to {given}")
    return saved


def _check_learning_rate(rate: float) -> None:
    if not (isinstance(rate, SupportsFloat) and 0 <= rate < math.inf):
        raise TrainerError(f"the learning rate must be a number of 0 or more, not {rate!r}")


def _program_for(
    model: Mlp | str | os.PathLike[str], data: Dataset, batch: int | None, device: Device
) -> Program:
    if isinstance(model, Mlp):
        batch = DEFAULT_BATCH_SIZE if batch is None else batch
        _check_batch_size(batch, data)
        return mlp_program(model, data.features, data.classes, batch, device, len(data.train_labels) // batch)
    program = read_program(Path(model))
    if batch not in (None, program.batch):
        raise TrainerError(f"{model} takes batches of {program.batch}, not {batch}")
    if program.features != data.features:
        raise TrainerError(
            f"{model} takes images of {program.features} values, and the data's have {data.features}"
        )
    if program.classes < data.classes:
        raise TrainerError(f"{model} has {program.classes} classes, and the data has {data.classes}")
    _check_batch_size(program.batch, data)
    return program


def _check_user_program(program: Program, module: Path, data: Dataset, device: Device) -> None:
    """NumPy can run only the built-in model, so the device is checked with a small one of those."""
    small = mlp_program(Mlp((32,)), program.features, program.classes, program.batch, device)
    check_against_numpy(small, compile_program(small, device), data, device)
    if device.kind != "cpu":
        check_against_cpu(program, module, data, device)


def _check_batch_size(batch: int, data: Dataset) -> None:
    if not (isinstance(batch, SupportsIndex) and 1 <= batch <= len(data.train_labels)):
        raise TrainerError(
            f"the batch size must be from 1 to the training set's {len(data.train_labels)} examples"
        )
