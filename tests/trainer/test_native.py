"""The C loop. test_builds.py repeats these under sanitizers, and on IREE's C API."""

import os
from contextlib import closing

import numpy as np
import pytest

from iree_trainer.mlp import reference_step
from tests.trainer.samples import BATCH, TRAIN

RATE = 0.1


@pytest.fixture
def open_loop(softmax, data):
    from iree_trainer import _native

    program, module = softmax
    mean, scale = data.normalisation
    settings = {
        "gpu": -1,
        "module_path": os.fsencode(module),
        "images": data.train_images,
        "labels": data.train_labels,
        "features": 64,
        "classes": 10,
        "batch": BATCH,
        "steps_per_call": 3,
        "replays": False,
        "mean": mean,
        "scale": scale,
        "shapes": program.parameters,
    }
    return lambda **changes: _native.Loop(**settings | changes)


@pytest.fixture
def loop(open_loop):
    with closing(open_loop()) as loop:
        yield loop


def weights_of(loop):
    loop.read_parameter(0, weights := np.full((64, 10), np.nan, np.float32))
    return weights


def inputs(data, examples):
    mean, scale = data.normalisation
    return (data.train_images[examples].reshape(-1, 64) - mean) * scale


def examples(*shape):
    return np.random.default_rng(0).integers(TRAIN, size=shape, dtype=np.int32)


# The ring holds 30 steps. These end in either set of parameters, through calls of one step and of three.
@pytest.mark.parametrize("steps", [0, 1, 2, 3, 4, 6, 30, 71])
def test_every_loss_and_the_result_match_numpy(loop, data, steps):
    batches, losses = examples(steps, BATCH), np.full(steps, np.nan, np.float32)
    loop.train(batches, RATE, losses)
    expected = np.zeros((64, 10))
    expected_losses = [
        reference_step([expected, np.zeros(10)], inputs(data, batch), data.train_labels[batch], RATE)
        for batch in batches
    ]
    np.testing.assert_allclose(losses, expected_losses, rtol=1e-4)
    np.testing.assert_allclose(weights_of(loop), expected, atol=1e-5)
    assert loop.steps() == steps


@pytest.mark.parametrize("rows", [0, 1, BATCH, 2 * BATCH + 5])
def test_counts_only_the_rows_asked_for(loop, data, rows):
    chosen = examples(rows + -rows % BATCH)
    loop.train(examples(BATCH), RATE, np.empty(1, np.float32))
    guesses = (inputs(data, chosen) @ weights_of(loop)).argmax(axis=1)
    assert loop.count_correct(chosen, rows) == (guesses == data.train_labels[chosen])[:rows].sum()


def test_measuring_a_loss_changes_nothing(loop, data):
    loop.train(examples(BATCH), RATE, np.empty(1, np.float32))
    before, batch = weights_of(loop), np.arange(BATCH, dtype=np.int32)
    parameters = [before.astype(np.float64), np.zeros(10)]
    expected = reference_step(parameters, inputs(data, batch), data.train_labels[batch], RATE)
    assert (loop.measure_loss(batch), loop.steps()) == (pytest.approx(expected, rel=1e-5), 1)
    np.testing.assert_array_equal(weights_of(loop), before)


def test_sets_parameters(loop):
    loop.initialize(7)
    np.testing.assert_allclose(weights_of(loop), 0.007, rtol=1e-6)
    loop.write_parameter(0, values := np.arange(640, dtype=np.float32).reshape(64, 10))
    np.testing.assert_array_equal(weights_of(loop), values)


ONE_LOSS = np.empty(1, np.float32)
BAD_CALLS = {
    "past-the-data": ("train", [np.full(BATCH, TRAIN, np.int32), RATE, ONE_LOSS], "no example 330"),
    "before-the-data": ("train", [np.full(BATCH, -1, np.int32), RATE, ONE_LOSS], "no example -1"),
    "part-of-a-batch": ("train", [examples(BATCH - 1), RATE, ONE_LOSS], "are not 1 batches"),
    "no-room-for-losses": ("train", [examples(2, BATCH), RATE, ONE_LOSS], "are not 1 batches"),
    "misaligned": ("train", [np.zeros(4 * BATCH + 1, np.uint8)[1:], RATE, ONE_LOSS], "32-bit items"),
    "loss-of-two-batches": ("measure_loss", [examples(2, BATCH)], "are not 1 batches"),
    "too-many-rows": ("count_correct", [examples(BATCH), BATCH + 1], "are not 2 batches"),
    "negative-rows": ("count_correct", [examples(BATCH), -1], "cannot count"),
    "no-such-parameter": ("read_parameter", [1, np.empty(640, np.float32)], "no parameter 1"),
    "negative-parameter": ("write_parameter", [-1, np.empty(640, np.float32)], "no parameter"),
    "short-buffer": ("read_parameter", [0, np.empty(639, np.float32)], "of 2556 bytes"),
}


@pytest.mark.parametrize(("method", "arguments", "message"), BAD_CALLS.values(), ids=BAD_CALLS)
def test_refuses_a_bad_call(loop, method, arguments, message):
    with pytest.raises(RuntimeError, match=message):
        getattr(loop, method)(*arguments)
    assert loop.steps() == 0


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"module_path": b"absent.vmfb"}, "absent.vmfb"),
        ({"module_path": os.fsencode(__file__)}, "FlatBuffer"),
        ({"features": 63}, "do not match"),
        ({"batch": 0}, "must not be empty"),
        ({"batch": 2**30}, "too large"),
        ({"steps_per_call": 65}, "1 to 64 steps"),
        ({"steps_per_call": 2}, "loop_train_2|not found"),
        ({"shapes": ()}, "must not be empty"),
        ({"shapes": ((1,) * 9,)}, "at most 8"),
        ({"shapes": ((2**20, 2**20),)}, "elements"),
        ({"shapes": (("x",),)}, "elements"),
        ({"gpu": 9999}, "."),
    ],
)
def test_refuses_to_open(open_loop, changes, message):
    with pytest.raises(RuntimeError, match=message):
        open_loop(**changes)


def test_iree_refuses_buffers_that_the_module_does_not_expect(open_loop):
    with pytest.raises(RuntimeError, match="shape"):
        open_loop(shapes=((10, 64),)).train(examples(BATCH), RATE, ONE_LOSS)


def test_a_closed_loop_says_so(loop):
    loop.close()
    with pytest.raises(RuntimeError, match="closed"):
        loop.train(examples(BATCH), RATE, ONE_LOSS)
