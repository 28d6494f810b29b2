"""Each finding's example draws it, and the fixed example draws nothing."""

import json
import os
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from hipify_py.cli import main
from hipify_py.core.codes import all_codes
from hipify_py.core.examples import FOLDER, example_of

# An input that drew this one would be a bug to fix.
INTERNAL_ERROR = "HP009"
UNREADABLE = "HP001"
WITHOUT_ROOTS_RIGHT_TO_READ = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]


def examples():
    for path in sorted(FOLDER.iterdir()):
        needs_hipcc = "verify" in example_of(path.stem).command
        yield pytest.param(path.stem, marks=[pytest.mark.hipcc] if needs_hipcc else [])


def write(files):
    for name, text in files.items():
        if name == "hipify-py.toml":
            folders = {"source": "src", "output": "hip"}
            given = tomllib.loads(text)
            text = "".join(f'{key} = "{folders[key]}"\n' for key in folders if key not in given) + text
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


def run(command, code):
    """The findings that a command reports."""
    if not command.startswith("hipify-py "):
        subprocess.run(command, shell=True, check=True)
        return []
    arguments = [*shlex.split(command)[1:], "--output-format", "json"]
    if code == UNREADABLE and os.geteuid() == 0:
        program = [*WITHOUT_ROOTS_RIGHT_TO_READ, sys.executable, "-m", "hipify_py"]
        result = subprocess.run([*program, *arguments], capture_output=True, text=True)
    else:
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.stdout, result.stderr
    return json.loads(result.stdout)["findings"]


def marked_lines(files, code):
    return {
        (name, number)
        for name, text in files.items()
        for number, line in enumerate(text.splitlines(), 1)
        if line.endswith((f"// {code}", f"# {code}"))
    }


def test_every_code_has_an_example():
    assert {path.stem for path in FOLDER.iterdir()} == set(all_codes()) - {INTERNAL_ERROR}


@pytest.mark.parametrize("code", list(examples()))
def test_the_example_draws_the_finding_and_the_fix_removes_it(code, tmp_path, monkeypatch):
    example = example_of(code)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "project/src").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    write({"hipify-py.toml": "", "src/README": "", **example.problem.files})
    for command in example.problem.commands[:-1]:
        run(command, code)

    findings = run(example.command, code)
    places = {(finding["path"], finding["line"]) for finding in findings if finding["code"] == code}
    assert places, findings
    if marked := marked_lines(example.problem.files, code):
        assert places == marked

    write(example.fix.files)
    for command in example.fix.commands:
        run(command, code)
    assert run(example.command, code) == []
