"""A slip is refused or reported, and costs nothing."""

import subprocess
import sys
from pathlib import Path

import pytest

from hipify_py import HipifyError, Settings, translate_tree
from hipify_py.settings.build import BuildSettings
from tests.repository import CUDA, SETTINGS
from tests.translating import read_tree

BUILD_SCRIPT = Path(__file__).parents[2] / "build-hip.py"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("perl -inplace -o out.hip src/a.cu", "-o has no effect"),
        ("perl -no-output -o out.hip src/a.cu", "-o has no effect"),
        ("perl -o src/a.cu src/b.cu", "holds CUDA code"),
        ("translate src --in-place --acknowledge a.cu", "--acknowledge has no effect"),
        ("translate src --in-place --jobs 2", "--jobs has no effect"),
        ("translate src/a.cu out --acknowledge a.cu", "--acknowledge has no effect"),
        ("translate src/a.cu --force", "--force has no effect"),
        ("translate --stdin-name x.cu", "--stdin-name has no effect"),
        ("translate amd src --force", "swap them"),
        ("translate src/part amd", "the output for all of src"),
        ("report --html src/a.cu src/b.cu", "not an earlier report"),
        ("report --html src/part/c.h", "not an earlier report"),
        ("report --html index.html", "not an earlier report"),
    ],
)
def test_refusals_change_nothing(repository, command, message):
    repository.write(
        {"src/b.cu": "cudaStream_t b;\n", "index.html": "<!DOCTYPE html>\n<title>Mine</title>\n"}
    )
    repository.write({"src/a.cu": "// For this chip.\n" + CUDA, "src/part/c.h": "", "amd/a.hip": ""})
    repository.write({"hipify-py.toml": SETTINGS.replace("hip", "amd")})
    before = read_tree(repository.root)
    result = repository.run(*command.split())
    assert (result.exit_code, read_tree(repository.root)) == (2, before)
    assert message in result.stderr


def test_a_second_source_is_no_output(repository):
    repository.write({"src/b.cu": "cudaStream_t b;\n"})
    before = read_tree(repository.root)
    assert "HP805" in repository.run("translate", "src/a.cu", "src/b.cu").output
    assert read_tree(repository.root) == before


@pytest.mark.parametrize("command", ["report --html out.html", "perl -o out.cu src/a.cu"])
def test_an_earlier_output_is_replaced(repository, command):
    repository.passes(*command.split())
    repository.write({"src/a.cu": "cudaStream_t changed;\n"})
    repository.passes(*command.split())
    [output] = repository.root.glob("out.*")
    assert "changed" in output.read_text()


@pytest.mark.parametrize("setting", ['include = ["src/"]', 'include = ["*.[a-Z]"]', 'exclude = ["*"]'])
def test_patterns_that_leave_nothing_do_not_empty_the_output(repository, setting):
    repository.passes("translate")
    repository.write({"hipify-py.toml": SETTINGS + setting})
    assert repository.run("translate").exit_code == 2
    assert repository.outputs() == ["a.hip"]


@pytest.mark.parametrize("setting", ['include = ["a.cu", "b.cu"]', 'exclude = ["built/x", "b.cu"]'])
def test_a_pattern_that_matches_nothing_is_reported(repository, setting):
    repository.write({"hipify-py.toml": SETTINGS + setting, ".gitignore": "built/", "src/built/x": ""})
    output = repository.passes("translate")
    assert output.count("HP011") == 1
    assert output.startswith("hipify-py.toml:1:1: warning: the pattern 'b.cu'")


@pytest.mark.parametrize(
    "setting",
    [
        'extensions = [""]',
        'extensions = [".a, .b"]',
        "keep-names = true\n[tool.hipify-py]",
        "mapping-files = []\n[tool.hipify-py]",
    ],
)
def test_a_setting_that_has_no_effect_is_refused(repository, setting):
    repository.write({"hipify-py.toml": setting})
    assert repository.run("translate", "src", "hip").exit_code == 2


@pytest.mark.parametrize(
    "make",
    [
        lambda: Settings(include="kernels/"),
        lambda: Settings(exclude="*.txt"),
        lambda: Settings(exclude=iter(["*.txt"])),
        lambda: Settings(respect_gitignore="false"),
        lambda: Settings(overrides=["a.cu"]),
        lambda: Settings(severity={"stale": "note"}),
        lambda: BuildSettings(sources="a.cu"),
        lambda: translate_tree("src", "hip", acknowledge="a.cu"),
    ],
)
def test_the_api_refuses_values_of_the_wrong_shape(make):
    with pytest.raises(HipifyError, match=r"takes a|write a finding's code"):
        make()


def test_severity_holds_for_drift(repository):
    repository.write({"hipify-py.toml": SETTINGS + '[severity]\nHP801 = "warning"\nmissing = "ignore"\n'})
    repository.passes("translate")
    repository.write({"src/a.cu": CUDA + "\n", "src/new.h": ""})
    output = repository.passes("check")
    assert "warning: stale" in output
    assert "HP802" not in output


def test_a_one_off_output_is_replaced_until_it_is_edited_and_never_removed(repository):
    repository.write({"hipify-py.toml": SETTINGS + "one-off = true\n", "src/b.cu": CUDA})
    repository.passes("translate")
    repository.write({"src/a.cu": CUDA + "long least = min(1L, 2L);\n"})
    (repository.root / "src/b.cu").unlink()
    repository.passes("translate")
    assert "least" in (repository.root / "hip/a.hip").read_text()
    assert repository.outputs() == ["a.hip", "b.hip"]
    repository.write({"hip/a.hip": "mine"})
    assert "HP804" in repository.run("translate").output


@pytest.mark.parametrize(
    ("source", "exclude", "named"),
    [
        (".", "third/", "src"),
        (".", "/src/third/*.cu", "src"),
        ("src", "/third/", "."),
        (".", "third", "src/third"),
    ],
)
def test_in_place_on_another_folder_obeys_exclude(repository, source, exclude, named):
    settings = f'source = "{source}"\noutput = "hip"\nexclude = ["{exclude}"]\n'
    repository.write({"hipify-py.toml": settings, "src/third/t.cu": CUDA})
    is_refused = named == "src/third"
    assert repository.run("translate", named, "--in-place").exit_code == (2 if is_refused else 0)
    assert read_tree(repository.root / "src/third") == {"t.cu": CUDA.encode()}
    assert (repository.root / "src/a.cu").exists() == is_refused


@pytest.mark.parametrize("options", [(), ("--force",), ("--keep-names",)])
def test_a_second_in_place_changes_nothing(repository, options):
    cmake = "project(x CUDA)\nadd_executable(x a.cu)\n"
    repository.write({"src/Makefile": "a: a.cu\n\tnvcc a.cu\n", "src/CMakeLists.txt": cmake, "src/b.h": CUDA})
    repository.passes("translate", "--in-place", *options)
    once = read_tree(repository.root / "src")
    assert "HP" not in repository.passes("translate", "--in-place", *options)
    assert read_tree(repository.root / "src") == once


def test_perl_leaves_its_backups_alone(repository):
    repository.passes("perl", "-inplace", "src/a.cu")
    once = read_tree(repository.root / "src")
    repository.passes("perl", "-inplace", "src/a.cu", "src/a.cu.prehip")
    assert read_tree(repository.root / "src") == once


@pytest.mark.parametrize("command", ["translate src --in-place --force", "perl -inplace src/b.h"])
def test_in_place_after_an_edit_keeps_both_versions(repository, command):
    for text in ("cudaStream_t first;\n", "cudaStream_t second;\n"):
        repository.write({"src/b.h": text})
        repository.passes(*command.split())
    backups = {name: data for name, data in read_tree(repository.root / "src").items() if "b.h." in name}
    assert backups == {"b.h.prehip": b"cudaStream_t first;\n", "b.h.2.prehip": b"cudaStream_t second;\n"}


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("$H translate src/a.cu >/dev/full", "No space left"),
        ("$H perl src/a.cu >/dev/full", "No space left"),
        ("$H check >&-", "Bad file descriptor"),
        ("$H translate - <&-", "Bad file descriptor"),
        ("ln -s loop loop; $BUILD --arch cpu --kind program --build-dir loop", "loop"),
        ("mkdir gone; cd gone; rmdir ../gone; $H translate", "the current folder has been removed"),
    ],
)
def test_a_broken_environment_gets_a_message(repository, script, message):
    script = script.replace("$H", '"$0" -m hipify_py').replace("$BUILD", '"$0" "$1"')
    command = ["bash", "-c", script, sys.executable, BUILD_SCRIPT]
    result = subprocess.run(command, cwd=repository.root, capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.splitlines()[-1].startswith("Error: ")
    assert message in result.stderr
    assert "Traceback" not in result.stderr
