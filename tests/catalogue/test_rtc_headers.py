"""The shims that are embedded as strings, for source that is compiled at run time."""

import re
from pathlib import Path

import pytest

import hipify_py.cpp
from hipify_py import Settings
from hipify_py.catalogue.shimset import EMBEDDED_SHIM, included_shims, link_libraries, shim_files


@pytest.fixture(scope="module")
def embedded():
    return shim_files([EMBEDDED_SHIM], Settings(compute_capability=86))[EMBEDDED_SHIM]


def names_in(embedded):
    return set(re.findall(r'(?m)^ +\{"(.*)",$', embedded.decode()))


def test_the_headers_have_the_projects_settings(embedded):
    assert b"define HIPIFY_COMPUTE_CAPABILITY 86" in embedded


def test_the_strings_bring_no_shims_or_libraries_into_a_tree(embedded):
    assert included_shims(embedded) == set()
    assert link_libraries([embedded]) == []


def test_each_shim_that_an_embedded_one_includes_is_embedded(embedded):
    included = included_shims(embedded.replace(b"\\043", b"#"))
    assert "hipify/warp.h" in included
    assert included <= names_in(embedded)


def test_each_shim_that_a_rule_may_add_is_embedded(embedded):
    rules = "".join(path.read_text() for path in Path(hipify_py.cpp.__file__).parent.rglob("*.py"))
    added = set(re.findall(r'"(hipify/[\w/]+\.h)"', rules))
    assert "hipify/ptx.h" in added
    assert added <= names_in(embedded)
