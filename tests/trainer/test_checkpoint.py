import errno
import json
import os
import resource
import signal
import sys
from contextlib import closing

import numpy as np
import pytest

from iree_trainer import TrainerError
from iree_trainer.checkpoint import Checkpoint, CheckpointFile
from tests.trainer.builds import ROOT, run

HEADER = {"format": 1, "step": 7, "seed": 1, "batch_size": 32, "learning_rate": 0.5, "data_fingerprint": "ab"}


def checkpoint(step):
    parameters = [np.full((300, 100), step, np.float32), np.array(step, np.float32)]
    return Checkpoint(step, 1, 32, 0.5, "ab", parameters)


def save(path, step):
    with closing(CheckpointFile(path)) as file:
        file.save(checkpoint(step))


def saved_step(path):
    with closing(CheckpointFile(path)) as file:
        loaded = file.load()
    for actual, expected in zip(loaded.parameters, checkpoint(loaded.step).parameters, strict=True):
        np.testing.assert_array_equal(actual, expected, strict=True)
    return loaded.step


@pytest.fixture
def path(tmp_path):
    """A checkpoint of step 1, alone in its folder."""
    save(path := tmp_path / "run" / "model.npz", 1)
    return path


def test_format_1_is_plain_npz(path):
    save(path, 7)
    with np.load(path) as archive:
        assert sorted(archive.files) == ["arr_0", "arr_1", "header"]
        assert json.loads(str(archive["header"])) == HEADER
    assert os.listdir(path.parent) == [path.name]


def test_keeps_permissions_and_links(path, tmp_path):
    path.chmod(0o640)
    (link := tmp_path / "link").symlink_to(path)
    save(link, 2)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, saved_step(path)) == (True, 0o640, 2)


def kill_at_each_call(path):
    """Saves in child processes that die at later and later calls into C, until one survives."""
    steps_found = set()
    for fatal_call in range(1, 10_000, 3):
        if (child := os.fork()) == 0:
            calls = iter(range(fatal_call))

            def count(frame, event, argument, calls=calls):
                if event == "c_call" and next(calls, None) is None:
                    os.kill(os.getpid(), signal.SIGKILL)

            sys.setprofile(count)
            save(path, 2)
            os._exit(0)
        killed = os.waitpid(child, 0)[1] != 0
        if not killed:
            break
        steps_found.add(saved_step(path))
        save(path, 1)
        assert os.listdir(path.parent) == [path.name]
    assert not killed
    assert steps_found == {1, 2}


def test_a_kill_at_any_moment_leaves_the_old_or_the_new(path):
    # In a fresh process, since one in which IREE has threads must not fork.
    script = f"from {__name__} import *; kill_at_each_call(ROOT / {str(path)!r})"
    run(sys.executable, "-c", script, PYTHONPATH=ROOT / "src", OPENBLAS_NUM_THREADS=1)
    assert saved_step(path) == 2


@pytest.mark.parametrize("room", [0, 100, 60_000, 120_500])
def test_a_full_disk_keeps_the_old(path, room):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(TrainerError, match=r"cannot write the checkpoint .*earlier one is intact"):
            save(path, 2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (saved_step(path), os.listdir(path.parent)) == (1, [path.name])


def test_a_disk_found_full_on_flushing_keeps_the_old(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TrainerError, match="No space left"):
        save(path, 2)
    assert saved_step(path) == 1


def test_a_second_run_is_refused_until_the_first_ends(path, tmp_path):
    (link := tmp_path / "link").symlink_to(path)
    with closing(CheckpointFile(path)):
        for name in (path, link, path):
            with pytest.raises(TrainerError, match="another run is using"):
                save(name, 2)
    assert saved_step(path) == 1


@pytest.mark.parametrize(
    "spoil",
    [lambda good: b"", lambda good: good[:-30], lambda good: good[:999] + b"?" + good[1000:]],
    ids=["empty", "truncated", "one-byte-changed"],
)
def test_notices_damage(path, spoil):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(TrainerError, match="is damaged or is not a checkpoint"):
        saved_step(path)


@pytest.mark.parametrize(
    ("change", "parameter", "message"),
    [
        ({"format": 2}, np.float32(0), "has format 2, and this trainer reads format 1"),
        ({"step": -1}, np.float32(0), "no valid step"),
        ({"seed": "1"}, np.float32(0), "no valid seed"),
        ({}, np.float64(0), "not float32"),
        ({}, np.array([print], object), "is damaged"),
    ],
)
def test_refuses_foreign_contents(path, change, parameter, message):
    np.savez(path, parameter, header=json.dumps(HEADER | change))
    with pytest.raises(TrainerError, match=message):
        saved_step(path)


def test_refuses_a_path_that_cannot_be_a_file(path, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    for name, message in [(tmp_path, "not a regular"), (pipe, "not a regular"), (path / "x", "cannot write")]:
        with pytest.raises(TrainerError, match=message):
            CheckpointFile(name)
