import time

import pytest

from hipify_py import check_tree, translate_tree
from hipify_py.tree import memo
from hipify_py.tree.products import Producer

USE = '#include "plan.h"\n__device__ int lanes() { return warpSize; }\n'


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(memo, "FEWEST_FILES", 2)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/plan.h").write_text("\n")
    (tmp_path / "src/use.cu").write_text(USE)
    time.sleep(0.05)
    assert translate_tree(tmp_path / "src", tmp_path / "out").ok
    return tmp_path / "src"


def count_questions(monkeypatch):
    asked, facts_hold = [], Producer.facts_hold
    monkeypatch.setattr(Producer, "facts_hold", lambda *given: asked.append(1) or facts_hold(*given))
    return asked


def test_an_unchanged_tree_is_asked_nothing(source, monkeypatch):
    asked = count_questions(monkeypatch)
    assert check_tree(source, source.with_name("out")).ok
    assert asked == []


@pytest.mark.parametrize("change", ["edit", "add", "remove"])
def test_any_other_tree_is_asked_again(source, monkeypatch, change):
    if change == "remove":
        monkeypatch.setattr(memo, "FEWEST_FILES", 1)
        (source / "plan.h").unlink()
    else:
        (source / ("plan.h" if change == "edit" else "more.h")).write_text("int other;\n")
    asked = count_questions(monkeypatch)
    translate_tree(source, source.with_name("out"))
    assert asked


def test_a_merge_of_current_lines_is_asked_again(source, monkeypatch):
    ours, theirs = source.with_name("out"), source.with_name("theirs")
    (source / "plan.h").write_text("int other;\n")
    translate_tree(source, theirs)
    for name in ("plan.h", "hipify-manifest.json"):
        (ours / name).write_bytes((theirs / name).read_bytes())
    asked = count_questions(monkeypatch)
    assert check_tree(source, ours).ok
    assert asked
