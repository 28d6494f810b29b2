"""Findings about files that cannot be read as they should be."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Finding, Report, Severity, about_file, readable
from hipify_py.core.limits import MAX_NESTING, MAX_PASSES

MAX_SOURCE_BYTES = 32 << 20

UNREADABLE = Code(
    "HP001",
    "unreadable",
    Severity.ERROR,
    "A file or folder cannot be read.",
    "The other files are still translated, and what was generated from this one earlier stays. "
    "Fix its permissions, or list it under `exclude`.",
)
NOT_TEXT = Code(
    "HP002",
    "not-text",
    Severity.WARNING,
    "A file named like source code holds NUL bytes.",
    "It is binary, or is UTF-16 or UTF-32 with no byte-order mark. "
    "It is copied as it is. If it is source code, save it as UTF-8; if not, list it under `exclude`.",
)
PAST_LIMIT = Code(
    "HP003",
    "past-limit",
    Severity.ERROR,
    "A source file is too large, nests too deeply or takes too long to analyse.",
    f"A source file may hold {MAX_SOURCE_BYTES >> 20} MiB. Conditionals, and brackets that a rule has to "
    f"match, may nest {MAX_NESTING} deep, and a conditional may have as many branches. "
    f"The rules together may read a file {MAX_PASSES} times over. "
    "A file past a limit is copied untranslated. Split it, or give it an override.",
)
ENCODING = Code(
    "HP004",
    "encoding",
    Severity.WARNING,
    "The file's encoding is kept, but hipcc will misread it.",
    "hipcc reads only UTF-8 and encodings that agree with it on ASCII. It refuses UTF-16, and takes a "
    "Shift-JIS or GBK character that ends in the byte 0x5C for a backslash, so a `//` comment that ends in "
    "one swallows the next line. Save the source as UTF-8.",
)
INTERNAL = Code(
    "HP009",
    "internal-error",
    Severity.ERROR,
    "hipify-py failed on a file.",
    "This is a bug in hipify-py: please report it, with the file. The other files are still translated. "
    "Until it is fixed, give the file an override.",
)

_ENDS_IN_FALSE_BACKSLASH = re.compile(r'[\x81-\xfe]\\(?=[\r\n"])')


def unreadable(path: str, error: OSError) -> Finding:
    help = "Fix its permissions, or list it under `exclude`."
    return about_file(UNREADABLE, path, f"this cannot be read: {error.strerror}", help)


def internal_error(path: str, error: Exception) -> Finding:
    message = f"hipify-py failed on this file, and copied it as it is: {error!r}"
    return about_file(INTERNAL, path, message, "Please report this, with the file.")


def too_large(path: str) -> Finding:
    message = f"the file is larger than {MAX_SOURCE_BYTES >> 20} MiB, so it was copied as it is"
    return about_file(PAST_LIMIT, path, message, "Split it, or give it an override.")


def not_text(path: str) -> Finding:
    message = "the file is binary, or is UTF-16 or UTF-32 with no byte-order mark, so it was copied as it is"
    return about_file(NOT_TEXT, path, message, "If it is source code, save it as UTF-8.")


def false_backslashes(text: str) -> Iterator[Report]:
    """In Shift-JIS and GBK, a character may end in the byte of a backslash."""
    if not text.isascii() and readable(text) == text:  # It is not UTF-8.
        for ending in _ENDS_IN_FALSE_BACKSLASH.finditer(text):
            effect = "the string goes on" if text[ending.end()] == '"' else "joins the next line on"
            message = f"hipcc reads a backslash here, which may be half of a character, and {effect}"
            yield Report(ENCODING, ending.start(), message, "Save the source as UTF-8.")
