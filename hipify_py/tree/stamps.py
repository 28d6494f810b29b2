"""Stamps let a run skip a file: one matches only if all that the translation depends on is the same."""

import dataclasses
import hashlib
import os
from collections.abc import Mapping
from functools import cache

import hipify_py
from hipify_py.catalogue.hidden_names import HIDING_SHIM
from hipify_py.catalogue.shim_parts import PARTS_TABLE
from hipify_py.catalogue.shimset import shipped_shim
from hipify_py.core.filekinds import FileKind
from hipify_py.settings import Settings
from hipify_py.tree.manifest import Record

# Folders of the package that cannot change a translation. Shims are compared by their contents.
_WITHOUT_EFFECT = frozenset({"__pycache__", "cli", "emulator", "pytorch", "shims", "toolchain"})


def run_stamp(settings: Settings) -> str:
    """Every setting counts, unless its field says that it cannot change what a file is translated to."""
    fields = (field for field in dataclasses.fields(settings) if field.metadata.get("shapes_files", True))
    values = [(field.name, getattr(settings, field.name)) for field in fields]
    chosen = [
        (name, sorted(value.items()) if isinstance(value, Mapping) else value) for name, value in values
    ]
    return _translator_hash() + ascii((chosen, settings.build_macros))


def record_stamp(run: str, record: Record, kind: FileKind, size: int) -> str:
    """The source's `size` shows a change of line ends, which its hash does not."""
    findings = [(*finding[1:3], str(finding.severity), *finding[4:]) for finding in record.findings]
    covered = (record[:6], findings, record.facts, record.answers, kind.name, size)
    return hashlib.sha256((run + ascii(covered)).encode()).hexdigest()[:16]


@cache
def _translator_hash() -> str:
    """Of the code and data themselves, since an install from git need not change the version number."""
    digest = hashlib.sha256()
    for folder, subfolders, names in os.walk(os.path.dirname(hipify_py.__file__)):
        subfolders[:] = sorted(set(subfolders) - _WITHOUT_EFFECT)
        for name in sorted(names):
            with open(os.path.join(folder, name), "rb") as file:
                digest.update(file.read())
    for table in (PARTS_TABLE, HIDING_SHIM):  # These decide what is noted of a file's use of the shims.
        digest.update(shipped_shim(table) or b"")
    return digest.hexdigest()
