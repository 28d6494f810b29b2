"""C++ that nvcc accepts and clang does not."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.cpp.index.lookup import Owner, meaning
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

_TEMPLATE_ARGUMENTS = r"<[\w\s:,*+/-]*+(?:<[\w\s:,*]*+>[\w\s:,*]*+)*+>"
_MEMBER_TEMPLATE_CALL = re.compile(
    rf"(?:\.|->|>::)(?=[ \t]*+(?!operator\b)[A-Za-z_]\w*+{_TEMPLATE_ARGUMENTS}\()"
)
# Any other word may be a macro that opens a loop.
_UNROLL_WITHOUT_LOOP = re.compile(
    r"#[ \t]*+pragma[ \t]++unroll\b[^\r\n]*+"
    r"(?=\s*+(?:[{}]|(?:if|switch|return|const|auto|int|unsigned|float|double|size_t)\b|\w++\s*+[=\[]))"
)
_WHOLE_INDEX = re.compile(r"Idx(?:(?<=\bthreadIdx)|(?<=\bblockIdx))(?=\s*+[,;)}])")
_INDEX_ADAPTER = "hipify_index("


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


@rule({"unroll"})
def stray_unroll_pragmas(unit: Unit) -> Iterator[Outcome]:
    if unit.has_device_code:
        yield from (
            Edit(*pragma.span(), "", covers=True) for pragma in _UNROLL_WITHOUT_LOOP.finditer(unit.code)
        )


@rule({"__global__", "__device__"})
def whole_indices(unit: Unit) -> Iterator[Outcome]:
    """CUDA's `threadIdx` is a `uint3`, and HIP's is a stand-in that does not convert to one."""
    for index in _WHOLE_INDEX.finditer(unit.code):
        end, name = index.end(), unit.token_before(index.end())
        start = end - len(name)
        is_value = unit.token_before(start) in ("=", "(", ",", "{", "return")
        is_adapted = unit.code.endswith(_INDEX_ADAPTER, 0, start)
        if is_value and not is_adapted and meaning(unit, start, name).owner is Owner.CUDA:
            yield from (Edit(start, start, _INDEX_ADAPTER), Edit(end, end, ")"))
