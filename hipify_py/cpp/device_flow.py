"""Follow IREE's device name back from the calls that take it to the strings that it comes from.

A selector is something whose value may become that name: `name` for a macro or global, `.name` for a field,
`name()` for a function's result and `name#2` for its third parameter.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax import directives
from hipify_py.cpp.syntax.functions import Function, definitions
from hipify_py.cpp.syntax.scopes import specifiers_before
from hipify_py.cpp.syntax.source import Source, TooDeepError

SINKS = {
    "iree_runtime_instance_try_create_default_device": 1,
    "iree_hal_driver_registry_try_create": 1,
    "iree_hal_create_device": 1,
    "iree_hal_driver_create_device_by_uri": 1,
    "iree_hal_driver_create_device_by_path": 1,
    "iree_hal_cuda_driver_create": 0,
}
DEVICE_NAME = re.compile(r"cuda(?:://.*)?")
COMPARISONS = frozenset(
    {"strcmp", "strncmp", "strcasecmp", "strstr", "memcmp", "iree_string_view_equal"}
    | {"iree_string_view_starts_with", "iree_string_view_equal_case"}
)

_PASS_THROUGH = frozenset(
    {"iree_make_cstring_view", "iree_make_string_view", "IREE_SV", "IREE_SVL", "iree_string_view_literal"}
    | {"string", "string_view", "strdup", "strlen", "sizeof", "move", "value_or", "format", "substr"}
)
_WRITERS = frozenset({"strcpy", "strncpy", "strlcpy", "memcpy", "sprintf", "snprintf", "asprintf"})
_VIEWS = frozenset({"data", "size", "c_str", "length", "str", "value_or", "substr"})
_NOT_VALUES = frozenset({"const", "char", "NULL", "nullptr", "std", "int", "size_t", "iree_string_view_t"})
_NOT_TYPES = frozenset({"return", "else", "do", "case", "sizeof", "define"})
_ASSIGNMENT = re.compile(r"(?:\s*+\[[^\[\]]{0,80}\])*+\s*+=(?!=)")
# Fields are matched by name alone, so only a telling one is followed into other files.
_TELLING_FIELD = re.compile(r"device|driver|uri|backend", re.IGNORECASE)
_MOST_ROUNDS = 8


class DeviceFlow:
    """After construction, `literals` holds the offsets of the device names that reach a sink."""

    def __init__(self, source: Source, selectors: Iterable[str]) -> None:
        self._source = source
        self._functions = definitions(source)
        self._starts = [function.signature.start for function in self._functions]
        self._macros: dict[str, list[directives.Macro]] = {}
        for macro in directives.macros(source):
            self._macros.setdefault(macro.name, []).append(macro)
        self.literals: set[int] = set()
        self.uncertain: set[int] = set()
        """Device names that go to a function we cannot see into, whose result reaches a sink."""
        self.variables: set[tuple[str, int | None]] = set()
        """Each carrier of the name, with the start of its function if it is local."""
        self.exported: set[str] = set()
        self._followed: set[str] = set()
        self._pending: list[Span] = []
        for selector in (*(f"{sink}#{index}" for sink, index in SINKS.items()), *selectors):
            self._follow(selector)
        self.exported.clear()
        seen: set[Span] = set()
        while self._pending:
            if (span := self._pending.pop()) not in seen:
                seen.add(span)
                self._trace(span)

    def carries_name(self, offset: int, word: str) -> bool:
        function = self._owner(offset, word)
        return (word, function.signature.start if function else None) in self.variables

    def _trace(self, span: Span) -> None:
        source = self._source
        start, end = span
        question = source.expression_end(start, "?")
        if question < end and source.code[question] == "?":
            self._pending.append((question + 1, end))  # The condition gives no value.
            return
        opaque: list[Span] = []
        for offset, word in source.words_at(span):
            if (opaque and offset < opaque[-1][1]) or word[0].isdigit() or word in _NOT_VALUES:
                continue
            call = source.call_at(offset, word)
            if call and word not in _PASS_THROUGH and word not in _VIEWS:
                opaque.append((call.opening, call.closing))
                self._trace_result(word, opaque[-1])
            elif not call:
                self._trace_name(offset, word)
        for offset, text in source.strings(span):
            is_compared = source.token_before(offset - 1) == "=" and source.code[: offset - 1][-8:].rstrip()[
                -2:
            ] in ("==", "!=")
            if DEVICE_NAME.fullmatch(text) and not is_compared and not any(a < offset < b for a, b in opaque):
                self.literals.add(offset)

    def _trace_result(self, name: str, arguments: Span) -> None:
        if name in COMPARISONS or name == "getenv":
            return
        self._follow(f"{name}()")
        if name not in self._macros and not self._definitions_of(name):
            strings = self._source.strings(arguments)
            self.uncertain.update(offset for offset, text in strings if DEVICE_NAME.fullmatch(text))

    def _trace_name(self, offset: int, word: str) -> None:
        source = self._source
        after = source.skip_space(offset + len(word))
        if source.code.startswith((".", "->"), after):
            member = source.word_at(source.skip_space(after + (1 if source.code[after] == "." else 2)))
            if member not in _VIEWS:
                return  # The field carries the name, not all of its owner.
        if source.token_before(offset) in (".", "->"):
            if word not in _VIEWS:
                self._follow(f".{word}")
        elif macro := self._macro_with_parameter(offset, word):
            self._follow(f"{macro.name}#{(macro.parameters or ()).index(word)}")
        elif function := self._owner(offset, word):
            self._follow_local(word, function)
        else:
            self._follow(word)

    def _follow_local(self, name: str, function: Function) -> None:
        signature = function.signature
        if (name, signature.start) in self.variables:
            return
        self.variables.add((name, signature.start))
        for offset in self._source.find(name, signature.opening, function.body[1]):
            if self._source.token_before(offset) not in (".", "->"):
                self._pending += self._values_given_to(offset, name)
        for index, parameter in enumerate(signature.arguments):
            if name in self._source.words_in(parameter) and signature.name != "main":
                self._follow(f"{signature.name}#{index}")

    def _follow(self, selector: str) -> None:
        if selector in self._followed:
            return
        self._followed.add(selector)
        source, name = self._source, _name_of(selector)
        is_private = name in self._macros or any(
            "static" in specifiers_before(source, function.signature.start)
            for function in self._definitions_of(name)
        )
        if not is_private and (selector[0] != "." or _TELLING_FIELD.search(name)):
            self.exported.add(selector)
        if "#" in selector:
            index = int(selector.partition("#")[2])
            for call in source.calls({name}):
                for argument in call.arguments[index : index + 1]:
                    self._pending += self._argument_value(call.start, argument)
            return
        self._pending += [macro.body for macro in self._macros.get(name, ())]
        if selector.endswith("()"):
            for function in self._definitions_of(name):
                returns = (offset + len("return") for offset in source.find("return", *function.body))
                self._pending += [(start, source.expression_end(start, ";")) for start in returns]
            return
        self.variables.add((name, None))
        for offset in source.find(name):
            is_field = source.token_before(offset) in (".", "->")
            if (
                is_field
                if selector[0] == "." and self._function_at(offset)
                else not self._owner(offset, name)
            ):
                self._pending += self._values_given_to(offset, name)

    def _argument_value(self, call_start: int, argument: Span) -> list[Span]:
        """An argument of a call, or the default value of a declaration's parameter."""
        function = self._function_at(call_start)
        before = self._source.token_before(call_start)
        is_declaration = (function and function.signature.start == call_start) or (
            not function
            and before.isidentifier()
            and not any(
                macro.body[0] <= call_start < macro.body[1]
                for group in self._macros.values()
                for macro in group
            )
        )
        if not is_declaration:
            return [argument]
        default = self._source.code.find("=", *argument)
        return [(default + 1, argument[1])] if default >= 0 else []

    def _values_given_to(self, offset: int, name: str) -> list[Span]:
        source, end = self._source, offset + len(name)
        if source.token_before(offset) == "#":
            return []  # A directive's name.
        if assignment := _ASSIGNMENT.match(source.code, end):
            return [(assignment.end(), source.expression_end(assignment.end()))]
        opening = source.skip_space(end)
        if source.code.startswith(("(", "{"), opening) and source.token_before(offset) != "define":
            return [(opening + 1, source.closing(opening) or opening)]
        opening = source.code.rfind("(", max(offset - 80, 0), offset)
        if (
            opening >= 0
            and "," not in source.code[opening:offset]
            and source.token_before(opening) in _WRITERS
        ):
            return source.split_at_commas(opening + 1, source.closing(opening) or opening)[1:]
        return []

    def _definitions_of(self, name: str) -> list[Function]:
        self._source.spend(0, read=100 * len(self._functions))
        return [function for function in self._functions if function.signature.name == name]

    def _function_at(self, offset: int) -> Function | None:
        index = bisect_right(self._starts, offset) - 1
        return self._functions[index] if index >= 0 and offset < self._functions[index].body[1] else None

    def _owner(self, offset: int, name: str) -> Function | None:
        """The function around `offset`, if `name` is one of its parameters or locals."""
        function = self._function_at(offset)
        for use in self._source.find(name, function.signature.opening, function.body[1]) if function else ():
            before = self._source.token_before(use)
            return (
                function
                if before in ("*", "&", ">") or (before.isidentifier() and before not in _NOT_TYPES)
                else None
            )
        return None

    def _macro_with_parameter(self, offset: int, name: str) -> directives.Macro | None:
        self._source.spend(offset, read=200 * len(self._macros))
        for group in self._macros.values():
            for macro in group:
                if macro.body[0] <= offset < macro.body[1] and name in (macro.parameters or ()):
                    return macro
        return None


def selector_names(selectors: Iterable[str]) -> set[str]:
    return set(map(_name_of, selectors))


def shared_selectors(texts_with: Callable[[Callable[[bytes], bool]], Iterator[str]]) -> tuple[str, ...]:
    """The selectors that cross between files. `texts_with` gives the files whose bytes pass a test."""
    selectors: set[str] = set()
    fresh = set(SINKS)
    for _ in range(_MOST_ROUNDS):
        wanted = re.compile(rb"\b(?:%s)\b" % "|".join(map(re.escape, fresh)).encode("latin-1"))
        found: set[str] = set()
        for text in texts_with(lambda data, wanted=wanted: bool(wanted.search(data))):  # type: ignore[misc]
            try:
                found |= DeviceFlow(Source(text), sorted(selectors)).exported
            except TooDeepError:
                continue  # Reported when the file is translated.
        if not (fresh := selector_names(found - selectors)):
            break
        selectors |= found
    return tuple(sorted(selectors))


def _name_of(selector: str) -> str:
    return selector.partition("#")[0].strip(".()")
