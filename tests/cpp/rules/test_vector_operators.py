"""A project's own operators on vectors, where HIP has some too."""

import pytest

from tests.translating import findings, translated

ADD = "__device__ float2 &operator+=(float2 &a, float2 b)%s { a.x += b.x; a.y += b.y; return a; }"
PREFERRED = {
    "operator": ADD,
    "operator-prototype": "float4 operator*(float s, const float4 &v)%s;",
    "operator-on-alias": "typedef double2 pair;\npair operator-(pair a)%s;",
    "operator-on-foreign-alias": "inline __device__ Pair &operator+=(Pair &a, Pair b)%s { a.x += b.x; }",
    "operator-in-namespace": "namespace m {\n" + ADD + "\n}",
}
UNCHANGED = {
    "member-operator": "struct S { float2 v; S &operator+=(float2 b) { v.x += b.x; } };",
    "operator-on-own-class": "struct V { float x; };\ninline __device__ V operator-(V a) { return {-a.x}; }",
    "stream-operator": "std::ostream &operator<<(std::ostream &o, float2 v) { return o << v.x; }",
}


@pytest.mark.parametrize("shape", PREFERRED.values(), ids=PREFERRED)
def test_own_definition_is_preferred(shape):
    assert translated(shape % "") == shape % " HIPIFY_PREFERRED"
    assert findings(shape % "") == []


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(source) == source


def test_operator_that_mixes_components_is_reported():
    source = "\nfloat2 operator*(float2 a, float2 b) { return {a.x * b.x - a.y * b.y, 2 * a.x * b.y}; }"
    assert findings(source) == [(2, "HP201")]


@pytest.mark.parametrize(
    ("member", "expected"), [("operator uint64_t() const;", [(1, "HP201")]), ("Wide operator+(Wide);", [])]
)
def test_a_class_that_derives_from_a_vector_and_converts_to_a_number(member, expected):
    assert findings(f"struct Wide : public uint2 {{ __device__ {member} }};") == expected
