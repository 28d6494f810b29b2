"""Instructions that spread a matrix over a warp: mma, ldmatrix, stmatrix and movmatrix."""

import re
from collections.abc import Callable
from typing import NamedTuple

from hipify_py.cpp.ptx.memory import pointer_to
from hipify_py.cpp.ptx.parser import Instruction, PtxError, Tokens, quoted, split_at_commas
from hipify_py.cpp.ptx.registers import Registers
from hipify_py.cpp.ptx.types import TYPES, Type


class _Factors(NamedTuple):
    """Types that can be multiplied with each other, and the types of their sums."""

    names: set[str]
    per_register: int
    sums: set[str]
    shapes: set[str]


_FACTORS = (
    _Factors({"f16"}, 2, {"f16", "f32"}, {"m8n8k4", "m16n8k8", "m16n8k16"}),
    _Factors({"bf16"}, 2, {"f32"}, {"m16n8k8", "m16n8k16"}),
    _Factors({"tf32"}, 1, {"f32"}, {"m16n8k4", "m16n8k8"}),
    _Factors({"f64"}, 1, {"f64"}, {"m8n8k4", "m16n8k4", "m16n8k8", "m16n8k16"}),
    _Factors({"e4m3", "e5m2"}, 4, {"f16", "f32"}, {"m16n8k16", "m16n8k32"}),
    _Factors({"s8", "u8"}, 4, {"s32"}, {"m8n8k16", "m16n8k16", "m16n8k32"}),
    _Factors({"s4", "u4"}, 8, {"s32"}, {"m8n8k32", "m16n8k32", "m16n8k64"}),
    _Factors({"b1"}, 32, {"s32"}, {"m8n8k128", "m16n8k128", "m16n8k256"}),
)
_TYPE_NAMES = {name for each in _FACTORS for name in each.names | each.sums}
_SHAPE = re.compile(r"m(8|16)n8k([0-9]{1,3})")
_ORDERS = ("row", "col")
_EVERY_LANE = {"sync", "aligned"}
_COUNTS = {"x1": 1, "x2": 2, "x4": 4}
_WORD = TYPES["b32"]
_SUM_REGISTERS = {"f16": _WORD, "s32": _WORD, "f32": TYPES["f32"], "f64": TYPES["f64"]}


class _Product(NamedTuple):
    """An `mma` instruction's suffixes. The letters name the types in D = A * B + C."""

    rows: int
    depth: int
    d: str
    a: str
    b: str
    c: str
    per_register: int
    orders: list[str]
    modifiers: set[str]

    @property
    def is_four_products(self) -> bool:
        """Volta's form, in which each eight lanes have matrices of their own."""
        return self.a == "f16" and self.rows == 8

    def registers_of_factor(self, lines: int) -> int:
        return 2 if self.is_four_products else lines * self.depth // (32 * self.per_register)

    def registers_of_sums(self, name: str) -> int:
        return (8 if self.is_four_products else self.rows // 4) // (2 if name == "f16" else 1)


def lower_matrix_instruction(instruction: Instruction, registers: Registers) -> str | None:
    """None if this is not such an instruction, or not a form of one that has a translation."""
    lower = MATRIX_INSTRUCTIONS.get(instruction.root)
    return lower(instruction, registers) if lower else None


def _multiply(instruction: Instruction, registers: Registers) -> str | None:
    product = _read_product(instruction.suffixes)
    function = product and _function(product)
    if not product or not function or len(instruction.operands) != 4:
        return None
    d, a, b, c = instruction.operands
    word = TYPES["f64"] if product.a == "f64" else _WORD
    left = _read(a, product.registers_of_factor(product.rows), word, registers)
    right = _read(b, product.registers_of_factor(8), word, registers)
    sums = _read(c, product.registers_of_sums(product.c), _SUM_REGISTERS[product.c], registers)
    if product.c == "f16":
        sums = f"hipify_ptx::from_halves({sums})"
    if product.is_four_products and product.c != product.d:
        sums = f"hipify_ptx::from_whole_rows({sums})"
    result = f"hipify_ptx::{function}({left}, {right}, {sums})"
    if product.d == "f16":
        result = f"hipify_ptx::to_halves({result})"
    return _write(d, product.registers_of_sums(product.d), _SUM_REGISTERS[product.d], result, registers)


def _read_product(suffixes: Tokens) -> _Product | None:
    types = [each for each in suffixes if each in _TYPE_NAMES]
    shape = next(filter(None, map(_SHAPE.fullmatch, suffixes)), None)
    orders = [each for each in suffixes if each in _ORDERS]
    if shape is None or len(types) != 4 or len(orders) != 2:
        return None
    d, a, b, c = types
    modifiers = set(suffixes) - {*types, *orders, shape[0], *_EVERY_LANE}
    for factors in _FACTORS:
        if {a, b} <= factors.names and {c, d} <= factors.sums and shape[0] in factors.shapes:
            return _Product(int(shape[1]), int(shape[2]), d, a, b, c, factors.per_register, orders, modifiers)
    return None


def _function(product: _Product) -> str | None:
    """The shim's function for a product, with its template's arguments."""
    if product.is_four_products:
        if product.modifiers or (product.d, product.c) == ("f16", "f32"):
            return None
        choices = (product.orders[0] == "row", product.orders[1] == "col", product.d == "f16")
        return f"four_products<{', '.join(map(_bool, choices))}>"
    name, a, b = "matrix_product", product.a, product.b
    match sorted(product.modifiers):
        case ["and" as operation, "popc"] | ["popc", "xor" as operation] if a == "b1":
            a = b = f"b1_{operation}"
        case ["satfinite"] if product.d == "s32" and a != "b1":
            name = "saturating_matrix_product"
        case [] | ["rn"] if a != "b1":
            pass
        case _:
            return None
    return f"{name}<hipify_ptx::of_{a}, hipify_ptx::of_{b}>" if tuple(product.orders) == _ORDERS else None


def _transfer(instruction: Instruction, registers: Registers) -> str | None:
    suffixes = set(instruction.suffixes) - _EVERY_LANE - {"shared", "shared::cta", "trans"}
    count = next((count for name, count in _COUNTS.items() if suffixes == {name, "m8n8", "b16"}), None)
    if count is None or len(instruction.operands) != 2:
        return None
    is_load = instruction.root == "ldmatrix"
    data, address = instruction.operands if is_load else reversed(instruction.operands)
    row = pointer_to(address, "anywhere", "void", registers)
    arguments = f"<{count}, {_bool('trans' in instruction.suffixes)}>"
    if row is None:
        return None
    if is_load:
        return _write(data, count, _WORD, f"hipify_ptx::load_matrices{arguments}({row})", registers)
    return f"hipify_ptx::store_matrices{arguments}({row}, {_read(data, count, _WORD, registers)});"


def _transpose(instruction: Instruction, registers: Registers) -> str | None:
    match sorted(set(instruction.suffixes) - _EVERY_LANE), instruction.operands:
        case ["b16", "m8n8", "trans"], [target, source]:
            transposed = f"hipify_ptx::transposed_matrix({_read(source, 1, _WORD, registers)}[0])"
            return registers.write(_elements(target, 1)[0], _WORD, transposed)
    return None


def _elements(operand: Tokens, count: int) -> list[Tokens]:
    elements = split_at_commas(operand[1:-1]) if operand[:1] == ("{",) else [operand]
    if len(elements) != count:
        raise PtxError(f"{quoted(operand)} stands where the instruction takes {count} registers")
    return elements


def _read(operand: Tokens, count: int, held: Type, registers: Registers) -> str:
    values = (registers.read(each, held) for each in _elements(operand, count))
    return f"hipify_ptx::in_braces({', '.join(values)})"


def _write(operand: Tokens, count: int, held: Type, value: str, registers: Registers) -> str:
    writes = [
        registers.write(target, held, f"new_matrix[{index}]")
        for index, target in enumerate(_elements(operand, count))
    ]
    return f"{{ const auto new_matrix = {value}; {' '.join(writes)} }}"


def _bool(value: bool) -> str:
    return "true" if value else "false"


MATRIX_INSTRUCTIONS: dict[str, Callable[[Instruction, Registers], str | None]] = {
    "mma": _multiply,
    "ldmatrix": _transfer,
    "stmatrix": _transfer,
    "movmatrix": _transpose,
}
