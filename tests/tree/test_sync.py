import hashlib
import json
import shutil

import pytest

from hipify_py import HipifyError, Settings, translate_tree
from hipify_py.tree import stamps
from tests.translating import read_tree, write_tree

MANIFEST = "hipify-manifest.json"


def test_mirrors_the_tree_and_lists_it(project):
    project.write({"k.cu": "#include <cublas_v2.h>\n"})
    before = read_tree(project.src)
    assert project.translate() == []
    files = read_tree(project.out)
    manifest = json.loads(files.pop(MANIFEST))
    assert manifest["version"] == 2
    assert {row["output"]: row["output_sha256"] for row in manifest["files"]} == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()
    }
    sources = {row["output"]: row["source"] for row in manifest["files"]}
    assert (sources["k.hip"], sources["hipify-shims/hipify/hip/hip_runtime.h"]) == ("k.cu", None)
    assert "hipblas" in manifest["libraries"]
    assert files["notes.txt"] == b"cudaFree\n"
    assert read_tree(project.src) == before
    assert project.check() == []


def test_rewrites_only_what_changed(project):
    project.translate()
    untouched = (project.out / "sub/b.h").stat()
    project.write({"a.c": "cudaFree(q);\n"})
    project.translate()
    assert project.report.written == ("a.c",)
    now = (project.out / "sub/b.h").stat()
    assert (now.st_ino, now.st_mtime_ns) == (untouched.st_ino, untouched.st_mtime_ns)


def test_findings_come_again_from_an_unchanged_tree(project):
    project.write({"a.c": "cuGLCtxCreate();"})
    project.translate()
    first = project.report.findings
    assert project.check() == [("a.c", "HP101")]
    assert project.report.findings == first


def test_removes_outputs_shims_and_folders_that_lost_their_source(project):
    project.write({"sub/b.h": "#include <nvml.h>\n"})
    project.translate()
    write_tree(project.out, {"mine.o": ""})
    shutil.rmtree(project.src / "sub")
    assert project.translate() == []
    assert sorted(path.name for path in project.out.iterdir()) == ["a.c", MANIFEST, "mine.o", "notes.txt"]


def test_a_file_and_a_folder_can_swap(project):
    project.translate()
    shutil.rmtree(project.src / "sub")
    (project.src / "notes.txt").unlink()
    project.write({"sub": "file", "notes.txt/x": "folder"})
    assert project.translate() == []
    assert project.check() == []


def test_check_names_each_kind_of_drift_and_writes_nothing(project):
    project.write({"gone.h": ""})
    project.translate()
    project.write({"a.c": "cudaFree(q);\n", "new.h": ""})
    (project.src / "gone.h").unlink()
    write_tree(project.out, {"sub/b.h": "edited\n"})
    before = read_tree(project.root)
    expected = [("a.c", "HP801"), ("b.h", "HP804"), ("gone.h", "HP803"), ("new.h", "HP802")]
    assert project.check(diff=True) == expected
    assert not project.report.ok
    assert "-hipFree(p);\n+hipFree(q);\n" in project.report.diff
    assert read_tree(project.root) == before


def test_check_without_an_output_makes_none(project):
    assert {code for _, code in project.check()} == {"HP802"}
    assert not project.out.exists()


def test_check_misses_the_manifest(project):
    project.translate()
    (project.out / MANIFEST).unlink()
    assert project.check() == [(MANIFEST, "HP802")]
    assert project.translate() == []


def test_check_sees_a_change_of_settings(project):
    project.translate()
    assert project.check(Settings(mappings={"cudaFree": "mine"})) == [("a.c", "HP801")]


def test_check_is_exact_after_an_upgrade(project, monkeypatch):
    project.translate()
    monkeypatch.setattr(stamps, "_translator_hash", lambda: "newer")
    assert project.check() == []
    monkeypatch.setattr("hipify_py.cpp.prologue.BANNER", "/* newer */")
    assert project.check() == [("a.c", "HP801"), ("b.h", "HP801")]


def test_check_is_not_fooled_by_an_adjusted_hash(project):
    project.translate()
    old = hashlib.sha256((project.out / "a.c").read_bytes()).hexdigest()
    manifest = (project.out / MANIFEST).read_text().replace(old, hashlib.sha256(b"edited").hexdigest())
    write_tree(project.out, {"a.c": "edited", MANIFEST: manifest})
    assert project.check() == [("a.c", "HP801")]


def test_hand_edits_and_foreign_files_need_force(project):
    project.translate()
    theirs = {"a.c": b"edited", "notes.txt": b"edited", "new.h": b"foreign"}
    write_tree(project.out, theirs)
    project.write({"a.c": "changed", "new.h": "", "sub/b.h": "changed"})
    (project.src / "notes.txt").unlink()
    for _ in range(2):
        assert project.translate() == [("a.c", "HP804"), ("new.h", "HP805"), ("notes.txt", "HP804")]
        assert read_tree(project.out).items() >= {**theirs, "sub/b.h": b"changed"}.items()
    assert project.translate(force=True) == []
    assert project.check() == []
    assert not (project.out / "notes.txt").exists()


@pytest.mark.parametrize("output", ["src", "src/", "src/sub/..", "link", "."])
def test_never_writes_over_the_source(project, output):
    (project.root / "link").symlink_to("src")
    with pytest.raises(HipifyError, match="the source"):
        translate_tree(project.src, f"{project.root}/{output}")


def test_outputs_inside_the_source_are_not_input(project):
    translate_tree(project.src, project.src / "other")
    project.out = project.src / "hip"
    project.translate()
    assert project.translate() == []
    assert project.report.unchanged == ("a.c", "notes.txt", "sub/b.h")


def test_one_file_leaves_the_others(project):
    project.translate()
    project.write({"a.c": "changed"})
    assert translate_tree(project.src / "a.c", project.out).written == ("a.c",)
    assert project.check() == []


def test_one_file_to_a_named_file(project):
    assert translate_tree(project.src / "a.c", project.out / "b.cpp").written == ("b.cpp",)
    with pytest.raises(HipifyError, match="the output is the source"):
        translate_tree(project.src / "a.c", project.src)


def test_translating_the_output_changes_nothing(project):
    project.write({"k.cu": "#include <cuda_fp16.h>\n", "CMakeLists.txt": "project(x CUDA)\n"})
    project.translate()
    translate_tree(project.out, project.root / "again")
    once, twice = read_tree(project.out), read_tree(project.root / "again")
    assert {**once, MANIFEST: b""} == {**twice, MANIFEST: b""}


def test_the_number_of_workers_makes_no_difference(project):
    project.write({f"d{n % 3}/f{n}.cuh": f"cudaFree({n}); __launch_bounds__(1, {n})" for n in range(20)})
    one = translate_tree(project.src, project.root / "one", jobs=1)
    assert translate_tree(project.src, project.root / "five", jobs=5) == one
    assert read_tree(project.root / "five") == read_tree(project.root / "one")


def test_override_must_be_acknowledged_after_its_source_changes(project):
    stand_in = write_tree(project.src, {"a.amd": "#include <hipify/config.h>\n"}) / "a.amd"
    settings = Settings(overrides={"a.c": stand_in})
    assert project.translate(settings) == []
    assert project.report.written == ("a.c", "hipify-shims/hipify/config.h", "notes.txt", "sub/b.h")
    project.write({"a.c": "changed"})
    stand_in.write_text("brought up to date")
    assert project.translate(settings) == project.check(settings) == [("a.c", "HP806")]
    assert (project.out / "a.c").read_text() == "brought up to date"
    assert project.translate(settings, acknowledge=["a.c"]) == project.check(settings) == []


def test_override_mistakes(project):
    with pytest.raises(HipifyError, match="lacks it"):
        project.translate(Settings(overrides={"gone.cu": project.src / "a.c"}))
    with pytest.raises(HipifyError, match="is not a file"):
        project.translate(Settings(overrides={"a.c": project.root / "gone"}))
    with pytest.raises(HipifyError, match="no override to acknowledge"):
        project.translate(acknowledge=["a.c"])


def test_one_off_leaves_no_trace_of_the_tool(project):
    project.translate()
    assert project.translate(Settings(one_off=True)) == []
    assert read_tree(project.out) == {
        "a.c": b"hipFree(p);\n",
        "notes.txt": b"cudaFree\n",
        "sub/b.h": b"hipStream_t s;\n",
    }
