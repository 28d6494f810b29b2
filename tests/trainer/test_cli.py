import errno
import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from iree_trainer.cli import main
from tests.trainer.builds import ROOT
from tests.trainer.samples import BATCH, HIDDEN, IDX_NAMES, SOFTMAX, STEPS_PER_EPOCH


@pytest.fixture
def arguments(installed, data_folder):
    return ["--device=cpu", f"--data={data_folder}", f"--batch-size={BATCH}", f"--hidden={HIDDEN[0]}"]


def invoke(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def events(text):
    return [json.loads(line) for line in text.splitlines()]


def test_text(arguments):
    result = invoke(*arguments, "--epochs=2")
    assert (result.exit_code, result.stderr) == (0, "")
    assert [line[:9] for line in result.stdout.splitlines()] == ["epoch 1/2", "epoch 2/2", "Finished "]


def test_json(arguments):
    *earlier, last = events(invoke(*arguments, "--epochs=8", "--lr=0.1", "--seed=2", "--json").stdout)
    assert [event["epoch"] for event in earlier if event["event"] == "epoch"] == list(range(1, 9))
    assert last.pop("test_accuracy") > 0.85
    assert last.pop("steps_per_second") > 0
    assert last == {
        "format": 1,
        "event": "summary",
        "device": "cpu",
        "step": 80,
        "interrupted": False,
        "gpu": None,
    }


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["--device=cuda:9999"], "cuda"),
        (["--lr=1e30"], "diverged"),
        (["--resume", "--checkpoint=absent"], "no checkpoint"),
    ],
)
def test_a_fault_is_one_line(arguments, extra, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = invoke(*arguments, *extra)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_a_truncated_file_is_one_line(arguments, data_folder):
    os.truncate(data_folder / IDX_NAMES[0], 116)
    expected = f"error: {data_folder / IDX_NAMES[0]} is truncated: it has 100 of 21,120 bytes of data\n"
    assert invoke(*arguments).stderr == expected


@pytest.mark.parametrize("extra", [f"--model={SOFTMAX}", "--hidden=a", "--epochs=-1"], ids=lambda x: x[:8])
def test_bad_usage(arguments, extra):
    result = invoke(*arguments, extra)
    assert (result.exit_code, result.stderr[:6]) == (2, "Usage:")


def test_refuses_a_learning_rate_with_nothing_to_train(arguments):
    result = invoke(*arguments, "--epochs=0", "--lr=0.1")
    assert (result.exit_code, "--lr has no effect" in result.stderr) == (2, True)


def test_no_epochs_save_the_untrained_model(arguments, tmp_path):
    saving = [*arguments, "--json", f"--checkpoint={tmp_path / 'c'}", "--epochs=0"]
    assert events(invoke(*saving).stdout) == events(invoke(*saving, "--resume").stdout)


def test_says_when_a_resumed_run_has_nothing_left(arguments, tmp_path):
    saving = [*arguments, f"--checkpoint={tmp_path / 'c'}"]
    invoke(*saving, "--epochs=2")
    result = invoke(*saving, "--resume", "--epochs=1")
    assert result.exit_code == 0
    assert result.stderr.startswith("warning: nothing is left to train: the checkpoint has done 2 epochs")


def test_output_that_cannot_be_written_is_one_line(arguments, monkeypatch):
    def full(*line, **options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("builtins.print", full)
    result = invoke(*arguments)
    assert (result.exit_code, result.stderr) == (2, "error: [Errno 28] No space left on device\n")


def start(folder, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "iree_trainer", *arguments],
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda stop: stop.name)
def test_a_stopped_run_resumes_to_the_same_result(installed, arguments, tmp_path, stop):
    saving = [*arguments, "--json", f"--checkpoint={tmp_path / 'c'}"]
    with start(installed, *saving, "--epochs=100000") as process:
        try:
            next(line for line in process.stdout if json.loads(line)["event"] == "epoch")
            assert "another run is using" in invoke(*saving, "--resume").stderr
        finally:
            process.send_signal(stop)
        output, errors = process.stdout.read(), process.stderr.read()
    saved = events(invoke(*saving, "--resume", "--epochs=0").stdout)[-1]["step"]
    if stop != signal.SIGKILL:
        summary = events(output)[-1]
        assert (process.returncode, errors) == (128 + stop, "")
        assert (summary["interrupted"], summary["step"]) == (True, saved)

    epochs = f"--epochs={saved // STEPS_PER_EPOCH + 2}"
    resumed = events(invoke(*saving, "--resume", epochs).stdout)[-2]
    whole = events(invoke(*arguments, "--json", epochs).stdout)[-2]
    assert (resumed["step"], resumed["loss"]) == (whole["step"], pytest.approx(whole["loss"], rel=1e-12))


def test_the_unbuilt_source_says_how_to_build_it(data_folder):
    _, errors = start(ROOT / "src", f"--data={data_folder}").communicate()
    assert errors.startswith("error: this copy of iree_trainer is not built; run build-hip.py")
