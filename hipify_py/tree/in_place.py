"""Move a tree to HIP for good, where it stands."""

import dataclasses
import itertools
import os

from hipify_py.catalogue.shimset import link_libraries
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import output_name
from hipify_py.core.findings import Finding, about_file, with_severities
from hipify_py.core.input_faults import unreadable
from hipify_py.settings import Settings
from hipify_py.tree import drift
from hipify_py.tree.content import Link
from hipify_py.tree.destination import Destination
from hipify_py.tree.discover import discover
from hipify_py.tree.layout import source_layout
from hipify_py.tree.manifest import NO_MANIFEST
from hipify_py.tree.patterns import Selection
from hipify_py.tree.products import Producer, Product
from hipify_py.tree.result import TreeReport
from hipify_py.tree.settle import Action, Intent, Settler
from hipify_py.tree.shims import EarlierShims, shim_products
from hipify_py.tree.workers import Progress

BACKUP_SUFFIX = ".prehip"


def translate_in_place(
    source: str, settings: Settings, *, force: bool = False, progress: Progress | None = None
) -> TreeReport:
    """Each file that changes is first kept under its name plus `.prehip`."""
    try:
        move = _Move(source, dataclasses.replace(settings, one_off=True), force)
        with move.destination.locked(writing=True):
            return move.run(progress)
    except OSError as error:
        raise HipifyError(f"{error.filename or source}: {error.strerror}; nothing is lost") from error


def further_backup(path: str) -> str:
    """A free name for a file that has a backup already, since that one holds the original."""
    names = (f"{path}.{number}{BACKUP_SUFFIX}" for number in itertools.count(2))
    return next(name for name in names if not os.path.lexists(name))


class _Move:
    def __init__(self, source: str, settings: Settings, force: bool) -> None:
        self._layout = source_layout(source)
        self._settings = settings
        self._force = force
        self.destination = Destination(self._layout.output, {})
        self._findings: list[Finding] = []
        self._written: list[str] = []
        self._removed: list[str] = []
        self._unchanged: list[str] = []

    def run(self, progress: Progress | None) -> TreeReport:
        source = self._layout.source
        if not self._layout.only and Selection(os.path.realpath(source), self._settings).excludes_root:
            raise HipifyError(f"the settings exclude {source}, so it is not translated in place")
        self._finish_renames()
        tree = discover(self._layout, self._settings)
        producer = Producer(self._layout, tree, self._settings)
        self._findings += [*tree.findings, *producer.findings]
        # All are translated before any is replaced, since translating one reads others.
        products: dict[str, Product] = {}
        for done, (output, file) in enumerate(producer.outputs.items(), 1):
            try:
                products[file.path] = producer.produce(file, output)
            except OSError as error:
                self._findings.append(unreadable(file.path, error))
            if progress:
                progress(done, len(producer.outputs))
        for path, product in products.items():
            self._findings += product.record.findings
            self._replace(path, product)
        earlier = EarlierShims(self._layout.output)
        usages = [earlier.usage, *(product.record.usage for product in products.values())]
        shims = shim_products(usages, [*products, *producer.outputs], self._settings).values()
        settler = Settler(self._layout, self.destination, NO_MANIFEST, Intent(True, self._force))
        settler.ours.update((path, {digest}) for path, digest in earlier.hashes.items())
        placed = list(map(settler.place, shims))
        self.destination.finish()
        findings = [finding._replace(path=self._layout.in_source(finding.path)) for finding in self._findings]
        problems = [one.problem for one in placed if one.problem]
        return TreeReport(
            with_severities([*sorted(findings), *problems], self._settings.severity),
            (*self._written, *(one.output for one in placed if one.action is Action.WRITTEN)),
            tuple(self._removed),
            tuple(self._unchanged),
            tuple(link_libraries(shim.content for shim in shims if isinstance(shim.content, bytes))),
        )

    def _finish_renames(self) -> None:
        """A killed run may have written `a.hip` and the backup, and not yet removed `a.cu`."""
        journal = self.destination.journalled()
        for backup, hashes in journal.items():
            path = backup.removesuffix(BACKUP_SUFFIX)
            renamed = output_name(path, self._settings)
            if path not in (backup, renamed) and renamed in journal and self.destination.look(renamed):
                original = self.destination.look(path)
                if original and original.sha256 in hashes:
                    self.destination.remove(path)

    def _replace(self, path: str, product: Product) -> None:
        record, content, mode = product
        original = self.destination.look(path)
        if original is None or original.content is None:
            return
        if (
            record.output == path
            and record.output_sha256 == record.source_sha256
            and (not isinstance(content, Link) or record.output_sha256 == original.sha256)
        ):
            self._unchanged.append(path)
            return
        backup = path + BACKUP_SUFFIX
        if self._force and (earlier := self.destination.look(backup)) and earlier.sha256 != original.sha256:
            backup = os.path.relpath(further_backup(self._layout.in_output(path)), self._layout.output)
        wanted = {backup: original.sha256} | (
            {record.output: record.output_sha256} if record.output != path else {}
        )
        for other, digest in wanted.items():
            if (present := self.destination.look(other)) and present.sha256 != digest and not self._force:
                message = f"{other} is in the way, so this file is left as it is"
                help = "Move it away, or go on with --force, which keeps an earlier backup."
                self._findings.append(about_file(drift.FOREIGN, path, message, help))
                return
        self.destination.write(backup, original.content, original.sha256, original.mode, durable=True)
        self.destination.write(record.output, content, record.output_sha256, mode)
        self._written.append(record.output)
        if record.output != path:
            self.destination.remove(path)
            self._removed.append(path)
