import os
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner

from hipify_py.cli import main

MARKUP = "</td></pre><script>alert(1)</script><img src=x onerror=alert(2)>&amp;{{ 7 * 7 }}"


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("src").mkdir()
    Path("src/fine.cu").write_text("#include <cublas_v2.h>\nvoid f() { cudaFree(0); cudaFree(0); }\n")
    Path("src/stuck.h").write_text("\ncudnn_frontend::graph g;\n")
    Path("src/plain.c").write_text("int x;\n")


def report(*arguments):
    result = CliRunner().invoke(main, ["report", *arguments], catch_exceptions=False)
    assert result.exit_code == 0
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(attrs)

    def handle_data(self, data):
        self.text += data


def test_sums_up_by_library_file_and_finding_and_writes_nothing():
    before = sorted(Path().rglob("*"))
    lines = report("src")
    assert lines[:3] == [
        "src: CUDA in 2 of 3 files",
        "1 ready, with nothing to do",
        "1 blocked, with errors to fix first",
    ]
    assert "Runtime API HIP 1 . 2 . . ." in lines
    assert "cuDNN MIOpen 1 . . . . 1" in lines
    assert ". . . 1 1 . stuck.h" in lines
    assert any(line.startswith("HP101 unsupported-name error 1 src/stuck.h:2:") for line in lines)
    assert any(line.startswith("The output links with:") and "hipblas" in line for line in lines)
    assert sorted(Path().rglob("*")) == before


def test_cuda_in_files_of_other_kinds_counts():
    Path("src/k.cu.j2").write_text("__global__ void {{ name }}() {}\n")
    Path("src/build.sh").write_text("nvcc fine.cu\n")
    lines = report("src")
    assert lines[0] == "src: CUDA in 4 of 5 files"
    assert {"HP010", "HP701"} <= {line[:5] for line in lines}


def test_one_file_and_none():
    assert report("src/fine.cu")[0] == "src/fine.cu: CUDA in 1 of 1 file"
    assert report("src/plain.c", "--html", "page.html") == ["src/plain.c: no CUDA found in 1 file."]


def test_an_override_unblocks_its_file():
    Path("hipify-py.toml").write_text('source = "src"\n[overrides]\n"stuck.h" = "by-hand.h"\n')
    Path("by-hand.h").write_text("int written_by_hand;\n")
    lines = report("--html", "page.html")
    assert (lines[1], lines[2]) == ("2 ready, with nothing to do", "")
    assert "written_by_hand" in Page("page.html").text


def test_the_page_is_self_contained_and_its_links_lead_somewhere():
    Path("src/out").symlink_to("../nowhere")
    report("src", "--html", "page.html")
    page = Page("page.html")
    links = {value for name, value in page.attributes if name in ("href", "src")}
    assert len(links) == 2
    assert links <= {f"#{value}" for name, value in page.attributes if name == "id"}
    assert "void f() { cudaFree(0); cudaFree(0); }void f() { hipFree(0); hipFree(0); }" in page.text


def test_source_text_and_names_stay_text():
    name = os.fsdecode(b"<img src=x>\"'\xe9\x1b.cu")
    Path("src", name).write_text(f"cudnn_frontend::f(); // {MARKUP}\n" + f"// {MARKUP}\n" * 9)
    lines = report("src", "--html", "page.html")
    page = Page("page.html")
    assert page.tags.isdisjoint({"script", "img"})
    assert page.text.count(MARKUP) == 2 * 4 + 6  # Four lines side by side, and six folded.
    assert r"""<img src=x>"'\udce9\x1b.cu""" in page.text
    assert "\x1b" not in "".join(lines)
