"""CUDA names that a rename cannot see: those pasted from tokens, and those looked up by string."""

import re
from collections.abc import Iterator

from hipify_py.catalogue import Entry, Kind
from hipify_py.core.edits import Edit, Use
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.prefixing import prefixing_macros
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.directives import Macro
from hipify_py.cpp.unit import Unit

PASTED = Code(
    "HP506",
    "pasted-name",
    Severity.ERROR,
    "A macro pastes together a CUDA name that has to change.",
    "Where every use in the file gives a name whose equivalent differs only in the macro's fixed first "
    "part, that part is replaced. Here it does not. Pass the whole name to the macro.",
)
MAYBE_PASTED = Code(
    "HP507",
    "possibly-pasted-name",
    Severity.WARNING,
    "A macro may paste together CUDA names in other files.",
    "Its fixed first part is how CUDA names begin, and this file does not use it, so the names cannot be "
    "checked and are not translated. Pass the whole name to the macro.",
)
LOOKED_UP = Code(
    "HP508",
    "loaded-by-string",
    Severity.WARNING,
    "One of NVIDIA's libraries or functions is looked up by name at run time.",
    "Strings stay as written, so the look-up fails on a machine with an AMD GPU. Link the library instead, "
    "or give ROCm's names behind `#ifdef __HIP_PLATFORM_AMD__`.",
)

_PASTE = re.compile(r"(?<!\w)\w++(?:\s*+##\s*+\w++)++")
_CUDA_PREFIX = re.compile(r"(?:cu|CU|nvrtc|NVRTC|make_cu|__shfl|__nv)")
_LIBRARY = re.compile(
    r"(?:^|[/\\])(?:lib(?:cuda|cudart|cu(?:blas|blasLt|dnn|fft|rand|solver|sparse|pti)|nvrtc|nccl|nvidia-ml"
    r"|nvToolsExt)\.(?:so|dylib)|(?:nvcuda|nvml|(?:cudart|cublas|cudnn|nvrtc)64\w*)\.dll)[.\d]*\Z"
)
_LOOK_UPS = ("dlsym", "dlvsym", "GetProcAddress", "cuGetProcAddress", "cudaGetDriverEntryPoint")
_PASS_WHOLE_NAMES = "Pass the whole name to the macro."


@rule({"define"})
def pasted_names(unit: Unit) -> Iterator[Outcome]:
    if "##" not in unit.code:
        return
    prefixing = {macro.name for macro in prefixing_macros(unit)}
    for macro in (each for each in unit.document.macros if each.name not in prefixing):
        for paste in _PASTE.finditer(unit.code, *macro.body) if macro.parameters else ():
            yield from _pasted(unit, macro, paste)


def _pasted(unit: Unit, macro: Macro, paste: re.Match[str]) -> Iterator[Outcome]:
    parameters = macro.parameters or ()
    parts = paste[0].replace("#", " ").split()
    is_fixed = parts[0] not in parameters
    if is_fixed and not (_CUDA_PREFIX.match(parts[0]) and unit.catalogue.any_name_starts_with(parts[0])):
        return
    uses = [call for call in unit.calls({macro.name}) if call.start != macro.name_start]
    made: list[tuple[int, Entry | None]] = []
    unit.spend(paste.start(), steps=5 * len(uses))
    for call in uses:
        # Only the first word of an argument such as `Malloc(&p, 4)` is pasted.
        given = {
            name: unit.word_at(start) for name, (start, _) in zip(parameters, call.arguments, strict=False)
        }
        made.append((call.start, unit.catalogue.name("".join(given.get(part, part) for part in parts))))
    changing = [(at, e) for at, e in made if e and (e.target != e.name or e.kind is Kind.UNSUPPORTED)]
    heads = {_new_head(parts[0], entry) for _, entry in changing}
    if is_fixed and len(changing) == len(made) and len(heads) == 1 and (head := heads.pop()):
        yield from (Use(entry.name) for _, entry in changing)
        yield Edit(paste.start(), paste.start() + len(parts[0]), head)
    elif changing:
        for at, entry in changing:
            message = f"{macro.name} pastes together {entry.name}, which cannot be translated there"
            yield Report(PASTED, at, message, _PASS_WHOLE_NAMES)
    elif is_fixed and len(parts[0]) > 2 and _is_used_out_of_sight(unit, [at for at, _ in made]):
        message = f"{macro.name} may paste together CUDA names, which are not translated"
        yield Report(MAYBE_PASTED, paste.start(), message, _PASS_WHOLE_NAMES)


def _new_head(head: str, entry: Entry) -> str | None:
    """What `head` must become for the paste to give the equivalent, if anything can."""
    tail = entry.name[len(head) :]
    fits = entry.kind in (Kind.RENAME, Kind.ADAPT) and entry.target.endswith(tail)
    return entry.target[: len(entry.target) - len(tail)] if fits else None


def _is_used_out_of_sight(unit: Unit, uses: list[int]) -> bool:
    return not uses or unit.document.syntax.macro_at(uses[0]) is not None


@rule()
def loaded_libraries(unit: Unit) -> Iterator[Outcome]:
    if ".so" not in unit.text and ".dll" not in unit.text:
        return
    # A file often names one library for each platform and version. Linux's speaks for the others.
    found = [
        (offset, text, name[0]) for offset, text in unit.strings() if (name := _LIBRARY.search(text[-200:]))
    ]
    for_linux = [each for each in found if ".so" in each[2]]
    last_of_each = {name.lstrip("/\\").partition(".")[0]: (at, text) for at, text, name in for_linux or found}
    for offset, text in last_of_each.values():
        message = f"{text} is NVIDIA's library, and a machine with an AMD GPU lacks it"
        yield Report(LOOKED_UP, offset, message, "Link the library, or give ROCm's name in a HIP branch.")


@rule(_LOOK_UPS)
def looked_up_names(unit: Unit) -> Iterator[Outcome]:
    for call in unit.calls(_LOOK_UPS):
        for offset, text in unit.strings((call.opening, call.closing)):
            entry = unit.catalogue.name(text)
            if entry and (entry.target != entry.name or entry.kind is Kind.UNSUPPORTED or "nvml" in text):
                symbol = entry.target if entry.kind is Kind.RENAME else entry.fact("equivalent")
                help = f"HIP's library calls it {symbol}." if symbol else "Call the function directly."
                yield Report(
                    LOOKED_UP, offset, f"{text} is looked up by name, and ROCm lacks that name", help
                )
