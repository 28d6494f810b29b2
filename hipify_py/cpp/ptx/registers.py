"""What the names in one statement stand for, and the C++ that reads and writes them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.tables import read_table
from hipify_py.cpp.ptx.constants import constant
from hipify_py.cpp.ptx.parser import Declaration, PtxError, Tokens, quoted
from hipify_py.cpp.ptx.types import CONSTRAINTS, TYPES, Type

_SHARED_REGISTER_HELP = (
    "If another asm statement declares it, join the two, or pass the value through a C++ variable."
)


class Register(NamedTuple):
    cpp: str
    type: Type


class _Declared(NamedTuple):
    declaration: Declaration
    scope: int


@cache
def _special_registers() -> dict[str, Register]:
    return {
        name: Register(cpp, TYPES[type_name])
        for name, type_name, cpp in read_table(Path(__file__).with_name("special_registers.tsv"))
    }


class Registers:
    def __init__(self, constraints: Sequence[str]) -> None:
        self.operands: dict[str, Register] = {}
        self.locals: dict[tuple[str, int], Register] = {}
        """The declared registers that are used, by name and scope."""
        self.special: set[str] = set()
        """The special registers that are read."""
        self._constants = {"WARP_SZ": "hipify_warpSize"}
        for index, constraint in enumerate(constraints):
            held = CONSTRAINTS.get(constraint.lstrip("=+"))
            if held is None:
                raise PtxError(f"the constraint {quoted([constraint])} is not translated")
            self.operands[f"%{index}"] = Register(f"op{index}", held)
            if constraint == "n":
                self._constants[f"%{index}"] = f"op{index}"
        self._visible: dict[str, list[_Declared]] = defaultdict(list)
        self._scopes: list[tuple[int, list[str]]] = [(0, [])]
        self._scope_count = 1
        self._spellings: Counter[str] = Counter()

    @property
    def depth(self) -> int:
        return len(self._scopes) - 1

    def open_scope(self) -> None:
        self._scopes.append((self._scope_count, []))
        self._scope_count += 1

    def close_scope(self) -> None:
        for name in self._scopes.pop()[1]:
            self._visible[name].pop()

    def declare(self, declaration: Declaration) -> None:
        if declaration.type not in TYPES:
            raise PtxError(f"registers of type {quoted(['.' + declaration.type])} are not translated")
        scope, names = self._scopes[-1]
        names.append(declaration.name + ("" if declaration.number is None else "<>"))
        self._visible[names[-1]].append(_Declared(declaration, scope))

    def read(self, operand: Tokens, wanted: Type) -> str:
        """A C++ expression of exactly the type that holds `wanted`."""
        negated = operand[:1] == ("!",) and wanted.name == "pred"
        name = operand[-1] if len(operand) == 1 + negated else ""
        if name not in self._constants and (register := self._find(name) or self._special(name)):
            return "!" * negated + _converted(register.cpp, register.type, wanted)
        if value := constant(operand, wanted, self._constants):
            return value
        raise _unknown(operand)

    def write(self, operand: Tokens, given: Type, value: str) -> str:
        """A C++ statement that stores `value`, which is of type `given`."""
        if operand == ("_",):
            return f"(void)({value});"
        register = self._find(operand[0]) if len(operand) == 1 else None
        if register is None or operand[0] in self._constants:
            raise _unknown(operand)
        if given.is_floating or register.type.is_floating:
            value = _converted(
                value if given.cpp == register.type.cpp else f"({given.cpp})({value})", given, register.type
            )
        return f"{register.cpp} = {value};"

    def is_predicate(self, operand: Tokens) -> bool:
        register = self._find(operand[-1]) if operand else None
        return register is not None and register.type.name == "pred"

    def _find(self, name: str) -> Register | None:
        if name in self.operands:
            return self.operands[name]
        stem = name.rstrip("0123456789")
        candidates = self._visible.get(name, [])[-1:]
        if 0 < len(name) - len(stem) < 10:
            numbered = self._visible.get(f"{stem}<>", [])[-1:]
            candidates += [
                each for each in numbered if int(name[len(stem) :]) < (each.declaration.number or 0)
            ]
        if not candidates:
            return None
        declaration, scope = max(candidates, key=lambda each: each.scope)
        if (name, scope) not in self.locals:
            self.locals[name, scope] = Register(self._fresh_name(name), TYPES[declaration.type])
        return self.locals[name, scope]

    def _fresh_name(self, name: str) -> str:
        spelling = re.sub(r"[^A-Za-z0-9]", "", name)
        self._spellings[spelling] += 1
        uses = self._spellings[spelling]
        return f"reg_{spelling}" if uses == 1 else f"reg{uses}_{spelling}"

    def _special(self, name: str) -> Register | None:
        if register := _special_registers().get(name):
            self.special.add(name)
        return register


def _converted(value: str, given: Type, wanted: Type) -> str:
    if given.cpp == wanted.cpp:
        return value
    if not given.is_floating and not wanted.is_floating:
        return f"({wanted.cpp}){value}"
    if given.bits != wanted.bits:
        raise PtxError(f"a value of type .{given.name} stands where one of type .{wanted.name} belongs")
    return f"hipify_ptx::reinterpret<{wanted.cpp}>({value})"


def _unknown(operand: Tokens) -> PtxError:
    if len(operand) == 1:
        message = f"{quoted(operand)} is not an operand, a local register or a supported special register"
        return PtxError(message, _SHARED_REGISTER_HELP)
    return PtxError(f"the operand {quoted(operand)} is not understood")
