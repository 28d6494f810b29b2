"""Findings as GitHub Actions workflow commands, which become annotations on the source."""

from collections.abc import Mapping, Sequence

from hipify_py.cli.formats.text import harmless
from hipify_py.core.findings import Finding, Severity

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(findings: Sequence[Finding], summary: Mapping[str, int]) -> str:
    return "".join(map(_annotation, findings))


def _annotation(finding: Finding) -> str:
    path = harmless(finding.path.translate(_IN_PROPERTY))
    # The job's log shows only the message, so the place is repeated there.
    message = f"{finding.path}:{finding.line}:{finding.column}: {finding.message} [{finding.code}]"
    text = "\n".join(harmless(line) for line in (message, finding.help) if line).translate(_IN_MESSAGE)
    properties = f"file={path},line={finding.line},col={finding.column},title=hipify-py {finding.code}"
    return f"::{_COMMANDS[finding.severity]} {properties}::{text}\n"
