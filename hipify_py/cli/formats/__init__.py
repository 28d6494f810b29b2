"""Findings as text for people or programs, one format a module. Only the chosen one is loaded."""

import os
from collections.abc import Mapping, Sequence
from importlib import import_module

from hipify_py.cli.formats import text
from hipify_py.core.findings import Finding
from hipify_py.tree.git import repository_top
from hipify_py.tree.layout import is_inside

FORMATS = ("text", "json", "sarif", "github")


def render(
    output_format: str, findings: Sequence[Finding], summary: Mapping[str, int], *, colour: bool = False
) -> str:
    if output_format == "text":
        return text.render(findings, colour=colour)
    # A service that shows these beside the code knows files by their paths in the repository.
    if output_format != "json" and (top := repository_top(os.curdir) or os.environ.get("GITHUB_WORKSPACE")):
        findings = [finding._replace(path=_from(top, finding.path)) for finding in findings]
    rendered: str = import_module(f"{__name__}.{output_format}").render(findings, summary)
    return rendered


def _from(top: str, path: str) -> str:
    folder, name = os.path.split(path)
    location = os.path.join(os.path.realpath(folder), name)
    return os.path.relpath(location, top) if is_inside(location, top) else path
