import json

from hipify_py.cli.formats import render
from hipify_py.core.findings import Finding, Severity


def test_every_field_survives():
    finding = Finding('é "x"\n.cu', 3, 7, Severity.WARNING, "HP102", "it differs", "Look.", "f(x);")
    assert json.loads(render("json", [finding], {"warnings": 1})) == {
        "version": 1,
        "summary": {"warnings": 1},
        "findings": [
            {
                "path": 'é "x"\n.cu',
                "line": 3,
                "column": 7,
                "severity": "warning",
                "code": "HP102",
                "message": "it differs",
                "help": "Look.",
                "excerpt": "f(x);",
            }
        ],
    }


def test_no_findings_is_still_a_document():
    assert json.loads(render("json", [], {}))["findings"] == []
