"""Stamps let a run skip a file: one matches only if all that the translation depends on is the same."""

import hashlib
import os
from functools import cache

import hipify_py
from hipify_py.cpp.facts import TreeFacts
from hipify_py.settings import Settings
from hipify_py.tree.manifest import Record

# Folders of the package that cannot change a translation. Shims are compared by their contents.
_WITHOUT_EFFECT = frozenset({"__pycache__", "cli", "emulator", "shims", "toolchain"})


def run_stamp(settings: Settings, facts: TreeFacts) -> str:
    chosen = (
        settings.extensions,
        settings.keep_names,
        sorted(settings.mappings.items()),
        sorted(settings.severity.items()),
        settings.warp,
        settings.compute_capability,
        settings.cuda_version,
        settings.one_off,
    )
    return _translator_hash() + ascii((chosen, facts))


def record_stamp(run: str, record: Record) -> str:
    findings = [(*finding[1:3], str(finding.severity), *finding[4:]) for finding in record.findings]
    return hashlib.sha256((run + ascii((record[:6], findings))).encode()).hexdigest()[:16]


@cache
def _translator_hash() -> str:
    """Of the code and data themselves, since an install from git need not change the version number."""
    digest = hashlib.sha256()
    for folder, subfolders, names in os.walk(os.path.dirname(hipify_py.__file__)):
        subfolders[:] = sorted(set(subfolders) - _WITHOUT_EFFECT)
        for name in sorted(names):
            with open(os.path.join(folder, name), "rb") as file:
                digest.update(file.read())
    return digest.hexdigest()
