import pytest

from hipify_py.cpp.ptx.constants import constant
from hipify_py.cpp.ptx.types import TYPES


@pytest.mark.parametrize(
    ("text", "type_name", "cpp"),
    [
        ("010", "u32", "8u"),
        ("0b101U", "s32", "5"),
        ("- 1", "b32", "0xffffffffu"),
        ("- 1", "s16", "(short)0xffff"),
        ("0x100000002", "u32", "2u"),
        ("1", "pred", "true"),
        ("- 2.5e3", "f32", "(float)-2.5e3"),
        ("0f3F800000", "f64", "(double)hipify_ptx::reinterpret<float>(0x3F800000u)"),
        ("1.0", "b32", "hipify_ptx::reinterpret<unsigned>((float)1.0)"),
        ("( 1 << 40 ) >> %2", "u32", "(unsigned)(( 1ll << 40ll ) >> op2)"),
    ],
)
def test_constants(text, type_name, cpp):
    assert constant(tuple(text.split()), TYPES[type_name], {"%2": "op2"}) == cpp


@pytest.mark.parametrize("text", ["", "-", "09", "1 2", "( 1", "1 )", "1 + x", "0f3F80", "9" * 5000])
def test_what_is_no_constant(text):
    assert constant(tuple(text.split()), TYPES["u32"], {}) is None
