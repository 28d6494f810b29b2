"""Turn a compiler's errors into findings at the lines of the CUDA source, with the cause and the fix."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from hipify_py.catalogue import Kind, load_catalogue
from hipify_py.core.encoding import decode_document
from hipify_py.core.findings import Code, Finding, Severity
from hipify_py.core.tables import read_table
from hipify_py.toolchain.units import TreeFile
from hipify_py.toolchain.verify.diagnostics import CompileError, Locator

COMPILE_ERROR = Code(
    "HP204",
    "compile-error",
    Severity.ERROR,
    "The compiler refuses a line, for a reason that is not known to be a difference from CUDA.",
    "`verify` and `build` pass on the compiler's message, placed in the CUDA source. If nvcc accepts the "
    "file, check first that both get the same macros and header folders.",
)
ONLY_NVCC = Code(
    "HP205",
    "only-nvcc-accepts",
    Severity.ERROR,
    "hipcc refuses C++ of a kind that nvcc accepts.",
    "Only a compiler can see this, so `verify` and `build` report it and `translate` does not. The "
    "finding gives the cause, and a change to the CUDA source that suits both compilers.",
)
MISSING_HEADER = Code(
    "HP206",
    "header-not-found",
    Severity.ERROR,
    "The compiler cannot find a header.",
    "Name its folder with `-I` or in `build.include-dirs`, or install the ROCm library that it belongs to. "
    "`hipify-py doctor` lists the libraries that are missing.",
)
LEFT_UNTRANSLATED = Code(
    "HP207",
    "left-untranslated",
    Severity.ERROR,
    "The compiler meets a CUDA name that is still in the output.",
    "HIP has no equivalent of it, or translation could not see it: the name is pasted together by a "
    "macro, or comes from a header outside the source folder.",
)

_UNKNOWN_NAME = re.compile(
    r"(?:undeclared identifier|unknown type name) '(\w+)'|'(\w+)' (?:was not declared|does not name)"
)
_NOT_FOUND = re.compile(r"'(.+)' file not found|(\S+): No such file or directory")
_QUOTED_NAME = re.compile(r"'(\w+)'")
_EXCERPT_WIDTH = 200


def findings_in(printed: str, output: Path, files: Iterable[TreeFile], source: Path | None) -> list[Finding]:
    """For all that a build printed. `output` is the tree that was compiled, and `source` the CUDA tree.

    Paths are relative to `source`. Errors that lead to no file of the tree, such as make's own, are left out.
    """
    locator = Locator(output, files)
    return [explained(error, locator, source) for error in locator.errors(printed, "") if error.path]


def explained(error: CompileError, locator: Locator, source: Path | None) -> Finding:
    code, help = diagnosis(error, locator)
    return placed(code, error, help, source)


def placed(code: Code, error: CompileError, help: str, source: Path | None) -> Finding:
    excerpt = _line_of(source / error.path, error.line) if source and error.line else ""
    # Translation moves things within a line, so a name that the message quotes is a better guide.
    name = _QUOTED_NAME.search(error.message)
    near = [found.start() + 1 for found in re.finditer(rf"\b{name[1]}\b", excerpt)] if name else []
    column = min(near, key=lambda each: abs(each - error.column), default=max(error.column, 1))
    return Finding(
        error.path, max(error.line, 1), column, code.severity, code.id, error.message, help, excerpt
    )


def diagnosis(error: CompileError, locator: Locator) -> tuple[Code, str]:
    """The kind of an error, and what to do about it."""
    if header := _NOT_FOUND.match(error.message):
        if folder := locator.folder_with(header[1] or header[2]):
            return MISSING_HEADER, f"The tree has this header in {folder}: pass that folder with -I."
        return MISSING_HEADER, "Name its folder with -I, or install its library."
    unknown = _UNKNOWN_NAME.search(error.message.replace("\u2018", "'").replace("\u2019", "'"))
    entry = load_catalogue().name(unknown[1] or unknown[2]) if unknown else None
    if entry and entry.kind is Kind.UNSUPPORTED:
        return LEFT_UNTRANSLATED, entry.advice
    if entry and entry.target != entry.name:
        return (
            LEFT_UNTRANSLATED,
            f"It is {entry.target} on HIP. Write the whole name, in a file that is translated.",
        )
    for pattern, cause, fix in _known_errors():
        if pattern.search(" ".join((error.message, *locator.notes(error)))):
            return ONLY_NVCC, f"{cause} {fix}"
    if error.message.startswith("undefined") and "symbol" in error.message:
        return COMPILE_ERROR, "If another file defines it, pass --flag=-rdc=true."
    return COMPILE_ERROR, ""


@cache
def _known_errors() -> list[tuple[re.Pattern[str], str, str]]:
    rows = read_table(Path(__file__).with_name("known_errors.tsv"))
    return [(re.compile(pattern), cause, fix) for pattern, cause, fix in rows]


def _line_of(path: Path, line: int) -> str:
    try:
        lines = decode_document(path.read_bytes()).split("\n")
    except OSError:
        return ""
    return lines[line - 1][:_EXCERPT_WIDTH].rstrip() if line <= len(lines) else ""
