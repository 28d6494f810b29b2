"""A whole PTX template as the body of a C++ function."""

from collections.abc import Sequence
from typing import NamedTuple

from hipify_py.cpp.ptx.forms import lower_by_form
from hipify_py.cpp.ptx.matrix import lower_matrix_instruction
from hipify_py.cpp.ptx.memory import lower_memory_access
from hipify_py.cpp.ptx.parser import (
    Brace,
    Declaration,
    Instruction,
    Label,
    PtxError,
    parse,
    quoted,
    split_at_commas,
)
from hipify_py.cpp.ptx.readings import Reading
from hipify_py.cpp.ptx.registers import Register, Registers
from hipify_py.cpp.ptx.types import TYPES

_BARRIER_HELP = "Only a barrier of the whole block can reduce. Pass the values through shared memory."
_HELP = {
    "bar": _BARRIER_HELP,
    "barrier": _BARRIER_HELP,
    "exit": "An AMD GPU can end only a whole wave. Return from the kernel instead.",
    "mbarrier": "Use cuda::barrier, which is translated.",
}
_ONE_SCOPE = "a brace has its partner in another asm statement"
_ONE_SCOPE_HELP = "Join the statements into one, or pass values between them through C++ variables."


class Body(NamedTuple):
    """`used` has the roots of the instructions, and the special registers."""

    parameters: list[Register]
    statements: list[str]
    used: set[str]
    touches_memory: bool


def lower_reading(reading: Reading) -> Body:
    if reading.fault:
        raise PtxError(f"{quoted(reading.template.split(maxsplit=1)[:1])} is not read: {reading.fault}")
    return lower(reading.template, reading.constraints)


def lower(template: str, constraints: Sequence[str]) -> Body:
    """Raises PtxError if any of it has no translation."""
    lowering = _Lowering(Registers(constraints))
    for item in parse(template):
        if isinstance(item, Instruction):
            lowering.add_instruction(item)
        elif isinstance(item, Declaration):
            lowering.registers.declare(item)
        elif isinstance(item, Label):
            lowering.add_label(item.name)
        else:
            lowering.add_brace(item)
    return lowering.finish()


class _Lowering:
    def __init__(self, registers: Registers) -> None:
        self.registers = registers
        self._statements: list[str] = []
        self._roots: set[str] = set()
        self._labels: dict[str, int] = {}
        self._placed: set[str] = set()
        self._touches_memory = False
        self._has_carry = False

    def add_brace(self, brace: Brace) -> None:
        if brace is Brace.OPEN:
            self.registers.open_scope()
        elif self.registers.depth:
            self.registers.close_scope()
        else:
            raise PtxError(_ONE_SCOPE, _ONE_SCOPE_HELP)

    def add_label(self, name: str) -> None:
        if name in self._placed:
            raise PtxError(f"the label {quoted([name])} stands twice", "Give each label a name of its own.")
        self._placed.add(name)
        self._statements.append(f"{self._label(name)}:;")

    def add_instruction(self, instruction: Instruction) -> None:
        statement = lower_memory_access(instruction, self.registers)
        self._touches_memory |= statement is not None
        statement = (
            statement
            or self._branch(instruction)
            or lower_matrix_instruction(instruction, self.registers)
            or _move_parts(instruction, self.registers)
            or lower_by_form(instruction, self.registers)
        )
        if statement is None:
            message = f"{quoted([instruction.opcode])} has no translation"
            raise PtxError(message, _HELP.get(instruction.root, ""), instruction.opcode)
        if instruction.guard:
            statement = f"if ({self.registers.read(instruction.guard, TYPES['pred'])}) {{ {statement} }}"
        self._has_carry |= "cc" in instruction.suffixes or instruction.root in ("addc", "subc", "madc")
        self._roots.add(instruction.root)
        self._statements.append(statement)

    def finish(self) -> Body:
        if self.registers.depth:
            raise PtxError(_ONE_SCOPE, _ONE_SCOPE_HELP)
        if missing := sorted(self._labels.keys() - self._placed):
            raise PtxError(f"the label {quoted(missing[:1])} is not in this statement", _ONE_SCOPE_HELP)
        # All variables come first, so that no jump passes a declaration.
        variables = [f"{each.type.cpp} {each.cpp} = 0;" for each in self.registers.locals.values()]
        variables += [
            f"(void){each.cpp};" for each in self.registers.locals.values() if each.type.name == "pred"
        ]
        if self._has_carry:
            variables.append("bool& carry = hipify_ptx::carry_flag();")
        statements = [" ".join(variables), *self._statements] if variables else self._statements
        used = self._roots | self.registers.special
        return Body(list(self.registers.operands.values()), statements, used, self._touches_memory)

    def _branch(self, instruction: Instruction) -> str | None:
        match instruction.root, instruction.suffixes, instruction.operands:
            case "bra", () | ("uni",), [(name,)]:
                return f"goto {self._label(name)};"
        return None

    def _label(self, name: str) -> str:
        return f"label{self._labels.setdefault(name, len(self._labels))}"


def _move_parts(instruction: Instruction, registers: Registers) -> str | None:
    """`mov.b64 d, {low, high}` and its reverse."""
    match instruction.root, instruction.suffixes, instruction.operands:
        case "mov", (name,), [target, source] if name in TYPES and ("{",) in (target[:1], source[:1]):
            whole, splits = TYPES[f"b{max(TYPES[name].bits, 8)}"], target[:1] == ("{",)
            pieces = split_at_commas((target if splits else source)[1:-1])
            part = TYPES.get(f"b{whole.bits // len(pieces)}") if len(pieces) in (2, 4) else None
            if part is None:
                return None
            if not splits:
                values = ", ".join(registers.read(piece, part) for piece in pieces)
                return registers.write(target, whole, f"hipify_ptx::pack<{whole.cpp}>({values})")
            writes = [
                registers.write(piece, part, f"({part.cpp})(whole >> {index * part.bits})")
                for index, piece in enumerate(pieces)
            ]
            return f"{{ const auto whole = {registers.read(source, whole)}; {' '.join(writes)} }}"
    return None
