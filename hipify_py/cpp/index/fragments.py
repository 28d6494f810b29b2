"""Whether code depends on which lane holds which element of a `wmma` fragment.

CUDA leaves that open, yet real code counts on what NVIDIA's GPUs do. So a use of `fragment.x` is taken to
depend on it, unless it is seen to treat every element alike.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING

from hipify_py.core.spans import Span
from hipify_py.cpp.declarations.model import Sort, path_of
from hipify_py.cpp.index.conditions import hip_branches, names_in
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.lookup import Place, local_at, macros_named, place_at, resolve
from hipify_py.cpp.index.project import written_includes
from hipify_py.cpp.index.threads import ifs_around, sources_of
from hipify_py.cpp.index.types import SCALARS, Type, expression_types, number, referents, types_named
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

HEADERS = ("mma.h", "crt/mma.h")

_FRAGMENT_ARGUMENTS = {
    "fill_fragment": slice(0, 1),
    "load_matrix_sync": slice(0, 1),
    "store_matrix_sync": slice(1, 2),
    "mma_sync": slice(0, 4),
}
_MEMBER = re.compile(r"(?<!Idx)(?<!Dim)(?:\.|->)\s*+(x)\b(\s*+\[)?")
_AS_BYTES = re.compile(
    r"""(?: [*&] \s*+ (?:\w++\s*+)? (?: > | \) (?:\s*+\[\w*+\]\s*+[)>])? )  # The end of a cast.
          | \b(?:memcpy|sizeof) \s*+ \(
          | bit_cast \s*+ <[^;()]{0,200}>
          | [(,=] \s*+ &
        ) [\s(&]*+ ([A-Za-z_]\w*+)""",
    re.VERBOSE,
)
_VECTOR = re.compile(r"(?:u?(?:char|short|int|long|longlong)|float|double|dim|_*half|_*nv_bfloat16)[1-4]")
_WHOLE_LOOP = re.compile(
    r"for ?\((?:[\w:]+ )*(?P<i>\w+) ?= ?0[uU]? ?; ?(?P=i) ?(?:<|!=) ?(?P<bound>[^;]+?) ?; ?"
    r"(?:\+\+ ?(?P=i)|(?P=i) ?\+\+|(?P=i) ?\+= ?1) ?\)"
)
_COUNT = re.compile(r"(?:\(\w+\) ?)?(?P<owner>.+?) ?(?P<access>\.|->|::) ?num_(?:storage_)?elements")
_FRAGMENT = re.compile(r"\bfragment<(?:[\w:]*::)?(?P<use>\w+),(?P<shape>[^,]+,[^,]+,[^,]+),(?P<type>[^,>]+)")
_CHANGE = re.compile(r"(?:[-+*/%&|^]|<<|>>)?(?<![=!<>])=(?!=)|<<=|>>=|\+\+|--")
# A way out of the loop, a function with an effect, or a call whose result is unused.
_EFFECT = re.compile(
    r"\b(?:break|return|goto|asm|\w*(?:shfl|ballot|rand|atomic)\w*)\b"
    r"|(?:^|[;{})]|\belse)\s*+(?!if\b|for\b|_Pragma\b)[\w:]++\s*+(?:<[^;()]{0,200}>\s*+)?\([^;]{0,2000}\)\s*+;"
)
# As `threadIdx.x / 32`, which is the same in all lanes.
_OF_THE_WARP = re.compile(
    r"(?:\([^()]*+\)|threadIdx ?\. ?x|\b\w++) ?"
    r"(?:(?:/|<|>=) ?(?:32|64|128|256|(?i:\w*warp_?size))|>> ?[5-8])\b"
)
_OF_THE_LANE = re.compile(r"threadIdx ?\. ?x|(?i:lane)|thread_rank")
_SUMS_IN_A_LANE = 8
_DEEPEST = 5


class _Object(Enum):
    FRAGMENT = auto()
    OTHER = auto()
    UNKNOWN = auto()


@Fact
def file_that_depends_on_layout(project: "Project", path: str) -> str:
    """One of those that have to agree with this file on the layout, since they may be compiled together."""
    sharing = [path]
    files: set[str] = set()
    for each in sharing:
        new = sorted(set(project.related(each)) - files)
        files.update(new)
        sharing += [other for other in new if _includes_header(project, other)]
    if not project.mentioning("wmma", files):
        return ""
    # A file that is too tangled to read gives None.
    return next((each for each in sorted(files) if project.about(each, layout_dependences) != []), "")


def _includes_header(project: "Project", path: str) -> bool:
    return any(name in HEADERS for name, _ in written_includes(project.text(path)))


@per_unit
def layout_dependences(unit: Unit) -> list[int]:
    """The offset of each use that may depend on the layout."""
    offsets = {*_uses_of_elements(unit), *_uses_as_bytes(unit), *_members_of_unions(unit)}
    return sorted(offset for offset in offsets if offset not in hip_branches(unit))


def _uses_of_elements(unit: Unit) -> Iterator[int]:
    has_fragments = "fragment" in unit.words or "wmma" in unit.words
    verdicts: dict[Node, bool] = {}
    for member in _MEMBER.finditer(unit.code):
        offset, is_indexed = member.start(1), bool(member[2])
        if not is_indexed and not has_fragments:
            continue
        owner = _owner_at(unit, offset)
        held = _object_in(unit, owner) if owner else _Object.UNKNOWN
        if held is _Object.OTHER or (held is _Object.UNKNOWN and not is_indexed):
            continue
        loop = owner and is_indexed and _loop_over(unit, owner, member.end())
        if loop and loop not in verdicts:
            verdicts[loop] = _treats_elements_alike(unit, loop)
        if not loop or not verdicts[loop]:
            yield offset


def _uses_as_bytes(unit: Unit) -> Iterator[int]:
    """Casts, copies and addresses of a whole fragment, or of what may be the array of one."""
    for found in _AS_BYTES.finditer(unit.code):
        node = unit.document.syntax.node_at(found.start(1))
        while node and (outer := node.parent) and outer.type in ("subscript_expression", "field_expression"):
            if outer.start != node.start:
                break
            node = outer
        if node is None:
            continue
        # With its address taken, `v.x` is more likely a vector's element than a fragment's array.
        is_array = re.search(r"[.>] ?x$", node.text) and "&" not in found[0]
        owner = node.field("argument") if is_array else None
        if _object_in(unit, node) is _Object.FRAGMENT or (
            owner and _object_in(unit, owner) is not _Object.OTHER
        ):
            yield node.start


def _members_of_unions(unit: Unit) -> Iterator[int]:
    for offset in unit.find("union"):
        opening = unit.code.find("{", offset, offset + 200)
        closing = unit.closing(opening) if opening > 0 else None
        for at, word in unit.words_at((opening, closing)) if closing else ():
            if any(map(_is_fragment, types_named(unit, word, place_at(unit, at)))):
                yield at


def _owner_at(unit: Unit, member: int) -> Node | None:
    field = unit.document.syntax.node_at(member)
    access = field and field.parent
    return access.field("argument") if access and access.type == "field_expression" else None


def _object_in(unit: Unit, expression: Node) -> _Object:
    types = expression_types(unit, expression)
    if any(map(_is_fragment, types)):
        return _Object.FRAGMENT
    if types and all(map(_is_known, types)):
        return _Object.OTHER
    # A template's parameter hides the type, but what is done with the variable may show it.
    return _Object.FRAGMENT if _last_name(expression.text) in _used_as_fragments(unit) else _Object.UNKNOWN


@per_unit
def _used_as_fragments(unit: Unit) -> set[str]:
    spans = (
        span
        for call in unit.calls(_FRAGMENT_ARGUMENTS)
        for span in call.arguments[_FRAGMENT_ARGUMENTS[call.name]]
    )
    return {_last_name(unit.code_of(span)) for span in spans}


def _last_name(expression: str) -> str:
    """`b` in `a.b[i]`."""
    return "".join(names_in([re.sub(r"\[[^\[\]]*+\]", "", expression)])[-1:])


def _is_fragment(found: Type) -> bool:
    return found.declaration is None and path_of(found.name)[-1] == "fragment"


def _is_known(found: Type) -> bool:
    if found.declaration:
        return found.declaration.sort is not Sort.TYPE_PARAMETER and not found.declaration.bases
    return SCALARS.issuperset(found.name.split()) or _VECTOR.fullmatch(found.name) is not None


def _loop_over(unit: Unit, owner: Node, subscript: int) -> Node | None:
    """The loop from 0 upwards whose variable is the whole subscript that starts at this offset."""
    index = unit.code_of((subscript, unit.expression_end(subscript))).strip()
    headers = (
        (each, _WHOLE_LOOP.match(each.text)) for each in owner.ancestors() if each.type == "for_statement"
    )
    return next((loop for loop, header in headers if header and header["i"] == index), None)


def _treats_elements_alike(unit: Unit, loop: Node) -> bool:
    header, body = _WHOLE_LOOP.match(loop.text), loop.field("body")
    if header is None or body is None:
        return False
    element = re.compile(rf"(?:\.|->)\s*+(x)\s*+\[\s*+{header['i']}\s*+\]")
    uses = list(element.finditer(unit.code, *body.span))
    owners = [_owner_at(unit, use.start(1)) for use in uses]
    kinds = {owner and _kind_of(unit, owner) for owner in owners}
    conditions = (choice.field("condition") for choice, _ in ifs_around(loop))
    return (
        len(uses) == len(unit.find(header["i"], *body.span))
        and len(kinds) == 1
        and _counts_elements(unit, header["bound"], kinds.pop() or "", loop)
        and _changes_nothing_else(unit, body.span, {use.end() for use in uses})
        and not _differs_by_lane(unit, unit.code_of(body.span), loop.start)
        and not any(each and _differs_by_lane(unit, each.text, each.start) for each in conditions)
    )


def _kind_of(unit: Unit, owner: Node) -> str:
    """Fragments of one kind hold the same element at each index."""
    found = referents(unit, owner)
    spelling = found[0].type if len(found) == 1 else "auto"
    return owner.text if spelling == "auto" else _kind_of_type(unit, spelling, place_at(unit, owner.start))


def _kind_of_type(unit: Unit, spelling: str, place: Place) -> str:
    for _ in range(_DEEPEST):
        if parts := _FRAGMENT.search(spelling.replace(" ", "")):
            is_sums = parts["use"] == "accumulator"
            return f"{parts['use']} {parts['shape']} {'' if is_sums else parts['type']}"
        aliases = resolve(unit, path_of(spelling), place)
        if len(aliases) != 1 or aliases[0].sort is not Sort.ALIAS or "<" in spelling:
            break
        spelling = aliases[0].type
    return spelling


def _counts_elements(unit: Unit, bound: str, kind: str, loop: Node) -> bool:
    place = place_at(unit, loop.start)
    if bound.isidentifier() and (local := local_at(unit, bound, loop.start)):
        bound = local.declaration.value
    count = _COUNT.fullmatch(bound)
    if count is None:
        return kind.startswith("accumulator") and number(unit, bound, place) == _SUMS_IN_A_LANE
    if count["access"] == "::":
        return _kind_of_type(unit, count["owner"], place) == kind
    # The bound is in the loop's header, or in a constant just before it.
    counts = unit.find_all(("num_elements", "num_storage_elements"))
    header_end = (loop.field("body") or loop).start
    owner = _owner_at(unit, max((offset for offset, _ in counts if offset < header_end), default=0))
    return owner is not None and _kind_of(unit, owner) == kind


def _changes_nothing_else(unit: Unit, body: Span, element_ends: set[int]) -> bool:
    """Whether the body assigns only to the elements and to variables of its own."""
    for change in _CHANGE.finditer(unit.code, *body):
        if unit.skip_space_back(change.start()) not in element_ends:
            target = unit.token_before(change.start())
            local = local_at(unit, target, change.start()) if target.isidentifier() else None
            if local is None or local.offset < body[0]:
                return False
    return _EFFECT.search(unit.code_of(body)) is None


def _differs_by_lane(unit: Unit, expression: str, offset: int, depth: int = _DEEPEST) -> bool:
    rest = _OF_THE_WARP.sub("", " ".join(expression.split()))
    if _OF_THE_LANE.search(rest):
        return True
    names = (name for name in names_in([rest]) if local_at(unit, name, offset) or macros_named(unit, name))
    values = (value for name in names for value in sources_of(unit, name, offset, 1)[1:]) if depth else ()
    return any(_differs_by_lane(unit, value, offset, depth - 1) for value in values)
