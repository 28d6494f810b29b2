"""Pairing and signature comparison, on two small made-up APIs."""

import pytest

from tools.catalogue.declarations import read_declarations
from tools.catalogue.generator import Generated
from tools.catalogue.libraries import Library
from tools.catalogue.pairing import Pairing
from tools.catalogue.releases import Survey, merge
from tools.catalogue.rows import Row
from tools.catalogue.signatures import cast_adapter, swaps_arguments
from tools.catalogue.spare_constants import spare_constants

CUDA = """
typedef enum { cudaOk, cudaBad, cudaWorse, cudaAwful, cudaDire, cudaOld = cudaBad } cudaCode;
typedef struct { int width, height, usage; } cudaBox;
cudaCode cudaCopy_v2(void *dst, void *src);
#define cudaCopy cudaCopy_v2
cudaCode cudaRead(const int *values, int count = 1);
cudaCode cudaSum(const float *values);
cudaCode cudaSize(int *bytes);
cudaCode cudaAlone(void);
"""
HIP = """
typedef enum { hipOk, hipBad = 5, hipWorse = 5 } hipCode_t;
typedef struct { int height, width; } hipBox;
hipCode_t hipCopy(void *src, void *dst);
hipCode_t hipSum(float *values);
hipCode_t hipSize(unsigned long *bytes);
"""
LIBRARY = Library("toy", "Toy", [], rules=[["^cuda", "hip"]], spare="cuda(Worse|Awful|Dire)", older="TOY < 7")


@pytest.fixture(scope="module")
def pairing():
    paired = Pairing(read_declarations(HIP, [], "unit"))
    paired.add(LIBRARY, read_declarations(CUDA, [], "unit"), {})
    return paired


def test_equivalents_are_found_by_rule_and_by_alias(pairing):
    assert pairing.equivalents["cudaCopy"] == pairing.equivalents["cudaCopy_v2"] == "hipCopy"
    assert pairing.equivalents["cudaCode"] == "hipCode_t"
    assert pairing.equivalents["cudaOld"] == "hipBad"
    assert "cudaAlone" not in pairing.equivalents


def test_default_arguments_are_counted(pairing):
    assert pairing.cuda["cudaRead"].signatures[0].required == 1


def test_merged_and_missing_enumerators_get_values_of_their_own(pairing):
    assert "cudaWorse" not in pairing.equivalents
    constants = spare_constants(LIBRARY, ["cudaWorse", "cudaAwful", "cudaDire"], pairing, set())
    assert [each.value for each in constants.values()] == [7, 6, 4]


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("cudaOk", "-"),
        ("cudaBad", "value=5"),
        ("cudaCode", "renumbered"),
        ("cudaBox", "lacks=usage order=width,height,usage"),
    ],
)
def test_differences(pairing, name, note):
    assert pairing.difference(name) == note


def test_swapped_arguments_are_noticed(pairing):
    assert swaps_arguments(pairing.cuda["cudaCopy"], pairing.hip["hipCopy"])
    assert not swaps_arguments(pairing.cuda["cudaSum"], pairing.hip["hipSum"])


@pytest.mark.parametrize(("name", "arguments"), [("Sum", ("(float *)values",)), ("Size", ("bytes",))])
def test_a_cast_may_drop_const_but_not_change_a_size(pairing, name, arguments):
    adapter = cast_adapter(
        "adapter", pairing.cuda[f"cuda{name}"], pairing.hip[f"hip{name}"], pairing.equivalents
    )
    assert adapter.arguments == arguments


def survey(**targets):
    kinds = {name: "unsupported" if target == "-" else "rename" for name, target in targets.items()}
    rows = {name: Row(name, kinds[name], target, "toy") for name, target in targets.items()}
    return Survey({"toy": Generated(rows)}, dict.fromkeys(targets.values(), "function"))


def test_two_releases_share_one_set_of_rows():
    older = survey(added="-", dropped="hipDropped", respelled="hipOld", absent="-")
    newer = survey(added="hipAdded", dropped="-", respelled="hipNew", absent="-")
    merged = merge(LIBRARY, older, newer, {}, set())
    assert sorted(merged.rows) == [
        ("absent", "unsupported", "-", "toy", "-"),
        ("added", "rename", "hipAdded", "toy", "Needs ROCm 7.2."),
        ("dropped", "differs", "hipDropped", "toy", "ROCm 7 has dropped this."),
        ("respelled", "rename", "hipOld", "toy", "-"),
    ]
    assert merged.unavailable == {"hipAdded": "function"}
