import pytest

from hipify_py.cli.perl.launch_calls import as_launch_calls

CALL = "hipLaunchKernelGGL"


@pytest.mark.parametrize(
    ("launch", "expected"),
    [
        ("k<<<g, b>>>(x, y);", f"{CALL}(k, g, b, 0, 0, x, y);"),
        ("k <<< g, b, n >>> ( );", f"{CALL}(k, g, b, n, 0 );"),
        ("k<<<dim3(1, 2), n >> 1, 0, p->s>>>(x);", f"{CALL}(k, dim3(1, 2), n >> 1, 0, p->s, x);"),
        ("a::k<T, f<2>><<<g, b>>>(x);", f"{CALL}(HIP_KERNEL_NAME(a::k<T, f<2>>), g, b, 0, 0, x);"),
        (
            "if (c) ::k<<<g, b>>>(); else j<<<g, b>>>();",
            f"if (c) {CALL}(::k, g, b, 0, 0); else {CALL}(j, g, b, 0, 0);",
        ),
        ("if (c) (*k)<<<g, b>>>();", f"if (c) {CALL}((*k), g, b, 0, 0);"),
        ("t->k[i]<<<g, b>>>();", f"{CALL}(t->k[i], g, b, 0, 0);"),
        ("pick(n)<<<g, b>>>();", f"{CALL}(pick(n), g, b, 0, 0);"),
        ("#ifdef A\nk<<<g, b>>>();", f"#ifdef A\n{CALL}(k, g, b, 0, 0);"),
        ("#define RUN(n) k_##n<<<g, b>>>();", f"#define RUN(n) {CALL}(k_##n, g, b, 0, 0);"),
        ("#define RUN k \\\n<<<g, b>>> \\\n(x);", f"#define RUN {CALL}(k, \\\ng, b, 0, 0, \\\nx);"),
    ],
)
def test_becomes_a_call(launch, expected):
    assert as_launch_calls(launch) == expected


@pytest.mark.parametrize(
    "text",
    [
        pytest.param('// k<<<g, b>>>(x);\nputs("k<<<g, b>>>(x);");', id="comment and string"),
        pytest.param("CHECK((k<<<g, b>>>(x)));", id="inside an expression"),
        pytest.param("return k<<<g, b>>>(x);", id="returned"),
        pytest.param("k<<<CONFIG>>>(x);", id="configuration in a macro"),
        pytest.param("k<<<dim3{1, 2}, b>>>(x);", id="comma in braces"),
        pytest.param("k<<<blocks<T, 2>(n), b>>>(x);", id="comma in template arguments"),
        pytest.param("k<<<g, b>>>(x", id="unfinished"),
    ],
)
def test_what_the_macro_cannot_take_stays(text):
    assert as_launch_calls(text) == text
