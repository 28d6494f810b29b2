"""C++ that nvcc accepts and clang does not."""

from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.scopes import template_bodies
from hipify_py.cpp.unit import Unit

_TEMPLATE_ARGUMENTS = r"<[\w\s:,*+/-]*+(?:<[\w\s:,*]*+>[\w\s:,*]*+)*+>"
_MEMBER_TEMPLATE_CALL = lazy_pattern(
    rf"(?:\.|->|>::)(?=[ \t]*+(?!operator\b)[A-Za-z_]\w*+{_TEMPLATE_ARGUMENTS}\()"
)
# Any other word may be a macro that opens a loop.
_UNROLL_WITHOUT_LOOP = lazy_pattern(
    r"#[ \t]*+pragma[ \t]++unroll\b[^\r\n]*+"
    r"(?=\s*+(?:[{}]|(?:if|switch|return|const|auto|int|unsigned|float|double|size_t)\b|\w++\s*+[=\[]))"
)
_WHOLE_INDEX = lazy_pattern(r"Idx(?:(?<=\bthreadIdx)|(?<=\bblockIdx))(?=\s*+[,;)}])")
_INDEX_ADAPTER = "hipify_index("


@rule({"template"})
def missing_template_keywords(unit: Unit) -> Iterator[Outcome]:
    """nvcc finds a member template of a dependent type unaided. The keyword is allowed on any other, too."""
    calls = list(_MEMBER_TEMPLATE_CALL.finditer(unit.code)) if unit.has_device_code else ()
    templates = Regions(template_bodies(unit) if calls else ())
    for access in calls:
        if access.start() in templates and unit.token_before(access.start()) != "this":
            yield Edit(access.end(), access.end(), "template ")


@rule({"unroll"})
def stray_unroll_pragmas(unit: Unit) -> Iterator[Outcome]:
    if unit.has_device_code:
        yield from (
            Edit(*pragma.span(), "", covers=True) for pragma in _UNROLL_WITHOUT_LOOP.finditer(unit.code)
        )


@rule({"__global__", "__device__"})
def whole_indices(unit: Unit) -> Iterator[Outcome]:
    """CUDA's `threadIdx` is a `uint3`, and HIP's is a stand-in that does not convert to one."""
    uses = [(end.end(), unit.token_before(end.end())) for end in _WHOLE_INDEX.finditer(unit.code)]
    if not uses:
        return
    # The project may have a variable or a macro's parameter of the same name.
    own = {name for macro in unit.macros for name in macro.parameters or ()}
    own |= {name for offset, name in unit.find_all({name for _, name in uses}) if _is_declared(unit, offset)}
    for end, name in uses:
        start = end - len(name)
        is_value = unit.token_before(start) in ("=", "(", ",", "{", "return")
        if is_value and name not in own and not unit.code.endswith(_INDEX_ADAPTER, 0, start):
            yield from (Edit(start, start, _INDEX_ADAPTER), Edit(end, end, ")"))


def _is_declared(unit: Unit, offset: int) -> bool:
    before = unit.token_before(offset)
    is_member_access = unit.followed_by(offset + len(unit.word_at(offset)), ".")
    return not is_member_access and before != "return" and (before.isidentifier() or before == "&")
