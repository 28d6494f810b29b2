"""The NVML shim against a fake sysfs tree and a fake HIP."""

import struct
import subprocess
from pathlib import Path

import pytest

from hipify_py.catalogue.shimset import link_libraries, shim_files, shim_root
from hipify_py.settings import Settings
from tests.shims.promised_names import assert_declared, promised_names

SOURCES = [Path(__file__).parent / "programs" / name for name in ("nvml_readings.c", "nvml_other_file.c")]
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", f"-I{shim_root()}"]
DESKTOP, SERVER = "0000:03:00.0", "0001:c1:00.0"
GIB = 2**30
NOT_SUPPORTED = "Not Supported"

FILES = {
    DESKTOP: {
        "vendor": "0x1002",
        "device": "0x744c",
        "gpu_busy_percent": "87",
        "mem_busy_percent": "31",
        "mem_info_vram_total": 24 * GIB,
        "mem_info_vram_used": 5 * GIB,
        "pp_dpm_sclk": "0: 500Mhz \n1: 2304Mhz *\n2: 2526Mhz ",
        "hwmon/hwmon4/temp1_input": "64600",
        "hwmon/hwmon4/temp1_crit": "100000",
        "hwmon/hwmon4/temp2_input": "81000",
        "hwmon/hwmon4/temp2_crit": "110000",
        "hwmon/hwmon4/power1_average": "287000000",
        "hwmon/hwmon4/power1_cap": "303000000",
        "hwmon/hwmon4/pwm1": "102",
        "hwmon/hwmon4/freq1_input": "2310000000",
        "hwmon/hwmon4/freq2_input": "1249000000",
        # Revision 1.3, with one temperature throttler set.
        "gpu_metrics": struct.pack("<HBB108xQ", 120, 1, 3, 1 << 36),
    },
    # It has no edge sensor, average power or fan, and gives its clocks only as tables.
    SERVER: {
        "vendor": "0x1002",
        "device": "0x74a1",
        "product_name": "AMD Instinct MI300X OAM",
        "unique_id": "8f1c2d3e4a5b6c7d",
        "gpu_busy_percent": "12",
        "mem_info_vram_total": 192 * GIB,
        "mem_info_vram_used": 100 * GIB,
        "pp_dpm_sclk": "S: 132Mhz *\n0: 500Mhz \n1: 2100Mhz ",
        "pp_dpm_mclk": "0: 900Mhz \n1: 1300Mhz *",
        "hwmon/hwmon0/temp2_input": "45000",
        "hwmon/hwmon0/temp2_crit": "105000",
        "hwmon/hwmon0/power1_input": "141000000",
        "gpu_metrics": struct.pack("<HBB124x", 128, 1, 6),
    },
}


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nvml")
    subprocess.run(
        ["gcc", "-std=c99", "-DFAKE_HIP", *STRICT, *SOURCES, "-o", folder / "with-hip"], check=True
    )
    subprocess.run(["g++", "-std=c++11", *STRICT, *SOURCES, "-o", folder / "without-hip"], check=True)
    return folder


@pytest.fixture
def sysfs(tmp_path):
    root = tmp_path / "sys [fake]"
    for address, files in FILES.items():
        for name, content in files.items():
            path = root / "bus/pci/drivers/amdgpu" / address / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else f"{content}\n".encode())
    return root


def read(program, sysfs, device, hip_devices=()):
    environment = {"HIPIFY_SYSFS_ROOT": str(sysfs), "FAKE_HIP_DEVICES": ",".join(hip_devices)}
    output = subprocess.check_output([program, str(device)], env=environment, text=True)
    return dict(line.split(" ", 1) for line in output.splitlines())


def test_readings_come_in_nvmls_units(programs, sysfs):
    assert read(programs / "with-hip", sysfs, 0, [DESKTOP]) == {
        "early": "Uninitialized",
        "count": "2",
        "handle": "found",
        "index": "0",
        "name": "HIP device 0",
        "short-name": "Insufficient Size",
        "uuid": NOT_SUPPORTED,
        "pci": "00000000:03:00.0 744c1002",
        "busy": "87 31",
        "memory": f"{24 * GIB} {5 * GIB} {19 * GIB}",
        "temperature": "65",
        "slowdown": "100",
        "power": "287000",
        "power-limit": "303000",
        "fan": "40",
        "clock": "2310",
        "memory-clock": "1249",
        "top-clock": "2526",
        "throttled": "32",
        "sample": "87",
        "shutdown": "done",
        "late": "Uninitialized",
    }


@pytest.mark.parametrize(
    ("uuid", "handle"),
    [
        ("GPU-8f1c2d3e4a5b6c7d", "found"),
        pytest.param("GPU-38663163-3264-3365-3461-356236633764", "found", id="printed from HIP's bytes"),
        ("GPU-38663163-3264-3365-3461-3562366337", "Not Found"),
    ],
)
def test_a_card_is_found_by_its_uuid(programs, sysfs, uuid, handle):
    assert read(programs / "without-hip", sysfs, uuid)["handle"] == handle


def test_a_card_with_other_sensors(programs, sysfs):
    expected = {
        "name": "AMD Instinct MI300X OAM",
        "uuid": "GPU-8f1c2d3e4a5b6c7d",
        "busy": "12 0",
        "temperature": "45",
        "slowdown": "105",
        "power": "141000",
        "fan": NOT_SUPPORTED,
        "clock": "132",
        "memory-clock": "1300",
        "top-clock": "2100",
        "throttled": NOT_SUPPORTED,
    }
    assert read(programs / "without-hip", sysfs, 1).items() >= expected.items()


@pytest.mark.parametrize(
    ("hip_devices", "index", "power"),
    [
        pytest.param([SERVER, DESKTOP], 0, "141000", id="HIP's order wins"),
        pytest.param([SERVER, DESKTOP], 1, "287000", id="HIP's second"),
        pytest.param([SERVER], 1, "287000", id="hidden from HIP comes last"),
        pytest.param([], 0, "287000", id="PCI order when HIP sees none"),
        pytest.param(["0000:44:00.0"], 0, NOT_SUPPORTED, id="never another card's readings"),
    ],
)
def test_an_index_is_hips_device(programs, sysfs, hip_devices, index, power):
    assert read(programs / "with-hip", sysfs, index, hip_devices)["power"] == power


@pytest.mark.parametrize(
    ("device", "handle", "index"),
    [
        ("00000001:C1:00.0", "found", "1"),
        ("03:00.0", "found", "0"),
        ("0000:c1:00.0", "Not Found", "Invalid Argument"),
        ("2", "Invalid Argument", "Invalid Argument"),
    ],
)
def test_handles(programs, sysfs, device, handle, index):
    answers = read(programs / "without-hip", sysfs, device)
    assert (answers["handle"], answers["index"]) == (handle, index)


def test_with_no_gpu_a_trainer_runs_on(programs, tmp_path):
    answers = read(programs / "without-hip", tmp_path, 0)
    assert [answers[name] for name in ("count", "handle", "busy", "memory")] == ["0", "found", "0 0", "0 0 0"]
    assert {answers[name] for name in ("name", "temperature", "power", "clock", "fan")} == {NOT_SUPPORTED}


def test_an_unreadable_value_is_no_reading(programs, sysfs):
    (sysfs / "bus/pci/drivers/amdgpu" / DESKTOP / "hwmon/hwmon4/power1_average").write_text("N/A\n")
    assert read(programs / "without-hip", sysfs, 0)["power"] == NOT_SUPPORTED


def test_needs_no_library():
    assert link_libraries(shim_files(["hipify/nvml.h"], Settings()).values()) == []


def test_declares_what_the_catalogue_promises():
    names = promised_names("nvml")
    assert len(names) > 100
    assert_declared(names, ["hipify/nvml.h"])


@pytest.mark.hipcc
def test_runs_beside_the_real_hip(sysfs, tmp_path):
    flags = ["--offload-arch=gfx1100", "-O0", f"-I{shim_root()}", "-include", "hip/hip_runtime_api.h"]
    subprocess.run(["hipcc", *flags, "-x", "hip", *SOURCES, "-o", tmp_path / "program"], check=True)
    assert read(tmp_path / "program", sysfs, DESKTOP)["power"] == "287000"
