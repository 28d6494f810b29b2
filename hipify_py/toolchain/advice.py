"""Say what to do about a build that failed, or that compiled no GPU code."""

import re
from collections.abc import Iterator

from hipify_py.buildfiles.libraries import NO_EQUIVALENT, equivalent_of, packages_of
from hipify_py.catalogue import load_catalogue
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.stand_in.context import FINDINGS_NAME, STATE_NAME

_ABOUT_THE_GPU = re.compile(r"(?i)cuda|gpu|nvidia|nvcc")
_NOT_A_SWITCH = re.compile(
    r"(?i)^no_?|_no_|disable|without|debug|test|path|dir|home|root|arch|flags|amd|hip|rocm"
)
_MOST_SUGGESTIONS = 4
# For each build system: its files, what declares a switch in them, and the flag that turns one on.
_SWITCHES = {
    "cmake": (
        r"CMakeLists\.txt|.*\.cmake",
        r"(?i)option\s*\(\s*(\w+)\b(?![^)]*\bON\s*\))",
        "--cmake-option -D{}=ON",
    ),
    "make": (
        r"",
        r"(?m)^\s*(?:ifdef\s+|ifeq\s*\(\s*\$[({](?=\w+[)}]\s*,\s*1\s*\)))(\w+)",
        "--make-variable {}=1",
    ),
    "meson": (r"meson[._]options(?:\.txt)?", r"option\s*\(\s*'([\w-]+)'[^)]*'boolean'", "--option=-D{}=true"),
    "autotools": (r"configure\.(?:ac|in)|.*\.m4", r"--((?:enable|with)-[\w-]+)", "--option=--{}"),
    "cargo": (r"Cargo\.toml", r"(?m)^([\w-]+)\s*=\s*\[", "--option=--features={}"),
}
_MESON_FEATURE = (_SWITCHES["meson"][0], r"option\s*\(\s*'([\w-]+)'[^)]*'feature'", "--option=-D{}=enabled")
_UNDEFINED = re.compile(r"undefined (?:reference to [`']|symbol: )(\w+)")
_MISSING = re.compile(
    r"(?:cannot find|unable to find library) -l([\w-]+)|^\s*(?:CUDA|hipify)::(\w+)\s*$|CUDA_(\w+)_LIBRARY"
    r"|CUDA module '(\w+)'|error: '?(\w+)/[\w/.]+(?:' file not found|: No such file)",
    re.MULTILINE,
)


def ways_to_turn_cuda_on(plan: Plan) -> list[str]:
    """Flags for the project's switches that may do so, the likeliest first."""
    rules = [_SWITCHES[plan.kind]] if plan.kind in _SWITCHES else []
    found: dict[str, str] = {}
    for names, declaration, flag in [*rules, *[_MESON_FEATURE] * (plan.kind == "meson")]:
        for file in plan.files:
            is_makefile = plan.kind == "make" and kind_of(file.source, plan.translation) is FileKind.MAKE
            if is_makefile or re.fullmatch(names, file.source.rpartition("/")[2]):
                text = (plan.source / file.source).read_text("latin-1")
                found |= {name: flag.format(name) for name in re.findall(declaration, text)}
    likely = [name for name in found if _ABOUT_THE_GPU.search(name) and not _NOT_A_SWITCH.search(name)]
    return [found[name] for name in sorted(likely, key=len)[:_MOST_SUGGESTIONS]]


def causes_of_failure(printed: str, rocm: Rocm) -> Iterator[str]:
    """What a failed build's messages show of libraries and functions that it did not find."""
    undefined = (
        name for name in _UNDEFINED.findall(printed) if load_catalogue().name(name.removesuffix("_"))
    )
    if name := next(undefined, None):
        yield (
            f"{name} is called by code that was not translated, such as a prebuilt library or a binding in "
            "another language. Build it from source, or call CUDA from a C or C++ file of the project."
        )
    for name in dict.fromkeys("".join(groups) for groups in _MISSING.findall(printed)):
        library = equivalent_of(name) or name
        if library == NO_EQUIVALENT:
            yield f"the build asks for {name}, which has no equivalent on AMD. Turn that part of it off."
        elif packages_of(library) and not rocm.has_library(library):
            yield lack_of(library, rocm)


def errors_in_generated_files(plan: Plan) -> list[str]:
    """A probe with such an error makes a configure step conclude that CUDA is missing."""
    journal = plan.work / STATE_NAME / FINDINGS_NAME
    lines = (
        journal.read_text(errors="replace").splitlines() if plan.uses_stand_in and journal.exists() else []
    )
    return list(dict.fromkeys(line for line in lines if ": error: " in line))


def lack_of(library: str, rocm: Rocm) -> str:
    packages = packages_of(library)
    return f"{rocm.root} lacks {library}, which the build needs." + (
        f" Install {packages}." if packages else ""
    )
