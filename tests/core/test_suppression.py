import pytest

from tests.translating import findings, translated

BOUNDS = "__launch_bounds__(64, 2)"


def test_off_region_is_neither_translated_nor_reported():
    source = f"cudaFree;\n// hipify-py: off\ncudaFree; {BOUNDS}\n/* hipify-py: on */ cudaFree;"
    assert (
        translated(source) == f"hipFree;\n// hipify-py: off\ncudaFree; {BOUNDS}\n/* hipify-py: on */ hipFree;"
    )
    assert findings(source) == []


@pytest.mark.parametrize(
    "source",
    [
        f"{BOUNDS} // hipify-py: ignore[HP502] tuned by hand",
        f"// hipify-py: ignore[HP502]\n{BOUNDS}",
        f"{BOUNDS} /* hipify-py: ignore[launch-bounds] */",
    ],
)
def test_ignore(source):
    assert findings(source) == []


def test_ignore_covers_one_line_and_one_code():
    source = f"{BOUNDS} // hipify-py: ignore[HP502]\n{BOUNDS} // hipify-py: ignore[HP101]"
    assert sorted(findings(source)) == [(2, "HP502"), (2, "HP901")]


@pytest.mark.parametrize("comment", ["hipify-py: on", "hipify-py: ignore", "hipify-py: of"])
def test_malformed_directive(comment):
    assert findings(f"// {comment}\n") == [(1, "HP902")]


def test_directive_in_a_string_is_only_text():
    assert translated('"// hipify-py: off"; cudaFree') == '"// hipify-py: off"; hipFree'


def test_severity_setting():
    assert findings(BOUNDS, severity={"HP502": "ignore"}) == []
