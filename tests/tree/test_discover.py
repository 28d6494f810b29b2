import os

import pytest

from hipify_py import Settings
from tests.translating import read_tree, write_tree


def mirrored(project):
    return sorted(name for name in read_tree(project.out) if not name.startswith("hipify-"))


def test_gitignore_at_every_level(project):
    write_tree(project.root, {".git/HEAD": "", ".gitignore": "*.o\n/src/notes.txt\ntmp/\n[\n"})
    project.write(
        {"x.o": "", "sub/.gitignore": "\ufeff*\r\n!*/\r\n!kept.o\r\n", "sub/d/kept.o": "", "tmp/y": ""}
    )
    project.translate()
    assert mirrored(project) == ["a.c", "sub/d/kept.o"]
    project.translate(Settings(respect_gitignore=False))
    assert "x.o" in mirrored(project)


def test_a_source_that_git_ignores_is_still_translated(project):
    write_tree(project.root, {".git/HEAD": "", ".gitignore": "src/\n"})
    project.translate()
    assert mirrored(project) == ["a.c", "notes.txt", "sub/b.h"]


def test_include_exclude_and_extensions(project):
    project.write({"sub/c.cuinc": "cudaFree", "sub/old/d.h": ""})
    project.translate(Settings(include=("sub/", "*.c"), exclude=("old", "*.h"), extensions=(".cuinc",)))
    assert mirrored(project) == ["a.c", "sub/c.cuinc"]
    assert (project.out / "sub/c.cuinc").read_text().endswith("hipFree")


def test_build_folders_and_repositories_are_left_out(project):
    project.write({"build/CMakeCache.txt": "", "build/x.o": "", ".git/HEAD": ""})
    project.translate()
    assert mirrored(project) == ["a.c", "notes.txt", "sub/b.h"]


@pytest.mark.parametrize(
    "name", ["a b.CUH", 'it\'s "q".h', "größe.h", "line\nbreak.h", os.fsdecode(b"\xff.h")]
)
def test_odd_names(project, name):
    project.write({f"{name}/{name}": "cudaFree"})
    assert project.translate() == project.check() == []
    assert (project.out / name / name).read_bytes().endswith(b"hipFree")


def test_permissions_are_kept(project):
    (project.src / "a.c").chmod(0o440)
    (project.src / "sub").chmod(0o700)
    project.translate()
    assert [(project.out / name).stat().st_mode & 0o777 for name in ("a.c", "sub")] == [0o440, 0o700]
    (project.out / "a.c").chmod(0o664)
    assert project.check() == []
    (project.src / "a.c").chmod(0o755)
    assert project.check() == [("a.c", "HP801")]
    project.translate()
    assert os.access(project.out / "a.c", os.X_OK)


def test_links_inside_the_tree_stay_links(project):
    project.write({"k.cu": ""})
    links = {"sub/alias.cu": project.src / "k.cu", "sub/loop": "..", "as-code.h": "notes.txt"}
    for name, target in links.items():
        (project.src / name).symlink_to(target)
    assert project.translate() == project.check() == []
    assert [os.readlink(project.out / name) for name in ("sub/alias.hip", "sub/loop")] == ["../k.hip", ".."]
    assert (project.out / "as-code.h").read_text().endswith("hipFree\n")


def test_other_links_and_pipes_are_reported(project):
    write_tree(project.root, {"secret.h": "secret"})
    for name, target in {"outside.h": "../secret.h", "dangling": "gone", "self": "self"}.items():
        (project.src / name).symlink_to(target)
    os.mkfifo(project.src / "pipe.cu")
    assert project.translate() == [(name, "HP005") for name in ("dangling", "outside.h", "pipe.cu", "self")]
    assert sorted(os.listdir(project.out)) == ["a.c", "hipify-manifest.json", "notes.txt", "sub"]


def test_names_that_collide(project):
    project.write({"k.cu": "cuda", "k.hip": "hip", "d.cu": "", "d.hip/x": ""})
    assert project.translate() == [("d.cu", "HP006"), ("k.cu", "HP006")]
    assert (project.out / "k.hip").read_text() == "hip"


def test_the_projects_own_header_is_not_taken_for_cudas(project):
    project.write({"sub/cuda.h": "", "a.c": '#include "cuda.h"\n#include "../x.h"\n'})
    assert project.translate() == [("a.c", "HP104")]
    assert (project.out / "a.c").read_text().startswith('#include "cuda.h"')


def test_large_files_are_streamed_or_refused(project, monkeypatch):
    monkeypatch.setattr("hipify_py.core.input_faults.MAX_SOURCE_BYTES", 100)
    project.write({"data.bin": b"\1" * 2_000_000, "big.h": "cudaFree " * 20})
    assert project.translate() == project.check() == [("big.h", "HP003")]
    assert (project.out / "data.bin").read_bytes() == b"\1" * 2_000_000
