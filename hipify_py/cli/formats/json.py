"""Findings as one JSON document."""

import json
from collections.abc import Mapping, Sequence

from hipify_py.core.findings import Finding

FORMAT_VERSION = 1


def render(findings: Sequence[Finding], summary: Mapping[str, int]) -> str:
    rows = [finding._asdict() for finding in findings]
    return (
        json.dumps({"version": FORMAT_VERSION, "summary": dict(summary), "findings": rows}, indent=2) + "\n"
    )
