import pytest

from tests.programs.comparison import differences

RECORDED = ["exact: 1 0.5", "near (within 0.01): 100 -2"]


def test_numbers_may_differ_by_the_stated_share_of_the_largest():
    assert differences(["exact: 1 0.5", "near (within 0.01): 100.9 -1.1"], RECORDED) == []


@pytest.mark.parametrize(
    "printed",
    [
        ["exact: 1 0.50000001", RECORDED[1]],
        [RECORDED[0], "near (within 0.01): 100 -0.9"],
        [RECORDED[0], "near (within 0.01): 100 nan"],
        [RECORDED[0], "near (within 0.01): 100"],
        [RECORDED[0], "near (within 0.5): 100 -2"],
        [RECORDED[0]],
        [*RECORDED, ""],
    ],
)
def test_any_other_change_is_a_difference(printed):
    assert len(differences(printed, RECORDED)) == 1
