from pathlib import Path

import pytest

from hipify_py.catalogue.shim_parts import PARTS_TABLE
from hipify_py.catalogue.shimset import shim_root
from tools.shim_declarations import NotJustNamesError, declared_names
from tools.shim_parts import shipped_shims, table


def rows(**bodies):
    shims = {
        f"hipify/{name}.h": f"#ifndef HIPIFY_{name}\n#define HIPIFY_{name}\n{body}\n#endif\n".encode()
        for name, body in bodies.items()
    }
    lines = (line.split("\t") for line in table(shims).splitlines()[1:])
    return {Path(shim).stem: (needs, set(names.split())) for shim, _, needs, names in lines}


def test_the_table_is_up_to_date():
    is_current = Path(shim_root(), PARTS_TABLE).read_text() == table(shipped_shims())
    assert is_current, "run: python -m tools.shim_parts"


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("template <class T, int = 0> __device__ std::pair<T, int> f(T x) { g(x); }", {"f"}),
        ("constexpr int(min)(int a, int b) __attribute__((pure)) { return a < b; }", {"min"}),
        ("typedef enum tag { ONE = 1, TWO } type;", {"tag", "ONE", "TWO", "type"}),
        ("struct value : uint3 { int member; }; typedef void (*callback)(int);", {"value", "callback"}),
        ('extern "C++" { using alias = std::map<A, B>; int size = 1 << 2; }', {"alias", "size"}),
        ("namespace hipify { namespace warp { int lanes; } }", {"::lanes"}),
    ],
)
def test_declared_names(code, names):
    assert declared_names(code) == names


@pytest.mark.parametrize(
    "code",
    [
        "float2 operator+(float2, float2);",
        "template <> struct amd_trait<float> {};",
        "namespace std { struct mine; }",
        "using namespace std;",
        "inline int half::size() { return 2; }",
        "void f() { void f(int) { }",
    ],
)
def test_code_with_other_effects(code):
    with pytest.raises(NotJustNamesError):
        declared_names(code)


def test_names_that_macros_make_in_any_branch():
    maker = "#if A\n#define MAKE(n) int hipify_##n;\n#else\n#define MAKE(n) int n##f;\n#endif\n"
    maker += "MAKE(x)\n#undef MAKE"
    found = rows(maker=maker, user="int hipify_y(void) { return xf; }")
    assert found["maker"] == ("-", {"HIPIFY_maker", "hipify_x", "xf"})
    assert found["user"][0] == "hipify/maker.h"


@pytest.mark.parametrize(
    "body", ["#define HIPBLAS_V2", "#pragma pack(1)", "#ifdef A\n#include <hip/hip_fp16.h>\n#endif"]
)
def test_a_shim_whose_directives_have_an_effect_is_not_optional(body):
    assert rows(shim=body)["shim"][1] == {"-"}
