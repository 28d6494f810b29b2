"""hipify-manifest.json: which files of the output are ours, and what they were made from."""

import json
import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from hipify_py.catalogue.shim_choice import Usage
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Finding, Severity
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.layout import MANIFEST_NAME, is_plain_relative

FORMAT_VERSION = 1


class DamagedManifestError(HipifyError):
    """The manifest cannot be trusted to say which files are ours."""


class Record(NamedTuple):
    """One output. `source` is None for a shim.

    `written_against` is the hash of the source that an override was last acknowledged for.
    `stamp` vouches that this record, findings and all, is what today's translator would make again, as
    long as the questions about other files in `facts` still get the answers whose digest is `answers`.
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


class Manifest(NamedTuple):
    records: dict[str, Record]
    """By output path."""
    libraries: tuple[str, ...] = ()
    exists: bool = True

    def essence(self) -> object:
        """What `check` compares. Stamps and findings only save time, and change with each release."""
        return self.libraries, {output: record[:5] for output, record in self.records.items()}


NO_MANIFEST = Manifest({}, exists=False)


def read_manifest(folder: str | os.PathLike[str]) -> Manifest:
    path = os.path.join(folder, MANIFEST_NAME)
    try:
        document = json.loads(read_plain_file(path))
        version = document["version"]
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise HipifyError(f"{path} has version {version}, which needs a newer hipify-py; upgrade it")
        if version != FORMAT_VERSION:
            raise ValueError(f"the version is {version!r}")
        records = {record.output: record for record in map(_record_from, document["files"])}
        return Manifest(records, _strings(document.get("libraries", ())))
    except (FileNotFoundError, NotADirectoryError):
        return NO_MANIFEST
    except PermissionError as error:
        raise HipifyError(f"cannot read {path}: {error.strerror}") from error
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise DamagedManifestError(
            f"{path} is damaged ({reason}); restore it, or run `translate --force` to make it again"
        ) from error


def manifest_bytes(manifest: Manifest) -> bytes:
    """One record a line, with a blank line between, so that changes to two files merge cleanly."""
    rows = ",\n\n".join(f"    {json.dumps(_row(record))}" for _, record in sorted(manifest.records.items()))
    head = f'  "version": {FORMAT_VERSION},\n  "libraries": {json.dumps(manifest.libraries)},\n'
    return f'{{\n{head}  "files": [\n{rows}\n  ]\n}}\n'.encode()


def _row(record: Record) -> dict[str, object]:
    row = record._asdict() | {"findings": [finding[1:] for finding in record.findings]}
    row["usage"] = record.usage if any(record.usage) else ()
    return {key: value for key, value in row.items() if value or key not in Record._field_defaults}


def _record_from(row: dict[str, Any]) -> Record:
    source, output = row["source"], row["output"]
    if not is_plain_relative(output) or not (source is None or is_plain_relative(source)):
        raise ValueError(f"{output!r} or its source is not a path below the folder")
    [output_sha256] = _strings([row["output_sha256"]])
    return Record(
        source,
        output,
        row["source_sha256"],
        output_sha256,
        row.get("written_against"),
        Usage(*map(_strings, row.get("usage", ()))),
        tuple(
            Finding(source, int(line), int(column), Severity(severity), *_strings(texts))
            for line, column, severity, *texts in row.get("findings", ())
        ),
        row.get("stamp"),
        _strings(row.get("facts", ())),
        *_strings([row.get("answers", "")]),
    )


def _strings(values: Iterable[object]) -> tuple[str, ...]:
    strings = tuple(value for value in values if isinstance(value, str))
    if strings != tuple(values):
        raise ValueError(f"{values!r} should be text")
    return strings
