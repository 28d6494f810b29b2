"""A verification's result, for people or as JSON."""

import json
import os

from hipify_py.cli.formats.text import harmless, render
from hipify_py.toolchain.verify.verifier import Cause, Verification

FORMAT_VERSION = 1


def as_text(result: Verification, source: str, *, colour: bool = False) -> str:
    """`source` is the CUDA tree as the reader would name it, if that is known."""
    lines = [""] if result.findings else []
    if result.causes:
        lines += ["Causes, by the files that they stop:", *map(_cause_line, result.causes), ""]
    if failed := [unit.file.source for unit in result.units if not unit.compiles]:
        lines += ["Failed:", *(f"    {shown(source, path)}" for path in failed), ""]
    if result.fragments:
        lines += ["Compiled only inside files that include them, and not counted:"]
        lines += [*(f"    {shown(source, path)}" for path in result.fragments), ""]
    for architecture in result.architectures:
        compiled, total = result.compiled(architecture), len(result.units)
        lines.append(f"{architecture}: {compiled} of {total} compile ({100 * compiled // total}%)")
    return render(result.findings, colour=colour) + "".join(harmless(line) + "\n" for line in lines)


def as_json(result: Verification) -> str:
    document = {
        "version": FORMAT_VERSION,
        "total": len(result.units),
        "compiled": {name: result.compiled(name) for name in result.architectures},
        "units": [
            {
                "source": unit.file.source,
                "output": unit.file.compiled,
                "errors": {
                    name: [error._asdict() for error in errors] for name, errors in unit.errors.items()
                },
            }
            for unit in result.units
        ],
        "findings": [finding._asdict() for finding in result.findings],
        "fragments": result.fragments,
        "causes": [
            {
                "message": cause.message,
                "help": cause.advice,
                "units": sorted(cause.units),
                "places": [
                    dict(zip(("path", "line", "column"), at, strict=True)) for at in sorted(cause.places)
                ],
            }
            for cause in result.causes
        ],
    }
    return json.dumps(document, indent=2) + "\n"


def _cause_line(cause: Cause) -> str:
    return f"    {len(cause.units)} {'file' if len(cause.units) == 1 else 'files'}: {cause.message}"


def shown(source: str, path: str) -> str:
    return os.path.normpath(os.path.join(source, path))
