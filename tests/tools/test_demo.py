"""The demo's first half. tests/trainer covers what the second half runs."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from hipify_py.toolchain.targets import resolve_targets
from tools import demo_steps


@pytest.fixture
def example(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    source = Path(__file__).parents[2] / demo_steps.EXAMPLE
    return shutil.copytree(source, tmp_path / "sum", ignore=shutil.ignore_patterns("build", "hip"))


def test_it_shows_the_translation_with_no_hipcc(example, capfd):
    demo_steps.show_example(example, resolve_targets(["cpu"], None)[0])
    printed = capfd.readouterr().out
    assert "-    cudaMemset(total, 0, sizeof(int));" in printed
    assert "+    hipMemset(total, 0, sizeof(int));" in printed
    assert "[HP502]" in printed
    assert "needs a hipcc" in printed


@pytest.mark.hipcc
def test_it_runs_the_translation(example, capfd):
    demo_steps.show_example(example, demo_steps.choose_target())
    assert "1 + 2 + ... + 1024 = 524800" in capfd.readouterr().out
