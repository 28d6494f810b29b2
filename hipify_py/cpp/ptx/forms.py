"""Instructions that compute one C++ expression. instructions.tsv lists their forms."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.tables import read_table
from hipify_py.cpp.ptx.parser import Instruction, Tokens
from hipify_py.cpp.ptx.registers import Registers
from hipify_py.cpp.ptx.types import TYPES, Type

_CLASSES = {
    "BITS": "b16|b32|b64",
    "INT": "s16|s32|s64|u16|u32|u64",
    "ANYINT": "s8|s16|s32|s64|u8|u16|u32|u64",
    "WORD": "s32|s64|u32|u64",
    "I32": "s32|u32",
    "REAL": "f32|f64",
    "HALF": "f16|bf16|f16x2|bf16x2",
    "ROUND": "rn|rz|rm|rp",
    "WHOLE": "rni|rzi|rmi|rpi",
    "COMPARE": "eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan",
}
_ROUNDINGS = frozenset(f"{_CLASSES['ROUND']}|{_CLASSES['WHOLE']}".split("|"))
# What an optional modifier does to a floating-point result, in order.
_RESULT_MODIFIERS = {"ftz": "flush", "relu": "relu", "sat": "clamp_to_unit", "satfinite": "finite_{element}"}
_FLUSHED = frozenset({"f32", "bf16", "bf16x2"})


class Choice(NamedTuple):
    options: frozenset[str]
    is_optional: bool


class Form(NamedTuple):
    """A row of instructions.tsv, which explains the fields."""

    modifiers: list[Choice]
    types: list[Choice]
    destination: str
    sources: list[str]
    expressions: list[str]


@cache
def forms() -> dict[str, list[Form]]:
    by_root = defaultdict(list)
    for root, modifiers, types, operands, *expressions in read_table(
        Path(__file__).with_name("instructions.tsv")
    ):
        destination, _, sources = operands.partition("<-")
        form = Form(_choices(modifiers), _choices(types), destination.strip(), sources.split(), expressions)
        by_root[root].append(form)
    return dict(by_root)


def lower_by_form(instruction: Instruction, registers: Registers) -> str | None:
    """None if no form fits."""
    types = [TYPES[suffix] for suffix in instruction.suffixes if suffix in TYPES]
    modifiers = [suffix for suffix in instruction.suffixes if suffix not in TYPES]
    for form in forms().get(instruction.root, []):
        if len(instruction.operands) == bool(form.destination) + len(form.sources) and _has_types(
            form, types
        ):
            chosen = _choose(form.modifiers, modifiers)
            if chosen is not None:
                return _Application(form, types, chosen, registers).statement(instruction.operands)
    return None


def operand_types(suffixes: list[Type]) -> dict[str, Type]:
    """What each word of a form's operands column stands for."""
    types = TYPES | dict(zip("TSQ", suffixes, strict=False))
    if suffixes:
        letter, bits = suffixes[0].name[0], suffixes[0].bits
        related = {"U": f"u{bits}", "W": f"{letter}{2 * bits}", "V": f"u{2 * bits}"}
        types |= {key: TYPES[name] for key, name in related.items() if name in TYPES}
    return types


def _choices(column: str) -> list[Choice]:
    choices = []
    for word in column.split() if column != "-" else []:
        options = "|".join(_CLASSES.get(option, option) for option in word.removesuffix("?").split("|"))
        choices.append(Choice(frozenset(options.split("|")), word.endswith("?")))
    return choices


def _has_types(form: Form, types: list[Type]) -> bool:
    return len(types) == len(form.types) and all(
        each.name in choice.options or ("=" in choice.options and each == types[0])
        for each, choice in zip(types, form.types, strict=True)
    )


def _choose(choices: list[Choice], modifiers: list[str]) -> list[str] | None:
    """The modifier that answers each choice. NVIDIA's assembler takes them in any order."""
    chosen = [next((each for each in modifiers if each in choice.options), "") for choice in choices]
    is_complete = all(each or choice.is_optional for each, choice in zip(chosen, choices, strict=True))
    return chosen if is_complete and sorted(filter(None, chosen)) == sorted(modifiers) else None


class _Application:
    """One form, filled in with an instruction's types and modifiers."""

    def __init__(self, form: Form, types: list[Type], chosen: list[str], registers: Registers) -> None:
        self._form = form
        self._registers = registers
        self._optional = {
            each for each, choice in zip(chosen, form.modifiers, strict=True) if choice.is_optional
        }
        self._types = operand_types(types)
        self._fields = {key: each.cpp for key, each in self._types.items()}
        self._fields |= {f"m{index}": modifier for index, modifier in enumerate(chosen, 1)}
        self._fields["R"] = "hipify_ptx::" + next((each for each in chosen if each in _ROUNDINGS), "rn")

    def statement(self, operands: list[Tokens]) -> str | None:
        expressions = self._form.expressions
        if not self._form.destination:
            return self._filled(expressions[0], operands, 0) + ";"
        target, *sources = operands
        result = self._types[self._form.destination]
        if result.lanes == 2:
            low, high = (
                self._result(result, self._filled(expressions[-lane], sources, lane)) for lane in (0, 1)
            )
            return self._registers.write(target, result, f"hipify_ptx::pack<{result.cpp}>({low}, {high})")
        value = self._result(result, self._filled(expressions[0], sources, 0))
        if target[1:2] != ("|",):
            return self._registers.write(target, result, value)
        if len(expressions) == 1:
            return None
        # Either destination may also be a source.
        second = self._filled(expressions[1], sources, 0)
        first = self._registers.write(target[:1], result, value)
        last = self._registers.write(target[2:], TYPES["pred"], "also")
        return f"{{ const bool also = {second}; {first} {last} }}"

    def _filled(self, expression: str, sources: list[Tokens], lane: int) -> str:
        values = [
            self._source(operand, self._types[key], lane)
            for operand, key in zip(sources, self._form.sources, strict=True)
        ]
        return expression.format_map(self._fields | dict(zip("abcd", values, strict=False)))

    def _source(self, operand: Tokens, wanted: Type, lane: int) -> str:
        value = self._registers.read(operand, wanted)
        if wanted.element:
            shift = f" >> {wanted.bits // 2}" if lane else ""
            value = f"hipify_ptx::from_{wanted.element}({value}{shift})"
        return f"hipify_ptx::flush({value})" if "ftz" in self._optional and wanted.name in _FLUSHED else value

    def _result(self, result: Type, value: str) -> str:
        if result.is_floating or result.element:
            for modifier, function in _RESULT_MODIFIERS.items():
                if modifier in self._optional and (modifier != "ftz" or result.name in _FLUSHED):
                    value = f"hipify_ptx::{function.format(element=result.element)}({value})"
        return f"hipify_ptx::to_{result.element}<{self._fields['R']}>({value})" if result.element else value
