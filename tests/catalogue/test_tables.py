"""What must hold of the catalogue's files, with no compiler."""

import re
from collections import Counter

import pytest

from hipify_py.catalogue import Kind, load_catalogue
from hipify_py.core.tables import read_table
from tools.catalogue.libraries import LIBRARIES, RENAMED_FIELDS
from tools.catalogue.rendering import render_coverage
from tools.catalogue.rows import CATALOGUE, REPOSITORY, SHIMS, read_rows


def lines_of(*folders):
    paths = (path for folder in folders for path in (CATALOGUE / folder).glob("*.tsv"))
    return [columns for path in paths for columns in read_table(path)]


def test_rows_are_well_formed():
    lines = lines_of("generated", "reviewed", "headers")
    assert [line for line in lines if len(line) != 5 or not all(line) or line[1] not in list(Kind)] == []
    assert [line for line in lines if line[1] in ("same", "unsupported") and line[2] != "-"] == []
    assert [line for line in lines if line[1] == "differs" and line[4] == "-"] == []


@pytest.mark.parametrize("folder", ["generated", "reviewed", "headers"])
def test_no_name_has_two_rows(folder):
    assert [name for name, count in Counter(line[0] for line in lines_of(folder)).items() if count > 1] == []


def test_every_library_is_known_to_the_generator():
    assert {line[3] for line in lines_of("generated", "reviewed")} <= LIBRARIES.keys()


def test_shim_headers_are_shipped():
    targets = {row.target for row in read_rows("headers").values() if row.target.startswith("hipify/")}
    assert [target for target in targets if "*" not in target and not (SHIMS / target).is_file()] == []


def test_what_is_unsupported_has_advice():
    catalogue = load_catalogue()
    unsupported = [
        each for each in (*catalogue.names(), *catalogue.headers()) if each.kind is Kind.UNSUPPORTED
    ]
    assert [each.name for each in unsupported if len(each.advice.split()) < 2] == []


def test_renamed_fields_have_rows():
    assert {name: load_catalogue().name(name).target for name in RENAMED_FIELDS} == RENAMED_FIELDS


@pytest.mark.parametrize(
    "prefix",
    ["cudaError", "CUDA_ERROR_", "CUBLAS_STATUS_", "CUBLAS_GEMM_ALGO", "CURAND_STATUS_", "CUSPARSE_STATUS_"],
)
def test_a_switch_keeps_all_its_cases(prefix):
    entries = [each for each in load_catalogue().names() if re.match(f"{prefix}[A-Z0-9]", each.name)]
    assert len(entries) > 8
    assert [each.name for each in entries if each.kind is Kind.UNSUPPORTED] == []
    assert len({each.target for each in entries}) == len(entries)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        pytest.param("cudaThreadSynchronize", "hipDeviceSynchronize", id="dropped-in-13"),
        pytest.param("cusparseScsrsv2_solve", "hipsparseScsrsv2_solve", id="dropped-in-12"),
        pytest.param("cublasSgemm_v2", "hipblasSgemm", id="versioned"),
        pytest.param("CUDA_SUCCESS", "hipSuccess", id="not-the-look-alike"),
        pytest.param("cuStreamCreate", "hipStreamCreateWithFlags", id="equivalent-by-arguments"),
        pytest.param("cuMemAlloc", "hipifyDrvMemAlloc", id="cast-adapter"),
        pytest.param(
            "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X", "hipDeviceAttributeMaxBlockDimX", id="enumerator"
        ),
        pytest.param("CUFFT_INVERSE", "HIPFFT_BACKWARD", id="irregular"),
    ],
)
def test_pairs(name, target):
    assert load_catalogue().name(name).target == target


def test_the_coverage_page_is_current():
    page = (REPOSITORY / "docs" / "api-coverage.md").read_text(encoding="utf-8")
    assert page == render_coverage(), "run: python -m tools.catalogue --docs-only"
