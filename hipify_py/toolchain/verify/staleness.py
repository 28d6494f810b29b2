"""Whether a HIP tree still is what its CUDA tree gives. A verdict on a stale one would mislead."""

import os
from collections.abc import Sequence
from pathlib import Path

from hipify_py.core.findings import Finding
from hipify_py.settings import Settings
from hipify_py.toolchain.units import TreeFile
from hipify_py.tree import drift
from hipify_py.tree.content import Copy, sha256
from hipify_py.tree.layout import MANIFEST_NAME
from hipify_py.tree.manifest import read_manifest
from hipify_py.tree.sync import check_tree

_OUT_OF_DATE = (drift.STALE.id, drift.MISSING.id, drift.ORPHANED.id)


def likely_source(output: Path, files: Sequence[TreeFile]) -> Path | None:
    """The manifest does not name the CUDA tree, but it is often here or beside the output."""
    records = [record for record in read_manifest(output).records.values() if record.source]
    nearby = {Path.cwd(), output.parent, *(path for path in output.parent.iterdir() if os.path.isdir(path))}
    counts = {
        folder: sum(os.path.lexists(folder / file.source) for file in files)
        for folder in nearby
        if records and not os.path.exists(folder / MANIFEST_NAME)
    }
    best = [folder for folder, count in counts.items() if count == max(counts.values()) > len(files) / 2]
    return best[0] if len(best) == 1 else None


def stale_files(source: Path, output: Path, settings: Settings | None) -> list[Finding]:
    """Without the settings that the tree was made with, only the hashes of its sources can be compared."""
    manifest = read_manifest(output)
    if settings and manifest.exists:
        report = check_tree(os.path.relpath(source), os.path.relpath(output), settings)
        return [finding for finding in report.findings if finding.code in _OUT_OF_DATE]
    stale = []
    for name, record in manifest.records.items():
        original = source / (record.source or "")
        if record.source and not original.is_symlink():
            if not original.is_file():
                stale.append(drift.drift_finding(drift.ORPHANED, os.path.relpath(output / name)))
            elif sha256(Copy(str(original))) != record.source_sha256:
                stale.append(drift.drift_finding(drift.STALE, os.path.relpath(output / name)))
    return stale
