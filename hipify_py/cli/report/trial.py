"""Translate a tree in memory, to assess it. Nothing is written."""

import dataclasses
import os
from collections import defaultdict

from hipify_py.catalogue import load_catalogue
from hipify_py.catalogue.shimset import included_shims, link_libraries, shim_files
from hipify_py.cli.report.assessment import Assessment, FileAssessment
from hipify_py.core import input_faults
from hipify_py.core.filekinds import FileKind, output_name
from hipify_py.core.findings import Finding, with_severities
from hipify_py.cpp.index.back_ends import files_with_hip_branches
from hipify_py.settings import Settings
from hipify_py.translate import Translation, translate_in_tree
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.discover import discover
from hipify_py.tree.layout import Layout, source_layout
from hipify_py.tree.override_spelling import matched_to_overrides
from hipify_py.tree.source_tree import SourceFile, SourceTree
from hipify_py.tree.survey import Survey
from hipify_py.tree.workers import Progress, run_shared, workers_for


def assess(
    source: str, settings: Settings, *, with_texts: bool = False, progress: Progress | None = None
) -> Assessment:
    settings = dataclasses.replace(matched_to_overrides(settings), one_off=True)
    layout = source_layout(source)
    tree = discover(layout, settings)
    trial = _Trial(layout, tree, settings, with_texts)
    contents = [file for file in tree.files if file.link is None]
    code_size = sum(file.size for file in contents if trial.survey.kind(file.path) is not FileKind.OTHER)
    results = run_shared(trial.run, contents, workers_for(code_size), progress)

    left_out: dict[str, list[Finding]] = defaultdict(list)
    for finding in with_severities([*tree.findings, *trial.survey.ignored_cuda()], settings.severity):
        left_out[finding.path].append(finding)
    files = [
        *filter(None, results),
        *(FileAssessment(path, path, tuple(its)) for path, its in left_out.items()),
    ]
    files.sort(key=lambda file: (-file.errors, -file.warnings, file.path))
    shims = shim_files({name for file in files for name in file.shims}, settings)
    return Assessment(
        source,
        len(tree.files),
        files,
        link_libraries(shims.values()),
        files_with_hip_branches(trial.survey.project),
        settings.existing_hip == "keep",
    )


class _Trial:
    def __init__(self, layout: Layout, tree: SourceTree, settings: Settings, with_texts: bool) -> None:
        self._root = layout.source
        self._settings = settings
        self._with_texts = with_texts
        self.survey = Survey(layout, tree, settings)
        self._catalogue = load_catalogue(tuple(settings.mappings.items()))

    def run(self, file: SourceFile) -> FileAssessment | None:
        """None for a file that has nothing to do with CUDA."""
        path, output = file.path, output_name(file.path, self._settings)
        if file.size > input_faults.MAX_SOURCE_BYTES:
            is_code = self.survey.kind(path) is not FileKind.OTHER
            return FileAssessment(path, output, (input_faults.too_large(path),)) if is_code else None
        try:
            data = read_plain_file(file.location(self._root), follow_link=True)
            translation = self._translate(data, path)
        except OSError as error:
            return FileAssessment(path, output, (input_faults.unreadable(path, error),))
        if translation.output == data and not translation.findings and not translation.uses:
            return None
        uses = {
            entry: count
            for name, count in translation.uses.items()
            if (entry := self._catalogue.name(name) or self._catalogue.header(name))
        }
        texts = (data, translation.output) if self._with_texts else None
        overridden = path in self._settings.overrides
        return FileAssessment(path, output, translation.findings, uses, translation.shims, overridden, texts)

    def _translate(self, data: bytes, path: str) -> Translation:
        if override := self._settings.overrides.get(path):
            output = read_plain_file(os.fspath(override), follow_link=True)
            return Translation(output, shims=tuple(included_shims(output)))
        try:
            return translate_in_tree(data, path, self.survey.kind(path), self.survey.project, {})
        except Exception as error:  # One file's trouble must not stop the others.
            return Translation(data, (input_faults.internal_error(path, error),))
