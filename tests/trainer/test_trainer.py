import numpy as np
import pytest

from iree_trainer import Dataset, Mlp, TrainerError
from iree_trainer.engine import Engine
from tests.trainer.samples import BATCH, SOFTMAX, STEPS_PER_EPOCH, TRAIN, blobs


def assert_same_parameters(one, other):
    for left, right in zip(one.parameters(), other.parameters(), strict=True):
        np.testing.assert_array_equal(left, right)


@pytest.mark.parametrize("model", [None, SOFTMAX], ids=["built-in", "users"])
def test_learns(open_trainer, model):
    trainer = open_trainer(model)
    assert trainer.evaluate() < 0.3
    epochs = [progress for progress in trainer.fit(8) if progress.test_accuracy is not None]
    assert [(end.epoch, end.step) for end in epochs] == [(n, n * STEPS_PER_EPOCH) for n in range(1, 9)]
    assert epochs[-1].loss < epochs[0].loss / 2
    assert epochs[-1].test_accuracy == trainer.evaluate() > 0.85


def test_accuracy_is_numpys(open_trainer, data):
    trainer = open_trainer()
    trainer.train(10)
    mean, scale = data.normalisation
    first, first_bias, last, last_bias = trainer.parameters()
    hidden = np.maximum((data.test_images.reshape(-1, 64) - mean) * scale @ first + first_bias, 0)
    assert trainer.evaluate() == ((hidden @ last + last_bias).argmax(axis=1) == data.test_labels).mean()


def test_each_epoch_is_a_new_shuffle_of_the_training_set(open_trainer, monkeypatch):
    trainer, seen, train = open_trainer(), [], Engine.train
    monkeypatch.setattr(Engine, "train", lambda *call: seen.append(call[1].ravel()) or train(*call))
    trainer.train(2 * STEPS_PER_EPOCH)
    assert [len(set(epoch) & set(range(TRAIN))) for epoch in seen] == [STEPS_PER_EPOCH * BATCH] * 2
    assert list(seen[0]) != list(seen[1])


def test_the_seed_decides_the_run(open_trainer):
    first, again, other = (list(open_trainer(seed=seed).train(3)) for seed in (5, 5, 6))
    assert first == again != other


def test_a_users_initialiser_gets_the_seed(open_trainer):
    np.testing.assert_allclose(open_trainer(SOFTMAX, seed=3).parameters()[0], 0.003, rtol=1e-6)


def test_a_resumed_run_is_the_uninterrupted_one(open_trainer, tmp_path):
    settings = {"seed": 4, "learning_rate": 0.02}
    with open_trainer(checkpoint=tmp_path / "c", **settings) as first:
        losses = [*first.train(13)]
        first.save()
    resumed, whole = (
        open_trainer(checkpoint=tmp_path / "c", resume=True, batch_size=None),
        open_trainer(**settings),
    )
    assert [*losses, *resumed.train(12)] == [*whole.train(25)]
    assert resumed.step == 25
    assert_same_parameters(resumed, whole)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"resume": False}, "exists; resume from it"),
        ({"seed": 1}, "seed is 0, and cannot change to 1"),
        ({"batch_size": 16}, "batch size is 32"),
        ({"model": SOFTMAX}, "of another model"),
        ({"data": Dataset(*blobs(seed=1))}, "trained on other data"),
    ],
)
def test_a_checkpoint_is_not_misused(open_trainer, tmp_path, settings, message):
    with open_trainer(checkpoint=(path := tmp_path / "c")) as trainer:
        trainer.save()
    saved = path.read_bytes()
    with pytest.raises(TrainerError, match=message):
        open_trainer(**{"checkpoint": path, "resume": True} | settings)
    assert path.read_bytes() == saved
    assert open_trainer(checkpoint=path, resume=True).step == 0


def relabelled(label):
    images, labels, *test = blobs()
    return Dataset(images, np.full_like(labels, label), *test)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"batch_size": 0}, "batch size must be from 1"),
        ({"batch_size": TRAIN + 1}, "the training set's 330 examples"),
        ({"learning_rate": -1}, "learning rate"),
        ({"learning_rate": float("nan")}, "learning rate"),
        ({"learning_rate": "0.1"}, "learning rate"),
        ({"batch_size": 32.0}, "batch size must be"),
        ({"seed": -1}, "seed must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"data": "some/folder"}, "must be a Dataset, not a str"),
        ({"resume": True}, "needs a checkpoint file"),
        ({"model": SOFTMAX, "batch_size": 64}, "takes batches of 32, not 64"),
        ({"model": SOFTMAX, "data": relabelled(10)}, "has 10 classes, and the data has 11"),
        ({"model": SOFTMAX, "data": Dataset(*(a[:, 1:] if a.ndim > 1 else a for a in blobs()))}, "have 56"),
    ],
)
def test_refuses_bad_settings(open_trainer, settings, message):
    with pytest.raises(TrainerError, match=message):
        open_trainer(**settings)


def test_refuses_a_learning_rate_that_the_model_ignores(open_trainer, tmp_path):
    fixed_rate = "  %rate = stablehlo.constant dense<0.1> : tensor<f32>\n  %zero ="
    text = SOFTMAX.read_text().replace("%rate: ", "%unused: ").replace("  %zero =", fixed_rate, 1)
    (path := tmp_path / "model.mlir").write_text(text)
    with pytest.raises(TrainerError, match="does not use its rate argument"):
        open_trainer(path, learning_rate=0.5)


@pytest.mark.parametrize("hidden", [(8, 0), (8.5,), 64, "64"])
def test_refuses_bad_widths(hidden):
    with pytest.raises(TrainerError, match="hidden"):
        Mlp(hidden)
