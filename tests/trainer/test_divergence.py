"""A diverged model never replaces a checkpoint, and a sound one always does."""

from contextlib import contextmanager

import numpy as np
import pytest

from iree_trainer import Dataset, TrainerError
from tests.trainer.samples import SOFTMAX, STEPS_PER_EPOCH, blobs


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.npz"


@contextmanager
def refused(path, symptom=""):
    saved = path.read_bytes()
    with pytest.raises(TrainerError, match=f"diverged by step .* was not saved to {path}: .*{symptom}"):
        yield
    assert path.read_bytes() == saved


@pytest.mark.parametrize("rate", [30, 1e4, 1e30])
@pytest.mark.parametrize("steps", [1, 5 * STEPS_PER_EPOCH])
def test_a_rate_far_too_high(open_trainer, path, rate, steps):
    """After one step, no loss has shown it yet. After many, the loss may be ordinary again."""
    with open_trainer(checkpoint=path) as first:
        list(first.fit(3))
    trainer = open_trainer(checkpoint=path, resume=True, learning_rate=rate)
    with refused(path):
        trainer.train(steps)
        trainer.save()


def test_fit_stops_at_the_epoch_that_diverged(open_trainer, path):
    """The labels are noise, so that accuracy says nothing."""
    images, labels, *test = blobs()
    trainer = open_trainer(data=Dataset(images, np.sort(labels), *test), checkpoint=path)
    list(trainer.fit(1))
    trainer.learning_rate = 30
    with refused(path, "its loss rose from"):
        list(trainer.fit(4))
    assert trainer.step == 2 * STEPS_PER_EPOCH


def test_a_dead_network_with_an_ordinary_loss(open_trainer, path):
    trainer = open_trainer(checkpoint=path)
    list(trainer.fit(8))
    trainer._engine.write_parameters([np.zeros_like(values) for values in trainer.parameters()])
    with refused(path, "its test accuracy fell from"):
        trainer.save()


def test_a_users_model(open_trainer, path):
    trainer = open_trainer(SOFTMAX, checkpoint=path)
    list(trainer.fit(1))
    trainer.learning_rate = 1e4
    with refused(path):
        trainer.train(1)
        trainer.save()


@pytest.mark.parametrize("rate", [0, 0.05, 0.5])
def test_ordinary_training_is_saved_after_every_step(open_trainer, path, rate):
    with open_trainer(checkpoint=path, learning_rate=rate) as trainer:
        for _ in range(2 * STEPS_PER_EPOCH):
            trainer.train(1)
            trainer.save()
    assert open_trainer(checkpoint=path, resume=True).step == 2 * STEPS_PER_EPOCH
