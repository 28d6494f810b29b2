"""hipify-manifest.json: which files of the output are ours, and what they were made from."""

import contextlib
import json
import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from hipify_py.catalogue.shim_choice import Usage
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Finding
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.layout import MANIFEST_NAME, is_plain_relative

FORMAT_VERSION = 2
# Version 1 has the same fields, and a cache beside them that is passed over.
_READABLE_VERSIONS = (1, FORMAT_VERSION)
_LISTED_FIELDS = 5
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class DamagedManifestError(HipifyError):
    """The manifest cannot be trusted to say which files are ours."""


class Record(NamedTuple):
    """One output. `source` is None for a shim.

    `written_against` is the hash of the source that an override was last acknowledged for. The fields after
    it go to the user's cache, not to the manifest. `stamp` vouches that the whole record is what today's
    translator would make again, as long as the questions about other files in `facts` still get the answers
    whose digest is `answers`.
    """

    source: str | None
    output: str
    source_sha256: str | None
    output_sha256: str
    written_against: str | None = None
    usage: Usage = Usage()
    findings: tuple[Finding, ...] = ()
    stamp: str | None = None
    facts: tuple[str, ...] = ()
    answers: str = ""

    def as_listed(self) -> "Record":
        return Record._make((*self[:_LISTED_FIELDS], Usage(), (), None, (), ""))


class Manifest(NamedTuple):
    records: dict[str, Record]
    """By output path."""
    libraries: tuple[str, ...] = ()
    version: int | None = FORMAT_VERSION

    @property
    def exists(self) -> bool:
        return self.version is not None

    def agrees_with(self, other: "Manifest") -> bool:
        return (self.records, self.libraries) == (other.records, other.libraries)


NO_MANIFEST = Manifest({}, version=None)


def read_manifest(folder: str | os.PathLike[str], data: bytes | None = None) -> Manifest:
    """`data` is the manifest's contents, if those are to be had elsewhere than in `folder`."""
    path = os.path.join(folder, MANIFEST_NAME)
    try:
        document = json.loads(data or read_plain_file(path))
        version = document["version"]
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise HipifyError(f"{path} has version {version}, which needs a newer hipify-py; upgrade it")
        if version not in _READABLE_VERSIONS:
            raise ValueError(f"the version is {version!r}")
        records = {record.output: record for record in map(_record_from, document["files"])}
        return Manifest(records, _strings(document.get("libraries", ())), version)
    except (FileNotFoundError, NotADirectoryError):
        return NO_MANIFEST
    except PermissionError as error:
        raise HipifyError(f"cannot read {path}: {error.strerror}") from error
    except (OSError, *_MALFORMED) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise DamagedManifestError(
            f"{path} is damaged ({reason}); restore it, or run `translate --force` to make it again"
        ) from error


def salvage_manifest(folder: str) -> Manifest:
    """The whole lines of a damaged manifest. After a merge, those are the records of both sides."""
    records = {}
    with contextlib.suppress(OSError):
        for line in read_plain_file(os.path.join(folder, MANIFEST_NAME)).splitlines():
            with contextlib.suppress(*_MALFORMED):
                record = _record_from(json.loads(line.rstrip(b",")))
                records[record.output] = record
    return Manifest(records, version=0)


def manifest_bytes(manifest: Manifest) -> bytes:
    """One record a line, with a blank line between, so that changes to two files merge cleanly."""
    rows = ",\n\n".join(f"    {json.dumps(_row(record))}" for _, record in sorted(manifest.records.items()))
    head = f'  "version": {FORMAT_VERSION},\n  "libraries": {json.dumps(manifest.libraries)},\n'
    return f'{{\n{head}  "files": [\n{rows}\n  ]\n}}\n'.encode()


def _row(record: Record) -> dict[str, object]:
    listed = zip(Record._fields[:_LISTED_FIELDS], record, strict=False)
    return {key: value for key, value in listed if value or key not in Record._field_defaults}


def _record_from(row: dict[str, Any]) -> Record:
    source, output = row["source"], row["output"]
    if not is_plain_relative(output) or not (source is None or is_plain_relative(source)):
        raise ValueError(f"{output!r} or its source is not a path below the folder")
    output_sha256, against = _strings([row["output_sha256"], row.get("written_against") or ""])
    return Record(source, output, row["source_sha256"], output_sha256, against or None)


def _strings(values: Iterable[object]) -> tuple[str, ...]:
    strings = tuple(value for value in values if isinstance(value, str))
    if strings != tuple(values):
        raise ValueError(f"{values!r} should be text")
    return strings
