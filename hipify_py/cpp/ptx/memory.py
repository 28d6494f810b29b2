"""Instructions that take an address: loads, stores, atomics, prefetches and asynchronous copies."""

import re
from collections.abc import Callable
from typing import NamedTuple

from hipify_py.cpp.ptx.parser import Instruction, Tokens, split_at_commas
from hipify_py.cpp.ptx.registers import Registers
from hipify_py.cpp.ptx.types import TYPES, Type

_SPACES = {
    "global": "in_global",
    "const": "in_global",
    "shared": "in_shared",
    "shared::cta": "in_shared",
    "local": "in_local",
}
_SCOPES = {"cta": "block", "cluster": "block", "gpu": "device", "sys": "system"}
_ORDERS = frozenset({"relaxed", "acquire", "release", "acq_rel"})
_CACHE_OPERATIONS = {
    **dict.fromkeys(("ca", "wb"), "cached"),
    **dict.fromkeys(("cs", "lu"), "streaming"),
    **dict.fromkeys(("cv", "wt"), "system_coherent"),
    "cg": "device_coherent",
    "volatile": "uncached",
}
_HINT = re.compile(r"L[12](?:::\w+)?|nc|weak|mmio|noftz")
_LENGTHS = {"v2": 2, "v4": 4, "v8": 8}
_ATOMICS = {
    **dict.fromkeys(("and", "or", "xor", "exch"), ("b32", "b64")),
    **dict.fromkeys(("min", "max"), ("s32", "u32", "s64", "u64")),
    **dict.fromkeys(("inc", "dec"), ("u32",)),
    "add": ("s32", "u32", "u64", "f32", "f64", "f16", "f16x2", "bf16", "bf16x2"),
    "cas": ("b16", "b32", "b64"),
}


class _Access(NamedTuple):
    """An instruction with the suffixes that all of these share taken out of it."""

    space: str
    order: str
    scope: str
    type: Type | None
    others: list[str]
    operands: list[Tokens]


def lower_memory_access(instruction: Instruction, registers: Registers) -> str | None:
    """None if this is not such an instruction, or not a form of one that has a translation."""
    lower = _INSTRUCTIONS.get(instruction.root)
    return lower(_access(instruction), registers) if lower else None


def _access(instruction: Instruction) -> _Access:
    space, order, scope, held, others = "anywhere", "", "device", None, []
    for suffix in instruction.suffixes:
        if suffix in _SPACES and space == "anywhere":
            space = _SPACES[suffix]
        elif suffix in _ORDERS:
            order = suffix
        elif suffix in _SCOPES:
            scope = _SCOPES[suffix]
        elif suffix in TYPES and suffix != "pred" and held is None:
            held = TYPES[suffix]
        elif not _HINT.fullmatch(suffix):
            others.append(suffix)
    has_policy = "L2::cache_hint" in instruction.suffixes
    return _Access(space, order, scope, held, others, instruction.operands[: -1 if has_policy else None])


def pointer_to(operand: Tokens, space: str, cpp: str, registers: Registers) -> str | None:
    if operand[:1] != ("[",) or operand[-1] != "]":
        return None
    address = registers.read(operand[1:2], TYPES["u64"])
    if offset := operand[2:-1]:
        if offset[0] not in ("+", "-"):
            return None
        address += " + " + registers.read(offset[offset[0] == "+" :], TYPES["s64"])
    return f"hipify_ptx::{space}<{cpp}>({address})"


def _ordered(access: _Access, statement: str) -> str:
    fence = f"hipify_ptx::{{}}_{access.scope}();"
    before = [fence.format("release")] if access.order in ("release", "acq_rel") else []
    after = [fence.format("acquire")] if access.order in ("acquire", "acq_rel") else []
    return " ".join([*before, statement, *after])


class _Transfer(NamedTuple):
    """What a load and a store have in common. `cpp` is the type of all the values together."""

    policy: str
    pointer: str
    cpp: str
    type: Type
    values: list[Tokens]


def _transfer(access: _Access, address: int, registers: Registers) -> _Transfer | None:
    policy, length = "cached", 1
    for suffix in access.others:
        if suffix not in _CACHE_OPERATIONS and suffix not in _LENGTHS:
            return None
        policy, length = _CACHE_OPERATIONS.get(suffix, policy), _LENGTHS.get(suffix, length)
    if access.type is None or len(access.operands) != 2:
        return None
    data = access.operands[1 - address]
    values = split_at_commas(data[1:-1]) if data[:1] == ("{",) else [data]
    cpp = access.type.cpp if length == 1 else f"hipify_ptx::Vector<{access.type.cpp}, {length}>"
    pointer = pointer_to(access.operands[address], access.space, cpp, registers)
    if pointer is None or len(values) != length:
        return None
    policy = f"{access.scope}_coherent" if access.order else policy
    return _Transfer(f"hipify_ptx::Access::{policy}", pointer, cpp, access.type, values)


def _load(access: _Access, registers: Registers) -> str | None:
    transfer = _transfer(access, 1, registers)
    if transfer is None:
        return None
    loaded = f"hipify_ptx::load<{transfer.policy}>({transfer.pointer})"
    if len(transfer.values) == 1:
        return _ordered(access, registers.write(transfer.values[0], transfer.type, loaded))
    writes = [
        registers.write(target, transfer.type, f"loaded.at[{index}]")
        for index, target in enumerate(transfer.values)
    ]
    return _ordered(access, f"{{ const auto loaded = {loaded}; {' '.join(writes)} }}")


def _store(access: _Access, registers: Registers) -> str | None:
    transfer = _transfer(access, 0, registers)
    if transfer is None:
        return None
    value = ", ".join(registers.read(each, transfer.type) for each in transfer.values)
    if len(transfer.values) > 1:
        value = f"{transfer.cpp}{{{{{value}}}}}"
    return _ordered(access, f"hipify_ptx::store<{transfer.policy}>({transfer.pointer}, {value});")


def _atomic(access: _Access, registers: Registers) -> str | None:
    held = access.type
    match access.others, access.operands:
        case [name], [target, address, *sources] if held and held.name in _ATOMICS.get(name, ()):
            pointer = pointer_to(address, access.space, held.cpp, registers)
            if pointer is None or len(sources) != (2 if name == "cas" else 1):
                return None
            if held.element:
                function = (
                    f"hipify_ptx::atomic_add_{held.element}<hipify_ptx::Access::{access.scope}_coherent>"
                )
            else:
                scope = "" if access.scope == "device" else f"_{access.scope}"
                function = f"hipify_atomic{'CAS' if name == 'cas' else name.title()}{scope}"
            arguments = ", ".join([pointer, *(registers.read(source, held) for source in sources)])
            return _ordered(access, registers.write(target, held, f"{function}({arguments})"))
    return None


def _reduction(access: _Access, registers: Registers) -> str | None:
    return _atomic(access._replace(operands=[("_",), *access.operands]), registers)


def _prefetch(access: _Access, registers: Registers) -> str | None:
    if access.others or len(access.operands) != 1:
        return None
    pointer = pointer_to(access.operands[0], access.space, "char", registers)
    return pointer and f"(void){pointer};"


def _copy(access: _Access, registers: Registers) -> str | None:
    match sorted(access.others), access.operands:
        case ["async", "ca" | "cg", "global"], [target, source, size, *limit] if len(limit) < 2:
            pointers = [
                pointer_to(target, "in_shared", "char", registers),
                pointer_to(source, "in_global", "char", registers),
            ]
            present = total = registers.read(size, TYPES["u32"])
            if limit and registers.is_predicate(limit[0]):
                present = f"{registers.read(limit[0], TYPES['pred'])} ? 0 : {total}"
            elif limit:
                present = registers.read(limit[0], TYPES["u32"])
            if all(pointers):
                return f"hipify_ptx::copy_padded({pointers[0]}, {pointers[1]}, {total}, {present});"
    return None


_INSTRUCTIONS: dict[str, Callable[[_Access, Registers], str | None]] = {
    "ld": _load,
    "ldu": _load,
    "st": _store,
    "atom": _atomic,
    "red": _reduction,
    "prefetch": _prefetch,
    "prefetchu": _prefetch,
    "cp": _copy,
}
