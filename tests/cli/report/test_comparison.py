import pytest

from hipify_py.cli.report.comparison import compare
from hipify_py.core.findings import Finding, Severity


def rows(source, output, keeps_lines=True):
    stretches = compare(source, output, [], keeps_lines=keeps_lines)
    return [row[:3] for stretch in stretches for row in stretch.rows]


@pytest.mark.parametrize(("codec", "newline"), [("utf-8", "\n"), ("latin-1", "\r\n"), ("utf-16", "\r")])
def test_lines_pair_up_below_the_prologue_and_changed_words_are_marked(codec, newline):
    source, output = f"cudaFree(é);{newline}", f"#include <x>{newline}hipFree(é);{newline}"
    assert rows(source.encode(codec), output.encode(codec)) == [
        (None, None, [("#include <x>", False)]),
        (1, [("cudaFree", True), ("(é);", False)], [("hipFree", True), ("(é);", False)]),
    ]


def test_a_build_file_may_gain_and_lose_lines_anywhere():
    paired = rows(b"a\nb\nc\n", b"a\nnew\nb\n", keeps_lines=False)
    assert [(number, output and output[0][0]) for number, _, output in paired] == [
        (1, "a"),
        (None, "new"),
        (2, "b"),
        (3, None),
    ]


def test_lines_far_from_a_change_or_finding_are_folded():
    text = b"line\n" * 20
    finding = Finding("a.cu", 10, 1, Severity.NOTE, "HP101", "here")
    stretches = compare(text, text, [finding], keeps_lines=True)
    assert [(folded, len(its_rows)) for folded, its_rows in stretches] == [(True, 6), (False, 7), (True, 7)]
    assert stretches[1].rows[3].findings == [finding]
