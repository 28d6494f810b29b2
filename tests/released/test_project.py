"""A project that the first release translated still opens.

project.tar.xz holds its settings, sources and overrides, and the HIP tree as commit 2e7b164 wrote it. One
source has changed since its override was written. Two have CRLF line ends.
"""

import json
import shutil
from pathlib import Path

import pytest

from hipify_py import check_tree, load_settings, translate_tree
from tests.emulating import ARCHITECTURES, compile_program, output_of
from tests.translating import read_tree

MANIFEST = Path("hip/hipify-manifest.json")
OUTDATED = [("src/sum.cu", "HP806")]


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).with_name("project.tar.xz"), tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def run(action, **options):
    return [(one.path, one.code) for one in action("src", "hip", load_settings(), **options).findings]


def mirrored():
    return {row["output"] for row in json.loads(MANIFEST.read_bytes())["files"] if row["source"]}


def test_it_opens_with_no_force_and_loses_nothing():
    Path("hip/mine.o").write_text("built here")
    before, outputs = read_tree(Path()), mirrored()
    assert json.loads(before[str(MANIFEST)])["version"] == 1
    assert {code for _, code in run(check_tree)} <= {"HP801", "HP802", "HP803", "HP806"}
    assert run(translate_tree) == run(check_tree) == OUTDATED
    after = read_tree(Path())
    theirs = {name: data for name, data in before.items() if not name.startswith("hip/") or "mine" in name}
    assert after.items() >= theirs.items()
    assert mirrored() == outputs
    assert after["hip/sub/windows.h"].endswith(b"onAmd = true;\r\n")
    assert after["hip/sum.hip"] == before["overrides/sum.hip"]
    assert b"CAPABILITY 86" in after["hip/hipify-shims/hipify/config.h"]
    assert json.loads(after[str(MANIFEST)])["version"] == 2
    assert b"stamp" not in after[str(MANIFEST)]


def test_the_outdated_override_is_remembered_until_it_is_acknowledged():
    run(translate_tree)
    shutil.rmtree("hip")
    assert run(translate_tree) == OUTDATED
    assert run(translate_tree, acknowledge=["sum.cu"]) == run(check_tree) == []


def test_force_after_a_merge_conflict_remembers_it_too():
    MANIFEST.write_bytes(b"<<<<<<< HEAD\n" + MANIFEST.read_bytes())
    assert run(translate_tree, force=True) == OUTDATED


def test_a_hand_edit_is_still_protected():
    Path("hip/main.hip").write_text("edited")
    assert run(translate_tree) == [*OUTDATED, ("hip/main.hip", "HP804")]


@pytest.mark.hipcc
def test_the_override_runs_with_todays_shims():
    run(translate_tree)
    flags = ["hip/sum.hip", "-O1", "-Ihip/hipify-shims"]
    program = compile_program("hip/main.hip", "./app", *flags, architectures=ARCHITECTURES[-1:])
    assert output_of(ARCHITECTURES[-1], program) == "528\n"
