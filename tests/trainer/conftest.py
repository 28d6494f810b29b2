import os
import sys
from pathlib import Path

import pytest

from tests.trainer import builds, samples

sys.path.insert(0, str(builds.ROOT / "src"))


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One folder for all the workers of a run."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if base.name.startswith("popen-gw") else base) / "trainer"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def _environment(shared_folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.environ.get(builds.CACHE, str(shared_folder / "cache")))
    monkeypatch.delenv("IREE_BACKEND", raising=False)
    monkeypatch.delenv("IREE_CHIP", raising=False)


@pytest.fixture(scope="session")
def installed(shared_folder):
    """A built trainer. Its extension also becomes importable from the package in src/."""
    import iree_trainer

    folder = Path(os.environ.get(builds.INSTALLED) or builds.build_for_cpu(shared_folder / "cpu"))
    iree_trainer.__path__.append(str(folder / "iree_trainer"))
    return folder


@pytest.fixture(scope="session")
def data():
    from iree_trainer import Dataset

    return Dataset(*samples.blobs())


@pytest.fixture
def data_folder(tmp_path):
    return samples.write_idx_set(tmp_path / "data", samples.blobs())


@pytest.fixture
def open_trainer(installed, data):
    """Makes trainers that share one compiled module."""
    from iree_trainer import Mlp, Trainer

    trainers = []

    def open_trainer(model=None, data=data, **settings):
        if model is None:
            model, settings = Mlp(samples.HIDDEN), {"batch_size": samples.BATCH} | settings
        trainers.append(Trainer(data, model, device="cpu", **settings))
        return trainers[-1]

    yield open_trainer
    for trainer in trainers:
        trainer.close()


@pytest.fixture
def softmax(installed):
    """A user's model with three steps a call, and its compiled module."""
    from dataclasses import replace

    from iree_trainer.compiler import compile_program
    from iree_trainer.devices import Device
    from iree_trainer.user_model import read_program

    program = replace(read_program(samples.SOFTMAX), steps_per_call=3)
    return program, compile_program(program, Device("cpu", "host"))
