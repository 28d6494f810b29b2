"""Tells a model that has diverged from one that is worth saving.

A ruined model need not hold a NaN. Its loss may be huge and finite, or it may have settled again with every
ReLU dead, at an ordinary loss and the accuracy of a guess.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from iree_trainer.data import Dataset
from iree_trainer.engine import Engine

SAMPLE_EXAMPLES = 256


@dataclass(frozen=True)
class Quality:
    loss: float
    """On a fixed sample of the training set."""
    accuracy: float


class DivergenceGuard:
    """Compares the engine's model with the untrained one, and with those that have been saved."""

    def __init__(self, engine: Engine, data: Dataset, batch: int) -> None:
        """The engine must hold the untrained model."""
        self._engine = engine
        examples = batch * math.ceil(SAMPLE_EXAMPLES / batch)
        self._sample = np.linspace(0, len(data.train_labels) - 1, examples, dtype=np.int32).reshape(-1, batch)

        # A user's loss has any scale and sign, so the untrained model sets the limit.
        self._saved_loss = self._sample_loss()
        self._loss_limit = self._saved_loss + 2 * max(abs(self._saved_loss), 1)
        self._recent_sum, self._recent_steps = 0.0, 0

        tests = len(data.test_labels)
        self._best_accuracy = self._guessing = int(np.bincount(data.test_labels).max()) / tests
        # A smaller lead over guessing could be luck. 2 / sqrt(tests) is at least four standard errors.
        self._real_lead = max(0.1, 2 / math.sqrt(tests))

    def measure(self, accuracy: float) -> Quality:
        """Takes the loss afresh: a step's own loss comes before its update, which may ruin the model."""
        return Quality(self._sample_loss(), accuracy)

    def note_steps(self, losses: NDArray[np.float32]) -> None:
        self._recent_sum += float(losses.sum(dtype=np.float64))
        self._recent_steps += len(losses)

    def note_saved(self, quality: Quality) -> None:
        self._saved_loss = quality.loss
        self._best_accuracy = max(self._best_accuracy, quality.accuracy)
        self._recent_sum, self._recent_steps = 0.0, 0

    def symptom(self, quality: Quality) -> str | None:
        """What shows that the model has diverged, if anything does."""
        if not math.isfinite(quality.loss):
            return f"its loss is {quality.loss}"
        recent_mean = self._recent_sum / self._recent_steps if self._recent_steps else -math.inf
        worst = max(quality.loss, recent_mean)
        if worst > self._loss_limit and quality.loss > self._saved_loss:
            return f"its loss rose from {self._saved_loss:.4g} to {worst:.4g}"
        lead = self._best_accuracy - self._guessing
        if lead >= self._real_lead and quality.accuracy - self._guessing < lead / 2:
            return f"its test accuracy fell from {self._best_accuracy:.4f} to {quality.accuracy:.4f}"
        return None

    def _sample_loss(self) -> float:
        return sum(self._engine.loss(batch) for batch in self._sample) / len(self._sample)
