"""C++ that nvcc accepts and clang does not."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.spans import Span
from hipify_py.cpp.index.functions import qualifier_macros, written_spaces
from hipify_py.cpp.index.initialisers import initialised_types
from hipify_py.cpp.index.lookup import Owner, meaning
from hipify_py.cpp.index.passes import is_in_host_function
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

_TEMPLATE_ARGUMENTS = r"<[\w\s:,*+/-]*+(?:<[\w\s:,*]*+>[\w\s:,*]*+)*+>"
_MEMBER_TEMPLATE_CALL = re.compile(
    rf"(?:\.|->|>::)(?=[ \t]*+(?!operator\b)[A-Za-z_]\w*+{_TEMPLATE_ARGUMENTS}\()"
)
# Any other word may be a macro that opens a loop.
_UNROLL_WITHOUT_LOOP = re.compile(
    r"#[ \t]*+pragma[ \t]++unroll\b[^\r\n]*+"
    r"(?=\s*+(?:[{}*]|(?:if|switch|return|const|auto|int|unsigned|float|double|size_t)\b|\w++\s*+[-+*/=\[.]"
    r"|__sync|#[ \t]*+pragma[ \t]++unroll\b))"
)
_WHOLE_INDEX = re.compile(r"Idx(?:(?<=\bthreadIdx)|(?<=\bblockIdx))(?=\s*+[,;)}])")
_WHOLE_EXTENTS = re.compile(r"Dim(?:(?<=\bblockDim)|(?<=\bgridDim))(?=\s*+[,;)}])")
_PRAGMA = re.compile(r'\s*+(#\s*+pragma\s++([^"]*[^"\s]))\s*+')
_LINKAGE_AGAINST_A_WORD = re.compile(r'extern\s*+" {1,3}"(?=\w)')
_AUTO_REFERENCE = re.compile(r"\bauto\s*+&\s*+\w++\s*+=\s*+\Z")


@rule({"template"})
def missing_template_keywords(unit: Unit) -> Iterator[Outcome]:
    """nvcc finds a member template of a dependent type unaided. The keyword is allowed on any other, too."""
    for access in _MEMBER_TEMPLATE_CALL.finditer(unit.code) if unit.has_device_code else ():
        if unit.token_before(access.start()) != "this" and _is_in_template(unit, access.start()):
            yield Edit(access.end(), access.end(), "template ")


def _is_in_template(unit: Unit, offset: int) -> bool:
    syntax = unit.document.syntax
    block = syntax.block_at(offset)
    while block.parent:
        unit.spend(offset, steps=5)
        if "template" in syntax.head_of(block).replace("<", " ").split():
            return True
        block = block.parent
    return False


@rule({"__restrict__", "__restrict"})
def restricted_autos(unit: Unit) -> Iterator[Outcome]:
    """clang wants to see the pointer that is restricted. The qualifier is only a hint."""
    for offset, word in unit.find_all(("__restrict__", "__restrict")):
        before, after = unit.token_before(offset), unit.word_at(unit.skip_space(offset + len(word)))
        if before == "auto" or (after == "auto" and before != "*"):
            yield Edit(offset, offset + len(word), "")


@rule({"printf", "clock"})
def c_functions_through_std(unit: Unit) -> Iterator[Outcome]:
    """HIP declares its own after the standard headers have put the host's into `std`."""
    for offset, _ in unit.find_all(("printf", "clock")):
        scope = unit.skip_space_back(offset) - len("::")
        if unit.token_before(offset) != "::" or unit.token_before(scope) != "std":
            continue
        end = unit.skip_space_back(scope)
        start = end - len("std")
        if unit.token_before(start) == "::":
            start = unit.skip_space_back(start) - len("::")
            if unit.code[start - 1 : start].isalnum():
                continue  # As in cuda::std.
        if (unit.has_device_code or qualifier_macros(unit)) and not is_in_host_function(unit, offset):
            # After a label or a `?`, three colons in a row would be misread.
            yield Edit(start, end, " " if unit.code.endswith(":", 0, start) else "")


@rule({"pragma"})
def pragmas_from_macros(unit: Unit) -> Iterator[Outcome]:
    """nvcc preprocesses twice, so a macro can expand to a directive."""
    for macro in unit.document.macros:
        if macro.parameters is None and (pragma := _PRAGMA.fullmatch(unit.code, *macro.body)):
            yield Edit(*pragma.span(1), f'_Pragma("{" ".join(pragma[2].split())}")', covers=True)


@rule({"extern"})
def words_against_a_linkage(unit: Unit) -> Iterator[Outcome]:
    """To clang, the word in `extern "C"__global__` is the string's suffix."""
    for offset in unit.find("extern"):
        if linkage := _LINKAGE_AGAINST_A_WORD.match(unit.code, offset):
            yield Edit(linkage.end(), linkage.end(), " ")


@rule({"unroll"})
def stray_unroll_pragmas(unit: Unit) -> Iterator[Outcome]:
    if unit.has_device_code:
        yield from (
            Edit(*pragma.span(), "", covers=True) for pragma in _UNROLL_WITHOUT_LOOP.finditer(unit.code)
        )


@rule({"__global__", "__device__"})
def whole_indices(unit: Unit) -> Iterator[Outcome]:
    """CUDA's `threadIdx` is a `uint3`, and HIP's is a stand-in that does not convert to one."""
    for start, end in _copies(unit, _WHOLE_INDEX, "hipify_index("):
        if _is_built_in(unit, start):
            yield from (Edit(start, start, "hipify_index("), Edit(end, end, ")"))


@rule({"blockDim", "gridDim"})
def whole_extents(unit: Unit) -> Iterator[Outcome]:
    """CUDA's `blockDim` is a `dim3`. HIP's converts to one, which does not do for `uint3` or `auto`."""
    for start, end in _copies(unit, _WHOLE_EXTENTS, "hipify_extents(") if unit.has_device_code else ():
        node = unit.document.syntax.node_at(start) if written_spaces(unit, start) else None
        wanted = {each.name for each in initialised_types(unit, node)} if node else set()
        if wanted in ({"uint3"}, {"auto"}) and _is_built_in(unit, start):
            yield from (Edit(start, start, "hipify_extents("), Edit(end, end, ")"))


def _copies(unit: Unit, ending: re.Pattern[str], adapter: str) -> Iterator[Span]:
    """Where a built-in variable is taken as a whole, and has no adapter yet."""
    for found in ending.finditer(unit.code):
        start = found.end() - len(unit.token_before(found.end()))
        is_value = unit.token_before(start) in ("=", "(", ",", "{", "return")
        is_bound = _AUTO_REFERENCE.search(unit.code, max(start - 100, 0), start)
        if is_value and not is_bound and not unit.code.endswith(adapter, 0, start):
            yield start, found.end()


def _is_built_in(unit: Unit, offset: int) -> bool:
    return meaning(unit, offset, unit.word_at(offset)).owner is Owner.CUDA
