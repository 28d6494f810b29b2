"""PTX's literals and constant expressions, as C++."""

import re
from collections.abc import Mapping

from hipify_py.cpp.ptx.parser import Tokens
from hipify_py.cpp.ptx.types import Type

_INTEGER = re.compile(
    r"(?:0[xX][0-9a-fA-F]{1,16}|0[bB][01]{1,64}|(?P<octal>0[0-7]{1,22})|0|[1-9][0-9]{0,19})U?"
)
_FLOAT_BITS = re.compile(r"0[fF][0-9a-fA-F]{8}|0[dD][0-9a-fA-F]{16}")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]*(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][0-9]+")
_UNARY = frozenset("+-~!")
_BINARY = frozenset({*"+-*/&|^", "<<", ">>"})
_SUFFIXES = {"int": "", "unsigned": "u", "long long": "ll", "unsigned long long": "ull"}
_MAX_TOKENS = 200


def constant(tokens: Tokens, wanted: Type, known: Mapping[str, str]) -> str | None:
    """The C++ for a constant of type `wanted`, if `tokens` are one. `known` has the named constants."""
    sign, *rest = tokens if tokens[:1] == ("-",) else ("", *tokens)
    literal = rest[0] if len(rest) == 1 else ""
    if _FLOAT_BITS.fullmatch(literal):
        cpp, suffix = ("float", "u") if literal[1] in "fF" else ("double", "ull")
        return _from_floating(f"{sign}hipify_ptx::reinterpret<{cpp}>(0x{literal[2:]}{suffix})", wanted)
    if _DECIMAL.fullmatch(literal):
        return _from_floating(sign + literal, wanted)
    if (value := _integer(literal)) is not None and not wanted.is_floating:
        return _integer_literal(-value if sign else value, wanted)
    expression = _expression(tokens, known)
    return expression and f"({wanted.cpp})({expression})"


def _integer(token: str) -> int | None:
    literal = _INTEGER.fullmatch(token)
    return int(token.removesuffix("U"), 8 if literal["octal"] else 0) % 2**64 if literal else None


def _integer_literal(value: int, wanted: Type) -> str:
    if wanted.cpp == "bool":
        return "true" if value else "false"
    value %= 2**wanted.bits
    digits = str(value) if value < 256 else hex(value)
    is_negative = wanted.name[0] == "s" and value >> (wanted.bits - 1)
    if wanted.cpp in _SUFFIXES and not is_negative:
        return digits + _SUFFIXES[wanted.cpp]
    return f"({wanted.cpp}){digits}"


def _from_floating(value: str, wanted: Type) -> str | None:
    cpp = {32: "float", 64: "double"}.get(wanted.bits)
    if cpp is None:
        return None
    return (
        f"({cpp}){value}" if wanted.is_floating else f"hipify_ptx::reinterpret<{wanted.cpp}>(({cpp}){value})"
    )


def _expression(tokens: Tokens, known: Mapping[str, str]) -> str | None:
    """PTX's integer expressions are C's, in 64 bits. So it is enough to check that this is one."""
    if len(tokens) > _MAX_TOKENS:
        return None
    pieces, depth, wants_value = [], 0, True
    for token in tokens:
        value = _integer(token)
        if wants_value and (value is not None or token in known):
            is_unsigned = token.endswith("U") or (value or 0) >> 63
            token = known.get(token) or f"{value}{'ull' if is_unsigned else 'll'}"
            wants_value = False
        elif wants_value and (token in _UNARY or token == "("):
            depth += token == "("
        elif not wants_value and token == ")" and depth:
            depth -= 1
        elif not wants_value and token in _BINARY:
            wants_value = True
        else:
            return None
        pieces.append(token)
    return None if wants_value or depth else " ".join(pieces)
