import pytest

from tests.translating import findings


@pytest.mark.parametrize(
    ("qualifier", "form", "expected"),
    [
        ("__global__", "%8s %d", [(1, "HP513")]),
        ("__global__", "%d %-8s 100%%", []),
        ("__host__", "%8s %d", []),
    ],
)
def test_a_value_after_a_padded_string_is_reported_in_device_code(qualifier, form, expected):
    assert findings(f'{qualifier} void k() {{ printf("{form}", a, b); }}') == expected
