"""Recording a call once and replaying it. IREE's CPU driver can replay too, so these need no GPU."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from iree_trainer import Mlp, replay
from iree_trainer.compiler import compile_program
from iree_trainer.device_check import compare_with_numpy
from iree_trainer.devices import Device
from iree_trainer.engine import Engine
from iree_trainer.mlp import mlp_program
from tests.trainer.samples import BATCH

pytestmark = pytest.mark.filterwarnings("error")  # or the compiler could fall back to not replaying

CPU = Device("cpu", "host")
# With no hidden layer, prediction needs no scratch memory at all.
PROGRAM = replace(mlp_program(Mlp(()), 64, 10, BATCH, CPU), replays=True, steps_per_call=2)


def test_replayed_calls_see_new_batches_rates_and_parameters(installed, data):
    mean, scale = data.normalisation
    with closing(Engine(PROGRAM, compile_program(PROGRAM, CPU), data, CPU)) as engine:
        for seed, steps, rate in [(0, 7, 0.05), (1, 1, 0.2), (2, 5, 0.1)]:
            engine.initialize(seed)
            error = compare_with_numpy(engine, PROGRAM, data, steps, rate)
            assert max(error.loss, error.update) < 1e-4
            weights, bias = engine.read_parameters()
            logits = (data.test_images.reshape(-1, 64) - mean) * scale @ weights + bias
            assert engine.test_accuracy() == (logits.argmax(axis=1) == data.test_labels).mean()


def test_a_later_call_is_a_replay(installed, data):
    """A loop that binds a function to two sets of buffers finds that the second call used the first's."""
    two_sets = replace(PROGRAM, replays=False)
    with closing(Engine(two_sets, compile_program(PROGRAM, CPU), data, CPU)) as engine:
        losses = engine.train(np.arange(4 * BATCH), rate=0.05)
    assert list(losses > 0) == [True, True, False, False]


@pytest.mark.parametrize(
    "body",
    [
        "",
        "%memory = hal.device.queue.alloca<%device>\n"
        "%cmd = hal.command_buffer.create device(%device) mode(OneShot)\nhal.command_buffer.finalize<%cmd>",
    ],
    ids=["no-commands", "memory-of-one-call"],
)
def test_leaves_alone_what_it_cannot_replay(body):
    assert replay.record_once(f"module {{\n{body}\n}}") is None
