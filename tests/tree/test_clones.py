"""`check` passes in an untouched clone, however git has checked it out."""

import hashlib

import pytest

from tests.repository import CUDA, SETTINGS, Repository
from tests.translating import read_tree

DEEP = {
    "types.h": "using V = float4;\n",
    "k.cu": '#include "ops.def"\n',
    "ops.def": "long least = min(1L, 2L);\n",
}
USER = {"src/user.cu": '#include "deep/types.h"\n__device__ V v{1};\n'}


def in_deep(files):
    return {f"src/deep/{name}": text for name, text in files.items()}


def link(repository, links):
    for name, target in links.items():
        (repository.root / "src" / name).symlink_to(target)


def assert_in_step(clone):
    """Returns what `check` printed."""
    printed = clone.passes("check")
    clone.passes("translate")
    assert clone.git("status", "--porcelain") == ""
    return printed


@pytest.mark.parametrize(
    ("attributes", "setting"),
    [
        ("", "core.autocrlf=true"),
        ("hip/** -text\n", "core.autocrlf=true"),
        ("* text=auto\n*.cu text eol=crlf\nhip/** -text\n", "core.autocrlf=false"),
        ("* text=auto ident\n", "core.eol=crlf"),
    ],
)
def test_text_that_git_changes(repository, attributes, setting):
    settings = 'source = "."\noutput = "hip"\n[overrides]\n"src/a.cu" = "a.hip"\n'
    repository.write({"hipify-py.toml": settings, ".gitattributes": attributes, "a.hip": "// By hand.\n"})
    repository.write({"b.cu": f"// $Id$\n{CUDA}".replace("\n", "\r\n"), "c.h": "cudaStream_t s;"})
    repository.write({"notes.txt": "a\n", "Makefile": "a: b.cu\n"})
    repository.publish()
    clone = repository.clone("-c", setting)
    before = read_tree(clone.root / "hip")
    assert_in_step(clone)
    assert read_tree(clone.root / "hip") == before


def test_links_that_are_plain_files(repository):
    repository.write(in_deep(DEEP) | {"src/notes.txt": "cudaStream_t s;\n"})
    (repository.root / "src/empty").mkdir()
    to_files = {
        "alias.cu": "a.cu",
        "chain.cu": "alias.cu",
        "through.h": "folder/types.h",
        "code.h": "notes.txt",
    }
    to_folders = {"folder": "deep", "deep/up": "..", "to-empty": "empty"}
    link(repository, to_files | to_folders | {"outside": "../hipify-py.toml", "self": "self"})
    repository.publish()
    clone = repository.clone("-c", "core.symlinks=false")
    assert (clone.root / "hip/chain.hip").read_text() == "a.hip"
    assert_in_step(clone)
    clone.write({"src/alias.cu": "deep/k.cu"})
    assert "hip/alias.hip:1:1: error: stale" in clone.run("check").output


def test_a_file_system_where_every_file_is_executable(repository):
    repository.passes("translate")
    for path in (*repository.root.glob("src/*"), *repository.root.glob("hip/**/*")):
        path.chmod(0o777)
    repository.passes("check")


def test_large_files_that_are_not_fetched(repository):
    weights = b"\0weights"
    repository.write({"src/weights.bin": weights})
    repository.passes("translate")
    pointer = "version https://git-lfs.github.com/spec/v1\n"
    pointer += f"oid sha256:{hashlib.sha256(weights).hexdigest()}\nsize {len(weights)}\n"
    repository.write({"src/weights.bin": pointer, "hip/weights.bin": pointer})
    repository.passes("check")


@pytest.mark.parametrize("left_out", ["deep", "/hip/"])
def test_a_sparse_checkout(repository, left_out):
    repository.write(in_deep(DEEP) | USER)
    link(repository, {"folder": "deep"})
    repository.publish()
    clone = repository.clone()
    clone.git("sparse-checkout", "set", "--no-cone", "/*", f"!{left_out}")
    assert ("HP012" in assert_in_step(clone)) == (left_out == "deep")
    clone.write({"src/user.cu": USER["src/user.cu"] + "// Changed.\n"})
    assert "HP801" in clone.run("check").output
    clone.passes("translate")
    assert "v{1, 0, 0, 0}" in (clone.root / "hip/user.hip").read_text()


def test_a_worktree_inside_the_source_folder(repository):
    repository.write({"hipify-py.toml": 'source = "."\noutput = "hip"\n'})
    repository.publish()
    repository.git("worktree", "add", "work/topic")
    repository.passes("check")
    worktree = Repository(repository.root / "work/topic")
    worktree.passes("check")
    worktree.write({".git": "gitdir: ../moved\n"})
    assert "HP008" in worktree.passes("check")


@pytest.fixture
def with_submodule(repository, tmp_path):
    inner = Repository.made(tmp_path / "inner", DEEP | {".gitignore": "*.env\n"})
    inner.commit()
    repository.git("submodule", "add", inner.root, "src/deep")
    repository.write({"src/deep/secret.env": ""})
    link(repository, {"types.h": "deep/types.h"})
    return repository


def test_a_submodule_that_is_not_checked_out_keeps_its_output(with_submodule):
    overrides = '[overrides]\n"deep/.gitignore" = "none"'
    with_submodule.write({"hipify-py.toml": SETTINGS + overrides, "none": ""})
    with_submodule.publish()
    assert "deep/secret.env" not in with_submodule.outputs()
    clone = with_submodule.clone()
    assert "HP012" in assert_in_step(clone)
    clone.git("submodule", "update", "--init")
    assert "HP" not in clone.passes("check")


def test_what_a_missing_submodule_may_explain_is_no_error(with_submodule):
    with_submodule.write(USER)
    with_submodule.publish()
    clone = with_submodule.clone()
    assert "hip/user.hip:1:1: warning: stale" in clone.passes("check")
    clone.write({"src/a.cu": "// Changed.\n"})
    assert "hip/a.hip:1:1: error: stale" in clone.run("check").output
