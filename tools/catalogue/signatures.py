"""Compares a function with its equivalent by calling that with CUDA's argument types, translated."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tools.catalogue.declarations import Declaration, Parameter, Signature
from tools.catalogue.libraries import SAME_LAYOUT


@dataclass(frozen=True)
class CastAdapter:
    """A function with CUDA's parameters that calls the equivalent, casting where their types differ."""

    name: str
    result: str
    parameters: tuple[str, ...]
    equivalent: str
    arguments: tuple[str, ...]

    def definition(self) -> str:
        call = f"{self.equivalent}({', '.join(self.arguments)})"
        return f"{self.result} adapter({', '.join(self.parameters)}) {{ return {call}; }}"


def translate_type(spelling: str, targets: Mapping[str, str]) -> str:
    return re.sub(r"\w+", lambda word: targets.get(word[0], word[0]), spelling)


def call_probe(signature: Signature, target: str, targets: Mapping[str, str], qualifier: str = "") -> str:
    """Calls `target` with all the arguments, and with only those that have no default."""
    arguments = [f"argument<{translate_type(each.spelling, targets)}>()" for each in signature.parameters]
    result = translate_type(signature.result, targets)
    return " ".join(
        f"{qualifier} {result} call{count}() {{ return {target}({', '.join(arguments[:count])}); }}"
        for count in sorted({signature.required, len(arguments)})
    )


def swaps_arguments(cuda: Declaration, hip: Declaration) -> bool:
    """Whether two parameters of one type change places, which no compiler would notice."""
    for ours in cuda.signatures:
        for theirs in hip.signatures:
            pairs = [(_role(a), _role(b)) for a, b in zip(ours.parameters, theirs.parameters, strict=False)]
            if any(first != second and (second, first) in pairs for first, second in pairs):
                return True
    return False


def _role(parameter: Parameter) -> str:
    end = re.fullmatch(r"h?(src|dst)(node|stream)?", parameter.name.lower())
    return end[1] if end else parameter.name.lower()


def cast_adapter(
    name: str, cuda: Declaration, hip: Declaration, targets: Mapping[str, str]
) -> CastAdapter | None:
    """An adapter for equivalents that differ only in ways that a cast cannot get wrong."""
    ours = cuda.signatures[-1]
    theirs = next((each for each in hip.signatures if len(each.parameters) == len(ours.parameters)), None)
    if theirs is None or any(len(each.parameters) != each.required for each in cuda.signatures):
        return None
    parameters, arguments = [], []
    for index, (given, wanted) in enumerate(zip(ours.parameters, theirs.parameters, strict=True)):
        variable = given.name or f"argument{index}"
        spelling = translate_type(given.spelling, targets)
        parameters.append(f"{spelling}{'' if spelling.endswith('*') else ' '}{variable}")
        needs_cast = spelling != wanted.spelling and _can_cast(given, spelling, wanted)
        arguments.append(f"({wanted.spelling}){variable}" if needs_cast else variable)
    return CastAdapter(
        name, translate_type(ours.result, targets), tuple(parameters), hip.name, tuple(arguments)
    )


def _can_cast(given: Parameter, spelling: str, wanted: Parameter) -> bool:
    def unqualified(text: str) -> list[str]:
        return [word for word in re.findall(r"\w+|\*", text) if word != "const"]

    if any(word in SAME_LAYOUT for word in unqualified(given.spelling)):
        return given.shape.replace("int64", "*void") == wanted.shape
    if not given.shape.startswith("*"):
        are_flags = given.name == "flags" and wanted.shape == "int32"
        return are_flags or (given.shape, wanted.shape) == ("int32", "enum")
    is_plain_data = re.fullmatch(r"\*+(int\d+|float|double|void)", given.shape) is not None
    differs_only_in_const = unqualified(spelling) == unqualified(wanted.spelling)
    return differs_only_in_const or (is_plain_data and given.shape == wanted.shape)
