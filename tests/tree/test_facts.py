"""A file is translated again when something that it depends on changes, and only then."""

import dataclasses
from pathlib import Path

import pytest

import hipify_py.translate
from hipify_py import Settings, check_tree, translate_tree
from hipify_py.settings.build import BuildSettings
from hipify_py.tree.in_place import translate_in_place
from hipify_py.tree.stamps import run_stamp
from tests.translating import read_tree, write_tree

FILES = {
    "types.h": "using V = float4;\n",
    "user.cu": '#include "types.h"\n__device__ V v{1};\n',
    "bystander.cu": '#include "types.h"\nvoid f() { cudaFree(0); }\n',
}
OTHER_VALUES = {
    "extensions": (".cuinc",),
    "keep_names": True,
    "mappings": {"a": "b"},
    "severity": {"HP101": "note"},
    "warp": "native",
    "compute_capability": 70,
    "cuda_version": 11080,
    "existing_hip": "replace",
    "hip_macros": ("A",),
    "one_off": True,
    "build": BuildSettings(defines=("A",)),
}
WITHOUT_EFFECT = {
    "source": Path("a"),
    "output": Path("b"),
    "include": ("a",),
    "exclude": ("b",),
    "respect_gitignore": False,
    "overrides": {"a": Path("b")},
    "root": Path("c"),
}


@pytest.fixture
def translated_after(tmp_path, monkeypatch):
    source, output = write_tree(tmp_path / "src", FILES), tmp_path / "out"
    translate_tree(source, output)
    real = hipify_py.translate.translate_in_tree

    def change(files):
        seen = []
        with monkeypatch.context() as patch:
            patch.setattr(hipify_py.translate, "translate_in_tree", lambda *a: seen.append(a[1]) or real(*a))
            translate_tree(write_tree(source, files), output, jobs=1)
        translate_tree(source, tmp_path / "fresh")
        assert read_tree(output) == read_tree(tmp_path / "fresh")
        return sorted(seen)

    return change


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, []),
        ({"types.h": "// Moved down.\nint unrelated;\nusing V = float4;\n"}, ["types.h"]),
        ({"types.h": "using V = float2;\n"}, ["types.h", "user.cu"]),
        ({"types.h": FILES["types.h"] + "struct S { int cudaFree; };\n"}, ["bystander.cu", "types.h"]),
        ({"new.cu": "using V = int;\n"}, ["new.cu"]),
    ],
)
def test_what_is_translated_again(translated_after, files, expected):
    assert translated_after(files) == expected


def test_check_sees_a_file_that_another_made_stale(tmp_path):
    source = write_tree(tmp_path / "src", FILES)
    translate_tree(source, tmp_path / "out")
    write_tree(source, {"types.h": "using V = float2;\n"})
    stale = [Path(finding.path).name for finding in check_tree(source, tmp_path / "out").findings]
    assert stale == ["hide_macros.h", "types.h", "user.hip"]


@pytest.mark.parametrize("text", ["", "[[1]]", "{"])
def test_a_damaged_cache_only_costs_time(tmp_path, monkeypatch, text):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    source = write_tree(tmp_path / "src", FILES)
    translate_tree(source, tmp_path / "out")
    [cached] = (tmp_path / "cache").rglob("*.json")
    cached.write_text(text)
    assert check_tree(source, tmp_path / "out").ok
    write_tree(source, {"types.h": "using V = float2;\n"})
    assert "user.hip" in translate_tree(source, tmp_path / "out").written


def test_in_place_reads_headers_before_it_changes_them(tmp_path):
    files = {"a.h": "using Z = cuComplex;\n", "b.cu": '#include "a.h"\n__device__ Z z{1};\n'}
    translate_in_place(str(write_tree(tmp_path, files)), Settings())
    assert "z{1, 0}" in (tmp_path / "b.hip").read_text()


@pytest.mark.parametrize("name", [field.name for field in dataclasses.fields(Settings)])
def test_each_setting_that_shapes_a_file_is_in_the_stamp(name):
    changed = Settings(**{name: (OTHER_VALUES | WITHOUT_EFFECT)[name]})
    assert (run_stamp(changed) != run_stamp(Settings())) == (name in OTHER_VALUES)


def test_other_build_files_are_named_and_included_makefiles_are_translated(tmp_path):
    files = {"Makefile": "include make.config\n", "make.config": "LIBS = -lcublas\n", "go.sh": "nvcc a.cu\n"}
    report = translate_tree(write_tree(tmp_path / "src", files), tmp_path / "out")
    assert [(Path(finding.path).name, finding.code) for finding in report.findings] == [("go.sh", "HP701")]
    assert "hipblas" in (tmp_path / "out/make.config").read_text()


def test_an_unchanged_tree_is_not_translated_again_whatever_its_rules_ask(tmp_path, monkeypatch):
    cases = Path(__file__).parents[1] / "cases"
    translate_tree(cases, tmp_path, jobs=1)
    seen = []
    monkeypatch.setattr(
        hipify_py.translate, "translate_in_tree", lambda *arguments: seen.append(arguments[1])
    )
    translate_tree(cases, tmp_path, jobs=1)
    assert seen == []
