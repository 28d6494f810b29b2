"""What release 2e7b164 wrote still opens, and today's trainer writes the same.

That release made the files in released/ from samples.blobs(), with `--device cpu --hidden 32 --json` and:
- for first_run.jsonl and checkpoint.npz, `--batch-size 32 --lr 0.02 --seed 7 --epochs 2`;
- for resumed_run.jsonl, `--resume --epochs 4` on a copy of that checkpoint.
"""

import json
import shutil
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from iree_trainer import GpuReading
from tests.trainer.test_cli import events, invoke

RELEASE = Path(__file__).with_name("released")


@pytest.fixture
def checkpoint(tmp_path):
    return shutil.copy(RELEASE / "checkpoint.npz", tmp_path)


def contents(path):
    with np.load(path) as archive:
        return json.loads(str(archive["header"])), [archive[name] for name in archive if name != "header"]


def test_its_checkpoint_opens_whole_and_is_saved_unchanged(open_trainer, checkpoint):
    header, parameters = contents(checkpoint)
    trainer = open_trainer(checkpoint=checkpoint, resume=True, batch_size=None)
    assert (trainer.step, trainer.learning_rate, trainer.steps_per_epoch) == (20, 0.02, 10)
    Path(checkpoint).unlink()
    trainer.save()
    header_now, parameters_now = contents(checkpoint)
    assert header_now == header
    for now, then in zip(parameters_now, parameters, strict=True):
        np.testing.assert_array_equal(now, then, strict=True)


def repeatable(lines):
    """Progress is reported after the first step and then by the clock, and speed varies too."""
    kept = [lines[0], *(line for line in lines if line["event"] != "progress")]
    return [line | {"steps_per_second": line["steps_per_second"] > 0} for line in kept]


@pytest.mark.parametrize("run", ["first_run", "resumed_run"])
def test_its_json_lines_are_todays(installed, data_folder, checkpoint, run):
    options = {
        "first_run": ["--batch-size=32", "--lr=0.02", "--seed=7", "--epochs=2"],
        "resumed_run": [f"--checkpoint={checkpoint}", "--resume", "--epochs=4"],
    }
    result = invoke("--device=cpu", f"--data={data_folder}", "--hidden=32", "--json", *options[run])
    released = repeatable(events((RELEASE / f"{run}.jsonl").read_text()))
    for line in released[:-1]:
        line["loss"] = pytest.approx(line["loss"], rel=1e-5)
    assert repeatable(events(result.stdout)) == released


def test_the_gpu_fields_are_still_there():
    """The recorded runs had no GPU."""
    released = "name utilization_percent memory_used_mib temperature_celsius power_watts clock_mhz"
    assert [field.name for field in fields(GpuReading)] == released.split()
