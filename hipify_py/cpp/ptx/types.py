"""PTX's data types, and the C++ types that hold them."""

from typing import NamedTuple


class Type(NamedTuple):
    """`element` names a format that C++ lacks. Such a type is held as bits and computed with as float."""

    name: str
    bits: int
    cpp: str
    element: str = ""
    lanes: int = 1

    @property
    def is_floating(self) -> bool:
        return self.cpp in ("float", "double")


_SIGNED = {8: "signed char", 16: "short", 32: "int", 64: "long long"}
_UNSIGNED = {8: "unsigned char", 16: "unsigned short", 32: "unsigned", 64: "unsigned long long"}
_NARROW = (("f16", 16, 1), ("f16", 16, 2), ("bf16", 16, 1), ("bf16", 16, 2), ("e4m3", 8, 2), ("e5m2", 8, 2))

TYPES = {
    each.name: each
    for each in (
        *(Type(f"s{bits}", bits, cpp) for bits, cpp in _SIGNED.items()),
        *(Type(f"{letter}{bits}", bits, cpp) for letter in "ub" for bits, cpp in _UNSIGNED.items()),
        *(
            Type(name + "x2" * (lanes - 1), bits * lanes, _UNSIGNED[bits * lanes], name, lanes)
            for name, bits, lanes in _NARROW
        ),
        Type("tf32", 32, "float"),
        Type("f32", 32, "float"),
        Type("f64", 64, "double"),
        Type("pred", 1, "bool"),
    )
}

CONSTRAINTS = {
    letter: TYPES[name]
    for letter, name in {
        "c": "b8",
        "h": "b16",
        "r": "b32",
        "l": "b64",
        "f": "f32",
        "d": "f64",
        "n": "s64",
    }.items()
}
