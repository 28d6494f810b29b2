"""Keep a HIP tree in step with its CUDA tree."""

import contextlib
import os
from collections.abc import Collection, Mapping

from hipify_py.catalogue.shim_choice import Usage
from hipify_py.catalogue.shimset import SHIM_FOLDER, link_libraries
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Finding, with_severities
from hipify_py.core.input_faults import unreadable
from hipify_py.cpp.shim_usage import usage_of
from hipify_py.settings import Settings
from hipify_py.tree import drift
from hipify_py.tree.cache import cache_records, cached_records
from hipify_py.tree.content import Copy, read_plain_file, sha256
from hipify_py.tree.destination import Destination
from hipify_py.tree.discover import discover
from hipify_py.tree.layout import MANIFEST_NAME, Layout, is_inside, resolve_layout
from hipify_py.tree.manifest import (
    DamagedManifestError,
    Manifest,
    Record,
    manifest_bytes,
    read_manifest,
    salvage_manifest,
)
from hipify_py.tree.memo import Memo
from hipify_py.tree.override_spelling import matched_to_overrides
from hipify_py.tree.products import PLAIN_MODE, Producer, Product
from hipify_py.tree.result import TreeReport
from hipify_py.tree.settle import Action, Intent, Settled, Settler
from hipify_py.tree.shims import EarlierShims, shim_products
from hipify_py.tree.source_tree import SourceFile, SourceTree
from hipify_py.tree.unignore import unignore
from hipify_py.tree.workers import Progress, run_shared, workers_for

StrPath = str | os.PathLike[str]


def translate_tree(
    source: StrPath,
    output: StrPath,
    settings: Settings | None = None,
    *,
    force: bool = False,
    acknowledge: Collection[str] = (),
    jobs: int | None = None,
    progress: Progress | None = None,
) -> TreeReport:
    """Bring the folder `output` up to date with `source`, which is a folder or one file.

    `force` replaces hand-edited and foreign files. `acknowledge` names source files, relative to `source`,
    whose overrides have been brought up to date. `progress` is called with the files done and their total.
    Raises HipifyError if the run cannot go on; trouble with one file is a finding.
    """
    if isinstance(acknowledge, str):
        raise HipifyError(f"acknowledge takes a list of paths; write [{acknowledge!r}]")
    intent = Intent(writing=True, force=force)
    return _run(source, output, settings or Settings(), intent, acknowledge, jobs, progress)


def check_tree(
    source: StrPath,
    output: StrPath,
    settings: Settings | None = None,
    *,
    diff: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> TreeReport:
    """Report how `output` differs from what `translate_tree` would make of `source`. Writes nothing."""
    return _run(source, output, settings or Settings(), Intent(writing=False, diff=diff), (), jobs, progress)


def _run(
    source: StrPath,
    output: StrPath,
    settings: Settings,
    intent: Intent,
    acknowledge: Collection[str],
    jobs: int | None,
    progress: Progress | None,
) -> TreeReport:
    settings = matched_to_overrides(settings)
    try:
        layout = resolve_layout(os.fspath(source), os.fspath(output), settings)
        tree = discover(layout, settings)
        producer = Producer(layout, tree, settings, acknowledge)
        destination = Destination(layout.output, tree.folder_modes)
        with destination.locked(writing=intent.writing):
            return _Sync(layout, tree, producer, destination, settings, intent).run(jobs, progress)
    except OSError as error:
        raise HipifyError(f"{error.filename or output}: {error.strerror}") from error


class _Sync:
    def __init__(
        self,
        layout: Layout,
        tree: SourceTree,
        producer: Producer,
        destination: Destination,
        settings: Settings,
        intent: Intent,
    ) -> None:
        self._layout = layout
        self._tree = tree
        self._producer = producer
        self._destination = destination
        self._settings = settings
        self._intent = intent
        # The memo vouches only for as many files as have records, so never for a sparse checkout.
        self._memo = Memo(layout, [*tree.files, *(SourceFile(path, 0, 0) for path in tree.absent)])
        self._previous = self._read_manifest()
        self._cached = cached_records(layout.output)
        self._settler = Settler(layout, destination, self._previous, intent)
        if settings.one_off:
            # With no manifest, only this machine knows what it wrote. That may be replaced, but not removed.
            for output in self._cached.keys() & producer.outputs.keys():
                self._settler.ours.setdefault(output, set()).add(self._cached[output].output_sha256)

    def _read_manifest(self) -> Manifest:
        output = self._layout.output
        try:
            manifest = read_manifest(output)
        except DamagedManifestError:
            if not self._intent.force:
                raise
            return salvage_manifest(output)
        committed = None if manifest.exists else self._destination.left_in_git(MANIFEST_NAME)
        if committed and isinstance(committed.content, bytes):
            return read_manifest(output, committed.content)
        return manifest

    def run(self, jobs: int | None, progress: Progress | None) -> TreeReport:
        is_empty = not (self._tree.files or self._tree.unseen)
        if is_empty and self._previous.records and self._intent.writing and not self._intent.force:
            source, output = self._layout.source, self._layout.output
            raise HipifyError(
                f"no file of {source} is mirrored, which would empty {output}; --force does that"
            )
        # Leftovers go first, since a file may have to make way for a folder of the same name.
        settled = self._leftovers() + self._sources(jobs, progress)
        refused = [one.problem for one in settled if one.problem and one.problem.code == drift.FOREIGN.id]
        if refused and self._layout.only:
            # As in `translate *.cu`, where the second source's folder must not get shims and a manifest.
            return self._report(settled, refused, ())
        shims = self._shims(settled)
        unneeded = [path for path in self._settler.ours if is_inside(path, SHIM_FOLDER) and path not in shims]
        settled += [*map(self._settler.retire, unneeded), *map(self._settler.place, shims.values())]
        libraries = link_libraries(shim.content for shim in shims.values() if isinstance(shim.content, bytes))
        records = {one.output: one.record for one in settled if one.record}
        manifest = Manifest({path: record.as_listed() for path, record in records.items()}, tuple(libraries))
        problems = [one.problem for one in settled if one.problem]
        if self._intent.writing:
            self._producer.note_overrides(one.made for one in settled if one.made)
            self._write_manifest(manifest)
            self._remember(records)
        elif not problems and not self._settings.one_off and not manifest.agrees_with(self._previous):
            code = drift.STALE if self._previous.exists else drift.MISSING
            problems.append(drift.drift_finding(code, self._layout.in_output(MANIFEST_NAME)))
        if problems and not self._intent.writing and self._lacks_only_a_submodule(settled):
            problems = list(map(drift.for_lack_of_a_submodule, problems))
        return self._report(sorted(settled, key=lambda one: one.output), problems, manifest.libraries)

    def _lost_sources(self) -> set[str]:
        """Those of the manifest's that are not checked out, and that not even git can show."""
        listed = (record.source for record in self._previous.records.values() if self._tree.unseen)
        return {path for path in listed if path and self._tree.is_unseen(path)} - self._tree.absent.keys()

    def _lacks_only_a_submodule(self, settled: list[Settled]) -> bool:
        """Whether all else is as the manifest says. What the submodule declares may have shaped it."""
        listed = {one.source: one.source_sha256 for one in self._previous.records.values() if one.source}
        seen = {path: hashed for path, hashed in listed.items() if not self._tree.is_unseen(path)}
        now = {one.made.source: one.made.source_sha256 for one in settled if one.made and one.made.source}
        is_deleted = any(
            one.record and one.problem and one.problem.code == drift.MISSING.id for one in settled
        )
        return seen == now and not is_deleted and bool(self._lost_sources())

    def _shims(self, settled: list[Settled]) -> Mapping[str, Product]:
        usages = [one.made.usage for one in settled if one.made]
        # A file that is left as it is still needs its shims.
        left = [
            one for one in settled if one.action is Action.NONE and (self._intent.writing or not one.problem)
        ]
        usages += (self._usage_as_it_stands(record) for one in left if (record := one.record or one.made))
        if self._settings.one_off and not self._previous.exists:
            earlier = EarlierShims(self._layout.output)
            self._settler.ours.update((path, {digest}) for path, digest in earlier.hashes.items())
            usages.append(earlier.usage)
        elif self._lost_sources():
            usages.append(EarlierShims(self._layout.output).usage)
        paths = [*(file.path for file in self._tree.files), *(one.output for one in settled if one.record)]
        return shim_products(usages, paths, self._settings)

    def _usage_as_it_stands(self, record: Record) -> Usage:
        output, kind = record.output, self._producer.survey.kind(record.source or record.output)
        with contextlib.suppress(OSError):
            present = self._destination.look(output) or self._destination.left_in_git(output)
            content = present.content if present else None
            if isinstance(content, Copy):
                content = read_plain_file(content.location)
            if isinstance(content, bytes):
                return usage_of(content, output, kind)
        return Usage()

    def _leftovers(self) -> list[Settled]:
        return [
            self._settler.keep(output) if self._is_out_of_view(output) else self._settler.retire(output)
            for output in self._settler.ours
            if output not in self._producer.outputs
            and output != MANIFEST_NAME
            and not is_inside(output, SHIM_FOLDER)
        ]

    def _is_out_of_view(self, output: str) -> bool:
        """Whether this run cannot tell if the output still has a source."""
        record = self._previous.records.get(output)
        return bool(self._layout.only) or self._tree.is_unseen((record and record.source) or output)

    def _sources(self, jobs: int | None, progress: Progress | None) -> list[Settled]:
        outputs = self._producer.outputs
        reusable = {output: self._reusable(output, file) for output, file in outputs.items()}
        facts_hold = self._memo.vouches_for([record for record in reusable.values() if record])
        settled, pending = [], []
        for output, file in outputs.items():
            record = reusable[output]
            if record and (facts_hold or not record.facts):
                settled.append(Settled(output, Action.UNCHANGED, record, record))
            else:
                pending.append((output, file, record))
        workers = jobs or workers_for(sum(file.size for _, file, _ in pending))
        if workers > 1:
            from hipify_py.translate import warm_up  # A run with nothing to do never loads the translator.

            warm_up(self._producer.survey.project)
        settled += run_shared(lambda task: self._translate(*task), pending, workers, progress)
        if self._intent.writing and pending:
            self._memo.keep([one.made for one in settled if one.made and not one.problem])
        return settled

    def _reusable(self, output: str, file: SourceFile) -> Record | None:
        record = self._cached.get(output)
        try:
            if record and self._producer.is_current(file, record):
                return record if self._settler.still_stands(record, file.mode) else None
        except OSError:
            pass  # `_translate` reports it.
        return None

    def _translate(self, output: str, file: SourceFile, reusable: Record | None) -> Settled:
        if reusable and self._producer.facts_hold(file, reusable):
            return Settled(output, Action.UNCHANGED, reusable, reusable)
        try:
            product = self._producer.produce(file, output, self._previous.records.get(output))
        except OSError as error:
            return self._settler.keep(output, unreadable(self._layout.in_source(file.path), error))
        return self._settler.place(product)

    def _write_manifest(self, manifest: Manifest) -> None:
        if not self._settings.one_off:
            if manifest != self._previous or not os.path.lexists(self._layout.in_output(MANIFEST_NAME)):
                content = manifest_bytes(manifest)
                self._destination.write(MANIFEST_NAME, content, sha256(content), PLAIN_MODE)
            if self._settings.respect_gitignore:
                unignore(self._layout.source, self._destination, {*manifest.records, MANIFEST_NAME})
        elif self._previous.exists:
            self._destination.remove(MANIFEST_NAME)
        self._destination.finish()

    def _remember(self, records: Mapping[str, Record]) -> None:
        # A run on one file leaves the others, of which the manifest says less than the cache.
        kept = self._cached if self._layout.only else {}
        stamped = kept | {path: record for path, record in records.items() if record.stamp}
        if stamped != self._cached:
            cache_records(self._layout.output, stamped.values())

    def _report(
        self, settled: list[Settled], problems: list[Finding], libraries: tuple[str, ...]
    ) -> TreeReport:
        in_source = [
            *with_severities([*self._tree.findings, *self._producer.findings], self._settings.severity),
            *(finding for one in settled if one.made for finding in one.made.findings),
        ]
        findings = [finding._replace(path=self._layout.in_source(finding.path)) for finding in in_source]
        written, removed, unchanged = (
            tuple(one.output for one in settled if one.action is action)
            for action in (Action.WRITTEN, Action.REMOVED, Action.UNCHANGED)
        )
        diff = "".join(one.diff for one in settled)
        drifted = with_severities(sorted(problems), self._settings.severity)
        return TreeReport((*sorted(findings), *drifted), written, removed, unchanged, libraries, diff)
