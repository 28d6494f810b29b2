"""Input that is huge or broken. Each size is far beyond where quadratic work would still end soon."""

import pytest

from tests.translating import findings
from tools.fuzz.ptx_properties import check_statement, check_template

MANY = 100_000
HUGE = {
    "one long word": ("x" * 10 * MANY + ";", ["HP401"]),
    "one long number": ("mov.u32 %0, " + "7" * 10 * MANY + ";", ["HP401"]),
    "many suffixes": ("add" + ".a" * MANY + " %0;", ["HP401"]),
    "nested scopes": ("{" * MANY + "}" * MANY, []),
    "nested brackets": ("ld.u32 %0, " + "[" * MANY + "]" * MANY + ";", ["HP401"]),
    "nested parentheses": ("mov.u32 %0, " + "(" * MANY + "1" + ")" * MANY + ";", ["HP401"]),
    "open comments": ("/* " * MANY, []),
    "a billion registers": (".reg .b32 r<999999999>; mov.b32 r999999998, 1;", []),
}


@pytest.mark.parametrize("name", HUGE)
def test_huge_templates(name):
    text, codes = HUGE[name]
    assert findings(f'asm("mov.b32 %0, 0; {text}" : "=r"(x));') == [(1, code) for code in codes]


@pytest.mark.parametrize(
    "template",
    ["@;", "@!;", "add.s32;", "add.s32 , ,;", "ld.u32 %0, [];", "ld.v2.u32 {, [%1];", "mov.b64 {}, %1;", "}"],
)
def test_broken_templates(template):
    check_template(template)


@pytest.mark.parametrize("text", ["", "(", "()", "(:)", '("trap;" : ""(a))', '("trap;" : "=r")', '("trap;'])
def test_broken_statements(text):
    check_statement(text)
