"""Every name and header that the catalogue can emit exists in the installed HIP headers or in a shim."""

import re
import shutil
import subprocess

import pytest

from tests.shims.hip_headers import hip_include_flag, hip_major_version
from tools.catalogue.against_perl import not_handled, perl_mappings, with_real_targets
from tools.catalogue.libraries import LIBRARIES, RENAMED_FIELDS
from tools.catalogue.probes import existence_probe, failures, installed_headers
from tools.catalogue.releases import NEEDS_NEWER, NEEDS_OLDER
from tools.catalogue.rows import SHIMS, read_rows

pytestmark = pytest.mark.hipcc

ROWS = read_rows("generated") | read_rows("reviewed")
FLAGS = ["--cuda-host-only", f"-I{SHIMS}"]
CORE = ["hipify/hip/hip_runtime.h", "hipify/hip/hip_driver_api.h"]
DEFINED_BY_THE_PROJECT = {"HIPCUB_STDERR", "HIP_API_PER_THREAD_DEFAULT_STREAM", "NVTX_DISABLE"}
MAY_BE_NAMESPACE = re.compile(r"[a-z][a-z_:]*[a-z]")


def release_rows(every=ROWS):
    """The rows that hold on the installed release, and those that need the other."""
    other = NEEDS_NEWER if hip_major_version() < 7 else NEEDS_OLDER
    # tests/shims/test_iree.py checks IREE's rows, and tests/pytorch PyTorch's.
    rows = [row for row in every.values() if row.library not in ("iree", "pytorch")]
    rows = [row for row in rows if row.name not in RENAMED_FIELDS]
    return [row for row in rows if other not in row.note], [row for row in rows if other in row.note]


def targets(rows):
    # A warning about a name that stays as it is promises nothing of HIP's headers.
    emitted = {row.emitted for row in rows if row.emitted and (row.kind, row.target) != ("differs", "-")}
    return sorted(emitted - DEFINED_BY_THE_PROJECT)


def missing(names, wrappers, *flags):
    spellings = {name: {name, f"{name}::"} if MAY_BE_NAMESPACE.fullmatch(name) else {name} for name in names}
    probes = {spelling: existence_probe(spelling) for name in names for spelling in spellings[name]}
    failed = failures(probes, wrappers, [*FLAGS, *flags]).keys()
    return sorted(name for name in names if spellings[name] <= failed)


def test_every_target_exists():
    wrappers = installed_headers([name for each in LIBRARIES.values() for name in each.wrappers])
    controls = ["hipNoSuchFunction", "hipcub::NoSuchClass"]
    assert missing([*targets(release_rows()[0]), *controls], wrappers) == controls


def test_a_name_of_the_newer_release_says_so_on_the_older():
    rows = [row for row in ROWS.values() if NEEDS_NEWER in row.note and "::" not in row.name]
    wrappers = [name for library in LIBRARIES.values() if library.older for name in library.wrappers]
    # Each line is a use of a type, a constant or a function, whichever the name is.
    probes = {row.emitted: f"void use() {{ (void)sizeof(__typeof__({row.emitted}) *); }}" for row in rows}
    errors = failures(probes, wrappers, FLAGS)
    refused = {name for name, error in errors.items() if "too old for this; ROCm 7.2 has it" in error}
    assert len(probes) > 100
    assert refused == probes.keys() & {row.emitted for row in release_rows()[1]}


def test_every_header_exists():
    rows = [row for row in release_rows(read_rows("headers"))[0] if row.emitted]
    headers = sorted({row.emitted for row in rows if "*" not in row.emitted})
    source = "".join(f'#if !__has_include(<{name}>)\n#error "no {name}"\n#endif\n' for name in headers)
    command = ["g++", "-x", "c++", "-E", f"-I{SHIMS}", *hip_include_flag(), "-"]
    assert subprocess.run(command, input=source, text=True, capture_output=True, check=False).stderr == ""


@pytest.mark.parametrize("language", ["c", "c++"])
def test_host_libraries_need_no_flag_under_gcc(language):
    wrappers = [*CORE, "hipify/hip/hiprtc.h", "hipify/hipfft/hipfft.h", "hipify/hiprand/hiprand.h"]
    wrappers += ["hipify/hipsolver/hipsolver_sparse.h", "hipify/rccl/rccl.h"]
    source = "".join(f"#include <{name}>\n" for name in wrappers)
    command = ["gcc", "-x", language, "-fsyntax-only", "-Wall", f"-I{SHIMS}", *hip_include_flag(), "-"]
    assert subprocess.run(command, input=source, text=True, capture_output=True, check=False).stderr == ""


def test_nearly_all_that_hipify_perl_maps_is_handled():
    script = shutil.which("hipify-perl")
    if not script:
        pytest.skip("needs hipify-perl")
    mapped = with_real_targets(perl_mappings(script))
    assert len(mapped) > 4000
    assert len(not_handled(mapped)) <= len(mapped) / 100
