"""Every name and header that the catalogue can emit exists in the installed HIP headers or in a shim."""

import os
import re
import shutil
import subprocess

import pytest

from tests.shims.hip_headers import hip_include_flag
from tools.catalogue.against_perl import compare
from tools.catalogue.libraries import LIBRARIES, RENAMED_FIELDS
from tools.catalogue.probes import existence_probe, failures, installed_headers
from tools.catalogue.rows import SHIMS, read_rows

pytestmark = pytest.mark.hipcc

ROWS = read_rows("generated") | read_rows("reviewed")
FLAGS = ["--cuda-host-only", f"-I{SHIMS}"]
CORE = ["hipify/hip/hip_runtime.h", "hipify/hip/hip_driver_api.h"]
DEFINED_BY_THE_PROJECT = {"HIPCUB_STDERR", "NVTX_DISABLE"}
MAY_BE_NAMESPACE = re.compile(r"[a-z][a-z_:]*[a-z]")


def targets(libraries):
    rows = (row for row in ROWS.values() if row.library in libraries and row.name not in RENAMED_FIELDS)
    # A warning about a name that stays as it is promises nothing of HIP's headers.
    emitted = {row.emitted for row in rows if row.emitted and (row.kind, row.target) != ("differs", "-")}
    return sorted(emitted - DEFINED_BY_THE_PROJECT)


def missing(names, wrappers, *flags):
    spellings = {name: {name, f"{name}::"} if MAY_BE_NAMESPACE.fullmatch(name) else {name} for name in names}
    probes = {spelling: existence_probe(spelling) for name in names for spelling in spellings[name]}
    failed = failures(probes, wrappers, [*FLAGS, *flags]).keys()
    return sorted(name for name in names if spellings[name] <= failed)


def test_every_target_exists():
    # IREE's headers come with no package; tests/shims/test_iree.py checks its rows.
    libraries = {row.library for row in ROWS.values()} - {"iree"}
    wrappers = installed_headers([name for each in LIBRARIES.values() for name in each.wrappers])
    controls = ["hipNoSuchFunction", "hipcub::NoSuchClass"]
    assert missing([*targets(libraries), *controls], wrappers) == controls


def test_core_targets_exist_in_hip_7():
    headers = os.environ.get("HIPIFY_HIP7_INCLUDE")
    if not headers:
        pytest.skip("set HIPIFY_HIP7_INCLUDE to what tools/hip7-headers prints")
    names = [name for name in targets({"runtime", "driver", "warp"}) if "GL" not in name]
    # The control is a type that HIP 7 dropped.
    assert missing([*names, "HIP_MEMSET_NODE_PARAMS"], CORE, f"-I{headers}") == ["HIP_MEMSET_NODE_PARAMS"]


def test_every_header_exists():
    rows = [row for row in read_rows("headers").values() if row.emitted and row.library != "iree"]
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
    mapped, missed = compare(script)
    assert len(mapped) > 4000
    assert len(missed) <= len(mapped) / 100
