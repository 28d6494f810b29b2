from contextlib import closing

import pytest

from iree_trainer import Mlp, TrainerError, device_check
from iree_trainer.compiler import compile_program
from iree_trainer.devices import Device
from iree_trainer.engine import Engine
from iree_trainer.mlp import mlp_program
from tests.trainer.samples import BATCH, HIDDEN

CPU = Device("cpu", "host")

# How a faulty device could take a step, given a sound way.
FAULTS = {
    "loss": lambda train, examples, rate: train(examples, rate) * 0.9,
    "update": lambda train, examples, rate: train(examples, rate / 2),
    "nan": lambda train, examples, rate: train(examples, rate) * float("nan"),
}


@pytest.fixture(params=FAULTS)
def faulty_device(request, monkeypatch):
    """The first engine to open computes wrong results."""
    engines = []

    def open_engine(*arguments):
        engines.append(engine := Engine(*arguments))
        if len(engines) == 1:
            train = engine.train
            engine.train = lambda examples, rate: FAULTS[request.param](train, examples, rate)
        return engine

    monkeypatch.setattr(device_check, "Engine", open_engine)


def test_twenty_steps_match_numpy(installed, data):
    program = mlp_program(Mlp(HIDDEN), data.features, data.classes, BATCH, CPU)
    with closing(Engine(program, compile_program(program, CPU), data, CPU)) as engine:
        engine.initialize(seed=0)
        error = device_check.compare_with_numpy(engine, program, data, steps=20, rate=0.05)
    assert 0 < error.loss < 1e-5
    assert 0 < error.update < 1e-4


@pytest.mark.usefixtures("faulty_device")
def test_a_faulty_device_does_not_train(open_trainer):
    with pytest.raises(TrainerError, match=r"wrong results on cpu .* against NumPy"):
        open_trainer()


@pytest.mark.usefixtures("faulty_device")
def test_a_users_model_that_differs_from_the_cpu_is_refused(softmax, data):
    with pytest.raises(TrainerError, match="against the CPU"):
        device_check.check_against_cpu(*softmax, data, CPU)


def test_a_users_model_that_the_cpu_cannot_compile_goes_unchecked(softmax, data, monkeypatch, recwarn):
    device_check.check_against_cpu(*softmax, data, CPU)
    assert not recwarn

    def fail(program, device):
        raise TrainerError("iree-compile failed")

    monkeypatch.setattr(device_check, "compile_program", fail)
    with pytest.warns(UserWarning, match="not checked, as iree-compile failed"):
        device_check.check_against_cpu(*softmax, data, CPU)
