"""Life in a real repository: what is mirrored, what is committed, and merges."""

import json
import shutil

import pytest

from hipify_py.tree import stamps
from tests.repository import CUDA, SETTINGS, Repository
from tests.translating import write_tree

OVERRIDE = {"hipify-py.toml": SETTINGS + '[overrides]\n"a.cu" = "a.hip"\n', "a.hip": "// By hand.\n"}


def crlf(text):
    return text.replace("\n", "\r\n")


@pytest.mark.parametrize("where", ["project/.gitignore", "project/.git/info/exclude", "config/git/ignore"])
def test_what_git_ignores_is_not_mirrored(repository, tmp_path, where):
    write_tree(tmp_path, {where: "*.env\nlocal/\n[[:digit:]]*.cu\n*.[a-Z]\n"})
    repository.write({"src/secret.env": "", "src/new/key.env": "", "src/local/b.cu": "", "src/1c.cu": ""})
    repository.passes("translate")
    assert repository.outputs() == ["a.hip"]


def test_the_same_patterns_hold_with_no_repository(repository):
    shutil.rmtree(repository.root / ".git")
    repository.write({"src/.gitignore": "[[:digit:]]*.cu\n*.[a-Z]\n", "src/1c.cu": ""})
    repository.passes("translate")
    assert repository.outputs() == [".gitignore", "a.hip"]


def test_a_repository_inside_another_has_its_own_say(repository):
    Repository.made(repository.root / "src/own", {"b.cu": "", "secret.env": "", ".git/info/exclude": "*.env"})
    repository.passes("translate")
    assert repository.outputs() == ["a.hip", "own/b.hip"]


def test_running_cmake_among_tracked_sources_does_not_hide_them(repository):
    repository.write({"src/lib/b.cu": "", "src/committed/CMakeCache.txt": ""})
    repository.commit()
    repository.write({"src/lib/CMakeCache.txt": "", "src/build/CMakeCache.txt": "", "src/build/c.cu": ""})
    repository.passes("translate")
    assert repository.outputs() == ["a.hip", "lib/CMakeCache.txt", "lib/b.hip"]


def test_ignored_cuda_that_a_source_includes_is_reported(repository):
    included = {"made/k.cuh": CUDA, "made/config.h": "#define N 1\n", "made/known.cuh": CUDA}
    repository.write({f"src/{name}": text for name, text in included.items()})
    repository.write({"src/a.cu": "".join(f'#include "{name}"\n' for name in included)})
    repository.write({".gitignore": "made/", "hipify-py.toml": SETTINGS + 'exclude = ["/made/known.cuh"]'})
    printed = repository.passes("translate")
    assert printed.startswith("src/made/k.cuh:1:1: warning: a.cu includes this file")
    assert "Findings: 1 warning." in printed


def test_a_link_does_not_publish_an_ignored_file(repository):
    repository.write({".gitignore": "*.env\n", "src/secret.env": "TOKEN=1"})
    (repository.root / "src/settings").symlink_to("secret.env")
    assert "HP005" in repository.passes("translate")
    assert repository.outputs() == ["a.hip"]


@pytest.mark.parametrize("where", [".gitignore", "src/.gitignore", "src/lib/.gitignore"])
def test_a_tracked_file_is_mirrored_and_committed_whatever_pattern_it_matches(repository, where):
    repository.write(
        {"src/lib/deep/c [1].cu": CUDA, "src/lib/Options.cmake": "", "src/Makefile": "a: a.cu\n"}
    )
    repository.commit()
    repository.write(
        {where: "deep/\n*.cmake\n*.hip\n*.json\nmake/\nhipify/\n*.o", "src/lib/deep/untracked.cu": ""}
    )
    repository.publish()
    assert {"lib/deep/c [1].hip", "lib/Options.cmake"} <= set(repository.outputs())
    assert "lib/deep/untracked.hip" not in repository.outputs()
    clone = repository.clone()
    clone.passes("check")
    clone.write({"hip/lib/built.o": ""})
    clone.publish()
    assert clone.git("diff", "HEAD~") == ""


@pytest.mark.parametrize("pattern", ["hip/", "/hip/*", "hip/**"])
def test_an_output_that_is_not_to_be_committed_stays_ignored(repository, pattern):
    repository.write({".gitignore": pattern})
    repository.publish()
    assert repository.git("ls-files", "hip") == ""


def test_a_source_folder_that_git_ignores_is_still_translated(repository):
    repository.write({".gitignore": "src/\n"})
    repository.passes("translate")
    assert repository.outputs() == ["a.hip"]


def test_a_hook_in_a_subfolder_sees_the_same_files(repository, monkeypatch):
    repository.write({"src/kept.env": ""})
    repository.publish()
    repository.write({".gitignore": "*.env\n"})
    monkeypatch.setenv("GIT_DIR", ".git")
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    assert "HP" not in repository.passes("check")


def test_without_git_there_is_a_warning_and_gitignore_holds(repository, monkeypatch):
    repository.write({".gitignore": "*.env\n", "src/secret.env": ""})
    monkeypatch.setenv("PATH", "")
    assert "HP008" in repository.passes("translate")
    assert repository.outputs() == ["a.hip"]


def test_an_output_follows_its_source_to_other_line_ends(repository):
    for text in (crlf("#!/bin/sh\n"), "#!/bin/sh\n", crlf("#!/bin/sh\n")):
        repository.write({"src/run.sh": text})
        repository.passes("translate")
        assert (repository.root / "hip/run.sh").read_bytes() == text.encode()


def test_the_workflow_checks_submodules_out(repository):
    repository.passes("init", "--ci")
    assert "submodules: recursive" in (repository.root / ".github/workflows/hipify-py.yml").read_text()


@pytest.mark.parametrize("folder", [".", "src"])
def test_annotations_use_the_repositorys_paths(repository, folder):
    repository.write({"part/hipify-py.toml": SETTINGS, "part/src/a.cu": "cuGLCtxCreate();\n"})
    shown = {
        form: repository.run("translate", "--output-format", form, folder=f"part/{folder}").stdout
        for form in ("github", "sarif")
    }
    assert shown["github"].startswith("::error file=part/src/a.cu,")
    [result] = json.loads(shown["sarif"])["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "part/src/a.cu"


def test_an_outdated_override_survives_a_conflict_and_force(repository):
    repository.write(OVERRIDE | {".gitignore": "/*/*.hip\n"})
    repository.publish()
    repository.git("checkout", "-qb", "topic")
    repository.write({"src/a.cu": CUDA + "// A fix.\n", "src/d.cu": CUDA})
    repository.run("translate")
    repository.commit()
    repository.git("checkout", "-q", "main")
    repository.write({"src/e.cu": CUDA})
    repository.publish()
    assert "CONFLICT" in repository.git("merge", "topic", check=False)
    assert "HP806" in repository.run("translate", "--force").output
    assert "HP806" in repository.run("check").output
    assert (repository.root / "hip/.gitignore").read_text().endswith("!/a.hip\n!/e.hip\n!/d.hip\n")
    repository.passes("translate", "--acknowledge", "a.cu")
    repository.passes("check")


def test_an_outdated_override_survives_an_output_that_is_not_committed(repository):
    repository.write(OVERRIDE | {".gitignore": "/hip/\n"})
    repository.publish()
    repository.write({"src/a.cu": CUDA + "// A fix.\n"})
    repository.commit()
    assert "HP806" in repository.clone().run("translate").output


def test_an_outdated_override_survives_a_new_name_for_its_source(repository):
    repository.write(OVERRIDE)
    repository.passes("translate")
    (repository.root / "src/a.cu").rename(repository.root / "src/b.cu")
    repository.write({"hipify-py.toml": OVERRIDE["hipify-py.toml"].replace("a.cu", "b.cu")})
    repository.passes("translate")
    repository.write({"src/b.cu": CUDA + "// A fix.\n"})
    shutil.rmtree(repository.root / "hip")
    assert "HP806" in repository.run("translate").output


def test_an_upgrade_that_changes_no_output_changes_no_file(repository, monkeypatch):
    repository.write({"src/b.cu": "__global__ __launch_bounds__(64, 2) void k() {}\n"})
    repository.publish()
    monkeypatch.setattr(stamps, "_translator_hash", lambda: "newer")
    repository.passes("translate")
    assert repository.git("status", "--porcelain") == ""
