"""Findings as a SARIF 2.1.0 log, for code scanning services and editors."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from hipify_py.core.codes import all_codes
from hipify_py.core.findings import Code, Finding
from hipify_py.core.version import __version__

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_EMBEDDED_LINK = re.compile(r"\[([^\[\]]*)\](?=\()")


def render(findings: Sequence[Finding], summary: Mapping[str, int]) -> str:
    codes = sorted({finding.code for finding in findings})
    rules = [_rule(all_codes()[code]) for code in codes]
    run = {
        "tool": {"driver": {"name": "hipify-py", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, codes.index(finding.code)) for finding in findings],
        "properties": {"summary": dict(summary)},
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(code: Code) -> dict[str, object]:
    return {
        "id": code.id,
        "name": code.name,
        "shortDescription": {"text": code.summary},
        "fullDescription": {"text": code.documentation},
        "help": {"text": code.documentation, "markdown": code.documentation},
        "defaultConfiguration": {"level": code.severity},
    }


def _result(finding: Finding, rule_index: int) -> dict[str, object]:
    uri = ("file://" if os.path.isabs(finding.path) else "") + quote(os.fsencode(finding.path))
    region = {"startLine": finding.line, "startColumn": finding.column}
    # A viewer would show source text such as `table[i](x)` as a link.
    message = _EMBEDDED_LINK.sub(r"\\[\1\\]", f"{finding.message}\n{finding.help}".rstrip())
    return {
        "ruleId": finding.code,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }
