"""What the last run on this machine learnt about each file, so that the next can skip those that stand."""

import contextlib
import json
import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hipify_py.catalogue.shim_choice import Usage
from hipify_py.core.atomic import replacing
from hipify_py.core.cache import cache_folder
from hipify_py.core.findings import Finding, Severity
from hipify_py.tree.content import sha256
from hipify_py.tree.manifest import Record

_SECONDS_KEPT = 30 * 24 * 3600


def cached_records(output: str) -> dict[str, Record]:
    """By output path. A cache that cannot be read only costs time."""
    with contextlib.suppress(OSError, RuntimeError, ValueError, TypeError):
        return {record.output: record for record in map(_record, json.loads(_location(output).read_bytes()))}
    return {}


def cache_records(output: str, records: Iterable[Record]) -> None:
    with contextlib.suppress(OSError, RuntimeError):
        location = _location(output)
        if not location.exists():
            location.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _remove_old(location.parent)
        with replacing(location) as draft:
            draft.write_text(json.dumps(list(records)), encoding="ascii")


def _location(output: str) -> Path:
    return cache_folder() / "records" / f"{sha256(os.fsencode(os.path.realpath(output)))[:32]}.json"


def _record(row: list[Any]) -> Record:
    record = Record(*row)
    findings = (Finding(*finding) for finding in record.findings)
    return record._replace(
        usage=Usage(*map(tuple, record.usage)),
        findings=tuple(finding._replace(severity=Severity(finding.severity)) for finding in findings),
        facts=tuple(record.facts),
    )


def _remove_old(folder: Path) -> None:
    for entry in os.scandir(folder):
        with contextlib.suppress(OSError):
            if entry.stat().st_mtime < time.time() - _SECONDS_KEPT:
                os.unlink(entry)
