"""CUDA's vectors, such as `float4`, are plain structs. HIP's are aliases of a class with constructors."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, repeat

from hipify_py.catalogue.shimset import RUNTIME_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.declarations.model import Sort
from hipify_py.cpp.index.initialisers import aggregate_fields, elements, initialised_types
from hipify_py.cpp.index.lookup import Place, meaning, place_at
from hipify_py.cpp.index.types import Type, expression_types, number, types_named
from hipify_py.cpp.index.vectors import NARROW_FLOATS, SIZES, sees_cuda, vector_holders, vector_size
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

REPEATED_ELEMENT = Code(
    "HP203",
    "repeated-element",
    Severity.WARNING,
    "A vector may be initialised with one element, which HIP repeats.",
    "`float4 v{x}` is `{x, 0, 0, 0}` in CUDA and `{x, x, x, x}` in HIP before ROCm 7. Most such places are "
    "fixed. This one is in a file that a plain C++ compiler may read, in code that does not parse, or in a "
    "template, where only `hipify-py verify` sees the type. If the value is a whole vector, nothing differs.",
)

# An opening brace that is followed by neither a statement nor its closing brace.
_BRACES_WITH_VALUES = re.compile(r"\{(?!\s*+\})(?=[^;{}]*+[{}])")
_ASSIGNED_BRACES = re.compile(r"=\s*+(?=\{)")
_PAIRS = frozenset(name for name in NARROW_FLOATS if name.endswith("2"))
_NUMBER = re.compile(r"[-+]?\.?\d[\w.]*+(?:(?<=[eE])[-+]\w++)?")
_ZERO = re.compile(r"(?:0\.?0*|\.0+)[fFuUlL]*")
_DESIGNATOR = re.compile(r"\.\s*+(\w++)\s*+=\s*+")
_WORD = re.compile(r"\w+")
_WITHOUT_A_TYPE = re.compile(r"(?:\breturn|[:,]\s*\w+|(?:^|[{})]|\belse)\s*\*?[\w.>\[\]+*-]+\s*=)\Z")
_BEFORE_A_BODY = ("else", "do", "const", "noexcept", "try")
_ADAPTER = "hipify_first_element"
_DEEPEST = 12
_LONGEST_PART = 1000
_GIVEN_UP = (-1, -1)


@rule(SIZES)
def struct_keywords(unit: Unit) -> Iterator[Outcome]:
    for offset in unit.find("struct"):
        start = unit.skip_space(offset + len("struct"))
        name = unit.word_at(start)
        if name not in SIZES or not sees_cuda(unit):
            continue
        if any(
            each.sort is Sort.CLASS and each.is_definition for each in meaning(unit, start, name).declarations
        ):
            continue
        if unit.followed_by(start + len(name), ";"):
            yield Edit(offset, start + len(name), "", covers=True)
        elif not unit.followed_by(start + len(name), ("{", ":")):
            yield Edit(offset, start, "")


@rule()
def vector_initialisers(unit: Unit) -> Iterator[Outcome]:
    holders = frozenset(vector_holders(unit)) if not unit.path.endswith(".c") else frozenset()
    passed = 0
    for brace in _BRACES_WITH_VALUES.finditer(unit.code) if holders and sees_cuda(unit) else ():
        opening = brace.start()
        if opening < passed and unit.token_before(opening) in ("{", ",", "="):
            continue  # It was dealt with as a part of the braces around it.
        closing = unit.closing(opening) if _may_fill_vectors(unit, opening, holders) else None
        values = elements(unit, (opening, closing + 1)) if closing else []
        if not closing or not values:
            continue
        passed = max(passed, closing)
        node = unit.document.syntax.node_at(opening)
        if node and node.type == "initializer_list" and node.parent and node.parent.type != "ERROR":
            yield from _filled(unit, initialised_types(unit, node), values, 0)
        elif not node or node.type != "compound_statement" or node.parent is None or node.parent.has_error:
            yield from _unparsed(unit, opening, values)


@rule(_PAIRS)
def assigned_pairs(unit: Unit) -> Iterator[Outcome]:
    """In `pair = {a, b}`, clang cannot choose between a `half2` and HIP's raw form of one."""
    for assignment in _ASSIGNED_BRACES.finditer(unit.code):
        opening = assignment.end()
        lead = unit.code_of((unit.statement_start(opening), assignment.start() + 1))
        node = unit.document.syntax.node_at(opening) if _WITHOUT_A_TYPE.search(lead[-100:].strip()) else None
        if node and node.parent and node.parent.type == "assignment_expression":
            types = initialised_types(unit, node)
            is_pair = len(types) == 1 and types[0].name in _PAIRS and not types[0].declaration
            if is_pair and len(elements(unit, node.span)) != 1:
                yield Edit(opening, opening, _hip_name(unit, types[0]))


def _hip_name(unit: Unit, found: Type) -> str:
    entry = unit.catalogue.name(found.name)
    return entry.target if entry else found.name


def _may_fill_vectors(unit: Unit, opening: int, holders: frozenset[str]) -> bool:
    """By the scan alone: a type is named nearby, or the braces are where none is written."""
    window = max(opening - 400, 0)
    lead = unit.code[max(unit.code.rfind(";", window, opening) + 1, window) : opening].rstrip()
    if lead.endswith(("(", ",")):
        call = lead.rpartition("{")[2] if lead.count("{") > lead.count("}") else lead
        return call.count("(") > call.count(")")
    words = _WORD.findall(lead)
    if lead.endswith(")"):
        return (
            bool(words)
            and words[-1] in holders
            and unit.token_before(unit.code.rfind("(", window, opening)) in ("=", "(", ",", "return")
        )
    if not lead.endswith(("=", "]", ">")) and (
        not words or not lead.endswith(words[-1]) or words[-1] in _BEFORE_A_BODY
    ):
        return False
    return not holders.isdisjoint(words) or _WITHOUT_A_TYPE.search(lead[-100:]) is not None


def _unparsed(unit: Unit, opening: int, values: list[Span]) -> Iterator[Outcome]:
    """As in `float4{x}` or `float4 v = {x}`, by the scan alone."""
    before = unit.words_in((max(opening - 100, 0), opening))[-2:]
    is_suspect = len(values) == 1 and any(SIZES.get(word, 0) > 1 for word in before)
    if (
        is_suspect
        and unit.token_before(opening) not in (")", "(", ",")
        and not _ZERO.fullmatch(unit.code_of(values[0]))
    ):
        yield _repeated(values[0])


def _filled(unit: Unit, types: list[Type], values: list[Span], depth: int) -> Iterator[Outcome]:
    """For the values between one pair of braces, which initialise one of `types`."""
    if not types or not values or depth > _DEEPEST:
        return
    if size := _size(types):
        yield from _vector(unit, types, size, values)
    elif len(values) == 1 and _ZERO.fullmatch(unit.code_of(values[0])) and _needs_empty_braces(unit, types):
        yield Edit(*values[0], "")
    elif _DESIGNATOR.match(unit.code, values[0][0]):
        yield from _designated(unit, types, values, depth)
    elif _holds_vectors(unit, types):
        yield from _parts_filled(unit, types, deque(values), depth)


def _needs_empty_braces(unit: Unit, types: list[Type]) -> bool:
    """Whether `{0}` has to become `{}`: for an array, or for a type that is a vector only in some cases."""
    if types[0].shape:
        return _holds_vectors(unit, types)
    others = [each for each in types if not vector_size(each)]
    return others != types and all(each.is_scalar or each.name in NARROW_FLOATS for each in others)


def _designated(unit: Unit, types: list[Type], values: list[Span], depth: int) -> Iterator[Outcome]:
    fields = dict(aggregate_fields(unit, types[0]) or ()) if len(types) == 1 and not types[0].shape else {}
    for start, end in values:
        designator = _DESIGNATOR.match(unit.code, start)
        if designator and unit.code.startswith("{", designator.end()):
            inner = elements(unit, (designator.end(), end))
            yield from _filled(unit, fields.get(designator[1], []), inner, depth + 1)


def _parts_filled(unit: Unit, types: list[Type], values: deque[Span], depth: int) -> Iterator[Outcome]:
    """Deal values out to an array's elements or a class's fields, and add the braces that were left out.

    It stops at a value that may be either a number or a whole part, and marks `values` as given up.
    """
    for part in _parts(unit, types):
        if not values or depth > _DEEPEST:
            return
        unit.spend(values[0][0], steps=5)
        if unit.code[values[0][0]] == "{":
            yield from _filled(unit, part, elements(unit, values.popleft()), depth + 1)
        elif all(each.is_scalar for each in part) or _is_whole(unit, part, values[0]):
            values.popleft()
        elif added := _braced(unit, part, values, depth) if _is_scalar(unit, values[0]) else None:
            yield from added
        else:
            values.append(_GIVEN_UP)
            return


def _braced(unit: Unit, part: list[Type], values: deque[Span], depth: int) -> list[Outcome] | None:
    """Take the values of one part from a flat list."""
    count, size = len(values), _size(part)
    before = list(islice(values, size or _LONGEST_PART))
    inner: list[Outcome] = []
    if size:
        for _ in before:
            values.popleft()
    else:
        inner += _parts_filled(unit, part, values, depth + 1)
    taken = count - len(values)
    if not 0 < taken <= len(before) or (values and values[-1] == _GIVEN_UP):
        return None
    start, end = before[0][0], before[taken - 1][1]
    return [Edit(start, start, "{"), *inner, Edit(end, end, ", 0" * max(size - taken, 0) + "}")]


def _is_whole(unit: Unit, part: list[Type], value: Span) -> bool:
    """Whether a value is a vector, as a call of `make_float2` is, or a variable of the part's own type."""
    if _NUMBER.fullmatch(unit.code_of(value)) or (node := unit.document.syntax.node_at(value[0])) is None:
        return False
    is_made = bool(_size(part)) and node.text.startswith("make_")
    return is_made or (node.span == value and expression_types(unit, node) == part)


def _parts(unit: Unit, types: list[Type]) -> Iterable[list[Type]]:
    first = types[0].shape[:1]
    if first and first[0].startswith("[") and all(each.shape[:1] == first for each in types):
        element = [each._replace(shape=each.shape[1:]) for each in types]
        count = number(unit, first[0][1:-1], Place()) if first[0] != "[]" else None
        return repeat(element) if count is None else repeat(element, max(count, 0))
    fields = aggregate_fields(unit, types[0]) if len(types) == 1 and not first else None
    return [field for _, field in fields or ()]


def _holds_vectors(unit: Unit, types: list[Type], depth: int = 0) -> bool:
    if not types or "*" in types[0].shape or depth > _DEEPEST // 3:
        return False
    fields = aggregate_fields(unit, types[0]._replace(shape=())) or ()
    return bool(vector_size(types[0])) or any(_holds_vectors(unit, field, depth + 1) for _, field in fields)


def _size(types: list[Type]) -> int:
    """That of a vector, if every alternative is one of the same size."""
    sizes = {0 if each.shape else vector_size(each) for each in types}
    return sizes.pop() if len(sizes) == 1 else 0


def _is_scalar(unit: Unit, value: Span) -> bool:
    """Whether an expression is made of numbers, and of variables and macros that are known to be numbers."""
    for offset, word in unit.words_at(value):
        if word[0].isdigit() or unit.code[offset - 1] == "." or unit.token_before(offset) in (".", "->"):
            continue
        if unit.followed_by(offset + len(word), (".x", ".y", ".z", ".w")):
            continue
        node = unit.document.syntax.node_at(offset)
        types = expression_types(unit, node) if node else []
        types = types or types_named(unit, word, place_at(unit, offset))
        if not all(
            each._replace(shape=()).is_scalar or _NUMBER.fullmatch(each.name.strip("()")) for each in types
        ):
            return False
    return True


def _vector(unit: Unit, types: list[Type], size: int, values: list[Span]) -> Iterator[Outcome]:
    """In CUDA the elements that are left out are zeros. HIP repeats a single value, and refuses the rest."""
    designators = [found for start, _ in values if (found := _DESIGNATOR.match(unit.code, start))]
    if [designator[1] for designator in designators] != list("xyzw"[: len(designators)]):
        return
    yield from (Edit(*designator.span(), "") for designator in designators)
    start, end = values[-1]
    if unit.code.endswith("...", 0, end):
        return
    if size == len(values) == len(types) == 1 and not unit.followed_by(start, (types[0].name, "make_")):
        # HIP's vector of one element has only an explicit constructor.
        yield from (Edit(start, start, f"{types[0].name}("), Edit(end, end, ")"))
    if len(values) >= size:
        return
    last = unit.code_of(values[-1])
    if len(values) > 1 or designators or _NUMBER.fullmatch(last):
        yield Edit(end, end, ", 0" * (size - len(values)))
    elif not _needs_adapter(last):
        return
    elif (unit.has_device_code or unit.is_cuda_file) and len({each.name for each in types}) == 1:
        # Only the compiler can tell an element from a whole vector.
        yield Edit(start, start, f"{_ADAPTER}<{_hip_name(unit, types[0])}>(")
        yield from (Edit(end, end, ")"), Need(RUNTIME_SHIM))
    elif _is_scalar(unit, values[-1]):
        yield Edit(end, end, ", 0" * (size - 1))
    else:
        yield _repeated(values[-1])


def _needs_adapter(value: str) -> bool:
    """The other branch of an `#if` may close a bracket."""
    return not value.startswith(("{", _ADAPTER)) and value.count("(") == value.count(")")


def _repeated(value: Span) -> Report:
    message = "if this is one element of a vector, HIP repeats it where CUDA fills the rest with zeros"
    return Report(REPEATED_ELEMENT, value[0], message, "Write every element, or copy a vector with ( ).")
