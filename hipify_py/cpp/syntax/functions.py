"""Recognise function declarations and bodies by their shape."""

from typing import NamedTuple

from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Call, Source

# Words after which `name(...)` is a call, where after any other word it is a declaration.
_BEFORE_A_CALL = frozenset(
    {"return", "else", "do", "case", "throw", "new", "delete", "sizeof", "co_return", "co_yield"}
    | {"not", "and", "or", "define", "endif", "if", "elif", "unroll", "once"}
)
_NOT_FUNCTIONS = frozenset({"if", "for", "while", "switch", "catch", "constexpr", "return", "define"})
_AFTER_PARAMETERS = lazy_pattern(r"(?:\s++|const\b|noexcept\b(?:\s*\([^()]*\))?|->[\w\s:<>&*]++)*+(?=[{;])")
_ONLY_IN_ARGUMENTS = lazy_pattern(r"^[&*(\d\"]|\w\.\w|->|\bsizeof\b|[-+/]")
_BODY_OR_END = lazy_pattern(r"[({;=]")
_POINTER_TYPE = lazy_pattern(r"(?:^|[;{}\n])[ \t]*(?:[\w:]+\s+|\" *\"\s+)*+(?:[\w:]+\s*)?[*&][*&\s]*\Z")
_TOP_LEVEL_PARENTHESIS = lazy_pattern(r"(?<!\w)(\w++)\s*+\(")


class Function(NamedTuple):
    signature: Call
    body: Span


def signature_end(source: Source, closing: int) -> int | None:
    """The offset of the `{` or `;` after the parameter list that closes at `closing`."""
    tail = _AFTER_PARAMETERS.match(source.code, closing + 1)
    return tail.end() if tail else None


def declaration_end(source: Source, call: Call) -> int | None:
    """Where the signature ends, if `call` is really a function's declaration or definition."""
    end = signature_end(source, call.closing)
    if end is None:
        return None
    before = source.token_before(call.start)
    if before in ("*", "&"):
        lead = source.code[max(call.start - 200, 0) : call.start]
        pointer = _POINTER_TYPE.search(lead)
        words = pointer[0].strip(";{}").replace("*", " ").replace("&", " ").split() if pointer else []
        return end if words and words[0] not in _BEFORE_A_CALL else None
    if not before.isidentifier() or before in _BEFORE_A_CALL:
        return None
    # The last word of a directive on the line above is no return type, nor is a macro's own name.
    word_start = source.skip_space_back(call.start) - len(before)
    if source.code[end] == ";" and _is_statement_macro(source, before, word_start, call):
        return None
    line = source.code[max(word_start - 200, 0) : word_start].rpartition("\n")[2]
    if line.lstrip().startswith("#") and (
        source.line_end(word_start) < call.start or source.token_before(word_start) == "define"
    ):
        return None
    return end


def _is_statement_macro(source: Source, word: str, start: int, call: Call) -> bool:
    """Whether `word` is a macro that needs no semicolon, as in `f(); CHECK` with a call after it."""
    if not word.isupper() or source.token_before(start) not in (";", "{", "}", ")"):
        return False
    return source.line_end(start) < call.start or any(
        _ONLY_IN_ARGUMENTS.search(source.code_of(argument).partition("=")[0]) for argument in call.arguments
    )


def body_after(source: Source, offset: int) -> Span | None:
    """The body of the function whose specifiers are at `offset`; None for a prototype or a variable."""
    has_parameters = False
    while stop := _BODY_OR_END.search(source.code, offset):
        source.spend(offset, read=10 * (stop.start() - offset))
        if stop[0] in ";=" or (closing := source.closing(stop.start())) is None:
            return None
        if stop[0] == "{":
            return (stop.start(), closing) if has_parameters else None
        has_parameters, offset = True, closing
    return None


def definitions(source: Source) -> list[Function]:
    """Every function body that is not inside another, in order."""
    found: list[Function] = []
    offset = 0
    while name := _TOP_LEVEL_PARENTHESIS.search(source.code, offset):
        offset = name.end()
        call = None if name[1] in _NOT_FUNCTIONS else source.call_at(name.start(), name[1])
        end = signature_end(source, call.closing) if call else None
        if call and end is not None and source.code[end] == "{" and (closing := source.closing(end)):
            found.append(Function(call, (end, closing)))
            offset = closing
    return found
