"""`translate` as a filter: from standard input, or to standard output."""

import os
import sys
import tempfile
from pathlib import Path

import click

from hipify_py.cli.display import show_findings
from hipify_py.core.findings import Severity
from hipify_py.settings import Settings
from hipify_py.translate import translate_source
from hipify_py.tree.result import TreeReport
from hipify_py.tree.sync import translate_tree
from hipify_py.tree.whole_file import STANDARD_STREAM, read_whole


def to_standard_output(source: str, name: str, settings: Settings, output_format: str, quiet: bool) -> int:
    """Returns the exit status. `name` is for a source that is no file."""
    translation = translate_source(read_whole(source), source if os.path.isfile(source) else name, settings)
    sys.stdout.buffer.write(translation.output)
    sys.stdout.buffer.flush()
    show_findings(translation.findings, {}, output_format, quiet=quiet, stream=sys.stderr)
    if translation.shims and not quiet and output_format == "text" and sys.stderr.isatty():
        click.echo("The output includes shims. Name an OUT folder to have them written too.", err=True)
    return int(any(finding.severity is Severity.ERROR for finding in translation.findings))


def from_standard_input(name: str, output: str, settings: Settings, force: bool) -> TreeReport:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, os.path.basename(name))
        copy.write_bytes(read_whole(STANDARD_STREAM))
        report = translate_tree(copy, output, settings, force=force)
    findings = (found._replace(path=name) if found.path == str(copy) else found for found in report.findings)
    return report._replace(findings=tuple(findings))
