"""The ways in which an output can differ from what the source gives."""

import difflib

from hipify_py.core.findings import Code, Finding, Severity, about_file
from hipify_py.tree.content import Content, Link

STALE = Code(
    "HP801",
    "stale",
    Severity.ERROR,
    "An output is out of date.",
    "Its source, the settings or hipify-py changed after it was written. Run `hipify-py translate`.",
)
MISSING = Code(
    "HP802",
    "missing",
    Severity.ERROR,
    "An output does not exist.",
    "Run `hipify-py translate`. If this shows only in CI, see that no .gitignore hides the file from git.",
)
ORPHANED = Code(
    "HP803",
    "orphaned",
    Severity.ERROR,
    "An output is no longer made from anything.",
    "Its source is gone or excluded, or it is a shim that nothing needs. `hipify-py translate` removes it.",
)
HAND_EDITED = Code(
    "HP804",
    "hand-edited",
    Severity.ERROR,
    "A generated file was edited by hand.",
    "`translate` neither replaces nor removes it without `--force`. Make the change in the CUDA source, "
    "behind `#ifdef __HIPCC__` if it is for AMD alone, or keep the file as an override.",
)
FOREIGN = Code(
    "HP805",
    "foreign",
    Severity.ERROR,
    "A file that is not known to be generated stands where an output belongs.",
    "No manifest lists it, so `translate` does not replace it without `--force`.",
)
UNWRITABLE = Code(
    "HP007",
    "output-blocked",
    Severity.ERROR,
    "An output cannot be read or written.",
    "A folder is in its place, a link or file is where a folder should be, or permission is lacking. "
    "`--force` does not remove folders or follow links, so clear the way by hand.",
)

_TRANSLATE = "Run `hipify-py translate`."
_WORDING = {
    STALE: ("stale: it differs from what the source gives now", _TRANSLATE),
    MISSING: ("missing from the output", _TRANSLATE),
    ORPHANED: ("orphaned: nothing in the source gives this file any more", _TRANSLATE),
    HAND_EDITED: (
        "hand-edited since it was generated, so it is left as it is",
        "Move the edit to the CUDA source or an override, then run `hipify-py translate --force`.",
    ),
    FOREIGN: (
        "foreign: nothing shows that hipify-py wrote this file, so it is left as it is",
        "Move it away, or replace it with `hipify-py translate --force`.",
    ),
}


def drift_finding(code: Code, path: str) -> Finding:
    return about_file(code, path, *_WORDING[code])


def for_lack_of_a_submodule(finding: Finding) -> Finding:
    """Drift that nobody caused is no error while a part of what the output was made from cannot be read."""
    if finding.code not in (STALE.id, MISSING.id, ORPHANED.id):
        return finding
    help = "A submodule that is not checked out may be the cause. Check it out, and check again."
    return finding._replace(severity=Severity.WARNING, help=help)


def blocked(path: str, error: OSError) -> Finding:
    return about_file(UNWRITABLE, path, f"this output is blocked: {error.strerror}", "Clear the way by hand.")


def unified_diff(path: str, present: Content | None, wanted: Content | None) -> str:
    old, new = _lines(present), _lines(wanted)
    if old is None or new is None:
        return f"Binary or large file {path} differs\n"
    old_name, new_name = ("/dev/null" if content is None else path for content in (present, wanted))
    lines = difflib.unified_diff(old, new, old_name, new_name)
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def _lines(content: Content | None) -> list[str] | None:
    if isinstance(content, Link):
        return [f"link to {content.target}\n"]
    if content is None:
        return []
    if not isinstance(content, bytes) or b"\0" in content:
        return None
    *whole, last = content.decode("utf-8", "surrogateescape").split("\n")
    return [line + "\n" for line in whole] + ([last] if last else [])
