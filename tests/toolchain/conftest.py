import sys
from functools import partial

import pytest
from click.testing import CliRunner

from hipify_py.cli import main
from tests.translating import write_tree

# Knows the targets in `known`, logs each compilation, and prints FILE.errors if there is one.
FAKE_HIPCC = """#!/bin/sh
for last; do :; done
case "$*" in
--version) echo "HIP version: {version}.1-0" ;;
*'-###'*) case " {known} " in *" ${{1#*=}} "*) ;;
    *) echo "clang: error: invalid target ID" >&2; exit 1 ;; esac ;;
*) printf '%s\\n' "$*" >> "$0.log"; if [ -e "$last.errors" ]; then cat "$last.errors" >&2; exit 1; fi ;;
esac
"""


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    for name in ("GPU_TARGETS", "AMDGPU_TARGETS", "PYTORCH_ROCM_ARCH", "IREE_CHIP"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def fake_rocm(tmp_path, monkeypatch):
    def install(version="6.4", known="gfx1100 gfx942 gfx90a gfx90a:xnack-", gpus=""):
        folder = tmp_path / "rocm/bin"
        folder.mkdir(parents=True)
        scripts = {
            "hipcc": FAKE_HIPCC.format(version=version, known=known),
            "rocm_agent_enumerator": f"#!/bin/sh\nprintf '%s\\n' gfx000 {gpus}\n",
        }
        for name, text in scripts.items():
            (folder / name).write_text(text)
            (folder / name).chmod(0o755)
        monkeypatch.setenv("ROCM_PATH", str(folder.parent))
        return folder.parent

    return install


@pytest.fixture
def cli():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def write(tmp_path):
    return partial(write_tree, tmp_path)


@pytest.fixture
def installed_on_path(monkeypatch):
    """Puts hipify-py, cmake and ninja on PATH, as an activated environment does."""
    monkeypatch.setenv("PATH", sys.executable.rpartition("/")[0], prepend=":")
