import pytest
from click.testing import CliRunner

from hipify_py import load_settings
from hipify_py.cli import main
from tests.translating import write_tree

KERNEL = "__global__ void k() {}"
MAIN = "int main() { cudaFree(0); }"
PROJECTS = {
    "cmake": ({"CMakeLists.txt": "", "src/k.cu": KERNEL}, ".", "hip", "auto"),
    "makefile": ({"Makefile": "x:\n\tnvcc", "src/k.cu": KERNEL, "hip/x": ""}, ".", "hip-2", "auto"),
    "unrelated-makefile": ({"Makefile": "docs:", "a b/k.cu": KERNEL}, "a b", "a b-hip", "code-objects"),
    "program": ({"gpu/k.cu": KERNEL, "gpu/x/main.c": MAIN}, "gpu", "gpu-hip", "program"),
    "headers-beside": ({"src/k.cu": "k<<<1, 1>>>();", "include/k.h": ""}, ".", "hip", "shared-library"),
    "extension": ({"src/m.cu": "PyInit_fast(void)"}, "src", "src-hip", "extension"),
}


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path, {".git/HEAD": ""}))
    return tmp_path


@pytest.mark.parametrize(("files", "source", "output", "kind"), PROJECTS.values(), ids=PROJECTS)
def test_settings_suit_the_project(here, files, source, output, kind):
    write_tree(here, files)
    assert run("init").exit_code == 0
    settings = load_settings(here)
    assert (settings.source, settings.output, settings.build.kind) == (here / source, here / output, kind)
    assert run("translate").exit_code == run("check").exit_code == 0


def test_workflow_goes_to_the_repositorys_root(here):
    write_tree(here, {"part/k.cu": KERNEL})
    assert run("init", "part", "--ci").exit_code == 0
    workflow = (here / ".github/workflows/hipify-py.yml").read_text()
    assert 'hipify-py check --diff --output-format github\n        working-directory: "part"' in workflow


def test_existing_settings_are_kept(here):
    write_tree(here, {"k.cu": KERNEL, "hipify-py.toml": "# mine"})
    assert run("init").exit_code == 2
    assert run("init", "--ci").exit_code == 0
    assert run("init", "--ci").exit_code == 2
    assert (here / "hipify-py.toml").read_text() == "# mine"


def test_project_without_cuda(here):
    result = run("init")
    assert (result.exit_code, "no CUDA code" in result.stderr) == (2, True)


def test_the_workflow_can_run_the_tests_under_the_emulator(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.cu").write_text("__global__ void k() {}\n")
    assert run("init", "--emulate", "make test").exit_code == 2
    assert run("init", "--ci", "--emulate", 'echo "${{ secrets.X }}": done\nmake test').exit_code == 0
    workflow = (tmp_path / ".github/workflows/hipify-py.yml").read_text()
    assert """TESTS: "echo \\"${{ '${{' }} secrets.X }}\\": done\\nmake test"\n""" in workflow
    assert workflow.endswith('- run: hipify-py emulate --arch "$ARCH" -- sh -ec "$TESTS"\n')
