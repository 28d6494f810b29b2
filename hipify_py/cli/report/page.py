"""An assessment as one HTML page, which runs no script and loads nothing."""

from pathlib import Path

import jinja2

from hipify_py.cli.formats.text import harmless
from hipify_py.cli.report.assessment import KIND_TITLES, Assessment, FileAssessment
from hipify_py.cli.report.comparison import Stretch, compare
from hipify_py.cli.report.libraries import library_named
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.version import __version__
from hipify_py.settings import Settings


def render(assessment: Assessment, settings: Settings) -> str:
    def stretches(file: FileAssessment) -> list[Stretch]:
        is_code = kind_of(file.path, settings) in (FileKind.CUDA, FileKind.C_FAMILY) and not file.overridden
        return compare(*file.texts, file.findings, keeps_lines=is_code) if file.texts else []

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["harmless"] = harmless
    return environment.get_template("page.html.j2").render(
        assessment=assessment,
        anchors={file.path: f"file-{place}" for place, file in enumerate(assessment.files, 1)},
        kind_titles=KIND_TITLES,
        library_named=library_named,
        stretches=stretches,
        version=__version__,
    )
