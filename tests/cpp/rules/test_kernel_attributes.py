import pytest

from tests.translating import findings, translated

SHAPES = {
    "bounds": ("__launch_bounds__(f(1, 2), 4) k();", "__launch_bounds__(f(1, 2)) k();"),
    "bounds-template": ("__launch_bounds__(T<1, 2>::n, 4) k();", "__launch_bounds__(T<1, 2>::n) k();"),
    "bounds-two-lines": ("__launch_bounds__(64,\n warpSize)\nk();", "__launch_bounds__(64\n)\nk();"),
    "one-bound": ("__launch_bounds__(T<1, 2>::n) k();", "__launch_bounds__(T<1, 2>::n) k();"),
    "cluster-of-one": ("void __cluster_dims__(1, 1, 1) k();", "void  k();"),
}


@pytest.mark.parametrize(("source", "expected"), SHAPES.values(), ids=SHAPES)
def test_only_the_bound_on_threads_is_kept(source, expected):
    assert translated(source) == expected


def test_a_bound_on_blocks_is_reported_unless_it_is_the_default():
    assert findings("__launch_bounds__(64, 2) k();") == [(1, "HP502")]
    assert findings("__launch_bounds__(64, 1) k();") == []


def test_a_cluster_of_several_blocks_is_reported():
    assert findings("void __cluster_dims__(2, 1, 1) k();") == [(1, "HP504")]
