import pytest

from hipify_py.cli.formats import render
from hipify_py.core.findings import Finding, Severity


@pytest.mark.parametrize(
    ("severity", "command"), [("error", "error"), ("warning", "warning"), ("note", "notice")]
)
def test_annotation(severity, command):
    finding = Finding("src/a.cu", 3, 7, Severity(severity), "HP101", "unsupported", "Do this.")
    assert render("github", [finding], {}) == (
        f"::{command} file=src/a.cu,line=3,col=7,title=hipify-py HP101"
        "::src/a.cu:3:7: unsupported [HP101]%0ADo this.\n"
    )


def test_names_and_messages_stay_text():
    finding = Finding("a,line=9::b\n%0A.cu", 1, 1, Severity.ERROR, "HP101", "100%\r\n::warning::x\x1b[2J")
    [line] = render("github", [finding], {}).splitlines()
    _, properties, message = line.split("::", 2)
    assert properties == "error file=a%2Cline=9%3A%3Ab%0A%250A.cu,line=1,col=1,title=hipify-py HP101"
    assert message.endswith(r"100%25\r\n::warning::x\x1b[2J [HP101]")


def test_no_findings_prints_nothing():
    assert render("github", [], {"errors": 0}) == ""
