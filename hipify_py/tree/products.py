"""What each output should hold."""

import contextlib
import os
import posixpath
from collections.abc import Collection, Iterable
from typing import NamedTuple

from hipify_py.catalogue.shim_choice import Usage
from hipify_py.core import input_faults
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import FileKind, output_name
from hipify_py.core.findings import Code, Finding, Severity, about_file, with_severities
from hipify_py.cpp.index.facts import are_unchanged, digest
from hipify_py.cpp.shim_usage import code_usage, usage_of
from hipify_py.settings import Settings
from hipify_py.tree import overrides
from hipify_py.tree.content import Content, Copy, Link, exact_sha256, load, read_plain_file, sha256
from hipify_py.tree.layout import Layout
from hipify_py.tree.manifest import Record
from hipify_py.tree.source_tree import SourceFile, SourceTree
from hipify_py.tree.stamps import record_stamp, run_stamp
from hipify_py.tree.survey import Survey

COLLISION = Code(
    "HP006",
    "name-collision",
    Severity.ERROR,
    "Two files would have the same name in the output.",
    "`a.cu` becomes `a.hip`, and the tree already has something of that name. That one is kept and this "
    "file is left out. Rename one, exclude one, set `keep-names`, or make `a.hip` the override of `a.cu`.",
)

PLAIN_MODE = 0o644


class Product(NamedTuple):
    record: Record
    content: Content
    mode: int


class Producer:
    """`outputs` has the source of each output, less those that `findings` says are left out."""

    def __init__(
        self, layout: Layout, tree: SourceTree, settings: Settings, acknowledged: Collection[str] = ()
    ) -> None:
        self._layout = layout
        self._settings = settings
        self._overrides = {} if layout.only else settings.overrides
        self._acknowledged = acknowledged
        self.survey = Survey(layout, tree, settings)
        self._stamp = run_stamp(settings)
        self._folders = tree.folder_modes
        self.outputs: dict[str, SourceFile] = {}
        self.findings: list[Finding] = list(self.survey.ignored_cuda())
        self._name_outputs(tree.files)
        self._check_overrides(tree)

    def is_current(self, file: SourceFile, record: Record) -> bool:
        """Whether `file` would give `record` again, if its facts hold.

        Raises OSError if it cannot be read.
        """
        return (
            file.path == record.source
            and file.path not in self._overrides
            and record.stamp == self._stamp_of(record, file)
            and record.source_sha256 == sha256(self._read(file))
        )

    def facts_hold(self, file: SourceFile, record: Record) -> bool:
        return are_unchanged(self.survey.project, file.path, record.facts, record.answers)

    def produce(self, file: SourceFile, output: str, previous: Record | None = None) -> Product:
        """Raises OSError if `file` cannot be read."""
        source = self._read(file)
        hashed = sha256(source)
        record = Record(file.path, output, hashed, hashed)
        if file.path in self._overrides:
            return self._from_override(file, source, record, previous)
        content = source
        if isinstance(source, bytes):
            content, record = self._translate(source, file.path, record)
        elif isinstance(source, Copy) and self.survey.kind(file.path) is not FileKind.OTHER:
            too_large = with_severities([input_faults.too_large(file.path)], self._settings.severity)
            record = record._replace(findings=too_large)
        if content is not source:
            record = record._replace(output_sha256=sha256(content))
        return Product(record._replace(stamp=self._stamp_of(record, file)), content, file.mode)

    def note_overrides(self, records: Iterable[Record]) -> None:
        """Record beside each override what it was written against, if that is news."""
        if self._settings.severity.get(overrides.OVERRIDE_OUTDATED.id) == "ignore":
            return
        for record in records:
            if record.source and record.written_against:
                note = self._note(record.source)
                if record.source in self._acknowledged:
                    note.record(record.written_against)
                elif not note.hashes():
                    with contextlib.suppress(OSError):  # A read-only source can do with the manifest's copy.
                        note.record(record.written_against)

    def _note(self, source: str) -> overrides.Note:
        return overrides.Note(self._overrides[source], self._layout.in_source(source))

    def _stamp_of(self, record: Record, file: SourceFile) -> str:
        return record_stamp(self._stamp, record, self.survey.kind(file.path), file.size)

    def _name_outputs(self, files: Iterable[SourceFile]) -> None:
        named = [(self._layout.only_as or self._output_of(file), file) for file in files]
        for output, file in sorted(named, key=lambda pair: pair[0] != pair[1].path):
            if output in self.outputs or output in self._folders:
                rival = self.outputs[output].path if output in self.outputs else f"the folder {output}"
                message = f"this would become {output}, as does {rival}, so it is left out"
                help = "Rename or exclude one of them, or set keep-names."
                self.findings.append(about_file(COLLISION, file.path, message, help))
            else:
                self.outputs[output] = file

    def _output_of(self, file: SourceFile) -> str:
        return file.path if file.link in self._folders else output_name(file.path, self._settings)

    def _check_overrides(self, tree: SourceTree) -> None:
        sources = {file.path for file in tree.files}
        for source, override in self._overrides.items():
            if source not in sources and not tree.is_unseen(source):
                raise HipifyError(f"there is an override for {source}, but {self._layout.source} lacks it")
            if source in sources and not os.path.isfile(override):
                raise HipifyError(f"the override for {source}, {override}, is not a file")
        for source in self._acknowledged:
            if source not in self._overrides:
                known = ", ".join(self._overrides) or "none"
                raise HipifyError(f"{source} has no override to acknowledge; the files with one: {known}")

    def _read(self, file: SourceFile) -> Content:
        if file.link is not None:
            target = file.link if file.link in self._folders else output_name(file.link, self._settings)
            return Link(posixpath.relpath("/" + target, "/" + posixpath.dirname(file.path)))
        return load(file.location(self._layout.source), file.size, input_faults.MAX_SOURCE_BYTES)

    def _translate(self, data: bytes, path: str, record: Record) -> tuple[bytes, Record]:
        # A run that finds every output up to date never loads the translator.
        from hipify_py.translate import Translation, translate_in_tree

        facts: dict[str, object] = {}
        kind = self.survey.kind(path)
        try:
            translation = translate_in_tree(data, path, kind, self.survey.project, facts)
        except Exception as error:  # One file's trouble must not stop the others.
            translation = Translation(
                data, with_severities([input_faults.internal_error(path, error)], self._settings.severity)
            )
        record = record._replace(facts=tuple(sorted(facts)), answers=digest(facts))
        usage = usage_of(translation.output, path, kind)
        usage = usage._replace(shims=tuple(sorted({*usage.shims, *translation.shims})))
        return translation.output, record._replace(usage=usage, findings=translation.findings)

    def _usage_of_override(self, file: SourceFile, content: bytes) -> Usage:
        kind = self.survey.kind(file.path)
        return code_usage(content) if kind is FileKind.OTHER else usage_of(content, file.path, kind)

    def _from_override(
        self, file: SourceFile, source: Content, record: Record, previous: Record | None
    ) -> Product:
        override = self._overrides[file.path]
        content = read_plain_file(os.fspath(override), follow_link=True)
        in_manifest = [previous.written_against] if previous and previous.written_against else []
        noted = self._note(file.path).hashes() or in_manifest
        current = (record.source_sha256, exact_sha256(source))
        outdated = [
            hashed for hashed in noted if hashed not in current and file.path not in self._acknowledged
        ]
        findings = [overrides.outdated(file.path, override)] if outdated else []
        record = record._replace(
            output_sha256=sha256(content),
            written_against=outdated[0] if outdated else record.source_sha256,
            usage=self._usage_of_override(file, content),
            findings=with_severities(findings, self._settings.severity),
        )
        return Product(record, content, file.mode)
