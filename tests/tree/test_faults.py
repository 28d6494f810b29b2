"""Kills, full disks, rival runs, unreadable files and crafted manifests."""

import errno
import hashlib
import itertools
import json
import os
import shutil
import signal

import pytest

from hipify_py import HipifyError, Settings, translate_tree
from hipify_py.tree.in_place import translate_in_place
from tests.translating import read_tree, write_tree

MANIFEST = "hipify-manifest.json"
CHANGES_TO_THE_DISK = ("write", "fchmod", "replace", "unlink", "mkdir", "rmdir")

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def start(action):
    if (child := os.fork()) == 0:
        status = 1
        try:
            action()
            status = 0
        finally:
            os._exit(status)
    return child


def finishes_despite(fault, moment, action):
    """Run `action` in a process that meets `fault` at its nth change to the disk, and at each later one."""

    def run():
        changes = itertools.count()
        for name in CHANGES_TO_THE_DISK:
            real = getattr(os, name)

            def change(*arguments, real=real, **options):
                if next(changes) >= moment:
                    fault()
                return real(*arguments, **options)

            setattr(os, name, change)
        try:
            action()
        except HipifyError as error:
            os._exit(2 if "No space left" in str(error) else 1)

    status = os.waitstatus_to_exitcode(os.waitpid(start(run), 0)[1])
    assert status in (0, 2, -signal.SIGKILL)
    return status == 0


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_the_disk():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("fault", [kill, fill_the_disk])
def test_the_next_run_repairs_the_tree(project, fault):
    for moment in itertools.count():
        shutil.rmtree(project.root)
        project.write({"a.c": "cudaFree(first);", "old/b.h": ""})
        project.translate()
        shutil.rmtree(project.src / "old")
        project.write({"a.c": "cudaFree(second);", "new/c.h": ""})
        finished = finishes_despite(fault, moment, project.translate)
        assert (project.out / "a.c").read_text().endswith(("hipFree(first);", "hipFree(second);"))
        # The source moves on again, so that what the broken run wrote matches nothing.
        shutil.rmtree(project.src / "new")
        project.write({"a.c": "cudaFree(third);"})
        assert project.translate() == project.check() == []
        assert sorted(read_tree(project.out)) == ["a.c", MANIFEST]
        if finished:
            break
    assert moment > 10


@pytest.mark.parametrize("fault", [kill, fill_the_disk])
def test_in_place_loses_no_original(project, fault, monkeypatch):
    monkeypatch.setattr("hipify_py.tree.shims.chosen_shims", lambda *arguments: {})
    originals = {"k.cu": b"cudaFree(k);", "a.h": b"cudaFree(a);"}
    for moment in itertools.count():
        shutil.rmtree(project.root)
        project.write(originals)
        finished = finishes_despite(fault, moment, lambda: translate_in_place(str(project.src), Settings()))
        assert translate_in_place(str(project.src), Settings()).findings == ()
        assert read_tree(project.src) == {
            "k.hip": b"#include <hipify/hip/hip_runtime.h>\nhipFree(k);",
            "a.h": b"hipFree(a);",
            **{f"{name}.prehip": data for name, data in originals.items()},
        }
        if finished:
            break
    assert moment > 10


def test_in_place_keeps_an_earlier_backup(project):
    project.write({"a.c.prehip": "older"})
    [finding] = translate_in_place(str(project.src), Settings()).findings
    assert finding.code == "HP805"
    assert read_tree(project.src).items() >= {"a.c": b"cudaFree(p);\n", "a.c.prehip": b"older"}.items()


def test_runs_at_once_take_turns(project):
    project.write({f"f{n}.h": f"cudaFree({n});" for n in range(12)})

    def run(name):
        assert project.translate(Settings(mappings={"cudaFree": name})) == []

    children = [start(lambda name=name: run(name)) for name in ("one", "two", "three")]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0, 0]
    verdicts = [project.check(Settings(mappings={"cudaFree": name})) for name in ("one", "two", "three")]
    assert verdicts.count([]) == 1


def test_a_killed_worker_is_an_error_and_the_next_run_repairs_it(project, monkeypatch):
    parent, replace = os.getpid(), os.replace
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda *paths: replace(*paths) or os.getpid() == parent or kill())
        with pytest.raises(HipifyError, match="worker was killed"):
            project.translate(jobs=2)
    assert project.translate() == project.check() == []


@pytest.mark.parametrize(("function", "name"), [("open", "sub/b.h"), ("scandir", "sub/")])
def test_unreadable_source_keeps_its_output_and_stops_nothing(project, monkeypatch, function, name):
    project.translate()
    project.write({"a.c": "changed"})
    real = getattr(os, function)

    def refuse(path, *arguments, **options):
        if path == f"{project.src}/{name}":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, function, refuse)
    assert [code for _, code in project.translate()] == ["HP001"]
    assert project.report.written == ("a.c",)
    assert (project.out / "sub/b.h").exists()


def test_a_fault_in_a_rule_stops_only_its_file(project, monkeypatch):
    monkeypatch.setattr(
        "hipify_py.translate.run_rules", lambda unit: ([], [], set(), {}) if "/" in unit.path else 1 / 0
    )
    assert project.translate() == [("a.c", "HP009")]
    assert "sub/b.h" in project.report.written


def crafted(output, **more):
    row = {"source": "x", "output": output, "source_sha256": "", **more}
    return json.dumps({"version": 1, "files": [row | {"output_sha256": hashlib.sha256(b"dear").hexdigest()}]})


@pytest.mark.parametrize(
    "output", ["../victim/b.h", "ROOT/victim/b.h", "link/b.h", "hipify-shims/../../victim/b.h"]
)
def test_a_crafted_manifest_reaches_nothing_outside(project, output):
    output = output.replace("ROOT", str(project.root))
    journal = json.dumps([output, hashlib.sha256(b"dear").hexdigest()])
    write_tree(project.root, {"victim/b.h": "dear", f"out/{MANIFEST}": crafted(output)})
    write_tree(project.out, {".hipify-work/journal": journal})
    (project.out / "link").symlink_to("../victim")
    project.translate(force=True)
    assert read_tree(project.root / "victim") == {"b.h": b"dear"}


def test_links_in_the_output_are_not_written_through(project):
    write_tree(project.root, {"victim/b.h": "dear"})
    project.out.mkdir()
    for name, target in {"sub": "../victim", "a.c": "../victim/b.h", MANIFEST: "../victim/b.h"}.items():
        (project.out / name).symlink_to(target)
    assert project.translate(force=True) == [("b.h", "HP007")]
    assert read_tree(project.root / "victim") == {"b.h": b"dear"}


def test_a_crafted_include_copies_nothing(project):
    project.write({"a.c": "#include <hipify/../../LICENSE>\n"})
    project.translate()
    assert sorted(read_tree(project.root)) == sorted(
        [f"{tree}/{name}" for tree in ("src", "out") for name in ("a.c", "notes.txt", "sub/b.h")]
        + [f"out/{MANIFEST}"]
    )


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"version": 1}', "<<<<<<< HEAD", "[" * 100_000, crafted("a", written_against=[1])],
    ids=lambda text: text[:16],
)
def test_a_damaged_manifest_needs_force(project, text):
    write_tree(project.out, {MANIFEST: text})
    with pytest.raises(HipifyError, match="damaged"):
        project.translate()
    assert project.translate(force=True) == project.check() == []


def test_a_newer_manifest_is_never_replaced(project):
    write_tree(project.out, {MANIFEST: '{"version": 3}'})
    with pytest.raises(HipifyError, match="upgrade"):
        translate_tree(project.src, project.out, force=True)


def test_the_first_manifest_format_still_opens(project):
    write_tree(project.out, {MANIFEST: crafted("old.h"), "old.h": "dear"})
    assert project.translate() == []
    assert project.report.removed == ("old.h",)
